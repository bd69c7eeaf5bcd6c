"""Builds a manager's substitutions, with any further moves that the rules then require."""

from collections.abc import Mapping

from engine.baseball.field import (
    BATTER,
    DEFENSE,
    DESIGNATED_HITTER,
    PINCH_HITTER,
    PINCH_RUNNER,
    PITCHER,
)
from engine.baseball.game import Game
from engine.baseball.log import NOT_BATTING, Assignment, Change
from engine.baseball.side import Appearance, Side
from engine.baseball.team import Player


def pinch(game: Game, player: Player, base: int = BATTER) -> Change:
    """A pinch hitter; or, given a base, a pinch runner."""
    role = PINCH_RUNNER if base else PINCH_HITTER
    return Change(game.batting.home, (Assignment(player, game.runner(base).slot, role),))


def defense(side: Side) -> dict[int, Appearance]:
    """Who will play each position. A pinch hitter or runner takes that of the man he replaced."""
    standing, order = {}, side.order
    for position in DEFENSE:
        man = side.fielders[position]
        standing[position] = man if man.slot == NOT_BATTING else order[man.slot]
    return standing


def realign(side: Side, wanted: Mapping[int, Player], double_switch: bool = False) -> Change:
    """Put these players at these positions, and leave the rest as `defense` has them.

    A reserve bats where the man who leaves did. Two reserves trade those places in a double switch.
    If the designated hitter takes the field, or the pitcher goes elsewhere, or a fielder pitches,
    the designated hitter is lost and the pitcher bats (Rule 5.11(a)).
    """
    standing = defense(side)
    from_the_bench = all(at in DEFENSE and player in side.reserves for at, player in wanted.items())
    if from_the_bench and not double_switch:
        return Change(side.home, _in_their_places(standing, wanted))
    after = {position: man.player for position, man in standing.items()} | dict(wanted)
    slots = {man.player: man.slot for man in side.playing}
    free = {spot: man.slot for spot, man in standing.items() if man.player not in after.values()}

    hitter = next((man for man in side.order if man.position == DESIGNATED_HITTER), None)
    if hitter:
        pitcher = standing[PITCHER].player
        elsewhere = {player for position, player in after.items() if position != PITCHER}
        fielder_pitches = slots.get(after[PITCHER], NOT_BATTING) != NOT_BATTING
        if hitter.player in elsewhere or pitcher in elsewhere or fielder_pitches:
            slots = {man.player: man.slot for man in side.order}
            free.pop(PITCHER, None)
            if hitter.player not in after.values():
                free[DESIGNATED_HITTER] = hitter.slot

    entering = [position for position, player in after.items() if player not in slots]
    places = {position: free.pop(position) for position in entering if position in free}
    places |= zip([each for each in entering if each not in places], free.values(), strict=False)
    if double_switch:
        places = dict(zip(places, reversed(places.values()), strict=True))

    as_is = {(man.player, man.slot, man.position) for man in side.playing}
    assignments = [
        (player, places.get(position, slots.get(player, NOT_BATTING)), position)
        for position, player in after.items()
    ]
    return Change(side.home, tuple(Assignment(*each) for each in assignments if each not in as_is))


def _in_their_places(
    standing: Mapping[int, Appearance], reserves: Mapping[int, Player]
) -> tuple[Assignment, ...]:
    """The usual change, in which nobody moves to another position or another batting slot."""
    assignments = []
    for position, man in standing.items():
        if position in reserves or man.position != position:
            assignments.append(Assignment(reserves.get(position, man.player), man.slot, position))
    return tuple(assignments)


def relieve(side: Side, reliever: Player) -> Change:
    """A plain pitching change, from the bullpen."""
    if side.unsettled:
        return realign(side, {PITCHER: reliever})
    return Change(side.home, (Assignment(reliever, side.fielders[PITCHER].slot, PITCHER),))


def move_to(side: Side, player: Player, position: int) -> Change:
    """Put one player at a position. If he is already in the field, the two trade places."""
    standing = defense(side)
    left = {
        spot: standing[position].player for spot, man in standing.items() if man.player is player
    }
    return realign(side, left | {position: player})
