"""No-hitters and perfect games, as Major League Baseball has defined them since 1991."""

from typing import NamedTuple

from engine.baseball.regulations import INNINGS
from engine.baseball.side import Side
from engine.baseball.team import Player


class NoHitter(NamedTuple):
    pitchers: tuple[Player, ...]
    is_perfect: bool

    @property
    def is_combined(self) -> bool:
        return len(self.pitchers) > 1

    @property
    def name(self) -> str:
        name = "perfect game" if self.is_perfect else "no-hitter"
        return f"combined {name}" if self.is_combined else name

    @property
    def who(self) -> str:
        return ", ".join(pitcher.name for pitcher in self.pitchers)


def no_hitter(pitching: Side, batting: Side) -> NoHitter | None:
    """The no-hitter that a side pitched in a finished game. It takes nine full innings."""
    if batting.hits or sum(outing.outs for outing in pitching.outings) < 3 * INNINGS:
        return None
    pitchers = dict.fromkeys(outing.player for outing in pitching.outings)
    return NoHitter(tuple(pitchers), is_perfect(pitching, batting))


def is_perfect(pitching: Side, batting: Side) -> bool:
    """Whether nobody has been on base so far. A foul that is dropped for an error does no harm."""
    if batting.left_on_base or batting.runs or pitching.double_plays:
        return False
    if any(outing.last_on for outing in pitching.outings):
        return False
    # Interference and an intentional walk are not at-bats, even if the runner is then put out.
    stats = batting.stats
    outs = sum(outing.outs for outing in pitching.outings)
    return stats.plate_appearances == stats.at_bats == outs
