"""The review is held to what is known of baseball tactics."""

from statistics import fmean

import pytest

from engine.baseball import changes
from engine.baseball.field import SHORTSTOP
from engine.baseball.log import Call, Depth, Order, Turn
from engine.baseball.notation import read_play
from engine.baseball.profile import Glove
from engine.manager.odds.calls import play_chances
from engine.manager.odds.samples import outcomes_of
from engine.manager.odds.win_expectancy import WinChances
from engine.match.match import Match
from engine.match.review import STAY, DecisionKind, Grade, Verdict, review_game
from engine.report.review import review_report
from tests.clubs import real_setup
from tests.manager.ordinary_table import FEEBLE, SLUGGER, ordinary_table
from tests.table import STRIKEOUT, man, rate

BOTH, NEITHER = (True, True), (False, False)
WRONG = (Grade.MISTAKE, Grade.BLUNDER)


def judged(table, step, kind):
    """The verdict on one more step. Earlier plays had nobody on, or are few."""
    place = len(table.game.log)
    table.game.add(step)
    review = review_game(table.setup, table.game, BOTH)
    [verdict] = [each for each in review.verdicts if (each.place, each.kind) == (place, kind)]
    return verdict


def turn(call, play=STRIKEOUT):
    return Turn(call, read_play(play))


def test_bunting_with_ruth_is_wrong_even_when_it_works():
    setup = real_setup()
    game = setup.new_game()
    while game.batting.on_deck.player.short_name != "Ruth":
        game.add(turn(Call.SWING))
    game.add(turn(Call.SWING, "walk B-1"))
    game.add(turn(Call.BUNT, "sacrifice ball=bunt fielder=1 1-2 Bx1(13)"))
    bunt = review_game(setup, game, (True, False)).verdicts[-1]
    assert (bunt.chosen, bunt.home) == (Call.BUNT, False)
    assert bunt.effect < -0.01
    assert bunt.mark in WRONG


def test_a_hopeless_steal_costs_about_an_out_and_a_runner():
    table = ordinary_table(bases="1")
    rate(table.runner(1), running="SB 1-1-1")
    steal = judged(table, turn(Call.STEAL_SECOND, "steal 1-2"), DecisionKind.CALL)
    # Real run expectancies fall by 0.6, and an early run is worth about a tenth of a win.
    assert -0.09 < steal.effect < -0.035
    assert steal.mark is Grade.BLUNDER


def test_swinging_away_is_a_mistake_when_the_winning_run_could_steal_for_nothing():
    table = ordinary_table(bases="1", outs=2, inning=9, bottom=True)
    rate(table.runner(1), running="SB 6-6-6")
    swing = judged(table, turn(Call.SWING), DecisionKind.CALL)
    assert (swing.effect, swing.alternative) == (0, Call.STEAL_SECOND)
    assert swing.mark in WRONG


def test_pitching_to_a_slugger_with_first_base_open_and_a_feeble_man_next():
    table = ordinary_table(bases="2", outs=2, inning=9, bottom=True)
    side = table.game.batting
    rate(table.batter, batting=SLUGGER)
    rate(side.on_deck.player, batting=FEEBLE)
    pitch = judged(table, turn(Call.SWING), DecisionKind.WALK)
    assert (pitch.home, pitch.alternative) == (False, Call.INTENTIONAL_WALK)
    assert pitch.mark in WRONG


def test_the_infield_belongs_in_with_the_winning_run_on_third():
    table = ordinary_table(bases="3", outs=1, inning=9, bottom=True)
    table.game.add(Order(False, Depth.IN))
    depth = judged(table, turn(Call.SWING), DecisionKind.DEPTH)
    assert depth.effect > 0
    assert depth.mark is Grade.BEST


@pytest.mark.parametrize(("job", "is_right"), [("Bench1", True), ("Bench2", False)])
def test_a_pinch_hitter_is_judged_by_his_bat(job, is_right):
    table = ordinary_table(bases="3", outs=2, inning=9, bottom=True)
    rate(man(table.home, "Bench1"), batting=SLUGGER)
    rate(man(table.home, "Bench2"), batting=FEEBLE)
    verdict = judged(
        table, changes.pinch(table.game, man(table.home, job)), DecisionKind.PINCH_HITTER
    )
    assert (verdict.effect > 0, verdict.mark is Grade.BEST) == (is_right, is_right)
    assert (verdict.mark in WRONG) != is_right


def test_a_reliever_who_stops_every_hit_helps_his_own_side():
    table = ordinary_table(outs=1)
    rate(man(table.home, "Relief1"), pitching="HR 0 D 0 S 0")
    verdict = judged(
        table, changes.relieve(table.home, man(table.home, "Relief1")), DecisionKind.RELIEVER
    )
    assert verdict.home
    assert verdict.effect > 0.01
    assert STAY in verdict.values


