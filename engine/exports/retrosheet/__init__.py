"""Games as Retrosheet event files, with the `TEAM` and `.ROS` files that go with them."""

from engine.exports.retrosheet.records import RenderedGame, render
from engine.exports.retrosheet.writer import RetrosheetWriter

__all__ = ["RenderedGame", "RetrosheetWriter", "render"]
