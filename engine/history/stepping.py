"""Steps through a real game, forward and back, and tells how it stands at each stop."""

from bisect import bisect_left, bisect_right
from collections.abc import Sequence
from functools import cached_property
from itertools import pairwise

from engine.baseball.game import Game
from engine.baseball.log import Turn, is_play
from engine.history.games import HistoricGame
from engine.history.remarks import real_remarks
from engine.history.starts import Start, start_at
from engine.manager.odds.even_teams import even_table
from engine.manager.odds.win_expectancy import home_chance
from engine.report.box_score import box_score
from engine.report.commentary import Remark
from engine.report.live import GameReport
from engine.report.scorecard import scorecards
from rosters import bundle

_BIG_PLAYS = 5


class Stepper:
    """A place is a number of steps of the log. It stops after each play, and after the changes
    that follow one, so that a player can take over on either side of a manager's move.
    """

    def __init__(self, real: HistoricGame, place: int = 0) -> None:
        self.real, self.place = real, place
        self._log = log = real.game.log
        self._plays = [number for number, step in enumerate(log) if is_play(step)]
        self._stops = sorted({0, *self._plays, *(each + 1 for each in self._plays)})
        self._remarks = real_remarks(real)
        self.chances: Sequence[float] = ()  # The home side's, before each play and after the last.

    def compute_chances(self) -> None:
        """They are those of two average teams of that year. The first table takes a moment."""
        game = self.real.game
        clubs = bundle.clubs_of(game.home.team.year)
        runs = sum(club.runs for club in clubs) / max(1, sum(club.games for club in clubs))
        table = even_table(runs, game.regulations.automatic_runner)
        before = [home_chance(table, then) for then, step in game.history() if is_play(step)]
        self.chances = [*before, home_chance(table, game)]

    @property
    def plays_made(self) -> int:
        return bisect_left(self._plays, self.place)

    @property
    def start(self) -> Start:
        return start_at(self.real.id, self.game())

    @property
    def innings(self) -> list[int]:
        """Of each play."""
        return [self._remarks[place].inning for place in self._plays]

    @property
    def last_play(self) -> Turn | None:
        made = self._log[self._plays[self.plays_made - 1]] if self.plays_made else None
        return made if isinstance(made, Turn) else None

    @property
    def latest(self) -> list[Remark]:
        """On the last play, and on the changes made since."""
        first = self._plays[self.plays_made - 1] if self.plays_made else 0
        return [each for each in self._remarks[first : self.place] if each.text]

    @property
    def big_plays(self) -> list[int]:
        """The numbers of those that moved the chance of winning most, in order."""
        swings = [abs(after - before) for before, after in pairwise(self.chances)]
        return sorted(sorted(range(len(swings)), key=lambda each: -swings[each])[:_BIG_PLAYS])

    def game(self) -> Game:
        whole = self.real.game
        lineups = whole.away.lineup, whole.home.lineup
        return Game.from_log(*lineups, whole.regulations, self._log[: self.place])

    def report(self) -> GameReport:
        game = self.game()
        return GameReport(
            game=game,
            own_side=None,
            box=box_score(game),
            scorecards=scorecards(game),
            remarks=self._remarks[: self.place],
            win_chances=self.chances[: self.plays_made + 1],
        )

    def step(self, forward: bool) -> bool:
        """Each way of moving says whether there was anywhere to go."""
        return self._move_among(self._stops, forward)

    def skip_half(self, forward: bool) -> bool:
        return self._move_among(self._halves, forward)

    def skip_to_end(self, forward: bool) -> bool:
        return self._move_among((0, len(self._log)), forward)

    def skip_to_big_play(self, forward: bool) -> bool:
        """It stops just before the play."""
        if not self.chances:
            self.compute_chances()
        return self._move_among([self._plays[each] for each in self.big_plays], forward)

    def go_to_play(self, number: int) -> None:
        """Stop just before it; or past the last, at the end."""
        self.place = self._plays[number] if number < len(self._plays) else len(self._log)

    @cached_property
    def _halves(self) -> list[int]:
        """Where each half inning has its first pitch, and the end."""
        firsts: dict[tuple[int, bool], int] = {}
        for place in self._plays:
            firsts.setdefault((self._remarks[place].inning, self._remarks[place].bottom), place)
        return [*firsts.values(), len(self._log)]

    def _move_among(self, places: Sequence[int], forward: bool) -> bool:
        number = (
            bisect_right(places, self.place) if forward else bisect_left(places, self.place) - 1
        )
        if not 0 <= number < len(places):
            return False
        self.place = places[number]
        return True
