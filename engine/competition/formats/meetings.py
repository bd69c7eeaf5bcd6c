"""Decides who meets whom, so that every club gets its number of games, however unequal."""

from collections import Counter
from collections.abc import Mapping, Sequence

Pair = tuple[int, int]  # Two clubs, by number.

# Judged: the golden ratio spreads the pairs evenly, so every club's season passes at one pace.
_STAGGER = 0.618034


def pair_clubs(games: list[int], shares: Sequence[Mapping[int, float]]) -> list[Pair]:
    """The visitor and host of each game, given each club's games and its share against each other.

    A club falls short only if the others together have too few games to give it.
    """
    hosted = Counter[int]()
    timed = []
    for number, ((one, other), count) in enumerate(sorted(_meetings(games, shares).items())):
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


def _meetings(games: list[int], shares: Sequence[Mapping[int, float]]) -> Counter[Pair]:
    left, met = games[:], Counter[Pair]()

    def book(one: int, other: int, count: int = 1) -> None:
        met[_pair(one, other)] += count
        left[one] -= count
        left[other] -= count

    while any(left):
        club = left.index(max(left))
        owed = {
            other: share * games[club] - met[_pair(club, other)]
            for other, share in shares[club].items()
            if left[other]
        }
        if owed:
            book(club, max(owed, key=owed.__getitem__))
            continue
        # Everyone else is done, so two other clubs each play this one in place of each other.
        others = next((pair for pair, _ in (+met).most_common() if club not in pair), None)
        if others is None or left[club] < 2:
            break
        book(*others, -1)
        for other in others:
            book(club, other)
    return +met


def _pair(one: int, other: int) -> Pair:
    return (one, other) if one < other else (other, one)
