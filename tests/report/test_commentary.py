from collections import Counter
from itertools import chain, repeat

import pytest

from benchmarks.commentary import GAMES, PAIRINGS, Variety, play_series
from engine.baseball import changes
from engine.baseball.field import PITCHER, SHORTSTOP
from engine.baseball.game import Game
from engine.baseball.log import Call, Depth, Guard, TagUp, Turn
from engine.baseball.notation import read_play
from engine.baseball.play import Event
from engine.baseball.team import RealLine
from engine.exports.text import box_score_text
from engine.report.commentary import Commentary, commentary, describe_change
from engine.report.commentary.phrases import phrase_book
from engine.report.series_summary import series_summary
from tests.clubs import real_setup
from tests.table import HOMER, STRIKEOUT, Table, man

WALK, SINGLE = "walk B-1", "single ball=liner fielder=8 B-1"
PICKED_OFF = "pickoff fielder=1 1x1(13)picked_off"
FLY = "out ball=fly fielder=8 Bx1(8)"


def remarks(table):
    return commentary(table.game, table.rules.charts.readings)


def said(table):
    return [each.text for each in remarks(table)]


def last_topics(table):
    voice = Commentary({})
    for before, step in table.game.history():
        voice.remark(before, step)
    return [each.topic for each in voice.sentences]


@pytest.mark.parametrize(
    ("situation", "play", "facts"),
    [
        (
            {"bases": "123"},
            "home_run ball=deep_fly fielder=7 3-H 2-H 1-H B-H",
            ["rand slam", "4-0"],
        ),
        ({"bases": "1"}, "home_run ball=deep_fly fielder=7 1-H B-H", ["two-run homer", "2-0"]),
        ({"bases": "23"}, "single ball=liner fielder=8 3-H 2-H B-1", ["CF and 2B", "2-0"]),
        ({"bases": "1"}, "out ball=grounder fielder=6 1x2(64)forced Bx1(43)", ["6-4-3"]),
        ({"bases": "1"}, "out ball=grounder fielder=6 1x2(64)forced B-1", ["CF", "force", "sec"]),
        ({"bases": "1"}, "steal 1x2(26)stealing", ["CF", "caught stealing", "second"]),
        ({"bases": "1"}, "steal error=2 1-3stealing+1", ["second", "third", "rror"]),
        ({"bases": "1"}, PICKED_OFF, ["picked off", "first"]),
        ({"bases": "1"}, "pickoff fielder=1 error=1 1-2", ["pick-off", "second", "rror"]),
        ({"bases": "1"}, "out ball=bunt fielder=3 1x2(36)forced Bx1(63)", ["bunt", "3-6-3"]),
        ({}, "double ball=liner fielder=9 Bx3(95)", ["at third, 9-5"]),
        ({}, "strikeout B-1", ["but", "first"]),
        ({}, f"{STRIKEOUT} note=rain_delay", ["A shower holds up the game."]),
        ({}, f"{FLY} injury=fielder8:4", ["CF is hurt", "4 more games"]),
        ({"inning": 9, "bottom": True, "score": (2, 2)}, HOMER, ["Hosts win", "3-2"]),
        ({"inning": 9, "outs": 2, "score": (0, 1)}, STRIKEOUT, ["Hosts", "win", "1-0"]),
        ({"inning": 3, "bottom": True, "score": (1, 0)}, HOMER, ["1-1"]),
    ],
)
def test_a_remark_has_the_facts_of_its_play(situation, play, facts):
    table = Table(**situation)
    table.play(play)
    assert [fact for fact in facts if fact not in said(table)[-1]] == []


def test_a_hit_to_nowhere_known_names_no_field():
    table = Table()
    table.play(*["single B-1", PICKED_OFF] * 12)
    assert [text for text in said(table) if "center" in text or "infield" in text] == []


def test_a_force_out_is_told_before_the_runners_who_moved_up():
    table = Table(bases="12")
    table.play("out ball=grounder fielder=6 2-3 1x2(64)forced B-1")
    assert last_topics(table) == ["fielders_choice", "runner_out_forced", "advances"]


