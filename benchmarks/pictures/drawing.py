"""Draws a screen of the app as an image, one character to a cell."""

from collections.abc import Sequence
from functools import cache

from PIL import Image, ImageDraw, ImageFont
from rich.style import Style
from textual.strip import Strip

# At this size the font's lines and blocks fill a cell exactly, so that they join.
FONT_SIZE = 20
CELL_WIDTH, CELL_HEIGHT = 12, 23
BASELINE = 18
MARGIN = 12
COLORS = 255


def draw(rows: Sequence[Strip]) -> Image.Image:
    width = max(row.cell_length for row in rows) * CELL_WIDTH + 2 * MARGIN
    height = len(rows) * CELL_HEIGHT + 2 * MARGIN
    _, background = _colors(next(iter(rows[len(rows) // 2])).style)
    image = Image.new("RGB", (width, height), background)
    for number, row in enumerate(rows):
        x, y = MARGIN, MARGIN + number * CELL_HEIGHT
        for text, style, _ in row:
            ink, paper = _colors(style)
            for character in text:
                cell = (x, y, x + CELL_WIDTH, y + CELL_HEIGHT)
                image.paste(paper, cell)
                image.paste(ink, cell, _glyph(character, bool(style.bold), bool(style.underline)))
                x += CELL_WIDTH
    # A palette makes the file a third of the size.
    return image.quantize(COLORS, Image.Quantize.FASTOCTREE, dither=Image.Dither.NONE)


def _colors(style: Style) -> tuple[tuple[int, ...], tuple[int, ...]]:
    ink = tuple(style.color.get_truecolor()) if style.color else (255, 255, 255)
    paper = tuple(style.bgcolor.get_truecolor()) if style.bgcolor else (0, 0, 0)
    if style.reverse:
        ink, paper = paper, ink
    if style.dim:
        ink = tuple((one + other) // 2 for one, other in zip(ink, paper, strict=True))
    return ink, paper


@cache
def _glyph(character: str, is_bold: bool, is_underlined: bool) -> Image.Image:
    mask = Image.new("L", (CELL_WIDTH, CELL_HEIGHT))
    pen = ImageDraw.Draw(mask)
    font = _font("DejaVuSansMono-Bold.ttf" if is_bold else "DejaVuSansMono.ttf")
    pen.text((CELL_WIDTH // 2, BASELINE), character, fill=255, font=font, anchor="ms")
    if is_underlined:
        pen.line((0, BASELINE + 2, CELL_WIDTH, BASELINE + 2), fill=255)
    return mask


@cache
def _font(name: str) -> ImageFont.FreeTypeFont:
    try:
        return ImageFont.truetype(name, FONT_SIZE)
    except OSError:
        raise SystemExit(f"The pictures need the font {name}. Install the DejaVu fonts.") from None
