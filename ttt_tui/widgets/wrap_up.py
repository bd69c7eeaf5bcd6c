"""Draws the wrap-up of a game, with as much detail as there is room for."""

from collections.abc import Sequence

from engine.report.columns import cells, cut, wrap
from engine.report.endings import Ending, Endings
from engine.report.wrap_up import WrapUp
from engine.text.prose import counted, write_chance
from ttt_tui.big_letters import big_letters
from ttt_tui.widgets.canvas import Canvas, Drawing
from ttt_tui.widgets.scoreboard import draw_line_score, draw_result

_ROOMY = 32  # Rows, for large letters and more than one star.
_GRAPH_ROWS = range(4, 15, 2)  # Even, so that 50% lies between two rows.
_GOOD_GRAPH = 8  # Rows, which matter more than the commentary on the swings.
_AROUND_GRAPH = 5  # Its title, the numbers of the swings, the innings, and two blank rows.
_AXIS = 5
_GUTTER = 2


class WrapUpView(Drawing):
    def __init__(self, report: WrapUp) -> None:
        super().__init__()
        self.report = report

    def draw(self, canvas: Canvas, height: int) -> None:
        report, width, roomy = self.report, canvas.width, height >= _ROOMY
        if report.endings:
            result = [_endings(report.endings, width)]
        else:
            result = [_line_score(report, width), _story(report, width)]
        parts = [
            _headline(report, width, roomy),
            *result,
            _stars(report, width, roomy),
            _swings(report, width, with_commentary=True),
        ]
        wanted_for_graph = _AROUND_GRAPH + _GOOD_GRAPH if roomy else 0
        if _height(parts) + wanted_for_graph > height:
            parts[-1] = _swings(report, width, with_commentary=False)
        if _height(parts) > height:  # Two endings take more room than one.
            del parts[-2]
        spare = height - _height(parts) - _AROUND_GRAPH
        if fitting := [rows for rows in _GRAPH_ROWS if rows <= spare]:
            parts.insert(-1, _graph(report, width, fitting[-1]))
        y = min(1, max(0, height - _height(parts)))
        for part in parts:
            canvas.put(0, y, "")
            canvas.rows[y:] = part.rows
            y += len(part.rows) + 1


def _height(parts: Sequence[Canvas]) -> int:
    return sum(len(part.rows) for part in parts) + len(parts) - 1


