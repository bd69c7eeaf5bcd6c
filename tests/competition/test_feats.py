"""Feats, in games whose every play is scripted."""

from datetime import date
from itertools import chain, repeat
from types import SimpleNamespace

import pytest
from msgspec.structs import replace

from engine.baseball import common_plays
from engine.baseball.game import Game
from engine.baseball.log import Call, Turn
from engine.baseball.play import Ball, Event
from engine.baseball.regulations import Regulations
from engine.baseball.stats import Stats
from engine.competition.formats.fixtures import Fixture, GameResult
from engine.competition.projects.feats import ends_streak, longest_streaks
from engine.competition.projects.recording import record_of
from engine.competition.projects.totals import result_of
from engine.report.news.best_games import star
from tests.table import plain_lineup, plain_team

FIXTURE = Fixture("1", 0, 0, 1, "")
WALK = 0


def scripted_game(visitors, hosts):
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
    return game


def feats(visitors, hosts):
    result = result_of(FIXTURE, 0, scripted_game(visitors, hosts))
    return [(feat.who, feat.what) for feat in result.feats]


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


@pytest.mark.parametrize(("visitors", "is_perfect"), [([], True), ([WALK], False)])
def test_a_no_hit_pitcher_is_the_star_even_of_a_rout(visitors, is_perfect):
    game = scripted_game(visitors, [4, 4, 4, 4])
    record = record_of(result_of(FIXTURE, 0, game), date.min, game, ({}, {}))
    (feat,) = (each for each in record.result.feats if each.is_no_hitter)
    assert (game.home.team.players[feat.place].name, feat.is_perfect) == ("Home P", is_perfect)

    lines = record.sides[1].lines
    lines[feat.place] = replace(lines[feat.place], pitching_wpa=0.0)
    competition = SimpleNamespace(clubs=SimpleNamespace(team=lambda _: game.home.team))
    assert star(competition, record, 1)[0].text == "Home P"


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
    assert [each[:3] for each in longest_streaks(results, lambda *man: man)] == [
        (5, 0, None),
        (3, 0, 2),
        (1, 1, None),
    ]
