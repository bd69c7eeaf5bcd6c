"""`--rule`, and the parks file."""

import pytest

from engine.errors import TttError
from engine.rulebooks.charts import Park, Source
from engine.rulebooks.house.parks import park_of
from engine.rulebooks.registry import rulebook
from engine.rulebooks.ttt.rules import TopOfTheTenthRules
from engine.storage.custom_charts import charts_dir
from engine.storage.game_file import GameFile
from engine.storage.parks import load_park, save_park
from engine.storage.settings import Settings, save_settings
from tests.table import Table

TEAMS = ("1985-SLN", "1985-KCA")
COMMANDS = [("play", *TEAMS), ("sim", *TEAMS), ("replay", 1985), ("tournament", *TEAMS, "--auto")]


@pytest.mark.parametrize("command", COMMANDS, ids=lambda command: command[0])
@pytest.mark.parametrize(
    ("flags", "message"),
    [
        ("--rule at-the-wal", "no house rule 'at-the-wal'. Did you mean at-the-wall?"),
        ("--rule tp-hit-and-run --rule strat-hit-and-run", "conflict"),
        ("--game si --rule cut-off", "has no house rules, so it cannot take cut-off"),
    ],
)
def test_a_bad_switch(ttt, command, flags, message):
    status, out, err = ttt(*command, *flags.split())
    assert (status, out) == (2, "")
    assert message in err


@pytest.mark.slow
@pytest.mark.parametrize("game", ["ttt", "ei"])
def test_a_rule_acts_only_when_it_is_named(ttt, game, tmp_path):
    def bounces(folder, *flags):
        ttt(
            "sim",
            *TEAMS,
            "--games",
            60,
            "--seed",
            1,
            "--game",
            game,
            "--retrosheet",
            folder,
            *flags,
        )
        return sum(path.read_text(encoding="utf-8").count(",DGR") for path in folder.glob("*.EV?"))

    assert bounces(tmp_path / "on", "--rule", "Ground rule double") > 0
    assert bounces(tmp_path / "off") == 0


def test_a_named_hit_and_run_replaces_the_one_in_the_settings(ttt):
    save_settings(Settings().with_house_rules(["tp-hit-and-run"]))
    assert ttt("sim", *TEAMS, "--rule", "strat-hit-and-run").status == 0


def test_with_every_switch_off_the_rules_are_the_games_own():
    rules = rulebook("ttt").rules({"cut-off": "off"})
    assert type(rules) is TopOfTheTenthRules
    assert "cut-off" not in rules.options
    assert "cut_off" not in rules.charts.charts


def test_an_edit_covers_one_season_and_keeps_the_files_comments():
    save_park("1985-SLN", Park("grass", (6, 10, 12)))
    path = charts_dir() / "parks.toml"
    assert path.read_text(encoding="utf-8").startswith("format = 1\n")
    path.write_text("# Mine.\n" + path.read_text(encoding="utf-8"), encoding="utf-8")
    save_park("1927-NYA", Park("turf"))
    assert "# Mine." in path.read_text(encoding="utf-8")
    parks = [load_park(team) for team in ("1985-SLN", "1986-SLN", "1927-NYA")]
    assert parks == [Park("grass", (6, 10, 12)), Park("turf"), Park("turf")]
    save_park("1985-SLN", None)
    assert load_park("1985-SLN") == Park("turf")


@pytest.mark.parametrize(
    "text",
    [
        "[parks",
        "format = 2",
        '[parks]\nx = { surface = "mud" }',
        "[parks]\nx = { fences = [0, 8, 8] }",
    ],
)
def test_a_parks_file_that_cannot_be_used_is_named_and_left_alone(text):
    path = charts_dir() / "parks.toml"
    path.parent.mkdir(parents=True)
    path.write_text(text, encoding="utf-8")
    with pytest.raises(TttError, match=r"parks\.toml"):
        save_park("1985-SLN", Park())
    assert path.read_text(encoding="utf-8") == text


def test_a_game_keeps_the_park_that_it_began_with(tmp_path):
    save_park("2000-HOS", Park("turf", (5, 6, 7)))
    charts = Settings().with_house_rules(["at-the-wall"]).rules(rulebook("ttt")).charts
    table = Table(charts={"parks": Source(charts.sources["parks"], "")}, **{"at-the-wall": "on"})
    GameFile(tmp_path / "game.toml", table.match()).save()
    save_park("2000-HOS", None)
    rules = GameFile.open(tmp_path / "game.toml").match.setup.rules
    assert park_of(rules.charts, "2000-HOS") == Park("turf", (5, 6, 7))
