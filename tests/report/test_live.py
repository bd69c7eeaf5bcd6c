from engine.manager.odds.win_expectancy import win_history, win_table
from engine.match.match import Match
from engine.report.live import LiveReporter
from engine.report.scorecard import scorecards
from tests.clubs import real_setup
from tests.table import Table, rate


def test_the_last_play_keeps_its_own_cards_while_the_next_batter_waits():
    table = Table()
    rate(table.batter, batting="HR 6-6-6 T 6-6-6 D 6-6-6 S 6-6-6")
    match = table.match()
    match.proceed()
    told = LiveReporter(match).report()
    batter = told.last.batter
    assert (batter.player.short_name, told.coming[0].player.short_name) == ("CF", "2B")
    assert [x.label for x in batter.row.cells if told.last.readings & {*x.lit_by}] == ["HR"]
    assert told.last.headline == "CF: home run"


def test_a_report_that_is_kept_up_to_date_equals_a_fresh_one_through_undos():
    match = Match(real_setup(), (True, False))
    rules, reporter = match.setup.rules, LiveReporter(match)
    reporter.use_win_table(win_table(rules, match.game))
    for number in range(1, 40):
        if number % 9:
            match.proceed()
        else:
            match.undo()
        told = reporter.report()
        assert told.scorecards == scorecards(match.game)
        assert told.win_chances == win_history(rules, match.game)
    fresh = LiveReporter(match).report()
    assert (told.remarks, told.last, told.latest) == (fresh.remarks, fresh.last, fresh.latest)


def test_the_caption_names_the_players_side_and_the_game():
    def caption(humans):
        return LiveReporter(Match(real_setup(), humans)).report().caption

    assert caption((True, False)) == "You: 1927 Yankees · Top of the Tenth"
    assert caption((False, False)) == "Watching · Top of the Tenth"
