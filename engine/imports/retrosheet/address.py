"""Where Retrosheet's files are, and what a player is told before they are fetched."""

import os
import re
from collections.abc import Sequence
from urllib.parse import urlsplit

from engine.errors import DownloadError
from engine.imports.retrosheet.years import write_years
from engine.text.plain import is_plain
from rosters import bundle
from rosters.real_games import ROUNDS, GameKind

VARIABLE = "TTT_RETROSHEET_URL"
RETROSHEET = "https://www.retrosheet.org"

_FIRST_WORLD_SERIES = 1903  # The statistics have the contests of 1884 to 1890 under that name too.


def base_address() -> str:
    address = os.environ.get(VARIABLE, "").strip().rstrip("/") or RETROSHEET
    try:
        parts = urlsplit(address)
        if parts.scheme in ("http", "https") and parts.hostname and is_plain(address):
            return address
    except ValueError:
        pass
    raise DownloadError(
        f"{VARIABLE} is {address!r}, which is not a web address. Write it as {RETROSHEET}, "
        "or unset it."
    )


def season_files(year: int) -> dict[str, str]:
    """The year's own files, by their paths on the site, with what each holds."""
    return {
        f"gamelogs/gl{year}.zip": "game log",
        f"events/{year}eve.zip": "plays",
        f"events/{year}post.zip": "postseason",
    }


def rounds_played(year: int) -> list[GameKind]:
    """The postseason rounds of that year for which Retrosheet has a game log."""
    if year < _FIRST_WORLD_SERIES:
        return []
    played = [series.round for series in bundle.postseason() if series.year == year]
    return [
        kind
        for kind, names in ROUNDS.items()
        if any(re.fullmatch(names.series, each) for each in played)
    ]


def round_logs(year: int) -> list[str]:
    return [f"gamelogs/{ROUNDS[kind].game_log}.zip" for kind in rounds_played(year)]


def announcement(years: Sequence[int]) -> str:
    """What a download will fetch, and from whom."""
    address = base_address()
    source = "Retrosheet" if address == RETROSHEET else "a copy of Retrosheet"
    size = "up to 4 MB" if len(years) == 1 else "up to 4 MB a season"
    files = f"the game log, plays and postseason of {write_years(years)}"
    return f"{files} ({size}) from {source}, at {address}"
