"""The house rules, each a switch."""

from collections.abc import Callable
from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.content import Content
from textual.widgets import Static

from engine.baseball.team import Team
from engine.report.columns import fit
from engine.rulebooks.charts import Charts
from engine.rulebooks.house import switches
from engine.rulebooks.house.switches import NAMES, OFF, ON, PRESETS, SWITCHES, Switch
from engine.rulebooks.rulebook import Rulebook
from engine.rulebooks.rules import Options
from ttt_tui.keys import in_order
from ttt_tui.screens.dialogs import ChoiceDialog
from ttt_tui.screens.page import BACK, HELP, Page
from ttt_tui.styles import stylesheet
from ttt_tui.widgets.rows import Rows

_LABEL = 19


class HouseRulesScreen(Page):
    DEFAULT_CSS = stylesheet("house_rules")
    AUTO_FOCUS = "Rows"
    HEADING = "House rules"
    ABOUT = (
        "These are Triple Play's house rules and Strat-O-Matic's enhanced hit and run. Enter "
        "switches one on (●) or off (○). A rule marked ◐ is in force because another needs it.\n\n"
        "A game or a competition keeps the rules that it began with. In a game, ? shows their "
        "charts."
    )
    BINDINGS: ClassVar[list[BindingType]] = in_order(
        Binding("enter,space,left,right", "switch", "On or off", key_display="Enter"),
        Binding("p", "preset", "Presets"),
        Binding("b", "park", "Ballpark", tooltip="See or edit a park's surface and fences"),
        BACK,
        HELP,
    )

    def __init__(
        self,
        book: Rulebook,
        options: Options,
        adopt: Callable[[dict[str, str]], object],
        scope: str,
        hosts: Team | None = None,
    ) -> None:
        super().__init__(classes="list-page")
        self._game, self._options = book, book.resolve_options(options)
        self._adopt, self._scope, self._hosts = adopt, scope, hosts
        self._switches = Rows(self._describe, SWITCHES, classes="panel")
        self._about = Static(classes="panel about")

    def body(self) -> ComposeResult:
        yield self._switches
        yield self._about

    def on_mount(self) -> None:
        self.retitle(f"{self._game.title}, for {self._scope}")
        self._show()

    def on_rows_highlighted(self) -> None:
        if switch := self._switches.item:
            [chart] = Charts([f"house/{switch.charts[0]}"]).charts.values()
            self._about.border_title = f"{chart.title} (--rule {switch.name})"
            self._about.update(Content(chart.about))

    def on_rows_chosen(self) -> None:
        self.action_switch()

    def action_switch(self) -> None:
        if switch := self._switches.item:
            is_on = switch.name in self._options
            self._change({switch.name: OFF} if is_on else switches.turning_on([switch.name]))

    async def action_preset(self) -> None:
        def adopt(preset: str | None) -> None:
            if preset:
                self._change(dict.fromkeys(NAMES, OFF) | dict.fromkeys(PRESETS[preset], ON))

        labels = {name: f"{name:18}{len(rules):2} of the rules" for name, rules in PRESETS.items()}
        current = switches.preset_of(self._options) or "None"
        await self.app.push_screen(ChoiceDialog("Presets", labels, current), adopt)

    async def action_park(self) -> None:
        await self.app.show_park(self._hosts)

    def _change(self, changes: dict[str, str]) -> None:
        self._options = self._game.resolve_options(self._options | changes)
        self._adopt(changes)
        self._show()

    def _show(self) -> None:
        self._switches.border_title = f"Preset: {switches.preset_of(self._options) or 'your own'}"
        self._switches.move_to(self._switches.cursor)

    def _describe(self, switch: Switch, width: int) -> Content:
        mark, style = "○", ""
        if switch in switches.in_force(self._options):
            mark, style = "●" if switch.name in self._options else "◐", "bold $primary"
        return Content.assemble(
            (f"{mark} {fit(switch.label, _LABEL)}", style),
            (fit(switch.about, width - _LABEL - 2), "$secondary"),
        )
