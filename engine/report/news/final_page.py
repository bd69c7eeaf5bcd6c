"""The last page of a competition: its champion, awards, best games and surprises."""

from collections.abc import Iterator

from engine.competition.projects.project import Project
from engine.competition.projects.real_winners import real_club, real_final, real_pennant_winner
from engine.competition.projects.statistics import Phase, Statistics
from engine.errors import IllegalError
from engine.report.career_page import real_record
from engine.report.links import GameLink
from engine.report.news.award_tables import Awards
from engine.report.news.best_games import best_games, highlights
from engine.report.news.races import (
    clinching_day,
    is_one_series,
    place_in_the_race,
    prize,
    series_news,
)
from engine.report.news.surprises import surprise_tables
from engine.report.news.wording import Words, final_score
from engine.report.pages import Block, Page, Prose, Section, Sentence, sentence
from engine.report.project_links import team_words
from engine.report.project_results import day_name, occasion, short_date
from engine.report.tables import Table, TableRow, text_columns
from engine.text.prose import counted

_MOST_GAMES = 8
_GAMES_FOR_EACH_BEST = 2  # So that a short series does not list every game.


def final_page(project: Project) -> Page:
    if (champion := project.draw.champion) is None:
        raise IllegalError("The final page comes when the last game has been played.")
    figures = Statistics(project)
    awards = Awards(figures)
    story = Prose("", list(_story(figures, champion)))
    history = Prose("In history", list(_history(project, champion)))
    parts: dict[str, list[Block]] = {
        "Champion": [story, awards.table(), *([history] if history.sentences else [])],
        "All-stars": list(awards.all_star_tables()),
        "Best games": [_best_games(figures)],
        "Surprises": list(surprise_tables(figures, figures.phases()[0])),
    }
    sections = []
    for title, blocks in parts.items():
        if filled := [x for x in blocks if not isinstance(x, Table) or x.rows]:
            sections.append(Section(title, filled))
    title = f"The {project.config.entries[champion].title} win the {prize(project)}"
    return Page(title, project.config.title, sections)


def _story(figures: Statistics, champion: int) -> Iterator[Sentence]:
    project = figures.project
    if project.schedule:
        place = place_in_the_race(project, champion)
        yield sentence("The ", team_words(project, champion), f" finished {place}.")
        if not project.draw.series:
            yield from _how_first_place_was_won(figures, champion)
    for series in project.draw.series.values():
        if champion in series.clubs and series.results:
            yield series_news(project, series)
    if project.draw.series:
        yield from _last_game(figures)
    mine = [club for club, entry in enumerate(project.config.entries) if entry.mine]
    if mine == [champion]:
        yield sentence("They are your team. Congratulations!")
    elif len(mine) == 1 and not is_one_series(project):
        yield _own_team(figures, mine[0])


def _how_first_place_was_won(figures: Statistics, champion: int) -> Iterator[Sentence]:
    """For a competition of one table, with no playoffs."""
    project = figures.project
    if not (clinch := clinching_day(project, champion)):
        yield sentence("The tie went by games among the tied, then by runs, and then by seed.")
        return
    day, games_left = clinch
    spare = f"with {counted(games_left, 'game')} to play" if games_left else "with no game to spare"
    yield sentence(f"They made sure of it on {day_name(project, day)}, {spare}.")


def _last_game(figures: Statistics) -> Iterator[Sentence]:
    played = [each for each in figures.project.draw.series.values() if each.results]
    last = played[-1].results[-1]
    record = figures.record(last)
    told = highlights(record) if record else []
    how = f" ({', '.join(told)})" if told else ""
    if len(played[-1].results) > 1:
        yield sentence("They won the last game ", final_score(last), f"{how}.")


def _history(project: Project, champion: int) -> Iterator[Sentence]:
    entries = project.config.entries
    real = real_club(entries[champion])
    if real is None:
        return
    if (winner := real_pennant_winner(project)) == champion:
        yield sentence(f"They won the real {real.year} pennant too, at {real.wins}-{real.losses}.")
        return
    if winner is not None:
        yield sentence(
            f"The real {real.year} pennant went to the ", team_words(project, winner), "."
        )
    elif final := real_final(project):
        (series,), ids = final.series, [entry.id for entry in entries]
        won, lost = (ids.index(f"{series.year}-{x}") for x in (series.winner, series.loser))
        teams: Words = [team_words(project, won), " beat the ", team_words(project, lost)]
        games = f"{counted(series.wins, 'game')} to {series.losses}"
        yield sentence(f"In the real {final.title}, the ", *teams, f" {games}.")
    yield sentence("The real ", team_words(project, champion), f" {real_record(real)}.")


def _own_team(figures: Statistics, club: int) -> Sentence:
    project = figures.project
    words: Words = ["Your ", team_words(project, club)]
    if project.schedule:
        words.append(f" finished {place_in_the_race(project, club)}")
    if playoffs := figures.results(Phase.SERIES, club):
        verb = ", and went out to the " if project.schedule else " went out to the "
        words += [
            verb,
            team_words(project, playoffs[-1].winner),
            f" ({playoffs[-1].fixture.round})",
        ]
    return sentence(*words, ".")


def _best_games(figures: Statistics) -> Table:
    project, rows = figures.project, []
    count = min(_MOST_GAMES, max(1, len(project.results) // _GAMES_FOR_EACH_BEST))
    for record in best_games(figures.records(), count):
        result, fixture = record.result, record.result.fixture
        fewer, more = sorted(result.runs)
        values = (
            occasion(fixture, brief=True) if fixture.series else short_date(project, fixture.day),
            f"{project.name(result.winner)} {more}, {project.name(result.loser)} {fewer}",
            ", ".join(highlights(record)) or None,
        )
        rows.append(TableRow(values, result.winner, links={1: GameLink(result.fixture.key)}))
    note = "By how far the chance of winning swung, with more for a feat or a playoff game."
    return Table("Best games", tuple(text_columns("When", "Score", "Why")), rows, note)
