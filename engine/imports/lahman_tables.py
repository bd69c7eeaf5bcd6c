"""Reads the Lahman database's CSV files into the rows that `rosters.lahman` expects."""

import re
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from datetime import date, datetime
from functools import lru_cache
from pathlib import Path
from typing import Any, NamedTuple

from engine.errors import MalformedError
from engine.imports import source_files
from engine.imports.delimited import rows_of, ungrouped
from engine.storage import files
from engine.teams.custom.stat_lines import read_count
from engine.teams.custom.toml_table import as_text
from engine.text.plain import LONGEST_NAME
from rosters import lahman
from rosters.lahman import Row

MOST_ROWS = 1_000_000


class Columns(NamedTuple):
    """A table's columns. Any that it may lack is taken as blank."""

    keys: Sequence[str]  # Never blank. No two rows have the same.
    needed: Sequence[str] = ()
    optional: Sequence[str] = ()


_STINT = ("playerID", "yearID", "teamID", "stint")
_SERIES = ("playerID", "yearID", "teamID", "round")
_BATTING = ("G", "AB", "R", "H", "2B", "3B", "HR", "BB")
_PITCHING = ("G", "GS", "IPOuts", "H", "R", "ER", "BB", "SO")
_FIELDING = Columns((*_STINT, "POS"), ("G",), list(lahman.FIELDING.values()))
_TABLES = {
    "People": Columns(["playerID"], ["nameLast"], ("nameFirst", "bats", "throws", "retroID")),
    "Teams": Columns(
        ("yearID", "teamID", "name"),
        ["lgID"],
        [*lahman.CLUB.values(), "franchID", "divID", "park", "teamIDretro", "LgWin", "WSWin"],
    ),
    "Batting": Columns(_STINT, _BATTING, list(lahman.BATTING.values())),
    "Pitching": Columns(_STINT, _PITCHING, list(lahman.PITCHING.values())),
    "Fielding": _FIELDING,
    "FieldingOFsplit": _FIELDING,
    "Appearances": Columns(_STINT[:3], (), ("GS", "G_lf", "G_cf", "G_rf", "G_dh", "G_ph", "G_pr")),
    "SeriesPost": Columns(("yearID", "round", "teamIDwinner", "teamIDloser", "wins", "losses")),
    "AwardsPlayers": Columns(("playerID", "yearID", "awardID"), (), ("notes", "lgID")),
    "AllstarFull": Columns(("playerID", "yearID"), (), ("gameID", "lgID")),
    "HallOfFame": Columns(("playerID", "yearID"), ["inducted"]),
    "BattingPost": Columns(_SERIES),
    "FieldingPost": Columns(_SERIES),
    "PitchingPost": Columns(_SERIES, (), ["GS"]),
    "HomeGames": Columns(("yearkey", "teamkey"), ("spanfirst", "spanlast")),
}
_REQUIRED = ("People", "Teams", "Batting", "Pitching", "Fielding")
_ONE_ROW_EACH = ("People", "Teams", "Batting", "Pitching")
_NAMES = frozenset({"name", "nameFirst", "nameLast", "park", "awardID", "notes"})
_IDS = frozenset({"playerID", "retroID"})
_CODES = re.compile(r"team.*|lgID|franchID|divID|LgWin|WSWin|POS|bats|throws|round|inducted")
_DATES = frozenset({"spanfirst", "spanlast"})
_NEVER_NUMBERS = _IDS | _DATES | {"gameID"}
_MISSING = frozenset({"", "NA", "N/A", "NULL", "NAN", "\\N"})


class Database(NamedTuple):
    tables: dict[str, list[Row]]  # Every one, by its name.
    # Published editions have stray rows. For each optional table, why each was passed over.
    skipped: dict[str, list[str]]


def read_database(path: Path) -> Database:
    """From a folder or a zip."""
    members = source_files.members(path)
    found = {}
    for table in _TABLES:
        names = {f"{table.lower()}.csv"}
        if table == "People":
            names.add("master.csv")  # Its name until 2017.
        copies = [each for each in members if each.name in names]
        # The Baseball Databank keeps a second, partial Teams.csv in its upstream folder.
        copies = [x for x in copies if "upstream" not in Path(x.place).parent.name] or copies
        if len(copies) > 1:
            places = " and ".join(each.place for each in copies[:2])
            raise MalformedError(f"{places} are both the {table} table. Give a folder with one.")
        if copies:
            found[table] = copies[0]
        elif table in _REQUIRED:
            raise MalformedError(
                f"{path} has no {table}.csv. Give the database's CSV folder or zip."
            )
    database = Database({table: [] for table in _TABLES}, defaultdict(list))
    for table, member in found.items():
        rows = _rows(table, files.decode(member.read()), member.place, database)
        database.tables[table] = list(rows)
    return database


