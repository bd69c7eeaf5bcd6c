"""The list of the player's own teams."""

from collections.abc import Callable
from pathlib import Path
from typing import ClassVar

from textual import on
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.content import Content
from textual.widgets import Static

from engine.imports import roster_files
from engine.imports.roster_files import RosterListing, deleted_dir, list_rosters, rosters_dir
from engine.imports.roster_writer import write_empty_team, write_real_club
from engine.imports.stats.preview import Preview
from engine.report.columns import fit
from engine.report.team_needs import team_needs
from engine.scouting.custom_club import CustomClub
from engine.setup.browsing import first_folder
from engine.setup.table_import import TableImport
from engine.setup.team_editor import TeamEditor
from engine.storage import paths
from engine.teams import search
from engine.teams.search import SearchResult
from engine.text.plain import require_name
from engine.text.prose import counted
from rosters.records import Club
from ttt_tui.keys import in_order
from ttt_tui.screens.club_search import ClubSearch
from ttt_tui.screens.dialogs import ChoiceDialog, TextDialog
from ttt_tui.screens.page import BACK, HELP, Page
from ttt_tui.screens.teams.editor import TeamScreen
from ttt_tui.screens.teams.forms import TeamForm
from ttt_tui.screens.teams.rater import TeamRater
from ttt_tui.screens.teams.table_import import (
    ImportScreen,
    choose_table,
    import_of,
    wait_for_preview,
)
from ttt_tui.widgets.rows import Rows

_STATE = 24
_WAYS = {
    "empty": "Empty, to fill with any players",
    "real": "As a copy of a real team",
    "table": "From a table of statistics in a file",
}
_TO_BEGIN = (
    "Press n to start a team. It can have real players from any seasons, and players of your "
    "own, from a few figures or from a paper card. Or press i to import a table."
)


