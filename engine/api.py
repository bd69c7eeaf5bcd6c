"""The public Python interface. Programs written against these names keep working.

>>> [team.id for team in find_teams("27 yankees")]
['1927-NYA']
>>> [result] = simulate("1927-NYA", "1961-NYA", seed=1)
>>> result.innings >= 9 and result.away.runs != result.home.runs
True
"""

from collections.abc import Iterator
from dataclasses import dataclass

from engine.baseball.game import Game
from engine.errors import TttError
from engine.exports.text import box_score_text
from engine.rulebooks.registry import DEFAULT_GAME, rulebook
from engine.setup.clubs import find_club, list_clubs
from engine.setup.games import series
from engine.storage.settings import Settings

__all__ = ["Result", "Team", "Totals", "TttError", "find_teams", "simulate"]


@dataclass(frozen=True)
class Team:
    id: str
    year: int
    name: str
    league: str


@dataclass(frozen=True)
class Totals:
    runs: int
    hits: int
    errors: int


@dataclass(frozen=True)
class Result:
    innings: int
    away: Totals
    home: Totals
    box_score: str


def find_teams(words: str) -> list[Team]:
    """The teams that match, as `ttt teams` finds them."""
    hits, _ = list_clubs(words)
    clubs = (hit.club for hit in hits)
    return [Team(club.id, club.year, club.name, club.league) for club in clubs]


def simulate(
    away: Team | str, home: Team | str, *, games: int = 1, seed: int = 0, game: str = DEFAULT_GAME
) -> Iterator[Result]:
    """Play games as `ttt sim` does with the default settings, one as each is asked for.

    A team is a `Team`, or anything that `ttt sim` takes: an id, words, a roster file or a drafted
    club's name.
    Raises `TttError` at once for an unknown or ambiguous team, or an unknown game.
    """
    rules = rulebook(game).rules()
    visitors, hosts = (find_club(x.id if isinstance(x, Team) else x) for x in (away, home))
    _, played = series(visitors, hosts, Settings(game=game), rules, games, seed)
    return map(_result, played)


def _result(game: Game) -> Result:
    away, home = (Totals(side.runs, side.hits, side.errors) for side in game.sides)
    return Result(game.inning, away, home, box_score_text(game))
