"""Schedules with dates, series and days off."""

from collections import Counter
from collections.abc import Mapping, Sequence
from itertools import count, product
from math import ceil
from random import Random

from engine.competition.formats.fixtures import Fixture
from engine.competition.formats.meetings import Pair, pair_clubs, split_evenly
from engine.competition.formats.opponents import Shares

_SERIES = 3
_TRIES = 12


def round_robin(clubs: int, meetings: int) -> list[Fixture]:
    """Everyone meets everyone, by the circle method, with a day off after each round."""
    size = clubs + clubs % 2
    games = []
    for turn in range(size - 1):
        # Every second pair is turned round, so that home games even out.
        pairs = [(size - 1, turn) if turn % 2 else (turn, size - 1)]
        for step in range(1, size // 2):
            ahead, behind = (turn + step) % (size - 1), (turn - step) % (size - 1)
            pairs.append((behind, ahead) if step % 2 else (ahead, behind))
        for one, other in pairs:
            for game in range(meetings if max(one, other) < clubs else 0):
                away, home = (one, other) if 2 * game < meetings else (other, one)
                games.append((turn * (meetings + 1) + game, away, home, f"Round {turn + 1}"))
    return _numbered(games)


def season(shares: Shares, games: Sequence[int], seed: int) -> list[Fixture]:
    """Each club's games in series of up to four, two series to a week or so, until all are done."""
    to_play = {pair: _lengths(total) for pair, total in _meetings(shares, games).items()}
    random, day = Random(seed), 0
    dated = []
    met_last: set[Pair] = set()
    for block in count():
        if not to_play:
            break
        # The weekend has three days, so its series are short ones if enough can be matched.
        is_weekend = block % 2 == 1
        short = {pair: own for pair, own in to_play.items() if own[-1] <= _SERIES}
        choices = [short, to_play] if is_weekend else [to_play]
        pairs: list[Pair] = []
        for candidates, _ in product(choices, range(_TRIES)):
            pairs = max(pairs, _match_up(candidates, met_last, random), key=len)
            if len(pairs) == len(games) // 2:  # No try could do better.
                break
        met_last = {*pairs, *((home, away) for away, home in pairs)}
        # A pair's series are listed with the longest first.
        lengths = [to_play[pair].pop(-1 if is_weekend else 0) for pair in pairs]
        span = max(*lengths, _SERIES if is_weekend else _SERIES + 1)
        for pair, length in zip(pairs, lengths, strict=True):
            starts_late = block > 0 and random.random() < 0.5
            start = day + span - length if starts_late else day
            dated += [(on, *pair, f"Week {on // 7 + 1}") for on in range(start, start + length)]
            if not to_play[pair]:
                del to_play[pair]
        day += span
    return _numbered(dated)


def _numbered(games: Sequence[tuple[int, int, int, str]]) -> list[Fixture]:
    return [Fixture(str(number), *game) for number, game in enumerate(sorted(games), 1)]


def _meetings(shares: Shares, games: Sequence[int]) -> Counter[Pair]:
    meetings = Counter[Pair]()
    left = list(games)
    # Too short a season to meet everyone home and away is booked by the series, not by the game.
    if max(games) < 2 * _SERIES * max(map(len, shares)):
        for pair in pair_clubs([total // _SERIES for total in games], shares):
            meetings[pair] += _SERIES
            for club in pair:
                left[club] -= _SERIES
    meetings.update(pair_clubs(left, shares))
    return meetings


def _lengths(games: int) -> list[int]:
    """
    >>> _lengths(11), _lengths(5), _lengths(1)
    ([4, 4, 3], [3, 2], [1])
    """
    return split_evenly(games, max(games // _SERIES, ceil(games / (_SERIES + 1))))


def _match_up(to_play: Mapping[Pair, list[int]], met_last: set[Pair], random: Random) -> list[Pair]:
    """Pairs that can play a series at the same time. Clubs with the most games left come first."""
    left = Counter[int]()
    for pair, lengths in to_play.items():
        for club in pair:
            left[club] += len(lengths)

    def urgency(pair: Pair) -> float:
        to_come = left[pair[0]] + left[pair[1]] + len(to_play[pair])
        if pair in met_last:
            to_come -= 3
        return to_come + 3 * random.random()

    pairs, busy = [], set[int]()
    for pair in sorted(to_play, key=urgency, reverse=True):
        if busy.isdisjoint(pair):
            pairs.append(pair)
            busy.update(pair)
    return pairs
