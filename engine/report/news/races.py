"""News of the races for first place, and of the series."""

from collections.abc import Iterator, Sequence

from engine.competition.config import Format
from engine.competition.formats.draw import TIE_BREAKER
from engine.competition.formats.series import Series
from engine.competition.formats.standings import Standing, divisions
from engine.competition.projects.latest import Latest
from engine.competition.projects.project import Project
from engine.report.news.wording import Words, final_score
from engine.report.pages import Sentence, sentence
from engine.report.project_links import team_words
from engine.text.prose import counted, ordinal

_MOST_SERIES = 8
_MOST_NAMED = 3  # Of teams that share first place.


def place_in_the_race(project: Project, club: int) -> str:
    """Such as `91-71, 2nd in the AL East, 1 game behind`."""
    groups = divisions(project.config.entries)
    group, rivals = next(each for each in groups.items() if club in each[1])
    table, own = project.draw.table(rivals), project.draw.standings[club]
    place = 1 + sum(1 for each in table if each.percentage > own.percentage)
    is_tied = sum(1 for each in table if each.percentage == own.percentage) > 1
    words = f"{own.wins}-{own.losses}, {'tied for ' if is_tied else ''}{ordinal(place)}"
    if len(groups) > 1:
        words += f" in {_group_name(group)}"
    if place > 1 and (gap := own.games_behind(table[0])) > 0:
        return f"{words}, {write_games(gap)} behind"
    if place == 1 and not is_tied and len(table) > 1 and (gap := table[1].games_behind(own)) > 0:
        return f"{words}, {write_games(gap)} ahead"
    return words


def is_one_series(project: Project) -> bool:
    return not project.schedule and len(project.draw.series) == 1


def final_series(project: Project) -> Series | None:
    """The series that made the champion. A tie-breaker is part of the regular season."""
    played = [each for each in project.draw.series.values() if each.results]
    return played[-1] if played and played[-1].round != TIE_BREAKER else None


def prize(project: Project) -> str:
    """What the champion of a finished competition has won, such as `pennant`."""
    final, leagues = final_series(project), {each.league for each in project.config.entries}
    if final and final.round.endswith("World Series"):
        return final.round
    if project.config.format is Format.SEASON and len(leagues) == 1 and all(leagues):
        return "pennant"
    return "series" if is_one_series(project) else "championship"


def race_news(latest: Latest) -> Iterator[Sentence]:
    """The champion, then the series, and then each division whose first place has changed."""
    project = latest.project
    if (champion := project.draw.champion) is not None:
        yield sentence("The ", team_words(project, champion), f" have won the {prize(project)}.")
    played = {result.fixture.series for result in latest.results}
    series = [each for each in reversed(project.draw.series.values()) if each.key in played]
    yield from (series_news(project, each) for each in series[:_MOST_SERIES])
    if "" in played and (before := latest.standings_before()):
        groups = divisions(project.config.entries)
        for group, clubs in groups.items():
            where = f" in {_group_name(group)}" if len(groups) > 1 else ""
            now = [project.draw.standings[club] for club in clubs]
            yield from _first_place(project, [before[club] for club in clubs], now, where)


def series_news(project: Project, series: Series) -> Sentence:
    """How a series that has begun stands."""
    last, (fewer, more) = series.results[-1], sorted(series.wins)
    leader = series.spots[series.wins.index(more)].club
    ahead, behind = last.fixture.clubs if leader == last.fixture.away else last.fixture.clubs[::-1]
    is_plain = is_one_series(project) and series.round == "Final"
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
    elif [each.club for each in leaders] == [each.club for each in old_leaders]:
        return
    elif len(leaders) == 1:
        gap = min(each.games_behind(leaders[0]) for each in now if each is not leaders[0])
        margin = f", by {write_games(gap)}" if gap > 0 else ""
        yield sentence("The ", names[0], f" take first place{where}{margin}.")
    elif len(leaders) <= _MOST_NAMED:
        others = [part for name in names[1:-1] for part in (", the ", name)]
        yield sentence(
            "The ", names[0], *others, " and the ", names[-1], f" share first place{where}."
        )


def _leaders(standings: Sequence[Standing]) -> list[Standing]:
    best = max(each.percentage for each in standings)
    return [each for each in standings if each.percentage == best]


def _has_clinched(standings: Sequence[Standing]) -> bool:
    leader = _leaders(standings)[0]
    return not leader.magic_number(each for each in standings if each is not leader)


def _group_name(group: tuple[str, str]) -> str:
    league, division = group
    return f"the {league} {division}".strip() if league else division


def write_games(games: float) -> str:
    """
    >>> write_games(0.5), write_games(1), write_games(2.5), write_games(19)
    ('half a game', '1 game', '2.5 games', '19 games')
    """
    if games < 1:
        return "half a game"
    return "1 game" if games == 1 else f"{games:g} games"
