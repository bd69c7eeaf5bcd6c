"""Plain text: a game in 80 columns, or a table."""

from collections.abc import Iterable, Mapping, Sequence

from engine.baseball.game import Game
from engine.report.background import Background
from engine.report.box_score import (
    BATTING_COLUMNS,
    PITCHING_COLUMNS,
    BoxScore,
    Note,
    TeamBox,
    box_score,
    figures,
)
from engine.report.columns import PAGE_WIDTH, cells, fit, right_aligned, wrap_indented
from engine.report.commentary import Remark, commentary, in_half_innings

_NAMES = 36  # Column widths.
_SHORTEST_NAME = 16
_CLUBS = 26
_FIGURE = 5


def game_text(game: Game, readings: Mapping[str, str], background: Background | None = None) -> str:
    """The box score and then the play-by-play. `readings` are the charts'."""
    return told_game_text(game, commentary(game, readings, background), background)


def told_game_text(
    game: Game, remarks: Iterable[Remark], background: Background | None = None
) -> str:
    lines = [box_score_text(game, background)]
    for half in in_half_innings(game, remarks):
        lines += ["", *wrap_indented(half.title.split())]
        for remark in half.remarks:
            lines += wrap_indented(remark.text.split(), "* " if remark.runs else "  ", "    ")
    return "\n".join(lines) + "\n"


def box_score_text(game: Game, background: Background | None = None) -> str:
    """The box score, with no final newline."""
    box = box_score(game, background)
    blocks = [
        [*wrap_indented(box.title.split()), box.status],
        *(_notes([side.no_hitter]) for side in box.sides if side.no_hitter),
        *_line_score(box),
        _notes(box.decisions),
        *(block for side in box.sides for block in (_batting(side), _team_notes(side))),
        *map(_pitching, box.sides),
    ]
    return "\n\n".join("\n".join(map(str.rstrip, block)) for block in blocks if block)


def _line_score(box: BoxScore) -> list[list[str]]:
    """One block, or more for a game with too many innings for a line."""
    titles = ["", *(side.team.short_title for side in box.sides)]
    width = min(_CLUBS, max(map(cells, titles)))
    totals = [("R", "H", "E"), *((side.runs, side.hits, side.errors) for side in box.sides)]
    ends = ["  " + right_aligned(row, 4) for row in totals]
    count = len(box.away.innings)
    rows = [[str(inning + 1) for inning in range(count)], *(side.innings for side in box.sides)]
    room = (PAGE_WIDTH - width - 1 - len(ends[0])) // 3
    return [
        [
            fit(title, width + 1)
            + right_aligned(row[start : start + room], 3)
            + (end if start + room >= count else "")
            for title, row, end in zip(titles, rows, ends, strict=True)
        ]
        for start in range(0, count, room)
    ]


def _batting(side: TeamBox) -> list[str]:
    rows = [
        _row(
            f"  {line.player.name}" if line.substitute else line.player.name,
            figures(line.stats, BATTING_COLUMNS),
            f" {line.positions.lower()}",
            line.average,
        )
        for line in side.batting
    ]
    average, blank = ("AVG", " ") if side.has_totals else ("", "")
    totals = _row("Totals", figures(side.batting_totals, BATTING_COLUMNS), "", blank)
    return [*_heading(side.team.short_title, BATTING_COLUMNS, "", average), *rows, totals]


def _pitching(side: TeamBox) -> list[str]:
    rows = [
        _row(
            line.player.name,
            figures(line.stats, PITCHING_COLUMNS),
            line.decision and f" {line.decision}",
            line.earned_run_average,
        )
        for line in side.pitching
    ]
    average = "ERA" if side.has_totals else ""
    return [*_heading(side.team.short_title, PITCHING_COLUMNS, " pitching", average), *rows]


def _heading(title: str, columns: Iterable[str], suffix: str, average: str) -> list[str]:
    row = _row(title, columns, suffix, average)
    return [row, "-" * cells(row)]


def _row(name: str, numbers: Iterable[str], suffix: str, average: str) -> str:
    """A long name is cut before the positions or decision that follow it."""
    width, average = (_NAMES - 2, average.rjust(_FIGURE + 1)) if average else (_NAMES, "")
    name = fit(name, max(_SHORTEST_NAME, width - len(suffix))).rstrip()
    return fit(name + suffix, width) + right_aligned(numbers, _FIGURE) + average


def _team_notes(side: TeamBox) -> list[str]:
    """A no-hitter is left out, since it is told at the top."""
    return _notes([note for note in side.notes if note != side.no_hitter])


def _notes(notes: Sequence[Note]) -> list[str]:
    words = []
    for label, text in notes:
        first, *rest = f"{text.removesuffix('.')}.".split()
        words += [f"{label}: {first}", *rest]
    return wrap_indented(words) if notes else []
