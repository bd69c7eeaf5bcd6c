"""Random legal moves, in every game and era, never break a box score or a save."""

from dataclasses import replace
from itertools import count
from random import Random

import pytest

from engine.baseball import changes
from engine.baseball.field import BATTER, DEFENSE, PITCHER
from engine.baseball.log import Call
from engine.baseball.regulations import Regulations
from engine.errors import MalformedError
from engine.match.match import Match
from engine.match.overrule_options import OverruleOptions, last_play, plays_of
from engine.match.setup import Setup
from engine.match.simulation import best_lineups
from engine.rulebooks.house.switches import HIT_AND_RUNS
from engine.rulebooks.registry import RULEBOOKS
from engine.storage.game_file import GameFile
from engine.storage.log_format import write_step
from engine.teams.entering import enter
from rosters import bundle
from tests.audit import audit
from tests.clubs import real_setup
from tests.rulebooks.house.table import HOUSE_BOOKS, random_switches
from tests.seeds import seeds


def random_rules(book, random):
    chosen = {}
    options = (*book.options, *book.switches)
    for option in random.sample(options, len(options)):
        wanted = chosen | {option.key: random.choice(option.choices)}
        try:
            book.rules(wanted)
        except MalformedError:  # It conflicts with an earlier choice.
            continue
        chosen = wanted
    return book.rules(chosen)


def random_setup(book, random):
    rules = random_rules(book, random)
    clubs = random.choices([club for club in bundle.clubs().values() if club.players >= 9], k=2)
    switches = (random.random() < 0.5 for _ in range(3))
    regulations = Regulations(*switches, random.choice(["run", "advance", "never"]))
    lineups = best_lineups(*enter(clubs, book, rules), regulations)
    return Setup(book, rules, regulations, *lineups, random.randrange(2**32))


def random_change(game, random):
    side = random.choice(game.sides)
    anyone = [*side.reserves, *(each.player for each in side.playing)]
    if side is game.batting:
        return changes.pinch(game, random.choice(anyone), random.choice([BATTER, *game.runners]))
    if random.random() < 0.5:
        return changes.move_to(side, random.choice(anyone), random.choice(DEFENSE))
    spots = (PITCHER, random.choice(DEFENSE))
    wanted = dict(zip(spots, random.sample(anyone, 2), strict=True))
    return changes.realign(side, wanted, double_switch=random.random() < 0.5)


def random_overrule(match, random):
    """Any overrule that is on offer, most often of the last play."""
    places = [place for place, _, _ in plays_of(match.game)]
    overrule_options = OverruleOptions(
        match.game, random.choice([random.choice(places), *[last_play(match.game)] * 3])
    )
    kinds = [
        overrule_options.rescorings(),
        overrule_options.results(),
        *(overrule_options.moves(start) for start in (BATTER, *overrule_options.before.runners)),
        [
            turn
            for _, _, turn in (*overrule_options.runs_batted_in(), *overrule_options.earned_runs())
        ],
        [turn for _, _, others in overrule_options.decisions() for _, turn in others],
        [turn for turn in [overrule_options.withdrawn()] if turn],
    ]
    if kinds := [kind for kind in kinds if kind]:
        match.overrule(overrule_options.place, random.choice(random.choice(kinds)))


def random_throw(match, random):
    dice_set = match.roll.dice
    text = dice_set.write(random.randrange(dice_set.sides) + 1)
    match.throw(random.choice([text, text.partition(":")[0], ""]))


