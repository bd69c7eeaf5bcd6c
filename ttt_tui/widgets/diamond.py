"""The bases and who is on them; with room, the fielders too."""

from engine.baseball.field import DEFENSE, FIRST, SECOND, THIRD
from engine.report.columns import cut
from engine.report.live import GameReport
from ttt_tui.widgets.canvas import Canvas
from ttt_tui.widgets.panel import Panel

_TALL = 11
# Each fielder's column from the middle, and his row; from the pitcher to the right fielder.
_FIELDERS = ((0, 6), (0, 10), (16, 4), (11, 2), (-16, 4), (-11, 2), (-19, 1), (0, 0), (19, 1))


class Diamond(Panel[GameReport]):
    def draw(self, canvas: Canvas, height: int) -> None:
        game, middle = self.report.game, canvas.width // 2
        if height >= _TALL:
            self._field(canvas, middle)
            spots = {FIRST: (9, 6), SECOND: (0, 3), THIRD: (-9, 6)}
            home = 9
        else:
            spots = {FIRST: (4, 1), SECOND: (0, 0), THIRD: (-4, 1)}
            home = 2
        for base, (across, y) in spots.items():
            runner = None if game.over else game.runners.get(base)
            x = middle + across
            canvas.put(x, y, "◆" if runner else "◇", "accent" if runner else "muted")
            if runner and base == THIRD:
                canvas.right(x - 1, y, cut(runner.appearance.player.short_name, x - 1), "accent")
            elif runner:
                name = cut(runner.appearance.player.short_name, canvas.width - x - 3)
                canvas.put(x + 1, y, f" {name} ", "accent")
        canvas.put(middle, home, "⌂", "bold")
        if game.depth != "back":
            canvas.put(
                0, home if home < height else 0, f"Infield {game.depth.replace('_', '-')}", "bad"
            )

    def _field(self, canvas: Canvas, middle: int) -> None:
        for across, rise in ((3, 2), (6, 1)):
            for side in (-1, 1):
                canvas.put(middle + side * across, 6 - rise, "·", "muted")
                canvas.put(middle + side * across, 6 + rise, "·", "muted")
        fielders = self.report.game.fielding.fielders
        for position, (across, y) in zip(DEFENSE, _FIELDERS, strict=True):
            name = cut(fielders[position].player.short_name, 13)
            canvas.center(middle + across, y, name, "muted")
