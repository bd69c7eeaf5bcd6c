"""Schedules with dates, series and days off."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from itertools import count
from random import Random

from engine.competition.config import ClubEntry
from engine.competition.formats.fixtures import Fixture
from engine.competition.formats.meetings import replay_schedule

Pair = tuple[int, int]  # The visitors and the hosts.

_SERIES = 3
_TRIES = 12
# How often a club meets another, against one from elsewhere in its league.
_IN_DIVISION, _ACROSS_LEAGUES = 2.4, 0.6


def round_robin(clubs: int, meetings: int) -> list[Fixture]:
    """Everyone meets everyone, by the circle method, with a day off after each round."""
    size = clubs + clubs % 2
    games = []
    for turn in range(size - 1):
        pairs = [(turn, size - 1)[:: -1 if turn % 2 else 1]]
        for step in range(1, size // 2):
            pair = ((turn + step) % (size - 1), (turn - step) % (size - 1))
            pairs.append(pair[:: -1 if step % 2 else 1])
        for one, other in pairs:
            for game in range(meetings if max(one, other) < clubs else 0):
                away, home = (one, other) if 2 * game < meetings else (other, one)
                games.append((turn * (meetings + 1) + game, away, home, f"Round {turn + 1}"))
    return _numbered(games)


def season(
    entries: Sequence[ClubEntry], games: Sequence[int], interleague: bool, seed: int
) -> list[Fixture]:
    """Each club's games in series of up to four, two series to a week or so."""
    to_play = {
        pair: _lengths(total) for pair, total in _meetings(entries, games, interleague).items()
    }
    random, day = Random(seed), 0
    dated = []
    met_last: set[frozenset[int]] = set()
    for block in count():
        if not to_play:
            break
        # The weekend has three days, so its series are short ones if enough can be matched.
        is_weekend = block % 2 == 1
        short = {pair: own for pair, own in to_play.items() if own[-1] <= _SERIES}
        choices = [short, to_play] if is_weekend else [to_play]
        tries = (_match_up(each, met_last, random) for each in choices for _ in range(_TRIES))
        pairs = max(tries, key=len)
        met_last = set(map(frozenset, pairs))
        lengths = [to_play[pair].pop(-is_weekend) for pair in pairs]
        span = max(*lengths, _SERIES + (not is_weekend))
        for pair, length in zip(pairs, lengths, strict=True):
            start = day + (span - length) * (block > 0 and random.random() < 0.5)
            dated += [(on, *pair, f"Week {on // 7 + 1}") for on in range(start, start + length)]
            if not to_play[pair]:
                del to_play[pair]
        day += span
    return _numbered(dated)


def _numbered(games: Sequence[tuple[int, int, int, str]]) -> list[Fixture]:
    return [Fixture(str(number), *game) for number, game in enumerate(sorted(games), 1)]


def _meetings(
    entries: Sequence[ClubEntry], games: Sequence[int], interleague: bool
) -> Counter[Pair]:
    shares = list(_shares(entries, interleague))
    meetings = Counter[Pair]()
    left = list(games)
    # Too short a season to meet everyone home and away is booked by the series, not by the game.
    if max(games) < 2 * _SERIES * max(map(len, shares)):
        for pair in replay_schedule([total // _SERIES for total in games], shares):
            meetings[pair] += _SERIES
            for club in pair:
                left[club] -= _SERIES
    meetings.update(replay_schedule(left, shares))
    return meetings


def _shares(entries: Sequence[ClubEntry], interleague: bool) -> Iterator[Mapping[int, float]]:
    def weight(one: ClubEntry, other: ClubEntry) -> float:
        if one.league == other.league:
            return _IN_DIVISION if one.division == other.division else 1
        return _ACROSS_LEAGUES * (interleague and one.division == other.division)

    for entry in entries:
        weights = {n: weight(entry, other) for n, other in enumerate(entries) if other is not entry}
        total = sum(weights.values())
        yield {club: each / total for club, each in weights.items() if each}


def _lengths(games: int) -> list[int]:
    """
    >>> _lengths(11), _lengths(5), _lengths(1)
    ([4, 4, 3], [3, 2], [1])
    """
    series = max(games // _SERIES, -(-games // (_SERIES + 1)))
    return [games // series + (number < games % series) for number in range(series)]


def _match_up(
    to_play: Mapping[Pair, list[int]], met_last: set[frozenset[int]], random: Random
) -> list[Pair]:
    """Series that can be played at once. The clubs with the most still to play choose first."""
    left = Counter[int]()
    for pair, lengths in to_play.items():
        for club in pair:
            left[club] += len(lengths)

    def urgency(pair: Pair) -> float:
        again = frozenset(pair) in met_last
        return left[pair[0]] + left[pair[1]] + len(to_play[pair]) - 3 * again + 3 * random.random()

    pairs, busy = [], set[int]()
    for pair in sorted(to_play, key=urgency, reverse=True):
        if busy.isdisjoint(pair):
            pairs.append(pair)
            busy.update(pair)
    return pairs
