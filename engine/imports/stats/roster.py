"""Makes a roster file from a player's tables of statistics."""

from collections.abc import Sequence
from pathlib import Path

from engine.errors import MalformedError, StorageError
from engine.imports.roster_writer import Keys, write_roster
from engine.imports.stats.players import players_from
from engine.imports.stats.tables import StatRow, read_tables
from engine.storage import files
from engine.teams.custom.roster import read_roster

LARGEST_TABLE = 16 * 2**20
MOST_TABLES = 20
_SUFFIXES = (".csv", ".tsv", ".txt")


def roster_from(paths: Sequence[Path], top: Keys, team: str = "") -> tuple[str, list[str]]:
    """A roster file's text, and notes on what was made up. A folder means the tables in it."""
    lines: list[StatRow] = []
    notes = []
    for path in _tables(paths):
        found, skipped = read_tables(files.read_text(path, LARGEST_TABLE), str(path))
        lines += found
        notes += skipped
    source = ", ".join(map(str, paths))
    try:
        players, more = players_from(lines, team)
    except MalformedError as error:
        raise MalformedError(f"{source}: {error}") from error
    years = {line.cells.get("year", "") for line in lines} - {""}
    if not top.get("year") and len(years) == 1 and (year := years.pop()).isdecimal():
        top = {**top, "year": int(year[:4])}
    # Settle the defaults now, so that the club keeps its season when a newer one is imported.
    club = read_roster(write_roster(top, players, ""), f"The roster from {source}", "")
    if not top.get("year"):
        more.append(f"It is rated against the {club.year} {club.league}; --year chooses another.")
    top = {**top, "year": club.year, "league": club.league}
    return write_roster(top, players, "Made by `ttt import stats`."), notes + more


def _tables(paths: Sequence[Path]) -> list[Path]:
    tables = []
    for path in paths:
        inside = [x for x in sorted(path.glob("[!.]*")) if x.suffix.lower() in _SUFFIXES]
        if path.is_dir() and not inside:
            raise StorageError(f"{path} has no {', '.join(_SUFFIXES)} file. Save the tables there.")
        tables += inside or [path]
    if len(tables) > MOST_TABLES:
        raise StorageError(f"{len(tables)} files are too many. Give up to {MOST_TABLES}.")
    return tables
