"""The one core under replays and projects."""

from collections import Counter

import pytest

from engine.baseball.regulations import Regulations
from engine.competition.formats.fixtures import Fixture
from engine.competition.projects.project import create_project
from engine.competition.projects.statistics import Phase
from engine.competition.ready_made import real_season
from engine.competition.replay import Replay
from engine.competition.season.as_played import AsPlayed
from engine.report.projects.statistics import batting_table
from engine.setup.projects import apply_settings, replay_plan
from engine.storage.log_format import lineup_table, write_log
from engine.storage.settings import Settings
from tests.competition.projects import new_plan, project


def written(game):
    return [lineup_table(side.lineup) for side in game.sides], write_log(game), game.regulations


@pytest.mark.parametrize(
    ("year", "league", "leagues", "game"),
    [
        (1878, "NL", "NL", "ttt"),
        (1871, "NA", "NA", "si"),
        pytest.param(1941, "AL", "AL", "ttt", marks=pytest.mark.slow),
        pytest.param(1943, "NN2", "NN2", "ei", marks=pytest.mark.slow),
        pytest.param(2020, None, "AL+NL", "ttt", marks=pytest.mark.slow),
    ],
)
def test_a_replay_and_a_project_of_one_season_and_seed_play_the_same_games(
    year, league, leagues, game
):
    settings, replayed = Settings(game=game), []
    replay = Replay(replay_plan(year, league, settings, 7, None))
    totals = replay.play_once(0, replayed.append)
    season = create_project(apply_settings(real_season(year, leagues), settings, 7))
    simulated = [season.game_of(season.simulate(fixture)) for fixture in season.schedule]
    assert list(map(written, simulated)) == list(map(written, replayed))
    assert season.totals.scheduled == totals.clubs


def test_a_1941_project_has_no_sacrifice_flies():
    plan = real_season(1941, "AL")
    plan.games = 12
    season = create_project(plan)
    games = [season.game_of(season.simulate(fixture)) for fixture in season.schedule]
    assert sum(side.stats.sacrifice_flies for game in games for side in game.sides) == 0
    assert {game.regulations.sacrifice_flies for game in games} == {"never"}
    qualified = [line for line in batting_table(season, Phase.SCHEDULED).rows if line.qualifies]
    assert 20 < len(qualified) <= 8 * 8


def test_a_full_season_has_the_games_that_were_really_played():
    """The 1941 American League had 616 decisions and 6 ties."""
    season = create_project(real_season(1941, "AL"))
    assert len(season.schedule) == 622
    days = Counter((game.day, club) for game in season.schedule for club in game.clubs)
    assert set(days.values()) == {1}


@pytest.mark.parametrize(
    ("clubs", "rule"),
    [
        (["1927-NYA", "1927-PHA"], "advance"),
        (["1927-NYA", "1929-PHA"], "advance"),
        (["1927-NYA", "1941-NYA"], "run"),
    ],
)
def test_clubs_that_share_a_sacrifice_fly_rule_are_scored_by_it(clubs, rule):
    series = project("series", clubs)
    assert series.setup(series.draw.upcoming[0]).regulations.sacrifice_flies == rule


def test_no_postseason_has_the_automatic_runner_unless_it_is_switched_on():
    season = project("season", ["2023-ATL", "2023-PHI"], games=2)
    playoff = Fixture("R1-1.1", 9, 0, 1, "Final", "R1-1")
    assert season.regulations(season.schedule[0]) == Regulations(True, True, True)
    assert season.regulations(playoff) == Regulations(True, False, True)
    season.config.automatic_runner = "on"
    assert season.regulations(playoff).automatic_runner


def test_injuries_last_unless_the_player_or_the_real_lineups_say_otherwise():
    plan = new_plan("season")
    assert plan.options()["injuries"] == "lasting"
    plan.as_played = AsPlayed.LINEUPS
    assert plan.options()["injuries"] == "game"
    plan.config.options = {"injuries": "off"}
    assert plan.options()["injuries"] == "off"
