"""Extra Innings' ratings, as a person types them."""

import re
from functools import cache
from itertools import pairwise
from typing import ClassVar

from engine.baseball.field import LEFT_FIELDER, POSITION_LABELS
from engine.dice import LINES, write_line
from engine.errors import MalformedError
from engine.rulebooks.charts import Charts
from engine.rulebooks.ei.cards import BEFORE_DOUBLE_PLAYS, BEFORE_ERRORS, Card, card_of
from engine.rulebooks.ei.era import EraChart
from engine.rulebooks.ei.ratings import era_shift
from engine.rulebooks.ei.rules import ExtraInningsRules
from engine.rulebooks.rating_parser import THRU, CardLines, RatingParser, amend, labelled, tidy
from engine.rulebooks.three_dice.typed_lines import (
    SPEEDS,
    range_end,
    read_defense,
    read_fielding,
    running_grades,
)
from engine.rulebooks.typed_ratings import (
    ARM,
    RANGE,
    UNMARKED,
    WHOLE,
    Conditions,
    TypedTeam,
    overlaid,
)
from engine.scouting.custom_club import Ratings
from engine.scouting.rates import Rates
from engine.text.pairs import join_pairs, split_pairs
from engine.text.prose import counted
from engine.text.spelling import find_name

_HEADINGS = ("HITS", "HR", "T", "D", "S", "BB", "K")
_TEAM_RANGES = {"DP": BEFORE_DOUBLE_PLAYS + 1, "E": BEFORE_ERRORS + 1}
_REAL_ERA = re.compile(r"[0-9]{0,3}\.[0-9]{1,3}")
# Judged: the walks in a turn, and the hit lines, that stand in for a man with no statistics.
_WALKS = {"PW": 0.13, "--": 0.085, "MW": 0.05}
_ORDINARY_HIT_LINES = 56


class ExtraInningsParser(RatingParser[Card, ExtraInningsRules]):
    ordinary: ClassVar[CardLines] = {
        "batting": "1-1-5 1-1-6 1-3-3 2-4-2",
        "pitching": "BB 1-3-6 K 6-2-1 ERA 0",
    }
    ordinary_team: ClassVar[CardLines] = {"defense": "DP -- E --"}
    titles = ("batting", "pitching", "running", "fielding")

    def read_line(self, name: str, text: str) -> Ratings:
        if name == "batting":
            words = [word for word in tidy(text).upper().split() if word not in _HEADINGS]
            return {name: {WHOLE: " ".join(words)}}
        if name == "pitching":
            return {name: _read_pitching(text)}
        if name == "running":
            text = f"BR {text}" if find_name(text, SPEEDS) else text
            return running_grades(labelled(text, ("BR", "Bunt")))
        return _read_fielding(text)

    def read_team_line(self, name: str, text: str) -> Ratings:
        return {name: read_defense(text, _TEAM_RANGES)}

    def for_conditions(
        self, ratings: Ratings, conditions: Conditions[ExtraInningsRules]
    ) -> Ratings:
        if not _REAL_ERA.fullmatch(era := _era_of(ratings)):
            return ratings
        rules = conditions.rules
        shift = era_shift(conditions.league_season, conditions.era, rules)
        lines = rules.era_chart.lines(float(era) + shift)
        return overlaid(ratings, {"pitching": {"ERA": str(lines)}})

    def notes(self, typed: TypedTeam, conditions: Conditions[ExtraInningsRules]) -> list[str]:
        notes, chart = [], conditions.rules.era_chart
        for player, ratings in typed.players.items():
            lines, era = card_of(player).pitching.era, _era_of(ratings)
            if _REAL_ERA.fullmatch(era):
                read_as = f"an earned run average, which {_effect(lines)}"
                if (alone := chart.lines(float(era))) != lines:
                    read_as += f" in the {typed.league}; by the chart alone it {_effect(alone)}"
            elif era:
                read_as = f"lines, so he {_effect(lines)}"
                if era.isdecimal() and lines:
                    read_as += f". For an earned run average, write {era}.00"
            else:
                continue
            notes.append(f"{player.name}: ERA {era} is read as {read_as}.")
        return notes

    def merge(self, written: CardLines, typed: CardLines) -> dict[str, str]:
        pitching = split_pairs(amend(written["pitching"], typed.get("pitching", "")))
        if _REAL_ERA.fullmatch(pitching["ERA"]):  # The file is being read, for no league yet.
            pitching["ERA"] = str(_bundled_era_chart().lines(float(pitching["ERA"])))
        return {
            "batting": typed.get("batting", written["batting"]),
            "pitching": join_pairs(pitching),
        }

    def batting(self, card: Card) -> Rates:
        hits = ((end - before) / LINES for before, end in pairwise((0, *card.batting.hits[0])))
        return Rates._make((_WALKS[card.batting.walks], *hits, 0))

    def pitching(self, card: Card) -> tuple[float, float]:
        return card.pitching.walks, _ORDINARY_HIT_LINES + card.pitching.era


def _read_pitching(text: str) -> dict[str, str]:
    text = re.sub(r"(?i)(?<=ERA)([\s:=]+[0-9]+),(?=[0-9])", r"\1.", text)  # A decimal comma.
    ratings = labelled(text, ("BB", "K", "ERA"))
    if "BB" in ratings:
        ratings["BB"] = range_end("BB", ratings["BB"], 1)
    if "K" in ratings:
        ratings["K"] = ratings["K"].removesuffix(THRU + write_line(LINES))
    era = ratings.get("ERA", "0")
    if not (_REAL_ERA.fullmatch(era) or re.fullmatch(r"[-+]?[0-9]{1,2}", era)):
        raise MalformedError(
            f"Cannot read ERA {era}. Write an earned run average, as 2.63, or lines, as -5."
        )
    return ratings


def _read_fielding(text: str) -> Ratings:
    """A man with no mark is ordinary. Only an outfielder's arm is printed."""
    marks, others = read_fielding(text)
    for position, words in others.items():
        if strays := [word for word in words if word != "--"]:
            raise MalformedError(f"{position} has {strays[0]!r}. Write SD, LD, T-1, T+1 or --.")
    outfield = [each for each in others if POSITION_LABELS.index(each) >= LEFT_FIELDER]
    unmarked = {RANGE: dict.fromkeys(others, UNMARKED), ARM: dict.fromkeys(outfield, UNMARKED)}
    return overlaid(unmarked, marks)


def _era_of(ratings: Ratings) -> str:
    return ratings.get("pitching", {}).get("ERA", "")


def _effect(lines: int) -> str:
    """
    >>> _effect(-5), _effect(1)
    ('takes 5 hit lines from a batter', 'gives a batter 1 hit line')
    """
    if not lines:
        return "leaves a batter's hit lines as they are"
    moved = counted(abs(lines), "hit line")
    return f"gives a batter {moved}" if lines > 0 else f"takes {moved} from a batter"


@cache
def _bundled_era_chart() -> EraChart:
    return EraChart(Charts(["ei/ei_era"]))
