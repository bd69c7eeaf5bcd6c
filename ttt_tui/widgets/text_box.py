"""A line of typing on a page."""

import asyncio

from textual.widgets import Input


class TextBox(Input):
    def on_mount(self) -> None:
        self.cursor_blink = False

    def check_consume_key(self, key: str, character: str | None) -> bool:
        """Leave `?` for help."""
        return character != "?" and super().check_consume_key(key, character)

    async def catch_up(self) -> None:
        """Take in the letters that were typed before the present key and are still on their way."""
        done = asyncio.Event()
        if self.call_later(done.set):
            await done.wait()
