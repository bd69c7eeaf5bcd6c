"""The stored real games, as a list shows them."""

from calendar import month_name
from collections import Counter
from collections.abc import Mapping
from typing import NamedTuple

from engine.competition.ready_made import round_name
from engine.history.teams import clubs_by_code
from engine.imports.retrosheet.inventory import years_to_offer
from engine.scouting.stored_seasons import listed_games, real_players
from rosters import bundle, imports
from rosters.real_games import ROUNDS, GameKind, ListedGame
from rosters.records import Club, RealSeries

_FORFEITED_TO = ("V", "H")


class Listing(NamedTuple):
    game: ListedGame
    away: Club
    home: Club
    number_in_series: int  # From 1; or 0 in the regular season.

    @property
    def date_in_words(self) -> str:
        day = self.game.day
        return f"{month_name[day.month]} {day.day}, {day.year}"

    @property
    def label(self) -> str:
        """Such as `World Series Game 6`. Most games have none."""
        if self.number_in_series:
            return f"{self._round} Game {self.number_in_series}"
        return {0: "", 1: "first game", 2: "second game"}.get(self.game.number, "later game")

    @property
    def series(self) -> RealSeries | None:
        """The one that it was part of, if the statistics have it."""
        if self.game.is_regular:
            return None
        clubs = {self.away.code, self.home.code}
        of_year = (each for each in bundle.postseason() if each.year == self.home.year)
        return next((each for each in of_year if {each.winner, each.loser} == clubs), None)

    @property
    def _round(self) -> str:
        if names := ROUNDS.get(self.game.kind):
            return names.label.format(self.home.league)
        return round_name(series) if (series := self.series) else "Championship"

    @property
    def notes(self) -> str:
        forfeit = "forfeit" if self.game.forfeit in _FORFEITED_TO else ""
        plays = "" if self.game.has_plays else "no plays"
        return ", ".join(filter(None, (self.label, forfeit, plays)))

    @property
    def setting(self) -> str:
        """Such as `October 25, 1986, World Series Game 6, at night, before 55,078`."""
        night = "at night" if self.game.at_night else ""
        crowd = f"before {self.game.attendance:,}" if self.game.attendance else ""
        return ", ".join(filter(None, (self.occasion, night, crowd)))

    @property
    def occasion(self) -> str:
        return ", ".join(filter(None, (self.date_in_words, self.label)))

    @property
    def score(self) -> str:
        """Such as `Red Sox 5 at Mets 6`."""
        sides = zip((self.away, self.home), self.game.sides, strict=True)
        return " at ".join(
            club.nickname if side.runs is None else f"{club.nickname} {side.runs}"
            for club, side in sides
        )

    @property
    def winner(self) -> Club | None:
        away, home = self.game.away.runs, self.game.home.runs
        if away is None or home is None or away == home:
            return None
        return self.home if home > away else self.away

    @property
    def why_unplayable(self) -> str:
        """Nothing, if it can be stepped through and taken over."""
        if self.game.has_plays:
            return ""
        if self.game.fault:
            return f"The plays of {self.game.id} cannot be followed. {self.game.fault}"
        if self.game.home.runs is None:
            return f"An earlier ttt kept only the lineups of {self.game.id}, without its plays."
        if self.needs_download:
            return f"Only the result of {self.game.id} is stored, without its plays."
        return f"Retrosheet has only the result of {self.game.id}, without its plays."

    @property
    def needs_download(self) -> bool:
        """Whether it has no plays, and a download might bring them."""
        lacks_plays = not (self.game.has_plays or self.game.fault)
        return lacks_plays and bool(years_to_offer((self.away, self.home)))

    @property
    def result(self) -> str:
        """What a game log tells of it: the runs by innings, and the pitchers of record."""
        game, people = self.game, real_players(self.game.day.year)
        sides = zip((self.away, self.home), game.sides, strict=True)
        innings = [f"{club.nickname} {side.line_score}" for club, side in sides if side.line_score]
        roles = {"W": game.winning_pitcher, "L": game.losing_pitcher, "S": game.saving_pitcher}
        names = [f"{role}: {people[man].name}" for role, man in roles.items() if man in people]
        return " ".join(f"{each}." for each in (", ".join(innings), *names) if each)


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
