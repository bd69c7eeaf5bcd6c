"""What a person is told about particular plays."""

import re
from itertools import product

from msgspec.structs import replace

from engine.baseball.field import FIRST
from engine.baseball.log import Call, Overrule, Turn
from engine.baseball.notation import read_play
from engine.match.match import Match
from engine.report.explanation import explain, what_the_d20_decides
from engine.rulebooks.charts import Source
from tests.clubs import real_setup
from tests.rulebooks.ei.table import Table as ExtraInningsTable
from tests.table import QUIET, STRIKEOUT, Table, grade, rate

_PLACES = ("pitcher", "catcher", "first", "second", "third", "short", "left", "center", "right")


def by_hand(match, *throws, call=Call.SWING):
    """Explain the play that these real dice make, or as much of it as they do."""
    match.use_real_dice(True)
    match.call(call)
    for text in throws:
        match.throw(text)
    if match.pending:
        return explain(match.setup.rules, match.game, match.pending)
    return explain_last(match)


def explain_last(match, change=lambda turn: turn):
    last = match.turns[-1]
    before = next(game for game, step in match.game.history() if step is last)
    return explain(match.setup.rules, before, change(last))


def said(explanation, idle=False):
    reasons = [reason for throw in explanation.throws for reason in throw.reasons]
    return [reason.text for reason in reasons if reason.is_idle == idle]


def homer_table():
    table = Table()
    rate(table.batter, batting="HR 1-3-2:14")
    rate(table.pitcher, pitching="HR 11(3)")
    return table


def life_table(bases=""):
    table = Table(bases, ruleset="life")
    rate(table.batter, batting="S 3-2-1")
    rate(table.pitcher, pitching="S 10")
    return table


def test_a_step_that_reads_an_earlier_die_says_so():
    table = life_table()
    for position in range(1, 10):
        table.glove(position, range="LD")
    *_, last = by_hand(table.match(), "5-1-1:1", "4-4-6:1", "15").throws
    own, catch, error = last.reasons
    assert own.text == "d20 15, and RF (LD) misses it only on 20: he gets to it"
    assert catch.text.startswith("2nd Roll's d20 1, and a catch is hard on 1 to ")
    assert [each.rereads for each in (own, catch, error)] == ["", "2nd Roll", "1st Roll"]
    assert last.main_reasons[0] is own


def test_a_d20_that_places_a_hit_is_asked_for_as_such_and_the_summary_says_where():
    for white, green in product("123456", repeat=2):  # Some rows of the chart need no d20.
        match = life_table().match()
        by_hand(match, QUIET, f"2{white}{green}", "3")
        decides = what_the_d20_decides(match.setup.rules, match.game, match.pending)
        if decides == "where the hit goes":
            break
    assert decides == "where the hit goes"
    match.throw("1")
    while match.roll:
        match.throw("")
    place = _PLACES[match.turns[-1].play.fielder - 1]
    assert re.search(f"to (the )?{place}", explain_last(match).summary)


def test_boyers_range_is_named_on_a_double_play():
    setup = real_setup("1927-NYA", "1961-NYA")
    rate(setup.home.team, defense="Pivot 9")
    match = Match(setup, (True, True), [Turn(Call.SWING, read_play("walk B-1"))])
    explanation = by_hand(match, "666", "525:11")
    assert (
        "d20 11, -2 for Boyer's superior range (SD), makes 9: "
        "within the team's pivot of 9: double play"
    ) in said(explanation)
    assert "the d20 was 11 (9 with -2 for Boyer's superior range)" in explanation.summary


def test_a_home_run_cites_both_throws_and_dims_the_error_signal():
    explanation = by_hand(homer_table().match(), "511:1", "125:3", "8")
    assert explanation.summary == (
        "CF threw 1-2-5, inside his home-run range. "
        "P needed 12 or more (or 11 and a tie-break) to stop it, and threw 8: "
        "the home run stands."
    )
    assert said(explanation, idle=True) == ["a possible error, which came to nothing"]


def test_the_summary_gives_the_d20_if_it_chose_between_two_hits():
    for throw, told in (("126:14", "1-2-6:14"), ("131:14", "1-3-1")):
        table = Table()
        rate(table.batter, batting="D 1-2-6:7 S 3-1-1")
        summary = by_hand(table.match(), QUIET, throw).summary
        assert summary.startswith(f"CF threw {told}, inside his single range.")


