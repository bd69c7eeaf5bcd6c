"""What a team's players have done over any number of games."""

from functools import lru_cache

from msgspec import Struct

from engine.baseball.side import Side
from engine.baseball.stats import EMPTY_TALLY, Stats, Tally, sum_tallies
from engine.baseball.team import Player


class TeamTotals(Struct):
    """Each player's tallies, by his place on the team."""

    batting: dict[int, Tally] = {}  # With his fielding.
    pitching: dict[int, Tally] = {}
    double_plays: int = 0

    @classmethod
    def of_game(cls, side: Side) -> "TeamTotals":
        totals = cls()
        totals.add_game(side)
        return totals

    def add_game(self, side: Side) -> None:
        places, batting = _places_of(side.team.players), self.batting
        for appearance in side.appearances:
            place = places[appearance.player]
            batting[place] = Tally(batting.get(place, EMPTY_TALLY).packed + appearance.packed)
        for outing in side.outings:
            _add(self.pitching, places[outing.player], outing.total)
        self.double_plays += side.double_plays

    def remove_game(self, side: Side) -> None:
        """Take out a game that was added before."""
        game = TeamTotals.of_game(side)
        for place, tally in game.batting.items():
            self.batting[place] -= tally
        for place, tally in game.pitching.items():
            self.pitching[place] -= tally
        self.double_plays -= game.double_plays

    def add(self, other: "TeamTotals") -> None:
        for place, tally in other.batting.items():
            _add(self.batting, place, tally)
        for place, tally in other.pitching.items():
            _add(self.pitching, place, tally)
        self.double_plays += other.double_plays

    def batter(self, place: int) -> Stats:
        return self.batting.get(place, EMPTY_TALLY).stats

    def pitcher(self, place: int) -> Stats:
        return self.pitching.get(place, EMPTY_TALLY).stats

    @property
    def team_batting(self) -> Stats:
        return sum_tallies(self.batting.values()).stats

    @property
    def team_pitching(self) -> Stats:
        return sum_tallies(self.pitching.values()).stats


@lru_cache(maxsize=128)
def _places_of(players: tuple[Player, ...]) -> dict[Player, int]:
    return {player: place for place, player in enumerate(players)}


def _add(tallies: dict[int, Tally], place: int, tally: Tally) -> None:
    tallies[place] = Tally(tallies.get(place, EMPTY_TALLY).packed + tally.packed)
