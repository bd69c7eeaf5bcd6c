"""Cards as text, written and read back."""

from collections.abc import Mapping

from engine.baseball.field import DEFENSE_BY_LABEL, POSITION_LABELS
from engine.dice import NUMBERS
from engine.errors import MalformedError
from engine.rulebooks.si.boxes import BOXES, BoxColumn
from engine.rulebooks.si.cards import BATTING_CODES, FASTEST, PITCHING_CODES, Card, Code, Ratings
from engine.text.pairs import join_pairs, read_record, split_pairs, write_record

_ALSO_WRITTEN = {"2+": "2*"}

_PITCHES_AGAIN = frozenset({"WP", "PB", "BK", "X"})


def write_card(card: Card) -> dict[str, str]:
    return {
        "vs_left": _write_column(card.batting_column(against_lefty=True)),
        "vs_right": _write_column(card.batting_column(against_lefty=False)),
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


def write_team_card(card: None) -> dict[str, str]:
    return {}


def read_team_card(written: Mapping[str, str]) -> None:
    if written:
        raise MalformedError(
            f"A team in Sports Illustrated Baseball has no rating {min(written)!r}."
        )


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
    try:
        return {
            DEFENSE_BY_LABEL[at]: int(number) for at, number in split_pairs(text.upper()).items()
        }
    except (KeyError, ValueError) as error:
        raise MalformedError(
            f"Cannot read the defense {text!r}. Give positions and numbers, as in SS 11 2B 9."
        ) from error
