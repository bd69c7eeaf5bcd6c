"""What the settings screen and the matchup screen have in common."""

from msgspec.structs import replace
from textual.app import ComposeResult
from textual.binding import Binding
from textual.content import Content
from textual.widgets import Static

from engine.rulebooks.registry import rulebook
from engine.storage.settings import Settings, read_era
from ttt_tui.screens.dialogs import TextDialog
from ttt_tui.screens.page import BACK, HELP, Page
from ttt_tui.setting_list import ERA, ERA_HINT, HOUSE_RULES, Groups, Setting
from ttt_tui.styles import stylesheet
from ttt_tui.widgets.setting_rows import SettingRows

SHARED_KEYS = (
    Binding("left", "turn(-1)", show=False),
    Binding("h", "house_rules", "House rules"),
    Binding("e", "type_era", "Other era", tooltip="Play in any season, such as 1968-NL"),
    BACK,
    HELP,
)
_ROWS_FOR_SPACING = 30


class SettingsPage(Page):
    """A list of settings, and a sentence about the one at the cursor."""

    DEFAULT_CSS = stylesheet("settings")
    AUTO_FOCUS = "SettingRows"

    def __init__(self) -> None:
        super().__init__(classes="list-page")
        self._rows = SettingRows(lambda setting, value: self.call_later(self.pick, setting, value))
        self._about = Static(classes="panel about")

    @property
    def settings(self) -> Settings:
        raise NotImplementedError

    def groups(self) -> Groups:
        raise NotImplementedError

    def adopt(self, settings: Settings) -> None:
        """Take the changed settings, and show them."""
        raise NotImplementedError

    def body(self) -> ComposeResult:
        yield self._rows
        yield self._about

    def on_mount(self) -> None:
        self.show()

    def on_resize(self) -> None:
        self.show()

    def show(self) -> None:
        self._rows.show_groups(self.groups(), self.app.size.height >= _ROWS_FOR_SPACING)
        self.refresh_bindings()

    def on_rows_highlighted(self) -> None:
        if setting := self._rows.setting:
            more = " Press e for any other season." if setting.option is ERA else ""
            self._about.border_title = Content(setting.option.label)
            self._about.update(Content(setting.option.description + more))

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return action != "house_rules" or bool(rulebook(self.settings.game).switches)

    def why_unusable(self, key: str) -> str:
        return f"{rulebook(self.settings.game).title} has no house rules." if key == "h" else ""

    async def pick(self, setting: Setting, value: str) -> None:
        if setting.option is HOUSE_RULES:
            await self.action_house_rules()
        else:
            with self.warning_of_errors():  # A click may arrive after the game has been changed.
                self.adopt(setting.set_to(value, self.settings))

    async def action_turn(self, step: int) -> None:
        if setting := self._rows.setting:
            await self.pick(setting, setting.turned(step))

    async def action_house_rules(self) -> None:
        book = rulebook(self.settings.game)
        options = self.settings.options.get(book.key, {})
        await self.app.show_house_rules(book, options, self._change_options, "new games")

    async def action_type_era(self) -> None:
        dialog = TextDialog("Play in which era?", ERA_HINT, read_era)
        await self.ask(dialog, lambda era: self.adopt(replace(self.settings, era=era)))

    def _change_options(self, changes: dict[str, str]) -> None:
        self.adopt(self.settings.with_options(changes))
