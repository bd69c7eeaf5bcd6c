"""Shares numbered jobs among processes, and hands back their results in order."""

import gc
import os
import signal
from collections import deque
from collections.abc import Callable, Iterator
from multiprocessing import get_context
from multiprocessing.pool import AsyncResult
from typing import Any, Generic, Self, TypeVar

Prepared = TypeVar("Prepared")
Result = TypeVar("Result")

_MOST_PROCESSES = 60  # Windows can wait for no more.
_MILLISECONDS_BETWEEN_REPORTS = 100

_own: dict[str, Any] = {}  # What this process holds, if it is a worker.


def usable_cores() -> int:
    if hasattr(os, "sched_getaffinity"):  # It leaves out those that this process may not use.
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1


class Workers(Generic[Prepared]):
    """Processes that each call `prepare` once, and then take jobs. Leaving a `with` ends them."""

    def __init__(self, count: int, prepare: Callable[[], Prepared]) -> None:
        context = get_context("spawn")
        self._count = min(count, _MOST_PROCESSES)
        # Each job under way counts its steps in a place of its own, so they need no lock.
        self._steps = context.RawArray("q", self._count + 1)
        self._steps_reported = 0
        # Workers inherit this, and so ignore Ctrl-C even while they start.
        on_interrupt = signal.signal(signal.SIGINT, signal.SIG_IGN)
        try:
            arguments = (prepare, self._steps, gc.get_threshold())
            self._pool = context.Pool(self._count, _start, arguments)
        finally:
            signal.signal(signal.SIGINT, on_interrupt)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *error: object) -> None:
        self._pool.terminate()

    def results(
        self,
        job: Callable[[Prepared, int, Callable[[], None]], Result],
        times: int,
        progress: Callable[[int], None],
    ) -> Iterator[Result]:
        """Each `job(prepared, number, count_step)`, telling `progress` of the steps as they come.

        Only a few are under way at once, so memory does not grow with `times`.
        """
        under_way: deque[AsyncResult[Result]] = deque()
        for number in range(times):
            under_way.append(self._pool.apply_async(_run, (job, number)))
            if len(under_way) > self._count:
                yield self._wait_for(under_way.popleft(), progress)
        while under_way:
            yield self._wait_for(under_way.popleft(), progress)

    def _wait_for(self, job: "AsyncResult[Result]", progress: Callable[[int], None]) -> Result:
        is_done = False
        while not is_done:
            job.wait(_MILLISECONDS_BETWEEN_REPORTS / 1000)
            is_done = job.ready()
            steps = sum(self._steps)  # Whole numbers.
            progress(steps - self._steps_reported)
            self._steps_reported = steps
        return job.get()


def start_workers(count: int, prepare: Callable[[], Prepared]) -> Workers[Prepared] | None:
    """None on a system that cannot share work among processes, as some sandboxes cannot."""
    try:
        return Workers(count, prepare)
    except (ImportError, OSError):
        return None


def _start(prepare: Callable[[], Any], steps: Any, gc_threshold: tuple[int, int, int]) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # On Windows it is not inherited.
    gc.set_threshold(*gc_threshold)
    _own.update(prepared=prepare(), steps=steps)


def _run(job: Callable[[Any, int, Callable[[], None]], Result], number: int) -> Result:
    steps = _own["steps"]

    def count_step() -> None:
        steps[number % len(steps)] += 1

    return job(_own["prepared"], number, count_step)
