"""A finished game of a competition: its story, its box score and its play-by-play."""

from collections.abc import Sequence

from engine.baseball.game import Game
from engine.baseball.team import Player
from engine.competition.formats.fixtures import GameResult
from engine.competition.projects.project import Project
from engine.competition.projects.statistics import Statistics
from engine.manager.odds.even_teams import even_table_for
from engine.report import stat_lines
from engine.report.box_score import BoxScore, TeamBox, box_score
from engine.report.commentary import half_innings
from engine.report.game_story import game_story
from engine.report.pages import (
    Block,
    Chart,
    Curve,
    Linked,
    Page,
    Prose,
    Section,
    linked_row,
    sentence,
)
from engine.report.projects.background import finished_background
from engine.report.projects.links import player_words, team_words
from engine.report.projects.results import day_name, occasion
from engine.report.situation import half_inning
from engine.report.stat_lines import StatLine, write_wpa
from engine.report.tables import Column, Table, TableRow, text_columns
from engine.report.win_impact import PlayImpact, impacts_by_table
from engine.report.wrap_up import stars_of

_BATTING = ("AB", "R", "H", "RBI", "BB", "SO", "PO", "A")
_PITCHING = ("IP", "H", "R", "ER", "BB", "SO", "HR")
_TURNING_POINTS = 3
_TO_DATE = "AVG and ERA are to date, with this game."


def game_page(figures: Statistics, result: GameResult, game: Game) -> Page:
    """`game` is the result's own, from `Project.game_of`."""
    project, fixture = figures.project, result.fixture
    known = finished_background(figures, fixture, game)
    box = box_score(game, known)
    plays = impacts_by_table(even_table_for(game), game)
    story: list[Block] = [
        _line_score(figures, result, box),
        Prose("", [sentence(" ".join(game_story(game, plays)))]),
        _stars(figures, result, game, plays),
        _turning_points(plays),
        _win_chart(figures, result, plays),
    ]
    sides = [_side_blocks(figures, *each) for each in zip(fixture.clubs, box.sides, strict=True)]
    halves = [
        Prose(half.title, [sentence(remark.text) for remark in half.remarks])
        for half in half_innings(game, project.rules.charts.readings, known)
    ]
    (away, home), (away_runs, home_runs) = map(project.name, fixture.clubs), result.runs
    return Page(
        f"{away} {away_runs}, {home} {home_runs}",
        f"{day_name(project, fixture.day)} · {occasion(fixture)}",
        [
            Section("Story", story),
            Section("Box score", [block for pair in zip(*sides, strict=True) for block in pair]),
            Section("Play by play", halves),
        ],
    )


def story_of(project: Project, result: GameResult) -> str:
    """The story alone. The result must have a log."""
    game = project.game_of(result)
    return " ".join(game_story(game, impacts_by_table(even_table_for(game), game)))


def _line_score(figures: Statistics, result: GameResult, box: BoxScore) -> Table:
    innings = (str(inning) for inning in range(1, len(box.away.innings) + 1))
    rows = [
        linked_row((team_words(figures.project, club), *x.innings, None, x.runs, x.hits, x.errors))
        for club, x in zip(result.fixture.clubs, box.sides, strict=True)
    ]
    return Table(
        "Final", (*text_columns("Team"), *map(Column, (*innings, "", "R", "H", "E"))), rows
    )


def _stars(
    figures: Statistics, result: GameResult, game: Game, plays: Sequence[PlayImpact]
) -> Table:
    rows = [
        linked_row((player_words(figures.project, figures.key_of(result.winner, player)), *rest))
        for player, *rest in stars_of(game, plays)
    ]
    columns = (*text_columns("Player", "Game"), Column("WPA", write_wpa))
    return Table("Stars", columns, rows, stat_lines.ABOUT_WPA)


def _turning_points(plays: Sequence[PlayImpact]) -> Table:
    biggest = sorted(plays, key=lambda play: -abs(play.gain))[:_TURNING_POINTS]
    rows = [
        TableRow((half_inning(x.inning, x.bottom), x.what[0].upper() + x.what[1:], x.gain))
        for x in sorted(biggest, key=lambda play: play.place)
    ]
    return Table("Big plays", (*text_columns("When", "Play"), Column("WPA", write_wpa)), rows)


def _win_chart(figures: Statistics, result: GameResult, plays: Sequence[PlayImpact]) -> Chart:
    """The winner's chance before each play, and at the end."""
    chances = [*(play.before for play in plays), plays[-1].after]
    if result.winner != result.fixture.home:
        chances = [1 - chance for chance in chances]
    steps = [half_inning(play.inning, play.bottom) for play in (*plays, plays[-1])]
    curve = Curve(figures.project.name(result.winner), [100 * chance for chance in chances])
    return Chart("Chance of winning", steps, [curve], "", (50, 0, 100), "{:.0f}%".format)


def _side_blocks(figures: Statistics, club: int, side: TeamBox) -> list[Block]:
    project = figures.project

    def name_of(player: Player) -> Linked:
        return player_words(project, figures.key_of(club, player))

    batters, pitchers = [], []
    for line in side.batting:
        name = name_of(line.player)
        name = Linked(f" {name.text}", name.link) if line.substitute else name
        counts = stat_lines.values(_BATTING, StatLine(line.stats))
        batters.append(linked_row((name, line.positions, *counts, line.average)))
    totals = stat_lines.values(_BATTING, StatLine(side.batting_totals))
    batters.append(TableRow(("Totals", None, *totals, None)))
    for player, decision, stats, era in side.pitching:
        counts = stat_lines.values(_PITCHING, StatLine(stats))
        pitchers.append(linked_row((name_of(player), decision, *counts, era)))
    batting = (*text_columns("Batter", "Pos"), *stat_lines.columns(_BATTING), Column("AVG"))
    pitching = (*text_columns("Pitcher", ""), *stat_lines.columns(_PITCHING), Column("ERA"))
    notes = " ".join(f"{label}: {text.removesuffix('.')}." for label, text in side.notes)
    return [
        Table(project.name(club), batting, batters, _TO_DATE),
        Table(f"{project.name(club)} pitching", pitching, pitchers),
        Prose(project.name(club), [sentence(notes)]),
    ]
