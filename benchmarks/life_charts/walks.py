"""Counts how the runners on base change a pitcher's walks."""

from benchmarks.life_charts.real_plays import RealPlay
from benchmarks.life_charts.sample import Counts, Seasons
from engine.dice import D20
from engine.rulebooks.ttt.fit import MEAN_CHECKS
from engine.rulebooks.ttt.life.pitching_around import FIRST_OPEN, FIRST_TAKEN, situation


def pitching_around(seasons: Seasons) -> Counts:
    turns = seasons.modern.where(lambda x: x.result not in ("", "I", "IW") and not x.is_bunt)
    with_runners = turns.where(lambda play: play.bases)
    first_open = with_runners.where(lambda play: situation(play.bases) == FIRST_OPEN)
    more = first_open.share(_is_free_pass) / turns.share(_is_free_pass) - 1
    added = round(D20.sides * MEAN_CHECKS.walk * more)
    counts = Counts()
    counts.add_number(FIRST_OPEN, "First base is open: $signed", added)
    cancelling = -added * first_open.size / (with_runners.size - first_open.size)
    counts.add_number(FIRST_TAKEN, "A runner is on first: $signed", cancelling)
    return counts


def _is_free_pass(play: RealPlay) -> bool:
    return play.result in ("W", "HP")
