"""A row of numbered tabs, and the keys that move among them."""

from collections.abc import Sequence

from textual.binding import Binding
from textual.content import Content
from textual.style import Style
from textual.widgets import Static

from engine.report.columns import cells
from ttt_tui.styles import stylesheet

# A screen lists these, and has the actions `view` and `turn`.
_WIDEST_GAP = 4


def tab_keys(pages: int) -> tuple[Binding, ...]:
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
    """If they do not all fit, the numbers go closer to the titles, and then those are cut."""

    DEFAULT_CSS = stylesheet("tab_row")

    def __init__(self, titles: Sequence[str]) -> None:
        super().__init__()
        self._titles, self._chosen = titles, 0

    def choose(self, number: int) -> None:
        self._chosen = number
        self.on_resize()

    def on_resize(self) -> None:
        titles, room = list(self._titles), self.size.width or self.app.size.width - 1

        def spare(space: str) -> int:
            return room + 1 - sum(cells(f"1{space}{title} ") for title in titles)

        space = " " if spare(" ") >= 0 else ""
        others = [number for number in range(len(titles)) if number != self._chosen]
        for _ in range(-spare(space) if others else 0):
            longest = max(others, key=lambda number: len(titles[number]))
            titles[longest] = titles[longest][:-1]
        gap = " " * min(_WIDEST_GAP, 1 + max(0, spare(space)) // len(titles))
        self.update(Content(gap).join(self._tab(n, space, x) for n, x in enumerate(titles)))

    def _tab(self, number: int, space: str, title: str) -> Content:
        styles = ("$accent", "$secondary")
        if number == self._chosen:
            styles = ("bold reverse $primary",) * 2
        tab = Content.assemble((f"{number + 1}{space}", styles[0]), (title, styles[1]))
        return tab.stylize(Style.from_meta({"@click": f"screen.view({number})"}))
