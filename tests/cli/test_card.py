"""`ttt card`."""

import re

import pytest


def printed(ttt, *argv):
    status, out, _ = ttt("card", *argv)
    assert status == 0
    return re.sub(" +", " ", out)


def test_a_card_has_season_steals_and_no_house_rating_unasked(ttt):
    out = printed(ttt, "1985-SLN", "coleman")
    assert "Season Steals 110" in out
    assert "House running" not in out


@pytest.mark.slow
def test_a_card_has_the_ratings_of_the_house_rules_that_are_on(ttt):
    rules = ("--rule=strat-hit-and-run", "--rule=at-the-wall", "--rule=closer-stamina")
    out = printed(ttt, "1985-SLN", "coleman", *rules)
    assert re.search(r"House running Running 10 Good lead \d+ 2nd steal \d+ H&R [BCD]\n", out)
    assert re.search(r"At the wall LF (FR|AV|VG|SP)", out)
    # Triple Play gives 15 to 19 saves a closer rating of 4.
    assert "Stamina Start 15 Relief 7 Closer 4 Saves 19" in printed(
        ttt, "1985-SLN", "lahti", *rules
    )
