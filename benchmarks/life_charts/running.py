"""Counts how far runners go on hits and on outs."""

from collections.abc import Sequence
from functools import partial

from benchmarks.life_charts.real_plays import RealPlay
from benchmarks.life_charts.sample import Counts, Sample, Seasons, nearest
from engine.baseball.common_plays import lead_out_on
from engine.baseball.field import BATTER, FIRST, LEFT_FIELDER, ON_FIRST, SECOND, THIRD
from engine.dice import D20, LINES
from engine.imports.retrosheet.events import OUT
from engine.rulebooks.charts import Charts
from engine.rulebooks.ttt.life.extra_bases import FIELDS, TRIES, with_outs
from engine.rulebooks.ttt.life.productive_outs import ADVANCES, BALLS, HOLDS, IS_OUT, RUNNERS
from engine.rulebooks.ttt.running_ratings import ORDINARY_EXTRA_BASE, ORDINARY_SAFE, edge_for_speed

_SHIFTS = range(-LINES, LINES)
_D20_SHIFTS = range(-D20.sides, D20.sides)
_SPEEDS = [(tenth + 0.5) / 10 for tenth in range(10)]
_BY_ARM = Charts(["ttt/base_running"]).numbers("base_running")
_ARMS = (_BY_ARM["strong_arm_lines"], _BY_ARM["weak_arm_lines"], 0, 0, 0, 0)  # Of six outfielders.
_TRY_WORDS = {
    "first_to_third": "first to third on a single",
    "second_to_home": "second to home on a single",
    "first_to_home": "first to home on a double",
}
_ROUNDS_THE_BASE = 13  # Away from the ends of the chart die, which other rules read.

_BALL_WORDS = {
    "battery": "ground ball to the pitcher or catcher",
    "corner": "ground ball to first or third",
    "middle": "ground ball to second or short",
    "right_side": "ground ball to first or second",
    "third": "ground ball to third",
    "short": "ground ball to short",
    "fly": "shallow fly",
    **{f"fly_to_{field}": f"deep fly to {field}" for field in FIELDS},
}
# Judged: play-by-play does not say how deep a fly was, and the In the air chart makes half deep.
_DEEP = 0.5
# Judged: from replays. A drawn-in infield and a signalled double play hold some runners before this
# chart is read, so it must move up more of the rest. A lower roll advances.
_HELD_BY_OTHER_RULES = -1
# Judged: a grade moves a runner by about as much as it does on a hit.
_GRADES = {
    "runner_SUP": ("A SUP runner", -3), "runner_AAR": ("An AAR runner", -2),
    "runner_SLO": ("A SLO runner", 3), "arm_T-1": ("A fly to a T-1 arm", 3),
    "arm_T+1": ("A fly to a T+1 arm", -3),
}  # fmt: skip


