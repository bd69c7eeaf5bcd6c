import re

from engine.baseball.log import Answer
from engine.report.live import live_report
from engine.report.throws import Throw, throws
from tests.table import Table, rate


def test_a_throw_has_its_faces_and_the_ratings_that_it_met():
    table = Table()
    answers = [
        Answer("second", "3d6+d20", "1-2-3:7", readings=(("homer_range", 274),)),
        Answer("check", "d20", "12", readings=(("homer_denied", 203),)),
        Answer("send_runner", "", "wave_him_home", "person"),
    ]
    assert throws(table.game, answers, table.rules.charts.readings) == [
        Throw(
            "2nd Roll",
            (("red", 1), ("white", 2), ("green", 3), ("d20", 7)),
            "in CF's HR range, to 1-3-2:14",
        ),
        Throw("Check", (("d20", 12),), "over P's HR 11(3): only a single"),
        Throw("Send runner", (), "wave him home"),
    ]


def test_the_last_play_keeps_its_own_cards_while_the_next_batter_waits():
    table = Table()
    rate(table.batter, batting="HR 6-6-6 T 6-6-6 D 6-6-6 S 6-6-6")
    match = table.match()
    match.proceed()
    told = live_report(match)
    (batter, card), _ = told.last.cards
    assert (batter.short_name, told.coming.cards[0][0].short_name) == ("CF", "2B")
    assert [cell.label for cell in card.cells if told.last.readings & {*cell.lit_by}] == ["HR"]


def test_a_plus_is_named_where_it_raises_a_check():
    table = Table()
    rate(table.batter, batting="HR 6-6-6+2 T 6-6-6 D 6-6-6 S 6-6-6")
    rate(table.game.fielding.outing.player, pitching="HR 7(9)")
    match = table.match()
    match.proceed()
    assert re.match(
        r"with CF's \+2 added; \w+ P's HR 9\(9\)", live_report(match).last.throws[-1].meaning
    )


def test_an_earlier_story_never_leaks_past_an_undo():
    match = Table(outs=2).match()
    earlier = live_report(match)
    match.undo()
    match.proceed()
    match.proceed()
    assert live_report(match, earlier).remarks == live_report(match).remarks
