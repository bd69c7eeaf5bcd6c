"""The review of a game's managing, in words."""

from collections import Counter
from math import fsum
from typing import NamedTuple

from engine.baseball.field import POSITION_LABELS
from engine.baseball.game import Game
from engine.baseball.log import STEALS_FROM, Call, Depth, Step, Turn
from engine.baseball.team import Player
from engine.match.match import Match
from engine.match.review import (
    STAY,
    Alternative,
    ChanceBreakdown,
    DecisionKind,
    Grade,
    Verdict,
    review_game,
)
from engine.report.play_names import ORDER_NAMES, name_choice, name_play
from engine.report.situation import half_inning, runners_phrase
from engine.report.team_names import distinct_title
from engine.text.prose import counted, in_words

_CALLS = {
    Call.SWING: "Let $ swing",
    Call.GREEN_LIGHT: "Green light",
    Call.HIT_AND_RUN: "Hit and run",
    Call.BUNT: "Bunt with $",
    Call.SQUEEZE: "Squeeze with $",
}
EFFECT_MEANING = "Effect: percentage points gained over the usual move, such as a swing."


class ReviewedDecision(NamedTuple):
    """One decision. Effects are on the chance of the side that made it."""

    when: str
    decision: str
    effect: float
    mark: Grade
    alternative: str  # Empty if there was none.
    alternative_effect: float
    situation: str
    options: list[tuple[str, float]]  # Each with the chance after it, the best first.
    outcome: str  # What came of it.
    is_notable: bool  # False if the manager let the play go ahead, and lost nothing measurable.


class ReviewReport(NamedTuple):
    title: str
    entries: list[ReviewedDecision]
    marks: str  # How many there were of each.
    account: list[tuple[str, int]]  # In whole points. The start and three changes make the result.
    conclusion: str


def review_report(match: Match) -> ReviewReport:
    """It takes a second or two. With both sides managed by people, or neither, it covers both."""
    game, alone = match.game, match.has_one_player
    sides = match.humans if alone else (True, True)
    review = review_game(match.setup, game, sides, face_to_face=all(match.humans))
    ours = [each for each in review.verdicts if sides[each.home]]
    entries = [
        _entry(before, step, verdict, alone)
        for place, (before, step) in enumerate(game.history())
        for verdict in ours
        if verdict.place == place
    ]
    side = match.viewpoint
    account = review.account(side.home)
    name = "your side" if alone else f"the {distinct_title(game, side)}"
    labels = ("Your side's decisions", "Their decisions")
    if not alone:
        labels = ("Winners' decisions", "Losers' decisions")
    points = _whole_points(account)
    return ReviewReport(
        "Your side's managing" if alone else "Both sides' managing",
        entries,
        _marks(entries),
        list(zip(("At the start", *labels, "The dice", "Result"), points, strict=True)),
        _conclusion(name, *points[1:4]),
    )


def write_points(change: float) -> str:
    """
    >>> write_points(0.0234), write_points(-0.004), write_points(-0.0001)
    ('+2.3', '-0.4', '0.0')
    """
    points = round(100 * change, 1)
    return f"{points:+.1f}" if points else "0.0"


def _whole_points(account: ChanceBreakdown) -> tuple[int, ...]:
    """The dice take up the rounding, so that the figures shown add up."""
    start, ours, theirs = (round(100 * each) for each in account[:3])
    result = round(100 * fsum(account))
    return start, ours, theirs, result - start - ours - theirs, result


def _conclusion(name: str, ours: int, theirs: int, dice: int) -> str:
    share = abs(dice) / (abs(ours) + abs(theirs) + abs(dice) or 1)
    way = "for" if dice >= 0 else "against"
    return f"The dice went {way} {name}, and account for {share:.0%} of the result."


def shown_mark(verdict: Verdict) -> Grade:
    """Never "best" beside a higher figure, even one that is higher only by the noise."""
    chosen, best = verdict.values[verdict.chosen], max(verdict.values.values())
    same_effect = write_points(chosen - verdict.usual) == write_points(best - verdict.usual)
    same_chance = f"{chosen:.1%}" == f"{best:.1%}"
    if verdict.mark is Grade.BEST and not (same_effect and same_chance):
        return Grade.FINE
    return verdict.mark