def extra_bases(seasons: Seasons) -> Counts:
    counts = Counts()
    thrown_out = {}
    for (runner, size), name in TRIES.items():
        words = _TRY_WORDS[name]
        takes = partial(_takes_extra_base, runner)
        modern = seasons.modern.where(partial(_may_try, runner, size))
        fields = []
        for position, field in enumerate(FIELDS, LEFT_FIELDER):
            there = _fielded_by(modern, [position])
            lines = round(LINES * (there.share(takes) - modern.share(takes)))
            counts.add_number(f"{name}_{field}", f"Extra, {words} to {field}: $shift", lines)
            fields.append((lines, there.size / modern.size))
        for outs, when in ((0, "fewer than two out"), (2, "two out")):
            situation, is_now = with_outs(name, outs), partial(_has_outs, outs)
            # A runner from first scores on a double as often in one era as in another.
            for era in seasons.eras() if size == 1 else ():
                tries = era.sample.where(partial(_may_try, runner, size)).where(is_now)
                label = f"Extra, {words}, {when}, {era.words}: $shift"
                counts.add_number(situation + era.suffix, label, _lines(tries.share(takes), fields))
            lines = _lines(modern.where(is_now).share(takes), fields)
            if size > 1:
                counts.add_number(situation, f"Extra, {words}, {when}: $shift", lines)
            out = thrown_out[runner, size, outs] = modern.where(is_now).share(
                partial(_is_out, runner)
            )
            safe = nearest(out, partial(_chance_out, _ranges(lines, fields)), _SHIFTS)
            counts.add_number(f"{situation}_safe", f"Safe, {words}, {when}: $shift", safe)

    behind_a_throw = seasons.modern.where(_batter_may_run).where(_draws_a_throw)
    follows = round(D20.sides * behind_a_throw.share(lambda x: x.ends[BATTER] > x.hit_bases))
    results = [*["follows_the_throw"] * follows, "rounds_the_base"]
    results = ["batter_stays"] * (_ROUNDS_THE_BASE - len(results)) + results
    results += ["batter_stays"] * (D20.sides - len(results))
    counts.add_column("batter", "The batter, if the next base is free", D20, results)
    # The batter makes every out on a hit that the lead runners do not.
    for era in seasons.eras():
        hits = era.sample.where(lambda play: play.hit_bases in (1, 2))
        others = hits.where(lambda play: play.outs_made).size
        for (runner, size, outs), share in thrown_out.items():
            tries = hits.where(partial(_may_try, runner, size, known=False))
            others -= share * tries.where(partial(_has_outs, outs)).size
        chance = others / hits.where(_batter_may_run).size
        label = f"A batter who rounds the base is out, {era.words}: d20 up to $number"
        counts.add_number(f"batter_out_up_to{era.suffix}", label, chance * D20.sides**2)
    return counts


def productive_outs(seasons: Seasons) -> Counts:
    counts = Counts()
    columns: dict[tuple[int, str], list[str]] = {}
    for base, runner in RUNNERS.items():
        first_open = seasons.modern.where(partial(_may_move_up, base)).where(_is_unforced)
        for ball in dict.fromkeys(BALLS[base][1:]):
            positions = [at for at, each in enumerate(BALLS[base]) if each == ball]
            results = _column(base, _fielded_by(first_open, positions), ball.startswith("fly"))
            columns[base, ball] = results
            label = f"Runner on {runner}, {_BALL_WORDS[ball]}"
            rows = [f"{runner}_{result}" for result in results]
            counts.add_column(f"{runner}_on_{ball}", label, D20, rows)

    def shift(base: int, sample: Sample) -> int:
        """The modifier with which the columns move up as many runners as really did."""

        def moved_up(modifier: int) -> float:
            chances = [0.0]
            for position, ball in enumerate(BALLS[base][1:], 1):
                chance = _chance_to_advance(columns[base, ball], modifier)
                if position >= LEFT_FIELDER:
                    chance = _DEEP + (1 - _DEEP) * chance if base == THIRD else _DEEP * chance
                chances.append(chance)
            return sum(chances[at] * share for at, share in fielders.items())

        fielders = sample.shares(lambda play: play.fielder, range(1, len(BALLS[base])))
        return nearest(sample.share(lambda play: play.ends[base] > base), moved_up, _D20_SHIFTS)

    forced = seasons.modern.where(partial(_may_move_up, THIRD))
    forced = forced.where(lambda play: not (_is_unforced(play) or _goes_home_first(play)))
    label = "A ground ball with a runner on first as well: $signed"
    counts.add_number("first_occupied", label, shift(THIRD, forced))
    for name, (words, modifier) in _GRADES.items():
        counts.add_number(name, f"{words}: $signed", modifier)
    for base, runner in RUNNERS.items():
        for era in seasons.eras():
            sample = era.sample.where(partial(_may_move_up, base)).where(_is_unforced)
            label = f"Runner on {runner}, {era.words}: $signed"
            counts.add_number(
                runner + era.suffix, label, shift(base, sample) + _HELD_BY_OTHER_RULES
            )
    return counts


