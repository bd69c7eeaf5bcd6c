"""The settings. Each change is saved at once."""

from typing import ClassVar

from textual.binding import Binding, BindingType

from engine.report import credits
from engine.storage.settings import Settings
from ttt_tui.keys import in_order
from ttt_tui.screens.dialogs import NoteDialog
from ttt_tui.screens.settings_page import SHARED_KEYS, SettingsPage
from ttt_tui.setting_list import CREDITS, STORED_SEASONS, Groups, Setting, every_setting


class SettingsScreen(SettingsPage):
    HEADING = "Settings"
    ABOUT = (
        "Settings shape each new game; a saved game keeps the rules that it began with.\n\n"
        "Up and Down choose a setting. Left, Right, Enter or a click changes it, and it is saved "
        "at once.\n\n"
        "Real seasons lists what has been downloaded from Retrosheet, and adds or removes a season."
    )
    BINDINGS: ClassVar[list[BindingType]] = in_order(
        Binding("right,enter,space", "turn(1)", "Change", key_display="←→"),
        Binding(
            "d",
            "stored_seasons",
            "Real seasons",
            show=False,
            tooltip="Download or remove real seasons",
        ),
        Binding("c", "credits", "Credits", show=False),
        *SHARED_KEYS,
    )

    @property
    def settings(self) -> Settings:
        return self.app.settings

    def groups(self) -> Groups:
        return every_setting(self.settings)

    def adopt(self, settings: Settings) -> None:
        self.app.change_settings(settings)
        self.show()

    def on_mount(self) -> None:
        self.retitle("for new games")

    def on_screen_resume(self) -> None:
        self.show()  # A season may have been stored or removed.

    async def pick(self, setting: Setting, value: str) -> None:
        if setting.option is STORED_SEASONS:
            await self.action_stored_seasons()
        elif setting.option is CREDITS:
            await self.action_credits()
        else:
            await super().pick(setting, value)

    async def action_stored_seasons(self) -> None:
        await self.app.show_stored_seasons()

    async def action_credits(self) -> None:
        await self.app.push_screen(NoteDialog("Credits", "\n\n".join(credits.CREDITS)))
