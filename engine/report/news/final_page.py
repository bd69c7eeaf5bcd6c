"""The last page of a competition: its champion, awards, best games and surprises."""

from collections.abc import Iterator

from engine.competition.projects.project import Project
from engine.competition.projects.statistics import Statistics
from engine.errors import IllegalError
from engine.report.news import champions
from engine.report.news.award_tables import Awards
from engine.report.news.best_games import games_to_remember
from engine.report.news.races import final_series, prize
from engine.report.news.surprises import surprise_tables
from engine.report.pages import Block, Page, Prose, nonempty_section, sentence
from engine.report.projects.game_page import story_of
from engine.report.projects.links import game_words
from engine.report.projects.results import day_name, occasion

_MOST_GAMES = 6
_GAMES_FOR_EACH_BEST = 2  # So that a short series does not list every game.


def final_page(project: Project) -> Page:
    if (champion := project.draw.champion) is None:
        raise IllegalError("The final page comes when the last game has been played.")
    figures = Statistics(project)
    awards = Awards(figures)
    sections = [
        nonempty_section("Champion", _first_page(figures, champion, awards)),
        nonempty_section("All-stars", awards.all_star_tables()),
        nonempty_section("Best games", _best_games(figures)),
        nonempty_section("Surprises", surprise_tables(figures, figures.phases()[0])),
    ]
    title = f"The {project.config.entries[champion].title} win the {prize(project)}"
    return Page(title, project.config.title, [each for each in sections if each.blocks])


def _first_page(figures: Statistics, champion: int, awards: Awards) -> Iterator[Block]:
    project = figures.project
    yield Prose("", list(champions.how_they_won(figures, champion)))
    yield awards.table()
    if stories := list(champions.around_the_league(figures, champion)):
        yield Prose("Around the league", stories)
    if history := list(champions.what_really_happened(project, champion)):
        yield Prose("In history", history)
    if final := final_series(project):
        yield champions.game_by_game(figures, final)
    yield from champions.race_charts(figures, champion)


def _best_games(figures: Statistics) -> Iterator[Prose]:
    project = figures.project
    count = min(_MOST_GAMES, max(1, len(project.results) // _GAMES_FOR_EACH_BEST))
    for result in games_to_remember(figures, count):
        fixture = result.fixture
        when = occasion(fixture) if fixture.series else day_name(project, fixture.day)
        story = sentence(story_of(project, result), " ", game_words("Box score", result))
        yield Prose(when, [story])