@pytest.mark.parametrize(
    ("situation", "plays", "topic"),
    [
        ({"inning": 4, "outs": 2}, [FLY], "retired_in_a_row"),
        ({"inning": 5, "outs": 2}, [FLY], "perfect_so_far"),
        ({"inning": 5, "outs": 2}, [WALK, FLY], "no_hits_so_far"),
        ({"inning": 6}, [WALK], "perfect_game_ends"),
        ({"inning": 6}, [SINGLE], "perfect_game_ends_on_hit"),
        ({"inning": 6}, [WALK, PICKED_OFF, SINGLE], "no_hitter_ends"),
        ({}, [HOMER] * 10, "another_homer"),
        ({"inning": 3, "outs": 1}, [STRIKEOUT], "many_strikeouts"),
        ({"outs": 2}, [STRIKEOUT], "strikes_out_side"),
        ({}, [FLY] * 3, "in_order"),
        ({"bases": "12", "outs": 2}, ["out fielder=6 1x2(64)forced B-1"], "left_2"),
        ({"bases": "123", "outs": 2}, [FLY], "left_3"),
        ({"inning": 8, "score": (1, 2)}, [WALK], "key_run_on"),
        ({"inning": 8, "score": (1, 3)}, [WALK], "tying_run_up"),
    ],
)
def test_what_is_notable_is_told(situation, plays, topic):
    """A table reaches its situation by strikeouts and home runs."""
    table = Table(**situation)
    table.play(*plays)
    assert topic in last_topics(table)


def test_the_cycle_is_awaited_and_then_told():
    table = Table()
    others = [HOMER] * 8
    table.play(SINGLE, "home_run 1-H B-H", *others[1:], "double B-2", "home_run 2-H B-H")
    table.play(*others[1:], HOMER)
    assert "another_homer" not in last_topics(table)
    assert "triple" in said(table)[-1]
    table.play(*others, "triple B-3")
    assert "cycle" in last_topics(table)


@pytest.mark.parametrize(
    ("real", "is_told"),
    [
        (RealLine(at_bats=500, homers=2), True),
        (RealLine(at_bats=500, homers=12), False),
        (RealLine(at_bats=20, homers=2), False),
        (RealLine(at_bats=500), False),
        (RealLine(at_bats=500, homers=2, seasons="1906-1910"), False),
    ],
)
def test_a_rare_homer_is_told_only_from_a_known_season(real, is_told):
    table = Table(score=(0, 3), inning=2)
    table.batter.real = real
    table.play("home_run B-H")
    assert ("2 homers in" in said(table)[-1]) == is_told


@pytest.mark.parametrize(
    ("situation", "play", "moment"),
    [
        ({}, SINGLE, ""),
        ({}, HOMER, "HOME RUN"),
        ({"bases": "123"}, "home_run 3-H 2-H 1-H B-H", "GRAND SLAM"),
        ({"bases": "3"}, "single 3-H B-1", "VISITORS LEAD"),
        ({"bases": "3", "score": (1, 0)}, "single 3-H B-1", ""),
        ({"bases": "3", "inning": 2, "score": (0, 1)}, "single 3-H B-1", "TIE GAME"),
        ({"inning": 9, "bottom": True, "score": (2, 2)}, HOMER, "WALK-OFF: HOSTS WIN"),
        ({"inning": 9, "outs": 2, "score": (1, 2)}, STRIKEOUT, "FINAL: HOSTS WIN"),
        ({"inning": 9, "outs": 2, "score": (1, 1)}, STRIKEOUT, ""),
    ],
)
def test_big_plays_have_a_banner(situation, play, moment):
    table = Table(**situation)
    table.play(play)
    assert remarks(table)[-1].moment == moment


@pytest.mark.parametrize(
    ("plays", "relieved", "feat"),
    [
        ([], False, "perfect game"),
        (["foul ball=foul_pop fielder=2 error=2"], False, "perfect game"),
        ([], True, "combined perfect game"),
        ([WALK], False, "no-hitter"),
        ([WALK], True, "combined no-hitter"),
        (["error ball=grounder fielder=6 error=6 B-1+1", PICKED_OFF], False, "no-hitter"),
        (["interference error=2 B-1", PICKED_OFF], False, "no-hitter"),
        (["intentional_walk B-1", PICKED_OFF], False, "no-hitter"),
    ],
)
def test_a_no_hitter_is_told_at_the_end_and_in_the_box_score(plays, relieved, feat):
    table = Table(inning=9, score=(0, 1))
    if relieved:
        table.game.add(changes.realign(table.home, {PITCHER: man(table.home, "Relief1")}))
    table.play(*plays)
    table.play(*[STRIKEOUT] * (3 - table.game.outs))
    last = remarks(table)[-1]
    assert f"a {feat}" in last.text
    assert last.moment == feat.upper()
    assert f"{feat.capitalize()}: Hosts P" in box_score_text(table.game)
    summary = series_summary([side.team for side in table.game.sides], [table.game])
    assert f"No-hitters 1, of which perfect games {feat.count('perfect')}" in summary


