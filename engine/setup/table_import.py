"""An import of tables that the player is still adjusting."""

from pathlib import Path
from types import MappingProxyType
from typing import NamedTuple

from engine.errors import IllegalError, MalformedError
from engine.imports.roster_files import new_roster
from engine.imports.roster_writer import Keys, write_roster
from engine.imports.stats.advice import PLAIN_ADVICE, Advice
from engine.imports.stats.preview import Corrections, Preview
from engine.imports.stats.roster import preview_of, read_tables, source_of
from engine.scouting.custom_club import CustomClub
from engine.teams.custom.roster import FEWEST_BATTERS, read_unfinished, require_finished
from engine.teams.custom.toml_table import PlacedError
from engine.text.plain import LONGEST_NAME, made_plain

_NO_KEYS: Keys = MappingProxyType({})
_FAULTS_SHOWN = 5
_MADE_BY = "Made from tables of statistics."


class TableImport(NamedTuple):
    """Only `write` writes anything."""

    paths: tuple[Path, ...]
    team: str = ""  # If only one team's rows are wanted.
    corrections: Corrections = MappingProxyType({})
    advice: Advice = PLAIN_ADVICE
    may_be_unfinished: bool = False  # Too few men are no fault where an editor can add the rest.

    @property
    def name(self) -> str:
        """A name for the team, if the player gives none."""
        name = self.team or self.paths[0].resolve().stem.replace("_", " ").title()
        return made_plain(name)[:LONGEST_NAME].strip() or "My team"

    @property
    def file_names(self) -> list[str]:
        return [made_plain(path.name) for path in self.paths]

    def with_file(self, path: Path) -> "TableImport":
        """It goes last, so that the tables which have corrections keep their numbers."""
        if path.resolve() in map(Path.resolve, self.paths):
            raise IllegalError(f"{path.name} is being read already.")
        return self._replace(paths=(*self.paths, path))

    def corrected(self, table: int, column: int, meaning: str) -> "TableImport":
        return self._replace(corrections={**self.corrections, (table, column): meaning})

    def preview(self, top: Keys = _NO_KEYS) -> Preview:
        """Its faults are all that `write` would refuse. `top` has the team's own keys."""
        preview = preview_of(self.paths, self.team, self.corrections, self.advice)
        if preview.faults:
            return preview
        try:
            _, notes = self._roster(preview, top)
        except MalformedError as error:
            return preview._replace(players=(), faults=(str(error),))
        return preview._replace(notes=notes)

    def write(self, top: Keys, out: Path | None = None) -> tuple[CustomClub, tuple[str, ...]]:
        """The team, and notes on what was left out or made up."""
        preview, _ = read_tables(self.paths, self.team, self.corrections, self.advice)
        self.require_no_faults(preview)
        text, notes = self._roster(preview, top)
        return new_roster(text, str(top.get("name") or self.name), out), notes

    def require_no_faults(self, preview: Preview) -> None:
        shown = list(preview.faults[:_FAULTS_SHOWN])
        if more := len(preview.faults) - len(shown):
            shown.append(f"There are {more:,} more. {self.advice.see_all_faults}")
        if shown:
            raise MalformedError("\n".join(shown))

    def _roster(self, preview: Preview, top: Keys) -> tuple[str, tuple[str, ...]]:
        """A roster file's text that is known to read, and all the notes."""
        source, notes = source_of(self.paths, self.advice), preview.notes
        name, year = top.get("name") or self.name, top.get("year") or preview.year
        keys = {"name": name, "year": year, "league": top.get("league")}
        # Settle the defaults now, so that the club keeps its season when a newer one is imported.
        try:
            empty = read_unfinished(write_roster(keys, (), ""), source, "")
        except PlacedError as error:  # Its line is in a file that does not exist.
            raise MalformedError(str(error.__cause__ or error)) from error
        if not year:
            season = f"{empty.year} {empty.league}"
            notes += (f"It is rated against the {season}. {self.advice.choose_year}",)
        keys |= {"year": empty.year, "league": empty.league}
        text = write_roster(keys, preview.players, _MADE_BY)
        club = read_unfinished(text, f"The roster from {source}", "")
        if not self.may_be_unfinished:
            if missing := club.roster_file.missing_batters:
                raise MalformedError(
                    f"{source}: A team needs {FEWEST_BATTERS} batters, and this has "
                    f"{FEWEST_BATTERS - missing}. Add their rows."
                )
            require_finished(club)
        return text, notes
