"""A strip must agree with the rules that it draws."""

import pytest

from engine.baseball.log import Call
from engine.dice import read_point, stream
from engine.match.recorder import Recorder
from tests.clubs import real_setup
from tests.rulebooks.ttt.test_manual_examples import BATTER_A
from tests.table import BOOK, Table, rate

EVENTS = {
    "homer": {"home_run"},
    "long_hit": {"double", "triple", "single"},  # A superior outfielder may cut a double off.
    "single": {"single", "double"},  # A single may get by a limited one.
    "walk": {"walk", "hit_by_pitch"},
    "out": {"out", "error", "foul", "strikeout"},  # A single that is checked may be a strikeout.
    "strikeout": {"strikeout", "interference"},
}


def test_the_manuals_batter_a():
    table = Table()
    rate(table.batter, batting=BATTER_A)
    homers, *_ = BOOK.strips.swing_strip(table.rules, table.game).ranges
    assert (homers.labels[0], homers.first) == ("home run", 1)
    assert homers.last == read_point("1-3-2:14")


@pytest.mark.parametrize(
    ("game", "options"), [("ttt", {}), ("ttt", {"dice": "3d6"}), ("ei", {})], ids=str
)
def test_the_range_where_the_last_throw_landed_is_what_happened(game, options):
    setup = real_setup("1927-NYA", "1961-NYA", game=game, **options)
    state, random, seen = setup.new_game(), stream(1), set()
    for _ in range(1500):
        dice = Recorder(random, None)
        play = setup.rules.play(state, Call.SWING, dice)
        strips = list(setup.book.strips.play_strips(setup.rules, state, dice.answers))
        if not strips:
            assert play.event == "hit_by_pitch"
            continue
        last = strips[-1]
        (kind,) = [x.kind for x in last.ranges if x.first <= (last.landed or 1) <= x.last]
        assert play.event in EVENTS[kind]
        seen.add(kind)
    assert seen == EVENTS.keys()