class TeamListScreen(Page):
    AUTO_FOCUS = "Rows"
    HEADING = "Teams"
    ABOUT = (
        "Your own teams are here. Each can play in New game and in any competition, in all three "
        "games, as soon as it has nine batters and a pitcher.\n\n"
        "Each team is a file in the rosters folder, which you may also edit by hand. One that "
        "cannot be read is listed with its fault, and is never changed.\n\n"
        "A deleted team stays at the bottom of the list, where Enter brings it back and d deletes "
        "it for good. Saved games and competitions have their own copy of a team, so no change "
        "here affects them."
    )
    BINDINGS: ClassVar[list[BindingType]] = in_order(
        Binding("enter", "open", "Open", key_display="Enter"),
        Binding("enter", "restore", "Bring back", key_display="Enter"),
        Binding("n", "new", "New", tooltip="Start a team"),
        Binding("i", "import", "Import", tooltip="Make a team from a table of statistics"),
        Binding("r", "rename", "Rename", tooltip="Change its name, park or season"),
        Binding("c", "copy", "Copy"),
        Binding("d,delete", "delete", "Delete", key_display="d"),
        BACK,
        HELP,
    )

    def __init__(self) -> None:
        super().__init__(classes="list-page")
        self._teams = Rows(_describe, empty="You have no teams yet.", classes="panel")
        self._about = Static(classes="panel about")
        self._latest: Path | None = None  # The file that the cursor goes to next.

    def body(self) -> ComposeResult:
        yield self._teams
        yield self._about

    def on_mount(self) -> None:
        self._show()

    def on_screen_resume(self) -> None:
        self._show()

    def on_rows_highlighted(self) -> None:
        self._about.update(Content(_about(self._teams.item)))
        self.refresh_bindings()

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        listing = self._teams.item
        if action not in ("open", "restore", "delete", "rename", "copy"):
            return True
        if listing is None:
            return False
        if action == "delete":
            return True
        return action == "restore" if listing.is_deleted else action != "restore"

    def why_unusable(self, key: str) -> str:
        if key not in ("enter", "r", "c", "d", "delete"):
            return ""
        return (
            "First bring it back, with Enter." if self._teams.items else "Press n to start a team."
        )

    @on(Rows.Chosen)
    async def _clicked(self) -> None:
        await self.run_action("restore" if self.check_action("restore", ()) else "open")

    async def action_open(self) -> None:
        if club := self._readable():
            await self.app.push_screen(TeamScreen(club))

    def action_restore(self) -> None:
        if listing := self._teams.item:
            with self.warning_of_errors():
                self._latest = roster_files.restore_roster(listing.path)
                self._show()

    async def action_new(self) -> None:
        async def start(way: str) -> None:
            if way == "real":
                await self.app.push_screen(RealTeamScreen(self._edit))
            elif way == "table":
                await self.action_import()
            else:
                hint = "Such as Mudville Nine, or All-Time Stars."
                await self.ask(TextDialog("The team's name", hint, require_name), start_empty)

        def start_empty(name: str) -> None:
            self._edit(roster_files.new_roster(write_empty_team(name), name))

        await self.ask(ChoiceDialog("Start a team", _WAYS, "empty"), start)

    async def action_import(self) -> None:
        async def read(path: Path) -> None:
            await self.ask(wait_for_preview(import_of(path)), show)

        async def show(read: tuple[TableImport, Preview]) -> None:
            await self.app.push_screen(ImportScreen(*read, self._edit))

        await self.ask(choose_table(first_folder()), read)

    async def action_rename(self) -> None:
        if club := self._readable():
            await self.app.push_screen(TeamForm(TeamEditor(club), TeamRater(self.app)))

    async def action_copy(self) -> None:
        def copy(name: str) -> None:
            if club:
                self._latest = Path(roster_files.copy_roster(club, name).roster_file.place)
                self._show()

        if club := self._readable():
            hint = f"It will be a copy of the {club.title}."
            await self.ask(TextDialog("The copy's name", hint, require_name), copy)

    async def action_delete(self) -> None:
        if not (listing := self._teams.item):
            return

        def delete() -> None:
            if listing.is_deleted:
                paths.remove(listing.path)
            else:
                roster_files.delete_roster(listing.path)
            self._show()

        yes = "Yes, delete it for good" if listing.is_deleted else "Yes; it can be brought back"
        await self.confirm(f"Delete {listing.title}?", yes, delete)

    def _edit(self, club: CustomClub) -> None:
        self._latest = Path(club.roster_file.place)
        self.app.push_screen(TeamScreen(club))

    def _readable(self) -> CustomClub | None:
        self._show()  # It may have been mended, or changed, in another program.
        listing = self._teams.item
        if listing and listing.problem:
            self.app.warn(f"{listing.problem} The file has been left as it is.")
        return listing.club if listing else None

    def _show(self) -> None:
        listings = [*list_rosters(rosters_dir()), *list_rosters(deleted_dir())]
        wanted = self._latest or (self._teams.item.path if self._teams.item else None)
        found = (number for number, each in enumerate(listings) if each.path == wanted)
        self._teams.show(listings, next(found, self._teams.cursor))
        self._latest = None


class RealTeamScreen(ClubSearch):
    HEADING = "Copy a real team"
    ABOUT = (
        'Type to search: a year and a name ("27 yanks"), a decade ("70s reds") or a player. Enter '
        "copies the team, with its players' statistics, and opens the copy. Tab moves to the "
        "players and back, to look through their cards."
    )

    def __init__(self, then: Callable[[CustomClub], object]) -> None:
        super().__init__()
        self._then = then

    def on_mount(self) -> None:
        self.start_search("Which team?")

    def hits(self, text: str) -> list[SearchResult]:
        return search.search(text)

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return action != "edit" and super().check_action(action, parameters)

    async def choose(self, club: Club) -> None:
        copy = roster_files.new_roster(write_real_club(club), club.id)
        self.action_back()
        self._then(copy)


def _about(listing: RosterListing | None) -> str:
    if listing is None:
        return _TO_BEGIN
    if listing.club is None:  # The folder's name would leave no room for the fault.
        return listing.problem.replace(str(listing.path), listing.title)
    about = team_needs(listing.club.roster_file)
    return f"{'Enter brings it back.' if listing.is_deleted else about}\n{listing.path}"


def _describe(listing: RosterListing, width: int) -> Content:
    if listing.is_deleted:
        state, colour = "deleted", "$secondary"
    elif listing.club is None:
        state, colour = "cannot be read", "$error"
    elif listing.club.roster_file.is_finished:
        state, colour = counted(listing.club.players, "player"), "$success"
    else:
        state, colour = f"{counted(listing.club.players, 'player')}, unfinished", "$warning"
    title = fit(listing.title, width - _STATE - 1)
    return Content.assemble(
        (title, "$secondary" if listing.is_deleted else ""), (f" {state}", colour)
    )
