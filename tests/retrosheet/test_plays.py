"""The notation, as Retrosheet's description of event files gives it."""

from contextlib import suppress
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from engine.errors import MalformedError, TttError
from engine.imports.retrosheet.events import OUT, read_event
from rosters.play_by_play import Advances, Pickoffs, Results
from tests.retrosheet.events import event_file, read


@pytest.mark.parametrize(
    ("text", "ends"),
    [
        ("8/F78", {0: OUT}),
        ("54(1)/FO/G5.3-H;B-1", {0: 1, 1: OUT, 3: 4}),
        ("64(1)", {0: 1, 1: OUT}),
        ("64(1)3/GDP/G6", {0: OUT, 1: OUT}),
        ("1(B)16(2)63(1)/LTP/L1", {0: OUT, 1: OUT, 2: OUT}),
        ("3E1", {0: 1}),
        ("E1/TH/BG15.1-3", {0: 1, 1: 3}),
        ("C/E2.1-2", {0: 1, 1: 2}),
        ("FC5/G5.3XH(52)", {0: 1, 3: OUT}),
        ("FLE5/P5F", {}),
        ("DGR/L9LS.2-H", {0: 2, 2: 4}),
        ("H/L7D", {0: 4}),
        ("K23", {0: OUT}),
        ("K+WP.B-1", {0: 1}),
        ("K+CS2(26)/DP", {0: OUT, 1: OUT}),
        ("W+SB3", {0: 1, 2: 3}),
        ("SBH(UR);SB2", {3: 4, 1: 2}),
        ("CS2(2E4).1-3", {1: 3}),
        ("CS2(2E4)", {1: 2}),
        ("PO1(E3).1-2", {1: 2}),
        ("PO1(E1/TH)", {1: 1}),
        ("POCS2(1361)", {1: OUT}),
        ("S7/L7LD.3-H;2-H;BX2(7E4)", {0: 2, 2: 4, 3: 4}),
        ("S8.1X3(E8)(85)", {0: 1, 1: OUT}),
        ("S8.2XH(NR)(8E2)(UR)", {0: 1, 2: 4}),
        ("S8!#/L+.1-3?", {0: 1, 1: 3}),
        ("FC6.3X2(62)", {0: 1, 3: OUT}),
        ("CS2(15).2-1", {1: OUT, 2: 1}),
        ("FC8.1X2(8).B-1", {0: 1, 1: OUT}),
    ],
)
def test_where_each_man_ends(text, ends):
    assert read_event(text).ends == ends


@pytest.mark.parametrize("text", ["", "Z9", "S8.1-5", "S8.3-1", "SB1", "POH(1)", "64(7)", "S8.1"])
def test_what_is_no_play_is_refused(text):
    with pytest.raises(MalformedError, match="Write one such as"):
        read_event(text)


def tallies(folder, *lines):
    clubs = read(folder, event_file(*lines)).tallies
    return clubs["PHA"] | clubs["NYA"]


def test_bunts_and_intentional_walks_are_no_chances_but_a_sacrifice_fly_is(tmp_path):
    men = tallies(
        tmp_path,
        *("colle101 D7", "lamab101 13/SH.2-3", "cobbt101 IW", "simma101 8/SF.3-H"),
        "hales101 HP.1-2",
    )
    # Collins, Lamar and Cobb batted left-handed, and Hoyt is at home.
    assert men["hoytw101"].pitching[2:] == [Results(1, 1), Results(1, doubles=1)]


def test_a_turn_is_charged_to_whoever_left_it_nearly_settled(tmp_path):
    men = tallies(
        tmp_path,
        *("play,1,0,colle101,20,,NP", "sub,pennh101,Pennock,1,9,1", "colle101 W"),
        *("play,1,0,lamab101,12,,NP", "sub,foxxj101,Foxx,0,2,11", "foxxj101 K"),
    )
    assert men["hoytw101"].pitching[3] == Results(free_passes=1)
    assert men["lamab101"].batting[1] == Results(1, strikeouts=1)
    assert men["foxxj101"].batting == [Results()] * 4


def test_a_changed_hand_lasts_one_turn(tmp_path):
    men = tallies(tmp_path, "badj,colle101,R", "colle101 K", "lamab101 63")
    assert men["hoytw101"].pitching[2:] == [Results(1, strikeouts=1), Results(1)]


def test_running_goes_to_the_pinch_runner_and_the_automatic_runner(tmp_path):
    men = tallies(
        tmp_path,
        *("radj,grovl101,2", "sub,foxxj101,Foxx,0,9,12", "colle101 S8.2-H", "lamab101 S6.1-2"),
        *("cobbt101 PO2(26)", "cobbt101 D9.1XH(92)"),
    )
    assert men["foxxj101"].running[0] == Advances(1, taken=1)
    assert men["colle101"].running == [Advances()] * 3  # An infield hit is no chance.
    assert men["lamab101"].running[2] == Advances(1, thrown_out=1)
    assert men["grabj101"].behind_the_plate == Pickoffs(batters=3, runners=1)


PIECES = [*"SDTHKWE123456789BX-+;./()#", "CS", "PO", "SB", "FC", "(E2)", "²"]


@given(st.sampled_from(["", "S", "K", "63", "CS2"]), st.lists(st.sampled_from(PIECES), max_size=7))
@settings(max_examples=600)
def test_no_play_however_garbled_is_more_than_an_error(start, pieces):
    with suppress(MalformedError):
        ends = read_event(start + "".join(pieces)).ends
        assert all(0 <= base <= 3 and OUT <= end <= 4 for base, end in ends.items())


def test_no_file_however_garbled_is_more_than_an_error_that_names_it(season, tmp_path):
    text = min(season.folder.glob("*.EVN")).read_text(encoding="utf-8")
    games = "\nid,".join(text.split("\nid,")[:2])
    random, messages = Random(2), []
    for _ in range(300):
        lines = games.split("\n")
        for _ in range(random.randint(1, 3)):
            at, other = random.randrange(len(lines)), random.choice(lines)
            fields = lines[at].split(",")
            fields[random.randrange(len(fields))] = random.choice(
                ["", '"', "-1", "0", "1", "9" * 30, "\0", "²", *other.split(",")]
            )
            lines[at] = random.choice(["", other, lines[at][:-3], *[",".join(fields)] * 3])
        try:
            read(tmp_path, "\n".join(lines))
        except TttError as error:
            messages.append(str(error))
    assert len(messages) > 100
    assert [each for each in messages if "1927NYA.EVA" not in each] == []
