"""Everything that the screens and exports ask of a save once it has opened."""

from engine.competition.projects.stretches import Stretch, Until
from engine.exports.html import game_html
from engine.exports.projects import export_project
from engine.exports.spreadsheet import game_csv
from engine.exports.text import game_text
from engine.manager.odds.win_expectancy import win_history
from engine.report.live import LiveReporter

_LONGEST_GAME = 400  # Plays.


def look_at_cards(book, team):
    book.display.team_rows(team)
    for player in team.players:
        book.display.card_rows(player)
        book.band(player)


def use_game(file, thorough=False):
    match = file.match
    setup, readings = match.setup, match.setup.rules.charts.readings
    for lineup in (setup.away, setup.home):
        look_at_cards(setup.book, lineup.team)
    for call in match.calls():
        match.odds(call)
    if thorough:
        win_history(setup.rules, match.game)
    reporter = LiveReporter(match)
    reporter.report()
    for _ in range(_LONGEST_GAME):
        if match.game.over:
            break
        match.autoplay()
    reporter.report()
    game_text(match.game, readings)
    game_csv(match.game)
    if thorough:
        game_html(match.game, readings)
    file.save()


def use_project(folder, out):
    for day in Stretch(folder.project, Until.END).days(past_mine=True):
        folder.simulate(day)
    folder.save()
    export_project(folder.project, "csv", out)
