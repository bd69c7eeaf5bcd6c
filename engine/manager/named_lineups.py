"""Follows a batting order or a rotation that a person has named, and fills its gaps."""

from collections.abc import Sequence

from engine.baseball.field import DESIGNATED_HITTER, PITCHER
from engine.baseball.team import Player, Team
from engine.manager.positions import FIELD_POSITIONS, fill_positions, stand_ins_claim


def named_order(team: Team, pitcher: Player, uses_dh: bool) -> list[tuple[Player, int]]:
    """The team's own order. Without a designated hitter, the pitcher bats ninth."""
    has_hitter = uses_dh and len(team.players) > 9
    positions = (*FIELD_POSITIONS, DESIGNATED_HITTER if has_hitter else PITCHER)
    named = {at: player for player, at in team.order if at in positions}
    in_order = dict.fromkeys((*named, *positions))
    return with_stand_ins([(named.get(at), at) for at in in_order], team.players, pitcher)


def any_pitcher(team: Team) -> Player:
    """A starter for writing a lineup when the real one is unknown: if possible, no batter."""
    return max(team.players, key=lambda each: (each not in dict(team.order), each.is_pitcher))


def with_stand_ins(
    spots: Sequence[tuple[Player | None, int]], men: Sequence[Player], pitcher: Player
) -> list[tuple[Player, int]]:
    """A batting order, with one of these men for each batter who cannot play."""
    kept = {
        at: player
        for player, at in spots
        if at != PITCHER
        and player is not None
        and player in men
        and (player is not pitcher or at == DESIGNATED_HITTER)
    } | {PITCHER: pitcher}
    empty = [at for _, at in spots if at not in kept]
    free = [each for each in men if each not in kept.values()]
    kept |= {at: player for player, at in fill_positions(empty, free, stand_ins_claim).items()}
    return [(kept[at], at) for _, at in spots]
