"""Opens a stored real game by its id."""

from collections.abc import Mapping
from typing import NamedTuple

from engine.baseball.game import Game
from engine.baseball.side import Side
from engine.errors import MalformedError, TttError
from engine.history.listings import Listing, listings_of
from engine.history.teams import clubs_by_code, game_without_cards
from engine.history.transcript import home_bats_first
from engine.imports.retrosheet.event_file import GameRecords, GameText
from engine.imports.retrosheet.inventory import needs_download
from engine.scouting.stored_seasons import reading_archive
from rosters.real_games import ListedGame, year_of


class NotStoredError(TttError):
    """A download would help."""

    def __init__(self, what: str, year: int) -> None:
        super().__init__(f"{what} Get the season with `ttt download {year}`.")
        self.year = year


class HistoricGame(NamedTuple):
    listing: Listing
    records: GameRecords
    game: Game  # Finished, and between teams that have no cards.

    @property
    def id(self) -> str:
        return self.listing.game.id

    @property
    def occasion(self) -> str:
        """Hosts who batted first are shown as the visitors, so that needs saying."""
        if home_bats_first(self.records):
            return f"{self.listing.occasion} (the {self.listing.home.nickname}, at home, bat first)"
        return self.listing.occasion

    @property
    def sides(self) -> tuple[Side, Side]:
        """The visitors and the hosts, even if the hosts batted first."""
        first, last = self.game.sides
        return (last, first) if home_bats_first(self.records) else (first, last)


def open_game(game_id: str) -> HistoricGame:
    listing = find_listing(game_id)
    game = listing.game
    if listing.needs_download:
        raise NotStoredError(listing.why_unplayable, game.day.year)
    records = stored_game(game) if game.has_plays else None
    if records is None:
        raise MalformedError(f"{listing.why_unplayable} Choose another game.")
    try:
        return HistoricGame(listing, records, game_without_cards(records))
    except MalformedError as error:
        raise MalformedError(
            f"The plays of {game.id} cannot be followed. {error} Choose another game."
        ) from error


def playable_sides(listing: Listing) -> tuple[Side, Side] | None:
    """The visitors and the hosts as our scorer leaves them, if the game can be opened."""
    try:
        return open_game(listing.game.id).sides
    except TttError:
        return None


def stored_game(game: ListedGame) -> GameRecords | None:
    """None if its plays are not stored. Only its home team's games are unpacked."""
    with reading_archive(game.day.year) as archive:
        text = archive.event_text(game.id) if archive else None
    return GameText(game.id, 1, text).records() if text else None


def find_listing(game_id: str) -> Listing:
    game_id = game_id.strip().upper()
    if not (year := year_of(game_id)):
        raise MalformedError(
            f"{game_id[:40]!r} is not a game. Give Retrosheet's id, such as NYN198610250: the "
            "home team, the date, and 0 or the number in a doubleheader."
        )
    listings = require_stored(year)
    if game_id in listings:
        return listings[game_id]
    if near := [each for each in listings if each[:-1] == game_id[:-1]]:  # But for the number.
        raise MalformedError(f"There is no game {game_id}. That day has {' and '.join(near)}.")
    if needs_download(year):
        raise NotStoredError(f"No game {game_id} is among those stored of {year}.", year)
    raise MalformedError(f"There is no game {game_id}. `ttt history {year}` lists that year's.")


def require_stored(year: int) -> Mapping[str, Listing]:
    if listings := listings_of(year):
        return listings
    if not clubs_by_code(year):
        raise MalformedError(f"There are no teams of {year}, and so no games.")
    raise NotStoredError(f"No games of {year} are stored.", year)
