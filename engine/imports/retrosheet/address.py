"""Where Retrosheet's files are, and what a player is told before they are fetched."""

import os
import re
from collections.abc import Sequence
from urllib.parse import urlsplit

from engine.errors import DownloadError
from engine.text.plain import is_plain
from engine.text.prose import listed
from rosters import bundle

VARIABLE = "TTT_RETROSHEET_URL"
RETROSHEET = "https://www.retrosheet.org"

# Each postseason round's game log, and the names that the statistics give to its series.
_ROUNDS = {
    "glwc": r"[AN]LWC.*",
    "gldv": r"[AN]LDS.*|[AN][EW]DIV",
    "gllc": r"[AN]LCS",
    "glws": r"WS",
}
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


def round_logs(year: int) -> list[str]:
    """The paths of the game logs of the postseason rounds that were played that year."""
    if year < _FIRST_WORLD_SERIES:
        return []
    played = [series.round for series in bundle.postseason() if series.year == year]
    return [
        f"gamelogs/{name}.zip"
        for name, pattern in _ROUNDS.items()
        if any(re.fullmatch(pattern, each) for each in played)
    ]


def announcement(years: Sequence[int]) -> str:
    """What a download will fetch, and from whom."""
    address = base_address()
    source = "Retrosheet" if address == RETROSHEET else "a copy of Retrosheet"
    each = "3 MB at most" if len(years) == 1 else "3 MB a season at most"
    return (
        f"the game log, plays and postseason of {write_years(years)} from {source}, "
        f"at {address} (about {each})"
    )


def write_years(years: Sequence[int]) -> str:
    """
    >>> write_years([1927]), write_years([1927, 1961, 1962, 1963])
    ('1927', '1927 and 1961-1963')
    """
    runs: list[list[int]] = []
    for year in sorted(set(years)):
        if runs and runs[-1][-1] == year - 1:
            runs[-1].append(year)
        else:
            runs.append([year])
    return listed([str(run[0]) if len(run) == 1 else f"{run[0]}-{run[-1]}" for run in runs])
