"""What each pitcher was used for, worked out once from his real workload."""

from functools import lru_cache

from msgspec import Struct

from engine.baseball.profile import Workload
from engine.baseball.side import Side
from engine.baseball.team import Player, Team

# Judged: a man who never pitched is a poor pitcher, good for an inning or so.
_STAND_IN = Workload(games=1, batters_per_start=18, batters_per_relief=6, runs_per_nine=9)
# Judged: outings with no save are added, so that one save in one game does not make a closer.
_EXTRA_OUTINGS = 2
# Judged: a reliever who must start goes half as long again as usual.
_SPOT_START = 1.5
# Judged: a man with this many starts for each game in relief belongs to the rotation.
_STARTS_PER_RELIEF = 5
# Judged: a reliever who saved more than this share of his games is a closer. It is low enough to
# take in the firemen of the 1950s.
_CLOSERS_SAVE_SHARE = 0.15


class Role(Struct, frozen=True):
    starts: int
    reliefs: int
    batters_per_start: float
    batters_per_relief: float
    complete_share: float  # Of his starts.
    save_share: float  # Of his games in relief,
    finish_share: float  # and likewise.
    start_share: float  # Of all his games.
    extra_runs: float  # In nine innings, above the league's.

    @property
    def is_in_rotation(self) -> bool:
        return self.starts >= _STARTS_PER_RELIEF * max(1, self.reliefs)

    @property
    def is_closer(self) -> bool:
        return self.save_share > _CLOSERS_SAVE_SHARE and self.reliefs > self.starts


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
    return role_of(side.outing.player, side.team.habits.league_runs)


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
