"""A progress bar on standard error, for a person who is watching."""

import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager


@contextmanager
def progress_bar(title: str, total: int) -> Iterator[Callable[[int], None]]:
    """Gives a function to call with the number of games just played."""
    if not sys.stderr.isatty():
        yield lambda games: None
        return
    from rich.console import Console
    from rich.progress import MofNCompleteColumn, Progress

    columns = (*Progress.get_default_columns(), MofNCompleteColumn())
    with Progress(*columns, console=Console(stderr=True), transient=True) as bar:
        task = bar.add_task(title, total=total)
        yield lambda games: bar.advance(task, games)


@contextmanager
def step_bar() -> Iterator[Callable[[tuple[str, int, int]], None]]:
    """Gives a function to call with the step in hand, how far it is, and its size or else 0."""
    if not sys.stderr.isatty():
        yield lambda progress: None
        return
    from rich.console import Console
    from rich.progress import Progress

    # What is printed meanwhile goes above the bar, unless it is meant for a file.
    on_screen = sys.stdout.isatty()
    with Progress(console=Console(stderr=True), transient=True, redirect_stdout=on_screen) as bar:
        task = bar.add_task("", total=None)

        def show(progress: tuple[str, int, int]) -> None:
            step, done, total = progress
            bar.update(task, description=step, completed=done if total else 0, total=total or 1)

        yield show
