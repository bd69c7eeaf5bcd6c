"""A project's config, as read from a file, must not contradict itself."""

from datetime import date

import pytest

from engine.competition.config import Pairing, Transfer, check_config
from engine.competition.draft import DraftConfig, Owner
from engine.errors import TttError
from tests.competition.projects import bare_config

NINE = tuple((place, place + 1) for place in range(9))


@pytest.mark.parametrize(
    ("field", "value", "message"),
    [
        ("opening_day", date(9999, 1, 1), "cannot open after"),
        ("lengths", (4,), "best of 4"),
        ("pairings", (Pairing("Final", (0, 1), 7),), "do not make a bracket"),
        ("transfers", [Transfer(0, 0, 0, 4)], "not entered"),
    ],
)
def test_a_bad_term_is_refused(field, value, message):
    config = bare_config("single", 4)
    check_config(config)
    setattr(config, field, value)
    with pytest.raises(TttError, match=message):
        check_config(config)


@pytest.mark.parametrize(
    ("field", "good", "bad", "message"),
    [
        ("active", tuple(range(9)), tuple(range(8)), "fewer than nine"),
        ("lineups", {"R": NINE}, {"R": (*NINE[:8], (8, 1))}, "lacks a position"),
        ("league", "AL", "\x1b[2J", "control character"),
    ],
)
def test_a_bad_entry_is_refused(field, good, bad, message):
    config = bare_config("single", 4)
    setattr(config.entries[0], field, good)
    check_config(config)
    setattr(config.entries[0], field, bad)
    with pytest.raises(TttError, match=message):
        check_config(config)


def test_a_draft_needs_seasons_that_exist():
    config = DraftConfig(title="Test", seasons="1776", owners=(Owner("A"), Owner("B")))
    with pytest.raises(TttError, match="1776"):
        config.check()
