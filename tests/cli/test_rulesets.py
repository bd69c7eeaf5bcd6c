"""`--ruleset`."""

import json

import pytest

from engine.storage.settings import Settings, save_settings


@pytest.mark.slow
def test_the_flag_outranks_the_settings_and_an_option_outranks_the_flag(ttt):
    save_settings(Settings().with_options({"pivot": "on"}))
    assert "Pivot" not in ttt("card", "1961-NYA", "--ruleset", "book").out
    assert "Pivot" in ttt("card", "1961-NYA", "--ruleset", "book", "--option", "pivot=on").out


def test_a_game_without_the_ruleset_says_so_and_plays(ttt):
    result = ttt("sim", "1927-NYA", "1961-NYA", "--game", "si", "--ruleset", "life", "--json")
    assert "has no life ruleset" in result.err
    assert len(json.loads(result.out)["games"]) == 1
