from math import comb, sqrt
from statistics import fmean

import pytest

from engine.baseball.game import Game
from engine.baseball.log import Call, Depth, Turn
from engine.baseball.notation import read_play
from engine.baseball.regulations import Regulations, regulations_of
from engine.dice import D6, Dice, stream
from engine.manager.odds import samples, win_expectancy
from engine.manager.odds.win_expectancy import call_values, depth_values, win_history, win_table
from engine.match.simulation import best_lineups
from engine.rulebooks.rules import Rules
from engine.teams.entering import enter, league_clubs
from tests.manager.ordinary_table import CONTACT, FEEBLE, SLUGGER, on_deck, ordinary_table
from tests.table import BOOK, HOMER, STRIKEOUT, Table, rate

# Runs in the rest of the inning, by outs and then by bases (empty, 1, 2, 12, 3, 13, 23, 123).
# The information used here was obtained free of charge from and is copyrighted by Retrosheet.
# Interested parties may contact Retrosheet at "www.retrosheet.org".
REAL_RUNS = {
    1927: (
        (0.539, 0.935, 1.236, 1.701, 1.362, 1.972, 2.071, 2.448),
        (0.269, 0.525, 0.722, 1.005, 1.023, 1.212, 1.449, 1.588),
        (0.091, 0.204, 0.350, 0.470, 0.397, 0.577, 0.665, 0.747),
    ),
    1968: (
        (0.382, 0.718, 0.938, 1.250, 1.066, 1.534, 1.725, 1.985),
        (0.199, 0.420, 0.593, 0.762, 0.812, 1.037, 1.200, 1.349),
        (0.080, 0.175, 0.286, 0.379, 0.329, 0.437, 0.515, 0.649),
    ),
    2019: (
        (0.547, 0.962, 1.179, 1.590, 1.436, 1.806, 2.064, 2.374),
        (0.298, 0.569, 0.738, 1.017, 1.002, 1.252, 1.469, 1.683),
        (0.116, 0.246, 0.347, 0.470, 0.386, 0.556, 0.614, 0.791),
    ),
}


class HomerOrStrikeout(Rules):
    """A game of one die, simple enough to solve on paper: a 1 is a home run."""

    def play(self, game, call, dice):
        if dice.throw("swing", D6) > 1:
            return read_play(STRIKEOUT)
        runners = " ".join(f"{base}-H" for base in sorted(game.runners, reverse=True))
        return read_play(HOMER.replace("B-H", f"{runners} B-H".strip()))

    def allows(self, game, call):
        return call is Call.SWING


ONE_DIE = HomerOrStrikeout({}, None)


def homers(count, outs):
    """The chance of so many home runs before so many outs: a negative binomial."""
    return comb(count + outs - 1, count) * (1 / 6) ** count * (5 / 6) ** outs


@pytest.mark.parametrize(
    ("situation", "chance"),
    [
        ({}, 0.5),
        ({"inning": 12, "score": (1, 1)}, 0.5),
        ({"inning": 9, "bottom": True}, 1 - homers(0, 3) / 2),
        ({"inning": 9, "bottom": True, "outs": 2, "score": (1, 0)}, 1 / 36 + homers(1, 1) / 2),
        ({"inning": 9, "bottom": True, "outs": 2, "score": (3, 0), "bases": "123"}, 1 / 6),
        (
            {"inning": 5, "score": (0, 2)},
            sum(
                homers(away, 15) * homers(home, 15) * (0.5 if home + 2 == away else home + 2 > away)
                for away in range(40)
                for home in range(40)
            ),
        ),
    ],
)
def test_any_rulebook_gets_the_chances_that_its_rules_imply(situation, chance):
    assert win_history(ONE_DIE, Table(**situation).game)[-1] == pytest.approx(chance, abs=0.003)


def test_the_automatic_runner_scores_on_a_homer_in_extra_innings():
    regulations = Regulations(automatic_runner=True)
    table = Table(regulations=regulations, inning=10)
    table.play("home_run ball=deep_fly fielder=7 2-H B-H", STRIKEOUT, STRIKEOUT)
    # The hosts' first homer is worth two, so they tie by matching the visitors' count.
    chance = sum(
        homers(more, 1) * homers(home, 3) * (0.5 if home == more + 1 else home > more + 1)
        for more in range(30)
        for home in range(30)
    )
    assert win_history(ONE_DIE, table.game)[-1] == pytest.approx(chance, abs=0.003)


def test_history_has_a_chance_for_each_play_and_ends_in_certainty():
    table = Table(inning=9, bottom=True)
    table.play(HOMER)
    history = win_history(ONE_DIE, table.game)
    assert len(history) == 1 + 17 * 3 + 1
    assert history[1] > history[0]  # The visitors' first strikeout.
    assert history[-1] == 1


def test_clubs_that_never_score_are_even():
    table = Table(surprise_homers="off", rare_plays="off")
    assert win_history(table.rules, table.game) == [pytest.approx(0.5)]


def test_a_rout_past_the_end_of_the_table_is_certain():
    assert win_history(ONE_DIE, Table(inning=2, score=(45, 0)).game)[-1] < 1e-6


