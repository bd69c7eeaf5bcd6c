"""Who comes in: the share of a reliever's games that began in each kind of situation."""

from engine.baseball.pitching_decisions import is_save_situation
from engine.baseball.profile import Role
from engine.baseball.regulations import INNINGS
from engine.baseball.state import GameState
from engine.manager.habits import NO_FACTORS, Factors, Question, Values

# Judged: the values at which weights are kept are spread over those that occur.
_FACTORS: Values = {
    "save_share": (0, 0.05, 0.15, 0.35, 0.7),
    "finish_share": (0, 0.2, 0.4, 0.6, 0.9),
    "usual_batters": (2.5, 4.2, 6, 9, 15),
    "extra_runs": (-2, 0, 3),
}


def _read(role: Role) -> tuple[float, ...]:
    return role.save_share, role.finish_share, role.batters_per_relief, role.extra_runs


def _job(name: str) -> Question[Role]:
    return Question(f"enters_{name}", lambda role: 1.0, NO_FACTORS, Factors(_FACTORS, _read))


EARLY = _job("early")
MIDDLE_CLOSE = _job("middle_close")
MIDDLE_DECIDED = _job("middle_decided")
EIGHTH_CLOSE = _job("eighth_close")
EIGHTH_JAM = _job("eighth_jam")
SAVE = _job("save")
LATE_CLOSE = _job("late_close")
LATE_DECIDED = _job("late_decided")

CLOSERS_JOBS = (EIGHTH_CLOSE, EIGHTH_JAM, SAVE, LATE_CLOSE)
CLOSE_JOBS = (MIDDLE_CLOSE, *CLOSERS_JOBS)
JOBS = (EARLY, MIDDLE_DECIDED, LATE_DECIDED, *CLOSE_JOBS)


def job_now(game: GameState) -> Question[Role]:
    """The kind of situation that a reliever would come into."""
    inning, lead = game.inning, -game.lead
    is_save = is_save_situation(lead, len(game.runners))
    if inning < 6:
        return EARLY
    if inning >= INNINGS:
        if is_save:
            return SAVE
        return LATE_CLOSE if -1 <= lead <= 4 else LATE_DECIDED
    if inning == INNINGS - 1 and is_save and game.under_way:
        return EIGHTH_JAM
    if not -1 <= lead <= 3:
        return MIDDLE_DECIDED
    return EIGHTH_CLOSE if inning == INNINGS - 1 else MIDDLE_CLOSE


def _hands_due_up(game: GameState) -> tuple[float, ...]:
    order, due_up = game.batting.order, game.batting.due_up
    first = 1 if order[due_up].player.bats == "L" else 0
    next_two = order[(due_up + 1) % 9].player.bats, order[(due_up + 2) % 9].player.bats
    return first, first if game.under_way else -1, next_two.count("L")


# Its odds multiply each left-hander's claim. In counting, they are set against the staff's own.
LEFT_HANDER = Question[GameState](
    "left_hander",
    lambda game: 1.0,
    NO_FACTORS,
    Factors(
        {"left_handed_batter": (0, 1), "in_mid_inning": (-1, 0, 1), "next_two": (0, 1, 2)},
        _hands_due_up,
    ),
)
