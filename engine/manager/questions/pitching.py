"""Whether a pitcher comes out: between innings, during one, or for a pinch hitter."""

from collections.abc import Callable
from typing import NamedTuple

from engine.baseball.field import PITCHER
from engine.baseball.log import NOT_BATTING
from engine.baseball.pitching_decisions import is_save_situation
from engine.baseball.regulations import INNINGS
from engine.baseball.side import Side
from engine.baseball.state import GameState
from engine.manager.habits import Factors, Question, Values
from engine.manager.roles import closers_save_share, current_role

LATE = 7
_NO = -1  # The value of a factor that does not apply at this moment.
_NEVER_BATS, _BATS_SOON, _BATS_LATER = range(3)
# Judged: even a man who finished every start can be knocked out of one.
_LEAST_UNFINISHED = 0.02
_USUAL_RUNS = 4.4  # Judged: by one side in nine innings. It only sets the scale of a table.

# Judged: the values at which weights are kept are spread over those that occur.
_LEAD = (-7, -4, -2, -1, 0, 1, 3, 4, 7)
_SAVE_SHARE = (_NO, 0, 0.1, 0.3, 0.7)
_COMPLETE_SHARE = (0, 0.05, 0.15, 0.3, 0.5, 0.7, 1)

# The situation. Leads are those of the pitcher's side.
_STARTERS_SCORE: Values = {
    "inning": (1, 2, 3, 4, 5, 6, 7, 8, 9, 10),
    "lead": _LEAD,
    "late_lead": _LEAD,
}
_RELIEVERS_SCORE: Values = {
    "inning": (2, 4, 5, 6, 7, 8, 9, 10),
    "lead": _LEAD,
    "ninth_inning_lead": _LEAD,
}
_RUNNERS_AND_OUTS: Values = {"runners": (0, 1, 2, 3), "outs": (0, 1, 2)}
_BEHIND: Values = {"behind_in_the_ninth": (0, 1, 4, 6)}

# Judged: likewise for the details.
_STARTER: Values = {
    "batters_over_usual": (-22, -15, -10, -6, -3, 0, 3, 6, 12),
    "usual_batters": (8, 18, 22, 26, 30, 35),
    "runs": (0, 1, 2, 3, 4, 5, 7),
    "early_runs": (_NO, 0, 2, 4, 6),
    "early_start_share": (0, 0.2, 0.6, 1),
    "ninth_inning_runs": (_NO, 0, 1, 2, 4),
    "late_hits": (0, 1, 3, 8),
    "complete_share": _COMPLETE_SHARE,
    "late_complete_share": (_NO, *_COMPLETE_SHARE),
    "extra_runs": (-2, 0, 3),
}
_RELIEVER: Values = {
    "batters_over_usual": (-12, -6, -3, 0, 3, 6, 12),
    "usual_batters": (2.5, 3.5, 4.2, 5, 7, 10, 16),
    "outs_made": (0, 1, 2, 3, 4, 6, 7, 12),
    "runs": (0, 1, 2, 4),
    "save_share_with_a_lead": _SAVE_SHARE,
    "finish_share": (0, 0.3, 0.6, 0.9),
    "relievers_used": (1, 3, 5, 7),
}
_IN_THE_FIELD: Values = {
    "turn_at_bat": (_NEVER_BATS, _BATS_SOON, _BATS_LATER),
    "hands": (0, 1, 2, 3),  # Right against right, and against left; then a left-hander likewise.
    "closer_in_the_eighth": _SAVE_SHARE,
    "closer_in_the_ninth": _SAVE_SHARE,
}
_TROUBLE: Values = {"runs_this_inning": (0, 1, 2, 4), "batters_since_a_runner": (0, 1, 2)}
_AS_A_BATTER: Values = {"batting_value": (-0.2, -0.1, -0.04, 0.02)}

_ReadPitcher = Callable[[GameState, Side, Side], tuple[float, ...]]


class _Questions(NamedTuple):
    between_innings: Question[GameState]
    mid_inning: Question[GameState]
    at_bat: Question[GameState]


def may_leave_in_mid_inning(game: GameState) -> bool:
    """Before the sixth, only runs or runners can end a start in the middle of an inning."""
    outing = game.fielding.outing
    return outing.runs + len(game.runners) >= 2 or outing.number > 0 or game.inning >= 6