def _marks(entries: list[ReviewedDecision]) -> str:
    marks = Counter(each.mark for each in entries)
    return (
        f"{counted(len(entries), 'decision')}: "
        f"{marks[Grade.BEST]} best, {marks[Grade.FINE]} fine, "
        f"{counted(marks[Grade.MISTAKE], 'mistake')}, {counted(marks[Grade.BLUNDER], 'blunder')}."
    )


def _entry(before: Game, step: Step, verdict: Verdict, alone: bool) -> ReviewedDecision:
    values, alternative = verdict.values, verdict.alternative
    ranked = sorted(values, key=lambda option: -values[option])
    outcome = ""
    if isinstance(step, Turn) and (step.play.moves or step.play.error):
        outcome = f"The play: {name_play(before, step.play)}."
    return ReviewedDecision(
        half_inning(before.inning, before.batting.home),
        _name_option(before, verdict, verdict.chosen),
        verdict.effect,
        shown_mark(verdict),
        "" if alternative is None else _name_option(before, verdict, alternative),
        0.0 if alternative is None else values[alternative] - verdict.usual,
        _situation(before, verdict, alone),
        [(_name_option(before, verdict, option), values[option]) for option in ranked],
        outcome,
        not verdict.is_routine or verdict.mark is not Grade.BEST,
    )


def _situation(game: Game, verdict: Verdict, alone: bool) -> str:
    home = verdict.home
    ours, theirs = game.side(home).runs, game.side(not home).runs
    team = f"The {distinct_title(game, game.side(home))}"
    if ours == theirs:
        score = (
            f"Tied {ours}-{theirs}" if alone else f"{team} decide, with the score {ours}-{theirs}"
        )
    elif ours > theirs:
        score = f"Ahead {ours}-{theirs}" if alone else f"{team} lead {ours}-{theirs}"
    else:
        score = f"Behind {ours}-{theirs}" if alone else f"{team} trail {theirs}-{ours}"
    runners = runners_phrase(game)
    batter, pitcher = game.batter.player.short_name, game.fielding.outing.player.short_name
    matchup = (
        f"{batter} up"
        if verdict.kind is DecisionKind.RELIEVER
        else f"{batter} up against {pitcher}"
    )
    return f"{score}, {game.outs} out, {runners}; {matchup}."


def _name_substitution(game: Game, verdict: Verdict) -> tuple[str, str]:
    """What a substitute does, and the name for not making the change."""
    if verdict.kind is DecisionKind.PINCH_HITTER:
        batter = game.batter.player.short_name
        return f"bats for {batter}", f"Let {batter} bat"
    if verdict.kind is DecisionKind.PINCH_RUNNER:
        runner = game.runner(verdict.spot).player.short_name
        return f"runs for {runner}", f"Let {runner} run"
    if verdict.kind is DecisionKind.FIELDER:
        fielder = game.fielding.fielders[verdict.spot].player.short_name
        position = POSITION_LABELS[verdict.spot]
        return f"plays {position}", f"Leave {fielder} at {position}"
    return "relieves", f"Leave {game.fielding.outing.player.short_name} in"


def _name_option(game: Game, verdict: Verdict, option: Alternative) -> str:
    if isinstance(option, Player) or option == STAY:
        made, not_made = _name_substitution(game, verdict)
        return f"{option.short_name} {made}" if isinstance(option, Player) else not_made
    batter = game.batter.player.short_name
    if isinstance(option, Depth):
        return ORDER_NAMES[option]
    if verdict.kind is DecisionKind.WALK:
        return f"Walk {batter}" if option is Call.INTENTIONAL_WALK else f"Pitch to {batter}"
    if isinstance(option, Call):
        if base := STEALS_FROM.get(option):
            return f"Steal with {game.runner(base).player.short_name}"
        return _CALLS.get(option, in_words(option)).replace("$", batter)
    return name_choice(game, verdict.question, option) if verdict.question else in_words(option)
