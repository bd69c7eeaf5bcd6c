"""Sports Illustrated's charts, as a person types them."""

from collections.abc import Collection, Sequence
from typing import ClassVar

from engine.rulebooks.rating_parser import FIELDERS, CardLines, RatingParser, amend, labelled
from engine.rulebooks.si import display, typed_lines
from engine.rulebooks.si.boxes import ALL_WAYS, BoxColumn, ways_of
from engine.rulebooks.si.cards import HIT_CODES, SWING, Card
from engine.rulebooks.typed_ratings import WHOLE, WORKED_OUT
from engine.scouting.custom_club import Ratings
from engine.scouting.rates import Rates

_BATTING = "1 2 F F SO G* DP HR SF (F) / 1 1* (1) G* G* SO F SF BB DP / 1+ F G* SO SF (SF) G 2 E 3"
_COLUMNS = {"vs_l": "vs_left", "vs_r": "vs_right", "bat": "batting", "pitch": "pitching"}
_RATINGS = ("salary", "bunt", "run", "tire", "second_wind")
_PRINTED_AS = {"$": "salary", "2 Wind": "second_wind", "second wind": "second_wind"}

# Judged: an ordinary pitcher's chart leaves this share of turns to the batter's.
_SWINGS = 0.75
# Judged: the share of turns that are walks on the batter's chart, whoever pitches.
_BATTERS_OWN_WALKS = 0.03


class SportsIllustratedParser(RatingParser[Card]):
    ordinary: ClassVar[CardLines] = {
        "vs_left": _BATTING,
        "vs_right": _BATTING,
        "pitching": "- - - - - - - - - G / - - - BB SO - F - - - / SO - - - G - - D X -",
        "ratings": "salary 1 bunt B run 2 tire 15 second_wind 0",
        "defense": "",
    }
    titles = ("ratings", *_COLUMNS)

    @property
    def names(self) -> tuple[str, ...]:
        return (*super().names, "batting")

    @property
    def team_names(self) -> tuple[str, ...]:
        return ("team",)

    def read_line(self, name: str, text: str) -> Ratings:
        if name in ("ratings", "defense"):
            return _read_top_line(text)
        return {_COLUMNS.get(name, name): {WHOLE: typed_lines.codes_of(text)}}

    def read_team_line(self, name: str, text: str) -> Ratings:
        """Both of a team's figures are sums over its players."""
        return {WORKED_OUT: labelled(_spaced(text).replace("’", "'"), display.TEAM_LABELS)}

    def as_rows(self, lines: Sequence[str]) -> list[str]:
        return typed_lines.as_rows(lines)

    def merge(self, written: CardLines, typed: CardLines) -> dict[str, str]:
        both = (
            dict.fromkeys(("vs_left", "vs_right"), typed["batting"]) if "batting" in typed else {}
        )
        merged = {key: typed.get(key, both.get(key, line)) for key, line in written.items()}
        return merged | {
            "ratings": amend(written["ratings"], typed.get("ratings", "")),
            "defense": amend(written["defense"], typed.get("defense", ""), FIELDERS),
        }

    def batting(self, card: Card) -> Rates:
        doubles = [code for code in HIT_CODES if "2" in code]
        singles = [code for code in HIT_CODES if "1" in code]
        kinds = (["BB", "H"], ["HR"], ["3"], doubles, singles, ["SO"])
        return Rates._make(_SWINGS * _share(card.batting[0], codes) for codes in kinds)

    def pitching(self, card: Card) -> tuple[float, float]:
        hittable = _share(card.pitching, [SWING, "K", "(HR)"]) + 3 * _share(
            card.pitching, ["1+", "HR"]
        )
        return _share(card.pitching, ["BB", "H"]) + _BATTERS_OWN_WALKS, hittable


def _read_top_line(text: str) -> Ratings:
    """The small boxes and the defense, which a card prints on one line."""
    ratings: Ratings = {"ratings": {}, "defense": {}}
    for label, value in labelled(_spaced(text), (*_RATINGS, *_PRINTED_AS, *FIELDERS)).items():
        line = ratings["defense" if label in FIELDERS else "ratings"]
        line[_PRINTED_AS.get(label, label)] = "0" if value == "--" else value.upper().lstrip("+")
    return ratings


def _spaced(text: str) -> str:
    return text.replace("$", "$ ")


def _share(column: BoxColumn, codes: Collection[str]) -> float:
    return ways_of(column, *codes) / ALL_WAYS
