"""Where Retrosheet's files are, and what a player is told before they are fetched."""

import os
import re
from collections.abc import Sequence
from urllib.parse import urlsplit

from engine.errors import DownloadError, MalformedError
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
_FIRST_SEASON = 1871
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
    size = "up to 4 MB" if len(years) == 1 else "up to 4 MB a season"
    files = f"the game log, plays and postseason of {write_years(years)}"
    return f"{files} ({size}) from {source}, at {address}"


def read_years(text: str) -> list[int]:
    """Any year will do, since only the site knows which is its last.

    >>> read_years("1927, 1961-1963")
    [1927, 1961, 1962, 1963]
    """
    years: list[int] = []
    for word in re.sub(r"\s*[-–]\s*", "-", text).replace(",", " ").split() or [""]:
        found = re.fullmatch(r"([12][0-9]{3})(?:-([12][0-9]{3}))?", word)
        run = range(int(found[1]), int(found[2] or found[1]) + 1) if found else ()
        if not run:
            advice = "Write one as 1975, or several as 1975-1977"
            raise MalformedError(f"{word[:20]!r} is not a year. {advice}.")
        if run[0] < _FIRST_SEASON:
            raise MalformedError(f"There is no season {run[0]}. The first is {_FIRST_SEASON}.")
        years += run
    return list(dict.fromkeys(years))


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
