"""Reads and writes a list of seasons, such as `1927, 1961-1963`."""

import re
from collections.abc import Sequence

from engine.errors import MalformedError
from engine.text.prose import listed

_FIRST_SEASON = 1871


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
