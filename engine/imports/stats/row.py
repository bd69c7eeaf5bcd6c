"""One row of a table: what was read from it, or why it is left out or wrong."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field

from engine.errors import MalformedError
from engine.imports.stats.cells import Values, is_blank, number_in
from engine.imports.stats.columns import Column
from engine.imports.stats.headings import NAMES, TIME_AT
from engine.imports.stats.positions import positions_in

NO_FIGURES, NOT_A_PLAYER = "no figures", "not a player"


@dataclass(eq=False)
class Row:
    line: int
    cells: list[str]
    name: str = ""  # If the row is not a player's, its first words.
    mark: str = ""  # Baseball-Reference's * for a left-hander, or # for a switch hitter.
    about: dict[str, str] = field(default_factory=dict)  # His team, year and so on, by meaning.
    values: dict[str, Values] = field(default_factory=dict)  # By kind.
    note: str = ""
    is_read: bool = True
    is_fault: bool = False

    def cell(self, column: Column) -> str:
        cell = self.cells[column.index] if column.index < len(self.cells) else ""
        return "" if is_blank(cell) and column.meaning not in (*NAMES, "first") else cell

    def leave_out(self, reason: str) -> None:
        self.is_read, self.note = False, reason

    def refuse(self, fault: str) -> None:
        self.is_read, self.is_fault, self.note = False, True, fault

    @contextmanager
    def refused_on_error(self) -> Iterator[None]:
        try:
            yield
        except MalformedError as error:
            self.refuse(f"{self.name}: {error}" if self.name else str(error))

    @property
    def positions(self) -> tuple[str, ...]:
        """Those that are named, and then those that have games or innings, the most first."""
        time = {x: number_in(self.about[at]) or 0 for at, x in TIME_AT.items() if at in self.about}
        played = sorted((x for x in time if time[x] > 0), key=lambda x: -time[x])
        return tuple(dict.fromkeys((*positions_in(self.about.get("pos", "")), *played)))
