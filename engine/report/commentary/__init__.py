"""The play-by-play. Its phrases are in `assets/commentary`; a game always reads the same way."""

from engine.report.commentary.changes import describe_change
from engine.report.commentary.remarks import (
    Commentary,
    HalfInning,
    Remark,
    commentary,
    half_innings,
    in_half_innings,
)

__all__ = [
    "Commentary",
    "HalfInning",
    "Remark",
    "commentary",
    "describe_change",
    "half_innings",
    "in_half_innings",
]
