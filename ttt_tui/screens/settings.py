"""The settings. Each change is saved at once."""

from typing import ClassVar

from textual.binding import Binding, BindingType

from engine.storage.settings import Settings
from ttt_tui.keys import in_order
from ttt_tui.screens.settings_page import SHARED_KEYS, SettingsPage
from ttt_tui.setting_list import Groups, every_setting


class SettingsScreen(SettingsPage):
    HEADING = "Settings"
    ABOUT = (
        "Settings shape each new game; a saved game keeps the rules that it began with.\n\n"
        "Up and Down choose a setting. Left, Right, Enter or a click changes it, and it is saved "
        "at once."
    )
    BINDINGS: ClassVar[list[BindingType]] = in_order(
        Binding("right,enter,space", "turn(1)", "Change", key_display="←→"), *SHARED_KEYS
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
