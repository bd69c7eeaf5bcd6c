"""The line score, and the state of the game with its graph of win chances."""

from engine.report.background import Stakes
from engine.report.box_score import BoxScore
from engine.report.columns import cells, cut, first_that_fits
from engine.report.live import GameReport
from ttt_tui.widgets.canvas import Canvas
from ttt_tui.widgets.panel import Panel

BARS = " ▁▂▃▄▅▆▇█"
_ROOM_FOR_STATUS = len(" Final, 13 innings ") + 1
_PLAYS_IN_A_GAME = 80
_LEAST_CHANCE = 0.01  # Judged: a game that is not over is never shown as 0% or 100%.


class Scoreboard(Panel[GameReport]):
    def draw(self, canvas: Canvas, height: int) -> None:
        game, background = self.report.game, self.report.background
        stakes = background.stakes_in(game) if background else None
        draw_line_score(canvas, self.report.box, None if game.over else game.batting.home, stakes)


def draw_result(canvas: Canvas, box: BoxScore) -> None:
    """The line score with the game's status, and the pitchers' decisions under it."""
    draw_line_score(canvas, box)
    canvas.put(1, 0, box.status, "accent shade")
    x = 1
    for note in box.decisions:
        x = canvas.write(x, 3, [(f"{note.label} ", "accent"), (f"{note.text}   ", "")])


def draw_line_score(
    canvas: Canvas, box: BoxScore, batting: bool | None = None, stakes: Stakes | None = None
) -> None:
    """Three rows. In a long game the early innings give way, and a mark shows that they have."""
    digits = max(len(runs) for side in box.sides for runs in side.innings)
    played, step = len(box.away.innings), digits + 1
    if canvas.width >= max(78, _ROOM_FOR_STATUS + 4 * (played + 3)):
        step = 4
    elif canvas.width >= 56:
        step = 3
    total_step = max(3, step)
    least_left = _ROOM_FOR_STATUS if canvas.width >= 78 else 14
    shown = min(played, (canvas.width - least_left - 3 * total_step) // step)
    left = min(32, canvas.width - shown * step - 3 * total_step - 1)
    totals = left + shown * step + 1
    canvas.put(0, 0, " " * canvas.width, "shade")
    for place, inning in enumerate(range(played - shown + 1, played + 1), 1):
        label = inning if step > 2 else inning % 10
        mark = "◂" if place == 1 and shown < played else ""
        canvas.right(left + place * step, 0, f"{mark}{label}", "muted shade")
    canvas.put(totals, 0, "".join(label.rjust(total_step) for label in "RHE"), "muted shade")
    if stakes:
        canvas.put(1, 0, first_that_fits(stakes.headings, left - 1), "accent shade")
    for y, (side, (name, record)) in enumerate(
        zip(box.sides, _names(box, stakes, left - 1), strict=True), 1
    ):
        is_up = batting == (y == 2)
        canvas.write(0, y, [("▸" if is_up else " ", "accent"), (name, "bold"), (record, "muted")])
        innings = side.innings[-shown:]
        for place, runs in enumerate(innings, 1):
            now = is_up and runs and not any(innings[place:])
            style = "lit" if now else "muted" if runs in ("", "0", "X") else "bold"
            canvas.right(left + place * step, y, runs or "·", style)
        for place, total in enumerate((side.runs, side.hits, side.errors), 1):
            canvas.right(totals + place * total_step, y, str(total), "accent" if place == 1 else "")


def _names(box: BoxScore, stakes: Stakes | None, width: int) -> list[tuple[str, str]]:
    """Each team's name, and its record if there is room for both records."""
    teams = [side.team for side in box.sides]
    if stakes and any(stakes.records):
        whole = [f" {record}" for record in stakes.records]
        bare = [f" {record.split()[0]}" for record in stakes.records]
        titles, nicknames = [x.short_title for x in teams], [x.short_name for x in teams]
        choices = [(titles, whole), (nicknames, whole), (titles, bare), (nicknames, bare)]
        for names, records in choices:
            pairs = list(zip(names, records, strict=True))
            if names[0] != names[1] and all(cells("".join(pair)) <= width for pair in pairs):
                return pairs
    return [(cut(x.title if len(x.title) < width else x.short_title, width), "") for x in teams]


class WinGraph(Panel[GameReport]):
    """The home side's chance after each play: the taller the bar, the better for it."""

    def draw(self, canvas: Canvas, height: int) -> None:
        game, chances = self.report.game, self.report.win_chances
        canvas.put(0, 0, " " * canvas.width, "shade")
        x = canvas.put(0, 0, self.report.box.status, "bold shade")
        if not game.over:
            x = canvas.put(x + 1, 0, "●" * game.outs + "○" * (3 - game.outs), "bad shade")
        if not chances:
            return
        now = chances[-1] if game.over else min(1 - _LEAST_CHANCE, max(_LEAST_CHANCE, chances[-1]))
        if height == 1:
            if not game.over:
                canvas.right(
                    canvas.width, 0, self._brief(now, canvas.width - x - 1), "accent shade"
                )
            return
        labels = 21 if canvas.width > 45 else 12
        for y, side, chance in ((1, game.home, now), (height - 1, game.away, 1 - now)):
            name = side.team.short_title
            if labels <= 12:
                name = "Home" if side.home else "Away"
            canvas.put(canvas.width - labels + 1, y, cut(name, labels - 6), "muted")
            canvas.right(canvas.width, y, f"{chance:.0%}", "accent" if chance >= 0.5 else "")
        canvas.right(canvas.width, 0, "to win", "muted shade")
        self._graph(canvas, canvas.width - labels, height - 1)

    def _brief(self, home_chance: float, room: int) -> str:
        """The player's own chance, if he manages one side."""
        if side := self.report.own_side:
            chance = f"{home_chance if side.home else 1 - home_chance:.0%}"
            return first_that_fits([f"You win {chance}", f"You {chance}"], room)
        return f"Home {home_chance:.0%}"

    def _graph(self, canvas: Canvas, width: int, rows: int) -> None:
        plays = len(self.report.win_chances)
        span = max(plays, _PLAYS_IN_A_GAME if not self.report.game.over else 0)
        for x in range(width):
            if x * span // width >= plays:
                canvas.put(x, rows, "▁", "rule")
                continue
            chance = self.report.win_chances[min(plays - 1, ((x + 1) * span - 1) // width)]
            eighths = max(1, round(chance * rows * 8))
            for row in range(rows):
                bar = BARS[max(0, min(8, eighths - 8 * row))]
                canvas.put(x, rows - row, bar, "title" if chance >= 0.5 else "muted")
