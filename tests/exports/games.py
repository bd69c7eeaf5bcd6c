"""Games to export."""

from random import Random

from engine.baseball import changes
from engine.baseball.field import BATTER, DEFENSE, PITCHER
from engine.match.match import Match
from engine.match.simulation import simulate_series
from tests.clubs import real_setup
from tests.table import HOMER, STRIKEOUT, Table, man

# The dead ball and its errors; the pitchers' years; the DH, a two-way starter, automatic runners.
ERAS = [("1908-CHN", "1911-PHA"), ("1968-SLN", "1962-LAN"), ("2025-SEA", "2023-LAA")]

AWKWARD_NAMES = ["[/]", "<b>", "=1+1", 'O\'Neil, "Buck"', "大谷", "{0} Peña"]


def short_game():
    """The hosts win 2-1 on two home runs in the first, and a reliever saves it."""
    table = Table()
    table.play(
        "error ball=grounder fielder=6 error=6 spared=B B-1+1",
        "steal 1-2stealing",
        "double ball=liner fielder=7 2-H B-2",
        "out ball=liner fielder=6 Bx1(6) 2x2(64)doubled_off",
        STRIKEOUT,
    )
    table.go_to(9, score=(1, 2))
    table.game.add(changes.move_to(table.home, man(table.home, "Relief1"), PITCHER))
    table.retire_side()
    return table.game


def with_awkward_names():
    """Each of `AWKWARD_NAMES` hits a home run."""
    table = Table()
    team = table.away.team
    team.name = '=<i>"Sox", 大阪 {x}'
    for player, name in zip(team.players, AWKWARD_NAMES, strict=False):
        player.name = player.short_name = name
    table.play(*[HOMER] * len(AWKWARD_NAMES))
    return table.game


def managed_games(clubs, book, count):
    setup = real_setup(*clubs, game=book)
    teams = setup.away.team, setup.home.team
    return list(simulate_series(setup.book, setup.rules, setup.regulations, teams, count, seed=1))


def wild_game(setup, seed):
    """A game of random legal calls, orders and substitutions."""
    random, match = Random(seed), Match(setup, (True, True))
    while not match.game.over:
        if match.pending:
            match.answer(random.choice(match.pending.decision.options))
        elif random.random() < 0.2:
            change = _any_change(match.game, random)
            if match.may_change(change):
                match.change(change)
        elif random.random() < 0.1 and match.orders():
            match.give(random.choice(match.orders()))
        elif random.random() < 0.4 and match.calls():
            match.call(random.choice(match.calls()))
        else:
            match.proceed()
    return match.game


def _any_change(game, random):
    if game.batting.reserves and random.random() < 0.3:
        base = random.choice([BATTER, *game.runners])
        return changes.pinch(game, random.choice(game.batting.reserves), base)
    side = game.fielding
    if len(side.reserves) > 1 and random.random() < 0.2:
        wanted = zip(random.sample(DEFENSE, 2), random.sample(side.reserves, 2), strict=True)
        return changes.realign(side, dict(wanted), double_switch=True)
    players = [man.player for man in side.playing] + side.reserves[:3]
    return changes.move_to(side, random.choice(players), random.choice(DEFENSE))
