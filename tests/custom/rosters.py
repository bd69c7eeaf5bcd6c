"""The sample roster, and ways to change it and to deal it."""

from pathlib import Path

from engine.rulebooks.registry import rulebook
from engine.teams.custom.editing import Change, with_changes
from engine.teams.custom.roster import read_roster
from engine.teams.entering import enter

FIXTURES = Path(__file__).parents[1] / "fixtures"
SAMPLE = FIXTURES / "roster-format-1.toml"
TEXT = SAMPLE.read_text(encoding="utf-8")


def changed(old, new, text=TEXT):
    assert old in text
    return text.replace(old, new, 1)


def with_line(text, player, key, value):
    return with_changes(text, [Change(player, key, value)])


def club(text=TEXT):
    return read_roster(text, "nine.toml", "my-nine")


def dealt(text=TEXT, game="ttt", era="raw"):
    book = rulebook(game)
    return enter([club(text)], book, book.rules(), era)[0]


def man(team, name):
    return next(player for player in team.players if player.name == name)


def write(path, text, encoding="utf-8"):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(text.encode(encoding))
    return path
