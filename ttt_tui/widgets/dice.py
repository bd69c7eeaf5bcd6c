"""A throw of the dice, drawn with pips or as a row of numbers."""

from collections.abc import Sequence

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
_PIPPED = ("red", "white", "green", "d6")


def small_dice(faces: Faces) -> list[Span]:
    """One row. The d20 has its own shape, for a terminal without colour."""
    return [
        (f"‹{face:2}›" if kind == "d20" else f" {face} ", _die_style(kind)) for kind, face in faces
    ]


def large_dice(faces: Faces) -> list[list[Span]]:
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
        for row, text in zip(rows, drawn, strict=True):
            row += [(text, _die_style(kind)), (" ", "")]
    return rows


def _die_style(kind: str) -> str:
    return f"die {_STYLE_NAMES[kind]}" if kind in _STYLE_NAMES else "die"
