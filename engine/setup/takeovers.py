"""Turns the player's settings and a place in a real game into a dice game that goes on from it."""

from collections.abc import Iterator
from dataclasses import replace

from engine.baseball.game import Game
from engine.baseball.log import is_play
from engine.dice import derive_seed
from engine.history.benches import with_real_bench
from engine.history.games import HistoricGame, open_game
from engine.history.moments import moments
from engine.history.starts import Start, start_at
from engine.history.teams import clubs_in, with_guests
from engine.history.transcript import entries, starting_lineup, transcribe
from engine.match.setup import Setup
from engine.match.simulation import simulate
from engine.match.takeover import Takeover
from engine.rulebooks.registry import rulebook
from engine.rulebooks.rules import Rules
from engine.storage.settings import Settings
from engine.teams.entering import enter


def setup_from(start: Start, settings: Settings, rules: Rules, seed: int) -> Setup:
    real = open_game(start.game_id)
    return takeover_setup(real, start.place_in(real.game), settings, rules, seed)


def takeover_setup(
    real: HistoricGame, place: int, settings: Settings, rules: Rules, seed: int
) -> Setup:
    """The first `place` steps of the log stand. The playing rules are the real game's."""
    book, records = rulebook(settings.game), real.records
    teams = with_guests(enter(clubs_in(records), book, rules, settings.era), records)
    away, home = (
        with_real_bench(
            starting_lineup(records, team, bats_last),
            real.listing,
            {each.player for each in entries(records) if each.home == bats_last},
        )
        for team, bats_last in zip(teams, (False, True), strict=True)
    )
    game = transcribe(records, away, home)
    takeover = Takeover(real.id, real.occasion, tuple(game.log), place)
    setup = Setup(book, rules, game.regulations, away, home, seed, (settings.style,) * 2, takeover)
    moment = moments().get(str(start_at(takeover.game_id, setup.new_game())))
    if moment and is_play(game.log[place]):
        return replace(setup, takeover=takeover._replace(moment=moment.key, about=moment.about))
    return setup


def endings(setup: Setup, games: int) -> Iterator[Game]:
    """The same moment played out again and again, each as it is asked for."""
    for number in range(games):
        yield simulate(replace(setup, seed=derive_seed(setup.seed, number)))
