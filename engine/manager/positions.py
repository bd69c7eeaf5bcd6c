"""Fills the field. Nobody plays a position that he never played if it can be helped."""

from collections.abc import Callable, Collection, Sequence
from typing import TypeVar

from engine.baseball.field import (
    CATCHER,
    CENTER_FIELDER,
    DESIGNATED_HITTER,
    FIRST_BASEMAN,
    LEFT_FIELDER,
    PITCHER,
    RIGHT_FIELDER,
    SECOND_BASEMAN,
    SHORTSTOP,
    THIRD_BASEMAN,
)
from engine.baseball.team import Player
from engine.manager.assignment import best_assignment

# Those behind the pitcher, with the hardest to fill first.
FIELD_POSITIONS = (
    CATCHER, SHORTSTOP, SECOND_BASEMAN, CENTER_FIELDER,
    THIRD_BASEMAN, RIGHT_FIELDER, LEFT_FIELDER, FIRST_BASEMAN,
)  # fmt: skip
_INFIELD = (SECOND_BASEMAN, THIRD_BASEMAN, SHORTSTOP)
_OUTFIELD = (LEFT_FIELDER, CENTER_FIELDER, RIGHT_FIELDER)
# Where to look for a stand-in at each position.
_SIMILAR: dict[int, tuple[int, ...]] = {
    CATCHER: (FIRST_BASEMAN, THIRD_BASEMAN),
    FIRST_BASEMAN: (CATCHER, *_INFIELD, LEFT_FIELDER, RIGHT_FIELDER),
    **dict.fromkeys(_INFIELD, _INFIELD),
    **dict.fromkeys(_OUTFIELD, _OUTFIELD),
}
# Judged: each outweighs all that follow it, and any claim, over a whole lineup.
_NO_CATCHER, _NEVER_PLAYED, _A_PITCHER, _NOTHING_SIMILAR = 1e10, 1e8, 1e6, 1e4
_A_FILLED_POSITION = 10_000  # Outweighs any man's games there.

Man = TypeVar("Man")


def pitchers_place(pitcher: Player, players: int, uses_dh: bool) -> int | None:
    """Where the starter bats, on a team with so many men: as P, as DH, or not at all."""
    if uses_dh and is_two_way(pitcher):
        return DESIGNATED_HITTER
    return None if uses_dh and players > 9 else PITCHER


def is_two_way(player: Player) -> bool:
    """Whether he would be his own designated hitter (Rule 5.11(b))."""
    load = player.workload
    return load is not None and player.glove_at[DESIGNATED_HITTER].starts > load.starts > 0


def fill_positions(
    positions: Sequence[int], players: Sequence[Player], claim: Callable[[Player, int], float]
) -> dict[Player, int]:
    """The men with the greatest claims in all, of the ways to fill the most with real fielders."""
    scores = [[claim(each, at) - _misfit(each, at) for each in players] for at in positions]
    chosen = (players[place] for place in best_assignment(scores))
    return dict(zip(chosen, positions, strict=True))


def fill_where_played(
    positions: Sequence[int], men: Sequence[Man], claim: Callable[[Man, int], float]
) -> dict[int, Man]:
    """As many positions as can be given to different men whose claims are 1 or more."""

    def score(man: Man, position: int) -> float:
        own = claim(man, position)
        return _A_FILLED_POSITION + own if own >= 1 else -1

    nobody = [0.0] * len(positions)
    chosen = best_assignment([[score(each, at) for each in men] + nobody for at in positions])
    return {at: men[place] for at, place in zip(positions, chosen, strict=True) if place < len(men)}


def cover_positions(men: Collection[Player], others: Sequence[Player]) -> list[Player]:
    """The fewest of `others` to add, so that every position can have a man who played it.

    The earlier of them are preferred. None is added for a position that nobody played.
    """
    if not others or _is_plainly_covered(men):
        return []
    reluctance = {each: len(others) + place for place, each in enumerate(others)}
    players = [*men, *others]
    if len(players) < len(FIELD_POSITIONS):
        return []
    filled = fill_positions(FIELD_POSITIONS, players, lambda each, _: -reluctance.get(each, 0))
    return [each for each, at in filled.items() if each in reluctance and not _misfit(each, at)]


def stand_in_rank(player: Player) -> tuple[bool, int]:
    """Who is first asked to play where he never has: the busiest man who is not a pitcher."""
    return (not player.is_pitcher, player.usage.plate_appearances)


def stand_ins_claim(player: Player, position: int) -> float:
    """His games there. Between equals, the busier man has the better claim."""
    trips = player.usage.plate_appearances
    return player.glove_at[position].games + trips / (trips + 1)


def _misfit(player: Player, position: int) -> float:
    if position == DESIGNATED_HITTER:
        return _A_PITCHER if player.is_pitcher else 0.0
    glove = player.glove_at[position]
    if glove.starts or (glove.games and not player.is_pitcher):
        return 0.0
    misfit = _NO_CATCHER if position == CATCHER else _NEVER_PLAYED
    if player.is_pitcher:
        misfit += _A_PITCHER
    if not any(map(player.plays, _SIMILAR[position])):
        misfit += _NOTHING_SIMILAR
    return misfit


def _is_plainly_covered(players: Collection[Player]) -> bool:
    """A quick test that passes on nearly every day: the first man found will do at each place."""
    free = [each for each in players if not each.is_pitcher]
    for position in FIELD_POSITIONS:
        found = next((each for each in free if each.glove_at[position].games), None)
        if found is None:
            return False
        free.remove(found)
    return True
