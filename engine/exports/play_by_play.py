"""The commentary, gathered by half inning."""

from collections.abc import Mapping
from itertools import groupby
from typing import NamedTuple

from engine.baseball.game import Game
from engine.report.commentary import Remark, commentary
from engine.report.numerals import ordinal


class HalfInning(NamedTuple):
    title: str  # Such as `Top 6th: 1927 Yankees`.
    remarks: list[Remark]


def half_innings(game: Game, readings: Mapping[str, str]) -> list[HalfInning]:
    halves = groupby(commentary(game, readings), lambda remark: (remark.inning, remark.bottom))
    return [
        HalfInning(
            f"{'Bottom' if bottom else 'Top'} {ordinal(inning)}: "
            f"{game.sides[bottom].team.short_title}",
            [remark for remark in remarks if remark.text],
        )
        for (inning, bottom), remarks in halves
    ]
