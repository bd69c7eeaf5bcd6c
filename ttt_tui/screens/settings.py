"""The settings. Each change is saved at once."""

from typing import ClassVar

from msgspec.structs import replace
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.content import Content
from textual.widgets import Static

from engine.report.columns import fit
from engine.rulebooks.registry import rulebook
from engine.storage.settings import Settings, read_era
from ttt_tui.keys import in_order
from ttt_tui.screens.dialogs import TextDialog
from ttt_tui.screens.page import BACK, HELP, Page
from ttt_tui.setting_list import Setting, every_setting
from ttt_tui.widgets.rows import Rows

_LABEL = 22


class SettingsScreen(Page):
    AUTO_FOCUS = "Rows"
    HEADING = "Settings"
    ABOUT = (
        "Settings shape each new game; a saved game keeps those that it began with.\n\n"
        "Up and Down choose a setting. Left, Right and Enter change it, and it is saved at once."
    )
    BINDINGS: ClassVar[list[BindingType]] = in_order(
        Binding("right,enter,space", "turn(1)", "Change", key_display="←→"),
        Binding("left", "turn(-1)", show=False),
        Binding("h", "house_rules", "House rules"),
        Binding("e", "type_era", "Choose an era"),
        BACK,
        HELP,
    )

    def __init__(self) -> None:
        super().__init__(classes="list-page")
        self._settings = Rows(_describe, classes="panel")
        self._about = Static(classes="panel about")

    def body(self) -> ComposeResult:
        yield self._settings
        yield self._about

    def on_mount(self) -> None:
        self.retitle("for new games")
        self._show()

    def on_rows_highlighted(self) -> None:
        if setting := self._settings.item:
            game = f" ({rulebook(self.app.settings.game).title})" if setting.of_the_game else ""
            self._about.border_title = Content(setting.option.label + game)
            self._about.update(Content(setting.option.about))

    def on_rows_chosen(self) -> None:
        self.action_turn(1)

    def action_turn(self, step: int) -> None:
        if setting := self._settings.item:
            choices = setting.choices
            value = choices[(choices.index(setting.value) + step) % len(choices)]
            self._adopt(setting.set_to(value, self.app.settings))

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return action != "house_rules" or bool(rulebook(self.app.settings.game).switches)

    async def action_house_rules(self) -> None:
        def adopt(changes: dict[str, str]) -> None:
            self._adopt(self.app.settings.with_options(changes))

        book = rulebook(self.app.settings.game)
        options = self.app.settings.options.get(book.key, {})
        await self.app.show_house_rules(book, options, adopt, "new games")

    async def action_type_era(self) -> None:
        def adopt(era: str | None) -> None:
            if era:
                self._adopt(replace(self.app.settings, era=era))

        hint = "A year and a league, such as 1968-NL or 1930-AL; or midpoint, or raw."
        await self.app.push_screen(TextDialog("Play in which era?", hint, read_era), adopt)

    def _adopt(self, settings: Settings) -> None:
        self.app.change_settings(settings)
        self._show()

    def _show(self) -> None:
        self._settings.show(list(every_setting(self.app.settings)), self._settings.cursor)
        self.refresh_bindings()


def _describe(setting: Setting, width: int) -> Content:
    def choice(value: str) -> tuple[str, str]:
        mark, style = ("●", "bold $primary") if value == setting.value else ("○", "$secondary")
        return f"{mark} {setting.label_of(value):<10} ", style

    choices = Content.assemble(*map(choice, setting.choices))
    if choices.cell_length - 1 > width - _LABEL:
        others = (f" and {len(setting.choices) - 1} more →", "$secondary")
        choices = Content.assemble(choice(setting.value), others)
    return Content(fit(setting.option.label, _LABEL)) + choices
