"""Games as Retrosheet event files, with the `TEAM` and `.ROS` files that go with them."""

from engine.exports.retrosheet.sheet import Sheet, render
from engine.exports.retrosheet.writer import RetrosheetWriter

__all__ = ["RetrosheetWriter", "Sheet", "render"]
