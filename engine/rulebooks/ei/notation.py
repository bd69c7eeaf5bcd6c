"""Cards in the manual's notation, written and read back."""

from collections.abc import Mapping
from itertools import pairwise
from typing import get_args

from engine.dice import LINES, THREE_DICE, write_line
from engine.errors import MalformedError
from engine.rulebooks.ei.cards import (
    BEFORE_DOUBLE_PLAYS,
    BEFORE_ERRORS,
    LAST_DOUBLE_PLAY,
    MOST_ERA_LINES,
    WIDEST_WALK_RANGE,
    BattingRatings,
    Card,
    HitRanges,
    PitchingRatings,
    Strikeouts,
    TeamCard,
    Walks,
    hitting_lines,
)
from engine.rulebooks.rating_parser import RatingLine
from engine.text.pairs import join_pairs


def hit_ratings(hits: HitRanges) -> list[str]:
    """
    >>> hit_ratings((24, 24, 39, 72))
    ['1-4-6', '--', '2-1-3', '2-6-6']
    """
    return [_write_end(end, before) for before, end in pairwise((0, *hits))]


def write_hits(batting: BattingRatings) -> str:
    """Both lines as one. Singles end at the first rating against a left-hander."""
    right, left = batting.hits
    *long_hits, _ = hit_ratings(max(right, left))
    return " ".join((*long_hits, "/".join(dict.fromkeys(_write_end(x[3]) for x in (left, right)))))


def pitching_ratings(pitching: PitchingRatings) -> dict[str, str]:
    return {
        "BB": _write_end(pitching.walks),
        "K": write_line(LINES + 1 - pitching.strikeouts) if pitching.strikeouts else "--",
        "ERA": f"{pitching.era:+}" if pitching.era else "0",
    }


def team_ratings(card: TeamCard) -> dict[str, str]:
    return {
        "DP": _write_end(card.double_plays, BEFORE_DOUBLE_PLAYS),
        "E": _write_end(card.errors, BEFORE_ERRORS),
    }


def write_card(card: Card) -> dict[str, str]:
    marks = (mark for mark in (card.batting.walks, card.batting.strikeouts) if mark != "--")
    return {
        "batting": " ".join((write_hits(card.batting), *marks)),
        "pitching": join_pairs(pitching_ratings(card.pitching)),
    }


def read_card(written: Mapping[str, str]) -> Card:
    if unknown := written.keys() - {"batting", "pitching"}:
        raise MalformedError(f"A card has no line {min(unknown)!r}. It has batting and pitching.")
    if "batting" not in written:
        raise MalformedError("The card has no batting line.")
    return Card(_read_batting(written["batting"]), _read_pitching(RatingLine(written, "pitching")))


def write_team_card(card: TeamCard) -> dict[str, str]:
    return {"defense": join_pairs(team_ratings(card))}


def read_team_card(written: Mapping[str, str]) -> TeamCard:
    defense = RatingLine(written, "defense")
    return TeamCard(
        _read_end(defense["DP"], BEFORE_DOUBLE_PLAYS, LAST_DOUBLE_PLAY),
        _read_end(defense["E"], BEFORE_ERRORS),
    )


def _read_batting(text: str) -> BattingRatings:
    words = "/".join(part.strip() for part in text.upper().split("/")).split()
    given = words[4:]
    walks: list[Walks] = [mark for mark in get_args(Walks) if mark in given]
    strikeouts: list[Strikeouts] = [mark for mark in get_args(Strikeouts) if mark in given]
    if len(words) < 4 or len(given) != len(walks[:1] + strikeouts[:1]):
        raise MalformedError(
            f"{text!r} is not a batting line. Write the ends of the HR, T, D and S ranges, and "
            "then any of PW or MW and PK or MK, as in 1-4-6 1-5-3 2-1-3 2-6-6/3-1-6 PW."
        )
    homer = _read_end(words[0])
    triple = _read_end(words[1], homer)
    double = _read_end(words[2], triple)
    vs_left, _, vs_right = words[3].partition("/")
    right, left = _read_end(vs_right or vs_left), _read_end(vs_left)
    if max(right, left) < double:
        raise MalformedError(f"The singles, to {words[3]}, end before the range ahead of them.")
    return BattingRatings(
        (hitting_lines(homer, triple, double, right), hitting_lines(homer, triple, double, left)),
        walks[0] if walks else "--",
        strikeouts[0] if strikeouts else "--",
    )


def _read_pitching(ratings: RatingLine) -> PitchingRatings:
    if abs(era := ratings.number("ERA")) > MOST_ERA_LINES:
        raise MalformedError(
            f"ERA {era} is too large. As a rating, it moves {MOST_ERA_LINES} lines at most. "
            "Write an earned run average with its point, as 2.63."
        )
    first_strikeout = _read_end(ratings["K"]) or LINES + 1
    return PitchingRatings(
        _read_end(ratings["BB"], 0, WIDEST_WALK_RANGE), LINES + 1 - first_strikeout, era
    )


def _write_end(end: int, before: int = 0) -> str:
    return write_line(end) if end > before else "--"


def _read_end(text: str, before: int = 0, last: int = LINES) -> int:
    if ":" in text:
        raise MalformedError(f"{text!r} has a d20, and this game's cards have none. Leave it out.")
    end = before if text == "--" else THREE_DICE.read(text)
    if end < before:
        raise MalformedError(f"{text} is too low: that range starts past {write_line(before)}.")
    if end > last:
        raise MalformedError(f"{text} is too high: that range stops at {write_line(last)}.")
    return end
