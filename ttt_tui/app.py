"""The app. It holds the player's settings, and moves between its parts.

The larger screens are imported when they are first shown, so that the app starts sooner.
"""

from __future__ import annotations

from collections.abc import Awaitable, Callable, Iterable, Sequence
from functools import partial
from inspect import isawaitable
from pathlib import Path
from typing import TYPE_CHECKING, Any, ClassVar, NamedTuple

from textual import events
from textual.binding import Binding, BindingType
from textual.geometry import Size
from textual.screen import Screen

from engine.baseball.team import Team
from engine.errors import TttError
from engine.match.pregame import Pregame
from engine.report.background import Background
from engine.report.player_lists import ListedPlayer
from engine.rulebooks.rulebook import Rulebook
from engine.rulebooks.rules import Options
from engine.setup.games import new_seed, usable_rules, usable_settings
from engine.storage import opening
from engine.storage.game_file import GameFile
from engine.storage.manage_saves import recover, tidy_data_dir
from engine.storage.saves import Summary, new_save
from engine.storage.settings import Settings
from ttt_tui.base_app import BaseApp, OnClose
from ttt_tui.screens.dialogs import ChoiceDialog, Dialog
from ttt_tui.screens.home import HomeScreen
from ttt_tui.screens.house_rules import HouseRulesScreen
from ttt_tui.screens.lineups import LineupScreen
from ttt_tui.screens.new_game import NewGameScreen
from ttt_tui.screens.parks import ParkScreen
from ttt_tui.screens.saves import SavesScreen
from ttt_tui.screens.too_small import TooSmallScreen, fits
from ttt_tui.styles import stylesheet
from ttt_tui.themes import THEMES
from ttt_tui.widgets.autosave import Autosave

if TYPE_CHECKING:
    from engine.competition.draft import Draft
    from engine.scouting.custom_club import CustomClub
    from engine.storage.project_folder import ProjectFolder
    from rosters.records import Club

    Start = Pregame | opening.Save | Path | Screen[Any]


class Crash(NamedTuple):
    error: Exception
    saved: list[bool]  # For each save that was open.


