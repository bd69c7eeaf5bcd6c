"""Turns the player's settings and two clubs into a game or a series."""

import secrets
from collections.abc import Callable, Iterator

from engine.baseball.game import Game
from engine.baseball.team import Team
from engine.errors import TttError
from engine.match.pregame import Pregame
from engine.match.setup import Setup
from engine.match.simulation import best_lineups, simulate_series
from engine.rulebooks.registry import rulebook
from engine.rulebooks.rules import Rules
from engine.storage.settings import Settings, load_settings
from engine.teams.entering import enter
from rosters.records import Club

Warn = Callable[[str], None]

_SEEDS = 1_000_000  # Few enough digits to type again.


def new_seed() -> int:
    return secrets.randbelow(_SEEDS)


def usable_settings(warn: Warn) -> Settings:
    try:
        return load_settings()
    except TttError as error:
        warn(f"{error} The default settings are in use, and your file is kept.")
        return Settings()


def usable_rules(settings: Settings, warn: Warn) -> Rules:
    book = rulebook(settings.game)
    try:
        return settings.rules(book)
    except TttError as error:
        warn(f"{error} The game's own charts are in use, and your file is kept.")
        return book.rules(settings.options_of(book.key))


def pregame(away: Club, home: Club, settings: Settings, rules: Rules, seed: int) -> Pregame:
    book = rulebook(settings.game)
    visitors, hosts = enter([away, home], book, rules, settings.era)
    regulations = settings.regulations(hosts)
    lineups = best_lineups(visitors, hosts, regulations)
    styles = (settings.style, settings.style)
    return Pregame(Setup(book, rules, regulations, *lineups, seed, styles), settings.humans)


def series(
    away: Club, home: Club, settings: Settings, rules: Rules, games: int, seed: int
) -> tuple[list[Team], Iterator[Game]]:
    """The two teams, and their games in the home team's park, played as they are asked for."""
    book = rulebook(settings.game)
    teams = enter([away, home], book, rules, settings.era)
    regulations, styles = settings.regulations(teams[1]), (settings.style, settings.style)
    return teams, simulate_series(book, rules, regulations, teams, games, seed, styles)
