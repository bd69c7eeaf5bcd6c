"""Brings rows that describe one season together: a log's games, or two tables' columns."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from math import fsum

from engine.errors import MalformedError
from engine.imports.stats.cells import RATES, Values
from engine.imports.stats.figures import figures_from
from engine.imports.stats.headings import FIELDING, LABELS, PLAYERS
from engine.imports.stats.row import Row
from engine.imports.stats.values import is_one_game
from engine.teams.custom.roster import MOST_PLAYERS
from engine.teams.custom.stat_lines import Figures
from engine.text.words import words_of

ADDED_UP = "added to his other rows"

_ROWS_TO_A_NAME = 1.5  # Judged: the fewest in a log, on average.


@dataclass(eq=False)
class Line:
    """A man's batting, his pitching, his fielding at one position, or his entry in a list."""

    kind: str
    table: int
    row: Row  # The first, if it comes from several.
    values: Values
    positions: tuple[str, ...]

    @cached_property
    def worked_out(self) -> tuple[Figures, list[str]]:
        return figures_from(self.kind, self.values) if self.kind in LABELS else ({}, [])

    @property
    def figures(self) -> Figures:
        return self.worked_out[0]

    @cached_property
    def name(self) -> str:
        """In the form in which names are compared."""
        return " ".join(words_of(self.row.name)) or self.row.name

    @cached_property
    def year(self) -> str:
        """Not a college's "Jr"."""
        found = re.search("[0-9]{2,4}", self.row.about.get("year", ""))
        return found[0] if found else ""

    @property
    def team(self) -> str:
        return self.row.about.get("team", "").casefold()

    @property
    def id(self) -> str:
        return self.row.about.get("id", "")

    @property
    def slot(self) -> str:
        """A player has one line in each."""
        return " ".join((self.kind, *self.positions)) if self.kind == FIELDING else self.kind

    def may_be_same_man(self, other: "Line") -> bool:
        # One site's ids are numbers, and another's are words.
        are_alike = self.id and other.id and self.id.isdecimal() == other.id.isdecimal()
        return not are_alike or self.id == other.id


def lines_by_name(tables: Mapping[int, Sequence[Row]]) -> dict[str, list[Line]]:
    """From the rows that are read, by the number of their table."""
    _name_by_id([row for rows in tables.values() for row in rows])
    lines = [
        Line(kind, number, row, values, row.positions)
        for number, rows in tables.items()
        for row in rows
        for kind, values in (row.values or {PLAYERS: {}}).items()
    ]
    lines = _without_repeats(_with_games_added(lines))
    repeating = _tables_that_repeat(lines)
    by_name = defaultdict(list)
    for line in lines:
        by_name[line.name].append(line)
    if fault := overused_name(line.row for line in lines):
        raise MalformedError(fault)
    return {name: _joined(own, repeating) for name, own in by_name.items()}


def overused_name(rows: Iterable[Row]) -> str:
    """A fault, if one name is on more rows than a roster has players."""
    for name, count in Counter(row.name for row in rows).most_common(1):
        if count > MOST_PLAYERS:
            return (
                f"{count:,} rows have the name {name}. If they are games, add a Game or Date "
                "column; or else correct the column of names."
            )
    return ""


def added(lines: Sequence[Line]) -> Line:
    """A count that any of them lacks is not known."""
    labels = LABELS.get(lines[0].kind, {})
    totals: Values = {
        label: fsum(line.figures[name] for line in lines)
        for name, label in labels.items()
        if all(name in line.figures for line in lines)
    }
    for line in lines[1:]:
        line.row.note = ADDED_UP
    return replace(lines[0], values=totals)


def _name_by_id(rows: Sequence[Row]) -> None:
    """Databases keep the statistics by id, and the names in another table."""
    named = {x.about["id"]: x.name for x in rows if x.about.get("id", x.name) != x.name}
    for row in rows:
        if row.name == row.about.get("id"):
            row.name = named.get(row.name, row.name)


def _with_games_added(lines: Sequence[Line]) -> list[Line]:
    logs = {kind for kind in LABELS if _is_log([x for x in lines if x.kind == kind])}
    groups: dict[object, list[Line]] = defaultdict(list)
    for line in lines:
        is_part = line.kind in logs or "game" in line.row.about or "split" in line.row.about
        season = (line.name, line.slot, line.id, line.year, line.team)
        groups[season if is_part else line].append(line)
    seasons = []
    for parts in groups.values():
        is_whole_season = len(parts) == 1 and parts[0].kind not in logs
        seasons.append(parts[0] if is_whole_season else _season_of(parts))
    return seasons


def _is_log(lines: Sequence[Line]) -> bool:
    """Whether the names keep coming back, each time with no more than a game's figures."""
    names = {line.name for line in lines}
    names_recur = len(lines) >= _ROWS_TO_A_NAME * len(names)
    return names_recur and all(is_one_game(x.values) for x in lines)


def _season_of(games: Sequence[Line]) -> Line:
    season = added(games)
    if all(is_one_game(line.values) for line in games):
        season.values["G"] = len(games)
    played = Counter(label for line in games for label in line.positions)
    return replace(season, positions=tuple(label for label, _ in played.most_common()))


def _without_repeats(lines: Iterable[Line]) -> list[Line]:
    first: dict[object, Line] = {}
    for line in lines:
        key = (line.name, line.kind, *line.row.about.items(), *sorted(line.values.items()))
        if first.setdefault(key, line) is not line and len(line.row.values) < 2:
            line.row.leave_out("the same as an earlier row")
    return list(first.values())


def _tables_that_repeat(lines: Sequence[Line]) -> set[int]:
    """Those whose players are mostly in an earlier table of the same kind."""
    first: dict[tuple[str, str], int] = {}
    balance = Counter[int]()
    for line in lines:
        is_new = first.setdefault((line.name, line.kind), line.table) == line.table
        balance[line.table] += -1 if is_new else 1
    return {table for table, surplus in balance.items() if surplus > 0}


def _joined(lines: Sequence[Line], repeating: set[int]) -> list[Line]:
    """Another table may give more columns of a season, or a part of it such as the playoffs."""
    kept: list[Line] = []
    for line in lines:
        earlier = [each for each in kept if _is_same_season(each, line)]
        if same := next((each for each in earlier if _agree(each, line)), None):
            positions = tuple(dict.fromkeys((*same.positions, *line.positions)))
            joined = replace(same, values=line.values | same.values, positions=positions)
            joined.row.about = line.row.about | same.row.about
            kept[kept.index(same)] = joined
        elif earlier and line.table in repeating:
            line.row.leave_out(f"an earlier table has his {line.kind}, with other figures")
        else:
            kept.append(line)
    return kept


def _is_same_season(one: Line, other: Line) -> bool:
    pairs = ((one.team, other.team), (one.year, other.year))
    return (
        one.table != other.table
        and one.slot == other.slot
        and one.may_be_same_man(other)
        and all(a == b or not (a and b) for a, b in pairs)
    )


def _agree(one: Line, other: Line) -> bool:
    shared = (one.values.keys() & other.values.keys()) - set(RATES)
    return all(one.values[label] == other.values[label] for label in shared)
