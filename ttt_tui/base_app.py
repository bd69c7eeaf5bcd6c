"""What a screen may ask of the app. A screen never imports the app or another part of it."""

from __future__ import annotations

from collections.abc import Awaitable, Callable, Sequence
from pathlib import Path
from typing import TYPE_CHECKING

from textual.app import App
from textual.binding import Binding
from textual.notifications import Notification

from engine.errors import StorageError
from engine.storage.settings import Settings, save_settings

if TYPE_CHECKING:  # The home screen should not wait for these.
    from engine.baseball.team import Team
    from engine.competition.draft import Draft
    from engine.match.pregame import Pregame
    from engine.report.background import Background
    from engine.report.player_lists import ListedPlayer
    from engine.rulebooks.rulebook import Rulebook
    from engine.rulebooks.rules import Options
    from engine.scouting.custom_club import CustomClub
    from engine.storage.game_file import GameFile
    from engine.storage.project_folder import ProjectFolder
    from rosters.records import Club

TIME_TO_READ = 12  # Seconds, for a message that names a file and what is wrong with it.
# Textual writes these in small letters, or as signs.
_KEY_NAMES = {
    "backspace": "Bksp", "delete": "Del", "end": "End", "enter": "Enter", "escape": "Esc",
    "home": "Home", "pagedown": "PgDn", "pageup": "PgUp", "shift+tab": "Shift+Tab",
    "space": "Space", "tab": "Tab",
}  # fmt: skip

OnClose = Callable[[None], None] | Callable[[None], Awaitable[None]]


class BaseApp(App[None]):
    """A `show_` method puts a screen over the present one. Leaving an `open_` one goes home."""

    settings: Settings
    real_dice: bool | None  # From the command line, for every game that is opened.
    _refusal: Notification | None = None
    _note: tuple[Notification, object] | None = None  # The last, and the screen that it was for.

    def get_key_display(self, binding: Binding) -> str:
        name = binding.key_display or _KEY_NAMES.get(binding.key)
        return name or super().get_key_display(binding)

    def warn(self, message: str) -> None:
        self.notify(message, severity="warning", timeout=TIME_TO_READ, markup=False)

    def refuse(self, reason: str) -> None:
        """Say why a key cannot be used, in place of the last such message. Warnings stay."""
        self.withdraw_refusal()
        self._refusal = Notification(reason, timeout=self.NOTIFICATION_TIMEOUT, markup=False)
        self._notifications.add(self._refusal)
        self._refresh_notifications()

    def withdraw_refusal(self) -> None:
        # Textual's public methods can only clear every notification at once.
        if self._refusal:
            self._unnotify(self._refusal)
            self._refusal = None

    def _refresh_notifications(self) -> None:
        """A note gives way to the next, and goes with its screen. A warning stays to be read."""
        notes = [each for each in self._notifications if each.severity == "information"]
        if notes and self.screen_stack:
            *stale, last = notes
            if self._note is None or self._note[0] is not last:
                self._note = last, self.screen
            elif self._note[1] is not self.screen:
                stale.append(last)
            for each in stale:
                self._unnotify(each, refresh=False)
        super()._refresh_notifications()

    def change_settings(self, settings: Settings) -> None:
        """Use these settings from now on, and save them. A failure to save is only a warning."""
        self.settings = settings
        self.theme = settings.theme
        try:
            if kept := save_settings(settings):
                self.warn(f"The settings file that could not be read is now {kept}.")
        except StorageError as error:
            self.warn(f"{error} The change holds until you quit.")

    async def show_new_game(self) -> None:
        raise NotImplementedError

    async def show_matchup(self, yours: Club, opponent: Club) -> None:
        raise NotImplementedError

    async def show_own_teams(self) -> None:
        raise NotImplementedError

    async def show_team_editor(self, club: CustomClub, player_name: str, on_close: OnClose) -> None:
        """With the cursor on that man."""
        raise NotImplementedError

    async def show_new_projects(self) -> None:
        raise NotImplementedError

    async def show_history(self) -> None:
        raise NotImplementedError

    async def show_saves(self) -> None:
        raise NotImplementedError

    async def show_record_book(self) -> None:
        raise NotImplementedError

    async def show_settings(self) -> None:
        raise NotImplementedError

    async def show_stored_seasons(self) -> None:
        raise NotImplementedError

    async def show_lineups(
        self,
        pregame: Pregame,
        begin: Callable[[], Awaitable[None]] | None = None,
        background: Background | None = None,
    ) -> None:
        """`begin` starts a game that is not to have a save of its own."""
        raise NotImplementedError

    async def show_house_rules(
        self,
        book: Rulebook,
        options: Options,
        adopt: Callable[[dict[str, str]], object],
        scope: str,
        hosts: Team | None = None,
        on_close: OnClose | None = None,
    ) -> None:
        """`adopt` is given each change to the options. `scope` says what they are for."""
        raise NotImplementedError

    async def show_player(self, book: Rulebook, man: ListedPlayer) -> None:
        """His page in the competition that is open; or outside one, his real career."""
        raise NotImplementedError

    async def show_park(self, hosts: Team | None) -> None:
        raise NotImplementedError

    async def offer_download(
        self, years: Sequence[int], reason: str = "", then: Callable[[], object] | None = None
    ) -> None:
        """Offer to fetch these seasons from Retrosheet. `reason` says what they would be good for.

        `then`, which may be async, is called once the dialog has closed, if a season was stored.
        """
        raise NotImplementedError

    async def show_game(self, file: GameFile, on_close: OnClose | None = None) -> None:
        raise NotImplementedError

    async def open_game(self, file: GameFile) -> None:
        raise NotImplementedError

    async def open_quick_game(self) -> None:
        raise NotImplementedError

    async def open_project(self, folder: ProjectFolder) -> None:
        raise NotImplementedError

    async def open_draft(self, path: Path, draft: Draft) -> None:
        raise NotImplementedError

    async def open_save(self, path: Path) -> None:
        """Continue a save of any kind. If it is damaged, offer its last good copy."""
        raise NotImplementedError
