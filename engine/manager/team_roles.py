"""Every man's role on a team that is being put together, however few they are so far."""

from typing import NamedTuple

from engine.baseball.field import DESIGNATED_HITTER
from engine.baseball.team import Player, Team
from engine.manager.batting_order import BattingOrders
from engine.manager.lineups import regular_lineup, starters_worth
from engine.manager.named_lineups import any_pitcher, named_order
from engine.manager.positions import (
    FIELD_POSITIONS,
    fill_positions,
    fill_where_played,
    stand_ins_claim,
)

USUAL_ROTATION = 5

Order = list[tuple[Player, int]]  # Each batter with his position.


class TeamRoles(NamedTuple):
    """A man who both bats and pitches may be in the order and in the rotation."""

    order: Order
    bench: list[Player]
    rotation: list[Player]
    bullpen: list[Player]


def roles_of(team: Team, can_play: bool = False) -> TeamRoles:
    """Those that its roster names, and the computer's choices for the rest."""
    order, rotation = _order(team, can_play), list(team.rotation) or _best_starters(team)
    others = [each for each in team.players if each not in rotation and each not in dict(order)]
    bench = [each for each in others if not each.is_pitcher]
    return TeamRoles(order, bench, rotation, [each for each in others if each.is_pitcher])


def with_position(order: Order, player: Player, position: int) -> Order:
    """Put a man at a position. Whoever was there takes his old one, or else goes to the bench."""
    old = dict(order).get(player)
    holder = next((each for each, at in order if at == position), None)
    if old is None and holder is None:
        return [*order, (player, position)]
    if old is None:
        return [(player if each is holder else each, at) for each, at in order]
    moved = {holder: old, player: position}
    return [(each, moved.get(each, at)) for each, at in order]


def _order(team: Team, can_play: bool) -> Order:
    """As it would bat with a designated hitter."""
    batters = sum(not each.is_pitcher for each in team.players)
    if batters < 9 and can_play:
        return _order_with_pitchers(team)
    if batters < 9 or batters == len(team.players):
        return _order_so_far(team)
    starter = any_pitcher(team)
    if team.order:
        return named_order(team, starter, uses_dh=True)
    return list(regular_lineup(team, starter, starter, uses_dh=True).order)


def _order_with_pitchers(team: Team) -> Order:
    """On a small team the pitchers play in the field on their other days."""
    named = dict(team.order)
    free = [each for each in team.players if each not in named]
    empty = [at for at in (*FIELD_POSITIONS, DESIGNATED_HITTER) if at not in named.values()]
    return _after_named(team, fill_positions(empty, free, stand_ins_claim) if empty else {})


def _order_so_far(team: Team) -> Order:
    """While men are lacking, a position stays empty until a man comes who played it."""
    named = dict(team.order)
    free = [each for each in team.players if not each.is_pitcher and each not in named]
    empty = [at for at in FIELD_POSITIONS if at not in named.values()]
    added = {player: at for at, player in fill_where_played(empty, free, stand_ins_claim).items()}
    spare = [each for each in free if each not in added]
    if spare and DESIGNATED_HITTER not in named.values():
        added[max(spare, key=lambda x: stand_ins_claim(x, DESIGNATED_HITTER))] = DESIGNATED_HITTER
    return _after_named(team, added)


def _after_named(team: Team, added: dict[Player, int]) -> Order:
    if team.order or not added:
        return [*team.order, *added.items()]
    return BattingOrders(team).arrange(added)


def _best_starters(team: Team) -> list[Player]:
    starters = [each for each in team.players if each.workload and each.workload.starts]
    return sorted(starters, key=lambda x: starters_worth(x, team), reverse=True)[:USUAL_ROTATION]
