"""Ratings that a person has typed, in one form, whichever way he wrote them."""

from collections.abc import Mapping
from typing import Any, Generic, NamedTuple

from typing_extensions import TypeVar

from engine.baseball.team import Player, Team
from engine.errors import MalformedError
from engine.rulebooks.rules import Rules
from engine.scouting.custom_club import Ratings
from engine.scouting.league_season import Environment, LeagueSeason
from engine.text.pairs import join_pairs

WHOLE = ""  # The label of a line that is one rating, such as a column of boxes.
UNMARKED = ""  # The grade of a man who is printed with none. Any typed grade outranks it.

# Lines that belong to the profile, which every game shares. The last four are by position or label.
PROFILE, RANGE, ARM, WALL, WORKED_OUT = "profile", "range", "arm", "wall", "worked_out"
PROFILE_LINES = (PROFILE, RANGE, ARM, WALL, WORKED_OUT)

RulesT_co = TypeVar("RulesT_co", bound=Rules, covariant=True, default=Any)


class Conditions(NamedTuple, Generic[RulesT_co]):
    """What a roster's cards are being rated for."""

    rules: RulesT_co
    league_season: LeagueSeason
    era: Environment


class TypedTeam(NamedTuple):
    """A rated team, beside what was typed for it in one game."""

    team: Team
    ratings: Ratings  # The team's own.
    players: Mapping[Player, Ratings]
    league: str  # The one that it is rated against, as `1961 AL`.


def card_lines(ratings: Ratings) -> dict[str, str]:
    """
    >>> card_lines({"running": {"Go": "1-3-4"}, PROFILE: {"speed": "AAR"}})
    {'running': 'Go 1-3-4'}
    """
    return {
        name: join_pairs(line).strip()
        for name, line in ratings.items()
        if line and name not in PROFILE_LINES
    }


def overlaid(*layers: Ratings) -> Ratings:
    """Each layer outranks those before it."""
    ratings: Ratings = {}
    for layer in layers:
        for name, line in layer.items():
            known = ratings.setdefault(name, {})
            known |= {label: x for label, x in line.items() if x or label not in known}
    return ratings


def disagreements(first: Ratings, second: Ratings) -> list[tuple[str, str, str]]:
    """The name of each rating that both give and differ over, with its two values."""
    return [
        (f"{name} at {label}" if name in (RANGE, ARM) else label or name, value, other)
        for name, line in first.items()
        for label, value in line.items()
        if value and (other := second.get(name, {}).get(label)) and other != value
    ]


def joined(first: Ratings, second: Ratings) -> Ratings:
    """The ratings of both, or `MalformedError` if they disagree."""
    for rating, value, other in disagreements(first, second):
        raise MalformedError(f"{rating} is given twice, as {value} and as {other}. Remove one.")
    return overlaid(first, second)