class TttApp(BaseApp):
    """Opens at the home screen, or at the screen for `first` with home behind it."""

    TITLE = "Top of the Tenth"
    CSS = stylesheet("app")
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("ctrl+c", "quit", show=False),
        Binding("ctrl+p", "commands", "Commands", key_display="Ctrl+P", show=False, priority=True),
    ]
    ENABLE_COMMAND_PALETTE = False  # Ours is a dialog like the others; see `action_commands`.

    def __init__(
        self,
        first: Start | None = None,
        settings: Settings | None = None,
        warnings: Iterable[str] = (),
        real_dice: bool | None = None,
    ) -> None:
        super().__init__()
        self.real_dice = real_dice
        self.crash: Crash | None = None
        self._first = first
        self._warnings = list(warnings)
        self.settings = settings or usable_settings(self._warnings.append)
        for theme in THEMES:
            self.register_theme(theme)
        self.theme = self.settings.theme

    def get_default_screen(self) -> Screen[None]:
        self._home = HomeScreen()
        return self._home

    def on_mount(self) -> None:
        if isinstance(self._first, Path):
            self._home.call_later(self.open_save, self._first)
        elif self._first:
            self.push_screen(_screen_for(self._first))
        for warning in dict.fromkeys(self._warnings):
            self.warn(warning)
        self._check_size(self.size)
        self.call_after_refresh(tidy_data_dir)

    def on_resize(self, event: events.Resize) -> None:
        if self._is_mounted:
            self._check_size(event.size)

    async def action_quit(self) -> None:
        if self._may_leave():
            self.exit()

    async def action_commands(self) -> None:
        from ttt_tui.screens.commands import Command, CommandDialog

        async def run(command: Command | None) -> None:
            if command:
                await command.run()

        if isinstance(self.screen, Dialog | TooSmallScreen):
            return
        places: dict[str, Callable[[], Awaitable[None]]] = {
            "New game": partial(self._go_home_and, self.show_new_game),
            "Quick game": partial(self._go_home_and, self.open_quick_game),
            "Competition": partial(self._go_home_and, self.show_new_projects),
            "History": partial(self._go_home_and, self.show_history),
            "Teams": partial(self._go_home_and, self.show_own_teams),
            "Saved games": partial(self._go_home_and, self.show_saves),
            "Record book": partial(self._go_home_and, self.show_record_book),
            "Settings": self.show_settings,
            "Download real seasons": self.show_stored_seasons,
            "Quit": self.action_quit,
        }
        await self.push_screen(CommandDialog(self.screen, places), run)

    async def show_new_game(self) -> None:
        await self.push_screen(NewGameScreen())

    async def show_matchup(self, yours: Club, opponent: Club) -> None:
        from ttt_tui.screens.matchup import MatchupScreen

        await self.push_screen(MatchupScreen(yours, opponent))

    async def show_own_teams(self) -> None:
        from ttt_tui.screens.teams.team_list import TeamListScreen

        await self.push_screen(TeamListScreen())

    async def show_team_editor(self, club: CustomClub, player_name: str, on_close: OnClose) -> None:
        from ttt_tui.screens.teams.editor import TeamScreen

        await self.push_screen(TeamScreen(club, player_name), on_close)

    async def show_new_projects(self) -> None:
        from ttt_tui.screens.projects.catalogue import CatalogueScreen

        await self.push_screen(CatalogueScreen())

    async def show_history(self) -> None:
        from ttt_tui.screens.history.finder import HistoryScreen

        await self.push_screen(HistoryScreen())

    async def show_saves(self) -> None:
        await self.push_screen(SavesScreen())

    async def show_record_book(self) -> None:
        from ttt_tui.screens.record_book import RecordBookScreen

        await self.push_screen(RecordBookScreen())

    async def show_settings(self) -> None:
        from ttt_tui.screens.settings import SettingsScreen

        if not isinstance(self.screen, SettingsScreen):
            await self.push_screen(SettingsScreen())

    async def show_stored_seasons(self) -> None:
        from ttt_tui.screens.stored_seasons import StoredSeasonsScreen

        if not isinstance(self.screen, StoredSeasonsScreen):
            await self.push_screen(StoredSeasonsScreen())

    async def show_lineups(
        self,
        pregame: Pregame,
        begin: Callable[[], Awaitable[None]] | None = None,
        background: Background | None = None,
    ) -> None:
        await self.push_screen(LineupScreen(pregame, begin, background))

    async def show_house_rules(
        self,
        book: Rulebook,
        options: Options,
        adopt: Callable[[dict[str, str]], object],
        scope: str,
        hosts: Team | None = None,
        on_close: OnClose | None = None,
    ) -> None:
        await self.push_screen(HouseRulesScreen(book, options, adopt, scope, hosts), on_close)

    async def show_player(self, book: Rulebook, man: ListedPlayer) -> None:
        from ttt_tui.screens.careers import CareerPage
        from ttt_tui.screens.projects.project import ProjectScreen

        projects = [each for each in self.screen_stack if isinstance(each, ProjectScreen)]
        if projects and man.to_date and man.to_date.link:
            await projects[-1].follow(man.to_date.link)
        else:
            await self.push_screen(CareerPage(book, man.player, man.chances()))

    async def show_park(self, hosts: Team | None) -> None:
        await self.push_screen(ParkScreen(hosts))

    async def offer_download(
        self, years: Sequence[int], reason: str = "", then: Callable[[], object] | None = None
    ) -> None:
        from ttt_tui.screens.download import DownloadDialog

        async def closed(has_stored: bool | None) -> None:
            try:
                if has_stored and then and isawaitable(acted := then()):
                    await acted
            except TttError as error:
                self.warn(str(error))

        try:
            await self.push_screen(DownloadDialog(years, reason), closed)
        except TttError as error:
            self.warn(str(error))

    async def show_game(self, file: GameFile, on_close: OnClose | None = None) -> None:
        from ttt_tui.screens.game import GameScreen

        await self.push_screen(GameScreen(file, may_rematch=False), on_close)

    async def open_game(self, file: GameFile) -> None:
        await self._open_from_home(_screen_for(file))

    async def open_quick_game(self) -> None:
        from engine.setup.quick_game import quick_game

        try:
            match = quick_game(self.settings, usable_rules(self.settings, self.warn), new_seed())
            await self.open_game(new_save(match))
        except TttError as error:
            self.warn(str(error))

    async def open_project(self, folder: ProjectFolder) -> None:
        await self._open_from_home(_screen_for(folder))

    async def open_draft(self, path: Path, draft: Draft) -> None:
        from engine.storage.draft_file import DraftFile
        from ttt_tui.screens.projects.draft_room import DraftScreen

        await self._open_from_home(DraftScreen(DraftFile(path, draft.config), draft))

    async def open_save(self, path: Path) -> None:
        try:
            save = opening.open_save(path)
        except TttError as error:
            self.warn(f"{error} The save has been left as it is.")
            if copy := opening.copy_to_offer(path, error):
                await self._offer_copy(path, copy)
        else:
            await self._open_from_home(_screen_for(save))

    async def _offer_copy(self, path: Path, copy: Summary) -> None:
        async def answered(wanted: bool | None) -> None:
            if wanted:
                try:
                    await self.open_save(recover(path, copy.title))
                except TttError as error:
                    self.warn(str(error))

        labels = {True: f"Yes: {copy.status} ({copy.saved:%Y-%m-%d %H:%M})", False: "No"}
        dialog = ChoiceDialog("It is damaged. Go on from its last good copy?", labels, True)
        await self.push_screen(dialog.add_class("-wide"), answered)

    async def _open_from_home(self, screen: Screen[Any]) -> None:
        """Show a screen in place of those that led to it, so that leaving it goes home."""
        with self.batch_update():
            while len(self.screen_stack) > 1:
                self.pop_screen()
            await self.push_screen(screen)

    async def _go_home_and(self, show: Callable[[], Awaitable[None]]) -> None:
        """Close every screen first, so that no save is open twice."""
        if self._may_leave():
            with self.batch_update():
                while len(self.screen_stack) > 1:
                    await self.pop_screen()
                await show()

    def _may_leave(self) -> bool:
        answers = [saver.may_leave() for saver in self._savers()]  # Each must have its try.
        return all(answers)

    def _savers(self) -> list[Autosave]:
        return [saver for screen in self.screen_stack for saver in screen.query(Autosave)]

    def _handle_exception(self, error: Exception) -> None:
        """Textual has no public hook for this. It goes on to restore the terminal."""
        if self.crash is None:
            self.crash = Crash(error, [saver.rescue() for saver in self._savers()])
        super()._handle_exception(error)
        self._exit_renderables.clear()  # A report takes the place of its traceback.

    def _check_size(self, size: Size) -> None:
        if not fits(size) and not isinstance(self.screen, TooSmallScreen):
            self.push_screen(TooSmallScreen())


def _screen_for(shown: Pregame | opening.Save | Screen[Any]) -> Screen[Any]:
    if isinstance(shown, Screen):
        return shown
    if isinstance(shown, Pregame):
        return LineupScreen(shown)
    if isinstance(shown, GameFile):
        from ttt_tui.screens.game import GameScreen

        return GameScreen(shown)
    from engine.storage.draft_file import DraftFile
    from ttt_tui.screens.projects.draft_room import DraftScreen
    from ttt_tui.screens.projects.project import ProjectScreen

    return DraftScreen(shown) if isinstance(shown, DraftFile) else ProjectScreen(shown)