@pytest.mark.slow
def test_the_better_club_wins_as_often_as_it_was_expected_to():
    table, games = ordinary_table(), 1500
    for player in table.home.team.players:
        rate(player, pitching="HR 12 S 15")
    dice, wins = Dice(stream(1)), 0
    for _ in range(games):
        game = table.setup.new_game()
        while not game.over:
            game.score(Call.SWING, table.rules.play(game, Call.SWING, dice))
        wins += game.winner.home
    expected = win_history(table.rules, table.game)[0]
    assert expected > 0.6
    assert wins / games == pytest.approx(expected, abs=0.04)


@pytest.mark.slow
@pytest.mark.parametrize("year", REAL_RUNS)
def test_run_expectancies_are_near_the_real_ones(year):
    rules = BOOK.rules()
    clubs = [club for club in league_clubs(year) if club.league in ("AL", "NL")]
    teams, tables = enter(clubs, BOOK, rules), []
    for away, home in zip(teams[::2], teams[1::2], strict=True):
        regulations = regulations_of(year, home.league)
        tables.append(win_table(rules, Game(*best_lineups(away, home, regulations), regulations)))
    errors = [
        fmean(each.expected_runs(home, outs, bases) for each in tables for home in (0, 1)) - real
        for outs, row in enumerate(REAL_RUNS[year])
        for bases, real in enumerate(row)
    ]
    miss = sqrt(fmean(error**2 for error in errors))
    print(f"{year}: {miss:.2f} runs; the largest miss is {max(errors, key=abs):+.2f}")
    assert miss < 0.1


def test_figures_do_not_depend_on_what_was_asked_before():
    table = ordinary_table("13", outs=1, inning=7)
    rules, game = table.rules, table.game

    def figures():
        return win_history(rules, game), call_values(rules, game, rules.calls(game))

    first = figures()
    for module in (samples, win_expectancy):
        for each in vars(module).values():
            getattr(each, "cache_clear", int)()
    for earlier, _ in game.history():
        call_values(rules, earlier, [Call.SWING])
    assert figures() == first


def test_asking_changes_neither_the_game_nor_its_dice():
    table = ordinary_table("3", outs=1)
    asked, left_alone = table.match(), table.match()
    win_history(table.rules, asked.game)
    call_values(table.rules, asked.game, asked.calls())
    depth_values(table.rules, asked.game)
    for match in (asked, left_alone):
        for _ in range(10):
            match.proceed()
    assert asked.game.log == left_alone.game.log
    assert isinstance(asked.game.log[-1], Turn)


def gain(table, call):
    """What a call is worth beside a swing, to the side that makes it."""
    assert table.rules.allows(table.game, call)
    values = call_values(table.rules, table.game, [Call.SWING, call])
    return (values[call] - values[Call.SWING]) * (-1 if call is Call.INTENTIONAL_WALK else 1)


def test_a_walk_is_judged_by_who_bats_next():
    gains = {}
    for card in (FEEBLE, SLUGGER):
        table = ordinary_table("2", outs=2, inning=8)
        rate(on_deck(table), batting=card)
        gains[card] = gain(table, Call.INTENTIONAL_WALK)
    assert gains[FEEBLE] > 0 > gains[SLUGGER]


def test_a_walk_that_forces_in_the_winning_run_loses():
    table = ordinary_table("123", inning=9, bottom=True)
    values = call_values(table.rules, table.game, [Call.INTENTIONAL_WALK])
    assert values == {Call.INTENTIONAL_WALK: 1}


LAST_CHANCE = {"inning": 9, "bottom": True}


@pytest.mark.slow
@pytest.mark.parametrize(
    ("call", "bases", "outs", "pays_with"),
    [
        (Call.GREEN_LIGHT, "1", 1, FEEBLE),
        (Call.HIT_AND_RUN, "1", 1, CONTACT),
        (Call.BUNT, "12", 0, FEEBLE),
        (Call.SQUEEZE, "3", 1, FEEBLE),
        (Call.STEAL_SECOND, "1", 1, FEEBLE),
        (Call.STEAL_THIRD, "2", 1, CONTACT),
        (Call.STEAL_HOME, "3", 2, FEEBLE),
        (Call.DOUBLE_STEAL, "12", 1, CONTACT),
        (Call.TRIPLE_STEAL, "123", 2, FEEBLE),
    ],
)
def test_every_call_pays_somewhere_and_none_everywhere(call, bases, outs, pays_with):
    """It pays with a good thief when one run wins, and not with a slugger up and three needed."""
    right = ordinary_table(bases, outs, **LAST_CHANCE)
    wrong = ordinary_table(bases, outs, score=(3, 0), **LAST_CHANCE)
    for table, card, steal in ((right, pays_with, "6-1-6"), (wrong, SLUGGER, "4-5-3")):
        rate(table.batter, batting=card)
        for base in table.game.runners:
            rate(table.runner(base), running=f"Go 3-6-6 SB {steal}")
    assert gain(right, call) > 0 > gain(wrong, call)


def test_the_infield_belongs_in_only_when_the_run_matters():
    tied, ahead = (ordinary_table("3", 1, score=(lead, 0), **LAST_CHANCE) for lead in (0, 3))
    needed, needless = (depth_values(each.rules, each.game) for each in (tied, ahead))
    assert needed[Depth.IN] < needed[Depth.BACK]
    assert needless[Depth.IN] > needless[Depth.BACK]


def test_there_are_no_depths_without_a_runner_on_third():
    table = ordinary_table("1")
    assert depth_values(table.rules, table.game) == {}
