"""Lays out any rulebook's card to a width, for the app and the command line alike."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby, takewhile
from typing import Literal, NamedTuple

from engine.baseball.team import Player
from engine.report.card_chances import CardChances
from engine.report.columns import cells, column_widths
from engine.rulebooks.card_rows import Band, CardCell, CardRow
from engine.rulebooks.rulebook import Rulebook
from engine.rulebooks.rules import Rules
from engine.rulebooks.strips import Strip
from ttt_tui import chart_card_layout
from ttt_tui.strip_layout import strip_line

SpanRole = Literal["title", "value", "lit", "note", "in_play"] | chart_card_layout.Look

IN_PLAY = "●"

_TITLE_WIDTH = 14
_NARROWEST_STRIP = 30
_TALL = 24  # Lines enough for a chart whose boxes are in true proportion.


class CardSpan(NamedTuple):
    text: str
    role: SpanRole = "label"


CardLine = list[CardSpan]


def card_lines(
    player: Player,
    book: Rulebook,
    width: int,
    lit: Iterable[str] = (),
    height: int = _TALL,
    chances: CardChances | None = None,
    rules: Rules | None = None,
) -> list[CardLine]:
    """A player's chances and ratings. A cell or box is lit if any of its readings is in `lit`.

    A card that is a chart is drawn to fit the height too, if it can be. Given `rules`, it also has
    whatever else they need to know of him.
    """
    face = book.full_card(player, rules) if rules else book.display.card_rows(player)
    top = []
    if chances:
        face, top = _marked(face, chances), _chance_lines(chances, width)
        if chances.strips and width >= _NARROWEST_STRIP:
            top.append(_side_by_side(chances.strips, width))
    lines = _rating_lines(player, book, face, width, frozenset(lit), height - len(top))
    return top + [[_stressed(span) for span in line] for line in lines]


def _side_by_side(strips: Sequence[Strip], width: int) -> CardLine:
    """One strip has the whole line. Several share it, each after the name of its rating."""
    names = [""]
    if len(strips) > 1:
        first, *others = (strip.ratings[0] for strip in strips)
        names = [f"{first} ", *(f"  {name} " for name in others)]
    share = (width - len("".join(names))) // len(strips)
    line: CardLine = []
    for name, strip in zip(names, strips, strict=True):
        line += [CardSpan(name), *(CardSpan(*each) for each in strip_line(strip, share))]
    return line


def _marked(face: Sequence[CardRow], chances: CardChances) -> list[CardRow]:
    """The lines in play get a mark. One that the card does not print by itself is added."""

    def is_printed_as(line: CardRow, row: CardRow) -> bool:
        return line == row or line.title in (row.pitches_as if chances.pitching else row.bats_as)

    rows = []
    for line in chances.in_play:
        if line.cells and not any(is_printed_as(line, row) for row in face):
            rows.append(line._replace(title=f"Now {line.title} {IN_PLAY}"))
    for row in face:
        is_in_play = any(is_printed_as(line, row) for line in chances.in_play)
        rows.append(row._replace(title=f"{row.title} {IN_PLAY}") if is_in_play else row)
    return rows


def _stressed(span: CardSpan) -> CardSpan:
    # An upright chart has all of its titles in one span, which cannot take one column's color.
    is_one_title = span.text.count(IN_PLAY) == 1
    return span._replace(role="in_play") if is_one_title else span


def _chance_lines(chances: CardChances, width: int) -> list[CardLine]:
    lead_in = CardSpan(f"{chances.lead_in}: ", "title")
    figures: CardLine = []
    for name, chance in chances.chances.written():
        figures += [CardSpan(f"{name} "), CardSpan(chance, "value"), CardSpan("  ")]
    figures.pop()
    one_line = [lead_in, *figures]
    return [one_line] if _width(one_line) <= width else [[lead_in], figures]


def _rating_lines(
    player: Player,
    book: Rulebook,
    face: Sequence[CardRow],
    width: int,
    readings: frozenset[str],
    height: int,
) -> list[CardLine]:
    lines = row_lines([row for row in face if not row.boxes], width, readings)
    notes: list[CardLine] = []
    if player.estimated:
        words = ", ".join(player.estimated).split()
        notes = _flow(
            CardSpan("~ Estimated", "note"), [[CardSpan(x, "note")] for x in words], width, 1
        )
    columns = [row for row in face if row.boxes]
    if not columns:
        return lines + notes
    band, room = book.band(player), min(height, _TALL) - len(lines + notes) - 1
    if room < chart_card_layout.SHORTEST_UPRIGHT:
        boxes = chart_card_layout.flat(columns, width, readings, room)
        if len(boxes) > room + len(notes):  # Its end will be out of view.
            columns.sort(key=lambda column: IN_PLAY not in column.title)
            boxes = chart_card_layout.flat(columns, width, readings, room)
    else:
        boxes = chart_card_layout.upright(columns, width, room, readings)
    chart = [[CardSpan(*each) for each in line] for line in boxes]
    return (
        _under_band(band, lines, _width(chart[-1]), room + len(notes) < len(chart)) + chart + notes
    )


def row_lines(rows: Sequence[CardRow], width: int, lit: Iterable[str] = ()) -> list[CardLine]:
    """Rows with the same labels make a table, turned on its side if that is the way it fits."""
    readings = frozenset(lit)
    lines: list[CardLine] = []
    for _, alike in groupby(rows, key=lambda row: [cell.label for cell in row.cells]):
        group = list(alike)
        tables = _tables(group, readings) if len(group) > 1 else ()
        if table := next((each for each in tables if max(map(_width, each)) <= width), None):
            lines += table
            continue
        for row in group:
            items = [[CardSpan(f"{cell.label} "), _value(cell, readings)] for cell in row.cells]
            lines += _flow(CardSpan(row.title, "title"), items, width, 2)
    return lines


def plain(lines: Iterable[CardLine]) -> str:
    return "\n".join("".join(span.text for span in line).rstrip() for line in lines)


def _under_band(
    band: Band | None, ratings: list[CardLine], width: int, cramped: bool
) -> list[CardLine]:
    """The band has a line to itself, unless the card is cramped and the ratings fit beside it."""
    if band is None:
        return ratings
    text = f" {band.text} "
    spare = width - _width(ratings[0]) - 1
    if cramped and cells(text) <= spare:
        return [[CardSpan(text, band.color), CardSpan(" "), *ratings[0]], *ratings[1:]]
    return [[CardSpan(text + " " * (width - cells(text)), band.color)], *ratings]


def _tables(rows: Sequence[CardRow], readings: frozenset[str]) -> Iterator[list[CardLine]]:
    """The ways to print these rows as one table, the most readable first."""
    titles = [row.title.split() for row in rows]
    shared = len(list(takewhile(lambda words: len(set(words)) == 1, zip(*titles, strict=False))))
    corner = " ".join(titles[0][:shared])
    labels = [CardSpan(cell.label) for cell in rows[0].cells]
    names = [words[shared:] for words in titles]
    values = [[_value(cell, readings) for cell in row.cells] for row in rows]

    across = [[CardSpan(corner.ljust(_TITLE_WIDTH - 2), "title"), *labels]]
    across += [[CardSpan(" ".join(name)), *row] for name, row in zip(names, values, strict=True)]
    yield _align(across, 2)
    yield _align(across, 1)
    down = [[CardSpan(corner, "title"), *(CardSpan(" ".join(name[:1])) for name in names)]]
    if any(name[1:] for name in names):
        down.append([CardSpan(""), *(CardSpan(" ".join(name[1:])) for name in names)])
    down += [list(row) for row in zip(labels, *values, strict=True)]
    yield _align(down, 1)


def _align(grid: Sequence[CardLine], gap: int) -> list[CardLine]:
    widths = [width + gap for width in column_widths([span.text for span in row] for row in grid)]

    def padded(row: CardLine) -> Iterator[CardSpan]:
        for span, width in zip(row[:-1], widths, strict=False):
            yield from (span, CardSpan(" " * (width - cells(span.text))))
        yield row[-1]

    return [list(padded(row)) for row in grid]


def _flow(title: CardSpan, items: Sequence[CardLine], width: int, gap: int) -> list[CardLine]:
    """Items after a title, wrapped under one another."""
    indent = _TITLE_WIDTH if title.text else 0
    lines = [[title, CardSpan(" " * (max(1, indent - cells(title.text)) if indent else 0))]]
    for number, item in enumerate(items):
        if number and _width(lines[-1]) + gap + _width(item) > width:
            lines.append([CardSpan(" " * indent)])
        elif number:
            lines[-1].append(CardSpan(" " * gap))
        lines[-1] += item
    return lines


def _value(cell: CardCell, readings: frozenset[str]) -> CardSpan:
    return CardSpan(cell.value, "value" if readings.isdisjoint(cell.lit_by) else "lit")


def _width(line: CardLine) -> int:
    return sum(cells(span.text) for span in line)
