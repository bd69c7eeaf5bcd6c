"""Reads the Lahman database's CSV files into the rows that `rosters.lahman` expects."""

import re
from collections.abc import Iterator, Sequence
from functools import lru_cache
from pathlib import Path
from typing import Any, NamedTuple

from engine.errors import MalformedError
from engine.imports import source_files
from engine.imports.delimited import rows_of, ungrouped
from engine.storage import files
from engine.teams.custom.stat_lines import read_count
from engine.teams.custom.toml_table import LONGEST_NAME, as_text
from rosters import lahman
from rosters.lahman import Row

MOST_ROWS = 1_000_000


class Columns(NamedTuple):
    """A table's columns. Any that it may lack is taken as blank."""

    keys: Sequence[str]  # Never blank. No two rows have the same.
    needed: Sequence[str] = ()
    optional: Sequence[str] = ()


_STINT = ("playerID", "yearID", "teamID", "stint")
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
    "AwardsPlayers": Columns(("playerID", "yearID", "awardID"), (), ["notes"]),
    "AllstarFull": Columns(["playerID"], ["yearID"]),
}
_AWARDS = ("AwardsPlayers", "AllstarFull")
_MAY_BE_ABSENT = ("FieldingOFsplit", "Appearances", "SeriesPost", *_AWARDS)
_ONE_ROW_EACH = ("People", "Teams", "Batting", "Pitching")
_NAMES = frozenset({"name", "nameFirst", "nameLast", "park", "awardID", "notes"})
_IDS = frozenset({"playerID", "retroID"})
_CODES = re.compile(r"team.*|lgID|franchID|divID|LgWin|WSWin|POS|bats|throws|round")
_MISSING = frozenset({"", "NA", "N/A", "NULL", "NAN", "\\N"})


def read_database(path: Path) -> dict[str, list[Row]]:
    """Every table by its name, from a folder or a zip."""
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
        elif table not in _MAY_BE_ABSENT:
            raise MalformedError(
                f"{path} has no {table}.csv. Give the database's CSV folder or zip."
            )
    tables: dict[str, list[Row]] = {table: [] for table in _TABLES}
    for table, member in found.items():
        tables[table] = list(_rows(table, files.decode(member.read()), member.place, tables))
    return tables


def _rows(table: str, text: str, place: str, earlier: dict[str, list[Row]]) -> Iterator[Row]:
    columns = _TABLES[table]
    known = {name.lower(): name for names in columns for name in names}
    rows = rows_of(text, place, lambda cell: cell.lower() in known)
    header = next((row for _, row in rows if sum(x.lower() in known for x in row) > 1), [])
    at = {known[cell.lower()]: index for index, cell in enumerate(header) if cell.lower() in known}
    if lacking := [name for name in (*columns.keys, *columns.needed) if name not in at]:
        raise MalformedError(f"{place} has no column {lacking[0]}. Restore it to the headings.")
    people = {row["playerID"] for row in earlier["People"]}
    clubs = {(row["yearID"], row["teamID"]) for row in earlier["Teams"]}
    seasons = {year for year, _ in clubs}  # Any others are left out.
    blank, seen = dict.fromkeys(known.values()), set()
    last_needed = max(at[name] for name in (*columns.keys, *columns.needed))
    for number, cells in rows:
        try:
            if cells == header:
                continue
            if len(cells) <= last_needed or any(cells[len(header) :]):
                raise MalformedError(f"It has {len(cells)} cells, not {len(header)}. Mend the row.")
            cells += [""] * (len(header) - len(cells))
            row: Row = blank | {name: _value(name, cells[index]) for name, index in at.items()}
            if table in _AWARDS and (row["playerID"] not in people or row["yearID"] is None):
                continue  # Published editions have such rows, and no rating needs them.
            key = tuple(row[name] for name in columns.keys)
            if None in key:
                raise MalformedError(f"{columns.keys[key.index(None)]} is blank. Fill it in.")
            if key in seen and table in _ONE_ROW_EACH:
                raise MalformedError(f"{' '.join(map(str, key))} is given twice. Remove one row.")
            if table != "People" and "playerID" in row and row["playerID"] not in people:
                raise MalformedError(f"{row['playerID']} is not in People.csv. Add him there.")
            if (
                "teamID" in row
                and row["yearID"] in seasons
                and (row["yearID"], row["teamID"]) not in clubs
            ):
                raise MalformedError(f"{row['teamID']} is not in Teams.csv for that year. Add it.")
            if not 1800 <= row.get("yearID", 1800) <= 2200:
                raise MalformedError(f"{row['yearID']} is not a season. Write all four digits.")
            if number > MOST_ROWS:
                raise MalformedError(
                    f"A table may have {MOST_ROWS:,} rows. Leave some seasons out."
                )
        except MalformedError as error:
            raise MalformedError(f"{place}, line {number}: {error}") from error
        seen.add(key)
        yield row


@lru_cache(maxsize=2**16)
def _value(column: str, text: str) -> Any:
    if column in _NAMES:
        return as_text(text, 4 * LONGEST_NAME) if text not in _MISSING else None
    if column not in _IDS and text.isascii() and text.isdigit() and len(text) < 6:
        return text if _CODES.fullmatch(column) else int(text)
    if text.upper() in _MISSING:
        return None
    if column in _IDS or _CODES.fullmatch(column):
        plain = as_text(text, LONGEST_NAME)
        return plain.lower() if column in _IDS else plain.upper()
    return read_count(ungrouped(text), column)
