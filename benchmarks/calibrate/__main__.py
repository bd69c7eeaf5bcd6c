"""Refits the constants of each ruleset, and reports the error on seasons left out of the fit."""

import argparse
from collections.abc import Callable, Sequence
from functools import cache, partial
from inspect import getfile
from math import expm1
from pathlib import Path
from statistics import fmean

from benchmarks.calibrate import hard_hit
from benchmarks.calibrate.fits import FITS
from benchmarks.calibrate.misses import Replayed, replay
from benchmarks.calibrate.solving import Fit, refitted, write
from benchmarks.seasons import COUNTED, LEFT_OUT, event_files
from benchmarks.tolerances import root_mean_square

Player = Callable[[str], Replayed]

_SEASONS_FOR_A_SLOPE = slice(6, 8)
_STEP_FOR_A_SLOPE = 0.2


def measured_slope(fit: Fit, as_it_is: Player, play: Player) -> float:
    """Replay two seasons again, on the same dice, with the first constant raised."""
    names = fit.seasons[_SEASONS_FOR_A_SLOPE] or fit.seasons[-2:]
    before = [as_it_is(name) for name in names]
    rating = fmean(map(fit.rating, before))
    with fit.trying(next(iter(fit.constants)), _STEP_FOR_A_SLOPE):
        after = [play(name) for name in names]
        raised = fmean(map(fit.rating, after))
    return (fmean(fit.misses(after)) - fmean(fit.misses(before))) / (raised - rating)


def report(title: str, fit: Fit, seasons: Sequence[Replayed]) -> None:
    misses = [expm1(miss) for miss in fit.misses(seasons)]
    print(f"{fit.ruleset} {fit.name}, {title}: mean {fmean(misses):+.1%}", end="")
    print(f", root mean square {root_mean_square(misses):.1%}")
    each = (f"{season.name} {miss:+.1%}" for season, miss in zip(seasons, misses, strict=True))
    print(f"  {', '.join(each)}", flush=True)


def refit(fits: Sequence[Fit], play: Player) -> None:
    """One ruleset's fits share their replays, so each is made as if the others had not been."""
    as_it_is, found = cache(play), []
    for fit in fits:
        seasons = [as_it_is(name) for name in fit.seasons]
        report("before", fit, seasons)
        found.append(refitted(fit, seasons, fit.slope or measured_slope(fit, as_it_is, play)))
    for fit, values in zip(fits, found, strict=True):
        for name, value in fit.values().items():
            print(f"{name} = {values[name]}  (was {value})", flush=True)
        fit.set(values)


def main() -> None:
    rulesets = list(dict.fromkeys(fit.ruleset for fit in FITS))
    parser = argparse.ArgumentParser(prog="python -m benchmarks.calibrate", description=__doc__)
    parser.add_argument("--ruleset", action="append", choices=rulesets, help="unless given, all")
    parser.add_argument("--games", type=int, default=1200, help="the fewest for each season")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--write", action="store_true", help="put the new values in the source")
    parser.add_argument("--check", action="store_true", help="only report the seasons left out")
    parser.add_argument("--events", type=Path, help="Retrosheet's zips, to refit doubles allowed")
    args = parser.parse_args()
    if args.games < 1:
        parser.error("--games must be at least 1")
    if args.events:
        zips = event_files(parser, args.events, COUNTED + LEFT_OUT)
        hard_hit.refit(zips, args.check, args.write)

    for ruleset in args.ruleset or rulesets:
        fits = [fit for fit in FITS if fit.ruleset == ruleset]
        play = partial(replay, ruleset=ruleset, games=args.games, seed=args.seed)
        if not args.check:
            refit(fits, play)
        for fit in fits if args.write else ():
            write(Path(getfile(fit.module)), fit.values())
        as_refitted = cache(play)
        for fit in fits:
            seasons = [as_refitted(name) for name in fit.left_out]
            report("left out", fit, seasons)


if __name__ == "__main__":
    main()
