"""Pairs men with places so that their scores add up to the most."""

from collections.abc import Sequence
from math import inf

_NOBODY = -1


def best_assignment(scores: Sequence[Sequence[float]]) -> list[int]:
    """A different column for each row, by the Hungarian method. It needs enough columns.

    >>> best_assignment([[9, 8, 0], [9, 1, 0]])
    [1, 0]
    """
    width = len(scores[0]) if scores else 0
    prices = [0.0] * width  # What a row gives up to hold each column.
    holders = [_NOBODY] * width
    columns = [_NOBODY] * len(scores)
    for row, own in enumerate(scores):  # Most rows can simply have their first choice.
        column = own.index(max(own))
        if holders[column] == _NOBODY:
            holders[column], columns[row] = row, column
    for row in [row for row, column in enumerate(columns) if column == _NOBODY]:
        column, bidders = _cheapest_chain(row, scores, prices, holders)
        while column != _NOBODY:
            bidder = holders[column] = bidders[column]
            columns[bidder], column = column, columns[bidder]
    return columns


def _cheapest_chain(
    row: int, scores: Sequence[Sequence[float]], prices: list[float], holders: Sequence[int]
) -> tuple[int, list[int]]:
    """Make room for a row by moving others along, at the least loss, and raise prices to match.

    Returns the free column that ends the chain, and the row that would take each column.
    """
    losses, bidders = [inf] * len(prices), [row] * len(prices)
    unvisited, visited = list(range(len(prices))), []
    offset = 0.0
    while True:
        own, least, cheapest = scores[row], inf, unvisited[0]
        for column in unvisited:
            loss = offset + prices[column] - own[column]
            if loss < losses[column]:
                losses[column], bidders[column] = loss, row
            else:
                loss = losses[column]
            if loss < least:
                least, cheapest = loss, column
        row = holders[cheapest]
        if row == _NOBODY:
            break
        unvisited.remove(cheapest)
        visited.append(cheapest)
        offset = least + scores[row][cheapest] - prices[cheapest]
    for column in visited:
        prices[column] += least - losses[column]
    return cheapest, bidders