def test_a_difference_inside_the_noise_is_never_a_mistake():
    def mark(loss, noise):
        values = {Call.SWING: 0.5, Call.BUNT: 0.5 - loss}
        return Verdict(0, False, DecisionKind.CALL, Call.BUNT, values, 0.5, noise).mark

    assert [mark(0.015, noise) for noise in (0.02, 0.01, 0.002)] == ["best", "fine", "mistake"]


def always_sending(seed):
    match, risks = Match(real_setup(game="si", seed=seed), (True, False)), []
    while not match.game.over:
        if match.decision:
            risks.append(match.decision.risk)
            match.answer("send")
        else:
            match.proceed()
    return match, risks


def is_long_shot(risk):
    """Except at home with two out, a try breaks even at about 70% or more."""
    return risk.chance < 0.6 and (risk.base, risk.outs) != (4, 2)


@pytest.mark.slow
def test_always_sending_the_runner_is_valued_by_his_chance_and_not_by_the_result():
    games = map(always_sending, range(30))
    match, risks = next(game for game in games if any(map(is_long_shot, game[1])))
    verdicts = review_game(match.setup, match.game, match.humans).verdicts
    sends = [each for each in verdicts if each.kind is DecisionKind.CHOICE and not each.home]
    assert [each.question.risk for each in sends] == risks
    for send, risk in zip(sends, risks, strict=True):
        if is_long_shot(risk):
            assert send.values["send"] < send.values["hold"]


def reckless_game(seed, game="ttt", **options):
    """The visitors bunt whenever they may."""
    match = Match(real_setup(seed=seed, game=game, **options), (True, False))
    while not match.game.over:
        if Call.BUNT in match.calls() and match.game.bases and not match.game.at_bat:
            match.call(Call.BUNT)
        else:
            match.proceed()
    return match


def test_the_account_adds_up_and_charges_a_reckless_manager():
    match = reckless_game(2)
    log = match.game.log[:]
    report = review_report(match)
    start, ours, theirs, dice, result = (points for _, points in report.account)
    assert result == (0 if match.game.winner.home else 100)
    assert start + ours + theirs + dice == result
    assert ours == round(100 * sum(entry.effect for entry in report.entries))
    assert ours < -5
    assert match.game.log == log


@pytest.mark.slow
@pytest.mark.parametrize("game", ["ttt", "ei", "si"])
def test_each_sides_account_mirrors_the_others(game):
    match = reckless_game(2, game)
    review = review_game(match.setup, match.game, BOTH)
    away, home = review.account(False), review.account(True)
    assert (sum(away), sum(home)) == pytest.approx((0, 1) if match.game.winner.home else (1, 0))
    assert (away.decisions, away.dice) == pytest.approx((-home.opponents, -home.dice))


@pytest.mark.slow
def test_the_noise_allowed_covers_the_error_of_the_samples():
    match = reckless_game(3)
    rules, verdicts = match.setup.rules, review_game(match.setup, match.game, BOTH).verdicts
    calls = {each.place: each for each in verdicts if each.kind is DecisionKind.CALL}
    misses = []
    for place, (game, _) in enumerate(match.game.history()):
        if verdict := calls.get(place):
            chances = WinChances(rules, game)
            finer = {
                call: chances.chance_after(
                    outcomes_of(play_chances(rules, game, call, 7200), game.outs, game.bases)
                )
                for call in verdict.values
            }
            misses += [
                abs(value - verdict.usual - finer[call] + finer[Call.SWING]) / verdict.noise
                for call, value in verdict.values.items()
                if call is not Call.SWING
            ]
    assert fmean(misses) < 0.5
    assert max(misses) < 2, "A mistake is at least twice the noise."


@pytest.mark.parametrize(("old", "new"), [("1-1-1", "6-6-6"), ("6-6-6", "1-1-1")])
def test_a_pinch_runner_is_judged_by_his_legs(old, new):
    is_right = new > old
    table = ordinary_table(bases="1", outs=2, inning=9, bottom=True)
    rate(table.runner(1), running=f"SB {old}")
    runner = man(table.home, "Bench1")
    rate(runner, running=f"SB {new}")
    verdict = judged(table, changes.pinch(table.game, runner, 1), DecisionKind.PINCH_RUNNER)
    assert (verdict.effect > 0, verdict.mark in WRONG) == (is_right, not is_right)
    assert verdict.gained == pytest.approx(0)  # Nothing, until he is sent.


def test_a_shortstop_who_makes_errors_hurts_his_own_side():
    table = ordinary_table(inning=9, bottom=True)
    rate(table.game.away.team, defense="E 4-6-6")
    clumsy = man(table.away, "Bench1")
    clumsy.set_gloves([Glove(SHORTSTOP, 30)])
    rate(clumsy, errors="SS 6-6-6")
    change = changes.move_to(table.game.fielding, clumsy, SHORTSTOP)
    verdict = judged(table, change, DecisionKind.FIELDER)
    assert (verdict.home, verdict.spot) == (False, SHORTSTOP)
    assert verdict.values[clumsy] < verdict.values[STAY]
