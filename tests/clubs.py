"""Real clubs, set up to play."""

from engine.baseball.regulations import regulations_of
from engine.match.setup import Setup
from engine.match.simulation import best_lineups
from engine.rulebooks.registry import DEFAULT_GAME, rulebook
from engine.teams.entering import enter
from rosters import bundle


def real_setup(away="1927-NYA", home="1961-NYA", seed=1, game=DEFAULT_GAME, **options):
    book = rulebook(game)
    rules = book.rules(options)
    teams = enter([bundle.clubs()[away], bundle.clubs()[home]], book, rules)
    regulations = regulations_of(teams[1].year, teams[1].league)
    return Setup(book, rules, regulations, *best_lineups(*teams, regulations), seed)
