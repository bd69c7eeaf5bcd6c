"""A player's whole card, from any rulebook."""

from collections.abc import Iterable

from textual.content import Content
from textual.geometry import Size
from textual.widget import Widget

from engine.baseball.team import Player
from engine.rulebooks.rulebook import Rulebook
from ttt_tui.card_layout import Line, Role, card_lines, heading, real_caption
from ttt_tui.styles import stylesheet

_STYLES: dict[Role, str] = {
    "title": "bold $primary",
    "label": "$secondary",
    "value": "$foreground",
    "lit": "bold reverse $accent",
    "note": "italic $secondary",
}


class CardView(Widget):
    """Fits the card to its width, with the player's name and real season in its border."""

    DEFAULT_CSS = stylesheet("card")

    def __init__(
        self, book: Rulebook, player: Player | None = None, *, id: str | None = None
    ) -> None:
        super().__init__(id=id)
        self._book = book
        self.show(player)

    def show(self, player: Player | None, lit: Iterable[str] = ()) -> None:
        """Show a card, lighting the ratings that these readings point to."""
        self.player, self._lit = player, tuple(lit)
        self.border_title = Content(heading(player) if player else "")
        self.border_subtitle = Content(real_caption(player) if player else "")
        self.refresh(layout=True)

    def render(self) -> Content:
        return styled(self._lines(self.content_size.width))

    def get_content_height(self, container: Size, viewport: Size, width: int) -> int:
        return len(self._lines(width))

    def _lines(self, width: int) -> list[Line]:
        return card_lines(self.player, self._book, width, self._lit) if self.player else []


def styled(lines: Iterable[Line]) -> Content:
    return Content("\n").join(
        Content.assemble(*((text, _STYLES[role]) for text, role in line)) for line in lines
    )
