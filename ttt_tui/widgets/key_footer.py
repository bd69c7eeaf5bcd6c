"""The row of keys at the foot of a screen."""

from rich.cells import cell_len
from textual.app import ComposeResult
from textual.widgets import Footer
from textual.widgets._footer import FooterKey

from ttt_tui.styles import stylesheet

_ALWAYS_SHOWN = ("escape", "question_mark")
_GAP = 2


class KeyFooter(Footer):
    """It never cuts a key short. The command palette's key is shown where there is room.

    With too little room it leaves out the last keys but Back and Help.
    """

    DEFAULT_CSS = stylesheet("key_footer")

    def __init__(self) -> None:
        super().__init__(compact=True)
        self._keys: list[FooterKey] = []
        self._palette_key: FooterKey | None = None

    def compose(self) -> ComposeResult:
        self._keys = [key for key in super().compose() if isinstance(key, FooterKey)]
        self._keys.sort(key=_place)
        yield from self._keys
        if self._keys:
            self._palette_key = FooterKey("ctrl+p", "Ctrl+P", "Commands", "commands")
            yield self._palette_key.data_bind(compact=Footer.compact)
        self._fit()

    def on_resize(self) -> None:
        self._fit()

    def _fit(self) -> None:
        room, shown = self.app.size.width, list(self._keys)
        if self._palette_key:
            self._palette_key.display = _width([*shown, self._palette_key]) <= room
        for key in reversed(self._keys):
            key.display = key.key in _ALWAYS_SHOWN or _width(shown) <= room
            if not key.display:
                shown.remove(key)


def _place(key: FooterKey) -> int:
    """Enter is first on every screen, and Back and Help are last."""
    if key.key in _ALWAYS_SHOWN:
        return 2 + _ALWAYS_SHOWN.index(key.key)
    return 0 if key.key == "enter" else 1


def _width(keys: list[FooterKey]) -> int:
    return sum(cell_len(f"{key.key_display} {key.description}") + _GAP for key in keys)
