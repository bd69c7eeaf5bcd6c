"""How soon the app appears and answers a key, and how much memory it takes.

It runs the real command in a pseudo-terminal (so not on Windows) and plays a whole game by Space,
autosave included: a single game, and the last game of a season, which has figures to date.
An empty Textual app is timed in the same run, as the floor. A miss exits 1.
Linux also tells the processor time of each key, which a busy machine disturbs less.
"""

import fcntl
import os
import pty
import select
import statistics
import struct
import subprocess
import sys
import tempfile
import termios
import time
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path

# Judged: the seconds and megabytes that a player would not notice.
FIRST_SCREEN, KEY, MEGABYTES = 1.0, 0.050, 200
QUIET = 0.15  # Judged: after so many seconds with no output, the screen has settled.
STARTS = 5
FRAME = "\x1b["  # A frame is composed whole before its first escape code is written.
TTT = ("-m", "ttt_tui")
PLAY = (*TTT, "play", "1927-NYA", "1961-NYA", "--seed", "1", "--manage", "both")
EMPTY_APP = (
    "-c",
    """
from textual.app import App
from textual.widgets import Static
class Empty(App):
    def compose(self): yield Static("Ready")
    def key_space(self): self.query_one(Static).refresh()
Empty().run()
""",
)


class Terminal:
    """A Python command in a terminal of its own, with an empty data folder."""

    def __init__(self, arguments, size=(80, 24)):
        self.folder = tempfile.TemporaryDirectory()
        self.master, slave = pty.openpty()
        fcntl.ioctl(slave, termios.TIOCSWINSZ, struct.pack("4H", size[1], size[0], 0, 0))
        settings = {"TTT_DATA_DIR": self.folder.name, "TERM": "xterm-256color"}
        settings |= {"COLORTERM": "truecolor", "COLUMNS": str(size[0]), "LINES": str(size[1])}
        settings["PYTHONDONTWRITEBYTECODE"] = ""  # An installed app does not compile itself afresh.
        self.since, self.seen = time.perf_counter(), b""
        self.process = subprocess.Popen(
            [sys.executable, *arguments],
            stdin=slave, stdout=slave, stderr=slave, env=os.environ | settings,
        )  # fmt: skip
        os.close(slave)

    def press(self, key):
        self.since, self.seen = time.perf_counter(), b""
        os.write(self.master, key)

    def time_space(self):
        """The seconds from Space to the next frame: by the clock, and of the processor."""
        before = self.processor_seconds()
        self.press(b" ")
        return self.seconds_until(FRAME), self.processor_seconds() - before

    def processor_seconds(self):
        threads = Path(f"/proc/{self.process.pid}/task").glob("*/schedstat")
        return sum(int(each.read_text(encoding="utf-8").split()[0]) for each in threads) / 10**9

    def seconds_until(self, *texts):
        while not all(text.encode() in self.seen for text in texts):
            if not self.read(20):
                raise TimeoutError(f"The screen never showed {texts}.")
        return time.perf_counter() - self.since

    def settle(self, seconds=QUIET):
        while self.read(seconds):
            pass

    def read(self, timeout):
        if ready := select.select([self.master], [], [], timeout)[0]:
            self.seen += os.read(self.master, 1 << 16)
        return bool(ready)

    def close(self):
        """End it, and return its peak memory in megabytes."""
        self.process.kill()
        peak = os.wait4(self.process.pid, 0)[2].ru_maxrss
        os.close(self.master)
        self.folder.cleanup()
        return peak / (1 << 20 if sys.platform == "darwin" else 1 << 10)


def first_screen(arguments, text):
    terminal = Terminal(arguments)
    seconds = terminal.seconds_until(text)
    terminal.close()
    return seconds


def empty_keys():
    terminal = Terminal(EMPTY_APP)
    terminal.seconds_until("Ready")
    times = []
    for _ in range(20):
        terminal.settle()
        times.append(terminal.time_space())
    terminal.close()
    return times


def start_last_game(path):
    """Run this in another process: a child's peak memory counts what its parent held."""
    from benchmarks.projects import simulate
    from engine.competition.ready_made import real_season
    from engine.match.match import Match
    from engine.storage.project_folder import ProjectFolder

    folder = ProjectFolder.create(real_season(1927, "AL"), path)
    simulate(folder, len(folder.project.schedule) - 1)
    fixture = folder.project.draw.upcoming[0]
    folder.start(fixture, Match(folder.project.setup(fixture), (True, True))).save()


def game_keys(arguments, size):
    """The times from each Space until the play is drawn; and the peak memory."""
    terminal = Terminal(arguments, size)
    terminal.seconds_until("Help")
    terminal.settle(2)
    while b"Play ball" not in terminal.seen:
        terminal.press(b"\r")
        terminal.settle(1)
    times = []
    while b"Wrap-up" not in terminal.seen:
        times.append(terminal.time_space())
        terminal.settle()
    return times, terminal.close()


def report(name, figure, limit, unit, floor=0.0):
    ratio = f"{figure / floor:5.1f} x the floor" if floor else ""
    scoring = "ok" if figure <= limit else "MISS"
    print(f"{name:38}{figure:6.0f} {unit}  limit {limit:4.0f}  {scoring:4} {ratio}")
    return figure <= limit


def report_keys(name, seconds, floor):
    cuts = statistics.quantiles(seconds, n=20)
    return [
        report(f"{name}, {label}", 1000 * cut, 1000 * KEY, "ms", floor)
        for label, cut in (("median", cuts[9]), ("95th percentile", cuts[18]))
    ]


def main():
    commands = {"floor": (EMPTY_APP, "Ready"), "ttt": (TTT, "New game"), "ttt play": (PLAY, "Ruth")}
    rounds = [{name: first_screen(*each) for name, each in commands.items()} for _ in range(STARTS)]
    starts = {name: 1000 * min(each[name] for each in rounds) for name in commands}
    floor = starts.pop("floor")
    met = [
        report(f"{name}: first screen, best of {STARTS}", start, 1000 * FIRST_SCREEN, "ms", floor)
        for name, start in starts.items()
    ]
    floors = [1000 * statistics.median(each) for each in zip(*empty_keys(), strict=True)]
    with tempfile.TemporaryDirectory() as scratch:
        season = Path(scratch) / "season"
        with ProcessPoolExecutor(1) as pool:
            pool.submit(start_last_game, season).result()
        games = {
            "80x24": game_keys(PLAY, (80, 24)),
            "160x50": game_keys(PLAY, (160, 50)),
            "season": game_keys((*TTT, "resume", season), (80, 24)),
        }
    for name, (times, memory) in games.items():
        clocks = zip(("key", "key's CPU"), zip(*times, strict=True), floors, strict=True)
        for clock, seconds, floor in clocks:
            if floor:
                met += report_keys(f"{name}: {clock}", seconds, floor)
        met.append(report(f"{name}: peak memory", memory, MEGABYTES, "MB"))
    return 0 if all(met) else 1


if __name__ == "__main__":
    sys.exit(main())
