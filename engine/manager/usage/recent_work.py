"""When each of a team's pitchers last worked, and for how long."""

from collections.abc import Iterable

from msgspec import Struct

from engine.baseball.lineup import Rest
from engine.baseball.profile import MOST_DAYS_OFF
from engine.baseball.side import Outing
from engine.baseball.team import Player


class LastOuting(Struct, frozen=True, array_like=True):
    day: int
    batters: int  # With those of the days in a row before it.


class RecentWork:
    def __init__(self) -> None:
        self.last_outings: dict[Player, LastOuting] = {}

    def record(self, today: int, outings: Iterable[Outing]) -> None:
        last_outings = {
            player: last
            for player, last in self.last_outings.items()
            if today - last.day <= MOST_DAYS_OFF
        }
        for outing in outings:
            last = last_outings.get(outing.player)
            earlier = last.batters if last and today - last.day <= 1 else 0
            last_outings[outing.player] = LastOuting(today, earlier + outing.faced)
        self.last_outings = last_outings

    def rest(self, today: int) -> dict[Player, Rest]:
        """As `Lineup.rest` has it."""
        return {
            player: Rest(today - last.day - 1 if last.day < today else 0, last.batters)
            for player, last in self.last_outings.items()
            if today - last.day <= MOST_DAYS_OFF
        }
