"""Fills the positions that pinch hitters, pinch runners and injuries leave empty."""

from collections.abc import Mapping, Sequence

from engine.baseball import changes
from engine.baseball.field import BATTER, DESIGNATED_HITTER, PINCH_HITTER, PITCHER
from engine.baseball.game import Game
from engine.baseball.log import Change
from engine.baseball.side import Appearance, Side
from engine.baseball.team import Player
from engine.manager.bullpen import Bullpen
from engine.manager.positions import stand_in_rank


def fill(game: Game, side: Side, bullpen: Bullpen, vacant: Appearance) -> Change:
    """The change that answers a vacancy."""
    if side is game.batting:
        base = next((at for at in game.runners if game.runner(at) is vacant), BATTER)
        # A hitter bats for a hurt pitcher, and the new pitcher is chosen when he is needed.
        is_fielder = PITCHER < vacant.position < PINCH_HITTER
        position = vacant.position if is_fielder else DESIGNATED_HITTER
        return changes.pinch(game, best_at(side, position, side.reserves), base)

    standing = changes.defense(side)
    wanted: dict[int, Player] = {}
    on_the_mound = standing[PITCHER]
    if on_the_mound.position != PITCHER or on_the_mound.hurt:
        # With no pitcher left, a pinch hitter takes the mound himself.
        pitcher = bullpen.reliever() or bullpen.emergency_pitcher(not on_the_mound.hurt)
        if pitcher:
            wanted[PITCHER] = pitcher
    if empty := uncovered(standing):
        wanted = _covering(side, standing, wanted, empty)
    return changes.realign(side, wanted)


def uncovered(standing: Mapping[int, Appearance]) -> list[int]:
    """The positions in the field whose man is hurt, or has just come in and never played there."""
    return [
        position
        for position, man in standing.items()
        if (man.hurt or (man.position != position and not man.player.plays(position)))
        and position != PITCHER
    ]


def best_at(side: Side, position: int, players: Sequence[Player]) -> Player:
    """Whoever played there most and is due for work. Anyone who played there beats the rest."""

    def claim(player: Player) -> tuple[float, bool, tuple[bool, int]]:
        games = player.glove_at[position].games
        return games * side.lineup.needs_work.get(player, 1), games > 0, stand_in_rank(player)

    return max(players, key=claim)


def _covering(
    side: Side, standing: Mapping[int, Appearance], wanted: dict[int, Player], empty: Sequence[int]
) -> dict[int, Player]:
    """The moves that are `wanted`, with those that fill the `empty` positions."""
    placed = {position: man.player for position, man in standing.items()} | wanted
    for position in empty:
        placed |= _replacements(side, standing, placed, position)
    return {at: player for at, player in placed.items() if player is not standing[at].player}


def _replacements(
    side: Side, standing: Mapping[int, Appearance], placed: Mapping[int, Player], position: int
) -> dict[int, Player]:
    man = standing[position]
    if placed[position] is not man.player:  # An earlier move has filled it.
        return {}
    hurt = [each.player for each in standing.values() if each.hurt]
    staying = {at: player for at, player in placed.items() if at != position}
    substitutes = [each.player for each in standing.values() if each.position >= PINCH_HITTER]
    free = [
        each
        for each in (*side.reserves, *substitutes)
        if each not in staying.values() and each not in hurt
    ]
    movable = {at: player for at, player in staying.items() if at != PITCHER and player not in hurt}
    if moves := _shifts(side, position, movable, free):
        return moves
    return {position: best_at(side, position, free)} if man.hurt and free else {}


def _shifts(
    side: Side, position: int, movable: dict[int, Player], free: Sequence[Player]
) -> dict[int, Player]:
    """A free man who plays the position; or a fielder who does, with his own filled likewise.

    Each fielder is tried once, and is then taken out of `movable`.
    """
    if gloves := [each for each in free if each.plays(position)]:
        return {position: best_at(side, position, gloves)}
    for other, player in list(movable.items()):
        if other in movable and player.plays(position):
            del movable[other]
            if moves := _shifts(side, other, movable, free):
                return moves | {position: player}
    return {}
