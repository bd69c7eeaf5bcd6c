"""The benchmark that sets a replay's plays beside the real ones."""

import pytest

from benchmarks.likeness import Count, Verdict, count_measures, judge, real_counts, real_years
from engine.match.simulation import simulate_series
from tests.clubs import real_setup


def test_the_counts_match_the_box_scores():
    setup = real_setup("1927-NYA", "1927-PHA")
    teams = (setup.away.team, setup.home.team)
    games = list(simulate_series(setup.book, setup.rules, setup.regulations, teams, 20, 1))
    sides = [side for game in games for side in game.sides]
    counts = count_measures(games)

    def slots_homers(slots):
        return sum(x.stats.homers for side in sides for x in side.appearances if x.slot in slots)

    homers = slots_homers(range(9))
    assert counts["lineup: home runs by the first two batters"] == (slots_homers((0, 1)), homers)
    assert counts["manager: relievers a game"] == (sum(len(x.outings) - 1 for x in sides), 40)
    deep = sum(side.outings[0].outs >= 21 for side in sides)
    assert counts["manager: starter finishes the seventh"] == (deep, 40)
    wild = sum(outing.stats.wild_pitches for side in sides for outing in side.outings)
    assert counts["battery: wild pitch"].times == wild


@pytest.mark.parametrize(
    ("real", "replay", "agrees"),
    [
        (Count(20_000, 100_000), Count(21_900, 100_000), True),  # Within a tenth.
        (Count(20_000, 100_000), Count(22_100, 100_000), False),
        (Count(80_000, 100_000), Count(82_500, 100_000), False),  # Over a half, 3% is allowed.
        (Count(20, 100), Count(36, 100), True),  # Three standard errors are .17.
        (Count(20, 100), Count(38, 100), False),
    ],
)
def test_a_rate_agrees_if_it_is_near_or_within_luck(real, replay, agrees):
    assert Verdict("game: any", real, replay).agrees is agrees


def test_a_modern_season_has_sixty_measures_and_26_are_the_managers():
    assert 1986 in real_years()
    verdicts = judge(real_counts(1986), {})
    assert (len(verdicts), sum(each.is_managers for each in verdicts)) == (60, 26)
