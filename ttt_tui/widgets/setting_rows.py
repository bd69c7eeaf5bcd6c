"""Settings under headings, each with its choices beside it."""

from collections.abc import Callable
from typing import NamedTuple

from textual.content import Content

from engine.report.columns import fit
from ttt_tui.setting_list import Groups, Setting
from ttt_tui.widgets.rows import Rows

_LABEL = 21
_LEAST_CHOICE = 3  # So that on and off line up.


class SettingLine(NamedTuple):
    """A heading; a setting; or one choice of a setting whose choices have a line each."""

    heading: str = ""
    setting: Setting | None = None
    choice: str | None = None

    @property
    def takes_cursor(self) -> bool:
        return self.setting is not None and self.choice in (None, self.setting.value)


class Part(NamedTuple):
    text: Content
    choice: str | None = None  # What a click on it picks.


class SettingRows(Rows[SettingLine]):
    """The cursor passes over headings. A click on a choice gives it to `pick`."""

    def __init__(self, pick: Callable[[Setting, str], object]) -> None:
        super().__init__(_describe, classes="panel")
        self._pick = pick

    @property
    def setting(self) -> Setting | None:
        return self.item.setting if self.item else None

    def show_groups(self, groups: Groups, spaced: bool) -> None:
        """The cursor stays on its setting. `spaced` leaves a blank line between groups."""
        lines: list[SettingLine] = []
        for heading, settings in groups.items():
            if not settings:
                continue
            if lines and spaced:
                lines.append(SettingLine())
            lines.append(SettingLine(heading))
            for setting in settings:
                lines += [SettingLine("", setting, choice) for choice in setting.notes or [None]]
        key = self.setting.option.key if self.setting else None
        same = (
            row
            for row, line in enumerate(lines)
            if line.takes_cursor and line.setting and line.setting.option.key == key
        )
        self.show(lines, next(same, 0))

    def move_to(self, cursor: int) -> None:
        stops = [row for row, line in enumerate(self.items) if line.takes_cursor] or [0]
        if cursor < self.cursor:
            cursor = max((row for row in stops if row <= cursor), default=stops[0])
        else:
            cursor = min((row for row in stops if row >= cursor), default=stops[-1])
        if cursor == stops[0] and self.size:  # Show the heading above it too.
            self.scroll_home(animate=False, immediate=True)
        super().move_to(cursor)

    def click_row(self, row: int, column: int) -> None:
        line = self.items[row]
        if line.setting is None:
            return
        own = (n for n, x in enumerate(self.items) if x.takes_cursor and x.setting is line.setting)
        self.move_to(next(own))
        for part in _parts(line, self.text_width):
            if 0 <= column < part.text.cell_length and part.choice is not None:
                self._pick(line.setting, part.choice)
            column -= part.text.cell_length


def _describe(line: SettingLine, width: int) -> Content:
    return Content.assemble(*(part.text for part in _parts(line, width)))


def _parts(line: SettingLine, width: int) -> list[Part]:
    setting = line.setting
    if setting is None:
        rule = " " + "─" * (width - len(line.heading) - 1) if line.heading else ""
        return [Part(Content.assemble((line.heading, "bold $accent"), (rule, "$secondary 40%")))]
    if line.choice is not None:
        longest = max(len(setting.option.label_of(each)) for each in setting.choices)
        note = Content.styled(setting.notes[line.choice], "$secondary")
        return [_choice(setting, line.choice, longest), Part(note, line.choice)]
    label = Part(Content(fit(setting.option.label, _LABEL)))
    value = Content.styled(setting.option.label_of(setting.value), "bold $primary")
    if not setting.option.choices:
        return [
            label,
            Part(value + Content.styled(f"  {setting.hint}", "$secondary"), setting.value),
        ]
    choices = [_choice(setting, each, _LEAST_CHOICE) for each in setting.choices]
    if Content.assemble(*(x.text for x in choices)).rstrip().cell_length <= width - _LABEL:
        return [label, *choices]
    more = Content.styled(f" ›  and {len(choices) - 1} more", "$secondary")
    back = Part(Content.styled("‹ ", "$secondary"), setting.turned(-1))
    return [label, back, Part(value), Part(more, setting.turned(1))]


def _choice(setting: Setting, choice: str, width: int) -> Part:
    mark, style = ("●", "bold $primary") if choice == setting.value else ("○", "$secondary")
    text = f"{mark} {setting.option.label_of(choice):<{width}}  "
    return Part(Content.styled(text, style), choice)
