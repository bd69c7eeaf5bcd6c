"""Who starts only against pitchers of one hand."""

from engine.baseball.team import Player, Team

# Judged: from real lineups. A platooned man often came off the bench, and an injured one did not.
_FROM_THE_BENCH = 3.5
_SAT_OUT = 0.3


def platoon_edge(batter: Player, pitcher: Player) -> int:
    """1 for a batter from the other side, -1 from the same, and 0 for a switch hitter."""
    return 0 if batter.bats == "B" else -1 if batter.bats == pitcher.throws else 1


def platooning(player: Player, team: Team) -> float:
    """How strictly he seems to have been platooned, from 0 to 1."""
    usage, starts = player.usage, player.games_started
    from_the_bench = 1 - starts / max(1, usage.games)
    sat_out = max(0.0, 1 - starts / max(1, team.habits.games * (usage.left - usage.joined)))
    return min(1.0, _FROM_THE_BENCH * from_the_bench + _SAT_OUT * sat_out)
