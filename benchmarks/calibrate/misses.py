"""How far replayed seasons are from the real ones. Each miss is the logarithm of a ratio."""

from collections.abc import Callable, Sequence
from math import ceil, fsum, log
from statistics import fmean
from typing import NamedTuple

from benchmarks.tolerances import league_rate, league_total
from engine.competition.replay import Replay, ReplayPlan
from engine.report.replay_comparison import ComparedRow, Comparison, compare
from engine.rulebooks.rules import Rules
from engine.rulebooks.ttt.life.corrections import corrections
from engine.scouting.league_season import LeagueSeason, league_season_of

_DOUBLE_PLAYS_ON_STRIKEOUTS = 0.045  # Counted: their share in Retrosheet's 1961.


class Replayed(NamedTuple):
    name: str
    league_season: LeagueSeason
    rules: Rules
    comparison: Comparison


Misses = Callable[[Sequence[Replayed]], list[float]]


def replay(name: str, ruleset: str, games: int, seed: int) -> Replayed:
    """A season such as `1927-AL`, as often as it takes to play this many games."""
    year, _, league = name.partition("-")
    season = Replay(ReplayPlan(int(year), league or None, seed, options={"ruleset": ruleset}))
    times = ceil(games / len(season.schedule))
    comparison = compare(season, season.play(times), times)
    return Replayed(name, league_season_of(season.clubs[0]), season.prepared.rules, comparison)


def runs(seasons: Sequence[Replayed]) -> list[float]:
    """Runs per out, with most of the dice's luck taken out.

    Luck shows first in a replay's hits and walks, so each season is judged by the runs that it made
    of them. Whatever all the seasons' hits and walks miss by together is no luck, and is put back.
    """
    teams = [each.comparison.teams for each in seasons]
    batting = [log(_base_runs(rows, 0) / _base_runs(rows, 1)) for rows in teams]
    scored = [_per_out(rows, "R") for rows in teams]
    return [own - luck + fmean(batting) for own, luck in zip(scored, batting, strict=True)]


def double_plays(seasons: Sequence[Replayed]) -> list[float]:
    return [_per_out(each.comparison.teams, "DP") for each in seasons]


def double_plays_on_batted_balls(seasons: Sequence[Replayed]) -> list[float]:
    """A replay has almost none on strikeouts, and more on ground balls would not look real."""
    return [miss - log(1 - _DOUBLE_PLAYS_ON_STRIKEOUTS) for miss in double_plays(seasons)]


def errors(seasons: Sequence[Replayed]) -> list[float]:
    """Of the kinds that the counted charts have."""
    return [
        _per_out(each.comparison.teams, "E")
        - log(1 - corrections(each.league_season).errors_left_out)
        for each in seasons
    ]


def steals(seasons: Sequence[Replayed]) -> list[float]:
    return [_per_out(each.comparison.teams, "SB") for each in seasons]


def wild_pitches(seasons: Sequence[Replayed]) -> list[float]:
    return [_per_out(each.comparison.pitchers, "WP") for each in seasons]


def walks(seasons: Sequence[Replayed]) -> list[float]:
    """For each at-bat, since a replay makes more outs than a league whose games were cut short."""
    rates = (league_rate(each.comparison.teams, "BB", "AB") for each in seasons)
    return [log(ours / theirs) for ours, theirs in rates]


def _per_out(rows: Sequence[ComparedRow], column: str) -> float:
    (ours, theirs), (our_outs, their_outs) = (league_total(rows, x) for x in (column, "IPouts"))
    return log(ours / our_outs) - log(theirs / their_outs)


def _base_runs(teams: Sequence[ComparedRow], side: int) -> float:
    """David Smyth's BaseRuns, for each batter's out. Side 0 is the replay, and 1 is real."""
    at_bats, hits, doubles, triples, homers, walks = (
        league_total(teams, column)[side] for column in ("AB", "H", "2B", "3B", "HR", "BB")
    )
    bases = fsum((hits, doubles, 2 * triples, 3 * homers))
    advances, outs = 1.02 * (1.4 * bases - 0.6 * hits - 3 * homers + 0.1 * walks), at_bats - hits
    return ((hits + walks - homers) * advances / (advances + outs) + homers) / outs
