"""The batter's line against this pitcher, and the pitcher's walks, as strips."""

from collections.abc import Iterator, Sequence

from engine.baseball.game import Game
from engine.baseball.log import Answer
from engine.dice import LINES, THREE_DICE, Dice
from engine.rulebooks.ei.rules import ExtraInningsRules
from engine.rulebooks.strips import (
    RangeKind,
    Strip,
    find_reading,
    labels,
    ranges,
    swing_place,
    swing_ranges,
    walk_ranges,
)
from engine.rulebooks.three_dice.swing import Swing


def swing_strip(rules: ExtraInningsRules, game: Game) -> Strip:
    batting, pitching = rules.lines(Swing(game, Dice(float), game.bats_left))
    hits = rules.era_chart.adjusted(batting.hits_against(game.fielding.outing.player), pitching.era)
    last_out = rules.strikeouts_from(batting, pitching) - 1
    return Strip(swing_ranges(hits, last_out, LINES), ("HR", "T", "D", "S", "K"))


def pitching_strips(rules: ExtraInningsRules, game: Game) -> tuple[Strip, ...]:
    """As his card has them, before the batter's own marks."""
    _, pitching = rules.lines(Swing(game, Dice(float), game.bats_left))
    outs: tuple[tuple[tuple[str, ...], RangeKind, int], ...] = (
        (labels("hit or out"), "out", LINES - pitching.strikeouts),
        (labels("strikeout"), "strikeout", LINES),
    )
    return (
        Strip(walk_ranges(pitching.walks, LINES), ("BB",), is_pitchers=True),
        Strip(ranges(outs), ("K",), is_pitchers=True),
    )


def play_strips(rules: ExtraInningsRules, game: Game, answers: Sequence[Answer]) -> Iterator[Strip]:
    if (place := swing_place(answers)) is not None:
        strip = swing_strip(rules, game)
    elif walk := find_reading(answers, ("walk_range",)):
        place, _, rating = walk
        strip = Strip(walk_ranges(rating, LINES), ("BB",), is_pitchers=True)
    else:
        return
    yield strip._replace(landed=THREE_DICE.read(answers[place].text), place=place)
