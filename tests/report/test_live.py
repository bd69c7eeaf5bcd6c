from engine.report.live import live_report
from tests.table import Table, rate


def test_the_last_play_keeps_its_own_cards_while_the_next_batter_waits():
    table = Table()
    rate(table.batter, batting="HR 6-6-6 T 6-6-6 D 6-6-6 S 6-6-6")
    match = table.match()
    match.proceed()
    told = live_report(match)
    (batter, card), _ = told.last.cards
    assert (batter.short_name, told.coming.cards[0][0].short_name) == ("CF", "2B")
    assert [cell.label for cell in card.cells if told.last.readings & {*cell.lit_by}] == ["HR"]


def test_an_earlier_story_never_leaks_past_an_undo():
    match = Table(outs=2).match()
    earlier = live_report(match)
    match.undo()
    match.proceed()
    match.proceed()
    assert live_report(match, earlier).remarks == live_report(match).remarks
