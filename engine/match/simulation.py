"""Plays games with nobody watching: the same rules and managers, but the dice go unrecorded."""

from collections.abc import Callable, Iterator, Sequence

from engine.baseball.game import Game
from engine.baseball.lineup import Lineup
from engine.baseball.log import Call, Change, Order
from engine.baseball.play import Play
from engine.baseball.regulations import Regulations
from engine.baseball.team import Team
from engine.dice import Dice, derive_seed, stream
from engine.errors import IllegalError
from engine.limits import MOST_PLAYS_UNATTENDED
from engine.manager.attention import may_bring_a_change
from engine.manager.lineups import opening_starter, todays_lineups
from engine.manager.styles import DEFAULT_STYLE
from engine.manager.usage.named_roles import tracker_for
from engine.manager.usual_lineups import usual_lineup
from engine.match.setup import Setup
from engine.rulebooks.rulebook import Rulebook
from engine.rulebooks.rules import Rules


class _Unattended:
    """A game in progress, with its managers, its dice and the play in hand."""

    __slots__ = ("call", "dice", "game", "managers", "play", "rules")

    call: Call
    play: Play

    def __init__(self, setup: Setup, make_dice: Callable[..., Dice]) -> None:
        self.game, self.rules = setup.new_game(), setup.rules
        self.managers = managers = setup.managers(self.game)
        self.dice = make_dice(stream(setup.seed), lambda asked: managers[asked.home].decide(asked))


def simulate(setup: Setup, make_dice: Callable[..., Dice] = Dice) -> Game:
    """The game that a `Match` with this setup and no person in it would play."""
    return simulate_together([setup], make_dice)[0]


def simulate_together(setups: Sequence[Setup], make_dice: Callable[..., Dice] = Dice) -> list[Game]:
    """The same games as `simulate` gives one by one.

    They take each part of a turn together, because a processor runs the same code faster in a row.
    """
    all_games = playing = [_Unattended(setup, make_dice) for setup in setups]
    for _ in range(MOST_PLAYS_UNATTENDED):
        _ask_managers(playing)
        for each in playing:
            each.play = each.rules.play(each.game, each.call, each.dice)
        for each in playing:
            each.game.score(each.call, each.play)
            if each.game.over:
                playing = [other for other in playing if not other.game.over]
        if not playing:
            return [each.game for each in all_games]
    title = setups[all_games.index(playing[0])].title
    raise IllegalError(f"{title} will not end. Check its cards and charts.")


def _ask_managers(games: list[_Unattended]) -> None:
    """Make their changes, and then take the call for the next play."""
    for each in games:
        game = each.game
        if game.batting.home:
            defense, offense = each.managers
        else:
            offense, defense = each.managers
        while may_bring_a_change(game) and (step := defense.in_the_field() or offense.at_bat()):
            _take(game, step)
        if each.rules.forces_calls and (forced := each.rules.forced_call(game)):
            each.call = forced
        elif defense.walks_batter():
            each.call = Call.INTENTIONAL_WALK
        else:
            each.call = offense.call()


def _take(game: Game, step: Change | Order) -> None:
    if isinstance(step, Change) and step.assignments:
        game.substitute(step)
    else:  # It refuses an empty change, which he would otherwise ask for again and again.
        game.add(step)


def best_lineups(away: Team, home: Team, regulations: Regulations) -> tuple[Lineup, Lineup]:
    """Each club's ace and regulars, for a single game."""
    theirs, ours = opening_starter(away), opening_starter(home)
    uses_dh = regulations.designated_hitter
    return (
        usual_lineup(away, theirs, ours, uses_dh),
        usual_lineup(home, ours, theirs, uses_dh),
    )


def simulate_series(
    book: Rulebook,
    rules: Rules,
    regulations: Regulations,
    teams: Sequence[Team],
    games: int,
    seed: int,
    styles: tuple[str, str] = (DEFAULT_STYLE, DEFAULT_STYLE),
) -> Iterator[Game]:
    """Games in the second team's park. One game has the best lineups; more use whole rosters."""
    away, home = map(tracker_for, teams)
    for number in range(games):
        if games == 1:
            lineups = best_lineups(away.team, home.team, regulations)
        else:
            away.start_next_day()
            home.start_next_day()
            lineups = todays_lineups(away, home, regulations)
        game = simulate(
            Setup(book, rules, regulations, *lineups, derive_seed(seed, number), styles)
        )
        away.record_game(number, game.away)
        home.record_game(number, game.home)
        yield game
