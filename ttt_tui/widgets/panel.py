"""The base of the widgets that each draw one part of a game's story."""

from engine.report.story import Story
from ttt_tui.widgets.canvas import Drawing


class Panel(Drawing):
    def __init__(self, story: Story, *, id: str | None = None) -> None:
        super().__init__(id=id)
        self.story = story

    def tell(self, story: Story) -> None:
        self.story = story
        self.redraw()
