"""Rates teams without holding up the keys."""

import asyncio
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import ParamSpec, TypeVar

Arguments = ParamSpec("Arguments")
Rated = TypeVar("Rated")

# One thread, so that a job which is no longer wanted is dropped from the queue undone.
_THREAD = ThreadPoolExecutor(max_workers=1)


async def in_rating_thread(
    job: Callable[Arguments, Rated], *args: Arguments.args, **keywords: Arguments.kwargs
) -> Rated:
    return await asyncio.wrap_future(_THREAD.submit(job, *args, **keywords))
