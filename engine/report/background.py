"""What a game takes over from its competition: figures to date, streaks, rest and the stakes.

It is plain data as of the first pitch. `projects.background` reads it from a competition.
"""

from collections.abc import Mapping
from enum import StrEnum
from typing import NamedTuple

from engine.baseball.game import Game
from engine.baseball.stats import Stats, add_lines
from engine.baseball.team import Player, RealLine
from engine.report.links import PlayerLink

DAYS_OF_RECENT_WORK = 7


class Span(StrEnum):
    """What a man's figures to date cover."""

    SEASON = "season"
    SERIES = "series"
    PLAYOFFS = "playoffs"
    TOURNAMENT = "tournament"


class PastOuting(NamedTuple):
    days_ago: int  # 0 for the first game of a doubleheader.
    outs: int
    batters: int
    was_start: bool

    @property
    def days_off(self) -> int:
        return max(0, self.days_ago - 1)


class ToDate(NamedTuple):
    """One man, with all of his teams in the competition together."""

    real: RealLine
    batting: Stats = Stats()
    pitching: Stats = Stats()
    hitting_streak: int = 0
    last_outing: PastOuting | None = None
    recent_outs: int = 0  # In the last `DAYS_OF_RECENT_WORK` days.
    chases_real: bool = False  # Whether `real` is his whole real season, and he is well into this.
    link: PlayerLink | None = None  # To his page.

    def with_game(self, batting: Stats, pitching: Stats) -> "ToDate":
        return self._replace(
            batting=add_lines(Stats, (self.batting, batting)),
            pitching=add_lines(Stats, (self.pitching, pitching)),
        )


class Stakes(NamedTuple):
    """Where the two teams stand. Each list says one thing in several ways, the longest first."""

    summaries: list[str]
    headings: list[str]  # For over the teams' names.
    records: tuple[str, str] = ("", "")  # For beside them, where there are standings.


class SeriesScore(NamedTuple):
    wins: tuple[int, int]
    to_win: int


class Background(NamedTuple):
    """Pairs have the visitors first."""

    span: Span
    players: Mapping[Player, ToDate]  # Everyone who may play.
    stakes: Stakes
    stakes_after: tuple[Stakes, Stakes]  # By the winner.
    streaks: tuple[int, int] = (0, 0)  # Each team's wins in a row; or below zero, its losses.
    series: SeriesScore | None = None

    def stakes_in(self, game: Game) -> Stakes:
        return self.stakes_after[game.winner.home] if game.over else self.stakes

    def so_far(self, game: Game, player: Player) -> ToDate:
        """His figures with this game's, as far as it has gone."""
        outings = (x for side in game.sides for x in side.outings if x.player is player)
        pitching = next((outing.stats for outing in outings), Stats())
        return self.players[player].with_game(batting_in(game, player), pitching)


def batting_in(game: Game, player: Player) -> Stats:
    """A two-way starter has two appearances, which this adds up."""
    lines = [man.stats for side in game.sides for man in side.appearances if man.player is player]
    return add_lines(Stats, lines)
