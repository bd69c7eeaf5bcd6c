"""A throw of the dice, drawn with pips or as a row of numbers."""

from collections.abc import Sequence
from typing import Any

from textual.app import App

from ttt_tui.widgets.canvas import Span

Faces = Sequence[tuple[str, int]]

_NONE, _LEFT, _MIDDLE, _RIGHT, _BOTH = "       ", " ●     ", "   ●   ", "     ● ", " ●   ● "
_PIPS = {
    1: (_NONE, _MIDDLE, _NONE),
    2: (_RIGHT, _NONE, _LEFT),
    3: (_RIGHT, _MIDDLE, _LEFT),
    4: (_BOTH, _NONE, _BOTH),
    5: (_BOTH, _MIDDLE, _BOTH),
    6: (_BOTH, _BOTH, _BOTH),
}
# Any other kind of die is white.
_STYLE_NAMES = {"red": "red", "green": "green", "black": "black", "d20": "d20", "blue": "d20"}
_LETTERS = {"red": "R", "white": "W", "green": "G", "black": "B", "blue": "B"}
_PIPPED = ("red", "white", "green", "d6")


def needs_letters(app: App[Any]) -> bool:
    """Whether the terminal has too few colors to be trusted with the dice."""
    return app.no_color or app.console.color_system not in ("truecolor", "256")


def small_dice(faces: Faces, lettered: bool = False) -> list[Span]:
    """One row. The d20 has its own shape, for a terminal without colour."""

    def face_of(kind: str, face: int) -> str:
        return f"‹{face:2}›" if kind == "d20" else f"{_letter(kind, lettered)}{face} "

    return [(face_of(kind, face), _die_style(kind)) for kind, face in faces]


def large_dice(faces: Faces, lettered: bool = False) -> list[list[Span]]:
    """Three rows. A set with special dice in it shows numerals, as such dice do."""
    rows: list[list[Span]] = [[], [], []]
    is_ordinary = all(kind == "d20" or (kind in _PIPPED and face in _PIPS) for kind, face in faces)
    for kind, face in faces:
        if is_ordinary and kind != "d20":
            drawn = _PIPS[face]
        elif kind == "d20":
            drawn = (" ╱  ╲ ", f"  {face:<2}  ", " ╲  ╱ ")
        else:
            drawn = (_NONE, f"{face:^7}", _NONE)
        top, middle, bottom = drawn
        top = _letter(kind, lettered) + top[1:]
        for row, text in zip(rows, (top, middle, bottom), strict=True):
            row += [(text, _die_style(kind)), (" ", "")]
    return rows


def _letter(kind: str, lettered: bool) -> str:
    return _LETTERS.get(kind, " ") if lettered else " "


def _die_style(kind: str) -> str:
    return f"die {_STYLE_NAMES[kind]}" if kind in _STYLE_NAMES else "die"
