"""Whether a pitcher comes out: between innings, during one, or for a pinch hitter."""

from engine.baseball.field import PITCHER
from engine.baseball.log import NOT_BATTING
from engine.baseball.pitching_decisions import is_save_situation
from engine.baseball.regulations import INNINGS
from engine.baseball.side import Side
from engine.baseball.state import GameState
from engine.manager.habits import Question
from engine.manager.roles import Role, closers_save_share, current_role

LATE = 7
_NO = -1  # The value of a factor that does not apply at this moment.
_NEVER_BATS, _BATS_SOON, _BATS_LATER = range(3)
# Judged: even a man who finished every start can be knocked out of one.
_LEAST_UNFINISHED = 0.02
_USUAL_RUNS = 4.4  # Judged: by one side in nine innings. It only sets the scale of a table.

_INNING = (1, 2, 3, 4, 5, 6, 7, 8, 9, 10)
_LEAD = (-7, -4, -2, -1, 0, 1, 3, 4, 7)
_RUNS = (0, 1, 2, 3, 4, 5, 7)
_RUNNERS = (0, 1, 2, 3)
_OUTS = (0, 1, 2)
_EXTRA_RUNS = (-2, 0, 3)
_TURN_AT_BAT = (_NEVER_BATS, _BATS_SOON, _BATS_LATER)
_HANDS = (0, 1, 2, 3)
_SAVE_SHARE = (_NO, 0, 0.1, 0.3, 0.7)
_COMPLETE_SHARE = (0, 0.05, 0.15, 0.3, 0.5, 0.7, 1)

_STARTER = {
    "inning": _INNING,
    "batters_over_usual": (-22, -15, -10, -6, -3, 0, 3, 6, 12),
    "usual_batters": (8, 18, 22, 26, 30, 35),
    "runs": _RUNS,
    "early_runs": (_NO, 0, 2, 4, 6),
    "early_start_share": (0, 0.2, 0.6, 1),
    "ninth_inning_runs": (_NO, 0, 1, 2, 4),
    "lead": _LEAD,
    "late_lead": _LEAD,
    "late_hits": (0, 1, 3, 8),
    "complete_share": _COMPLETE_SHARE,
    "late_complete_share": (_NO, *_COMPLETE_SHARE),
    "extra_runs": _EXTRA_RUNS,
}
_RELIEVER = {
    "inning": (2, 4, 5, 6, 7, 8, 9, 10),
    "batters_over_usual": (-12, -6, -3, 0, 3, 6, 12),
    "usual_batters": (2.5, 3.5, 4.2, 5, 7, 10, 16),
    "outs_made": (0, 1, 2, 3, 4, 6, 7, 12),
    "runs": (0, 1, 2, 4),
    "lead": _LEAD,
    "ninth_inning_lead": _LEAD,
    "save_share_with_a_lead": _SAVE_SHARE,
    "finish_share": (0, 0.3, 0.6, 0.9),
    "relievers_used": (1, 3, 5, 7),
}
_IN_THE_FIELD = {
    "turn_at_bat": _TURN_AT_BAT,
    "hands": _HANDS,
    "closer_in_the_eighth": _SAVE_SHARE,
    "closer_in_the_ninth": _SAVE_SHARE,
}
_TROUBLE = {
    "runners": _RUNNERS,
    "outs": _OUTS,
    "runs_this_inning": (0, 1, 2, 4),
    "batters_since_a_runner": (0, 1, 2),
}
_AT_BAT = {
    "runners": _RUNNERS,
    "outs": _OUTS,
    "batting_value": (-0.2, -0.1, -0.04, 0.02),
    "behind_in_the_ninth": (0, 1, 4, 6),
}


