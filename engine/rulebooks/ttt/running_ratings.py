"""Rates runners: Go, steals, and the optional base-running ratings."""

from engine.dice import LINES, POINTS
from engine.rulebooks.ttt.battery_ratings import added_pickoffs
from engine.rulebooks.ttt.cards import Running
from engine.rulebooks.ttt.life.corrections import corrections
from engine.rulebooks.ttt.life.extra_bases import CountedExtraBases
from engine.rulebooks.ttt.rules import TopOfTheTenthRules
from engine.scouting import fitted
from engine.scouting.batters_faced import FIRST_SOUND_YEAR
from engine.scouting.estimates import ratio, within
from engine.scouting.league_season import LeagueSeason
from engine.scouting.lost_runners import runners_lost, spare_outs
from engine.scouting.player_report import PlayerReport
from rosters.records import NEGRO_LEAGUES

# Judged: catchers' arms, and steals of third or on a hit and run, cost this much on average.
_STEAL_PENALTY = 5 / LINES
# Judged: from the slowest runner to the fastest, with the manual's charts and the counted ones.
_SPREAD_BY_SPEED, _COUNTED_SPREAD_BY_SPEED = 0.4, 0.3
_ALWAYS_STOPS = 0.02  # Judged: with the manual's charts, even the fastest man stops this often.

# Judged: the ordinary runner whom the Extra bases chart is counted for, with 3-6-6 and 6-6-1.
ORDINARY_EXTRA_BASE, ORDINARY_SAFE = 0.5, 211 / LINES

# Judged: the league from which each fitted term is measured.
_USUAL_ON_BASE, _USUAL_HITTING, _USUAL_STRIKEOUTS = 0.32, 0.26, 0.16
_DEADBALL_ERRORS = 0.037  # Judged: for each batter, just after the deadball era.
# Judged: below this average, a higher Extra would cost more in likeness than it gained in runs.
_HEAVY_HITTING = 0.275
# Judged: a lead runner is thrown out this often, and more where more men were lost on the bases.
_THROWN_OUT, _THROWN_OUT_PER_MAN_LOST = 0.008, 2.5
# Judged: the limits of a league's two chances, so that runners still differ.
_EXTRA_BASE_LIMITS, _THROWN_OUT_LIMITS = (0.45, 0.88), (0.02, 0.1)
_COUNTED_EXTRA_BASE_LIMITS = (0.45, 0.95)


def rate_running(
    report: PlayerReport, league_season: LeagueSeason, rules: TopOfTheTenthRules
) -> Running:
    """Real base running is applied as a difference from the league's rate."""
    offense, is_counted = report.offense, isinstance(rules, CountedExtraBases)
    extra_base = league_extra_base(league_season, rules)
    if is_counted:
        thrown_out = 1 - ORDINARY_SAFE + corrections(league_season).thrown_out
    else:
        thrown_out = _league_thrown_out(league_season, rules)
    edge = edge_for_speed(offense.speed_score, is_counted)
    if seen := report.observed:
        edge, thrown_out = seen.extra_bases.over(edge), thrown_out + seen.thrown_out
    return Running(
        go=round(POINTS * offense.go_chance),
        steal=_whole_lines(offense.steal_success + _STEAL_PENALTY),
        extra_base=_whole_lines(min(extra_base + edge, 1 - _ALWAYS_STOPS - thrown_out)),
        safe=_whole_lines(1 - thrown_out),
    )


def edge_for_speed(speed_score: float, is_counted: bool) -> float:
    return (_COUNTED_SPREAD_BY_SPEED if is_counted else _SPREAD_BY_SPEED) * (speed_score - 0.5)


def league_extra_base(league_season: LeagueSeason, rules: TopOfTheTenthRules) -> float:
    """The mean Extra rating, as a chance. It comes from the league's outs, and not its runs.

    With the manual's charts it is set high, to stand in for the bases that they never give.
    """
    bat, errors = league_season.bat, league_season.environment.errors
    if isinstance(rules, CountedExtraBases) and rules.options["base_running"] == "ratings":
        return _counted_extra_base(league_season)
    chance = fitted.EXTRA_BASE + fitted.EXTRA_BASE_PER_SPARE_OUT * _spare_outs(league_season)
    chance += fitted.EXTRA_BASE_PER_ERROR * errors
    # Real rallies feed on themselves, and do so most where men reach base most.
    on_base = ratio(bat.hits + bat.free_passes, bat.plate_appearances)
    chance += fitted.EXTRA_BASE_PER_ON_BASE * (on_base - _USUAL_ON_BASE)
    # With the gloves of the deadball era, an error was often worth two or three bases.
    chance += fitted.EXTRA_BASE_PER_DEADBALL_ERROR * max(0.0, errors - _DEADBALL_ERRORS)
    # Strikeouts come out of the ground zone, so they cost more advances here than they really did.
    strikeouts = max(0.0, league_season.rates.strikeout - _USUAL_STRIKEOUTS)
    chance += fitted.EXTRA_BASE_PER_STRIKEOUT * strikeouts
    if _is_negro_league(league_season):
        chance += fitted.EXTRA_BASE_IN_NEGRO_LEAGUES
    if not rules.has_pivot:
        chance += fitted.EXTRA_BASE_WITHOUT_PIVOT
    return within(chance, _EXTRA_BASE_LIMITS)


def _counted_extra_base(league_season: LeagueSeason) -> float:
    """The ordinary runner's, and more in the leagues that scored more than the charts explain."""
    chance, hits = fitted.COUNTED_EXTRA_BASE, league_season.rates.hit
    if _is_negro_league(league_season):  # Their records are too thin to tell one from another.
        chance += fitted.COUNTED_EXTRA_BASE_IN_NEGRO_LEAGUES
    elif league_season.year < FIRST_SOUND_YEAR:
        chance += fitted.COUNTED_EXTRA_BASE_IN_DEADBALL
        chance += fitted.COUNTED_EXTRA_BASE_PER_DEADBALL_HIT * (hits - _USUAL_HITTING)
    else:  # Real rallies feed on themselves, and do so most where batters hit most.
        chance += fitted.COUNTED_EXTRA_BASE_PER_HIT * max(0.0, hits - _HEAVY_HITTING)
    return within(chance, _COUNTED_EXTRA_BASE_LIMITS)


def _is_negro_league(league_season: LeagueSeason) -> bool:
    return all(club.league in NEGRO_LEAGUES for club in league_season.clubs)


def _league_thrown_out(league_season: LeagueSeason, rules: TopOfTheTenthRules) -> float:
    lost = runners_lost(league_season.bat, league_season.pitch.outs, league_season.fielding)
    # A man who is picked off is one of those lost, and must not be thrown out as well.
    chance = _THROWN_OUT + _THROWN_OUT_PER_MAN_LOST * lost
    return within(chance - added_pickoffs(league_season, rules), _THROWN_OUT_LIMITS)


def _spare_outs(league_season: LeagueSeason) -> float:
    return spare_outs(league_season.bat, league_season.pitch.outs, league_season.fielding)


def _whole_lines(chance: float) -> int:
    return 20 * min(LINES - 1, max(1, round(LINES * chance)))
