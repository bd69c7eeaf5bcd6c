import pytest

from engine.baseball import changes
from engine.baseball.log import Call, Depth, Order, TagUp
from engine.baseball.notation import write_play
from engine.errors import IllegalError
from engine.manager.odds.chances import chances_now
from engine.match.match import Match
from engine.match.simulation import simulate, simulate_together
from engine.rulebooks.registry import RULEBOOKS
from engine.storage.game_file import GameFile
from tests.clubs import real_setup
from tests.match.stop_sign import use_stop_sign
from tests.table import Table, grade, man, rate

NOBODY, VISITORS, HOSTS = (False, False), (True, False), (False, True)


def throws(match):
    return [(each.dice_set, each.text) for turn in match.turns for each in turn.answers]


@pytest.mark.parametrize("seed", range(4))
@pytest.mark.parametrize("game", RULEBOOKS)
def test_a_quick_simulation_is_the_same_game_as_a_match(game, seed):
    setup = real_setup("2019-HOU", "2019-WAS", game=game, seed=seed)
    match = Match(setup, NOBODY)
    while not match.game.over:
        match.proceed()
    quick, watched = (
        [getattr(step, "play", step) for step in each.log] for each in (simulate(setup), match.game)
    )
    assert quick == watched
    assert match.calls() == match.orders() == []
    with pytest.raises(IllegalError, match="over"):
        match.proceed()


def test_games_simulated_together_are_the_same_as_one_by_one():
    setups = [real_setup(game=game, seed=seed) for seed, game in enumerate(RULEBOOKS)]
    together = simulate_together(setups)
    assert [each.log for each in together] == [simulate(setup).log for setup in setups]
    assert simulate_together([]) == []


def test_undo_all_the_way_back_and_the_same_game_comes_again():
    match = Match(real_setup(), HOSTS)
    for _ in range(25):
        match.proceed()
    log = match.game.log[:]
    while match.can_undo:
        match.undo()
    assert match.turns == []
    with pytest.raises(IllegalError, match="nothing to take back"):
        match.undo()
    for _ in range(25):
        match.proceed()
    assert match.game.log == log


def test_another_call_after_an_undo_meets_the_same_dice():
    match = Table("1").match()
    match.call(Call.SWING)
    swung = throws(match)
    match.undo()
    match.call(Call.STEAL_SECOND)
    assert throws(match) == swung[:2]


def test_undo_takes_back_a_persons_order_or_change_alone():
    table = Table("3")
    match = table.match()
    match.give(Order(True, Depth.IN))
    match.change(changes.pinch(match.game, man(table.away, "Bench1")))
    match.undo()
    assert (match.game.batter.player, match.game.depth) == (table.batter, Depth.IN)
    match.undo()
    assert (match.game.depth, len(match.turns)) == (Depth.BACK, 1)


def test_a_person_is_offered_only_his_own_sides_moves():
    table = Table("3")
    batting, fielding = table.match(VISITORS), table.match(HOSTS)
    assert batting.calls() == [Call.SWING, Call.SQUEEZE]
    assert [each.order for each in batting.orders()] == [TagUp.DEEP_ONLY, TagUp.HOLD]
    assert fielding.calls() == [Call.INTENTIONAL_WALK]
    assert [each.order for each in fielding.orders()] == [Depth.HALF_WAY, Depth.IN]
    pinch = changes.pinch(fielding.game, man(table.away, "Bench1"))
    assert not fielding.may_change(pinch)
    for move, argument in [
        (fielding.call, Call.SQUEEZE),
        (batting.call, Call.BUNT),
        (batting.give, Order(True, Depth.IN)),
        (fielding.change, pinch),
        (batting.answer, "send"),
    ]:
        with pytest.raises(IllegalError):
            move(argument)


def test_a_vacancy_stops_every_call_until_it_is_filled():
    table = Table()
    table.play("out ball=fly fielder=8 injury=fielder8:0 Bx1(8)")
    match = table.match()
    assert match.calls() == []
    match.proceed()
    assert match.game.home.fielders[8].player is not table.fielder(8)
    assert len(match.turns) == 1