def _starter(game: GameState, side: Side, other: Side) -> tuple[float, ...]:
    role, outing = current_role(side), side.outing
    inning, runs, lead = game.inning, outing.runs, side.runs - other.runs
    is_late = inning >= LATE
    # A manager forgives more runs in a league that scores more.
    weighed_runs = runs and round(runs * _USUAL_RUNS / (side.team.habits.league_runs or 1), 1)
    return (
        inning,
        outing.faced - role.batters_per_start,
        role.batters_per_start,
        weighed_runs,
        weighed_runs if inning <= 3 else _NO,
        role.start_share if inning <= 4 else 1,
        runs if inning >= INNINGS else _NO,
        lead,
        lead if is_late else 0,
        other.hits if is_late else inning,
        role.complete_share,
        role.complete_share if inning > LATE else _NO,
        role.extra_runs,
    )


def _reliever(game: GameState, side: Side, other: Side) -> tuple[float, ...]:
    role, outing = current_role(side), side.outing
    inning, lead = game.inning, side.runs - other.runs
    return (
        inning,
        outing.faced - role.batters_per_relief,
        role.batters_per_relief,
        outing.outs,
        outing.runs,
        lead,
        lead if inning >= INNINGS else 0,
        role.save_share if inning >= LATE and lead > 0 else _NO,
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


def _trouble(game: GameState) -> tuple[float, ...]:
    outing = game.fielding.outing
    return len(game.runners), game.outs, game.batting.line_score[-1], outing.faced - outing.last_on


def _at_bat(game: GameState) -> tuple[float, ...]:
    behind = max(0, -game.lead) if game.inning >= INNINGS else 0
    return len(game.runners), game.outs, game.batter.player.offense.value, behind


def _unfinished(role: Role) -> float:
    return 1 - role.complete_share + _LEAST_UNFINISHED


def _starter_in_the_field(game: GameState) -> float:
    return _unfinished(current_role(game.fielding))


def _starter_in_trouble(game: GameState) -> float:
    """Before the sixth, only runs or runners can end a start in the middle of an inning."""
    is_calm = game.inning < 6 and game.fielding.outing.runs + len(game.runners) < 2
    return 0.0 if is_calm else _starter_in_the_field(game)


def _always(game: GameState) -> float:
    return 1.0


STARTER_BETWEEN_INNINGS = Question[GameState](
    "starter_between_innings",
    _starter_in_the_field,
    lambda game: _starter(game, game.fielding, game.batting) + _in_the_field(game),
    _STARTER | _IN_THE_FIELD,
)
STARTER_MID_INNING = Question[GameState](
    "starter_mid_inning",
    _starter_in_trouble,
    lambda game: _starter(game, game.fielding, game.batting) + _in_the_field(game) + _trouble(game),
    _STARTER | _IN_THE_FIELD | _TROUBLE,
)
STARTER_AT_BAT = Question[GameState](
    "starter_at_bat",
    lambda game: _unfinished(current_role(game.batting)),
    lambda game: _starter(game, game.batting, game.fielding) + _at_bat(game),
    _STARTER | _AT_BAT,
)
RELIEVER_BETWEEN_INNINGS = Question[GameState](
    "reliever_between_innings",
    _always,
    lambda game: _reliever(game, game.fielding, game.batting) + _in_the_field(game),
    _RELIEVER | _IN_THE_FIELD,
)
RELIEVER_MID_INNING = Question[GameState](
    "reliever_mid_inning",
    _always,
    lambda game: (
        _reliever(game, game.fielding, game.batting) + _in_the_field(game) + _trouble(game)
    ),
    _RELIEVER | _IN_THE_FIELD | _TROUBLE,
)
RELIEVER_AT_BAT = Question[GameState](
    "reliever_at_bat",
    _always,
    lambda game: _reliever(game, game.batting, game.fielding) + _at_bat(game),
    _RELIEVER | _AT_BAT,
)


def whether_to_lift(game: GameState, side: Side) -> Question[GameState]:
    """The question for this side's pitcher, who is either on the mound or due to bat."""
    is_reliever = side.outing.number > 0
    if side is game.batting:
        return RELIEVER_AT_BAT if is_reliever else STARTER_AT_BAT
    if game.under_way:
        return RELIEVER_MID_INNING if is_reliever else STARTER_MID_INNING
    return RELIEVER_BETWEEN_INNINGS if is_reliever else STARTER_BETWEEN_INNINGS
