"""Another game between the same lineups."""

from dataclasses import replace

from engine.match.match import Match
from engine.setup.games import new_seed
from engine.storage.game_file import GameFile
from engine.storage.saves import new_save


def rematch(match: Match) -> GameFile:
    """The same teams, lineups, rules and sides, with new dice and a save of its own."""
    again = Match(replace(match.setup, seed=new_seed()), match.humans)
    again.use_real_dice(match.real_dice)
    return new_save(again)
