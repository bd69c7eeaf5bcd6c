"""Who plays where, and in what order."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from math import fsum, sqrt
from typing import Protocol

from engine.baseball.field import DESIGNATED_HITTER, PITCHER
from engine.baseball.lineup import Lineup
from engine.baseball.regulations import Regulations
from engine.baseball.team import Player, Team

# The hardest positions to fill choose first.
_FILLING_ORDER = (2, 6, 4, 8, 5, 9, 7, 3)


def ace(team: Team) -> Player:
    return max(team.players, key=starters_worth)


def starters_worth(player: Player) -> tuple[float, float]:
    """Ranks starting pitchers by the innings that they gave and the runs that they prevented."""
    load = player.workload
    if load is None:
        return (-1, -player.usage.plate_appearances)
    return (load.starts * load.batters_per_start / (load.runs_per_nine + 1), load.outs)


def regular_lineup(team: Team, pitcher: Player, opponent: Player, uses_dh: bool) -> Lineup:
    """The club's regulars against this opposing starter, platooned where it had the men for it."""

    def claim(position: int, taken: set[Player]) -> Player | None:
        def starts(player: Player) -> float:
            glove = player.glove_at[position]
            if position == DESIGNATED_HITTER:
                bat = sqrt(player.usage.plate_appearances) * (0.08 + player.offense.value)
                return glove.starts + bat
            edge = platoon_edge(player, opponent) * share_sat_out(player, team)
            return (glove.starts + glove.games / 100) * (1 + min(0.45, max(-0.45, edge)))

        free = (each for each in team.players if each not in taken and each.plays(position))
        return max(free, key=starts, default=None)

    positions = fill_positions(team.players, pitcher, uses_dh, claim)
    return Lineup.of(team, batting_order(positions, lineup_rank), pitcher)


class LineupMaker(Protocol):
    def pitcher(self) -> Player: ...

    def lineup(self, pitcher: Player, opponent: Player, uses_dh: bool) -> Lineup: ...


def todays_lineups(
    away: LineupMaker, home: LineupMaker, regulations: Regulations
) -> tuple[Lineup, Lineup]:
    """Both sides name their starters first, so that each can platoon against the other's."""
    theirs, ours = away.pitcher(), home.pitcher()
    uses_dh = regulations.designated_hitter
    return away.lineup(theirs, ours, uses_dh), home.lineup(ours, theirs, uses_dh)


def platoon_edge(batter: Player, pitcher: Player) -> int:
    """1 for a batter from the other side, -1 from the same, and 0 for a switch hitter."""
    return 0 if batter.bats == "B" else -1 if batter.bats == pitcher.throws else 1


def share_sat_out(player: Player, team: Team) -> float:
    """The share of his club's games that he did not start. A high one suggests a platoon."""
    games = team.habits.games * (player.usage.left - player.usage.joined)
    return max(0.0, 1 - _games_started(player) / max(1, games))


def fill_positions(
    available: Sequence[Player],
    pitcher: Player,
    uses_dh: bool,
    claim: Callable[[int, set[Player]], Player | None],
) -> dict[Player, int]:
    """The nine batters' positions. `claim` offers a position to the men not yet taken."""
    taken, positions, unclaimed = {pitcher}, {}, []
    wanted: tuple[int, ...] = _FILLING_ORDER
    if uses_dh and is_two_way(pitcher):
        positions[pitcher] = DESIGNATED_HITTER
    elif uses_dh and len(available) > 9:
        wanted += (DESIGNATED_HITTER,)
    else:
        positions[pitcher] = PITCHER
    for position in wanted:
        if player := claim(position, taken):
            positions[player] = position
            taken.add(player)
        else:
            unclaimed.append(position)
    for position in unclaimed:
        player = max((each for each in available if each not in taken), key=stand_in_rank)
        positions[player] = position
        taken.add(player)
    return positions


def is_two_way(player: Player) -> bool:
    """Whether he would be his own designated hitter (Rule 5.11(b))."""
    load = player.workload
    return load is not None and player.glove_at[DESIGNATED_HITTER].starts > load.starts > 0


def stand_in_rank(player: Player) -> tuple[bool, int]:
    """Who is first asked to play where he never has: the busiest man who is not a pitcher."""
    return (not player.is_pitcher, player.usage.plate_appearances)


def lineup_rank(player: Player) -> float:
    """How high he bats. His real trips to the plate per start show where his manager put him."""
    starts = _games_started(player)
    from_the_bench = max(0.0, player.usage.games - starts)
    trips = player.usage.plate_appearances - 1.1 * from_the_bench
    rank = (trips + 15 * 3.9) / (starts + 15) + 2 * player.offense.value
    return rank - 5 if player.is_pitcher else rank


def batting_order(
    positions: Mapping[Player, int], rank: Callable[[Player], float]
) -> list[tuple[Player, int]]:
    """Two men who get on base, the best hitter third, a slugger fourth, and the rest by rank."""
    ranked = sorted(positions, key=rank, reverse=True)
    top = sorted(ranked[:4], key=lambda each: each.offense.power - 0.08 * each.offense.speed_score)
    setters = _best_first(top[:2], lambda each: rank(each) + 0.2 * each.offense.speed_score)
    heart = _best_first(top[2:], lambda each: each.offense.on_base + 0.05 * rank(each))
    return [(player, positions[player]) for player in (*setters, *heart, *ranked[4:])]


def _games_started(player: Player) -> float:
    """A two-way player starts at two positions in one game."""
    return min(player.usage.games, fsum(glove.starts for glove in player.gloves))


def _best_first(players: Iterable[Player], key: Callable[[Player], float]) -> list[Player]:
    return sorted(players, key=key, reverse=True)
