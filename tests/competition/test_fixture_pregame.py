"""The lineup cards of a game in a project."""

from engine.competition.projects.fixture_pregame import FixturePregame
from engine.competition.projects.project import create_project
from engine.manager.lineup_edits import move_batter
from tests.competition.projects import EIGHT, new_plan


def series(mine=()):
    plan = new_plan("series", EIGHT[:2], 7)
    plan.mine = frozenset(mine)
    return create_project(plan)


def ids(lineup):
    return [player.id for player, _ in lineup.order]


def test_a_player_manages_his_own_club_or_else_his_usual_side():
    for mine, humans in (([0], (False, True)), ([], (True, False))):
        project = series(mine)
        assert FixturePregame(project, project.draw.upcoming[0], (True, False)).humans == humans


def test_a_card_that_is_reset_in_a_game_played_again_is_that_days():
    project = series()
    first = project.draw.upcoming[0]
    played = ids(project.game_of(project.simulate(first)).home.lineup)
    project.config.entries[0].active = tuple(range(10, 25))
    pregame = FixturePregame(project, first, (True, True))
    pregame.edit(True, move_batter(pregame.lineup(True), 0, 4))
    assert ids(pregame.lineup(True)) != played
    pregame.reset(True)
    assert ids(pregame.lineup(True)) == played
