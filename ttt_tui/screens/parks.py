"""A park's surface and fences. Each change is saved at once."""

from typing import ClassVar

from msgspec.structs import replace
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.content import Content
from textual.widgets import Static

from engine.baseball.team import Team
from engine.errors import TttError
from engine.rulebooks.charts import HIGHEST_FENCE, Park
from engine.rulebooks.house.parks import USUAL_FENCES
from engine.storage.parks import load_park, save_park
from rosters import bundle
from rosters.records import Club
from ttt_tui.keys import in_order
from ttt_tui.screens.dialogs import SearchDialog
from ttt_tui.screens.page import BACK, HELP, Page
from ttt_tui.styles import stylesheet
from ttt_tui.widgets.rows import Rows

_LINES = ("Surface", "Left-field fence", "Center-field fence", "Right-field fence")
_NOTE = (
    "Turf doubles the ground-rule doubles, and helps an outfielder's arm. A low fence lets him "
    "rob more home runs; over 11 feet nobody can. An edit is for this team's season, in every "
    "game or competition that has not yet begun."
)


class ParkScreen(Page):
    DEFAULT_CSS = stylesheet("house_rules")
    AUTO_FOCUS = "Rows"
    HEADING = "Ballpark"
    ABOUT = f"Left and Right change the surface, or a fence by a foot.\n\n{_NOTE}"
    BINDINGS: ClassVar[list[BindingType]] = in_order(
        Binding("right,enter,space", "turn(1)", "Change", key_display="←→"),
        Binding("left", "turn(-1)", show=False),
        Binding("r", "reset", "Reset", tooltip="Forget your edits to this park"),
        Binding("t", "choose_club", "Another team"),
        BACK,
        HELP,
    )

    def __init__(self, hosts: Team | Club | None = None) -> None:
        """With no hosts, it asks whose park."""
        super().__init__(classes="list-page")
        self._hosts, self._park = hosts, Park()
        self._lines = Rows(self._describe, empty="Press t to choose a team.", classes="panel")

    def body(self) -> ComposeResult:
        yield self._lines
        yield Static(_NOTE, classes="panel about")

    async def on_mount(self) -> None:
        if self._hosts:
            self._show()
        else:
            await self.action_choose_club()

    def on_rows_chosen(self) -> None:
        self.action_turn(1)

    def action_turn(self, step: int) -> None:
        park, line = self._park, self._lines.cursor
        if not line:
            self._save(replace(park, surface="grass" if park.surface == "turf" else "turf"))
            return
        fences = list(park.fences or USUAL_FENCES)
        fences[line - 1] = max(1, min(HIGHEST_FENCE, fences[line - 1] + step))
        self._save(replace(park, fences=tuple(fences)))

    def action_reset(self) -> None:
        self._save(None)

    async def action_choose_club(self) -> None:
        def adopt(club: Club | None) -> None:
            self._hosts = club or self._hosts
            self._show()

        clubs = sorted(bundle.clubs().values(), key=lambda club: -club.year)
        labels = {club: f"{club.title}  {club.park}" for club in clubs}
        await self.app.push_screen(SearchDialog("Whose park?", labels), adopt)

    def _save(self, park: Park | None) -> None:
        if not self._hosts:
            self.app.refuse("Press t to choose a team first.")
            return
        try:
            save_park(self._hosts.id, park)
        except TttError as error:
            self.app.warn(f"{error} The park has not been changed.")
        else:
            self._show()

    def _show(self) -> None:
        if not (hosts := self._hosts):
            return
        self.retitle(hosts.title)
        self._lines.border_title = Content(hosts.park or "Home park")
        try:
            self._park = load_park(hosts.id)
        except TttError as error:
            self._lines.empty = "Your parks file cannot be read."
            self._lines.show(())
            self.app.warn(str(error))
        else:
            self._lines.show(range(len(_LINES)), self._lines.cursor)

    def _describe(self, line: int, width: int) -> Content:
        park = self._park
        value = f"{(park.fences or USUAL_FENCES)[line - 1]} feet" if line else park.surface
        note = "  a default, not the real height" if line and not park.fences else ""
        return Content.assemble(f"{_LINES[line]:21}", (value, "bold"), (note, "$secondary"))
