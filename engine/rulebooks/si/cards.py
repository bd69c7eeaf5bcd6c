"""The cards, the codes that are printed on them, and how they are written down."""

from collections.abc import Mapping
from typing import Literal, NamedTuple

from msgspec import Struct

from engine.baseball.field import DEFENSE, POSITION_LABELS
from engine.baseball.team import Player
from engine.dice import NUMBERS
from engine.errors import MalformedError
from engine.rulebooks.rulebook import Color
from engine.rulebooks.si.boxes import BOXES, BoxColumn
from engine.text.pairs import join_pairs, read_record, split_pairs, write_record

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

_ALSO_WRITTEN = {"2+": "2*"}
_PITCHES_AGAIN = frozenset({"WP", "PB", "BK", "X"})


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


def card_of(player: Player) -> Card:
    card: Card = player.card
    return card


def write_card(card: Card) -> dict[str, str]:
    return {
        "vs_left": _write_column(card.batting[True]),
        "vs_right": _write_column(card.batting[False]),
        "pitching": _write_column(card.pitching),
        "ratings": write_record(card.ratings),
        "defense": join_pairs({POSITION_LABELS[at]: n for at, n in card.defense.items()}),
    }


def read_card(written: Mapping[str, str]) -> Card:
    lines = ("vs_left", "vs_right", "pitching", "ratings", "defense")
    if odd := written.keys() ^ set(lines):
        problem = "has no line" if min(odd) in lines else "cannot have a line"
        raise MalformedError(f"The card {problem} {min(odd)!r}. It needs: {', '.join(lines)}.")
    right, left = (_read_column(written, name, BATTING_CODES) for name in ("vs_right", "vs_left"))
    pitching = _read_column(written, "pitching", PITCHING_CODES)
    if _PITCHES_AGAIN.issuperset(pitching):
        raise MalformedError("No box of the pitching column lets the batter's turn end.")
    ratings = read_record(written["ratings"], Ratings)
    if not 0 <= ratings.run <= FASTEST:
        raise MalformedError(f"A running rating is 0 to {FASTEST}, not {ratings.run}.")
    return Card((right, left), pitching, ratings, _read_defense(written["defense"]))


def _write_column(column: BoxColumn) -> str:
    return " / ".join(" ".join(column[first : first + 10]) for first in BOXES[::10])


def _read_column(written: Mapping[str, str], name: str, codes: Mapping[str, Code]) -> BoxColumn:
    words = written[name].upper().replace("/", " ").split()
    if len(words) != len(BOXES):
        raise MalformedError(f"{name} has {len(words)} boxes. It needs 30, for 10 to 39.")
    column = tuple(_ALSO_WRITTEN.get(word, word) for word in words)
    for number, word in zip(NUMBERS, column, strict=True):
        if word not in codes:
            raise MalformedError(
                f"{name} has {word!r} on {number}. Choose from: {' '.join(codes)}."
            )
    return column


def _read_defense(text: str) -> dict[int, int]:
    positions = {POSITION_LABELS[position]: position for position in DEFENSE}
    try:
        return {positions[at]: int(number) for at, number in split_pairs(text.upper()).items()}
    except (KeyError, ValueError) as error:
        raise MalformedError(
            f"Cannot read the defense {text!r}. Give positions and numbers, as in SS 11 2B 9."
        ) from error