def _may_try(runner: int, size: int, play: RealPlay, known: bool = True) -> bool:
    """Whether this runner leads on a clean hit to the outfield, or to nobody on record."""
    lead = SECOND if size == 1 and SECOND in play.runners else FIRST
    in_the_outfield = play.is_outfield if known else not play.is_infield
    is_clean_hit = play.hit_bases == size and in_the_outfield and not play.errors
    return is_clean_hit and lead == runner and runner in play.runners


def _takes_extra_base(runner: int, play: RealPlay) -> bool:
    return play.ends[runner] > runner + play.hit_bases


def _is_out(runner: int, play: RealPlay) -> bool:
    return play.ends[runner] == OUT


def _has_outs(outs: int, play: RealPlay) -> bool:
    return (play.outs == 2) == (outs == 2)


def _fielded_by(sample: Sample, positions: Sequence[int]) -> Sample:
    return sample.where(lambda play: play.fielder in positions)


def _batter_may_run(play: RealPlay) -> bool:
    is_blocked = any(play.ends[base] == play.hit_bases + 1 for base in play.runners)
    return play.hit_bases in (1, 2) and not (play.is_infield or play.errors or is_blocked)


def _draws_a_throw(play: RealPlay) -> bool:
    return any(_takes_extra_base(base, play) or _is_out(base, play) for base in play.runners)


Ranges = list[tuple[float, float]]  # A chance of the extra base, and how often a play has it.


def _ranges(lines: int, fields: Sequence[tuple[int, float]]) -> Ranges:
    """Over runners, arms and fields, with each range held to the ends of the dice."""
    cards = [ORDINARY_EXTRA_BASE + edge_for_speed(speed, is_counted=True) for speed in _SPEEDS]
    return [
        (min(1, max(0, card + (lines + arm + field) / LINES)), share / len(cards) / len(_ARMS))
        for card in cards
        for arm in _ARMS
        for field, share in fields
    ]


def _lines(wanted: float, fields: Sequence[tuple[int, float]]) -> int:
    def taken(lines: int) -> float:
        return sum(chance * share for chance, share in _ranges(lines, fields))

    return nearest(wanted, taken, _SHIFTS)


def _chance_out(ranges: Ranges, lines: int) -> float:
    safe = min(1, ORDINARY_SAFE + lines / LINES)
    return sum((1 - max(chance, safe)) * share for chance, share in ranges)


def _may_move_up(base: int, play: RealPlay) -> bool:
    """Whether this runner has a throw on the chart. One on second is counted only when alone."""
    is_catch_in_the_infield = play.in_the_air and play.is_infield
    is_double_play = play.outs_made > 1 and not play.in_the_air
    is_on = THIRD in play.runners if base == THIRD else play.runners == (SECOND,)
    is_clean_out = play.is_in_play and play.outs < 2 and not play.errors
    return is_on and is_clean_out and not (is_catch_in_the_infield or is_double_play)


def _is_unforced(play: RealPlay) -> bool:
    return play.in_the_air or not play.bases & ON_FIRST


def _goes_home_first(play: RealPlay) -> bool:
    return lead_out_on(play.fielder, play.bases) == THIRD


def _column(base: int, sample: Sample, is_fly: bool) -> list[str]:
    advances = sample.share(lambda play: play.ends[base] > base)
    is_out = sample.share(partial(_is_out, base))
    if is_fly and base == THIRD:  # Every deep fly scores him, and the column is for the rest.
        advances, is_out = (advances - _DEEP) / (1 - _DEEP), is_out / (1 - _DEEP)
    elif is_fly:  # He tries only on a deep one.
        advances, is_out = advances / _DEEP, is_out / _DEEP
    outs = round(D20.sides * is_out)
    # Each end keeps a row, so that a modifier moves him between advancing and holding.
    safe = min(D20.sides - outs - 1, max(1, round(D20.sides * advances)))
    return [ADVANCES] * safe + [IS_OUT] * outs + [HOLDS] * (D20.sides - safe - outs)


def _chance_to_advance(results: Sequence[str], modifier: int) -> float:
    rows = (min(D20.sides - 1, max(0, row + modifier)) for row in range(D20.sides))
    return [results[row] for row in rows].count(ADVANCES) / D20.sides
