"""Gives each game in a park a date and number of its own, since those make its id."""

from datetime import MAXYEAR, date, timedelta
from typing import NamedTuple

from engine.errors import StorageError

_OPENING_DAY = (4, 1)
_MOST_IN_A_DAY = 3


class Slot(NamedTuple):
    day: date
    game: int = 1  # Of that day.


def next_slot(last: Slot | None, wanted: date | None, season: int) -> Slot:
    """The slot for the game after `last`. Slots only move forward, so no two are alike.

    Without a date, a game is on the next day. A date that has gone by is a season played again, and
    moves to the first year in which it has not.

    >>> next_slot(Slot(date(1927, 10, 1)), date(1927, 4, 12), 1927).day.isoformat()
    '1928-04-12'
    """
    if last is None:
        return Slot(wanted or date(min(max(season, 1000), MAXYEAR - 1), *_OPENING_DAY))
    if last.day.year == MAXYEAR:
        raise StorageError("Retrosheet's calendar has no room for more games. Export fewer.")
    if wanted is None:
        return Slot(last.day + timedelta(days=1))
    day = _in_year(wanted, max(wanted.year, last.day.year))
    if day == last.day and last.game < _MOST_IN_A_DAY:
        return Slot(day, last.game + 1)
    return Slot(day if day > last.day else _in_year(wanted, day.year + 1))


def _in_year(day: date, year: int) -> date:
    """The same day of another year, where February 29 may be March 1."""
    return date(year, day.month, 1) + timedelta(days=day.day - 1)
