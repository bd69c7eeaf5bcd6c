"""The changes that a person makes to a lineup card. Each turns a legal card into a legal card."""

from collections.abc import Iterable, Mapping
from dataclasses import replace

from engine.baseball.field import DESIGNATED_HITTER, PITCHER
from engine.baseball.lineup import Lineup
from engine.baseball.team import Player
from engine.errors import IllegalError
from engine.manager.positions import stand_in_rank

BatterAndPosition = tuple[Player, int]  # A batter and his position.


def move_batter(lineup: Lineup, slot: int, to: int) -> Lineup:
    order = list(lineup.order)
    order.insert(to, order.pop(slot))
    return replace(lineup, order=order)


def open_positions(lineup: Lineup, slot: int) -> list[int]:
    """The positions that a batter may take. The starting pitcher keeps his, P or DH."""
    if lineup.order[slot][0] is lineup.pitcher:
        return []
    return sorted(position for player, position in lineup.order if player is not lineup.pitcher)


def change_position(lineup: Lineup, slot: int, position: int) -> Lineup:
    """Move a batter to a position, and the man who was there to his."""
    if position not in open_positions(lineup, slot):
        raise IllegalError("The starting pitcher cannot trade positions. Choose another starter.")
    batter, old = lineup.order[slot]
    other = next(player for player, held in lineup.order if held == position)
    return _rewritten(lineup, {other: (other, old), batter: (batter, position)}, lineup.pitcher)


def bring_in(lineup: Lineup, slot: int, reserve: Player) -> Lineup:
    """Put a reserve in a batter's place and position."""
    batter, position = lineup.order[slot]
    pitcher = reserve if position == PITCHER else lineup.pitcher
    return _rewritten(lineup, {batter: (reserve, position)}, pitcher)


def start_pitcher(lineup: Lineup, pitcher: Player) -> Lineup:
    """Name the starter. If he was playing the field, the best man left takes over there."""
    positions, old = dict(lineup.order), lineup.pitcher
    pitcher_bats = positions.get(old) == PITCHER
    position = positions.get(pitcher, DESIGNATED_HITTER)
    if position in (PITCHER, DESIGNATED_HITTER):
        return _rewritten(lineup, {old: (pitcher, PITCHER)} if pitcher_bats else {}, pitcher)
    free = [*lineup.reserves, *([] if positions.get(old) == DESIGNATED_HITTER else [old])]
    if not free:
        raise IllegalError(f"Nobody is left to take {pitcher.name}'s place in the field.")
    relief = (best_first(free, position)[0], position)
    changes = {pitcher: (pitcher, PITCHER), old: relief} if pitcher_bats else {pitcher: relief}
    return _rewritten(lineup, changes, pitcher)


def with_designated_hitter(lineup: Lineup, wanted: bool) -> Lineup:
    """Add or drop the designated hitter. The other batters keep their order."""
    gone = PITCHER if wanted else DESIGNATED_HITTER
    batter = next((player for player, position in lineup.order if position == gone), None)
    if batter is None or (wanted and not lineup.reserves):
        return lineup
    if wanted:
        spot = (best_first(lineup.reserves, DESIGNATED_HITTER)[0], DESIGNATED_HITTER)
    else:
        spot = (lineup.pitcher, PITCHER)
    edited = _rewritten(lineup, {batter: spot}, lineup.pitcher)
    bats_last = not wanted and batter is not lineup.pitcher
    return move_batter(edited, list(edited.order).index(spot), 8) if bats_last else edited


def best_first(players: Iterable[Player], position: int) -> list[Player]:
    """Those who really played a position, the busiest first, and then the likeliest stand-ins."""

    def claim(player: Player) -> tuple[float, int, tuple[bool, int]]:
        glove = player.glove_at[position]
        return glove.starts, glove.games, stand_in_rank(player)

    return sorted(players, key=claim, reverse=True)


def _rewritten(
    lineup: Lineup, changes: Mapping[Player, BatterAndPosition], pitcher: Player
) -> Lineup:
    """The card keeps the day's roster, and its notes on who must rest."""
    order = [changes.get(player, (player, position)) for player, position in lineup.order]
    playing = {pitcher, *(player for player, _ in order)}
    reserves = [each for each in lineup.active if each not in playing]
    needs_work = {each: need for each, need in lineup.needs_work.items() if each in reserves}
    if lineup.needs_work and lineup.pitcher in reserves and lineup.pitcher.is_pitcher:
        needs_work[lineup.pitcher] = 0.0  # A starter who is passed over does not join the bullpen.
    return replace(
        lineup,
        order=order,
        pitcher=pitcher,
        reserves=reserves,
        needs_work=needs_work,
        extra_batters=lineup.extra_batters if pitcher is lineup.pitcher else 0.0,
    )
