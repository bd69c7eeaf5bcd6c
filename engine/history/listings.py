"""The stored real games, as a list shows them."""

from calendar import month_name
from collections import Counter
from collections.abc import Mapping
from typing import NamedTuple

from engine.history.teams import clubs_by_code
from engine.scouting.stored_seasons import listed_games
from rosters import imports
from rosters.real_games import GameKind, ListedGame
from rosters.records import Club

ROUND_NAMES = {
    GameKind.WILD_CARD: "Wild Card",
    GameKind.DIVISION_SERIES: "Division Series",
    GameKind.LEAGUE_CHAMPIONSHIP: "League Championship",
    GameKind.WORLD_SERIES: "World Series",
    GameKind.CHAMPIONSHIP: "Championship",
}


class Listing(NamedTuple):
    game: ListedGame
    away: Club
    home: Club
    number_in_series: int  # From 1; or 0 in the regular season.

    @property
    def day(self) -> str:
        day = self.game.day
        return f"{month_name[day.month]} {day.day}, {day.year}"

    @property
    def label(self) -> str:
        """Such as `World Series Game 6`. Most games have none."""
        if self.number_in_series:
            return f"{ROUND_NAMES[self.game.kind]} Game {self.number_in_series}"
        return {0: "", 1: "first game", 2: "second game"}.get(self.game.number, "later game")

    @property
    def notes(self) -> str:
        return ", ".join(filter(None, (self.label, "" if self.game.has_plays else "no plays")))

    @property
    def occasion(self) -> str:
        return ", ".join(filter(None, (self.day, self.label)))

    @property
    def score(self) -> str:
        """Such as `Red Sox 5 at Mets 6`."""
        sides = zip((self.away, self.home), self.game.sides, strict=True)
        return " at ".join(
            club.nickname if side.runs is None else f"{club.nickname} {side.runs}"
            for club, side in sides
        )

    @property
    def why_unplayable(self) -> str:
        """Nothing, if it can be stepped through and taken over."""
        if self.game.has_plays:
            return ""
        if self.game.fault:
            return f"The plays of {self.game.id} cannot be followed. {self.game.fault}"
        return f"Only the result of {self.game.id} is stored, without its plays."


@imports.cached(16)
def listings_of(year: int) -> Mapping[str, Listing]:
    """By id, in the order played. It is empty if the year is not stored."""
    games, listings = listed_games(year), {}
    clubs = clubs_by_code(year) if games else {}
    played = Counter[tuple[GameKind, frozenset[str]]]()
    for game in games:
        if game.away.club in clubs and game.home.club in clubs:
            series = game.kind, frozenset((game.away.club, game.home.club))
            if not game.is_regular:
                played[series] += 1
            away, home = clubs[game.away.club], clubs[game.home.club]
            listings[game.id] = Listing(game, away, home, played[series])
    return listings