def test_the_odds_of_a_swing():
    table = Table()
    rate(table.batter, batting="BB 1-6-6 HR 1-3-2:14 T 1-3-4:5 D 2-1-5:4 S 3-2-1")
    rate(table.pitcher, pitching="BB 10 HR 11(3) D 6(7) S 14(12)")
    walk, hit = 720 / 4320 / 2, (804 + (1580 - 804) * 272 / 400) / 4320
    assert table.match().odds(Call.SWING).chance == pytest.approx(
        walk + (1 - walk) * hit, abs=0.015
    )


@pytest.mark.parametrize(
    ("bases", "call", "exact"),
    [
        ("1", Call.STEAL_SECOND, 135 / 216),
        ("2", Call.STEAL_THIRD, 99 / 216),
        ("1", Call.BUNT, 15 / 20),
        ("3", Call.SQUEEZE, 13 / 20 + 2 / 20 * 27 / 216),
    ],
)
def test_the_odds_of_a_call_leave_the_dice_alone(bases, call, exact):
    table = Table(bases)
    grade(table.batter, bunting="A")
    grade(table.runner(int(bases)), steals=20)
    asked, unasked = table.match(), table.match()
    assert asked.odds(call).chance == pytest.approx(exact, abs=0.015)
    asked.call(call)
    unasked.call(call)
    assert asked.turns == unasked.turns


@pytest.fixture
def paused(monkeypatch):
    """A sure double, stopped to ask about a runner on first who cannot be thrown out."""
    use_stop_sign(monkeypatch)
    table = Table("1")
    rate(table.batter, batting="D 6-6-6")
    rate(table.runner(1), running="Extra 6-6-6")
    match = table.match(VISITORS)
    match.call(Call.SWING)
    return match


def runner_move(match):
    return write_play(match.turns[-1].play).split()[-2]


def test_a_question_pauses_the_play_and_changes_nothing(paused):
    assert [each.question for each in paused.pending.answers] == ["first", "second"]
    assert (len(paused.turns), paused.calls(), paused.orders()) == (1, [], [])
    with pytest.raises(IllegalError):
        paused.answer("fly")


def test_the_answer_finishes_the_play_with_the_dice_already_thrown(paused):
    thrown = paused.pending.answers
    paused.answer("send")
    answers = paused.turns[-1].answers
    assert answers[:2] == thrown
    assert [each.source for each in answers[2:]] == ["person", "stream"]
    assert (paused.pending, runner_move(paused)) == (None, "1-H")


@pytest.mark.parametrize(
    ("move", "source"),
    [
        (Match.proceed, "person"),
        (Match.autoplay, "computer"),
        (lambda match: match.hand_over(NOBODY), "computer"),
    ],
)
def test_other_ways_out_of_a_question_take_the_safe_option(paused, move, source):
    move(paused)
    assert (runner_move(paused), paused.turns[-1].answers[-1].source) == ("1-3", source)


def test_undo_takes_back_a_paused_play(paused):
    pending = paused.pending
    paused.undo()
    assert (paused.pending, len(paused.turns)) == (None, 1)
    paused.call(Call.SWING)
    assert paused.pending == pending


def test_a_paused_play_is_saved_and_resumes(paused, tmp_path):
    GameFile(tmp_path / "game.toml", paused).save()
    resumed = GameFile.open(tmp_path / "game.toml").match
    assert resumed.pending == paused.pending
    for match in (paused, resumed):
        match.answer("send")
        match.autoplay()
    assert resumed.turns == paused.turns


def test_a_forecast_that_is_interrupted_comes_to_the_same_chances():
    match = Match(real_setup(), (True, True))
    next(match.forecast.prepare(Call.SWING))
    assert match.forecast.chances() == chances_now(match.setup.rules, match.game)
    assert not list(match.forecast.prepare(Call.SWING))
