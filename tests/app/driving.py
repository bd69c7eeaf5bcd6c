"""Runs the app without a terminal."""

import asyncio
import functools

from textual.events import Key


def synchronous(test):
    @functools.wraps(test)
    def run(*args, **kwargs):
        asyncio.run(test(*args, **kwargs))

    return run


async def type_fast(pilot, *keys):
    """Keys with no pause between them, as from a fast typist; then wait for all that follows."""
    app, handled = pilot.app, asyncio.Event()
    for key in keys:
        app.post_message(Key("space" if key == " " else key, key if len(key) == 1 else None))
    app.call_later(handled.set)
    await asyncio.wait_for(handled.wait(), 60)  # An app that has crashed never answers.
    await pilot.pause()
    while any(not worker.is_finished for worker in app.workers):
        await pilot.pause(0.02)
    await pilot.pause()


def rows(app):
    return app.screen._compositor.render_strips()


def shown(app):
    return "\n".join(row.text for row in rows(app))


def warnings(app):
    return " ".join(each.message for each in app._notifications)
