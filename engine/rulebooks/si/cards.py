"""The cards, and the codes that are printed on them."""

from collections.abc import Mapping
from typing import Literal, NamedTuple

from msgspec import Struct

from engine.baseball.team import Player
from engine.dice import NUMBERS
from engine.rulebooks.card_rows import Color
from engine.rulebooks.si.boxes import BoxColumn

SWING = "-"  # An empty green box.
YELLOW_X = NUMBERS.index(38)
FASTEST = 5


class Code(NamedTuple):
    reading: str
    color: Color


PITCHING_CODES = {
    SWING: Code("swing", "green"),
    "SO": Code("strikeout", "blue"),
    "BB": Code("walk", "yellow"),
    "H": Code("hit_batter", "yellow"),
    "WP": Code("wild_pitch", "yellow"),
    "PB": Code("passed_ball", "yellow"),
    "BK": Code("balk", "yellow"),
    "X": Code("yellow_x", "yellow"),
    "G": Code("ground_out", "red"),
    "F": Code("line_out", "red"),
    "D": Code("defense", "green"),
    "1+": Code("single_scoring", "green"),
    "K": Code("hit_or_strikeout", "green"),
    "(HR)": Code("no_homer", "green"),
    "HR": Code("gopher_ball", "green"),
}
BATTING_CODES = {
    "1": Code("single", "green"),
    "1*": Code("single_two_bases", "green"),
    "1+": Code("single_scoring", "green"),
    "(1)": Code("single_may_run", "green"),
    "(1+)": Code("single_scoring_may_run", "green"),
    "2": Code("double", "green"),
    "2*": Code("double_scoring", "green"),
    "(2)": Code("double_may_run", "green"),
    "3": Code("triple", "green"),
    "HR": Code("homer", "green"),
    "F": Code("fly_out", "red"),
    "(F)": Code("fly_may_score", "red"),
    "SF": Code("sacrifice_fly", "red"),
    "(SF)": Code("sacrifice_fly_may_run", "red"),
    "G": Code("ground_out", "red"),
    "G*": Code("ground_out_advancing", "red"),
    "DP": Code("double_play", "red"),
    "SO": Code("strikeout", "blue"),
    "BB": Code("walk", "yellow"),
    "H": Code("hit_batter", "yellow"),
    "E": Code("error", "white"),
}
HIT_CODES = frozenset(name for name, code in BATTING_CODES.items() if code.color == "green")


class Ratings(Struct, frozen=True, forbid_unknown_fields=True, kw_only=True):
    """The small boxes at the top of a card. A strict reliever's second wind is 0."""

    salary: int
    bunt: Literal["A", "B"]
    run: int
    tire: int
    second_wind: int = 0


class Card(Struct, frozen=True):
    """Anyone may have to pitch, so every card has every part."""

    batting: tuple[BoxColumn, BoxColumn]  # Against right-handers, and against left-handers.
    pitching: BoxColumn
    ratings: Ratings
    defense: Mapping[int, int]  # By position. He adds nothing anywhere else.

    def batting_column(self, against_lefty: bool) -> BoxColumn:
        against_right, against_left = self.batting
        return against_left if against_lefty else against_right


def card_of(player: Player) -> Card:
    assert isinstance(player.card, Card)
    return player.card
