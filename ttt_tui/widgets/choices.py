"""Textual's list of options, made safe for keys that are typed ahead."""

from typing import Literal

from textual.widgets import OptionList


class Choices(OptionList):
    def _move_page(self, direction: Literal[-1, 1]) -> None:
        # Until it has been laid out it has no pages, and would raise KeyError.
        if self.scrollable_content_region:
            super()._move_page(direction)
