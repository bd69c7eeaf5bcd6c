"""The rates of the outcomes that cards decide, regressed for small samples and adjusted for era."""

from collections.abc import Iterable, Iterator, Sequence
from math import fsum
from operator import mul
from typing import NamedTuple

from engine.scouting.estimates import BatLine, PitchLine, ratio

# Judged: a smaller sample is padded with this share of the trips that it lacks.
_FULL_SAMPLE = 100
_FILLED_SHARE = 0.5


class Rates(NamedTuple):
    """Walks (with hit batters) per plate appearance; the rest per at-bat or sacrifice fly."""

    walk: float
    homer: float
    triple: float
    double: float
    single: float
    strikeout: float

    @property
    def hit(self) -> float:
        return self.homer + self.triple + self.double + self.single

    def times(self, factors: Iterable[float]) -> "Rates":
        return Rates._make(map(mul, self, factors))

    def over(self, other: "Rates") -> "Rates":
        return Rates._make(ratio(own, theirs, 1) for own, theirs in zip(self, other, strict=True))


EVEN = Rates(1, 1, 1, 1, 1, 1)

# Judged: multiples of an ordinary hitter's rates, which only steady a league with too few such men.
PITCHER_AT_BAT = Rates(0.4, 0.12, 0.2, 0.4, 0.62, 1.9)
FRINGE_BATTER = Rates(0.85, 0.55, 0.8, 0.75, 0.85, 1.3)
FRINGE_PITCHER = Rates(1.35, 1.3, 1.15, 1.15, 1.15, 0.8)


class Sample(NamedTuple):
    """A whole season's rates and size, and how much of it was with one club."""

    rates: Rates
    size: float
    weight: float


def batting_rates(line: BatLine) -> Rates:
    counts = (line.homers, line.triples, line.doubles, line.singles, line.strikeouts)
    walks = ratio(line.free_passes, line.chances + line.free_passes)
    return Rates(walks, *(ratio(count, line.chances) for count in counts))


def pitching_rates(line: PitchLine, league: Rates) -> Rates:
    """The records do not say what kind of hits he allowed, so they get the league's mix."""
    others = ratio(max(0, line.hits - line.homers), line.chances * (league.hit - league.homer))
    return Rates(
        walk=ratio(line.free_passes, line.chances + line.free_passes),
        homer=ratio(line.homers, line.chances),
        triple=others * league.triple,
        double=others * league.double,
        single=others * league.single,
        strikeout=ratio(line.strikeouts, line.chances),
    )


def mean(weighted: Iterable[tuple[Rates, float]]) -> Rates:
    """The weighted mean; all zeros if there is no weight."""
    pairs = list(weighted)
    if fsum(weight for _, weight in pairs) <= 0:
        return Rates(0, 0, 0, 0, 0, 0)
    return Rates._make(column_means(pairs))


def column_means(weighted: Iterable[tuple[Sequence[float], float]]) -> Iterator[float]:
    """The weighted mean of each column. The rows must have some weight."""
    rows, weights = zip(*weighted, strict=True)
    whole = fsum(weights)
    return (fsum(map(mul, column, weights)) / whole for column in zip(*rows, strict=True))


def padding_for(size: float) -> float:
    """How many ordinary trips to the plate are added to a sample of this size; none, to most."""
    return _FILLED_SHARE * max(0, _FULL_SAMPLE - size)


def regressed(samples: Sequence[Sample], standard: Rates) -> list[Rates]:
    """Fill out small samples with what such players do as a group, keeping the group's totals.

    A 2-for-3 season is not a .667 hitter. `standard` stands in where the group itself is small.
    """
    small = [sample for sample in samples if sample.size < _FULL_SAMPLE]
    group = mean([*((each.rates, each.weight) for each in small), (standard, 3 * _FULL_SAMPLE)])

    def filled(sample: Sample) -> Rates:
        missing = padding_for(sample.size)
        share = missing / (missing + sample.size)
        return Rates._make(a + (b - a) * share for a, b in zip(sample.rates, group, strict=True))

    fills = [filled(sample) for sample in small]
    weights = [sample.weight for sample in small]
    drift = group.over(mean([*zip(fills, weights, strict=True), (standard, 3 * _FULL_SAMPLE)]))
    corrected = iter([rates.times(drift) for rates in fills])
    return [next(corrected) if each.size < _FULL_SAMPLE else each.rates for each in samples]


def adjusted_to_era(weighted: Sequence[tuple[Rates, float]], change: Rates) -> list[Rates]:
    """Move a group's rates to an era whose mean is `change` times theirs.

    A pure ratio would give Ruth in 1920 over 200 home runs today, and a pure difference would have
    him hit hardly more. His lead over the mean grows by the cube root of the ratio.
    """
    before = mean(weighted)

    def move(own: float, usual: float, factor: float) -> float:
        blend: float = usual * factor + (own - usual) * factor ** (1 / 3)
        return max(blend, own * factor / 2)

    after = [Rates._make(map(move, rates, before, change)) for rates, _ in weighted]
    weights = (weight for _, weight in weighted)
    drift = before.times(change).over(mean(zip(after, weights, strict=True)))
    return [rates.times(drift) for rates in after]
