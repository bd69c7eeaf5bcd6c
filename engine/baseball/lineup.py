"""The lineup card that a manager hands in."""

from collections import Counter
from collections.abc import Hashable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field

from msgspec import Struct

from engine.baseball.field import (
    DEFENSE,
    DESIGNATED_HITTER,
    PITCHER,
    empty_positions,
)
from engine.baseball.regulations import Regulations
from engine.baseball.team import Player, Team
from engine.errors import IllegalError


class Rest(Struct, frozen=True):
    """A pitcher's days off since his last outing, and the batters that he faced in it."""

    days_off: int
    batters: int  # Outings on days in a row count as one.


@dataclass(slots=True)
class Lineup:
    team: Team
    order: Sequence[tuple[Player, int]]  # Nine batters, each with his position.
    pitcher: Player
    reserves: Sequence[Player]  # Who else may play today.
    # The computer manager's notes for the day. How badly each reserve needs work, where 1 is
    # ordinary and 0 is for emergencies; and how many batters longer than usual the starter may go.
    needs_work: Mapping[Player, float] = field(default_factory=dict)
    extra_batters: float = 0.0
    # Who pitched yesterday: for each of his days in a row, whether he was closing.
    worked: Mapping[Player, tuple[bool, ...]] = field(default_factory=dict)
    # Whether playing time is shared as the real team shared it. If not, the best men play, and a
    # reserve's need for work says only whether he can: it is 1, or 0 if he must rest.
    is_paced: bool = False
    rest: Mapping[Player, Rest] = field(default_factory=dict)  # Of those who have pitched lately.

    @classmethod
    def of(cls, team: Team, order: Sequence[tuple[Player, int]], pitcher: Player) -> "Lineup":
        """A lineup with everyone else on the team in reserve."""
        playing = {pitcher, *(player for player, _ in order)}
        return cls(team, order, pitcher, [each for each in team.players if each not in playing])

    @property
    def active(self) -> list[Player]:
        """Everyone who may play today, in the team's order."""
        named = {self.pitcher, *self.reserves, *(player for player, _ in self.order)}
        return [each for each in self.team.players if each in named]

    def check(self, regulations: Regulations) -> None:
        """Raise `IllegalError` unless an umpire would accept this card."""
        batters = [player for player, _ in self.order]
        if len(batters) != 9:
            raise IllegalError(f"A batting order has nine batters, not {len(batters)}.")
        for player, count in Counter([*batters, *self.reserves]).items():
            if count > 1 or (player is self.pitcher and player not in batters):
                raise IllegalError(f"{player.name} is on the lineup card twice.")

        positions = Counter(position for _, position in self.order)
        if DESIGNATED_HITTER in positions:
            if not regulations.designated_hitter:
                raise IllegalError("This game has no designated hitter: the pitcher must bat.")
            positions[PITCHER] += 1
            # Rule 5.11(b) lets a starting pitcher be his own designated hitter, and nothing else.
            if self.pitcher in batters and (self.pitcher, DESIGNATED_HITTER) not in self.order:
                raise IllegalError(f"{self.pitcher.name} cannot pitch and play another position.")
        elif (self.pitcher, PITCHER) not in self.order:
            raise IllegalError(f"{self.pitcher.name} is pitching, so he must bat.")
        if empty := empty_positions(positions):
            raise IllegalError(f"Nobody is playing {empty}.")


def is_whole_order(order: Iterable[tuple[Hashable, int]]) -> bool:
    """Whether these are nine different batters, who fill the nine positions of either rule."""
    with_hitter = {*DEFENSE, DESIGNATED_HITTER} - {PITCHER}
    return set(dict(order).values()) in ({*DEFENSE}, with_hitter)
