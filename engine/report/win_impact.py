"""What each play of a game did to the chance of winning, and who gets the credit."""

from collections import defaultdict
from collections.abc import Iterable
from typing import NamedTuple

from engine.baseball.credit import credited_to
from engine.baseball.game import Game
from engine.baseball.log import is_play
from engine.baseball.team import Player
from engine.manager.odds.win_expectancy import chances_by_table, win_table
from engine.manager.odds.win_table import WinTable
from engine.report.play_names import name_play
from engine.rulebooks.rules import Rules


class PlayImpact(NamedTuple):
    """One play, with the home side's chance on either side of it."""

    place: int  # In the log.
    inning: int
    bottom: bool
    outs: int  # Before the play, as is the lead.
    lead: int  # Of the side at bat.
    runs: int
    what: str  # Such as `Ruth's two-run home run`.
    credited_to: Player | None  # The batter, or the runner who made the play.
    pitcher: Player
    before: float
    after: float

    @property
    def gain(self) -> float:
        """For the side at bat."""
        return self.after - self.before if self.bottom else self.before - self.after


def play_impacts(rules: Rules, game: Game) -> list[PlayImpact]:
    return impacts_by_table(win_table(rules, game), game)


def impacts_by_table(table: WinTable, game: Game) -> list[PlayImpact]:
    chances = chances_by_table(table, game)
    found: list[PlayImpact] = []
    for place, (then, step) in enumerate(game.history()):
        if is_play(step):
            play = step.play
            found.append(
                PlayImpact(
                    place,
                    then.inning,
                    then.batting.home,
                    then.outs,
                    then.lead,
                    play.runs,
                    name_play(then, play),
                    credited_to(then, play),
                    then.fielding.outing.player,
                    before=chances[len(found)],
                    after=chances[len(found) + 1],
                )
            )
    return found


def chance_added(plays: Iterable[PlayImpact], home: bool, pitching: bool) -> dict[Player, float]:
    """Win probability added, by one side's pitchers or else by its batters and runners."""
    added: dict[Player, float] = defaultdict(float)
    for play in plays:
        if pitching and play.bottom != home:
            added[play.pitcher] -= play.gain
        elif not pitching and play.bottom == home and play.credited_to:
            added[play.credited_to] += play.gain
    return dict(added)
