"""The public interface, which must go on working exactly as it is used here."""

import json
import shutil
from pathlib import Path

import pytest

from engine import api
from ttt_tui.cli import main


def test_the_public_names():
    assert api.__all__ == ["Result", "Team", "Totals", "TttError", "find_teams", "simulate"]


def test_finding_teams():
    assert api.find_teams("27 yanks") == [api.Team("1927-NYA", 1927, "New York Yankees", "AL")]


@pytest.mark.parametrize("game", ["ttt", "ei", "si"])
def test_games_are_those_of_the_command_line(capsys, game):
    main(["sim", "1927-NYA", "1961-NYA", "--games", "3", "--seed", "4", "--game", game, "--json"])
    printed = json.loads(capsys.readouterr().out)["games"]
    results = list(api.simulate("1927-NYA", "1961-NYA", games=3, seed=4, game=game))
    assert [(each.innings, each.away, each.home) for each in results] == [
        (each["innings"], api.Totals(**each["away"]), api.Totals(**each["home"]))
        for each in printed
    ]
    assert "Gehrig" in results[0].box_score


def test_a_team_that_was_found_can_play():
    [found] = api.find_teams("27 yanks")
    assert list(api.simulate(found, "1961-NYA")) == list(api.simulate("1927-NYA", "1961-NYA"))


def test_bad_input_fails_at_once():
    with pytest.raises(api.TttError, match="1927-NYA"):
        api.simulate("1927-NYZ", "1961-NYA")


def test_any_team_of_the_command_line_can_play(data_dir, capsys):
    roster = Path(__file__).parent / "fixtures" / "roster-format-1.toml"
    (data_dir / "rosters").mkdir(parents=True)
    shutil.copy(roster, data_dir / "rosters" / "casey.toml")
    assert [team.id for team in api.find_teams("mudville")] == ["my-casey"]
    for team in (str(roster), "my-casey", "mudville"):
        main(["sim", team, "1927-NYA", "--seed", "4"])
        [result] = api.simulate(team, "1927-NYA", seed=4)
        assert capsys.readouterr().out.startswith(result.box_score)
