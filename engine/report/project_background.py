"""Reads a game's background from its competition."""

from collections.abc import Sequence
from math import fsum, isclose

from engine.baseball.team import Player, RealLine, Team
from engine.competition.config import Format
from engine.competition.formats.fixtures import Fixture
from engine.competition.projects.project import Project
from engine.competition.projects.statistics import Phase, Statistics, Totals
from engine.competition.projects.stints import PlayerKey
from engine.match.setup import Setup
from engine.report.background import DAYS_OF_RECENT_WORK, Background, PastOuting, ToDate
from engine.report.links import PlayerLink
from engine.report.stakes import series_score, stakes
from rosters import bundle

_ROUNDING_OF_STAYS = 0.001  # Judged: each end of a traded man's stay is kept to four places.


def background(project: Project, fixture: Fixture, teams: Sequence[Team]) -> Background:
    """For a game to come, in progress or finished. `teams` are its own copies of the two."""
    figures, phase = Statistics(project), Phase.of(fixture)
    players: dict[Player, ToDate] = {}
    for club, team in zip(fixture.clubs, teams, strict=True):
        for place, player in enumerate(team.players):
            players[player] = _to_date(figures, PlayerKey(club, place), phase, fixture.day, fixture)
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


def background_of(project: Project, fixture: Fixture, setup: Setup) -> Background:
    return background(project, fixture, (setup.away.team, setup.home.team))


def roster_to_date(project: Project, club: int) -> dict[Player, ToDate]:
    """A club's men on the day of its next game. Its playoffs count once it has played in them."""
    figures, day = Statistics(project), project.next_day(club)
    in_playoffs = club in project.totals.series or not project.schedule
    phase = Phase.SERIES if in_playoffs else Phase.SCHEDULED
    return {
        player: _to_date(figures, PlayerKey(club, place), phase, day, None)
        for place, player in enumerate(project.clubs.team(club).players)
    }


def _span(project: Project, phase: Phase) -> str:
    format = project.config.format
    if format is Format.SERIES or (not project.schedule and len(project.draw.series) == 1):
        return "series"
    if phase is Phase.SCHEDULED:
        return "season" if format is Format.SEASON else "tournament"
    return "tournament" if format in (Format.SINGLE, Format.DOUBLE) else "playoffs"


def _to_date(
    figures: Statistics, who: PlayerKey, phase: Phase, day: int, before: Fixture | None
) -> ToDate:
    stints = figures.stints(who)
    totals, real = figures.totals(stints, phase, before), figures.real_line(stints)
    outings = _outings(figures, stints, day, before) if figures.player(who).workload else []
    is_season = _span(figures.project, phase) == "season"
    return ToDate(
        real=real,
        batting=totals.batting,
        pitching=totals.pitching,
        hitting_streak=figures.hitting_streak(stints, phase, before) if totals.batting.hits else 0,
        last_outing=outings[-1] if outings else None,
        recent_outs=sum(each.outs for each in outings if each.days_ago <= DAYS_OF_RECENT_WORK),
        chases_real=is_season and _is_half_way(totals, real) and _is_whole_season(figures, stints),
        link=PlayerLink(*who),
    )


def _outings(
    figures: Statistics, stints: Sequence[PlayerKey], day: int, before: Fixture | None
) -> list[PastOuting]:
    """A man takes his tiredness from the season into the playoffs, so every game counts."""
    return [
        PastOuting(day - game.record.result.fixture.day, line.outs, line.plate_appearances)
        for game in figures.game_log(stints, None, before)
        if (line := game.line.pitching)
    ]


def _is_half_way(totals: Totals, real: RealLine) -> bool:
    played = totals.batting.at_bats + totals.pitching.outs
    return 2 * played >= real.at_bats + real.outs > 0


def _is_whole_season(figures: Statistics, stints: Sequence[PlayerKey]) -> bool:
    """Whether the competition has every team that he really played for in that year."""
    first = stints[0]
    player, entry = figures.player(first), figures.project.config.entries[first.club]
    if player.real.seasons or entry.roster:
        return False
    if entry.signings:
        year = bundle.clubs_and_decades()[entry.signings[first.place].club].year
        ids = [each.id for roster in bundle.season(year) for each in roster.players]
        return ids.count(player.id) == 1
    cards = figures.project.clubs.cards
    dealt = [
        cards(club).players[place] for club, place in stints if place < len(cards(club).players)
    ]
    share = fsum(each.usage.left - each.usage.joined for each in dealt)
    return isclose(share, 1, abs_tol=_ROUNDING_OF_STAYS)
