"""The batter's ranges and the pitcher's checks, as strips."""

from collections.abc import Iterator, Sequence

from engine.baseball.game import Game
from engine.baseball.log import Answer
from engine.dice import POINTS, Dice, d20_of, read_point, write_check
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
from engine.rulebooks.ttt.cards import SURE_CHECK
from engine.rulebooks.ttt.rules import TopOfTheTenthRules

# What the batter gets if a check passes, and if it fails.
_CHECKS: dict[str, tuple[str, RangeKind, str, RangeKind]] = {
    "walk": ("walk", "walk", "no walk", "out"),
    "homer": ("home run", "homer", "only a single", "single"),
    "double": ("double", "long_hit", "only a single", "single"),
    "single": ("single", "single", "out", "out"),
}
_CHECK_READINGS = {f"{name}_{end}": name for name in _CHECKS for end in ("allowed", "denied")}


def swing_strip(rules: TopOfTheTenthRules, game: Game) -> Strip:
    batting, pitching = rules.lines(Swing(game, Dice(float), game.bats_left))
    first_line = rules.strikeouts.first_line(batting.strikeout, pitching.strikeout)
    hits = (batting.homer, batting.triple, batting.double, batting.single)
    return Strip(swing_ranges(hits, 20 * (first_line - 1), POINTS), ("HR", "T", "D", "S", "K"))


def pitching_strips(rules: TopOfTheTenthRules, game: Game) -> tuple[Strip, ...]:
    _, pitching = rules.lines(Swing(game, Dice(float), game.bats_left))

    def strip(rating: str, name: str, check: int) -> Strip:
        passed, passed_kind, failed, failed_kind = _CHECKS[name]
        parts = ((labels(passed), passed_kind, check), (labels(failed), failed_kind, SURE_CHECK))
        return Strip(ranges(parts), (rating,), is_pitchers=True)

    return (
        strip("BB", "walk", pitching.walk),
        strip("HR", "homer", pitching.homer),
        strip("D", "double", pitching.double),
        strip("S", "single", pitching.single),
    )


def play_strips(
    rules: TopOfTheTenthRules, game: Game, answers: Sequence[Answer]
) -> Iterator[Strip]:
    """The batter's strip for the throw that decided his turn, and any check on that throw."""
    if (place := swing_place(answers)) is not None:
        strip = swing_strip(rules, game)
    elif walk := find_reading(answers, ("walk_range",)):
        place, _, rating = walk
        strip = Strip(walk_ranges(rating, POINTS), ("BB", "HBP"))
    else:
        return
    yield strip._replace(landed=read_point(answers[place].text), place=place)
    if (check := find_reading(answers, _CHECK_READINGS)) and check[0] >= place:
        yield _check_strip(rules, answers, *check)


def _check_strip(
    rules: TopOfTheTenthRules, answers: Sequence[Answer], place: int, reading: str, check: int
) -> Strip:
    passed, passed_kind, failed, failed_kind = _CHECKS[_CHECK_READINGS[reading]]
    limit = write_check(check)
    over = f"{failed}: over {limit}" if check else failed
    parts = (
        ((f"{passed}: up to {limit}", *labels(passed)), passed_kind, check),
        ((over, *labels(failed)), failed_kind, SURE_CHECK),
    )
    strip = Strip(ranges(parts), ("BB", "HR", "D", "S", "K"), is_pitchers=True)
    answer = answers[place]
    if answer.question == "secondary":
        primary = int(answers[place - 1].text)
        return strip._replace(landed=20 * (primary - 1) + int(answer.text), place=place - 1)
    if answer.question == "check":
        return strip._replace(landed=20 * int(answer.text) - 10, place=place)
    if rules.three_dice and ":" in answer.text:  # The batter's own d20 is the check.
        return strip._replace(landed=20 * d20_of(read_point(answer.text)) - 10)
    return strip  # No throw could change it.
