"""News of the races for first place, and of the series."""

from collections.abc import Iterator, Sequence

from engine.competition.config import Format
from engine.competition.formats.draw import TIE_BREAKER
from engine.competition.formats.series import Series
from engine.competition.formats.standings import Standing, divisions
from engine.competition.projects.project import Project
from engine.competition.projects.recent_games import RecentGames
from engine.report.news.wording import Words, final_score
from engine.report.pages import Sentence, sentence
from engine.report.projects.links import team_words
from engine.report.projects.standings import in_the_division, write_games
from engine.text.prose import counted
from rosters.real_games import WORLD_SERIES

_MOST_SERIES = 8
_EARLY_PART = 10  # First place is no news in the first tenth of a schedule.
_MOST_NAMED = 3  # Of teams that share first place.


def final_series(project: Project) -> Series | None:
    """The series that made the champion. A tie-breaker is part of the regular season."""
    played = [each for each in project.draw.series.values() if each.results]
    return played[-1] if played and played[-1].round != TIE_BREAKER else None


def prize(project: Project) -> str:
    """What the champion of a finished competition has won, such as `pennant`."""
    final, leagues = final_series(project), {each.league for each in project.config.entries}
    if final and final.round.endswith(WORLD_SERIES):
        return final.round
    if project.config.format is Format.SEASON and len(leagues) == 1 and all(leagues):
        return "pennant"
    return "series" if project.draw.is_one_series else "championship"


def race_news(latest: RecentGames) -> Iterator[Sentence]:
    """The champion, any tie at the finish, the series, and then each change in first place."""
    project = latest.project
    if (champion := project.draw.champion) is not None:
        yield sentence("The ", team_words(project, champion), f" have won the {prize(project)}.")
    played = {result.fixture.series for result in latest.results}
    changes: list[Sentence] = []
    if "" in played and (before := latest.standings_before()):
        for clubs in divisions(project.config.entries).values():
            now = [project.draw.standings[club] for club in clubs]
            where = in_the_division(project, clubs[0])
            if project.draw.has_finished_schedule and len(tied := _leaders(now)) > 1:
                yield sentence(*_teams(project, tied), f" finished tied for first{where}.")
            else:
                changes += _first_place(project, [before[club] for club in clubs], now, where)
    series = [each for each in reversed(project.draw.series.values()) if each.key in played]
    yield from (series_news(project, each) for each in series[:_MOST_SERIES])
    yield from changes


def series_news(project: Project, series: Series) -> Sentence:
    """How a series that has begun stands."""
    last, (fewer, more) = series.results[-1], sorted(series.wins)
    leader = series.spots[series.wins.index(more)].club
    ahead, behind = last.fixture.clubs if leader == last.fixture.away else last.fixture.clubs[::-1]
    is_plain = project.draw.is_one_series and series.round == "Final"
    first: Words = ["The " if is_plain else f"{series.round}: the ", team_words(project, ahead)]
    second = team_words(project, behind)
    if fewer == more:
        return sentence(*first, " and the ", second, f" have won {counted(more, 'game')} each.")
    if series.terms.best_of == 1:
        return sentence(*first, " beat the ", second, " ", final_score(last), ".")
    verb = " beat the " if series.is_over else " lead the "
    return sentence(*first, verb, second, f" {counted(more, 'game')} to {fewer}.")


def _first_place(
    project: Project, before: Sequence[Standing], now: Sequence[Standing], where: str
) -> Iterator[Sentence]:
    leaders, old_leaders = _leaders(now), _leaders(before)
    names = [team_words(project, each.club) for each in leaders]
    if _has_clinched(now):
        if not _has_clinched(before) and (project.draw.champion is None or project.draw.series):
            yield sentence("The ", names[0], f" have clinched first place{where}.")
    elif _is_early(now) or [x.club for x in leaders] == [x.club for x in old_leaders]:
        return
    elif len(leaders) == 1:
        gap = min(each.games_behind(leaders[0]) for each in now if each is not leaders[0])
        margin = f", by {write_games(gap)}" if gap > 0 else ""
        yield sentence("The ", names[0], f" take first place{where}{margin}.")
    elif len(leaders) <= _MOST_NAMED:
        yield sentence(*_teams(project, leaders), f" share first place{where}.")


def _teams(project: Project, tied: Sequence[Standing]) -> Words:
    """Two or more, to begin a sentence."""
    if len(tied) > _MOST_NAMED:
        return [f"{len(tied)} teams"]
    first, *between, last = (team_words(project, each.club) for each in tied)
    return ["The ", first, *(x for name in between for x in (", the ", name)), " and the ", last]


def _leaders(standings: Sequence[Standing]) -> list[Standing]:
    best = max(each.percentage for each in standings)
    return [each for each in standings if each.percentage == best]


def _is_early(standings: Sequence[Standing]) -> bool:
    return all(_EARLY_PART * (each.wins + each.losses) < each.scheduled for each in standings)


def _has_clinched(standings: Sequence[Standing]) -> bool:
    leader = _leaders(standings)[0]
    return not leader.magic_number(each for each in standings if each is not leader)
