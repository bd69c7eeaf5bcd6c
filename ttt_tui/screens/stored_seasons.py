"""The list of seasons that have been downloaded or imported from Retrosheet."""

from typing import ClassVar

from textual import on
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.content import Content
from textual.widgets import Static

from engine.imports.retrosheet.inventory import StoredSeason, describe_season, remove_season
from engine.imports.retrosheet.years import read_years
from engine.report.columns import fit
from engine.scouting.stored_seasons import stored_years
from engine.text.prose import counted
from rosters import imports
from rosters.play_by_play import NOTICE
from ttt_tui.keys import in_order
from ttt_tui.screens.dialogs import TextDialog
from ttt_tui.screens.page import BACK, HELP, Page
from ttt_tui.widgets.rows import Rows

_NEW = 0  # In place of a year, for the first row.
_USES = (
    "A season from Retrosheet gives the real schedule, lineups, parks and lefty-righty splits, "
    "and every real game to step through or take over."
)
_YEAR, _SIZE = 6, 9


class StoredSeasonsScreen(Page):
    AUTO_FOCUS = "Rows"
    HEADING = "Real seasons"
    ABOUT = (
        f"{_USES}\n\n"
        "Nothing uses the network until you ask for a download, and what is stored works offline. "
        "Enter on a season downloads it again, with any corrections. Removing one leaves your "
        "saved games and competitions as they are.\n\n"
        f"{NOTICE}"
    )
    BINDINGS: ClassVar[list[BindingType]] = in_order(
        Binding("enter", "download", "Download", key_display="Enter"),
        Binding("r,delete", "remove", "Remove", key_display="r"),
        BACK,
        HELP,
    )

    def __init__(self) -> None:
        super().__init__(classes="list-page")
        self._years = Rows(self._describe, [_NEW], classes="panel")
        self._about = Static(classes="panel about")
        self._seasons: dict[int, StoredSeason] = {}  # Each is read only once it is in view.

    def body(self) -> ComposeResult:
        yield self._years
        yield self._about

    def on_mount(self) -> None:
        imports.refresh()  # The command line may have added some.
        self._show()

    def on_rows_highlighted(self) -> None:
        year = self._years.item
        self._about.update(Content(self._season(year).about if year else _USES))
        self.refresh_bindings()

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return action != "remove" or self._years.item != _NEW

    def why_unusable(self, key: str) -> str:
        return "Choose a stored season first." if key in ("r", "delete") else ""

    @on(Rows.Chosen)
    async def action_download(self) -> None:
        def check(text: str) -> str:
            read_years(text)
            return text

        if year := self._years.item:
            await self._offer([year])
        else:
            dialog = TextDialog("Which seasons?", "Such as 1975, or 1927 1961-1963.", check)
            await self.ask(dialog, lambda text: self._offer(read_years(text)))

    async def action_remove(self) -> None:
        if not (year := self._years.item):
            return

        def remove() -> None:
            remove_season(year)
            self._show()

        await self.confirm(f"Remove {year}?", "Yes, remove it", remove)

    async def _offer(self, years: list[int]) -> None:
        await self.app.offer_download(years, then=lambda: self._show(years[0]))

    def _show(self, at: int | None = None) -> None:
        self._seasons.clear()
        years = [_NEW, *stored_years()]
        self._years.show(years, years.index(at) if at in years else self._years.cursor)
        self.retitle(f"{counted(len(stored_years()), 'season')} stored")

    def _season(self, year: int) -> StoredSeason:
        if year not in self._seasons:
            self._seasons[year] = describe_season(year)
        return self._seasons[year]

    def _describe(self, year: int, width: int) -> Content:
        if year == _NEW:
            return Content.styled("Download a season", "bold $success")
        season = self._season(year)
        megabytes = f"{max(0.1, season.size / 2**20):.1f} MB"
        return Content.assemble(
            (f"{year:<{_YEAR}}", "bold"),
            (fit(season.holds, width - _YEAR - _SIZE), "$error" if season.is_damaged else ""),
            (f"{megabytes:>{_SIZE}}", "$secondary"),
        )
