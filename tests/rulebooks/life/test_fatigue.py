"""Fatigue and rest, as the chart sets them out. A plain pitcher's Start is 30, and his Relief 8."""

from dataclasses import replace
from statistics import fmean

import pytest

from engine.baseball.field import PITCHER
from engine.baseball.lineup import Rest
from engine.baseball.log import Call, Turn
from engine.baseball.side import Outing
from engine.errors import MalformedError
from engine.manager.usage.recent_work import RecentWork
from engine.manager.usage.tracker import UsageTracker
from engine.match.simulation import simulate
from engine.report.explanation import explain
from engine.report.live import LiveReporter
from engine.rulebooks.charts import Source
from engine.storage.log_format import lineup_table, read_lineup
from engine.teams.entering import RAW, enter
from rosters import bundle
from tests.clubs import real_setup
from tests.table import BOOK, QUIET, STRIKEOUT, Table, man, rate

IN_SINGLE_RANGE = "2-2-3:5"


def table_after(batters, **options):
    table = Table(fatigue="on", **options)
    table.home.outing.faced = batters
    rate(table.pitcher, pitching="S 10")
    rate(table.batter, batting="S 3-2-1")
    return table


@pytest.mark.parametrize(
    ("faced", "check"), [(0, 10), (29, 10), (30, 11), (35, 11), (36, 12), (54, 15), (90, 15)]
)
def test_his_check_worsens_by_one_for_each_six_batters_past_his_stamina(faced, check):
    assert table_after(faced).roll(QUIET, IN_SINGLE_RANGE, check).startswith("single")
    assert table_after(faced).roll(QUIET, IN_SINGLE_RANGE, check + 1).startswith("out")


def test_he_tires_with_three_dice_too():
    assert table_after(30, dice="3d6").roll(QUIET, "2-2-3:11").startswith("single")
    assert table_after(29, dice="3d6").roll(QUIET, "2-2-3:11").startswith("out")


def test_the_manager_knows_that_he_is_tired_before_the_next_batter():
    table = table_after(28)
    table.roll(QUIET, "4-1-4:5")
    assert not table.home.outing.tired
    table.roll(QUIET, "4-1-4:5")
    assert table.home.outing.tired


@pytest.mark.parametrize(
    ("rest", "start", "relief"),
    [
        (Rest(4, 40), "stamina 30", "stamina 8"),
        (Rest(3, 30), "stamina 24 of 30", "stamina 5 of 8"),
        (Rest(1, 7), "stamina 30", "stamina 8"),
        (Rest(0, 7), "stamina 24 of 30", "stamina 5 of 8"),
        (Rest(0, 8), "stamina 18 of 30", "stamina 2 of 8"),
        (Rest(0, 35), "stamina 6 of 30", "tired +1"),
    ],
)
def test_each_day_short_of_rest_cuts_his_stamina(rest, start, relief):
    table = Table(fatigue="on")
    lineup = replace(table.home.lineup, rest={table.pitcher: rest})
    notes = [table.rules.stamina_note(lineup, Outing(table.pitcher, number)) for number in (0, 1)]
    assert notes == [start, relief]


def test_the_screen_and_the_card_show_his_stamina():
    table = Table(fatigue="on")
    table.play(STRIKEOUT, STRIKEOUT)
    assert LiveReporter(table.match()).report().stamina == "tires in 28"
    row = next(x for x in BOOK.full_card(table.pitcher, table.rules) if x.title == "Stamina")
    assert [cell[:2] for cell in row.cells] == [("Start", "30"), ("Relief", "8"), ("Rest", "4")]


def test_the_explanation_names_his_fatigue():
    table = Table(fatigue="on")
    table.home.lineup.rest = {table.pitcher: Rest(0, 40)}
    rate(table.pitcher, pitching="S 2")
    for batter in table.away.team.players:
        rate(batter, batting="S 6-6-6")
    match = table.match()
    for _ in range(40):
        match.proceed()
    reasons = [
        reason.text
        for before, step in match.game.history()
        if isinstance(step, Turn) and step.call is Call.SWING
        for throw in explain(table.rules, before, step).throws
        for reason in throw.reasons
    ]
    assert "P's single check: 2, +1 for P's fatigue, makes 3" in reasons


