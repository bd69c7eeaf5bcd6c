"""The box score, as data and as text."""

import unicodedata

from engine.baseball import changes
from engine.baseball.field import PITCHER, RIGHT_FIELDER
from engine.baseball.regulations import Regulations
from engine.exports.text import box_score_text, game_text
from engine.report.box_score import box_score
from tests.exports.games import AWKWARD_NAMES, short_game, with_awkward_names
from tests.table import HOMER, STRIKEOUT, Table, man


def width(line):
    return sum(1 + (unicodedata.east_asian_width(each) in "WF") for each in line)


def test_a_finished_game():
    box = box_score(short_game())
    assert (box.title, box.status) == ("2000 Visitors at 2000 Hosts", "Final")
    assert ("".join(box.away.innings), "".join(box.home.innings)) == ("100000000", "20000000X")
    assert [(side.runs, side.hits, side.errors) for side in box.sides] == [(1, 1, 0), (2, 2, 1)]
    assert box.decisions == (("W", "Hosts P"), ("L", "Visitors P"), ("S", "Hosts Relief1"))
    pitchers = [(line.decision, line.stats.outs, line.stats.runs) for line in box.home.pitching]
    assert pitchers == [("(W)", 24, 1), ("(S)", 3, 0)]
    staff = [line.stats for line in box.home.pitching]
    assert (sum(x.outs for x in staff), sum(x.earned_runs for x in staff)) == (27, 0)
    assert (box.away.batting_totals.at_bats, box.away.batting_totals.putouts) == (28, 24)
    assert dict(box.away.notes) == {"2B": "2B", "SB": "CF", "LOB": "0"}
    assert dict(box.home.notes) == {"HR": "CF, 2B", "E": "SS", "DP": "1", "LOB": "0"}


def test_a_game_in_progress_has_blank_innings_and_no_decisions():
    box = box_score(Table(inning=3, outs=2, score=(1, 0)).game)
    assert (box.status, box.decisions) == ("Top 3rd, 2 out", ())
    assert box.away.innings == ("1", "0", "0", *[""] * 6)
    assert box.home.innings == ("0", "0", *[""] * 7)


def test_a_note_counts_a_repeated_feat():
    table = Table()
    table.play(*[HOMER] * 10)
    assert dict(box_score(table.game).away.notes)["HR"].startswith("CF 2, 2B, RF,")


def test_substitutes_follow_their_starter_in_the_order_that_they_joined_his_place():
    table = Table(regulations=Regulations(designated_hitter=True), outs=1)
    hosts = table.home
    table.game.add(changes.move_to(hosts, man(hosts, "Bench1"), RIGHT_FIELDER))
    table.game.add(changes.move_to(hosts, man(hosts, "DH"), RIGHT_FIELDER))
    lines = box_score(table.game).home.batting
    assert [
        (x.player.short_name, x.positions, x.substitute) for x in lines if x.slot in (2, 8)
    ] == [
        ("RF", "RF", False),
        ("Bench1", "RF", True),
        ("P", "P", True),
        ("DH", "DH-RF", False),
    ]


def test_a_pitcher_who_does_not_bat_is_listed_only_for_his_fielding():
    table = Table(regulations=Regulations(designated_hitter=True))
    table.play(STRIKEOUT)
    table.game.add(changes.move_to(table.home, man(table.home, "Relief1"), PITCHER))
    table.play("out ball=grounder fielder=1 Bx1(13)")
    lines = box_score(table.game).home.batting
    assert [line.player.short_name for line in lines[8:]] == ["DH", "Relief1"]


def test_the_text_has_the_line_score_and_every_line():
    lines = [" ".join(line.split()) for line in box_score_text(short_game()).splitlines()]
    assert "2000 Hosts 2 0 0 0 0 0 0 0 X 2 2 1" in lines
    assert "Visitors 2B 2b 3 0 1 1 0 2 0 0" in lines
    assert "Hosts Relief1 (S) 1.0 0 0 0 0 3 0 3" in lines
    assert "HR: CF, 2B. E: SS. DP: 1. LOB: 0." in lines


def test_wide_and_long_names_keep_their_columns():
    game = with_awkward_names()
    for player, name in zip(game.home.team.players, ("大" * 60, "x" * 200), strict=False):
        player.name = player.short_name = name
    game.home.team.name = "阪" * 50
    text = game_text(game, {})
    assert all(name in text for name in AWKWARD_NAMES)
    assert max(map(width, text.splitlines())) <= 80
    tables = [block for block in text.split("\n\n") if "-----" in block]
    assert len(tables) == 4
    assert len({width(line) for table in tables for line in table.splitlines()}) == 1


def test_a_very_long_game_folds_its_line_score():
    text = box_score_text(Table(inning=30).game)
    assert max(map(width, text.splitlines())) <= 80
    headings = [word for line in text.splitlines() if line[:9].isspace() for word in line.split()]
    assert headings == [*map(str, range(1, 31)), "R", "H", "E"]


def test_the_notes_say_who_was_hurt():
    table = Table()
    table.play(f"{STRIKEOUT} injury=fielder9:stays", f"{STRIKEOUT} injury=fielder6:0")
    table.game.add(changes.move_to(table.home, man(table.home, "Bench1"), 6))
    table.play(f"{STRIKEOUT} injury=fielder8:5")
    box = box_score(table.game)
    assert dict(box.home.notes)["Hurt"] == "SS, CF (out for 5 more games)"
    assert "Hurt" not in dict(box.away.notes)
    assert "CF (out for 5 more games)" in box_score_text(table.game)
