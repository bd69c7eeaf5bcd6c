"""Adding real players to a team, one after another."""

import asyncio
from collections.abc import Callable
from typing import ClassVar

from textual import on, work
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.content import Content
from textual.widgets import Input, Static

from engine.errors import TttError
from engine.report.columns import fit
from engine.report.players import season_in_brief
from engine.report.team_needs import team_needs
from engine.scouting.custom_club import RealPlayer
from engine.setup.team_editor import TeamEditor
from engine.teams import search
from engine.teams.season_search import find_seasons
from engine.text.plain import PLAIN_TEXT
from ttt_tui.keys import in_order
from ttt_tui.screens.dialogs import Dialog
from ttt_tui.styles import stylesheet
from ttt_tui.widgets.rows import Rows
from ttt_tui.widgets.text_box import TextBox

_PAUSE = 0.15  # Judged: seconds without a key, before the search is made.
_NAME, _POSITION, _FIGURES = 19, 3, 25


class RealSeasonDialog(Dialog[None]):
    """It stays open, so that a whole team is a name and Enter for each man."""

    DEFAULT_CSS = stylesheet("real_season_dialog")
    BINDINGS: ClassVar[list[BindingType]] = in_order(
        Binding("enter", "add"),
        Binding("up", "step(-1)"),
        Binding("down", "step(1)"),
        Binding("pageup", "step(-10)"),
        Binding("pagedown", "step(10)"),
    )

    def __init__(self, editor: TeamEditor, add: Callable[[RealPlayer], object]) -> None:
        super().__init__("Add real players")
        self.add_class("-wide")
        self._frame.border_subtitle = "Enter adds, Esc closes"
        self._editor, self._add = editor, add
        self._searched = ""
        self._search = TextBox(
            placeholder="willie mays, ruth 1927, 75 reds…",
            max_length=60,
            restrict=PLAIN_TEXT,
            compact=True,
        )
        self._seasons = Rows(self._describe, classes="-active")
        self._seasons.can_focus = False
        self._note = Static()

    def compose(self) -> ComposeResult:
        with self._frame:
            yield self._search
            yield self._seasons
            yield self._note

    def on_mount(self) -> None:
        self.run_worker(search.prepare, thread=True)
        self._say("Type a name. Each man's best season is first.")

    @on(Input.Changed)
    @work(exclusive=True, group="search")
    async def _typed(self) -> None:
        await asyncio.sleep(_PAUSE)
        self._find()

    @on(Rows.Chosen)
    async def action_add(self) -> None:
        await self._search.catch_up()
        self._find()
        if not (real := self._seasons.item):
            return
        if self._is_on_team(real):
            self._say(f"{real.season.name} of {real.club.year} is on the team already.")
            return
        try:
            self._add(real)
        except TttError as error:
            self._note.update(Content.styled(str(error), "$error"))
            return
        self._say(f"Added {real.season.name}, of the {real.club.title}.")
        self._search.select_all()  # The next name replaces it, and the list stays for a teammate.
        self._seasons.refresh()

    async def action_step(self, rows: int) -> None:
        await self._search.catch_up()
        self._find()
        self._seasons.action_step(rows)

    def _find(self) -> None:
        if self._searched != self._search.value:
            self._searched = self._search.value
            self._seasons.empty = "Nobody fits." if self._searched.strip() else ""
            self._seasons.show(find_seasons(self._searched))

    def _say(self, news: str) -> None:
        needs = team_needs(self._editor.club.roster_file)
        self._note.update(Content.assemble((news, "$foreground"), "\n", needs))

    def _is_on_team(self, real: RealPlayer) -> bool:
        return any(each.real == real for each in self._editor.club.roster_file.players)

    def _describe(self, real: RealPlayer, width: int) -> Content:
        position, figures = season_in_brief(real.season)
        return Content.assemble(
            ("✓ " if self._is_on_team(real) else "  ", "$success"),
            fit(real.season.name, _NAME - 1),
            (
                f" {fit(real.club.short_title, width - _NAME - _POSITION - _FIGURES - 3)} ",
                "$primary",
            ),
            (fit(position, _POSITION) + figures.rjust(_FIGURES), "$secondary"),
        )
