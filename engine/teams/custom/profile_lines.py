"""Reads the lines that any game's card may end with: the season's, and the house rules'."""

from collections.abc import Callable
from typing import get_args

from engine.baseball.profile import Arm
from engine.errors import MalformedError
from engine.rulebooks.house import grades
from engine.rulebooks.rating_parser import FIELDERS, labelled, read_number
from engine.rulebooks.typed_ratings import ARM, PROFILE, WALL, WORKED_OUT
from engine.scouting.custom_club import Ratings
from engine.teams.custom.stat_lines import read_count
from engine.text.spelling import folded, spelled

_OUTFIELD = FIELDERS[-3:]


def read_line(name: str, text: str) -> Ratings:
    return _READERS[name](text)


def _season(text: str) -> Ratings:
    given = labelled(text, ["Steals"]).items()
    return {PROFILE: {label.lower(): str(read_count(count, label)) for label, count in given}}


def _house_running(text: str) -> Ratings:
    worked_out = (grades.GOOD_LEAD, grades.SECOND_STEAL, grades.HIT_AND_RUN)
    given = labelled(text, (grades.RUNNING, grades.CATCHERS_ARM, *worked_out))
    used: Ratings = {}
    if running := given.pop(grades.RUNNING, ""):
        if (rating := read_number(running)) not in grades.RUNNING_RATINGS:
            raise MalformedError(f"A running rating is 1 to 10, not {running}.")
        used[PROFILE] = {"running": str(rating)}
    if arm := given.pop(grades.CATCHERS_ARM, ""):
        used[ARM] = {"C": spelled(arm, get_args(Arm), "a grade for an arm")}
    return used | {WORKED_OUT: given}


def _at_the_wall(text: str) -> Ratings:
    given = labelled(text, _OUTFIELD, "a place in the outfield")
    return {WALL: {at: spelled(x, grades.RANGE_GRADES, "a range grade") for at, x in given.items()}}


def _stamina(text: str) -> Ratings:
    given = labelled(text, (grades.START, grades.RELIEF, grades.REST, grades.CLOSER, grades.SAVES))
    used: Ratings = {}
    if saves := given.pop(grades.SAVES, ""):
        used[PROFILE] = {"saves": str(read_count(saves, grades.SAVES))}
    return used | {WORKED_OUT: given}


_READERS: dict[str, Callable[[str], Ratings]] = {
    "season": _season,
    folded(grades.RUNNING_ROW): _house_running,
    folded(grades.WALL_ROW): _at_the_wall,
    folded(grades.STAMINA_ROW): _stamina,
}
NAMES = tuple(_READERS)
