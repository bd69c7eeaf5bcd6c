"""The famous moments, and a search for any real game."""

import asyncio
from functools import partial
from typing import ClassVar

from textual import on, work
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.content import Content
from textual.widgets import Static

import assets
from engine.errors import TttError
from engine.history.games import NotStoredError, open_game
from engine.history.listings import Listing
from engine.history.moments import Moment, moments
from engine.history.search import Found, find_games
from engine.history.stepping import Stepper
from engine.report.columns import fit
from engine.storage.moment_records import Attempt, load_attempts
from engine.teams import search
from engine.text.plain import PLAIN_TEXT
from engine.text.prose import counted, listed
from rosters.play_by_play import NOTICE
from ttt_tui.background import in_background
from ttt_tui.keys import in_order
from ttt_tui.screens.history.viewer import RealGameScreen
from ttt_tui.screens.page import HELP, Page
from ttt_tui.styles import stylesheet
from ttt_tui.widgets.rows import Rows
from ttt_tui.widgets.text_box import TextBox

Row = Moment | Listing | int  # A year is an offer to download it.

_PAUSE = 0.1  # Judged: seconds after a key, so that a word is searched for once.
_LATEST_ATTEMPTS = 4
_WIDEST_SCORE, _ROOM_FOR_NOTES = 40, len("World Series Game 6, no plays")


