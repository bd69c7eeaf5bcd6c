"""How each column and row of some tables was read, as plain data to show before an import."""

from collections.abc import Mapping
from typing import NamedTuple

from engine.text.prose import counted

LEFT_OUT = ""  # The meaning of a column that is not read.

# The meaning that the player gives a column, by the numbers of its table and of the column.
Corrections = Mapping[tuple[int, int], str]


class ColumnPreview(NamedTuple):
    number: int  # From 1.
    heading: str  # As it is written.
    meaning: str  # One of its `choices`, or `LEFT_OUT`.
    note: str  # Why it was left out, or how its cells were read.
    choices: tuple[str, ...]  # Every meaning that a correction can give it.
    examples: tuple[str, ...]  # Its first few cells that are not blank.


class RowPreview(NamedTuple):
    line: int
    name: str
    figures: str  # As a roster writes them. A row that is left out has none.
    note: str  # Why it was left out, or what is wrong with it.
    is_read: bool
    is_fault: bool  # Whether it stops the import.


class TablePreview(NamedTuple):
    number: int  # From 1, through all the files.
    place: str  # The file, with the sheet of a workbook.
    line: int  # That of its headings.
    kind: str  # Such as "batting", "batting, pitching" or "players".
    columns: tuple[ColumnPreview, ...]
    rows: tuple[RowPreview, ...]


class Preview(NamedTuple):
    tables: tuple[TablePreview, ...]
    players: tuple[dict[str, str], ...]  # Each man's keys, as in a roster file. None after a fault.
    teams: tuple[str, ...]  # Those that the rows name, of which one may be chosen.
    year: int | None  # If all the players have the same one.
    notes: tuple[str, ...]  # What was left out, worked out or guessed.
    faults: tuple[str, ...]  # What stops the import.

    @property
    def headcount(self) -> str:
        stand_ins = sum(keys.keys() == {"name", "positions"} for keys in self.players)
        own = counted(len(self.players) - stand_ins, "player")
        return f"{own} and {counted(stand_ins, 'stand-in pitcher')}" if stand_ins else own
