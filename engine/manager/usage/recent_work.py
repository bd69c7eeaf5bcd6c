"""When each of a team's pitchers last worked, and for how long."""

from collections.abc import Iterable, Iterator, Mapping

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
        last_outings = self.last_outings.copy()  # The lineups of past games still read the old one.
        for outing in outings:
            last = last_outings.get(outing.player)
            earlier = last.batters if last and today - last.day <= 1 else 0
            last_outings[outing.player] = LastOuting(today, earlier + outing.faced)
        self.last_outings = last_outings

    def rest(self, today: int) -> Mapping[Player, Rest]:
        """As `Lineup.rest` has it."""
        return _RestOnADay(today, self.last_outings)


class _RestOnADay(Mapping[Player, Rest]):
    """Worked out for a pitcher when it is asked for, because most rules never ask."""

    def __init__(self, today: int, last_outings: Mapping[Player, LastOuting]) -> None:
        self._today, self._last_outings = today, last_outings

    def __getitem__(self, player: Player) -> Rest:
        last = self._last_outings[player]
        if self._today - last.day > MOST_DAYS_OFF:
            raise KeyError(player)
        return Rest(max(0, self._today - last.day - 1), last.batters)

    def __iter__(self) -> Iterator[Player]:
        return filter(self.__contains__, self._last_outings)

    def __len__(self) -> int:
        return sum(each in self for each in self._last_outings)
