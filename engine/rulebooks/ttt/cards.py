"""The cards. A range is the last point in it. A check is in four-hundredths, so 11(3) is 203."""

from collections.abc import Mapping
from typing import TypeVar

from msgspec import Struct
from msgspec.structs import replace

from engine.baseball.team import Player, Team
from engine.dice import POINTS

BEFORE_ERRORS = 2880  # The point before 5-1-1:1.
WIDEST_ERROR_RANGE = 720  # To 5-6-6.
BEFORE_DOUBLE_PLAYS = 2160  # The point before 4-1-1:1.
WIDEST_DOUBLE_PLAY_RANGE = 440  # To 4-4-4.
WIDEST_WALK_RANGE = 1440  # To 2-6-6.
SURE_CHECK = 400
CHECKS = ("walk", "homer", "double", "single")  # A pitcher's, by their names on his line.

_ROUNDED = frozenset({"hit_by_pitch", "walk", "homer", "triple", "double", "single"})


class BattingRatings(Struct, frozen=True):
    """A batter's ranges. Each hit runs on from the last, and an empty one ends where that did."""

    hit_by_pitch: int = 0  # The lowest points of the walk range.
    walk: int = 0
    homer: int = 0
    triple: int = 0
    double: int = 0
    single: int = 0
    strikeout: int = 0  # A grade.
    walk_plus: int = 0
    power_plus: int = 0  # For home runs and doubles.


class PitchingRatings(Struct, frozen=True):
    walk: int = 0
    homer: int = 0
    double: int = 0
    single: int = 0
    strikeout: int = 0  # A grade.


BattingOrPitching = TypeVar("BattingOrPitching", BattingRatings, PitchingRatings)


class Running(Struct, frozen=True):
    go: int = 0
    steal: int = 0
    extra_base: int = 0
    safe: int = POINTS


class Battery(Struct, frozen=True):
    """A pitcher's or a catcher's d20 ratings. `wild` is wild pitches, or passed balls."""

    wild: int = 0
    pickoff: int = 0
    pickoff_error: int = 0
    balk: int = 0


class Card(Struct, frozen=True):
    """Anyone may have to pitch or catch, so every card has every part.

    The four batting and pitching lines are in the order of `SPLITS`.
    """

    batting: tuple[BattingRatings, ...]
    pitching: tuple[PitchingRatings, ...]
    running: Running
    errors: Mapping[int, int]  # By position, where he has a range of his own.
    on_the_mound: Battery
    behind_the_plate: Battery


class TeamCard(Struct, frozen=True):
    double_play: int
    pivot: int | None  # None under rules that have no pivot.
    errors: int
    out_of_position: tuple[int, ...]  # Error ranges, by position.


def card_of(player: Player) -> Card:
    assert isinstance(player.card, Card)
    return player.card


def team_card_of(team: Team) -> TeamCard:
    assert isinstance(team.card, TeamCard)
    return team.card


# In the order of `SPLIT_INDEX`.
SPLITS = (("road", "right"), ("road", "left"), ("home", "right"), ("home", "left"))


def coarse(rating: int) -> int:
    """A range or a check for play with 3d6 only: a last number of 10 or less drops a whole step.

    >>> from engine.dice import read_point, write_point
    >>> write_point(coarse(read_point("131:10"))), write_point(coarse(read_point("131:11")))
    ('1-2-6', '1-3-1')
    """
    return (rating + 9) // 20 * 20


def coarse_line(line: BattingOrPitching) -> BattingOrPitching:
    names = _ROUNDED.intersection(line.__struct_fields__)
    return replace(line, **{name: coarse(getattr(line, name)) for name in names})


def for_three_dice(card: Card) -> Card:
    return replace(
        card,
        batting=tuple(coarse_line(line) for line in card.batting),
        pitching=tuple(coarse_line(line) for line in card.pitching),
    )


def with_no_blanks(card: Card, number: int) -> Card:
    """Give each empty hit range one number, of this many points, out of the next range."""

    def filled(line: BattingRatings) -> BattingRatings:
        homer = max(line.homer, number)
        triple = max(line.triple, homer + number)
        double = max(line.double, triple + number)
        return replace(
            line, homer=homer, triple=triple, double=double, single=max(line.single, double)
        )

    return replace(card, batting=tuple(map(filled, card.batting)))
