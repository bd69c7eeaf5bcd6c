"""Makes a roster file from a player's tables of statistics, or a preview of one."""

from collections.abc import Iterator, Sequence
from pathlib import Path

from engine.errors import MalformedError, StorageError
from engine.imports.roster_writer import Keys, write_roster
from engine.imports.stats.headings import BATTING, PITCHING
from engine.imports.stats.lines import Line, lines_by_name
from engine.imports.stats.players import Man, gather, players_from
from engine.imports.stats.preview import Corrections, Preview
from engine.imports.stats.reading import Reading, some_of
from engine.imports.stats.sheets import SUFFIXES as SUFFIXES
from engine.imports.stats.sheets import sheets_in
from engine.imports.stats.tables import tables_in
from engine.teams.custom.roster import read_roster, read_unfinished
from engine.text.plain import made_plain

MOST_FILES = 60
_FAULTS_SHOWN, _TEAMS_SHOWN = 5, 40


def preview_of(
    paths: Sequence[Path], team: str = "", corrections: Corrections | None = None
) -> Preview:
    """How the tables read. A folder means the files in it.

    Only a file that holds no table raises an error. Anything else is among the preview's faults.
    """
    outcome, readings = _read(paths, team, corrections or {})
    return outcome._replace(tables=tuple(each.preview() for each in readings))


def roster_from(
    paths: Sequence[Path],
    top: Keys,
    team: str = "",
    corrections: Corrections | None = None,
    may_be_unfinished: bool = False,
) -> tuple[str, list[str]]:
    """A roster file's text, and notes on what was left out or made up."""
    preview, _ = _read(paths, team, corrections or {})
    require_no_faults(preview)
    notes = list(preview.notes)
    top = {**top, "year": top.get("year") or preview.year}
    # Settle the defaults now, so that the club keeps its season when a newer one is imported.
    text = write_roster(top, preview.players, "")
    read = read_unfinished if may_be_unfinished else read_roster
    club = read(text, f"The roster from {_source(paths)}", "")
    if not top["year"]:
        notes.append(f"It is rated against the {club.year} {club.league}; --year chooses another.")
    top = {**top, "year": club.year, "league": club.league}
    return write_roster(top, preview.players, "Made by `ttt import stats`."), notes


def require_no_faults(preview: Preview) -> None:
    shown = list(preview.faults[:_FAULTS_SHOWN])
    if more := len(preview.faults) - len(shown):
        shown.append(f"There are {more:,} more, which --preview lists.")
    if shown:
        raise MalformedError("\n".join(shown))


def _read(
    paths: Sequence[Path], team: str, corrections: Corrections
) -> tuple[Preview, list[Reading]]:
    """A preview without its tables, which are slow to write out."""
    readings, faults, notes = _read_files(paths, team, corrections)
    rows = [row for each in readings if not each.obstacle for row in each.rows if row.about]
    teams = sorted({made_plain(row.about["team"]) for row in rows if "team" in row.about})
    years = {row.about["year"] for row in rows if row.values and "year" in row.about}
    year = years.pop().removesuffix(".0") if len(years) == 1 else ""
    players: list[dict[str, str]] = []
    made_up: list[str] = []
    if not (faults or any(any(each.faults()) for each in readings)):
        try:
            _require_team(team, teams)
            men = gather(lines_by_name({each.number: each.players for each in readings}))
            _require_batters(men, readings)
        except MalformedError as error:
            faults.append(f"{_source(paths)}: {error}")
        else:
            faults += _faults_of_hits(men, readings)
            marked = {kind for row in rows if row.mark for kind in row.values}
            players, made_up = players_from(men, marked)
            made_up += _notes_of_hits(men)
    faults += [fault for each in readings for fault in each.faults()]
    outcome = Preview(
        (),
        () if faults else tuple(players),
        tuple(teams),
        int(year[:4]) if year.isdecimal() else None,
        (*notes, *(note for each in readings for note in each.notes()), *made_up),
        tuple(faults),
    )
    return outcome, readings


def _source(paths: Sequence[Path]) -> str:
    return made_plain(", ".join(map(str, paths)))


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
    paths: Sequence[Path], team: str, corrections: Corrections
) -> tuple[list[Reading], list[str], list[str]]:
    """Every table, a fault for each file with none that can be read, and notes on other sheets."""
    readings: list[Reading] = []
    faults, notes = [], []
    for path in _files(paths):
        first = len(readings)
        for sheet in sheets_in(path):
            tables = tables_in(sheet)
            if sheet.rows and not tables:
                notes.append(f"{sheet.place} has no table, and was left out.")
            for number, table in enumerate(tables, len(readings) + 1):
                own = {column: x for (at, column), x in corrections.items() if at == number}
                readings.append(Reading(number, table, own, team))
        if not (found := readings[first:]):
            raise MalformedError(
                f"{path} has no table. It needs a row of headings with Name, and with AB for "
                "batters or IP for pitchers, and under it a row for each player."
            )
        if all(each.obstacle and not each.is_unwanted for each in found):
            faults += [f"{each.place}: {each.obstacle}" for each in found]
    return readings, faults, notes


def _require_team(team: str, teams: Sequence[str]) -> None:
    if team and team.casefold() not in map(str.casefold, teams):
        known = f"They have: {', '.join(map(repr, teams[:_TEAMS_SHOWN]))}."
        raise MalformedError(
            f"The tables have no team {team!r}. {known if teams else 'Leave out --team.'}"
        )


def _require_batters(men: Sequence[Man], readings: Sequence[Reading]) -> None:
    if not any(BATTING in man for man in men):
        doubts = [
            f" {x.place}: {x.obstacle or x.advice}" for x in readings if x.obstacle or not x.kinds
        ]
        raise MalformedError(f"There is no batting table. Give its file as well.{''.join(doubts)}")


def _without_hits(men: Sequence[Man], kind: str) -> list[Line]:
    return [man[kind] for man in men if kind in man and "hits" not in man[kind].figures]


def _faults_of_hits(men: Sequence[Man], readings: Sequence[Reading]) -> Iterator[str]:
    """Hits are never made up, except for a pitcher whose runs say how good he was.

    Even his are not, while a column that was not understood might be them.
    """
    in_doubt = {each.number for each in readings if each.has_unknown_counts}
    unknown = _without_hits(men, BATTING)
    unknown += [
        line
        for line in _without_hits(men, PITCHING)
        if line.figures.keys().isdisjoint(("runs", "earned_runs")) or line.table in in_doubt
    ]
    for reading in readings:
        for kind in reading.kinds:
            lines = [x for x in unknown if (x.table, x.kind) == (reading.number, kind)]
            given = {x.meaning for x in reading.columns if x.kind == kind and x.cells}
            if lines and given.isdisjoint(("H", "AVG")):
                yield f"{reading.place}: No {kind} column gives hits (H or AVG). {reading.advice}"
            else:
                for line in lines:
                    line.row.refuse(f"{line.row.name}: Nothing gives his hits. Fill in H.")


def _notes_of_hits(men: Sequence[Man]) -> list[str]:
    if names := [line.row.name for line in _without_hits(men, PITCHING)]:
        return [
            f"Nothing gives the hits allowed by {some_of(names)}, so the league's rate is used."
        ]
    return []
