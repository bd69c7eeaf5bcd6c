"""Does slow work, such as rating a team or a search, without holding up the keys."""

import asyncio
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import ParamSpec, TypeVar

Arguments = ParamSpec("Arguments")
Returned = TypeVar("Returned")

# One thread, so that a job which is no longer wanted is dropped from the queue undone.
_THREAD = ThreadPoolExecutor(max_workers=1)


async def in_background(
    job: Callable[Arguments, Returned], *args: Arguments.args, **keywords: Arguments.kwargs
) -> Returned:
    return await asyncio.wrap_future(_THREAD.submit(job, *args, **keywords))