def test_closer_stamina_takes_its_place():
    table = table_after(36, **{"closer-stamina": "on"})
    assert table.roll(QUIET, IN_SINGLE_RANGE, 11).startswith("out")
    assert [row.title for row in table.rules.rating_rows(table.pitcher)] == ["Stamina"]


def test_outings_on_days_in_a_row_add_up_and_old_ones_are_forgotten():
    table, work = Table(), RecentWork()
    outing = table.home.outing
    outing.faced = 5
    for day in (1, 3, 4):
        work.record(day, [outing])
    assert work.rest(4) == work.rest(5) == {table.pitcher: Rest(0, 10)}
    assert work.rest(8) == {table.pitcher: Rest(3, 10)}
    assert work.rest(9) == {}


def test_a_season_hands_in_each_pitchers_rest_and_remembers_it():
    setup = real_setup()
    side = simulate(setup).home
    tracker, restored = UsageTracker(side.team), UsageTracker(side.team)
    tracker.record_game(10, side)
    restored.restore(tracker.snapshot())
    restored.start_day(13, side.team.players)
    starter = side.outings[0]
    lineup = restored.lineup(restored.pitcher(), setup.away.pitcher, False)
    assert lineup.rest[starter.player] == Rest(2, starter.faced)


def test_the_manager_gives_a_starter_the_days_off_on_his_card():
    side = simulate(real_setup()).home
    starter, tracker = side.outings[0], UsageTracker(side.team)
    starter.faced = 30
    tracker.record_game(0, side)
    days_off = starter.player.workload.days_off
    tracker.start_day(days_off, side.team.players)
    assert not tracker.is_rested(starter.player)
    tracker.start_day(days_off + 1, side.team.players)
    assert tracker.is_rested(starter.player)


def test_a_save_holds_the_rest():
    table = Table()
    team = table.home.team
    lineup = replace(table.home.lineup, rest={man(team, "Relief2"): Rest(1, 12)})
    written = lineup_table(lineup)
    assert read_lineup(written, team).rest == lineup.rest
    written.rest = "15:soon"
    with pytest.raises(MalformedError, match="'soon' is not a pitcher's days off and batters"):
        read_lineup(written, team)


@pytest.mark.parametrize(
    ("club", "days_off"), [("1877-LS1", 0), ("1904-NYA", 2), ("1969-SLN", 3), ("2019-HOU", 4)]
)
def test_a_staff_needs_the_rest_that_its_ace_really_had(club, days_off):
    [team] = enter([bundle.clubs()[club]], BOOK, BOOK.rules(), RAW)
    assert {x.workload.days_off for x in team.players if x.plays(PITCHER)} == {days_off}


def test_a_fresh_pitcher_is_better_by_what_tiredness_will_cost_him():
    def checks(fatigue):
        [team] = enter([bundle.clubs()["1961-NYA"]], BOOK, BOOK.rules({"fatigue": fatigue}), RAW)
        return next(x for x in team.players if x.id == "fordwh01").card.pitching[0]

    # Ford faced 1,159 batters in 39 starts. These are ordinary outings with that mean of 30.
    outings = (18, 24, 27, 29, 31, 33, 37, 41)
    steps = [max(0, 1 + (faced - 30) // 6) for length in outings for faced in range(length)]
    fresh, untiring = checks("on"), checks("off")
    assert untiring.single - fresh.single == pytest.approx(20 * fmean(steps), abs=1.5)
    assert untiring.walk == fresh.walk


def test_a_chart_that_cannot_be_played_is_refused():
    chart = Source("[numbers]\nbatters_for_each_step = 0", "fatigue.toml", is_custom=True)
    with pytest.raises(MalformedError, match="batters_for_each_step must be 1 or more"):
        BOOK.rules({"fatigue": "on"}, {"fatigue": chart})