def _rows(table: str, text: str, place: str, database: Database) -> Iterator[Row]:
    columns = _TABLES[table]
    known = {name.lower(): name for names in columns for name in names}

    def column_of(cell: str) -> str | None:
        return known.get(cell.lower().replace(".", ""))  # Older editions have `year.key`.

    rows = rows_of(text, place, lambda cell: column_of(cell) is not None)
    header = next((row for _, row in rows if len([*filter(column_of, row)]) > 1), [])
    at = {name: index for index, cell in enumerate(header) if (name := column_of(cell))}
    if lacking := [name for name in (*columns.keys, *columns.needed) if name not in at]:
        fault = f"{place} has no column {lacking[0]}. Restore it to the headings."
        if table in _REQUIRED or not header:
            raise MalformedError(fault)
        database.skipped[table] += [fault for _ in rows]
        return
    checker = _RowChecker(table, database.tables)
    blank = dict.fromkeys(known.values())
    last_needed = max(at[name] for name in (*columns.keys, *columns.needed))
    for number, cells in rows:
        if number > MOST_ROWS:
            raise MalformedError(f"{place} has over {MOST_ROWS:,} rows. Leave some seasons out.")
        if cells == header:
            continue
        try:
            if len(cells) <= last_needed or any(cells[len(header) :]):
                raise MalformedError(f"It has {len(cells)} cells, not {len(header)}. Correct it.")
            cells += [""] * (len(header) - len(cells))
            row: Row = blank | {name: _value(name, cells[index]) for name, index in at.items()}
            checker.check(row)
        except MalformedError as error:
            fault = f"{place}, line {number}: {error}"
            if table in _REQUIRED:
                raise MalformedError(fault) from error
            database.skipped[table].append(fault)
        else:
            yield row


class _RowChecker:
    """Checks each row of a table against those before it, and against the earlier tables."""

    def __init__(self, table: str, earlier: Mapping[str, list[Row]]) -> None:
        self._table, self._keys = table, _TABLES[table].keys
        self._people = {row["playerID"] for row in earlier["People"]}
        self._clubs = {(row["yearID"], row["teamID"]) for row in earlier["Teams"]}
        self._seasons = {year for year, _ in self._clubs}  # Any others are left out.
        self._seen: set[tuple[Any, ...]] = set()

    def check(self, row: Row) -> None:
        key = tuple(row[name] for name in self._keys)
        if None in key:
            raise MalformedError(f"{self._keys[key.index(None)]} is blank. Fill it in.")
        if self._table in _ONE_ROW_EACH:
            if key in self._seen:
                raise MalformedError(f"{' '.join(map(str, key))} is given twice. Remove one row.")
            self._seen.add(key)
        if self._table != "People" and "playerID" in row and row["playerID"] not in self._people:
            raise MalformedError(f"{row['playerID']} is not in People.csv. Add him there.")
        year = row.get("yearID")
        if "teamID" in row and year in self._seasons and (year, row["teamID"]) not in self._clubs:
            raise MalformedError(f"{row['teamID']} is not in Teams.csv for that year. Add it.")
        if year is not None and not 1800 <= year <= 2200:
            raise MalformedError(f"{year} is not a season. Write all four digits.")


@lru_cache(maxsize=2**16)
def _value(column: str, text: str) -> Any:
    if column in _NAMES:
        return as_text(text, 4 * LONGEST_NAME) if text not in _MISSING else None
    if column not in _NEVER_NUMBERS and text.isascii() and text.isdigit() and len(text) < 6:
        return text if _CODES.fullmatch(column) else int(text)
    if text.upper() in _MISSING:
        return None
    if column in _DATES:
        return _day(text)
    if column == "gameID":  # Only an All-Star Game's date is wanted from it.
        return _game_id(text.upper())
    if column in _IDS or _CODES.fullmatch(column):
        plain = as_text(text, LONGEST_NAME)
        return plain.lower() if column in _IDS else plain.upper()
    return read_count(ungrouped(text), column)


def _day(text: str) -> datetime:
    try:
        return datetime.fromisoformat(text.replace("/", "-"))
    except ValueError as error:
        raise MalformedError(f"{text[:20]!r} is not a date. Write it as 1927-04-12.") from error


def _game_id(text: str) -> str | None:
    try:
        date.fromisoformat(text[3:11])
    except ValueError:
        return None
    return text
