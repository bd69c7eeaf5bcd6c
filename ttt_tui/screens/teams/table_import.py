"""The preview of an import: how each column and row was read, before anything is written."""

from collections.abc import Callable
from pathlib import Path
from typing import ClassVar, NamedTuple

from textual import on
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import VerticalScroll
from textual.content import Content
from textual.widget import Widget
from textual.widgets import Static

import assets
from engine.imports.stats.advice import Advice
from engine.imports.stats.headings import DESCRIPTIONS
from engine.imports.stats.preview import LEFT_OUT, ColumnPreview, Preview, RowPreview, TablePreview
from engine.imports.stats.roster import SUFFIXES
from engine.report.columns import fit
from engine.scouting.custom_club import CustomClub
from engine.setup.table_import import TableImport
from engine.text.plain import require_name
from engine.text.prose import counted
from ttt_tui.keys import in_order
from ttt_tui.screens.dialogs import SearchDialog, TextDialog, WaitDialog
from ttt_tui.screens.page import BACK, HELP, Page
from ttt_tui.screens.teams.file_dialog import FileDialog
from ttt_tui.styles import stylesheet
from ttt_tui.widgets.rows import Rows
from ttt_tui.widgets.tab_row import TabRow, tab_keys

_HEADING, _MEANING, _NAME = 16, 30, 20
_TABS = ("Columns", "Rows", "Summary")
_ADVICE = Advice(
    correct_column="Correct one's meaning with c, or add the column.",
    leave_out_column="Leave one out with c.",
    choose_team="Choose one team with t.",
    choose_no_team="Choose every row with t.",
    choose_year="In the editor, t chooses another.",
    name_of=lambda path: path.name,  # A whole path would leave no room for the fault.
)


class Line(NamedTuple):
    """A column or a row; or with neither, the table's own title."""

    table: TablePreview
    column: ColumnPreview | None = None
    row: RowPreview | None = None


def choose_table(folder: Path) -> FileDialog:
    return FileDialog("A table of statistics", folder, SUFFIXES)


def import_of(path: Path) -> TableImport:
    return TableImport((path,), advice=_ADVICE, may_be_unfinished=True)


def wait_for_preview(table_import: TableImport) -> WaitDialog[tuple[TableImport, Preview]]:
    return WaitDialog("Reading the table", lambda _: (table_import, table_import.preview()))


