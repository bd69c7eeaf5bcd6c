"""Reads a game log, which has a line of 161 fields for each game and no header.

Retrosheet describes the fields at https://www.retrosheet.org/gamelogs/glfields.txt.
"""

import re
from collections.abc import Sequence
from datetime import date
from functools import lru_cache
from itertools import dropwhile
from math import ceil
from pathlib import PurePath
from typing import NamedTuple

from engine.baseball.field import DESIGNATED_HITTER, PITCHER
from engine.errors import MalformedError
from engine.imports.retrosheet.event_file import (
    delimiter_of,
    fault_at,
    fields_of,
    is_whole_number,
    whole_number,
)
from rosters.real_games import ROUNDS, GameKind, LineTotals, ListedGame, ListedSide, game_id

# A postseason round has one log for all its years. Only the file's name says which round it is.
ROUND_LOGS = {names.game_log: kind for kind, names in ROUNDS.items()}

# Where the fields are, counted from 0.
_DAY, _NUMBER, _OUTS, _DAY_OR_NIGHT, _FORFEIT, _PARK, _ATTENDANCE = 0, 1, 11, 12, 14, 16, 17
_WINNER, _LOSER, _SAVER = 93, 95, 97
_NEEDED = 159  # The last two are notes, which a spreadsheet may drop when they are blank.
_TOTALS = len(LineTotals.__struct_fields__)
_MOST_RUNS, _MOST_OUTS = 999, 300

# `A` and `B` are the games of a doubleheader among three teams.
_LETTERED = {"A": "1", "B": "2"}
_DATE = re.compile(r'[\s"]*([0-9]{4})-?([0-9]{2})-?([0-9]{2})(?:\.0+)?[ "]*(?:[,;\t]|$)')
# pandas writes `25000.0` in a column that has blanks.
_NEEDLESS_POINT = re.compile(r'\.0+(?=[ "]*(?:[,;\t]|$))')
_LINE_SCORE = re.compile(r"[0-9()x]*")
_NUMBER_IN_TEXT = re.compile(r"\b[0-9]+\b")
_MOST_NUMBERS_IN_A_TITLE = 10


class _SideFields(NamedTuple):
    club: int
    runs: int
    line_score: int
    totals: int
    pitcher: int  # His id, and then his name.
    order: int  # Nine times an id, a name and a position.


_VISITORS, _HOSTS = _SideFields(3, 9, 19, 21, 101, 105), _SideFields(6, 10, 20, 49, 103, 132)


class LogLine(NamedTuple):
    """One game's line, not yet read, so that a fault in it spoils no other game."""

    file: str
    line: int
    text: str
    kind: GameKind

    def year(self) -> int:
        try:
            return _day(self.text).year
        except MalformedError as error:
            raise fault_at(self.file, self.line, str(error)) from error

    def read(self) -> tuple[ListedGame, dict[str, str]]:
        """The game, and its starters' names by their ids."""
        fields = fields_of(_NEEDLESS_POINT.sub("", self.text), delimiter_of(self.text))
        try:
            return _game(fields, self.kind), _names(fields)
        except MalformedError as error:
            raise fault_at(self.file, self.line, str(error)) from error


def lines_in(file: str, text: str) -> list[LogLine]:
    kind = ROUND_LOGS.get(PurePath(file).name[:4].lower(), GameKind.REGULAR)
    lines = (
        LogLine(file, number, line, kind)
        for number, line in enumerate(text.split("\n"), 1)
        if line.strip(',; \t"\x1a')
    )
    return list(dropwhile(_is_heading, lines))


def _is_heading(line: LogLine) -> bool:
    """A title or a row of column names. A game's line is full of numbers, even with a bad date."""
    numbers = _NUMBER_IN_TEXT.findall(line.text)
    return not _DATE.match(line.text) and len(numbers) <= _MOST_NUMBERS_IN_A_TITLE


def _game(fields: Sequence[str], kind: GameKind) -> ListedGame:
    if len(fields) < _NEEDED:
        raise MalformedError(f"A game has 161 fields, not {len(fields)}. Complete the line")
    day, written = _day(fields[_DAY]), fields[_NUMBER].upper()
    number = whole_number(_LETTERED.get(written, written), "game's number", 0, 9)
    away, home = _side(fields, _VISITORS), _side(fields, _HOSTS)
    return ListedGame(
        game_id(home.club, day, number),
        day,
        number,
        away,
        home,
        kind,
        park=fields[_PARK].upper(),
        outs=_figure(fields[_OUTS]),
        at_night=fields[_DAY_OR_NIGHT].upper() == "N",
        attendance=_figure(fields[_ATTENDANCE]) or None,
        winning_pitcher=fields[_WINNER].lower(),
        losing_pitcher=fields[_LOSER].lower(),
        saving_pitcher=fields[_SAVER].lower(),
        forfeit=fields[_FORFEIT].upper(),
        in_game_log=True,
    )


def _day(text: str) -> date:
    try:
        if found := _DATE.match(text):
            return date(int(found[1]), int(found[2]), int(found[3]))
    except ValueError:
        pass
    advice = "A game's line begins with one such as 19270412, and a comma"
    raise MalformedError(f"{text.partition(',')[0][:20]!r} is not a date. {advice}")


def _side(fields: Sequence[str], at: _SideFields) -> ListedSide:
    return ListedSide(
        club=fields[at.club].upper(),
        pitcher=fields[at.pitcher].lower(),
        order=_order(fields[at.order : at.order + 27]),
        runs=whole_number(fields[at.runs], "score", 0, _MOST_RUNS),
        totals=LineTotals(*map(_figure, fields[at.totals : at.totals + _TOTALS])),
        line_score=_line_score(fields[at.line_score].lower(), _figure(fields[_OUTS]) or 0),
    )


def _line_score(text: str, outs: int) -> str:
    """A spreadsheet takes it for a number, and drops the zeros that it begins with."""
    if not _LINE_SCORE.fullmatch(text):
        return ""
    return text.zfill(ceil(min(outs, _MOST_OUTS) / 6)) if text.isdigit() else text


def _order(fields: Sequence[str]) -> tuple[tuple[str, int], ...]:
    """Early logs have no batting orders. One that is known only in part is of no use either."""
    order = tuple(map(_spot, fields[::3], fields[2::3]))
    batters, positions = zip(*order, strict=True)
    is_whole = all(batters) and len(set(batters)) == len(set(positions)) == 9
    if is_whole and min(positions) >= PITCHER and max(positions) <= DESIGNATED_HITTER:
        return order
    return ()


@lru_cache(maxsize=4096)  # So that a man's many games share one pair.
def _spot(batter: str, position: str) -> tuple[str, int]:
    return batter.lower(), _figure(position) or 0


def _names(fields: Sequence[str]) -> dict[str, str]:
    return {
        fields[at].lower(): fields[at + 1]
        for side in (_VISITORS, _HOSTS)
        for at in (side.pitcher, *range(side.order, side.order + 27, 3))
        if fields[at]
    }


@lru_cache(maxsize=1024)
def _figure(text: str) -> int | None:
    """A figure that was not recorded is blank, or below zero."""
    if is_whole_number(text):
        return int(text)
    if not text or (text.startswith("-") and is_whole_number(text[1:])):
        return None
    raise MalformedError(f"{text[:20]!r} stands where a whole number should. Correct it")
