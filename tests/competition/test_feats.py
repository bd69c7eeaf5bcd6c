"""Feats, in games whose every play is scripted."""

from itertools import chain, repeat

import pytest

from engine.baseball import common_plays
from engine.baseball.game import Game
from engine.baseball.log import Call, Turn
from engine.baseball.play import Ball, Event
from engine.baseball.regulations import Regulations
from engine.baseball.stats import Stats
from engine.competition.formats.fixtures import Fixture, GameResult
from engine.competition.projects.feats import ends_streak, longest_streaks
from engine.competition.projects.totals import result_of
from tests.table import plain_lineup, plain_team

FIXTURE = Fixture("1", 0, 0, 1, "")
WALK = 0


def feats(visitors, hosts):
    """Each side's leadoff man gets these bases, turn by turn. Everything else is a pop fly."""
    game = Game(plain_lineup(plain_team("Away")), plain_lineup(plain_team("Home")), Regulations())
    scripts = [chain(script, repeat(None)) for script in (visitors, hosts)]
    while not game.over:
        bases = next(scripts[game.batting.home]) if game.batter.slot == 0 else None
        play = common_plays.caught(Ball.POP, 6)
        if bases == WALK:
            play = common_plays.free_pass(Event.WALK, game.bases)
        elif bases:
            play = common_plays.plain_hit(bases, Ball.FLY, 7, game.bases)
        game.add(Turn(Call.SWING, play))
    return [(feat.who, feat.what) for feat in result_of(FIXTURE, 0, game).feats]


@pytest.mark.parametrize(
    ("visitors", "hosts", "expected"),
    [
        ([], [4], [("Home P", "perfect game")]),
        ([WALK], [4], [("Home P", "no-hitter")]),
        ([1], [4], []),
        ([1, 2, 3, 4], [1], [("Away CF", "hit for the cycle")]),
        ([2, 2, 3, 4], [1], []),
        ([4, 4, 4], [1], [("Away CF", "3 home runs")]),
        ([4, 4], [1], []),
    ],
)
def test_feats(visitors, hosts, expected):
    assert feats(visitors, hosts) == expected


def test_walks_and_bunts_leave_a_streak_alive_and_a_sacrifice_fly_ends_it():
    """Rule 9.23(b)."""
    assert not ends_streak(Stats(walks=2, sacrifices=1))
    assert ends_streak(Stats(walks=2, sacrifice_flies=1))
    assert ends_streak(Stats(at_bats=1))


def test_a_streak_runs_through_a_game_that_he_sat_out():
    days = "HH-HoHH"  # A hit, a day off, or none in his at-bats.
    results = [
        GameResult(
            FIXTURE, n, (n != 5, n == 5), 9, (), (4 * (day == "H"), 0), (4 * (day == "o"), 0)
        )
        for n, day in enumerate(days)
    ]
    assert [each[:3] for each in longest_streaks(results)] == [
        (5, 0, None),
        (3, 0, 2),
        (1, 1, None),
    ]
