"""Rates runners: Go, steals, and the optional base-running ratings."""

from engine.dice import LINES, POINTS
from engine.rulebooks.ttt.cards import Running
from engine.rulebooks.ttt.defense_ratings import added_pickoffs
from engine.scouting.estimates import ratio
from engine.scouting.league_season import LeagueSeason
from engine.scouting.player_report import PlayerReport

# Catchers' arms, and steals of third or on a hit and run, cost this much on average.
_STEAL_PENALTY = 5 / LINES
_SPREAD_BY_SPEED = 0.4
_ERRORS_THAT_REPLACE_OUTS = 0.62


def rate_running(report: PlayerReport, league_season: LeagueSeason) -> Running:
    """Real base running is applied as a difference from the league's rate, which is set high."""
    offense = report.offense
    extra_base, thrown_out = _league_running(league_season)
    edge = _SPREAD_BY_SPEED * (offense.speed_score - 0.5)
    if seen := report.observed:
        edge, thrown_out = seen.extra_bases.over(edge), thrown_out + seen.thrown_out
    extra_base += edge
    return Running(
        go=round(POINTS * offense.go_chance),
        steal=_whole_lines(offense.steal_success + _STEAL_PENALTY),
        extra_base=_whole_lines(min(extra_base, 0.98 - thrown_out)),
        safe=_whole_lines(1 - thrown_out),
    )


def _league_running(league_season: LeagueSeason) -> tuple[float, float]:
    """The league's chances of taking an extra base on a hit, and of being thrown out trying.

    Both come from its outs, not its runs. Its batters, caught runners and double plays account for
    more outs than were made: by the men who reached on errors, less those lost on the bases. The
    extra base also stands in for bases taken on wild throws, which no chart has.
    """
    bat = league_season.bat
    charged = bat.chances - bat.hits + bat.bunts + bat.caught_stealing
    excess = ratio(charged - league_season.pitch.outs, bat.plate_appearances)
    excess += 0.9 * league_season.fielding.double_plays
    lost_on_the_bases = _ERRORS_THAT_REPLACE_OUTS * league_season.environment.errors - excess
    # Real rallies feed on themselves, and do so most where men reach base most.
    on_base = ratio(bat.hits + bat.free_passes, bat.plate_appearances)
    extra_base = (
        0.55 + 7.5 * excess + 1.2 * league_season.environment.errors + 2.2 * (on_base - 0.32)
    )
    # With the gloves of the deadball era, an error was often worth two or three bases.
    extra_base += 4 * max(0.0, league_season.environment.errors - 0.037)
    # Strikeouts come out of the ground zone, so they cost more advances here than they really did.
    extra_base += 0.8 * max(0.0, league_season.rates.strikeout - 0.16)
    # A man who is picked off is one of those lost, and must not be thrown out as well.
    thrown_out = 0.008 + 2.5 * lost_on_the_bases - added_pickoffs(league_season)
    return min(0.88, max(0.45, extra_base)), min(0.1, max(0.02, thrown_out))


def _whole_lines(chance: float) -> int:
    return 20 * min(LINES - 1, max(1, round(LINES * chance)))
