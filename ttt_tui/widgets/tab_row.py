"""A row of numbered tabs, and the keys that move among them."""

from collections.abc import Sequence

from textual.binding import Binding
from textual.content import Content
from textual.style import Style
from textual.widgets import Static

from engine.report.columns import pack
from ttt_tui.styles import stylesheet

_NARROWEST_GAP = 2  # With less, a number could belong to the title on either side of it.
_WIDEST_GAP = 4


def tab_keys(pages: int) -> tuple[Binding, ...]:
    """A screen that lists these has the actions `view` and `turn`."""
    numbers = (
        Binding(str(n), f"view({n - 1})", f"Page {n}", tooltip="Go to that page", show=False)
        for n in range(1, pages + 1)
    )
    return (
        Binding("tab", "turn(1)", "The next page", key_display="Tab", show=False),
        Binding("shift+tab", "turn(-1)", show=False),
        *numbers,
    )


TAB_KEYS = tab_keys(9)


class TabRow(Static):
    """Tabs that do not fit go on a second line."""

    DEFAULT_CSS = stylesheet("tab_row")

    def __init__(self, titles: Sequence[str]) -> None:
        super().__init__()
        self._titles, self._chosen = titles, 0

    def choose(self, number: int) -> None:
        self._chosen = number
        self.on_resize()

    def on_resize(self) -> None:
        tabs = [self._tab(number, title) for number, title in enumerate(self._titles)]
        room = self.size.width or self.app.size.width - 1
        for gap in range(_WIDEST_GAP, _NARROWEST_GAP - 1, -1):
            lines = pack(tabs, lambda tab: tab.cell_length, room, gap)
            if len(lines) == 1:
                break
        self.update(Content("\n").join(Content(" " * gap).join(line) for line in lines))

    def _tab(self, number: int, title: str) -> Content:
        styles = ("$accent", "$secondary")
        if number == self._chosen:
            styles = ("bold reverse $primary",) * 2
        tab = Content.assemble((f"{number + 1} ", styles[0]), (title, styles[1]))
        return tab.stylize(Style.from_meta({"@click": f"screen.view({number})"}))