def test_eight_hitless_innings_in_a_loss_are_no_no_hitter():
    table = Table(bottom=True)
    table.play("error error=8 B-H+4")
    table.go_to(9, score=(0, 1))
    table.play(SINGLE)
    table.retire_side()
    assert last_topics(table)[-1] != "no_hitter"
    assert "takes nine full innings" in said(table)[-1]
    assert "No-hitter" not in box_score_text(table.game)


def test_changes_name_who_comes_and_goes():
    table = Table(outs=1)
    pinch = changes.pinch(table.game, man(table.away, "Bench1"))
    assert describe_change(table.game, pinch) == "Visitors Bench1 bats for 2B."
    table.game.add(pinch)
    wanted = {PITCHER: man(table.home, "Relief1"), SHORTSTOP: man(table.home, "Bench2")}
    switch = changes.realign(table.home, wanted, double_switch=True)
    assert describe_change(table.game, switch) == (
        "Hosts Relief1 relieves P. He will bat 8th. "
        "Hosts Bench2 comes in at shortstop. He will bat 9th."
    )
    table.game.add(switch)
    assert last_topics(table) == ["reliever", "bats_in", "enters", "bats_in"]


def test_a_team_that_plays_itself_is_told_apart():
    table = Table()
    table.away.team.name = table.home.team.name
    table.play("triple B-3", "single 3-H B-1")
    assert remarks(table)[-1].moment == "VISITORS LEAD"


def test_every_event_and_order_has_phrases_and_no_phrase_is_written_twice():
    book = phrase_book()
    assert {*Event, *Depth, *TagUp, *Guard} - book.keys() == {Event.STEAL, Event.PICKOFF}
    written = Counter(phrase.template for phrases in book.values() for phrase in phrases)
    assert [template for template, count in written.items() if count > 1] == []


def test_every_topic_has_a_phrase_with_no_condition():
    assert [topic for topic, phrases in phrase_book().items() if phrases[0].conditions] == []


def test_koufax_is_credited_with_his_no_hitter():
    game = real_setup("1968-NYN", "1965-LAN").new_game()
    plays = chain([WALK, *[STRIKEOUT] * 3, HOMER], repeat(STRIKEOUT))
    while not game.over:
        game.add(Turn(Call.SWING, read_play(next(plays))))
    text = box_score_text(game)
    assert text.splitlines()[1:4] == ["Final", "", "No-hitter: Sandy Koufax."]
    assert text.count("No-hitter") == 1
    innings = {each.inning for each in commentary(game, {}) if "no-hitter" in each.text}
    assert innings == {5, 6, 7, 8, 9}


def test_a_longer_log_changes_no_remark_and_another_game_reads_differently():
    [game] = play_series("ttt", "1927-NYA", "1961-NYA", 1, 1)
    lineups = game.away.lineup, game.home.lineup
    shorter = Game.from_log(*lineups, game.regulations, game.log[:40])
    assert commentary(shorter, {}) == commentary(game, {})[:40]

    one, other = Table(), Table()
    one.play(FLY, *[STRIKEOUT] * 8)
    other.play(FLY.replace("8", "7"), *[STRIKEOUT] * 8)
    assert said(one)[1:] != said(other)[1:]


def check_variety(game, pairing):
    variety = Variety(play_series(game, *pairing, 50, 7))
    assert variety.largest_share <= 0.015
    assert variety.repeats == []
    assert variety.short_share > 0.8


def test_fifty_games_wear_out_no_phrasing():
    check_variety("ttt", PAIRINGS[-1])


@pytest.mark.slow
@pytest.mark.parametrize("pairing", PAIRINGS)
@pytest.mark.parametrize("game", GAMES)
def test_fifty_games_wear_out_no_phrasing_in_any_era(game, pairing):
    check_variety(game, pairing)


def test_real_seasons_are_told_twice_a_game_at_most_and_never_twice_in_an_inning():
    counts = []
    for game in play_series("ttt", "1930-PHI", "1930-SLN", 3, 1):
        innings = [each.inning for each in commentary(game, {}) if " real" in each.text]
        assert len(innings) == len(set(innings))
        counts.append(len(innings))
    assert max(counts) == 2


def test_no_phrase_for_the_batter_tells_the_run_that_the_next_sentence_tells():
    phrases = [each for topic in ("walk", "sacrifice_fly") for each in phrase_book()[topic]]
    assert [each.template for each in phrases if "run" in each.template.strip(".").split()] == []
