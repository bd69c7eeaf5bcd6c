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
    settings_path().write_text(text)


def test_names_and_values_are_read_in_any_case():
    write(MINE)
    options = {"ttt": {"rare_plays": "on"}}
    assert load_settings() == Settings(theme="light", designated_hitter="off", options=options)


def test_a_change_keeps_every_comment_and_every_other_line():
    write(MINE)
    changed = replace(load_settings(), theme="dark").with_options({"plus": "off"})
    save_settings(changed)
    assert settings_path().read_text() == MINE.replace('"Light"', '"dark"') + 'plus = "off"\n'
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
    write("format = 2")
    with pytest.raises(NewerError):
        save_settings(Settings())
    assert settings_path().read_text() == "format = 2"
