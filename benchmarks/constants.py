"""Lists the floats in `engine` and `rosters` that have no name, or no word on where they came from.

A float belongs in a module constant. A comment on its line, or above its group of lines, starts
with `Counted:` (from what), `Fitted:` (to what) or `Judged:` (why). Any fault exits 1.
"""

import argparse
import ast
import io
import re
import sys
import tokenize
from collections import Counter
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import NamedTuple

ROOT = Path(__file__).parents[1]
PACKAGES = (ROOT / "engine", ROOT / "rosters")
MARKS = ("Counted", "Fitted", "Judged")
UNNAMED, UNMARKED = "unnamed", "unmarked"

_PLAIN_ARITHMETIC = (0.0, 0.5, 1.0)
_MARK = re.compile(rf"# ({'|'.join(MARKS)}): \S")
_FUNCTIONS = (ast.FunctionDef, ast.AsyncFunctionDef, ast.Lambda)


class Figure(NamedTuple):
    """An unnamed float, or a constant that holds one or more."""

    path: Path
    line: int
    text: str  # The float, or the constant's name.
    kind: str  # One of `MARKS`, or a fault.

    @property
    def is_fault(self) -> bool:
        return self.kind not in MARKS


def figures_in(source: str, path: Path = Path()) -> list[Figure]:
    tokens = tokenize.generate_tokens(io.StringIO(source).readline)
    comments = {each.start[0]: each.string for each in tokens if each.type == tokenize.COMMENT}
    lines, found = source.split("\n"), []
    for statement in _outer_statements(ast.parse(source).body):
        named = []
        for number, in_function in _floats(statement):
            if number.value in _PLAIN_ARITHMETIC and not _is_whole_value(number, statement):
                continue
            if in_function or not isinstance(statement, ast.Assign | ast.AnnAssign):
                found.append(Figure(path, number.lineno, repr(number.value), UNNAMED))
            else:
                named.append(number)
        if named:
            name = re.split("[:=]", ast.unparse(statement))[0].strip()
            found.append(Figure(path, statement.lineno, name, _mark_of(statement, lines, comments)))
    return sorted(found)


def figures_under(paths: Iterable[Path] = PACKAGES) -> list[Figure]:
    files = (file for path in paths for file in (path.rglob("*.py") if path.is_dir() else [path]))
    return [each for file in sorted(files) for each in figures_in(file.read_text("utf-8"), file)]


def _outer_statements(body: list[ast.stmt]) -> Iterator[ast.stmt]:
    """Those of a module and of its classes, whose defaults have names too."""
    for statement in body:
        if isinstance(statement, ast.ClassDef):
            yield from _outer_statements(statement.body)
        else:
            yield statement


def _floats(node: ast.AST, in_function: bool = False) -> Iterator[tuple[ast.Constant, bool]]:
    if isinstance(node, ast.Constant) and isinstance(node.value, float):
        yield node, in_function
    for child in ast.iter_child_nodes(node):
        yield from _floats(child, in_function or isinstance(node, _FUNCTIONS))


def _is_whole_value(number: ast.Constant, statement: ast.stmt) -> bool:
    """Whether a module constant is just this number, which is then a choice and not arithmetic."""
    if statement.col_offset or not isinstance(statement, ast.Assign | ast.AnnAssign):
        return False
    return number in (statement.value, *getattr(statement.value, "elts", ()))


def _mark_of(statement: ast.stmt, lines: list[str], comments: dict[int, str]) -> str:
    """The mark on a constant's own lines, or else the nearest above it before a blank line."""
    candidates = list(range(statement.lineno, (statement.end_lineno or statement.lineno) + 1))
    for above in range(statement.lineno - 1, 0, -1):
        if not (text := lines[above - 1].strip()):
            break
        if text.startswith("#"):  # One that follows code belongs to that line alone.
            candidates.append(above)
    marks = (_MARK.match(comments.get(line, "")) for line in candidates)
    return next((mark[1] for mark in marks if mark), UNMARKED)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("paths", nargs="*", type=Path, default=PACKAGES, help="files or folders")
    parser.add_argument("--all", action="store_true", help="list the marked constants too")
    args = parser.parse_args()
    for path in args.paths:
        if not (path.is_dir() or (path.is_file() and path.suffix == ".py")):
            parser.error(f"{path} is not a folder or a Python file")

    figures = figures_under(args.paths)
    for each in figures:
        if each.is_fault or args.all:
            path = each.path.relative_to(ROOT) if each.path.is_relative_to(ROOT) else each.path
            print(f"{path}:{each.line}: {each.kind.lower()} {each.text}")
    counts = Counter(each.kind for each in figures)
    print(", ".join(f"{counts[kind]} {kind.lower()}" for kind in (*MARKS, UNNAMED, UNMARKED)))
    sys.exit(any(each.is_fault for each in figures))


if __name__ == "__main__":
    main()
