"""Reads a game's background from its competition."""

from collections.abc import Container, Sequence

from engine.baseball.game import Game
from engine.baseball.team import Player, RealLine, Team
from engine.competition.config import Format
from engine.competition.formats.fixtures import Fixture
from engine.competition.projects.project import Project
from engine.competition.projects.statistics import Phase, Statistics, Totals
from engine.competition.projects.stints import PlayerKey
from engine.match.setup import Setup
from engine.report.background import DAYS_OF_RECENT_WORK, Background, PastOuting, Span, ToDate
from engine.report.links import PlayerLink
from engine.report.projects.stakes import series_score, stakes


def background_of(project: Project, fixture: Fixture, setup: Setup) -> Background:
    """For a game to come, in progress or finished, with everyone on its own copies of the teams."""
    teams = setup.away.team, setup.home.team
    return _background(Statistics(project), fixture, teams, {*teams[0].players, *teams[1].players})


def finished_background(figures: Statistics, fixture: Fixture, game: Game) -> Background:
    """With only those who played, who are about a third of the two teams."""
    played = {man.player for side in game.sides for man in side.appearances}
    return _background(figures, fixture, (game.away.team, game.home.team), played)


def roster_to_date(project: Project, club: int) -> dict[Player, ToDate]:
    """A club's men on the day of its next game. Its playoffs count once it has played in them."""
    figures, day = Statistics(project), project.next_day(club)
    in_playoffs = club in project.totals.series or not project.schedule
    phase = Phase.SERIES if in_playoffs else Phase.SCHEDULED
    return {
        player: _to_date(figures, PlayerKey(club, place), phase, day, None)
        for place, player in enumerate(project.clubs.team(club).players)
    }


def _background(
    figures: Statistics, fixture: Fixture, teams: Sequence[Team], wanted: Container[Player]
) -> Background:
    project, phase = figures.project, Phase.of(fixture)
    players = {
        player: _to_date(figures, PlayerKey(club, place), phase, fixture.day, fixture)
        for club, team in zip(fixture.clubs, teams, strict=True)
        for place, player in enumerate(team.players)
        if player in wanted
    }
    away, home = (figures.team_streak(club, phase, fixture) for club in fixture.clubs)
    return Background(
        span=_span(project, phase),
        players=players,
        stakes=stakes(project, fixture, teams),
        stakes_after=(
            stakes(project, fixture, teams, winner=fixture.away),
            stakes(project, fixture, teams, winner=fixture.home),
        ),
        streaks=(away, home),
        series=series_score(project, fixture),
    )


def _span(project: Project, phase: Phase) -> Span:
    format = project.config.format
    if project.draw.is_one_series:
        return Span.SERIES
    if phase is Phase.SCHEDULED:
        return Span.SEASON if format is Format.SEASON else Span.TOURNAMENT
    return Span.TOURNAMENT if format in (Format.SINGLE, Format.DOUBLE) else Span.PLAYOFFS


def _to_date(
    figures: Statistics, who: PlayerKey, phase: Phase, day: int, before: Fixture | None
) -> ToDate:
    stints = figures.stints(who)
    totals, real = figures.totals(stints, phase, before), figures.real_line(stints)
    outings = _outings(figures, stints, day, before) if figures.player(who).workload else []
    is_half_way = _span(figures.project, phase) is Span.SEASON and _is_half_way(totals, real)
    return ToDate(
        real=real,
        batting=totals.batting,
        pitching=totals.pitching,
        hitting_streak=figures.hitting_streak(stints, phase, before) if totals.batting.hits else 0,
        last_outing=outings[-1] if outings else None,
        recent_outs=sum(each.outs for each in outings if each.days_ago <= DAYS_OF_RECENT_WORK),
        chases_real=is_half_way and figures.are_his_real_season(stints),
        link=PlayerLink(*who),
    )


def _outings(
    figures: Statistics, stints: Sequence[PlayerKey], day: int, before: Fixture | None
) -> list[PastOuting]:
    """A man takes his tiredness from the season into the playoffs, so every game counts."""
    return [
        PastOuting(day - result.fixture.day, line.outs, line.plate_appearances, bool(line.starts))
        for result, totals in figures.game_totals(stints, None, before)
        if (line := totals.pitching).games
    ]


def _is_half_way(totals: Totals, real: RealLine) -> bool:
    played = totals.batting.at_bats + totals.pitching.outs
    return 2 * played >= real.at_bats + real.outs > 0
