"""Refits the power that lengthens a pitcher's hits. It needs play-by-play, and no replay."""

from collections.abc import Mapping
from pathlib import Path

from benchmarks.calibrate.solving import write
from benchmarks.pitching import fits
from benchmarks.pitching.real_outings import read_outings
from benchmarks.seasons import COUNTED, LEFT_OUT
from engine.rulebooks.ttt import fit

_NAME = "_HARD_HIT"


def refit(zips: Mapping[int, Path], only_check: bool, rewrite: bool) -> None:
    power = was = getattr(fit, _NAME)
    if not only_check:
        power = round(fits.hard_hit(read_outings(zips[year]) for year in COUNTED), 2)
        print(f"{_NAME} = {power}  (was {was})", flush=True)
        setattr(fit, _NAME, power)
    if rewrite:
        write(Path(fit.__file__), {_NAME: power})
    error = fits.hard_hit_error(power, (read_outings(zips[year]) for year in LEFT_OUT))
    print(f"staffs' extra bases, left out: root mean square {error:.1%}", flush=True)
