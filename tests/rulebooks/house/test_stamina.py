"""Closer stamina: the Save Conversion Chart, its three clauses, and days in a row."""

import pytest
from msgspec.structs import replace

from engine.baseball import changes
from engine.baseball.field import PITCHER
from engine.manager.usage.tracker import UsageTracker
from engine.storage.game_file import GameFile
from tests.rulebooks.house.table import extra_innings, house
from tests.table import HOMER, QUIET, STRIKEOUT, man, rate

SINGLE = "single ball=liner fielder=8 B-1"
FLY = (QUIET, "2-4-4:9")


def relief(saves=0, inning=9, lead=3, days=(), table=house, **workload):
    """The hosts bring in a short reliever to start the top of an inning."""
    table = table("closer-stamina", inning=inning, score=(0, lead))
    reliever = man(table.home, "Relief1")
    reliever.workload = replace(reliever.workload, saves=saves, **workload)
    table.home.lineup.worked = {reliever: days} if days else {}
    table.game.add(changes.move_to(table.home, reliever, PITCHER))
    return table


def stamina(table):
    return table.rules.stamina(table.game)


def is_fatigued(table):
    table.roll(*FLY)
    assert ("fatigued" in table.dice.readings) == table.home.outing.tired
    return table.home.outing.tired


@pytest.mark.parametrize(
    ("saves", "rating"),
    zip([(1, 3), (4, 6), (7, 9), (10, 14), (15, 19), (20, 29), (30, 62)], range(7), strict=True),
)
def test_the_save_conversion_chart(saves, rating):
    assert [stamina(relief(each)) for each in saves] == [rating, rating]


def test_a_man_with_no_saves_is_fatigued_at_once_but_only_in_a_save_situation():
    assert is_fatigued(relief(0))
    assert is_fatigued(relief(0, lead=1))
    assert not is_fatigued(relief(0, lead=4))
    assert not is_fatigued(relief(0, lead=0))
    assert not is_fatigued(relief(0, inning=8))


@pytest.mark.parametrize(
    ("saves", "plays", "fatigued"),
    [
        (1, [], False),
        (1, [STRIKEOUT], False),
        (1, [SINGLE], True),
        (1, ["walk B-1"], True),
        (1, ["hit_by_pitch B-1"], True),
        (1, [HOMER], True),
        (1, ["intentional_walk B-1"], False),
        (1, ["interference error=2 B-1"], False),
        (4, [SINGLE], False),
        (4, [STRIKEOUT, SINGLE], True),
    ],
)
def test_he_tires_on_the_first_runner_after_his_rating_is_spent(saves, plays, fatigued):
    table = relief(saves)
    table.play(*plays)
    assert is_fatigued(table) == fatigued


@pytest.mark.parametrize(("saves", "fatigued"), [(4, True), (7, False)])
def test_a_sudden_save_situation_counts_the_batters_already_faced(saves, fatigued):
    table = relief(saves, lead=5)
    table.play(HOMER)
    assert stamina(table) == 7
    table.play(HOMER)
    assert is_fatigued(table) == fatigued


def test_the_closer_rating_outlasts_the_save_situation():
    table = relief(30, lead=1)
    table.roll(*FLY)
    assert "closer_rating" in table.dice.readings
    table.play(HOMER)
    assert stamina(table) == 6


@pytest.mark.parametrize(
    ("days", "lead", "batters"),
    [
        ((True,), 3, 5), ((True, True), 3, 4),  # Saves on a second and a third day.
        ((False,), 3, 4), ((False, True), 3, 2), ((True,), 9, 5), ((True, False), 9, 3),
        ((False,) * 4, 3, 0),
    ],
)  # fmt: skip
def test_days_in_a_row(days, lead, batters):
    assert stamina(relief(30, lead=lead, days=days)) == batters


def test_stamina_outside_a_save_situation():
    assert stamina(relief(inning=5, batters_per_relief=7.9)) == 7
    assert stamina(relief(inning=5, batters_per_relief=8.0)) == 15
    assert stamina(house("closer-stamina", inning=9, score=(0, 1))) == 30  # His batters per start.


@pytest.mark.parametrize(
    ("check", "range_", "throws", "allowed"),
    [
        ("BB", "BB", lambda d20: ["1-1-1:9", d20, *FLY[1:] * (d20 > 11)], "walk"),
        ("S", "S", lambda d20: [*FLY, d20], "single"),
        ("D", "D", lambda d20: [*FLY, d20], "double"),
        ("HR", "HR", lambda d20: [*FLY, d20], "home_run"),
    ],
)
def test_fatigue_adds_three_to_each_primary_number(check, range_, throws, allowed):
    for d20 in (11, 12):
        table = relief(0)
        rate(table.pitcher, pitching=f"{check} 8")
        rate(table.batter, batting=f"{range_} 2-6-6")
        assert table.roll(*throws(d20)).startswith(allowed) == (d20 == 11)


def test_fatigue_in_extra_innings_is_three_hit_lines_and_six_walk_lines():
    def event(*throws):
        table = relief(0, table=extra_innings).pitches("BB 1-2-6").bats("-- -- -- 2-6-6")
        return table.event(*throws)

    assert (event("1-3-6"), event("1-4-1", "3-1-3"), event(QUIET, "3-1-4")) == (
        "walk", "single", "out",
    )  # fmt: skip


def test_a_save_keeps_the_days_in_a_row_and_the_closer_rating(tmp_path):
    table = relief(30, lead=1, days=(False, True))
    table.roll(*FLY)
    table.play(HOMER)
    GameFile(tmp_path / "game.toml", table.match()).save()
    match = GameFile.open(tmp_path / "game.toml").match
    assert match.setup.rules.stamina(match.game) == 2


@pytest.mark.parametrize(("days", "remembered"), [((0, 1, 2), (True, True)), ((0, 1, 3), None)])
def test_usage_remembers_days_in_a_row_until_a_day_off(days, remembered):
    table = relief(30)
    table.roll(*FLY)
    team = table.home.team
    team.habits = replace(team.habits, games=162)
    snapshot = None
    for day in days:
        tracker = UsageTracker(team)
        if snapshot:
            tracker.restore(snapshot)
        tracker.start_day(day, team.players)
        worked = tracker.worked
        tracker.record_game(day, table.home)
        snapshot = tracker.snapshot()
    assert worked.get(table.pitcher) == remembered
