"""The famous moments, which are listed in `assets/moments.toml`."""

import tomllib
from functools import cache
from typing import Literal

import msgspec
from msgspec import Struct

import assets
from engine.errors import StorageError
from engine.history.listings import listings_of
from engine.history.starts import Start, read_start
from engine.imports.retrosheet.inventory import needs_download
from engine.storage.moment_records import Attempt, MomentRecord, record_of
from rosters.real_games import year_of


class Moment(Struct, frozen=True, forbid_unknown_fields=True):
    key: str  # Its start, as `NYN198610250:b10`.
    title: str
    manage: Literal["away", "home"]  # The side that is offered first.
    # The next four are as the files have them, so that the list needs no download.
    teams: tuple[str, str]
    occasion: str
    situation: str
    facing: str
    about: str

    @property
    def start(self) -> Start:
        return read_start(self.key)

    @property
    def year(self) -> int:
        year = year_of(self.start.game_id)
        assert year
        return year

    @property
    def needs_download(self) -> bool:
        """The year is asked first, which spares reading the games of one that was downloaded."""
        if not needs_download(self.year):
            return False
        try:
            listing = listings_of(self.year).get(self.start.game_id)
        except StorageError:
            return True
        return listing is None or listing.needs_download

    @property
    def team(self) -> str:
        return self.teams[self.manage == "home"]

    def record(self, attempts: list[Attempt]) -> MomentRecord:
        """With the side that is offered first."""
        return record_of(attempts, self.manage == "home")

    def records_in_words(self, attempts: list[Attempt]) -> str:
        """Such as `0-2, and 1-0 as the Red Sox`. Nothing, if it has not been played."""
        is_other_home = self.manage != "home"
        own, other = self.record(attempts), record_of(attempts, is_other_home)
        parts = [str(own)] if any(own) else []
        if any(other):
            parts.append(f"{other} as the {self.teams[is_other_home]}")
        return ", and ".join(parts)


@cache
def moments() -> dict[str, Moment]:
    """By key, the earliest first."""
    listed = tomllib.loads(assets.read("moments.toml"))["moment"]
    return {each.key: each for each in msgspec.convert(listed, list[Moment])}
