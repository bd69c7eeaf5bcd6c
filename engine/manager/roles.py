"""What each pitcher was used for, worked out once from his real workload."""

from functools import lru_cache

from engine.baseball.profile import Role, Workload
from engine.baseball.side import Side
from engine.baseball.team import Player, Team

# Judged: a man who never pitched is a poor pitcher, good for an inning or so.
_STAND_IN = Workload(games=1, batters_per_start=18, batters_per_relief=6, runs_per_nine=9)
# Judged: outings with no save are added, so that one save in one game does not make a closer.
_EXTRA_OUTINGS = 2
# Judged: a reliever who must start goes half as long again as usual.
_SPOT_START = 1.5


@lru_cache(maxsize=4096)
def role_of(player: Player, league_runs: float) -> Role:
    load = player.workload or _STAND_IN
    outings = load.reliefs + _EXTRA_OUTINGS
    per_start = load.batters_per_start if load.starts else _SPOT_START * load.batters_per_relief
    # Rounded, so that the habits have few different figures to look up.
    return Role(
        starts=load.starts,
        reliefs=load.reliefs if player.workload else 0,
        batters_per_start=round(per_start, 1),
        batters_per_relief=load.batters_per_relief,
        complete_share=round(min(1.0, load.complete_games / max(1, load.starts)), 2),
        save_share=round(min(1.0, load.saves / outings), 2),
        finish_share=round(min(1.0, load.finished / outings), 2),
        start_share=round(load.starts / max(1, load.games), 2),
        extra_runs=round(load.runs_per_nine - league_runs, 1),
    )


def current_role(side: Side) -> Role:
    """The role of the side's present pitcher."""
    outing = side.outing
    if outing.role is None:
        outing.role = role_of(outing.player, side.team.habits.league_runs)
    return outing.role


def closers_of(team: Team) -> list[Player]:
    """The relievers who often saved games, with the likeliest to do so first."""
    savers = [each for each in team.players if each.workload and each.workload.saves]
    roles = {each: role_of(each, team.habits.league_runs) for each in savers}
    closers = [each for each, role in roles.items() if role.is_closer]
    return sorted(closers, key=lambda each: roles[each].save_share, reverse=True)


def closers_save_share(side: Side) -> float:
    """The highest share of saves among the pitchers whom the side has yet to use."""
    league_runs = side.team.habits.league_runs
    savers = [each for each in side.reserves if each.workload and each.workload.saves]
    return max([role_of(each, league_runs).save_share for each in savers], default=0.0)