class ImportScreen(Page):
    DEFAULT_CSS = stylesheet("table_import")
    AUTO_FOCUS = "#columns"
    HEADING = "Import a table"
    ABOUT = assets.read("help/table_import.txt")
    BINDINGS: ClassVar[list[BindingType]] = in_order(
        Binding("enter", "finish", "Import", key_display="Enter", tooltip="Make the team"),
        Binding("c", "correct", "Correct column", tooltip="Say what this column holds"),
        Binding("a", "add_file", "Add file", tooltip="Read another table too, such as pitching"),
        Binding("r", "read_again", "Read again", tooltip="Read the files again, after an edit"),
        Binding("t", "one_team", "One team", tooltip="Take only one team's rows"),
        *tab_keys(len(_TABS)),
        BACK,
        HELP,
    )

    def __init__(
        self, table_import: TableImport, preview: Preview, then: Callable[[CustomClub], object]
    ) -> None:
        super().__init__()
        self._import, self._preview, self._then = table_import, preview, then
        self._tab_row = TabRow(_TABS)
        self._columns = Rows(_describe, id="columns", classes="panel")
        self._rows = Rows(_describe, classes="panel")
        self._summary = Static()
        self._tabs: list[Widget] = [
            self._columns, self._rows, VerticalScroll(self._summary, classes="panel"),
        ]  # fmt: skip
        self._shown: Widget = self._columns
        self._about = Static(id="about")
        self._state = Static(id="state")

    def body(self) -> ComposeResult:
        yield self._tab_row
        yield from self._tabs
        yield self._about
        yield self._state

    def on_mount(self) -> None:
        self._show((self._import, self._preview))
        self._columns.move_to(1)
        self.action_view(0)

    def on_rows_highlighted(self) -> None:
        line = self._shown.item if isinstance(self._shown, Rows) else None
        self._about.update(Content(_about(line) if line else ""))

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        if action == "correct":
            return self._shown is self._columns
        return action != "one_team" or len(self._preview.teams) > 1 or bool(self._import.team)

    def why_unusable(self, key: str) -> str:
        reasons = {"c": "Press 1 for the columns.", "t": "The rows do not name several teams."}
        return reasons.get(key, "")

    def action_view(self, number: int) -> None:
        self._shown = self._tabs[number]
        for tab in self._tabs:
            tab.display = tab is self._shown
        self._tab_row.choose(number)
        self.set_focus(self._shown)
        self.on_rows_highlighted()

    def action_turn(self, step: int) -> None:
        self.action_view((self._tabs.index(self._shown) + step) % len(self._tabs))

    @on(Rows.Chosen, "#columns")
    async def action_correct(self) -> None:
        line = self._columns.item
        if line is None or (column := line.column) is None:
            self.app.refuse("First move to a column.")
            return

        async def correct(meaning: str) -> None:
            await self._read(self._import.corrected(line.table.number, column.number, meaning))

        labels = {each: _meaning(each) for each in (LEFT_OUT, *column.choices)}
        await self.ask(SearchDialog(f"What is in {column.heading or 'it'}?", labels), correct)

    async def action_add_file(self) -> None:
        dialog = choose_table(self._import.paths[-1].parent)
        await self.ask(dialog, lambda path: self._read(self._import.with_file(path)))

    async def action_read_again(self) -> None:
        await self._read(self._import)

    async def action_one_team(self) -> None:
        labels = {"": "Every row", **{team: team for team in self._preview.teams}}
        dialog = SearchDialog("Whose rows?", labels)
        await self.ask(dialog, lambda team: self._read(self._import._replace(team=team)))

    async def action_finish(self) -> None:
        def finish(name: str) -> None:
            club, _ = self._import.write({"name": name})
            self.action_back()
            self._then(club)

        if self._preview.faults:
            self.action_view(len(_TABS) - 1)
            self.app.refuse("It has faults. Correct the file, and press r to read it again.")
            return
        hint, name = "You can change it later, and its season too.", self._import.name
        await self.ask(TextDialog("The team's name", hint, require_name, name), finish)

    async def _read(self, table_import: TableImport) -> None:
        await self.ask(wait_for_preview(table_import), self._show)

    def _show(self, read: tuple[TableImport, Preview]) -> None:
        self._import, self._preview = table_import, preview = read
        columns, rows = [], []
        for table in preview.tables:
            columns += [Line(table), *(Line(table, column=each) for each in table.columns)]
            rows += [Line(table), *(Line(table, row=each) for each in table.rows)]
        self._columns.show(columns, self._columns.cursor)
        first_fault = (n for n, line in enumerate(rows) if line.row and line.row.is_fault)
        self._rows.show(rows, next(first_fault, self._rows.cursor))
        said = [Content.styled(x, "$error") for x in preview.faults]
        said += [Content(each) for each in preview.notes]
        self._summary.update(Content("\n").join(said or [Content("Everything was read.")]))
        self._state.update(_state(preview))
        self.retitle(", ".join(filter(None, (*table_import.file_names, table_import.team))))
        self.refresh_bindings()


def _state(preview: Preview) -> Content:
    if preview.faults:
        count = counted(len(preview.faults), "fault")
        return Content.styled(f"{count}. {preview.faults[0]}", "$error")
    columns = sum(x.meaning == LEFT_OUT for table in preview.tables for x in table.columns)
    rows = sum(not x.is_read for table in preview.tables for x in table.rows)
    return Content.styled(
        f"{preview.headcount}, with {counted(columns, 'column')} and "
        f"{counted(rows, 'row')} left out. Nothing has been written yet.",
        "$success",
    )


def _meaning(meaning: str) -> str:
    if meaning == LEFT_OUT:
        return "left out"
    words = DESCRIPTIONS.get(meaning, meaning)
    return words if meaning.islower() else f"{meaning}: {words}"


def _about(line: Line) -> str:
    if line.column:
        return f"{line.column.heading}: {line.column.note or _meaning(line.column.meaning)}"
    if line.row:
        return line.row.note or line.row.figures
    return f"{line.table.place}, with its headings on line {line.table.line}."


def _describe(line: Line, width: int) -> Content:
    if column := line.column:
        room = max(_MEANING, width // 3)
        return Content.assemble(
            f"{fit(column.heading, _HEADING)} ",
            (fit(_meaning(column.meaning), room), "$primary" if column.meaning else "$warning"),
            (f" {fit(', '.join(column.examples), width - _HEADING - room - 2)}", "$secondary"),
        )
    if row := line.row:
        said, colour = row.figures, "$secondary"
        if row.is_fault:
            said, colour = f"fault: {row.note}", "$error"
        elif not row.is_read:
            said, colour = f"left out: {row.note}", "$warning"
        lead = f"{row.line:>4} {fit(row.name, _NAME)} "
        return Content.assemble(lead, (fit(said, width - _NAME - 6), colour))
    title = f"{Path(line.table.place).name}: {line.table.kind}"
    return Content.styled(fit(title, width), "bold $accent")
