"""A page of things to choose, each on its own row."""

from collections.abc import Awaitable, Callable, Iterable, Mapping
from typing import Any, ClassVar, NamedTuple, get_args

from textual import on
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Horizontal
from textual.content import Content
from textual.widgets import Static

from engine.competition.config import Pattern, ProjectConfig, SeriesRules
from engine.errors import MalformedError
from engine.report.columns import fit
from engine.storage.settings import read_era
from ttt_tui.keys import in_order
from ttt_tui.screens.dialogs import TextDialog
from ttt_tui.screens.page import BACK, HELP, Page
from ttt_tui.setting_list import DESIGNATED_HITTER, ERA, ERA_HINT, labels_of
from ttt_tui.styles import stylesheet
from ttt_tui.widgets.rows import Rows

SWITCHES = labels_of(DESIGNATED_HITTER)
ERAS = labels_of(ERA)
OFF_ON = {False: "off", True: "on"}
LENGTHS = {games: f"best of {games}" if games > 1 else "one game" for games in range(1, 16, 2)}
_LABEL = 22


class Field(NamedTuple):
    """Left and Right turn through its `choices`. Enter does too, unless it has an `open`."""

    label: str
    about: str
    value: Any = ""
    choices: Mapping[Any, str] = {}
    set: Callable[[Any], object] | None = None
    open: Callable[[], Awaitable[object]] | None = None


def attribute(
    owner: object, name: str, label: str, about: str, choices: Mapping[Any, str]
) -> Field:
    return Field(label, about, getattr(owner, name), choices, lambda to: setattr(owner, name, to))


class FormScreen(Page):
    """Its first row finishes it, so that Enter alone takes every default."""

    DEFAULT_CSS = stylesheet("forms")
    AUTO_FOCUS = "#fields"
    BINDINGS: ClassVar[list[BindingType]] = in_order(
        Binding("enter,space", "open", "Choose", key_display="Enter"),
        Binding("right", "turn(1)", "Change", key_display="←→"),
        Binding("left", "turn(-1)", show=False),
        BACK,
        HELP,
    )

    def __init__(self) -> None:
        super().__init__()
        self._fields = Rows(_describe, id="fields", classes="panel")
        self._about = Static(classes="panel", id="about")

    def fields(self) -> Iterable[Field]:
        raise NotImplementedError

    def beside(self) -> ComposeResult:
        return ()

    def body(self) -> ComposeResult:
        yield Horizontal(self._fields, *self.beside())
        yield self._about

    def on_mount(self) -> None:
        self.show()

    def show(self) -> None:
        self._fields.show(list(self.fields()), self._fields.cursor)

    @on(Rows.Highlighted, "#fields")
    def _explain(self) -> None:
        if field := self._fields.item:
            self._about.update(Content(field.about))

    @on(Rows.Chosen, "#fields")
    async def action_open(self) -> None:
        if (field := self._fields.item) and field.open:
            with self.warning_of_errors():
                await field.open()
        else:
            self.action_turn(1)

    def action_turn(self, step: int) -> None:
        if (field := self._fields.item) and field.choices and field.set:
            values = list(dict.fromkeys((*field.choices, field.value)))
            field.set(values[(values.index(field.value) + step) % len(values)])
            self.show()

    def typed(self, field: Field, hint: str, read: Callable[[str], Any]) -> Field:
        """The same field, but Enter asks for its value in words."""

        def adopt(text: str) -> None:
            if field.set:
                field.set(read(text))
            self.show()

        def check(text: str) -> str:
            read(text)
            return text

        return field._replace(open=lambda: self.ask(TextDialog(field.label, hint, check), adopt))

    def era_field(self, owner: object, choices: Mapping[str, str]) -> Field:
        about = f"{ERA.about} Enter takes any season, such as 1968-NL."
        return self.typed(attribute(owner, "era", ERA.label, about, choices), ERA_HINT, read_era)


def hitter_field(terms: SeriesRules, config: ProjectConfig) -> Field:
    about, choices = "Whether a hitter bats for the pitcher.", SWITCHES
    if config.world_series_rules:
        about += " The World Series had none before 1976, then one in even years to 1984."
        choices = SWITCHES | {"season": "as it really was"}
    return attribute(terms, "designated_hitter", "Designated hitter", about, choices)


def travel_fields(terms: SeriesRules, config: ProjectConfig) -> Iterable[Field]:
    patterns = {each: each for each in get_args(Pattern)} | {"host": "all at the higher seed"}
    about = "Where a series is played. The higher seed opens at home, and has the odd game."
    if any(each.hosts for each in config.pairings):
        patterns |= {"host": "all in one park", "real": "as it really was"}
        about = "Where a series is played. Home field goes to the team that really had it."
    else:
        del patterns["real"]
    yield attribute(terms, "pattern", "Home pattern", about, patterns)
    rests = {"travel": "for travel", "none": "none", "daily": "after every game"}
    about = "Days off within a series. They rest the bullpen, and bring an ace back sooner."
    yield attribute(terms, "rest_days", "Rest days", about, rests)


def discipline_fields(config: ProjectConfig) -> Iterable[Field]:
    about = (
        "A man sits once he has had a tenth more than his share of his real plate appearances or "
        "innings. There are no limits in a season's playoffs."
    )
    yield attribute(config, "usage_limits", "Usage limits", about, OFF_ON)
    yield attribute(config, "undo", "Undo", "Whether a play can be taken back.", OFF_ON)


def number_from(least: int, most: int) -> Callable[[str], int]:
    def read(text: str) -> int:
        if not (text.strip().isdecimal() and least <= int(text) <= most):
            raise MalformedError(f"Give a whole number from {least} to {most}.")
        return int(text)

    return read


def _describe(field: Field, width: int) -> Content:
    value = field.choices.get(field.value, str(field.value))
    if not (field.choices or value):
        return Content.styled(field.label, "bold $success")
    if field.choices:
        value = f"‹ {fit(value, width - _LABEL - 4).rstrip()} ›"
    return Content.assemble(fit(field.label, _LABEL), (fit(value, width - _LABEL), "$primary"))
