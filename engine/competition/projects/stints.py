"""Which players on different clubs are one man, through real trades and the player's own."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from functools import cached_property
from math import fsum, isclose
from typing import NamedTuple

from msgspec import structs

from engine.baseball.team import RealLine
from engine.competition.config import ProjectConfig, Transfer
from engine.competition.season.clubs import Clubs
from rosters import bundle
from rosters.records import DECADE_LEAGUE

_ROUNDING_OF_STAYS = 0.001  # Judged: each end of a traded man's stay is kept to four places.
_REAL_COUNTS = tuple(
    name for name, kind in RealLine.__annotations__.items() if kind in (int, "int")
)


class PlayerKey(NamedTuple):
    """One man on one club of a competition."""

    club: int
    place: int  # On `Clubs.team(club)`.


class Stints:
    """The 1927 and 1928 Ruths are two men, and so are the Ruths of a club that is entered twice."""

    def __init__(self, config: ProjectConfig, clubs: Clubs) -> None:
        self._config, self._clubs = config, clubs

    def of(self, who: PlayerKey) -> list[PlayerKey]:
        """The same man on each of his clubs, in the order that he joined them."""
        stints = []
        for stint in self._real_stints(self._origin(who)):
            stints.append(stint)
            while stints[-1] in self.trades:
                stints.append(self.trades[stints[-1]][1])
        return stints

    def origins(self, stints: Iterable[PlayerKey]) -> list[PlayerKey]:
        """Where he was before any of the player's own trades."""
        return list(dict.fromkeys(map(self._origin, stints)))

    def real_line(self, stints: Iterable[PlayerKey]) -> RealLine:
        """A man whom the player has traded takes his real figures along, so they count once."""
        players = [self._clubs.cards(club).players[place] for club, place in self.origins(stints)]
        if len(players) == 1:
            return players[0].real
        # Whole numbers.
        counts = {name: sum(getattr(x.real, name) for x in players) for name in _REAL_COUNTS}
        trips = sum(each.usage.plate_appearances for each in players)
        times_on = fsum(each.real.on_base * each.usage.plate_appearances for each in players)
        bases = fsum(each.real.slugging * each.real.at_bats for each in players)
        on_base, slugging = times_on / (trips or 1), bases / (counts["at_bats"] or 1)
        return structs.replace(RealLine(on_base=on_base, slugging=slugging), **counts)

    def fill_the_schedule(self, stints: Iterable[PlayerKey]) -> bool:
        """Whether he is with one of these clubs from opening day to the end."""
        stays = (self._clubs.cards(x.club).players[x.place].usage for x in self.origins(stints))
        return isclose(fsum(x.left - x.joined for x in stays), 1, abs_tol=_ROUNDING_OF_STAYS)

    def are_his_real_season(self, stints: Sequence[PlayerKey]) -> bool:
        """Whether the competition has every team that he really played for in that year."""
        club, place = stints[0]
        player, entry = self._clubs.team(club).players[place], self._config.entries[club]
        if player.real.seasons or entry.roster:
            return False
        if entry.signings:
            year = bundle.clubs_and_decades()[entry.signings[place].club].year
            ids = [each.id for roster in bundle.season(year) for each in roster.players]
            return ids.count(player.id) == 1
        return self.fill_the_schedule(stints)

    @cached_property
    def trades(self) -> dict[PlayerKey, tuple[Transfer, PlayerKey]]:
        """Each man whom the player has traded, with the move and his place on his new club."""
        trades, arrivals = {}, Counter[int]()
        for move in self._config.transfers:
            place = len(self._clubs.cards(move.to).players) + arrivals[move.to]
            trades[PlayerKey(move.club, move.player)] = move, PlayerKey(move.to, place)
            arrivals[move.to] += 1
        return trades

    @cached_property
    def _came_from(self) -> dict[PlayerKey, PlayerKey]:
        return {new: old for old, (_, new) in self.trades.items()}

    def _origin(self, who: PlayerKey) -> PlayerKey:
        while who in self._came_from:
            who = self._came_from[who]
        return who

    def _real_stints(self, who: PlayerKey) -> list[PlayerKey]:
        team = self._clubs.cards(who.club)
        player = team.players[who.place]
        if player.usage.is_whole_season:  # No other cards need be read.
            return [who]
        stints = self._traded_men.get((team.year, player.id), [])
        return stints if who in stints else [who]

    @cached_property
    def _traded_men(self) -> dict[tuple[int, str], list[PlayerKey]]:
        """The stints of those who really had more than one, by year and id."""
        found = defaultdict[tuple[int, str], list[tuple[float, PlayerKey]]](list)
        entered = set()
        for club, entry in enumerate(self._config.entries):
            team = self._clubs.cards(club)
            if entry.signings or entry.roster or team.league == DECADE_LEAGUE or team.id in entered:
                continue
            entered.add(team.id)
            for place, player in enumerate(team.players):
                if not player.usage.is_whole_season:
                    found[team.year, player.id].append(
                        (player.usage.joined, PlayerKey(club, place))
                    )
        return {man: [who for _, who in sorted(stints)] for man, stints in found.items()}
