"""A list of players under column headings, which sorts by any of them."""

from collections.abc import Sequence

from textual import events
from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Vertical
from textual.content import Content
from textual.widgets import Static

from engine.report import player_lists
from engine.report.columns import cells, fit
from engine.report.player_lists import Figure, ListedPlayer
from ttt_tui.styles import stylesheet
from ttt_tui.widgets.rows import BESIDE_THE_TEXT, Rows
from ttt_tui.widgets.sort_order import ARROW_KEYS, SortOrder

# A screen lists these, and passes their actions to its list.
SORT_KEYS = (
    *ARROW_KEYS,
    Binding("minus", "reverse", "Reverse", key_display="-", tooltip="Reverse the order"),
)
_MOVES = {
    "up": "step(-1)", "down": "step(1)", "pageup": "page(-1)", "pagedown": "page(1)",
    "home": "first", "end": "last",
}  # fmt: skip
CURSOR_KEYS = tuple(Binding(key, f"cursor('{move}')", show=False) for key, move in _MOVES.items())


_SHORTEST_NAME, _LONGEST_NAME, _HAND = 11, 26, 2
_AS_GIVEN = ""


class PlayerList(Vertical):
    """Chances are worked out as their rows come into view.

    A list too long to work them all out is made with `sorts_by_chances` off.
    """

    DEFAULT_CSS = stylesheet("player_list")

    def __init__(
        self,
        *,
        empty: str = "",
        sorts: bool = True,
        sorts_by_chances: bool = True,
        id: str | None = None,
        classes: str | None = None,
    ) -> None:
        super().__init__(id=id, classes=classes)
        self.rows = Rows(self._describe, empty=empty)
        self.rows.can_focus = False
        self._header = Static()
        self._sorts, self._sorts_by_chances = sorts, sorts_by_chances
        self._men: Sequence[ListedPlayer] = ()
        self._figures: list[Figure] = []
        self._in_view: list[Figure] = []
        self._order = SortOrder()
        self._label_width = self._remark_width = 0
        self._name_width = _SHORTEST_NAME
        self._of_pitchers = False

    def compose(self) -> ComposeResult:
        yield self._header
        yield self.rows

    def show(self, men: Sequence[ListedPlayer], cursor: int = 0) -> None:
        """They stay sorted by the same column, if they have it."""
        self._men, self._figures = men, player_lists.figures_for(men)
        self._of_pitchers = player_lists.lists_pitchers(men)
        self._label_width = _column_width([man.label for man in men])
        self._remark_width = _column_width([man.remark for man in men])
        if self._order.heading not in self._sortable():
            self._order = SortOrder()
        self._arrange(cursor)

    def unsort(self) -> None:
        """The next list will be in the order given."""
        self._order = SortOrder()

    def sort(self, step: int) -> None:
        """By the next column. After the last comes the order given."""
        self._sort_by(self._order.beside(self._sortable(), step))

    def reverse(self) -> None:
        if self._order.heading == _AS_GIVEN:
            self.notify("Choose a column first, with ← or →.")
        else:
            self._sort_by(self._order.heading)

    def on_resize(self) -> None:
        self._fit_columns()

    def on_click(self, event: events.Click) -> None:
        if event.widget is not self._header:
            return
        x = event.screen_x - self._header.region.x
        x -= 2 + self._label_width + self._name_width + _HAND
        for figure in self._in_view:
            if 0 <= x < figure.width and figure.heading in self._sortable():
                self._sort_by(figure.heading)
                return
            x -= figure.width

    def _sortable(self) -> list[str]:
        figures = self._figures if self._sorts else []
        allowed = (each for each in figures if self._sorts_by_chances or not each.is_chance)
        return [_AS_GIVEN, *(figure.heading for figure in allowed)]

    def _sort_by(self, heading: str) -> None:
        self._order.choose(heading)
        self._arrange(0)

    def _arrange(self, cursor: int) -> None:
        men = self._men
        for figure in self._figures:
            if figure.heading == self._order.heading:
                men = player_lists.sorted_players(men, figure, self._order.worst_first)
        self._fit_columns()
        self.rows.show(men, cursor)

    def _fit_columns(self) -> None:
        room = self.size.width - BESIDE_THE_TEXT - self._label_width - _HAND - self._remark_width
        self._in_view = player_lists.figures_within(
            self._figures, room - _SHORTEST_NAME, self._order.heading
        )
        room -= sum(figure.width for figure in self._in_view)
        self._name_width = max(_SHORTEST_NAME, min(room, _LONGEST_NAME))
        margin = " " * (2 + self._label_width + self._name_width + _HAND)
        self._header.update(Content.assemble(margin, *map(self._heading, self._in_view)))
        self.rows.refresh()

    def _heading(self, figure: Figure) -> tuple[str, str]:
        text, style = self._order.marked(figure.heading)
        return text.rjust(figure.width), style

    def _describe(self, man: ListedPlayer, width: int) -> Content:
        name = man.player.name
        if cells(name) > self._name_width:
            name = man.player.short_name
        real = [figure for figure in self._in_view if not figure.is_chance]
        real_text = _written(real, man)
        chances = _written([figure for figure in self._in_view if figure.is_chance], man)
        if man.pitching and not self._of_pitchers:
            real_text = player_lists.pitcher_among_batters(man, sum(x.width for x in real))
            chances = chances[1:]
        return Content.assemble(
            (fit(man.label, self._label_width), "$primary"),
            fit(name, self._name_width),
            (f" {man.hand}{real_text}", "$secondary"),
            chances,
            (f" {man.remark}", "$secondary"),
        )


def _written(figures: Sequence[Figure], man: ListedPlayer) -> str:
    return "".join(figure.text(man).rjust(figure.width) for figure in figures)


def _column_width(texts: Sequence[str]) -> int:
    widest = max(map(cells, texts), default=0)
    return widest + 1 if widest else 0
