"""Reads a player's tables of statistics as the players of a roster, and previews how."""

from collections.abc import Iterator, Sequence
from pathlib import Path

from engine.errors import MalformedError, StorageError
from engine.imports.stats.advice import PLAIN_ADVICE, Advice
from engine.imports.stats.headings import BATTING, PITCHING
from engine.imports.stats.lines import Line, lines_by_name
from engine.imports.stats.parsed_table import ParsedTable
from engine.imports.stats.players import Man, gather, players_from
from engine.imports.stats.preview import Corrections, Preview
from engine.imports.stats.row import Row
from engine.imports.stats.sheets import SUFFIXES as SUFFIXES
from engine.imports.stats.sheets import sheets_in
from engine.imports.stats.tables import tables_in
from engine.teams.custom.roster import (
    MOST_PLAYERS,
    YEARS,
)
from engine.text.plain import made_plain
from engine.text.prose import some_of

MOST_FILES = 60
_TEAMS_SHOWN = 40


def preview_of(
    paths: Sequence[Path],
    team: str = "",
    corrections: Corrections | None = None,
    advice: Advice = PLAIN_ADVICE,
) -> Preview:
    """How the tables read. A folder means the files in it.

    Only a file that holds no table raises an error. Anything else is among the preview's faults.
    """
    outcome, tables = read_tables(paths, team, corrections or {}, advice)
    return outcome._replace(tables=tuple(each.preview() for each in tables))


def read_tables(
    paths: Sequence[Path], team: str, corrections: Corrections, advice: Advice
) -> tuple[Preview, list[ParsedTable]]:
    """A preview without its tables, which are slow to write out."""
    tables, faults, notes = _read_files(paths, team, corrections, advice)
    rows = [row for each in tables if not each.why_left_out for row in each.rows if row.about]
    teams = sorted({made_plain(row.about["team"]) for row in rows if "team" in row.about})
    players: list[dict[str, str]] = []
    made_up: list[str] = []
    if not (faults or any(any(each.faults()) for each in tables)):
        try:
            _require_team(team, teams, advice)
            men = gather(lines_by_name({each.number: each.players for each in tables}))
            _require_room(men, advice)
            _require_batters(men, tables)
        except MalformedError as error:
            faults.append(f"{source_of(paths, advice)}: {error}")
        else:
            faults += _faults_of_hits(men, tables)
            marked = {kind for row in rows if row.mark for kind in row.values}
            players, made_up = players_from(men, marked)
            made_up += _notes_of_hits(men)
    faults += [fault for each in tables for fault in each.faults()]
    year, notes_of_year = _year_of(rows)
    outcome = Preview(
        (),
        () if faults else tuple(players),
        tuple(teams),
        year,
        (*notes, *(note for each in tables for note in each.notes()), *made_up, *notes_of_year),
        tuple(faults),
    )
    return outcome, tables


def source_of(paths: Sequence[Path], advice: Advice) -> str:
    return made_plain(", ".join(map(advice.name_of, paths)))


def _year_of(rows: Sequence[Row]) -> tuple[int | None, list[str]]:
    """The one that all the players have, or a note if that is a number and no year."""
    years = {row.about["year"] for row in rows if row.values and "year" in row.about}
    year = years.pop().removesuffix(".0") if len(years) == 1 else ""
    if not year.isdecimal():
        return None, []
    if int(year[:4]) not in YEARS:
        return None, [f"The year {year} is not from {YEARS[0]} to {YEARS[-1]}, and was left out."]
    return int(year[:4]), []


def _files(paths: Sequence[Path]) -> list[Path]:
    found = []
    for path in paths:
        # Excel keeps a file that starts with ~ beside each open workbook.
        inside = [x for x in sorted(path.glob("[!.~]*")) if x.suffix.lower() in SUFFIXES]
        if path.is_dir() and not inside:
            raise StorageError(f"{path} has no {', '.join(SUFFIXES)} file. Save the tables there.")
        found += inside or [path]
    if len(found) > MOST_FILES:
        raise StorageError(f"{len(found)} files are too many. Give up to {MOST_FILES}.")
    return found