def test_a_walk_that_was_stopped_says_so_on_its_own_throw():
    table = Table()
    rate(table.batter, batting="BB 1-6-6")
    rate(table.pitcher, pitching="BB 10")
    first, *_ = by_hand(table.match(), "1-3-1:1", "15", "6-6-6:20").throws
    assert first.own_reasons[-1].text.endswith("stops the walk")
    assert not first.is_idle


def test_a_tie_break_cites_the_throw_that_was_level():
    assert by_hand(homer_table().match(), QUIET, "125:3", "11", "15").summary.endswith(
        "P threw 11, level with his check, then needed 4 or more to stop it, and threw 15: "
        "a single, not a homer."
    )


def test_an_out_names_the_charts_that_it_was_read_on():
    table = Table()
    rate(table.batter, batting="S 3-2-1 K 0")
    steps = " ".join(said(by_hand(table.match(), QUIET, "345")))
    assert "the Strikeouts chart starts that sum at 4-1-1" in steps
    assert "2nd Roll chart, row 3-4-5" in steps


def test_a_signal_is_not_idle_while_the_play_is_open():
    explanation = by_hand(homer_table().match(), "511:1", "125:3")
    assert not said(explanation, idle=True)
    assert explanation.summary == "CF threw 1-2-5, inside his home-run range."


def test_an_out_shows_where_the_strikeouts_began():
    table = Table()
    rate(table.batter, batting="S 3-2-1 K 0")  # Grades that add up to 0 are even odds.
    assert by_hand(table.match(), QUIET, "345").summary == (
        "CF threw 3-4-5: past his hits, which end at 3-2-1, and short of the strikeouts, "
        "from 4-1-1. That is a deep fly."
    )


def test_a_d20_that_was_not_thrown_is_not_invented():
    explanation = by_hand(Table(bases="1").match(), "311", "345")
    assert "any d20 is over P's balk rating of 0: no balk" in said(explanation, idle=True)


def test_a_limit_that_is_held_says_so():
    table = Table(bases="1")
    rate(table.runner(FIRST), running="SB 6-5-1")
    table.glove(2, arm="T+1")
    explanation = by_hand(table.match(), QUIET, "345", call=Call.STEAL_SECOND)
    assert said(explanation)[0] == (
        "CF's steal range: to 6-5-1, +18 lines for C's weak arm (T+1), but stops at 6-6-6"
    )


def test_extra_innings_names_each_change_to_a_steal():
    table = ExtraInningsTable(bases="1")
    grade(table.runner(FIRST), speed="SUP")
    table.glove(2, range="SD")
    first, *_ = said(by_hand(table.match(), "345", call=Call.STEAL_SECOND))
    assert "+60 lines for CF's great speed (SUP), -18 lines for C's superior catching" in first


def test_an_overruled_play_keeps_its_working():
    match = homer_table().match()
    by_hand(match, QUIET, "125:3", "8")

    def overruled(turn):
        return replace(turn, play=read_play(STRIKEOUT), overrule=Overrule(was=turn.play))

    assert explain_last(match, overruled).summary == (
        "CF threw 1-2-5, inside his home-run range. The result was then overruled."
    )


def test_a_play_that_the_rules_no_longer_make_has_its_saved_readings():
    match = homer_table().match()
    by_hand(match, QUIET, "125:3", "8")
    explanation = explain_last(match, lambda turn: replace(turn, play=read_play(STRIKEOUT)))
    assert said(explanation)[-1] == "within P's HR 11(3): home run"


def test_plays_without_dice():
    match = Table(outs=1).match()
    assert explain_last(match).summary == "No dice were recorded for this play."
    walked = by_hand(match, call=Call.INTENTIONAL_WALK)
    assert walked.summary == "P walked 2B on purpose, with no throw."


def test_a_players_own_wording_of_a_chart_is_shown():
    mine = Source('[readings]\nstrikeout = "sit down, $batter"', "mine.toml", is_custom=True)
    table = Table(charts={"strikeouts": mine})
    rate(table.batter, batting="K 200")
    match = table.match()
    match.proceed()
    *_, second = explain(table.rules, table.game, match.turns[-1]).throws
    assert second.reasons[-1].text.endswith("sit down, CF")
