"""Plays games with nobody watching: the same rules and managers, but the dice go unrecorded."""

from collections.abc import Callable, Iterator, Sequence

from engine.baseball.game import Game
from engine.baseball.lineup import Lineup
from engine.baseball.log import Call
from engine.baseball.regulations import Regulations
from engine.baseball.team import Team
from engine.dice import Dice, derive_seed, stream
from engine.errors import IllegalError
from engine.limits import MOST_PLAYS_UNATTENDED
from engine.manager.lineups import opening_starter, todays_lineups
from engine.manager.styles import DEFAULT_STYLE
from engine.manager.usage.named_roles import tracker_for
from engine.manager.usual_lineups import usual_lineup
from engine.match.setup import Setup
from engine.rulebooks.rulebook import Rulebook
from engine.rulebooks.rules import Rules

_INTENTIONAL_WALK = Call.INTENTIONAL_WALK


def simulate(setup: Setup, make_dice: Callable[..., Dice] = Dice) -> Game:
    """The game that a `Match` with this setup and no person in it would play."""
    game = setup.new_game()
    managers = away, home = setup.managers(game)
    dice = make_dice(stream(setup.seed), lambda decision: managers[decision.home].decide(decision))
    play, forced_call, score = setup.rules.play, setup.rules.forced_call, game.score
    for _ in range(MOST_PLAYS_UNATTENDED):
        if game.batting.home:
            offense, defense = home, away
        else:
            offense, defense = away, home
        while step := defense.in_the_field() or offense.at_bat():
            game.add(step)
        if not (call := forced_call(game)):
            call = _INTENTIONAL_WALK if defense.walks_batter() else offense.call()
        score(call, play(game, call, dice))
        if game.over:
            return game
    raise IllegalError(f"{setup.title} will not end. Check its cards and charts.")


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