def _read_files(
    paths: Sequence[Path], team: str, corrections: Corrections, advice: Advice
) -> tuple[list[ParsedTable], list[str], list[str]]:
    """Every table, a fault for each file with none that can be read, and notes on other sheets."""
    tables: list[ParsedTable] = []
    faults, notes = [], []
    for path in _files(paths):
        first, place = len(tables), source_of([path], advice)
        for sheet in sheets_in(path, place):
            in_sheet = tables_in(sheet)
            if sheet.rows and not in_sheet:
                notes.append(f"{sheet.place} has no table, and was left out.")
            for number, table in enumerate(in_sheet, len(tables) + 1):
                own = {column: x for (at, column), x in corrections.items() if at == number}
                tables.append(ParsedTable(number, table, own, team, advice))
        if not (found := tables[first:]):
            raise MalformedError(
                f"{place} has no table. It needs a row of headings with Name, and with AB for "
                "batters or IP for pitchers, and under it a row for each player."
            )
        if all(each.why_left_out and not each.is_unwanted for each in found):
            faults += [f"{each.place}: {each.why_left_out}" for each in found]
    return tables, faults, notes


def _require_team(team: str, teams: Sequence[str], advice: Advice) -> None:
    if team and team.casefold() not in map(str.casefold, teams):
        known = f"They have: {', '.join(map(repr, teams[:_TEAMS_SHOWN]))}."
        raise MalformedError(
            f"The tables have no team {team!r}. {known if teams else advice.choose_no_team}"
        )


def _require_room(men: Sequence[Man], advice: Advice) -> None:
    if len(men) > MOST_PLAYERS:
        raise MalformedError(
            f"The tables have {len(men)} players, and a roster holds {MOST_PLAYERS}. "
            f"{advice.choose_team}"
        )


def _require_batters(men: Sequence[Man], tables: Sequence[ParsedTable]) -> None:
    if not any(BATTING in man for man in men):
        doubts = [
            f" {x.place}: {x.why_left_out or x.advice}"
            for x in tables
            if x.why_left_out or not x.kinds
        ]
        raise MalformedError(f"There is no batting table. Give its file as well.{''.join(doubts)}")


def _without_hits(men: Sequence[Man], kind: str) -> list[Line]:
    return [man[kind] for man in men if kind in man and "hits" not in man[kind].figures]


def _faults_of_hits(men: Sequence[Man], tables: Sequence[ParsedTable]) -> Iterator[str]:
    """Hits are never made up, except for a pitcher whose runs say how good he was.

    Even his are not, while a column that was not understood might be them.
    """
    in_doubt = {each.number for each in tables if each.has_unknown_counts}
    unknown = _without_hits(men, BATTING)
    unknown += [
        line
        for line in _without_hits(men, PITCHING)
        if line.figures.keys().isdisjoint(("runs", "earned_runs")) or line.table in in_doubt
    ]
    for table in tables:
        for kind in table.kinds:
            lines = [x for x in unknown if (x.table, x.kind) == (table.number, kind)]
            given = {x.meaning for x in table.columns if x.kind == kind and x.cells}
            if lines and given.isdisjoint(("H", "AVG")):
                yield f"{table.place}: No {kind} column gives hits (H or AVG). {table.advice}"
            else:
                for line in lines:
                    line.row.refuse(f"{line.row.name}: Nothing gives his hits. Fill in H.")


def _notes_of_hits(men: Sequence[Man]) -> list[str]:
    if names := [line.row.name for line in _without_hits(men, PITCHING)]:
        return [
            f"Nothing gives the hits allowed by {some_of(names)}, so the league's rate is used."
        ]
    return []
