"""Plain columns for standard output."""

from collections.abc import Container, Iterable, Sequence

from engine.report.columns import cells


def table(rows: Iterable[Sequence[object]], left: Container[int] = (0,)) -> str:
    """Columns are set to the right, but for those numbered in `left`.

    >>> print(table([("", "HR"), ("Ruth", 60), ("Combs", 6)]))
           HR
    Ruth   60
    Combs   6
    """
    grid = [[str(cell) for cell in row] for row in rows]
    widths = [max(map(cells, column)) for column in zip(*grid, strict=True)]

    def set_in(column: int, text: str) -> str:
        padding = " " * (widths[column] - cells(text))
        return text + padding if column in left else padding + text

    return "\n".join("  ".join(set_in(*cell) for cell in enumerate(row)).rstrip() for row in grid)
