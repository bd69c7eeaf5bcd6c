"""The figures that are worked out from a line of statistics, real or replayed (Rule 9.21).

A rate is 0 for a man who had no chances.
"""

from typing import Protocol


class Hits(Protocol):
    @property
    def hits(self) -> float: ...
    @property
    def doubles(self) -> float: ...
    @property
    def triples(self) -> float: ...
    @property
    def homers(self) -> float: ...


def singles(line: Hits) -> float:
    return line.hits - line.doubles - line.triples - line.homers


def total_bases(line: Hits) -> float:
    return line.hits + line.doubles + 2 * line.triples + 3 * line.homers


def per_at_bat(count: float, at_bats: float) -> float:
    """Batting average from hits, and slugging from total bases."""
    return count / at_bats if at_bats else 0.0


def on_base_percentage(hits: int, free_passes: int, at_bats: int, sacrifice_flies: int) -> float:
    turns = at_bats + free_passes + sacrifice_flies
    return (hits + free_passes) / turns if turns else 0.0


def earned_run_average(earned_runs: float, outs: float) -> float:
    return 27 * earned_runs / outs if outs else 0.0
