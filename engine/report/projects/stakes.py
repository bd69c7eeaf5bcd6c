"""What a game of a competition is being played for: the score of its series, or the standings."""

from collections.abc import Sequence

from engine.baseball.team import Team
from engine.competition.formats.fixtures import Fixture, GameResult
from engine.competition.formats.standings import (
    Standing,
    division_of,
    race_place,
    tabulate,
)
from engine.competition.projects.project import Project
from engine.report.background import SeriesScore, Stakes
from engine.report.projects.results import day_name, series_words
from engine.text.prose import ordinal


def stakes(
    project: Project, fixture: Fixture, teams: Sequence[Team], winner: int | None = None
) -> Stakes:
    """Before the game; or given its winner, after it."""
    names = [team.short_name for team in teams]
    if names[0] == names[1]:
        names = [project.name(club) for club in fixture.clubs]
    if score := series_score(project, fixture):
        return _series_stakes(fixture, score, names, winner)
    return _standings_stakes(project, fixture, names, winner)


def series_score(project: Project, fixture: Fixture) -> SeriesScore | None:
    """As it stood before this game."""
    if not fixture.series:
        return None
    series = project.draw.series[fixture.series]
    winners = [result.winner for result in series.results[: fixture.number - 1]]
    wins = winners.count(fixture.away), winners.count(fixture.home)
    return SeriesScore(wins, series.terms.best_of // 2 + 1)


def _series_stakes(
    fixture: Fixture, score: SeriesScore, names: Sequence[str], winner: int | None
) -> Stakes:
    if score.to_win == 1:
        forms = [f"{fixture.round}, one game", fixture.round, "One game"]
        return Stakes(forms, forms)
    wins, number = list(score.wins), sum(score.wins) + 1
    if winner is not None:
        wins[fixture.clubs.index(winner)] += 1
    fewer, more = sorted(wins)
    state = brief = series_words(names, wins, 2 * score.to_win - 1)
    if fewer < more:
        brief = f"{names[wins.index(more)]} {more}-{fewer}"
    elif more:
        state = f"series {state}"
    forms = [
        f"{fixture.round}, game {number}, {state}",
        f"Game {number}, {state}",
        f"G{number}, {brief}",
    ]
    return Stakes(forms, [*forms, f"Game {number}"])


def _standings_stakes(
    project: Project, fixture: Fixture, names: Sequence[str], winner: int | None
) -> Stakes:
    entries, results = project.config.entries, _earlier_results(project, fixture)
    if winner is not None:
        results[fixture.key] = GameResult(fixture, 0, (1, 0) if winner == fixture.away else (0, 1))
    table = tabulate(len(entries), project.schedule, results)
    records = []
    for club in fixture.clubs:
        division = division_of(entries, club)
        records.append(_record(table[club], [table[each] for each in division if each != club]))
    away, home = records
    day = day_name(project, fixture.day)
    both = f"{names[0]} {away} at {names[1]} {home}"
    tight = f"{away} at {home}".replace(" (", " ").replace(")", "")
    return Stakes([f"{day}, {both}", both, f"{away} at {home}", tight], [day], (away, home))


def _earlier_results(project: Project, fixture: Fixture) -> dict[str, GameResult]:
    """The games of earlier days, and those of the same day that were played first."""
    own = project.results.get(fixture.key)
    now = fixture.day, own.serial if own else project.totals.recorded
    return {key: x for key, x in project.results.items() if (x.fixture.day, x.serial) < now}


def _record(own: Standing, rivals: Sequence[Standing]) -> str:
    """
    >>> [_record(Standing(0, 9, wins, 4), [Standing(1, 9, 5, 4)]) for wins in (2, 5, 7)]
    ['2-4 (1.5 GB)', '5-4 (tied 1st)', '7-4 (1 up)']
    """
    record = f"{own.wins}-{own.losses}"
    if not rivals or not own.wins + own.losses:
        return record
    place, is_tied, gap = race_place(own, rivals)
    if gap:
        return f"{record} ({gap:g} {'up' if place == 1 else 'GB'})"
    return f"{record} ({'tied ' if is_tied else ''}{ordinal(place)})"
