"""The manual's rating formulas, from plain figures to lines of the Master Chart."""

from itertools import accumulate
from math import floor

from engine.baseball.profile import Bats
from engine.dice import LINES
from engine.rulebooks.ei.cards import (
    BEFORE_DOUBLE_PLAYS,
    BEFORE_ERRORS,
    LAST_DOUBLE_PLAY,
    WIDEST_WALK_RANGE,
    HitRanges,
    Strikeouts,
    TeamCard,
    Walks,
    hitting_lines,
)
from engine.scouting.estimates import ratio

# Judged: lines off his average against a right-hander and a left-hander. The manual's sample card
# implies a gap of six, on an 80/20 mix.
_PLATOON = {"L": (1.2, -4.8), "R": (-1.2, 4.8), "B": (0, 0)}
_ROUNDING_ERROR = 1e-9  # Judged: enough for a half to round up.

# Counted: these are the manual's own figures.
_UNINTENTIONAL = 0.9  # Of a pitcher's walks.
_PLUS_WALKS_FROM, _MINUS_WALKS_BELOW = 0.2, 0.05
_PLUS_STRIKEOUTS_FROM, _MINUS_STRIKEOUTS_BELOW = 0.2, 0.1
# Lines for each double play a game, by the whole runs of the staff's ERA.
_DOUBLE_PLAY_FACTORS = (21.68, 21.68, 19.09, 17.54, 16.47, 15.67, 15.0)


def lines(chance: float, shift: float = 0) -> int:
    """The nearest line of the Master Chart."""
    return max(0, min(LINES, floor(LINES * chance + shift + 0.5 + _ROUNDING_ERROR)))


def hitting(
    average: float, homers: float, triples: float, doubles: float, bats: Bats
) -> tuple[HitRanges, HitRanges]:
    """A batter's lines against a right-hander and a left-hander, from his rates per at-bat."""
    homer, triple, double = accumulate(map(lines, (homers, triples, doubles)))
    right, left = (hitting_lines(homer, triple, double, lines(average, x)) for x in _PLATOON[bats])
    return right, left


def walk_mark(per_plate_appearance: float) -> Walks:
    rate = round(per_plate_appearance, 9)  # So that float error cannot move a man off an edge.
    if rate >= _PLUS_WALKS_FROM:
        return "PW"
    return "MW" if rate < _MINUS_WALKS_BELOW else "--"


def strikeout_mark(per_at_bat: float) -> Strikeouts:
    rate = round(per_at_bat, 9)
    if rate >= _PLUS_STRIKEOUTS_FROM:
        return "PK"
    return "MK" if rate < _MINUS_STRIKEOUTS_BELOW else "--"


def strikeout_lines(outs: float, hits: float, strikeouts: float) -> int:
    return lines(ratio(strikeouts, outs + hits))


def walk_lines(outs: float, hits: float, walks: float) -> int:
    return min(WIDEST_WALK_RANGE, lines(ratio(_UNINTENTIONAL * walks, outs + hits + walks)))


def team_card(era: float, double_plays_a_game: float, fielding_average: float) -> TeamCard:
    factor = _DOUBLE_PLAY_FACTORS[min(int(round(era, 2)), len(_DOUBLE_PLAY_FACTORS) - 1)]
    double_plays = BEFORE_DOUBLE_PLAYS + lines(0, factor * double_plays_a_game)
    errors = BEFORE_ERRORS + 1 + lines(1 - round(fielding_average, 3))
    return TeamCard(min(LAST_DOUBLE_PLAY, double_plays), min(LINES, errors))
