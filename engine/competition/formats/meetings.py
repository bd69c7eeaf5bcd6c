"""Decides who meets whom, so that every club gets its number of games, however unequal."""

from collections import Counter
from collections.abc import Mapping, Sequence

Pair = tuple[int, int]  # Two clubs, by number.

# Judged: the golden ratio spreads the pairs evenly, so every club's season passes at one pace.
_STAGGER = 0.618034
_ROUNDING_ERROR = 1e-9  # Judged: so that 17.999... games count as 18.


def pair_clubs(games: list[int], shares: Sequence[Mapping[int, float]]) -> list[Pair]:
    """The visitor and host of each game, given each club's games and its share against each other.

    A club falls short only if the others together have too few games to give it.
    """
    hosted = Counter[int]()
    timed = []
    for number, ((one, other), count) in enumerate(sorted(count_meetings(games, shares).items())):
        if hosted[one] < hosted[other]:
            one, other = other, one
        if count % 2:
            hosted[other] += 1
            hosted[one] -= 1
        stagger = number * _STAGGER % 1
        for meeting in range(count):
            timed.append(
                ((meeting + stagger) / count, (other, one) if meeting % 2 else (one, other))
            )
    return [pair for _, pair in sorted(timed)]


def count_meetings(games: Sequence[int], shares: Sequence[Mapping[int, float]]) -> Counter[Pair]:
    """How often each two clubs meet, in either park. The lower number comes first."""
    left, met = list(games), Counter[Pair]()

    def book(one: int, other: int, count: int = 1) -> None:
        met[_pair(one, other)] += count
        left[one] -= count
        left[other] -= count

    def due(club: int, other: int) -> float:
        return shares[club][other] * games[club]

    def trade_game(club: int, partner: int) -> bool:
        """Have two of their opponents play these clubs in place of each other."""
        for pair, _ in (+met).most_common():
            for one, other in (pair, pair[::-1]):
                if one in shares[club] and other in shares[partner]:
                    book(one, other, -1)
                    book(club, one)
                    book(partner, other)
                    return True
        return False

    # First come the games that both clubs are due, so that any odd ones fall elsewhere.
    for club, opponents in enumerate(shares):
        for other in (each for each in opponents if each > club):
            book(club, other, int(min(due(club, other), due(other, club)) + _ROUNDING_ERROR))
    while any(left):
        club = left.index(max(left))
        owed = {x: due(club, x) - met[_pair(club, x)] for x in shares[club] if left[x]}
        if owed:
            book(club, max(owed, key=owed.__getitem__))
            continue
        # Its opponents are all done. A club that needs two more games can be its own partner.
        partners = (x for x, count in enumerate(left) if count > (1 if x == club else 0))
        if not any(trade_game(club, partner) for partner in partners):
            left[club] = 0
    return +met


def split_evenly(games: int, series: int) -> list[int]:
    """
    >>> split_evenly(11, 3)
    [4, 4, 3]
    """
    length, longer = divmod(games, series)
    return [length + 1] * longer + [length] * (series - longer)


def _pair(one: int, other: int) -> Pair:
    return (one, other) if one < other else (other, one)
