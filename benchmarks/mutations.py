"""Makes small wrong changes to the engine, one at a time, and counts those that the tests catch.

Each change is made in a copy of the checkout. Only the default tests of its area are run, so a
change that is listed as missed may yet be caught by another test.
"""

import argparse
import ast
import os
import shutil
import subprocess
import sys
import tempfile
from collections import Counter
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from pathlib import Path
from queue import SimpleQueue
from random import Random
from typing import NamedTuple

ROOT = Path(__file__).parents[1]
# The tests of each package, the quickest first.
AREAS = {
    "baseball": "tests/baseball tests/report tests/rulebooks/ttt tests/match tests/exports",
    "match": "tests/match tests/app/test_pregame.py tests/storage/test_game_file.py",
    "storage": "tests/storage tests/fuzz tests/app/test_save_safety.py",
    "competition": "tests/competition tests/storage tests/retrosheet/test_as_played.py",
}
_TIME_LIMIT = 150  # Seconds. A change that makes a test hang has been caught.
_OPERATORS = {
    ast.Lt: ast.LtE, ast.LtE: ast.Lt, ast.Gt: ast.GtE, ast.GtE: ast.Gt, ast.Eq: ast.NotEq,
    ast.NotEq: ast.Eq, ast.Is: ast.IsNot, ast.IsNot: ast.Is, ast.In: ast.NotIn, ast.NotIn: ast.In,
    ast.Add: ast.Sub, ast.Sub: ast.Add, ast.And: ast.Or, ast.Or: ast.And,
}  # fmt: skip


class Mutation(NamedTuple):
    area: str
    path: Path  # Within the checkout.
    node: ast.expr | ast.stmt
    code: str  # To go in the node's place.

    def __str__(self) -> str:
        return f"{self.path}:{self.node.lineno}: {ast.unparse(self.node)}  ->  {self.code}"

    def applied_to(self, source: bytes) -> bytes:
        lines, node = source.splitlines(keepends=True), self.node
        start = len(b"".join(lines[: node.lineno - 1])) + node.col_offset
        end = len(b"".join(lines[: node.end_lineno - 1])) + node.end_col_offset
        code = self.code if isinstance(node, ast.stmt) else f"({self.code})"
        return source[:start] + code.encode() + source[end:]


def wrong_version(node: ast.AST) -> str | None:
    match node:
        case ast.Compare(left, [op, *ops], comparators):
            return ast.unparse(ast.Compare(left, [_OPERATORS[type(op)](), *ops], comparators))
        case ast.BinOp(left, ast.Add() | ast.Sub() as op, right):
            return ast.unparse(ast.BinOp(left, _OPERATORS[type(op)](), right))
        case ast.BoolOp(op, values):
            return ast.unparse(ast.BoolOp(_OPERATORS[type(op)](), values))
        case ast.UnaryOp(ast.Not(), operand):
            return ast.unparse(operand)
        case ast.Constant(bool(value)):
            return str(not value)
        case ast.Constant(int(value)):
            return str(value + 1)
        case ast.AugAssign() | ast.Expr(ast.Call()) | ast.Raise():
            return "pass"
    return None


def nodes_outside_strings(node: ast.AST) -> Iterator[ast.AST]:
    yield node
    if not isinstance(node, ast.JoinedStr):
        for child in ast.iter_child_nodes(node):
            yield from nodes_outside_strings(child)


def every_mutation() -> Iterator[Mutation]:
    """Those within the bodies of functions."""
    for area in AREAS:
        for path in sorted((ROOT / "engine" / area).rglob("*.py")):
            tree = ast.parse(path.read_bytes())
            functions = (each for each in ast.walk(tree) if isinstance(each, ast.FunctionDef))
            lines = (line for function in functions for line in function.body)
            for node in dict.fromkeys(x for line in lines for x in nodes_outside_strings(line)):
                if code := wrong_version(node):
                    yield Mutation(area, path.relative_to(ROOT), node, code)


def suite_passes(checkout: Path, tests: list[str]) -> bool:
    command = [sys.executable, "-m", "pytest", "-xq", "-n0", "-p", "no:cacheprovider", *tests]
    environment = os.environ | {"PYTHONPATH": str(checkout)}
    try:
        run = subprocess.run(
            command, cwd=checkout, env=environment, capture_output=True, timeout=_TIME_LIMIT
        )
    except subprocess.TimeoutExpired:
        return False
    return run.returncode == 0


def is_caught(mutation: Mutation, checkout: Path) -> bool:
    path = checkout / mutation.path
    source = path.read_bytes()
    write_source(path, mutation.applied_to(source))
    try:
        return not suite_passes(checkout, [str(mutation.path), *AREAS[mutation.area].split()])
    finally:
        write_source(path, source)


def write_source(path: Path, source: bytes) -> None:
    path.write_bytes(source)
    # Python would miss a change of the same size that is made within the same second.
    for compiled in (path.parent / "__pycache__").glob(f"{path.stem}.*"):
        compiled.unlink()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--count", type=int, default=150)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--jobs", type=int, default=2)
    parser.add_argument("--only", type=int, nargs="+", help="try just these numbers of the sample")
    args = parser.parse_args()

    sample = dict(enumerate(Random(args.seed).sample(list(every_mutation()), args.count), 1))
    numbers = args.only or list(sample)
    tried, caught = Counter[str](), Counter[str]()
    with tempfile.TemporaryDirectory() as scratch, ThreadPoolExecutor(args.jobs) as pool:
        checkouts = SimpleQueue[Path]()
        for job in range(args.jobs):
            ignore = shutil.ignore_patterns(".*", "__snapshots__")
            checkouts.put(shutil.copytree(ROOT, Path(scratch, str(job)), ignore=ignore))

        def try_one(number: int) -> bool:
            checkout = checkouts.get()
            try:
                return is_caught(sample[number], checkout)
            finally:
                checkouts.put(checkout)

        # The time limit is for one area's tests.
        suites = [tests.split() for tests in AREAS.values()]
        if not all(pool.map(partial(suite_passes, Path(scratch, "0")), suites)):
            sys.exit("The tests fail, or take too long, with no change made.")
        for number, result in zip(numbers, pool.map(try_one, numbers), strict=True):
            tried[sample[number].area] += 1
            if result:
                caught[sample[number].area] += 1
            else:
                print(f"missed {number}: {sample[number]}", flush=True)
    for area in AREAS:
        print(f"{area}: {caught[area]} of {tried[area]}")
    print(f"caught {caught.total()} of {tried.total()}")


if __name__ == "__main__":
    main()
