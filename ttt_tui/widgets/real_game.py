"""The panels that only a real game has."""

from dataclasses import dataclass

from textual.events import Click
from textual.message import Message

from engine.baseball.stats import write_average, write_innings
from engine.history.stepping import Stepper
from engine.report.columns import cells, cut, wrap
from engine.report.live import GameReport
from engine.text.prose import write_chance
from ttt_tui.widgets.canvas import Canvas, Drawing
from ttt_tui.widgets.panel import Panel
from ttt_tui.widgets.scoreboard import BARS

_LABELS = 10  # Columns, beside the graph.
_FIRST_STEPS = (
    "Right shows each play, Down skips a half inning, and n stops just before a big play. "
    "Enter takes over wherever you are."
)


class Facing(Panel[GameReport]):
    """The batter and the pitcher, each with his season and his day so far."""

    def draw(self, canvas: Canvas, height: int) -> None:
        game = self.report.game
        if game.over:
            canvas.rule(0, "Decisions")
            for y, note in enumerate(self.report.box.decisions, 1):
                canvas.write(0, y, [(f"{note.label} ", "accent"), (note.text, "")])
            return
        canvas.rule(0, "Up now")
        batter, outing = game.batter, game.fielding.outing
        day, season = batter.stats, batter.player.real
        batting = f"{write_average(season.average)} {season.homers} HR"
        self._man(canvas, 1, batter.player.name, batting, f"{day.hits} for {day.at_bats} today")
        day, season = outing.stats, outing.player.real
        pitching = f"{season.wins}-{season.losses} {season.earned_run_average:.2f}"
        today = f"{write_innings(day.outs)} IP, {day.hits} H, {day.runs} R, {outing.faced} faced"
        self._man(canvas, 3, outing.player.name, pitching, today)

    def _man(self, canvas: Canvas, y: int, name: str, season: str, today: str) -> None:
        canvas.put(0, y, cut(name, canvas.width - len(season) - 1), "bold")
        canvas.right(canvas.width, y, season)
        canvas.put(1, y + 1, today, "muted")


class RealPlay(Drawing):
    """The last play in words, with what it did to the chance of winning."""

    def __init__(self, stepper: Stepper) -> None:
        super().__init__()
        self._stepper = stepper

    def draw(self, canvas: Canvas, height: int) -> None:
        stepper = self._stepper
        latest, made = stepper.latest, stepper.plays_made
        banner = next((each.moment for each in latest if each.moment), "")
        if banner:
            canvas.put(0, 0, f" ★ {banner} ★ ".ljust(canvas.width), "lit")
        else:
            canvas.rule(0, f"Play {made} of {len(stepper.innings)}" if made else "Play ball")
        if note := self._note():
            room = canvas.width - max(cells(banner) + 8, 16)
            canvas.right(canvas.width, 0, f" {cut(note, room)}", "lit" if banner else "muted")
        lines = [
            (line, "accent" if each.runs else "bold" if each.is_play else "")
            for each in latest
            for line in wrap(each.text, canvas.width)
        ]
        if len(lines) >= height:  # The play has had its own stop, before the changes.
            changes = " ".join(each.text for each in latest if not each.is_play)
            lines = [(line, "") for line in wrap(changes, canvas.width)] or lines
        if not made:
            lines += [(line, "") for line in wrap(_FIRST_STEPS, canvas.width)]
        for y, (line, style) in enumerate(lines, 1):
            canvas.put(0, y, line, style)

    def _note(self) -> str:
        stepper = self._stepper
        turn, chances = stepper.last_play, stepper.chances[: stepper.plays_made + 1]
        if not (turn and turn.play.official and chances):
            return ""
        before, after = map(write_chance, chances[-2:])
        hosts = stepper.real.game.home.team.short_name
        return f"{hosts} {before} → {after} · Retrosheet: {turn.play.official.event}"


class Timeline(Drawing):
    """The home team's chance through the whole game. The plays to come are dim."""

    @dataclass
    class Chosen(Message):
        play: int  # How many have been made at the place that was clicked.

    def __init__(self, stepper: Stepper) -> None:
        super().__init__()
        self._stepper = stepper

    def on_click(self, event: Click) -> None:
        if self._stepper.chances and event.x >= _LABELS:
            self.post_message(self.Chosen(self._play_at(event.x)))

    def draw(self, canvas: Canvas, height: int) -> None:
        stepper, rows = self._stepper, height - 2
        if not stepper.chances:
            return
        for y, side in ((1, stepper.real.game.home), (rows, stepper.real.game.away)):
            canvas.put(0, y, cut(side.team.short_name, _LABELS - 1), "muted")
        now = self._column_of(stepper.plays_made)
        for x in range(_LABELS, canvas.width):
            play = stepper.plays_made if x == now else self._play_at(x)
            style = "accent" if x == now else "title" if play <= stepper.plays_made else "rule"
            eighths = max(1, round(stepper.chances[play] * rows * 8))
            for row in range(rows):
                canvas.put(x, rows - row, BARS[max(0, min(8, eighths - 8 * row))], style)
        for play in stepper.big_plays:
            canvas.put(self._column_of(play), 0, "★", "muted")
        canvas.put(now, 0, "▼", "accent")
        innings, free = stepper.innings, 0
        for inning in dict.fromkeys(innings):
            if (x := self._column_of(innings.index(inning))) >= free:
                free = canvas.put(x, rows + 1, f"╵{inning}", "muted")

    def _column_of(self, plays: int) -> int:
        columns = self.size.width - _LABELS - 1
        return _LABELS + round(plays * columns / (len(self._stepper.chances) - 1))

    def _play_at(self, x: int) -> int:
        columns = max(1, self.size.width - _LABELS - 1)
        return round((x - _LABELS) * (len(self._stepper.chances) - 1) / columns)
