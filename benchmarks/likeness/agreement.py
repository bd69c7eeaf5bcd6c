"""The real seasons' counts, and whether a replay's agree with them."""

import json
from math import sqrt
from pathlib import Path
from typing import NamedTuple

from benchmarks.likeness.counting import Count, Counts

COUNTED_LEAGUES = ("AL", "NL")

_REAL = Path(__file__).with_name("real")
_MANAGERS_KINDS = ("manager", "judgment", "tactics", "lineup")

# Judged: by these, one real season agrees with the next on about 56 measures.
_TOLERANCE = 0.1
_TOLERANCE_OVER_A_HALF = 0.03
_STANDARD_ERRORS = 3
_FEWEST_CHANCES = 100


class Verdict(NamedTuple):
    name: str
    real: Count
    replay: Count

    @property
    def is_managers(self) -> bool:
        """Whether the manager's decisions settle this measure, and not the charts."""
        return self.name.startswith(_MANAGERS_KINDS)

    @property
    def allowed(self) -> float:
        """How far the replay's rate may be from the real one."""
        rate = self.real.rate
        share = _TOLERANCE_OVER_A_HALF if 0.5 < rate < 1 else _TOLERANCE
        # A rate of one or more counts things a game, and so varies as a Poisson count does.
        variance = rate * (1 - rate) if rate < 1 else rate
        variance = max(variance, 1 / self.real.chances)
        error = sqrt(variance / self.real.chances + variance / max(1, self.replay.chances))
        return max(share * rate, _STANDARD_ERRORS * error)

    @property
    def agrees(self) -> bool:
        return abs(self.replay.rate - self.real.rate) <= self.allowed


def judge(real: Counts, replay: Counts) -> list[Verdict]:
    """A verdict on each measure that the real season had enough chances for."""
    return [
        Verdict(name, count, replay.get(name, Count()))
        for name, count in real.items()
        if count.chances >= _FEWEST_CHANCES
    ]


def real_years() -> list[int]:
    return sorted(int(path.stem) for path in _REAL.glob("*.json"))


def real_counts(year: int) -> Counts:
    counts = json.loads((_REAL / f"{year}.json").read_text(encoding="utf-8"))
    return {name: Count(*pair) for name, pair in counts.items()}
