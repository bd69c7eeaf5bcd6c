"""An import of tables that the player is still adjusting."""

from pathlib import Path
from types import MappingProxyType
from typing import NamedTuple

from engine.errors import IllegalError
from engine.imports.roster_files import new_roster
from engine.imports.stats.preview import Corrections, Preview
from engine.imports.stats.roster import preview_of, roster_from
from engine.scouting.custom_club import CustomClub
from engine.text.plain import made_plain


class TableImport(NamedTuple):
    """Only `write` writes anything."""

    paths: tuple[Path, ...]
    team: str = ""  # If only one team's rows are wanted.
    corrections: Corrections = MappingProxyType({})

    @property
    def name(self) -> str:
        """A name for the team, if the player gives none."""
        return made_plain(self.team or self.paths[0].resolve().stem.replace("_", " ").title())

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

    def preview(self) -> Preview:
        return preview_of(self.paths, self.team, self.corrections)

    def briefly(self, message: str) -> str:
        """A fault or a note, with each file's name in place of its path."""
        for path, name in zip(self.paths, self.file_names, strict=True):
            message = message.replace(str(path), name)
        return message

    def write(self, name: str) -> CustomClub:
        """Too few men are no fault, since the editor can add the rest."""
        top = {"name": name}
        text, _ = roster_from(self.paths, top, self.team, self.corrections, may_be_unfinished=True)
        return new_roster(text, name)
