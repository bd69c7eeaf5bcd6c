"""Makes a club's cards by putting its real statistics through the manual's formulas."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from functools import lru_cache, partial
from math import fsum
from typing import NamedTuple

from engine.baseball.profile import Bats
from engine.baseball.team import Player, Team
from engine.rulebooks.ei import formulas
from engine.rulebooks.ei.cards import (
    BEFORE_DOUBLE_PLAYS,
    BEFORE_ERRORS,
    LAST_DOUBLE_PLAY,
    BattingRatings,
    Card,
    PitchingRatings,
    TeamCard,
)
from engine.rulebooks.ei.rules import ExtraInningsRules
from engine.rulebooks.three_dice.drafted import ERROR_LINES, double_play_lines
from engine.scouting.estimates import PitchLine, ratio, total
from engine.scouting.league_season import Environment, LeagueSeason
from engine.scouting.player_report import PlayerReport
from engine.scouting.rates import Rates, padding_for
from engine.scouting.teams import make_team
from rosters.formulas import earned_run_average
from rosters.records import Club, PlayerSeason

# Judged: plate appearances for each of the club's games; fewer make a part-timer.
_REGULARS_TRIPS = 2.5
_HANDLED_PER_OUT = 1.45  # Judged: a putout, and an assist nearly half of the time.


class _PitcherFigures(NamedTuple):
    """The figures that the formulas want of a pitcher."""

    outs: float
    hits: float
    walks: float
    strikeouts: float
    earned_runs: float


def rate_team(
    league_season: LeagueSeason, club: Club, era: Environment, rules: ExtraInningsRules
) -> Team:
    team, staffs, options = make_team(league_season, club), _pitching(league_season), rules.options
    shift = era_shift(league_season, era, rules)
    one_line = options["platoon_specialists"] == "one_line"
    fills_out = options["short_seasons"] == "filled_out"
    for report, player in zip(league_season.clubs[club], team.players, strict=True):
        line = _pitched(report, league_season)
        if fills_out or not line.outs:
            line = staffs[report]
        pitching = PitchingRatings(
            walks=formulas.walk_lines(line.outs, line.hits, line.walks),
            strikeouts=formulas.strikeout_lines(line.outs, line.hits, line.strikeouts),
            era=rules.era_chart.lines(_era(line) + shift),
        )
        part_time = report.whole_bat.plate_appearances < _REGULARS_TRIPS * league_season.games[club]
        stints, bats = (
            _stints(league_season)[report],
            "B" if one_line and part_time else report.bats,
        )
        batting = _batting(report, stints, bats, fills_out)
        player.card = Card(batting, pitching)
    team.card = _team_card(league_season, club)
    return team


def era_shift(league_season: LeagueSeason, era: Environment, rules: ExtraInningsRules) -> float:
    """What is added to each ERA before the chart is read, to compare it with its own league's."""
    norm = rules.options["era_norm"]
    if norm == "league" or (norm == "auto" and era == league_season.environment):
        return rules.era_chart.norm - _era(league_season.pitch)
    return 0.0


def drafted_card(regulars: Mapping[int, Player], sources: Sequence[Team]) -> TeamCard:
    double_plays = BEFORE_DOUBLE_PLAYS + double_play_lines(regulars)
    return TeamCard(min(LAST_DOUBLE_PLAY, double_plays), BEFORE_ERRORS + ERROR_LINES)


def _batting(
    report: PlayerReport, stints: Sequence[PlayerSeason], bats: Bats, fills_out: bool
) -> BattingRatings:
    line = report.whole_bat
    at_bats = sum(each.batting.at_bats for each in stints)
    if not at_bats or (fills_out and padding_for(line.plate_appearances)):
        rates = report.batting_rates
    else:
        given = line.free_passes - line.hit_by_pitch + line.intentional_walks
        counts = (line.homers, line.triples, line.doubles, line.singles, line.strikeouts)
        rates = Rates(given / line.plate_appearances, *(count / at_bats for count in counts))
    return BattingRatings(
        hits=formulas.hitting(rates.hit, rates.homer, rates.triple, rates.double, bats),
        walks=formulas.walk_mark(rates.walk),
        strikeouts=formulas.strikeout_mark(rates.strikeout),
    )


def _pitched(report: PlayerReport, league_season: LeagueSeason) -> _PitcherFigures:
    line = report.whole_pitch
    walks = sum(each.pitching.walks for each in _stints(league_season)[report] if each.pitching)
    return _PitcherFigures(line.outs, line.hits, walks, line.strikeouts, line.earned_runs)


@lru_cache(maxsize=8)
def _stints(league_season: LeagueSeason) -> dict[PlayerReport, list[PlayerSeason]]:
    """Each man's records with all of his clubs in the league."""
    own = defaultdict(list)
    for report in league_season.reports:
        own[report.season.id, report.club.league].append(report.season)
    return {report: own[report.season.id, report.club.league] for report in league_season.reports}


@lru_cache(maxsize=8)
def _pitching(league_season: LeagueSeason) -> dict[PlayerReport, _PitcherFigures]:
    """Everyone's whole season. A short one is filled out with what such pitchers did as a group."""
    pitched = partial(_pitched, league_season=league_season)
    fringe = [each for each in league_season.reports if padding_for(each.whole_pitch.faced)]
    faced = fsum(each.whole_pitch.faced for each in fringe)
    if padding_for(faced):  # Too few of them to go by.
        fringe = league_season.reports
        faced = fsum(each.whole_pitch.faced for each in fringe)
    usual = [ratio(fsum(column), faced) for column in zip(*map(pitched, fringe), strict=True)]
    return {
        report: _PitcherFigures._make(
            own + padding_for(report.whole_pitch.faced) * rate
            for own, rate in zip(pitched(report), usual, strict=True)
        )
        for report in league_season.reports
    }


def _team_card(league_season: LeagueSeason, club: Club) -> TeamCard:
    reports, games = league_season.clubs[club], league_season.games[club]
    staff = total(PitchLine, (each.pitch for each in reports))
    fielding = [line for each in reports for line in each.season.fielding]
    errors = fsum(line.errors or 0 for line in fielding)
    handled = fsum((line.putouts or 0) + (line.assists or 0) for line in fielding)
    if not errors or handled < staff.outs:  # The records are short, so it gets the league's rate.
        errors = league_season.environment.errors * staff.faced
        handled = _HANDLED_PER_OUT * staff.outs
    double_plays = club.double_plays or league_season.fielding.double_plays * staff.faced
    return formulas.team_card(
        _era(staff), double_plays / games, ratio(handled, handled + errors, 1)
    )


def _era(line: PitchLine | _PitcherFigures) -> float:
    return round(earned_run_average(line.earned_runs, max(1, line.outs)), 2)
