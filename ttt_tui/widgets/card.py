"""A player's whole card, from any rulebook."""

from collections.abc import Iterable, Mapping
from math import ceil

from textual.content import Content
from textual.geometry import Size
from textual.widget import Widget

from engine.baseball.team import Player
from engine.report.card_chances import CardChances
from engine.report.player_lists import ListedPlayer
from engine.report.players import heading, real_caption
from engine.rulebooks.rulebook import Rulebook
from ttt_tui import chart_card_layout
from ttt_tui.base_app import BaseApp
from ttt_tui.card_layout import IN_PLAY, CardLine, card_lines
from ttt_tui.styles import stylesheet

_STYLES: Mapping[str, str] = {
    **{str(look): style for look, style in chart_card_layout.STYLES.items()},
    "title": "bold $primary",
    "label": "$secondary",
    "value": "$foreground",
    "lit": "bold reverse $accent",
    "in_play": "bold $accent",
    "note": "italic $secondary",
}


class CardView(Widget):
    """Fits the card to its width, with the player's name and real season in its border."""

    app: BaseApp
    DEFAULT_CSS = stylesheet("card")

    def __init__(
        self,
        book: Rulebook,
        player: Player | None = None,
        *,
        turn_key: str = "→",
        id: str | None = None,
    ) -> None:
        super().__init__(id=id)
        self._book, self._turn_key = book, turn_key
        self.show(player)

    def show(
        self, player: Player | None, lit: Iterable[str] = (), chances: CardChances | None = None
    ) -> None:
        """Show a card, lighting the ratings that these readings point to."""
        self.player, self._lit, self._chances = player, tuple(lit), chances
        self.border_title = Content(heading(player) if player else "")
        self._side = 0
        self._caption()
        self.refresh(layout=True)

    def change_game(self, book: Rulebook) -> None:
        self._book = book
        self.show(None)

    def show_listed(self, man: ListedPlayer | None) -> None:
        if man is None:
            self.show(None)
        else:
            self.show(man.player, chances=man.chances())

    def turn_over(self) -> None:
        """Show the next part of a card that is too long for its place."""
        if self._sides() == 1:
            self.app.refuse("The whole card is in view.")
        self._side += 1
        self._caption()
        self.refresh()

    def on_click(self) -> None:
        if self._sides() > 1:
            self.turn_over()

    def on_resize(self) -> None:
        self._caption()

    def render(self) -> Content:
        width, height = self.size
        lines = self._lines(width)
        top = max(0, min(self._side % self._sides() * height, len(lines) - height))
        return styled(lines[top:])

    def get_content_height(self, container: Size, viewport: Size, width: int) -> int:
        return len(self._lines(width))

    def _sides(self) -> int:
        width, height = self.size
        return max(1, ceil(len(self._lines(width)) / height)) if height else 1

    def _caption(self) -> None:
        caption, sides = real_caption(self.player) if self.player else "", self._sides()
        more = f"  side {self._side % sides + 1} of {sides} {self._turn_key}" if sides > 1 else ""
        if self._chances and self._chances.in_play:
            more = f"  {IN_PLAY} in play{more}"
        self.border_subtitle = Content.assemble(caption, (more, "$secondary"))

    def _lines(self, width: int) -> list[CardLine]:
        if self.player is None:
            return []
        return card_lines(self.player, self._book, width, self._lit, self._room(), self._chances)

    def _room(self) -> int:
        """The lines that it may take: its own, or the most that it may grow to."""
        height, most = self.styles.height, self.styles.max_height
        if height is not None and height.is_auto and most is not None:
            return int(most.resolve(self.app.size, self.app.size)) - self.gutter.height
        return self.size.height


def styled(lines: Iterable[CardLine]) -> Content:
    return Content("\n").join(
        Content.assemble(*((text, _STYLES[role]) for text, role in line)) for line in lines
    )