def _headline(report: WrapUp, width: int, roomy: bool) -> Canvas:
    canvas = Canvas(width)
    text, style = report.headline + "!", "good"
    if report.is_defeat:
        text, style = report.headline, "muted"
    sizes = (big_letters(text, roomy), big_letters(text, large=False))
    rows = next((rows for rows in sizes if rows and len(rows[0]) <= width), [])
    for y, row in enumerate(rows):
        canvas.center(width // 2, y, row, style)
    words = cut(report.score if rows else f"{report.headline}: {report.score}", width)
    canvas.center(width // 2, len(rows), words, "bold")
    return canvas


def _line_score(report: WrapUp, width: int) -> Canvas:
    canvas = Canvas(width)
    draw_result(canvas, report.box)
    return canvas


def _story(report: WrapUp, width: int) -> Canvas:
    canvas = Canvas(width)
    for y, line in enumerate(wrap(" ".join(report.story), width - 2)):
        canvas.put(1, y, line)
    return canvas


def _endings(endings: Endings, width: int) -> Canvas:
    """Side by side, under a line that says how they compare."""
    canvas, half = Canvas(width), (width - _GUTTER) // 2
    verdict = f"{endings.verdict}. The dice took over in the {endings.taken_over}."
    canvas.center(width // 2, 0, cut(verdict, width), "accent")
    left = _ending("Your ending", endings.dice, half)
    right = _ending("What really happened", endings.real, half)
    for x, column in ((0, left), (width - half, right)):
        for y, row in enumerate(column.rows, 1):
            canvas.write(x, y, row)
    return canvas


def _ending(title: str, ending: Ending, width: int) -> Canvas:
    canvas = Canvas(width)
    draw_line_score(canvas, ending.box)
    heading = Canvas(width)
    heading.rule(0, f" {title}")
    canvas.rows[:0] = heading.rows
    decisions = ", ".join(f"{note.label} {note.text}" for note in ending.box.decisions)
    for text, style in ((ending.story, ""), (decisions, "muted")):
        for line in wrap(text, width - 1):
            canvas.put(1, len(canvas.rows), line, style)
    return canvas


def _stars(report: WrapUp, width: int, roomy: bool) -> Canvas:
    canvas, stars = Canvas(width), report.stars if roomy else report.stars[:1]
    _rule(canvas, "Star of the game", "added to his team's chance")
    names = max(cells(star.player.name) for star in stars)
    for y, star in enumerate(stars, 1):
        is_best = y == 1
        added = f"+{counted(round(100 * star.added), 'point')}"
        canvas.put(1, y, "★" if is_best else " ", "accent")
        canvas.put(4, y, star.player.name, "accent" if is_best else "")
        canvas.put(names + 6, y, star.line, "" if is_best else "muted")
        canvas.right(width - 1, y, f" {added}", "bold" if is_best else "muted")
    return canvas


def _swings(report: WrapUp, width: int, with_commentary: bool) -> Canvas:
    canvas = Canvas(width)
    _rule(canvas, "Biggest swings", report.whose_chance)
    for rank, swing in enumerate(report.swings, 1):
        y = len(canvas.rows)
        change = f"{write_chance(swing.before):>3} → {write_chance(swing.after):>4}"
        canvas.put(0, y, f" {rank} ", "key")
        canvas.put(4, y, swing.when, "muted")
        canvas.put(17, y, cut(swing.what, width - 30), "bold")
        canvas.right(width - 1, y, change, "good" if swing.after > swing.before else "bad")
        if with_commentary:
            for below, line in enumerate(wrap(swing.commentary, width - 18), 1):
                canvas.put(17, y + below, line, "muted")
    return canvas


def _graph(report: WrapUp, width: int, rows: int) -> Canvas:
    """Bars that rise or fall from an even chance, with the biggest swings numbered above."""
    canvas, chances = Canvas(width), report.chances[1:]
    _rule(canvas, "Play by play", report.whose_chance)
    columns, middle = width - _AXIS - 1, 2 + rows // 2
    for y, label in ((2, "100%"), (middle, "50%"), (rows + 1, "0%")):
        canvas.right(_AXIS - 1, y, label, "muted")
    for x in range(columns):
        chance = chances[((x + 1) * len(chances) - 1) // columns]
        halves = max(1, round(abs(chance - 0.5) * rows * 2))
        for row in range((halves + 1) // 2):
            is_whole = halves >= 2 * (row + 1)
            if chance >= 0.5:
                canvas.put(_AXIS + x, middle - 1 - row, "█" if is_whole else "▄", "title")
            else:
                canvas.put(_AXIS + x, middle + row, "█" if is_whole else "▀", "muted")

    def column_of(play: int) -> int:
        return _AXIS + play * columns // len(chances)

    free = width
    for rank, swing in sorted(enumerate(report.swings, 1), key=lambda each: -each[1].number):
        x = min(free, column_of(swing.number))
        canvas.put(x, 1, str(rank), "key")
        free = x - 2  # Or two in a row would read as one number.
    free = 0
    for inning in sorted(set(report.innings)):
        if (x := column_of(report.innings.index(inning))) >= free:
            free = canvas.put(x, rows + 2, f"╵{inning}", "muted")
    return canvas


def _rule(canvas: Canvas, title: str, note: str) -> None:
    canvas.rule(0, f" {title}")
    canvas.right(canvas.width, 0, f" {note} ", "muted")
