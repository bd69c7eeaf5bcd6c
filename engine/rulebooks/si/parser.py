"""Sports Illustrated's charts, as a person types them."""

from collections.abc import Collection
from typing import ClassVar

from engine.rulebooks.rating_parser import FIELDERS, CardLines, RatingParser, amend, labelled
from engine.rulebooks.si.boxes import ALL_WAYS, BoxColumn, ways_of
from engine.rulebooks.si.cards import HIT_CODES, SWING, Card
from engine.scouting.rates import Rates
from engine.text.pairs import join_pairs
from engine.text.spelling import spelled

_BATTING = "1 2 F F SO G* DP HR SF (F) / 1 1* (1) G* G* SO F SF BB DP / 1+ F G* SO SF (SF) G 2 E 3"
_SWINGS = 0.75  # The share of turns that an ordinary pitcher's chart leaves to the batter's.


class SportsIllustratedParser(RatingParser[Card]):
    ordinary: ClassVar[CardLines] = {
        "vs_left": _BATTING,
        "vs_right": _BATTING,
        "pitching": "- - - - - - - - - G / - - - BB SO - F - - - / SO - - - G - - D X -",
        "ratings": "salary 1 bunt B run 2 tire 15 second_wind 0",
        "defense": "",
    }

    def merge(self, written: CardLines, typed: CardLines) -> dict[str, str]:
        for key in typed:
            spelled(key, (*written, "batting"), "a line of this game's cards")
        both = (
            dict.fromkeys(("vs_left", "vs_right"), typed["batting"]) if "batting" in typed else {}
        )
        merged = {key: typed.get(key, both.get(key, line)) for key, line in written.items()}
        boxes = labelled(typed.get("ratings", ""), written["ratings"].split()[::2])
        capitals = join_pairs({label: value.upper() for label, value in boxes.items()})
        return merged | {
            "ratings": amend(written["ratings"], capitals),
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
        return _share(card.pitching, ["BB", "H"]) + 0.03, hittable


def _share(column: BoxColumn, codes: Collection[str]) -> float:
    return ways_of(column, *codes) / ALL_WAYS
