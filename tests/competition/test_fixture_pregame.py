"""The lineup cards of a game in a project."""

import pytest

from engine.competition.projects.fixture_pregame import FixturePregame
from engine.competition.projects.project import create_project
from engine.manager.lineup_edits import bring_in, change_position, move_batter, start_pitcher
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


@pytest.mark.parametrize("format", ["series", "season"])
def test_no_edit_of_either_card_changes_who_is_active(format):
    project = create_project(new_plan(format, ["1975-BOS", "1975-CIN"]))
    pregame = FixturePregame(project, project.draw.upcoming[0], (True, True))

    def rosters():
        return [pregame.lineup(home).active for home in (False, True)]

    def edit(change, *arguments):
        pregame.edit(True, change(pregame.lineup(True), *arguments))
        assert rosters() == at_first

    at_first = rosters()
    assert list(map(len, at_first)) == [25, 25]
    edit(move_batter, 0, 1)
    edit(change_position, 0, pregame.lineup(True).order[1][1])
    edit(bring_in, 0, next(x for x in pregame.lineup(True).reserves if not x.is_pitcher))
    for pitcher in [x for x in pregame.lineup(True).reserves if x.is_pitcher]:
        edit(start_pitcher, pitcher)
        pregame.switch_designated_hitter()
        pregame.reset(True)
        assert rosters() == at_first