class HistoryScreen(Page):
    DEFAULT_CSS = stylesheet("history")
    HEADING = "History"
    ABOUT = f"{assets.read('help/history.txt')}\n{NOTICE}"
    BINDINGS: ClassVar[list[BindingType]] = in_order(
        Binding("enter", "choose", "Open", key_display="Enter"),
        Binding("up", "step(-1)", show=False),
        Binding("down", "step(1)", show=False),
        Binding("pageup", "page(-1)", show=False),
        Binding("pagedown", "page(1)", show=False),
        Binding("escape", "back", "Back", key_display="Esc"),
        HELP,
    )

    def __init__(self) -> None:
        super().__init__(classes="list-page")
        self._search = TextBox(
            placeholder="86 mets, oct 25 1986, babe ruth 1927, 1975 world series…",
            max_length=80,
            restrict=PLAIN_TEXT,
        )
        self._searched = ""
        self._attempts: dict[str, list[Attempt]] = {}
        self._rows = Rows[Row](self._describe, list(moments().values()), classes="panel -active")
        self._rows.can_focus = False
        self._about = Static(classes="panel about")

    def body(self) -> ComposeResult:
        yield self._search
        yield self._rows
        yield self._about

    def on_mount(self) -> None:
        with self.warning_of_errors():
            self._attempts = load_attempts()
        self._show("", find_games(""))
        self.run_worker(search.prepare, thread=True)

    @work(exclusive=True)
    async def on_input_changed(self) -> None:
        await asyncio.sleep(_PAUSE)
        await self._catch_up()

    def on_rows_highlighted(self) -> None:
        row = self._rows.item
        self._about.update(self._details(row) if row else "")

    async def action_step(self, rows: int) -> None:
        await self._catch_up()
        self._rows.action_step(rows)

    async def action_page(self, pages: int) -> None:
        await self._catch_up()
        self._rows.action_page(pages)

    @on(Rows.Chosen)
    async def action_choose(self) -> None:
        await self._catch_up()
        match row := self._rows.item:
            case None:
                self.app.refuse("There is nothing to open. Type a year, a team or a player.")
            case int():
                reason = f"Every game of {row} that has plays can then be opened and taken over."
                await self.app.offer_download([row], reason, self._search_again)
            case _:
                await self._open(row)

    async def _open(self, row: Moment | Listing, may_download: bool = True) -> None:
        try:
            real = open_game(row.start.game_id if isinstance(row, Moment) else row.game.id)
            place = row.start.place_in(real.game) if isinstance(row, Moment) else 0
        except TttError as error:
            if isinstance(error, NotStoredError) and may_download:
                reason = f"The plays of this game come with the rest of {error.year}."
                await self.app.offer_download([error.year], reason, partial(self._reopen, row))
            else:
                self.app.warn(str(error))
        else:
            moment = row if isinstance(row, Moment) else None
            await self.app.push_screen(RealGameScreen(Stepper(real, place), moment))

    async def _reopen(self, row: Moment | Listing) -> None:
        await self._search_again()
        await self._open(row, may_download=False)

    async def _catch_up(self) -> None:
        """Keys that follow the typing act on its results, however fast they come."""
        await self._search.catch_up()
        if self._search.value != self._searched:
            await self._search_again()

    async def _search_again(self) -> None:
        text = self._search.value
        try:
            found = await in_background(find_games, text)
        except TttError as error:
            self.app.warn(str(error))
            found = Found([], [], [], [])
        self._show(text, found)

    def _show(self, text: str, found: Found) -> None:
        cursor = self._rows.cursor if text == self._searched else 0
        self._searched = text
        self._rows.empty = _why_empty(found)
        self._rows.border_title = Content(_title(found))
        is_marked = any(each.needs_download for each in found.moments)
        self._rows.border_subtitle = "↓ needs a download" if is_marked else ""
        self._rows.show([*found.moments, *found.games, *found.to_download], cursor)

    def _describe(self, row: Row, width: int) -> Content:
        if isinstance(row, int):
            return Content.assemble(("↓ ", "$accent"), f"Download {row} from Retrosheet")
        if isinstance(row, Listing):
            day = f"{row.game.day:%a} {row.game.day}  "
            score = fit(row.score, min(_WIDEST_SCORE, width - len(day) - _ROOM_FOR_NOTES))
            style = "" if row.game.has_plays else "$secondary"
            return Content.assemble((day, "$secondary"), (score, style), (row.notes, "$secondary"))
        record = row.record(self._attempts.get(row.key, []))
        status = "↓" if row.needs_download else ""
        if any(record):
            status = str(record)
        room = min(80, width - 14)
        return Content.assemble(
            (f"★ {row.year}  ", "$accent"),
            (fit(row.title, room // 2), "bold"),
            (fit(" at ".join(row.teams), room // 2), "$secondary"),
            (status.rjust(6), "$success" if record.wins else "$secondary"),
        )

    def _details(self, row: Row) -> Content:
        if isinstance(row, int):
            return Content(f"{row} has not been downloaded. Enter says what that would fetch.")
        if isinstance(row, Listing):
            lines = (
                f"{row.away.name} at {row.home.name}",
                f"{row.setting}. Its id is {row.game.id}.",
                "" if row.game.has_plays else row.result,
                row.why_unplayable or "Enter steps through it. You can take over at any play.",
            )
            return Content("\n".join(filter(None, lines)))
        return Content.assemble(
            (f"{row.situation}\n", "bold"), f"{row.about}\n", (self._record(row), "$secondary")
        )

    def _record(self, moment: Moment) -> str:
        if attempts := self._attempts.get(moment.key):
            latest = (_attempt(each, moment) for each in reversed(attempts[-_LATEST_ATTEMPTS:]))
            return f"Your record is {moment.records_in_words(attempts)}: {', '.join(latest)}."
        if moment.needs_download:
            return f"{moment.occasion}. Enter offers to download {moment.year}."
        return f"{moment.occasion}. Manage the {moment.team}."


def _attempt(attempt: Attempt, moment: Moment) -> str:
    result = f"{'won' if attempt.is_won else 'lost'} {max(attempt.runs)}-{min(attempt.runs)}"
    team = moment.teams[attempt.home]
    return result if team == moment.team else f"{result} as the {team}"


def _title(found: Found) -> str:
    if not found.games:
        return "Famous moments" if found.moments else ""
    title = counted(len(found.games), "game")
    if len(found.players) in (1, 2):
        title += f" with {listed(found.players)}"
    return f"The first {title}: add a year for others" if found.has_more else title


def _why_empty(found: Found) -> str:
    if not found.is_understood:
        return "No team or player fits."
    return "No stored game fits. Type a year to download it."
