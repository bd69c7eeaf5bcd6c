"""Lays out any rulebook's card to a width, for the app and the command line alike."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby, takewhile, zip_longest
from typing import Literal, NamedTuple

from engine.baseball.stats import Stats, write_average, write_innings
from engine.baseball.team import Player
from engine.exports.columns import cells
from engine.rulebooks.rulebook import Band, Cell, Row, Rulebook
from engine.scouting.own_club import NO_BATTING
from ttt_tui import box_layout

Role = Literal["title", "value", "lit", "note"] | box_layout.Look

_TITLE_WIDTH = 14
_TALL = 24  # Lines enough for a chart whose boxes are in true proportion.


class Span(NamedTuple):
    text: str
    role: Role = "label"


Line = list[Span]


def heading(player: Player) -> str:
    return f"{player.name}  {player.positions}  bats {player.bats}, throws {player.throws}"


def batting_figures(player: Player) -> tuple[str, str]:
    """How well he really hit, and how often."""
    real = player.real
    if NO_BATTING in player.estimated:
        return f"{'--':>4} -- HR", " -- AB"
    average = write_average(Stats(at_bats=real.at_bats, hits=real.hits).average)
    return f"{average} {real.homers:2} HR", f"{real.at_bats:3} AB"


def pitching_figures(player: Player) -> tuple[str, str]:
    real = player.real
    earned = Stats(outs=real.outs, earned_runs=real.earned_runs).earned_run_average
    era = f"{earned:5.2f}"[:5] if real.outs else "   --"
    return f"{real.wins:2}-{real.losses:<2} {era}", f"{write_innings(real.outs):>5} IP"


def real_batting(player: Player) -> str:
    return " ".join(batting_figures(player))


def real_pitching(player: Player) -> str:
    return " ".join(pitching_figures(player))


def real_caption(player: Player) -> str:
    """What he really did at his main job, without the padding that lines up a list."""
    figures = pitching_figures(player) if player.is_pitcher else batting_figures(player)
    return "  ".join(" ".join(each.split()) for each in figures)


def roster_order(players: Iterable[Player]) -> list[Player]:
    """Batters and then pitchers, the busiest first."""

    def place(player: Player) -> tuple[bool, int]:
        return player.is_pitcher, -(player.real.outs if player.is_pitcher else player.real.at_bats)

    return sorted(players, key=place)


def card_lines(
    player: Player, book: Rulebook, width: int, lit: Iterable[str] = (), height: int = _TALL
) -> list[Line]:
    """A player's ratings. A cell or a box is lit if any of its readings is in `lit`.

    A card that is a chart is drawn to fit the height too, if it can be.
    """
    face, readings = book.face(player), frozenset(lit)
    lines = face_lines([row for row in face if not row.boxes], width, readings)
    notes: list[Line] = []
    if player.estimated:
        words = ", ".join(player.estimated).split()
        notes = _flow(Span("~ Estimated", "note"), [[Span(x, "note")] for x in words], width, 1)
    columns = [row for row in face if row.boxes]
    if not columns:
        return lines + notes
    band, room = book.band(player), min(height, _TALL) - len(lines + notes) - 1
    if room < box_layout.SHORTEST_UPRIGHT:
        boxes = box_layout.flat(columns, width, readings, room)
    else:
        boxes = box_layout.upright(columns, width, room, readings)
    chart = [[Span(*each) for each in line] for line in boxes]
    return (
        _under_band(band, lines, _width(chart[-1]), room + len(notes) < len(chart)) + chart + notes
    )


def face_lines(rows: Sequence[Row], width: int, lit: Iterable[str] = ()) -> list[Line]:
    """Rows with the same labels make a table, turned on its side if that is the way it fits."""
    readings = frozenset(lit)
    lines: list[Line] = []
    for _, alike in groupby(rows, key=lambda row: [cell.label for cell in row.cells]):
        group = list(alike)
        tables = _tables(group, readings) if len(group) > 1 else ()
        if table := next((each for each in tables if max(map(_width, each)) <= width), None):
            lines += table
            continue
        for row in group:
            items = [[Span(f"{cell.label} "), _value(cell, readings)] for cell in row.cells]
            lines += _flow(Span(row.title, "title"), items, width, 2)
    return lines


def plain(lines: Iterable[Line]) -> str:
    return "\n".join("".join(span.text for span in line).rstrip() for line in lines)


def _under_band(band: Band | None, ratings: list[Line], width: int, cramped: bool) -> list[Line]:
    """The band has a line to itself, unless the card is cramped and the ratings fit beside it."""
    if band is None:
        return ratings
    text = f" {band.text} "
    spare = width - _width(ratings[0]) - 1
    if cramped and cells(text) <= spare:
        return [[Span(text, band.color), Span(" "), *ratings[0]], *ratings[1:]]
    return [[Span(text + " " * (width - cells(text)), band.color)], *ratings]


def _tables(rows: Sequence[Row], readings: frozenset[str]) -> Iterator[list[Line]]:
    """The ways to print these rows as one table, the most readable first."""
    titles = [row.title.split() for row in rows]
    shared = len(list(takewhile(lambda words: len(set(words)) == 1, zip(*titles, strict=False))))
    corner = " ".join(titles[0][:shared])
    labels = [Span(cell.label) for cell in rows[0].cells]
    names = [words[shared:] for words in titles]
    values = [[_value(cell, readings) for cell in row.cells] for row in rows]

    across = [[Span(corner.ljust(_TITLE_WIDTH - 2), "title"), *labels]]
    across += [[Span(" ".join(name)), *row] for name, row in zip(names, values, strict=True)]
    yield _align(across, 2)
    yield _align(across, 1)
    down = [[Span(corner, "title"), *(Span(" ".join(name[:1])) for name in names)]]
    if any(name[1:] for name in names):
        down.append([Span(""), *(Span(" ".join(name[1:])) for name in names)])
    down += [list(row) for row in zip(labels, *values, strict=True)]
    yield _align(down, 1)


def _align(grid: Sequence[Line], gap: int) -> list[Line]:
    columns = zip_longest(*grid, fillvalue=Span(""))
    widths = [max(cells(span.text) for span in column) + gap for column in columns]

    def padded(row: Line) -> Iterator[Span]:
        for span, width in zip(row[:-1], widths, strict=False):
            yield from (span, Span(" " * (width - cells(span.text))))
        yield row[-1]

    return [list(padded(row)) for row in grid]


def _flow(title: Span, items: Sequence[Line], width: int, gap: int) -> list[Line]:
    """Items after a title, wrapped under one another."""
    indent = _TITLE_WIDTH if title.text else 0
    lines = [[title, Span(" " * max(bool(indent), indent - cells(title.text)))]]
    for number, item in enumerate(items):
        if number and _width(lines[-1]) + gap + _width(item) > width:
            lines.append([Span(" " * indent)])
        elif number:
            lines[-1].append(Span(" " * gap))
        lines[-1] += item
    return lines


def _value(cell: Cell, readings: frozenset[str]) -> Span:
    return Span(cell.value, "value" if readings.isdisjoint(cell.lit_by) else "lit")


def _width(line: Line) -> int:
    return sum(cells(span.text) for span in line)
