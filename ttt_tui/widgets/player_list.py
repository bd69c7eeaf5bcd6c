"""A list of players under column headings, which sorts by any of them."""

import asyncio
from collections.abc import Sequence

from textual import events, work
from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Vertical
from textual.content import Content
from textual.widgets import Static

from engine.baseball.team import Player
from engine.report import player_lists
from engine.report.columns import cells, fit
from engine.report.player_lists import Figure, ListedPlayer
from ttt_tui.base_app import BaseApp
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
_SORTING = "sorting"  # A group of workers.
_BETWEEN_MEN = 0.005  # Judged: seconds in which a key can be answered.


class PlayerList(Vertical):
    """Chances are worked out as their rows come into view.

    One that `is_long` takes seconds to work them all out, and answers keys while it does.
    """

    app: BaseApp
    DEFAULT_CSS = stylesheet("player_list")

    def __init__(
        self,
        *,
        empty: str = "",
        sorts: bool = True,
        is_long: bool = False,
        id: str | None = None,
        classes: str | None = None,
    ) -> None:
        super().__init__(id=id, classes=classes)
        self.rows = Rows(self._describe, empty=empty)
        self.rows.can_focus = False
        self._header = Static()
        self._sorts, self._is_long = sorts, is_long
        self._worked_out: set[Player] = set()
        self._men: Sequence[ListedPlayer] = ()
        self._figures: list[Figure] = []
        self._in_view: list[Figure] = []
        self._order = SortOrder()
        self._label_width = self._remark_width = 0
        self._name_width = _SHORTEST_NAME
        self._of_pitchers = False
        self._progress = ""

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
            self.app.refuse("Choose a column first, with ← or →.")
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
        return [_AS_GIVEN, *(figure.heading for figure in figures)]

    def _sort_by(self, heading: str) -> None:
        self._order.choose(heading)
        self._arrange(0)

    def _arrange(self, cursor: int) -> None:
        self.workers.cancel_group(self, _SORTING)
        men, self._progress = self._men, ""
        figure = next((x for x in self._figures if x.heading == self._order.heading), None)
        if figure and figure.is_chance and (waiting := self._not_worked_out()):
            self._sort_when_worked_out(waiting)
        elif figure:
            men = player_lists.sorted_players(men, figure, self._order.worst_first)
        self._fit_columns()
        self.rows.show(men, cursor)

    def _not_worked_out(self) -> list[ListedPlayer]:
        """The men whose chances a long list still needs in order to sort."""
        if not self._is_long:
            return []
        ranked = (man for man in self._men if man.pitching == self._of_pitchers)
        return [man for man in ranked if man.player not in self._worked_out]

    @work(group=_SORTING)
    async def _sort_when_worked_out(self, men: Sequence[ListedPlayer]) -> None:
        for done, man in enumerate(men):
            self._progress = f"  Sorting: {done / len(men):.0%}"
            self._show_headings()
            await asyncio.sleep(_BETWEEN_MEN)
            man.chances()
            self._worked_out.add(man.player)
        # A cursor that has been moved stays with its man, or Enter might take another.
        chosen = self.rows.item if self.rows.cursor else None
        self._arrange(0)
        if chosen:
            self.rows.move_to(self.rows.items.index(chosen))

    def _fit_columns(self) -> None:
        room = self.size.width - BESIDE_THE_TEXT - self._label_width - _HAND - self._remark_width
        self._in_view = player_lists.figures_within(
            self._figures, room - _SHORTEST_NAME, self._order.heading
        )
        room -= sum(figure.width for figure in self._in_view)
        self._name_width = max(_SHORTEST_NAME, min(room, _LONGEST_NAME))
        self._show_headings()
        self.rows.refresh()

    def _show_headings(self) -> None:
        margin = fit(self._progress, 2 + self._label_width + self._name_width + _HAND)
        self._header.update(Content.assemble(margin, *map(self._heading, self._in_view)))

    def _heading(self, figure: Figure) -> tuple[str, str]:
        text, style = self._order.marked(figure.heading)
        return text.replace(figure.heading, figure.label).rjust(figure.width), style

    def _describe(self, man: ListedPlayer, width: int) -> Content:
        name = man.player.name
        if cells(name) > self._name_width:
            name = man.player.short_name
        real = [figure for figure in self._in_view if not figure.is_chance]
        figures = [
            (_written([figure], man), "" if figure.is_to_date else "$secondary") for figure in real
        ]
        chances = _written([figure for figure in self._in_view if figure.is_chance], man)
        if man.pitching and not self._of_pitchers:
            text = player_lists.pitcher_among_batters(man, sum(x.width for x in real))
            figures = [(text, "$secondary")]
            chances = chances[1:]
        return Content.assemble(
            (fit(man.label, self._label_width), "$primary"),
            fit(name, self._name_width),
            (f" {man.hand}", "$secondary"),
            *figures,
            chances,
            (f" {man.remark}", "$secondary"),
        )


def _written(figures: Sequence[Figure], man: ListedPlayer) -> str:
    return "".join(figure.text(man).rjust(figure.width) for figure in figures)


def _column_width(texts: Sequence[str]) -> int:
    widest = max(map(cells, texts), default=0)
    return widest + 1 if widest else 0
