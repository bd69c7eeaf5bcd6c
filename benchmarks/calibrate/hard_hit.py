"""Refits the power that lengthens a pitcher's hits. It needs play-by-play, and no replay."""

from pathlib import Path

from benchmarks.calibrate.solving import write
from benchmarks.pitching import fits
from benchmarks.pitching.real_outings import read_outings
from engine.rulebooks.ttt import fit

_NAME = "_HARD_HIT"
_FITTED = (1914, 1921, 1927, 1950, 1961, 1975, 1986, 2013, 2019, 2023)
_LEFT_OUT = (1938, 1967, 1998, 2020)


def missing_from(folder: Path) -> list[Path]:
    return [path for path in _archives(folder, _FITTED + _LEFT_OUT) if not path.is_file()]


def refit(folder: Path, only_check: bool, rewrite: bool) -> None:
    power = was = getattr(fit, _NAME)
    if not only_check:
        power = round(fits.hard_hit(map(read_outings, _archives(folder, _FITTED))), 2)
        print(f"{_NAME} = {power}  (was {was})", flush=True)
        setattr(fit, _NAME, power)
    if rewrite:
        write(Path(fit.__file__), {_NAME: power})
    error = fits.hard_hit_error(power, map(read_outings, _archives(folder, _LEFT_OUT)))
    print(f"staffs' extra bases, left out: root mean square {error:.1%}", flush=True)


def _archives(folder: Path, years: tuple[int, ...]) -> list[Path]:
    return [folder / f"{year}eve.zip" for year in years]