def _starter(game: GameState, side: Side, other: Side) -> tuple[float, ...]:
    outing, role = side.outing, current_role(side)
    inning, runs = game.inning, outing.runs
    # A manager forgives more runs in a league that scores more.
    weighed_runs = runs and runs * _USUAL_RUNS / (side.team.habits.league_runs or _USUAL_RUNS)
    return (
        outing.faced - round(role.batters_per_start),
        role.batters_per_start,
        weighed_runs,
        weighed_runs if inning <= 3 else _NO,
        role.start_share if inning <= 4 else 1,
        runs if inning >= INNINGS else _NO,
        other.hits if inning >= LATE else inning,
        role.complete_share,
        role.complete_share if inning > LATE else _NO,
        role.extra_runs,
    )


def _reliever(game: GameState, side: Side, other: Side) -> tuple[float, ...]:
    outing, role = side.outing, current_role(side)
    return (
        outing.faced - round(role.batters_per_relief),
        role.batters_per_relief,
        outing.outs,
        outing.runs,
        role.save_share if game.inning >= LATE and side.runs > other.runs else _NO,
        role.finish_share,
        outing.number,
    )


def _in_the_field(game: GameState) -> tuple[float, ...]:
    side, inning = game.fielding, game.inning
    slot = side.fielders[PITCHER].slot
    if slot == NOT_BATTING:
        turn = _NEVER_BATS
    else:
        turn = _BATS_SOON if (slot - side.due_up) % 9 < 3 else _BATS_LATER
    hands = 2 if side.outing.player.throws == "L" else 0
    if game.batter.player.bats == "L":
        hands += 1
    if inning <= LATE or not is_save_situation(-game.lead, len(game.runners)):
        return turn, hands, _NO, _NO
    # By how much the closer is more of one than this pitcher is.
    closer = max(0.0, closers_save_share(side) - current_role(side).save_share)
    return (turn, hands, closer, _NO) if inning < INNINGS else (turn, hands, _NO, closer)


def _questions(
    name: str,
    usage: Callable[[Side], float],
    score: Values,
    late: int,
    pitcher: Values,
    read_pitcher: _ReadPitcher,
) -> _Questions:
    """The three for one kind of pitcher. The lead counts a second time from the `late` inning."""

    def read_score(game: GameState) -> tuple[float, ...]:
        return game.inning, -game.lead, -game.lead if game.inning >= late else 0

    def read_mid_inning(game: GameState) -> tuple[float, ...]:
        return *read_score(game), len(game.runners), game.outs

    def read_at_bat(game: GameState) -> tuple[float, ...]:
        inning, lead = game.inning, game.lead
        behind = max(0, -lead) if inning >= INNINGS else 0
        return inning, lead, lead if inning >= late else 0, len(game.runners), game.outs, behind

    def usage_in_mid_inning(game: GameState) -> float:
        return usage(game.fielding) if may_leave_in_mid_inning(game) else 0.0

    def on_the_mound(game: GameState) -> tuple[float, ...]:
        return read_pitcher(game, game.fielding, game.batting) + _in_the_field(game)

    def in_trouble(game: GameState) -> tuple[float, ...]:
        side, batting = game.fielding, game.batting
        trouble = batting.line_score[-1], side.outing.faced - side.outing.last_on
        return read_pitcher(game, side, batting) + _in_the_field(game) + trouble

    def as_a_batter(game: GameState) -> tuple[float, ...]:
        return *read_pitcher(game, game.batting, game.fielding), game.batter.player.offense.value

    return _Questions(
        Question(
            f"{name}_between_innings",
            lambda game: usage(game.fielding),
            Factors(score, read_score),
            Factors(pitcher | _IN_THE_FIELD, on_the_mound),
        ),
        Question(
            f"{name}_mid_inning",
            usage_in_mid_inning,
            Factors(score | _RUNNERS_AND_OUTS, read_mid_inning),
            Factors(pitcher | _IN_THE_FIELD | _TROUBLE, in_trouble),
        ),
        Question(
            f"{name}_at_bat",
            lambda game: usage(game.batting),
            Factors(score | _RUNNERS_AND_OUTS | _BEHIND, read_at_bat),
            Factors(pitcher | _AS_A_BATTER, as_a_batter),
        ),
    )


def _unfinished(side: Side) -> float:
    return 1 - current_role(side).complete_share + _LEAST_UNFINISHED


STARTER = _questions("starter", _unfinished, _STARTERS_SCORE, LATE, _STARTER, _starter)
RELIEVER = _questions("reliever", lambda side: 1.0, _RELIEVERS_SCORE, INNINGS, _RELIEVER, _reliever)


def whether_to_lift(game: GameState, side: Side) -> Question[GameState]:
    """The question for this side's pitcher, who is either on the mound or due to bat."""
    questions = RELIEVER if side.outing.number else STARTER
    if side is game.batting:
        return questions.at_bat
    return questions.mid_inning if game.under_way else questions.between_innings
