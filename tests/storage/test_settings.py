import tomllib

import pytest
from msgspec.structs import replace

from engine.errors import NewerError, StorageError
from engine.storage.settings import Settings, load_settings, save_settings, settings_path

MINE = """# For the den.
Theme = "Light"  # The lamp is bright.
designated_hitter = false

[options.TTT]
# House custom.
rare_plays = "ON"
"""


def write(text):
    settings_path().parent.mkdir(exist_ok=True)
    settings_path().write_text(text, encoding="utf-8")


def test_names_and_values_are_read_in_any_case():
    write(MINE)
    options = {"ttt": {"rare_plays": "on"}}
    assert load_settings() == Settings(theme="light", designated_hitter="off", options=options)


def test_a_change_keeps_every_comment_and_every_other_line():
    write(MINE)
    changed = replace(load_settings(), theme="dark").with_options({"plus": "off"})
    save_settings(changed)
    assert (
        settings_path().read_text(encoding="utf-8")
        == MINE.replace('"Light"', '"dark"') + 'plus = "off"\n'
    )
    save_settings(changed := replace(changed, manage="both"))
    assert load_settings() == changed


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ('theme = "blue"', "theme cannot be 'blue'. Choose from: dark, light"),
        ("manage = 3", "home, away, both, neither"),
        ('colour = "red"', "no setting 'colour'. Choose from: .*theme"),
        ('game = "chess"', "ttt, ei, si"),
        ('options.ttt.plus = "maybe"', "on, off"),
    ],
)
def test_a_wrong_value_names_the_choices(line, message):
    write(line)
    with pytest.raises(StorageError, match=f"settings.toml.*{message}"):
        load_settings()


def test_a_newer_versions_settings_are_not_replaced():
    write("format = 3")
    with pytest.raises(NewerError):
        save_settings(Settings())
    assert settings_path().read_text(encoding="utf-8") == "format = 3"


FORMAT_1 = """format = 1
theme = "dark"
game = "ei"
manage = "away"
real_dice = "off"
style = "historical"
era = "raw"
designated_hitter = "season"
automatic_runner = "season"
"""


def test_a_file_of_format_1_loads_and_is_written_back_unchanged():
    write(FORMAT_1)
    settings = load_settings()
    assert settings == Settings(game="ei", manage="away", era="raw")
    save_settings(settings)
    assert settings_path().read_text(encoding="utf-8") == FORMAT_1
    settings_path().unlink()
    save_settings(settings)
    assert settings_path().read_text(encoding="utf-8") == FORMAT_1


@pytest.mark.parametrize("text", [FORMAT_1, MINE], ids=["marked", "unmarked"])
@pytest.mark.parametrize("change", [{"reveal": "on"}, {"tutorial": "off"}, {"your_team": "home"}])
def test_only_a_file_with_a_newer_key_is_format_2(text, change):
    write(text)
    before, table = load_settings(), tomllib.loads(text)
    save_settings(replace(before, **change))
    assert tomllib.loads(settings_path().read_text(encoding="utf-8")) == table | change | {
        "format": 2
    }
    assert load_settings() == replace(before, **change)
    save_settings(before)
    assert tomllib.loads(settings_path().read_text(encoding="utf-8")) == table | {"format": 1}


@pytest.mark.parametrize(
    ("game", "option", "format"),
    [("si", "fatigue", 1), ("ttt", "fatigue", 2), ("ei", "cut-off", 1), ("ei", "weak_arms", 2)],
)
def test_an_option_is_new_or_old_in_its_own_game(game, option, format):
    save_settings(Settings(options={game: {option: "on"}}))
    assert tomllib.loads(settings_path().read_text(encoding="utf-8"))["format"] == format
