import csv
import json
import re
import shutil
from collections import Counter
from pathlib import Path

import pytest

from engine.storage.manage_saves import rename_save
from engine.storage.saves import saves_dir

FIXTURE = Path(__file__).parents[1] / "fixtures" / "project-format-1"
THREE = ["1927-NYA", "1927-PHA", "1927-BOS"]


@pytest.fixture
def project():
    return shutil.copytree(FIXTURE, saves_dir() / "stored")


@pytest.mark.parametrize(
    ("format", "defeats"), [("single", 1), ("double", 2), ("round-robin", None)]
)
def test_a_tournament_is_played_out_the_same_way_twice(ttt, format, defeats):
    command = ("tournament", *THREE, "--format", format, "--best-of", 1, "--auto", "--seed", 3)
    first, second = ttt(*command, "--json"), ttt(*command, "--json")
    played = json.loads(first.out)

    assert first == second
    assert set(played) == {"champion", "games"}
    losers = Counter(min(game.values(), key=lambda x: x["runs"])["id"] for game in played["games"])
    if defeats:
        assert all((losers[club] == defeats) == (club != played["champion"]) for club in THREE)
    else:
        assert losers.total() == 3
    assert "Champions: 1927" in ttt(*command).out
    assert not saves_dir().exists()


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ([*THREE, "--format", "series", "--auto"], "two teams, not 3"),
        (["1927-NYA", "--auto"], "from 2 to 128"),
        ([*THREE * 43, "--auto"], "not 129"),
        ([*THREE, "--best-of", "4", "--auto"], "odd number"),
        ([*THREE, "--format", "round-robin", "--best-of", "100", "--auto"], "from 1 to 99 games"),
        ([*THREE, "1927-XXX", "--auto"], "no team"),
        ([*THREE, "--era", "1850-NL", "--auto"], "no 1850 season"),
        ([*THREE, "--json"], "Add --auto"),
        (THREE, "needs a terminal"),
    ],
)
def test_a_bad_tournament_names_the_cause_and_saves_nothing(ttt, arguments, cause):
    status, out, err = ttt("tournament", *arguments)
    assert (status, out) == (2, "")
    assert cause in err
    assert not saves_dir().exists()


def test_saves_lists_a_project(ttt, project):
    [listed] = json.loads(ttt("saves", "--json").out)
    assert listed == {
        "path": str(project),
        "kind": "project",
        "title": "Four from 1927",
        "plays": 8,
        "finished": False,
    }


def test_a_projects_csv_files_agree_with_each_other(ttt, project, tmp_path):
    assert ttt("export", "stored", "--format", "csv", "--out", tmp_path / "out").status == 0

    def rows(name):
        return list(csv.DictReader((tmp_path / "out" / name).read_text("utf-8-sig").splitlines()))

    games = [row for row in rows("games.csv") if row["R"]]
    logged = sum(int(row["R"]) + int(row["Home R"]) for row in games if row["Innings"])
    assert sum(int(row["R"]) for row in rows("players.csv")) == logged > 0
    assert sum(int(row["W"]) for row in rows("clubs.csv")) == len(games) == 8


@pytest.mark.slow
def test_a_projects_page_stands_alone_and_keeps_a_name_as_text(ttt, project, tmp_path):
    rename_save(project, "<b>大谷")
    assert ttt("export", project, "--format", "html", "--out", tmp_path / "p.html").status == 0
    page = (tmp_path / "p.html").read_text(encoding="utf-8")

    assert "&lt;b&gt;大谷" in page
    assert "Babe Ruth" in page
    assert page.count("<details>") == 7
    assert not re.search(r'src=|href="[^#]', page)


def test_a_project_exports_as_text_and_for_retrosheet(ttt, project, tmp_path):
    ttt("export", project, "--format", "text", "--out", tmp_path / "p.txt")
    ttt("export", project, "--format", "retrosheet", "--out", tmp_path / "events")
    assert "Babe Ruth" in (tmp_path / "p.txt").read_text(encoding="utf-8")
    events = "".join(
        path.read_text(encoding="utf-8") for path in (tmp_path / "events").glob("*.EV?")
    )
    assert len(re.findall(r"^id,", events, re.MULTILINE)) == 7


def test_each_pair_in_a_round_robin_may_play_an_even_number_of_games(ttt):
    command = ("tournament", *THREE[:2], "--format", "round-robin", "--best-of", 2)
    games = json.loads(ttt(*command, "--auto", "--json").out)["games"]
    assert sorted(game["home"]["id"] for game in games) == sorted(THREE[:2])


@pytest.mark.slow
def test_a_name_that_ends_in_a_slash_gets_a_file_for_each_page(ttt, project, tmp_path):
    assert ttt("export", project, "--format", "html", "--out", f"{tmp_path}/site/") == (0, "", "")
    assert 'href="standings.html"' in (tmp_path / "site/index.html").read_text(encoding="utf-8")
    assert len(list(tmp_path.glob("site/game-*.html"))) == 7
