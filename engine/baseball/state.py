"""Where a game stands at one moment. Rules that only need to read or adjust it take this."""

from engine.baseball.endings import at_third_out, at_winning_run
from engine.baseball.log import Depth
from engine.baseball.play import Play
from engine.baseball.regulations import Regulations
from engine.baseball.side import Appearance, Runner, Side


class GameState:
    __slots__ = (
        "at_bat", "away", "bases", "batter", "batters_faced", "batting", "depth", "fielding",
        "home", "inning", "last_inning", "lead", "outs", "regulations", "runners", "sides",
        "under_way",
    )  # fmt: skip

    regulations: Regulations
    away: Side
    home: Side
    sides: tuple[Side, Side]  # The visitors first.
    batting: Side
    fielding: Side
    inning: int
    last_inning: int  # As scheduled.
    lead: int  # Of the side at bat. Whatever changes the runs or the sides must update it.
    outs: int
    bases: int
    runners: dict[int, Runner]  # By base.
    batters_faced: int  # By the pitchers of both sides.
    batter: Appearance
    at_bat: tuple[Play, ...]  # The plays so far in this batter's turn.
    depth: Depth
    under_way: bool  # Whether this half inning has had a play.

    def side(self, home: bool) -> Side:
        return self.home if home else self.away

    @property
    def loser(self) -> Side:
        """The side that lost, or is behind."""
        return self.away if self.winner is self.home else self.home

    @property
    def is_tied(self) -> bool:
        return self.away.runs == self.home.runs

    @property
    def winner(self) -> Side:
        """The side that won, or is ahead."""
        return self.home if self.home.runs > self.away.runs else self.away

    @property
    def bats_left(self) -> bool:
        """Whether the batter stands in left-handed against this pitcher."""
        return self.batter.player.bats_left_against(self.fielding.outing.player)

    def runner(self, base: int) -> Appearance:
        """The man on a base, or the batter."""
        return self.runners[base].appearance if base else self.batter

    def as_scored(self, play: Play) -> Play:
        """A play cut short at the third out or the winning run, if it reaches either."""
        play = at_third_out(play, self.outs)
        if self.inning >= self.last_inning and self.batting is self.home:
            return at_winning_run(play, 1 - self.lead)
        return play

    def is_walk_off(self, play: Play) -> bool:
        """Whether this play brings in the home side's winning run."""
        may_end = self.inning >= self.last_inning and self.batting is self.home
        return may_end and self.lead + play.runs > 0
