import json

import pytest

from ttt_tui.cli import main


def test_json_has_a_row_for_each_club_and_player(capsys):
    assert main(["replay", "1871", "--times", "2", "--jobs", "1", "--seed", "1", "--json"]) == 0
    season = json.loads(capsys.readouterr().out)
    assert season["games"] == 2 * 127
    assert len(season["teams"]) == 9
    spalding = next(row for row in season["pitchers"] if row["id"] == "spaldal01")
    assert spalding.keys() == {"id", "name", "team", "replay", "actual"}
    assert (spalding["team"], spalding["actual"]["W"]) == ("BS1", 19)
    assert spalding["replay"]["GS"] == pytest.approx(31, abs=1)


def test_the_report_sets_standings_and_leaders_beside_the_real_ones(capsys, tmp_path):
    assert main(["replay", "1871", "--seed", "1", "--retrosheet", str(tmp_path / "events")]) == 0
    lines = capsys.readouterr().out.splitlines()
    athletics = next(line for line in lines if line.startswith("Philadelphia Athletics"))
    assert athletics.split()[-5:] == ["21", "7", ".750", "376", "266"]
    assert any("Meyerle" in line and line.endswith(".492") for line in lines)
    assert max(map(len, lines)) <= 80
    assert (tmp_path / "events" / "TEAM1871").exists()


@pytest.mark.parametrize(
    ("words", "complaint"),
    [
        (["1850"], "1871 to 2025"),
        (["1927", "--league", "FL"], "AL (American League), "),
        (["1894", "--league", "IND"], "nobody"),
    ],
)
def test_a_season_that_cannot_be_played_says_why(capsys, words, complaint):
    assert main(["replay", *words]) == 2
    assert complaint in capsys.readouterr().err


@pytest.mark.slow
def test_leaders_add_a_traded_mans_teams_together(capsys):
    assert main(["replay", "1989", "--league", "AL", "--seed", "1"]) == 0
    lines = capsys.readouterr().out.splitlines()
    real = [line.split()[-1] for line in lines if "Henderson" in line and "NYA/OAK" in line]
    assert "77" in real  # His steals: 25 for New York, and 52 for Oakland.
