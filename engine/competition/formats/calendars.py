"""The days on which a real season was played."""

from collections.abc import Sequence
from datetime import date, timedelta
from typing import NamedTuple

from rosters import bundle
from rosters.records import Club

# The first and last day without games, in the strike of 1981 and after September 11, 2001.
_STOPPAGES = ((date(1981, 6, 12), date(1981, 8, 9)), (date(2001, 9, 11), date(2001, 9, 16)))
_FOUR_DAY_BREAK = 2012  # From this year, two days off followed the All-Star Game.
_MONDAY, _FRIDAY = 0, 4
_DAY = timedelta(days=1)


class Calendar(NamedTuple):
    opening_day: date
    closing_day: date
    # Runs of days in which one series fits, mostly Monday to Thursday or Friday to Sunday. They
    # leave out an opening day abroad, and a last day that had only a playoff or a make-up game.
    slots: list[list[date]]


def real_calendar(clubs: Sequence[Club]) -> Calendar | None:
    """For clubs of one year; or None, if their dates are not on record."""
    season = bundle.dates().get(clubs[0].year)
    at_home = [season.at_home[x.code] for x in clubs if x.code in season.at_home] if season else []
    if not (season and at_home):
        return None
    firsts = sorted(each.first for each in at_home)
    lasts = sorted((each.last for each in at_home), reverse=True)
    # Half of the clubs open at home, so the season is under way once a quarter have.
    first, last = firsts[len(firsts) // 4], lasts[len(lasts) // 4]
    days_after = 2 if season.year >= _FOUR_DAY_BREAK else 1
    breaks = [*_STOPPAGES, *((x - _DAY, x + days_after * _DAY) for x in season.all_star_games)]
    days = [
        day
        for day in (first + number * _DAY for number in range((last - first).days + 1))
        if not any(start <= day <= end for start, end in breaks)
    ]
    return Calendar(firsts[0], lasts[0], _slots(days)) if days else None


def _slots(days: Sequence[date]) -> list[list[date]]:
    slots = [[days[0]]]
    for day in days[1:]:
        # A Thursday after a break begins the weekend's series.
        begins_series = day.weekday() in (_MONDAY, _FRIDAY) and len(slots[-1]) > 1
        if begins_series or day - slots[-1][-1] > _DAY:
            slots.append([])
        slots[-1].append(day)
    return slots