def random_move(match, random):
    move_number, at_the_table = random.random(), random.random()
    if at_the_table < 0.02:
        match.use_real_dice(not match.real_dice)
    elif at_the_table < 0.04 and match.can_take_back_throw:
        match.take_back_throw()
    elif at_the_table < 0.08 and match.can_overrule:
        random_overrule(match, random)
    elif match.roll and move_number < 0.9:
        random_throw(match, random)
    elif match.decision and move_number < 0.7:
        match.answer(random.choice(match.decision.options))
    elif move_number < 0.15:
        if match.may_change(change := random_change(match.game, random)):
            match.change(change)
    elif move_number < 0.25 and match.orders():
        match.give(random.choice(match.orders()))
    elif move_number < 0.55 and match.calls():
        match.call(random.choice(match.calls()))
    elif move_number < 0.95:
        match.proceed()
    elif move_number < 0.97:
        match.autoplay()
    elif move_number < 0.98:
        match.hand_over((random.random() < 0.8, random.random() < 0.8))
    elif match.can_undo:
        match.undo()


def play_on(match, seed, moves=10_000):
    random = Random(seed)
    for _ in range(moves):
        if not match.game.over:
            random_move(match, random)


def record(match):
    teams = [side.team for side in match.game.sides]
    lines = [each.stats for side in match.game.sides for each in (*side.appearances, *side.outings)]
    return [write_step(step, teams) for step in match.game.log], lines


@pytest.mark.parametrize("seed", seeds(100))
@pytest.mark.parametrize("book", RULEBOOKS.values(), ids=RULEBOOKS)
def test_random_play(book, seed, tmp_path):
    random = Random(seed)
    setup = random_setup(book, random)
    match = Match(setup, (True, True))
    play_on(match, random.random(), random.randrange(120))
    GameFile(tmp_path / "game.toml", match).save()
    resumed = GameFile.open(tmp_path / "game.toml").match
    assert resumed.pending == match.pending
    for each in (match, resumed):
        play_on(each, seed)
    assert record(resumed) == record(match)

    # Games are cheap beside rating two clubs, so play some more.
    for game in [match, *(Match(setup, (True, True)) for _ in range(3))]:
        play_on(game, random.random())
        random_overrule(game, random)
        play_on(game, random.random())
        audit(game.game)
        readings = {key for turn in game.turns for each in turn.answers for key, _ in each.readings}
        assert readings <= setup.rules.charts.readings.keys()


@pytest.mark.parametrize("seed", seeds(20))
@pytest.mark.parametrize("hit_and_run", HIT_AND_RUNS)
@pytest.mark.parametrize("book", HOUSE_BOOKS.values(), ids=HOUSE_BOOKS)
def test_a_save_in_the_middle_of_a_house_rules_play(book, hit_and_run, seed, tmp_path):
    random = Random(seed)
    names = {*random_switches(random), "odd-rolls"} - set(HIT_AND_RUNS)
    setup = real_setup(game=book.key, **dict.fromkeys([*names, hit_and_run], "on"))
    for number in count():
        match = Match(replace(setup, seed=100 * seed + number), (True, True))
        while not match.game.over and not match.decision:
            if Call.HIT_AND_RUN in match.calls() and random.random() < 0.5:
                match.call(Call.HIT_AND_RUN)
            else:
                match.proceed()
        if match.decision:
            break
    GameFile(tmp_path / "game.toml", match).save()
    resumed = GameFile.open(tmp_path / "game.toml").match
    assert (resumed.pending, resumed.setup.rules.options) == (match.pending, setup.rules.options)
    for each in (match, resumed):
        play_on(each, seed)
    assert record(resumed) == record(match)
    audit(resumed.game)


@pytest.mark.parametrize("seed", seeds(8))
def test_random_play_that_is_true_to_life(seed, tmp_path):
    random = Random(seed)
    house_rules = dict.fromkeys(random_switches(random) if seed % 2 else (), "on")
    setup = real_setup("1884-PRO", "2019-HOU", seed, ruleset="life", **house_rules)
    match = Match(setup, (True, True))
    play_on(match, seed, 60)
    GameFile(tmp_path / "game.toml", match).save()
    resumed = GameFile.open(tmp_path / "game.toml").match
    for each in (match, resumed):
        play_on(each, seed)
    assert record(resumed) == record(match)
    audit(match.game)
