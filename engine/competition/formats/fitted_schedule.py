"""Fits a season's games between its real opening and closing days."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from datetime import date
from math import ceil
from random import Random
from typing import NamedTuple

from engine.competition.formats.calendars import Calendar
from engine.competition.formats.fixtures import DatedGame
from engine.competition.formats.meetings import Pair, count_meetings, split_evenly
from engine.competition.formats.opponents import Shares

_USUAL_SERIES, _LONGEST_SERIES = 3, 4
_TRIES = 4


class _Series(NamedTuple):
    away: int
    home: int
    games: int
    number: int  # Among the series of these two clubs, from 0.
    due: float  # When it would best be played, from 0 to 1.

    def opponent_of(self, club: int) -> int:
        return self.home if club == self.away else self.away


def fitted_season(
    shares: Shares, games: Sequence[int], calendar: Calendar, seed: int
) -> list[DatedGame]:
    """Series go into the calendar's slots. Any game that is left over is played as a make-up."""
    random = Random(seed)
    lengths = _series_lengths(count_meetings(games, shares), len(calendar.slots))
    tries = []
    for _ in range(_TRIES):
        tries.append(_Timetable(calendar.slots, _with_hosts(lengths, random)))
        if not tries[-1].left_over:
            break
    timetable = min(tries, key=lambda each: len(each.left_over))
    dated = list(timetable.games(random))
    _add_make_ups(dated, timetable.left_over, [day for slot in calendar.slots for day in slot])
    dated.sort()
    if dated:
        dated[0] = dated[0]._replace(day=calendar.opening_day)
        dated[-1] = dated[-1]._replace(day=calendar.closing_day)
    return dated


def _series_lengths(meetings: Mapping[Pair, int], slots: int) -> dict[Pair, list[int]]:
    """Start from series of four, and go to three wherever both clubs have a slot to spare."""
    counts = {pair: ceil(games / _LONGEST_SERIES) for pair, games in meetings.items()}
    booked = Counter[int]()
    for pair, count in counts.items():
        booked.update(dict.fromkeys(pair, count))
    if len(booked) % 2:  # One club is always idle.
        slots -= ceil(slots / len(booked))
    while to_split := [
        pair
        for pair, count in counts.items()
        if meetings[pair] >= _USUAL_SERIES * (count + 1) - 1
        and meetings[pair] > _USUAL_SERIES * count
        and all(booked[club] < slots for club in pair)
    ]:
        pair = max(to_split, key=lambda each: meetings[each] - _USUAL_SERIES * counts[each])
        counts[pair] += 1
        booked.update(pair)
    return {pair: split_evenly(meetings[pair], count) for pair, count in counts.items()}


def _with_hosts(lengths: Mapping[Pair, list[int]], random: Random) -> Iterator[_Series]:
    """Two clubs take turns as host. The one that has been away more goes first."""
    surplus = Counter[int]()  # Home games, less road games.

    def first_hosts_edge(pair: Pair) -> int:
        return sum(lengths[pair][::2]) - sum(lengths[pair][1::2])

    first_hosts: dict[Pair, int] = {}
    pairs = sorted(lengths, key=lambda each: (-first_hosts_edge(each), random.random()))
    # The second pass corrects the early choices, which were made knowing little.
    for pair in (*pairs, *pairs):
        edge = first_hosts_edge(pair)
        if pair in first_hosts:
            surplus.subtract({club: edge if club == first_hosts[pair] else -edge for club in pair})
        first_hosts[pair] = min(pair, key=surplus.__getitem__)
        surplus.update({club: edge if club == first_hosts[pair] else -edge for club in pair})
    for pair, host in first_hosts.items():
        guest = pair[1] if host == pair[0] else pair[0]
        start = random.random()
        for number, games in enumerate(lengths[pair]):
            due = (start + number / len(lengths[pair])) % 1
            yield _Series(guest, host, games, number, due)
            host, guest = guest, host


class _Timetable:
    """The series that each club plays in each slot."""

    def __init__(self, slots: Sequence[Sequence[date]], series: Iterable[_Series]) -> None:
        self._slots = slots
        self._booked: list[dict[int, _Series]] = [{} for _ in slots]  # By slot, and then by club.
        # Each pair's first series goes first, so that a make-up can join it. Then go the longest.
        in_turn = sorted(series, key=lambda x: (x.number > 0, -x.games, x.number, x.due))
        self.left_over = [each for each in in_turn if not self._place(each)]

    def _place(self, series: _Series) -> bool:
        """Book it as near as can be to when it is due, if need be by moving other series."""
        due = series.due * len(self._slots) - 0.5
        nearest = sorted(range(len(self._slots)), key=lambda slot: abs(slot - due))
        for slot in nearest:
            booked = self._booked[slot]
            busy = [club for club in (series.away, series.home) if club in booked]
            if series.games > len(self._slots[slot]) or len(busy) == 2:
                continue
            if not busy or self._free(busy[0], slot, series.opponent_of(busy[0]), nearest):
                booked[series.away] = booked[series.home] = series
                return True
        return False

    def games(self, random: Random) -> Iterator[DatedGame]:
        for number, (days, booked) in enumerate(zip(self._slots, self._booked, strict=True)):
            for series in dict.fromkeys(booked.values()):
                # Everyone plays on the first day and the last. Otherwise the day off varies.
                starts_late = number == len(self._slots) - 1 or (number and random.random() < 0.5)
                for day in days[-series.games :] if starts_late else days[: series.games]:
                    yield DatedGame(day, series.away, series.home)

    def _free(self, club: int, slot: int, keep_free: int, others: Sequence[int]) -> bool:
        """Move a club's series to a slot in which it is idle, and whatever that displaces back."""
        for other in others:
            if club not in self._booked[other] and (chain := self._chain(club, slot, other)):
                if any(keep_free in (series.away, series.home) for series, _, _ in chain):
                    continue
                for series, source, _ in chain:
                    del self._booked[source][series.away], self._booked[source][series.home]
                for series, _, target in chain:
                    self._booked[target] |= {series.away: series, series.home: series}
                return True
        return False

    def _chain(self, club: int, source: int, target: int) -> list[tuple[_Series, int, int]]:
        """Each series that must move, with its old and new slots; none, if one would not fit."""
        chain = []
        while series := self._booked[source].get(club):
            if series.games > len(self._slots[target]):
                return []
            chain.append((series, source, target))
            club, source, target = series.opponent_of(club), target, source
        return chain


def _add_make_ups(
    dated: list[DatedGame], left_over: Sequence[_Series], days: Sequence[date]
) -> None:
    """A game goes on a day that both clubs have off, or else makes a doubleheader."""
    playing: dict[tuple[date, int], list[Pair]] = defaultdict(list)

    def note(game: DatedGame) -> None:
        playing[game.day, game.away].append((game.away, game.home))
        playing[game.day, game.home].append((game.away, game.home))

    def drawbacks(series: _Series, number: int) -> tuple[bool, int, float]:
        day, clubs = days[number], (series.away, series.home)
        booked = [game for club in clubs for game in playing[day, club]]
        is_elsewhere = any(set(game) != set(clubs) for game in booked)
        changes_park = any(game != clubs for game in booked)
        crowding = len(booked) + (1 if changes_park else 0)
        return is_elsewhere, crowding, abs(number / len(days) - series.due)

    for game in dated:
        note(game)
    for series in left_over:
        for _ in range(series.games):
            best = min(range(len(days)), key=lambda number: drawbacks(series, number))
            dated.append(DatedGame(days[best], series.away, series.home))
            note(dated[-1])
