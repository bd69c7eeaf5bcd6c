"""Real plays in our log. Expected values are from the Official Baseball Rules."""

import pytest

from engine.baseball.game import Game
from engine.errors import MalformedError
from engine.exports.text import game_text
from engine.storage.log_format import extend_log, write_log
from tests.audit import audit
from tests.history.games import scored, sub

WON = {"b1": "HR K K K"}


def line(side, retro_id):
    return next(man.stats for man in side.appearances if man.player.retro_id == retro_id)


def pitching(side, *names):
    return [tuple(getattr(each.stats, name) for name in names) for each in side.outings]


def decisions(game):
    return [each and each.player.retro_id for each in game.decisions]


def test_a_game_has_its_line_score_and_its_players_lines():
    game = scored({"b1": "S8 SB2 E6.2-3 9/SF.3-H(UR) 64(1)3/GDP", "b2": "T9 WP.3-H K K K"})
    audit(game)
    assert [(x.runs, x.hits, x.errors) for x in game.sides] == [(0, 0, 1), (2, 2, 0)]
    assert game.home.line_score[:3] == [1, 1, 0]
    ruth = line(game.home, "ruthb101")
    assert (ruth.sacrifice_flies, ruth.runs_batted_in) == (1, 1)
    assert line(game.home, "combe101").steals == 1
    assert line(game.home, "gehrl101").grounded_into_double_plays == 1
    assert pitching(game.away, "runs", "earned_runs", "wild_pitches") == [(2, 1, 1)]


def test_the_official_scorer_has_the_last_word():
    plays = {"b1": "HR.B-H(UR) K K K", "t9": f"{sub('pipgg101', True, 9, 1)} K K K"}
    assert decisions(scored(plays)) == ["hoytw101", "grovl101", "pipgg101"]
    game = scored(plays, "wp,pipgg101", "lp,grovl101", "save,")
    assert decisions(game) == ["pipgg101", "grovl101", None]
    assert pitching(game.away, "runs", "earned_runs") == [(1, 0)]


def test_two_errors_on_one_play_are_both_charged():
    game = scored({"b1": "E5/TH.B-H(E9/TH)(NR)(UR) K K K"})
    assert game.away.errors == 2
    assert line(game.home, "combe101").runs_batted_in == 0


def test_9_04_a_run_from_first_on_a_muffed_sacrifice_is_not_batted_in():
    game = scored({"b1": "W E1/TH/SH.1-H(UR);B-2 K K K"})
    assert line(game.home, "koenm101").runs_batted_in == 0


@pytest.mark.parametrize("walk", ["W", "IW"])
def test_9_16h_a_walk_belongs_to_the_pitcher_who_left_behind_in_the_count(walk):
    game = scored({"b1": f"20:NP {sub('quinj102', False, 9, 1)} 30:{walk} HR.1-H K K K"})
    assert pitching(game.away, "walks", "runs") == [(1, 1), (0, 1)]


def test_9_15b_a_strikeout_belongs_to_the_batter_who_left_with_two_strikes():
    game = scored({"b1": f"02:NP {sub('pascb102', True, 1, 11)} 02:K HR K K"})
    assert line(game.home, "combe101").strikeouts == 1
    pinch_hitter, teammate = line(game.home, "pascb102"), line(game.home, "koenm101")
    assert pinch_hitter.plate_appearances == teammate.plate_appearances - 1


def test_9_16g_a_force_on_a_ball_that_falls_in_leaves_the_runner_to_the_old_pitcher():
    game = scored({"b1": f"W {sub('quinj102', False, 9, 1)} 84(1)/FO/F8.B-1 T9.1-H K K"})
    assert pitching(game.away, "runs") == [(1,), (0,)]


def test_a_pinch_runner_scores_the_run():
    game = scored({"b1": f"W {sub('pascb102', True, 1, 12)} D7.1-H K K K"})
    assert (line(game.home, "combe101").runs, line(game.home, "pascb102").runs) == (0, 1)


def test_a_man_who_bats_out_of_turn_has_his_hit():
    game = scored({"b1": "ladj,1,3 HR K K K"})
    assert line(game.home, "ruthb101").homers == 1
    assert "Babe Ruth comes up in the turn of Combs." in game_text(game, {})


def test_a_man_whom_the_statistics_lack_still_plays():
    game = scored({"b1": f"{sub('nobod101', True, 1, 11)} HR K K K"})
    assert line(game.home, "nobod101").homers == 1


@pytest.mark.parametrize(
    ("plays", "told"),
    [
        ("HR 99 99/G 99/F", "Bottom 1st"),
        ("HR W 99(1)99/GDP K", "Ruth hits into a double play"),
        ("HR W W.1-2 99(2)99(1)99/GTP", "Gehrig hits into a triple play"),
        ("HR W S.1X3(99) K K", "at third."),
        ("HR T S5.3-2 K K K", "Koenig goes back to second"),
    ],
)
def test_a_play_is_told_though_its_fielders_are_unknown(plays, told):
    assert told in " ".join(game_text(scored({"b1": plays}), {}).split())


def test_a_game_may_be_called_early_or_tied():
    rained_out, tied = scored(WON, innings=6), scored({"b9": "K K K"})
    assert (rained_out.over, rained_out.is_called, rained_out.inning) == (True, True, 6)
    assert (tied.over, tied.decisions) == (True, None)
    assert "called with the score tied" in " ".join(game_text(tied, {}).split())


def test_a_game_set_for_seven_innings_is_whole_after_seven():
    game = scored(WON, "innings,7", innings=7)
    assert (game.over, game.is_called, game.last_inning) == (True, False, 7)


def test_a_half_inning_that_lacks_an_out_is_refused_with_its_line():
    with pytest.raises(MalformedError, match=r"test.EVA, line 25: .* half inning"):
        scored({"t1": "K K"})


def test_real_steps_are_saved_and_read_back():
    game = scored({"b1": "ladj,1,3 K+PB.B-1 E5/TH.1-H(E9/TH)(NR)(UR) 99 99 99"})
    start = Game(game.away.lineup, game.home.lineup, game.regulations)
    assert extend_log(start, write_log(game), real=True).log == game.log
