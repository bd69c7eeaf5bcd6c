"""Each player's line in a real game, as Chadwick has it and as we do."""

import subprocess
import sys
import tempfile
import zipfile
from collections import Counter
from pathlib import Path
from xml.etree import ElementTree

from engine.baseball.game import Game
from tests.exports.chadwick import BATTING, FIELDING, PITCHING

Lines = Counter[tuple[str, str]]  # By a player's id and the name of a figure.


def chadwicks_lines(events: Path, year: int, cache: Path | None) -> dict[str, ElementTree.Element]:
    """The box score of each game, by its id."""
    kept = cache / f"{year}.xml" if cache else None
    text = kept.read_text(encoding="utf-8") if kept and kept.exists() else _run_cwbox(events, year)
    if kept and not kept.exists():
        kept.parent.mkdir(parents=True, exist_ok=True)
        kept.write_text(text, encoding="utf-8")
    return {box.get("game_id"): box for box in ElementTree.fromstring(f"<all>{text}</all>")}


def their_lines(box: ElementTree.Element) -> Lines:
    lines = Lines()
    for player in box.iter("player"):
        for tag, names in (("batting", BATTING), ("fielding", FIELDING)):
            for line in player.iter(tag):
                for theirs, ours in names.items():
                    lines[player.get("id"), ours] += int(line.get(theirs, 0))
    for passed in box.iter("passedball"):
        lines[passed.get("catcher"), "passed_balls"] += 1
    for pitcher in box.iter("pitcher"):
        for theirs, ours in PITCHING.items():
            lines[pitcher.get("id"), f"pitching {ours}"] += int(pitcher.get(theirs, 0))
    return +lines


def our_lines(game: Game) -> Lines:
    lines = Lines()
    for side in game.sides:
        for man in side.appearances:
            stats = man.stats
            for name in (*BATTING.values(), *FIELDING.values(), "passed_balls"):
                if count := getattr(stats, name):
                    lines[man.player.retro_id, name] += count
        for outing in side.outings:
            stats = outing.stats
            for name in PITCHING.values():
                lines[outing.player.retro_id, f"pitching {name}"] += getattr(stats, name)
    return +lines


def _run_cwbox(events: Path, year: int) -> str:
    with tempfile.TemporaryDirectory() as folder, zipfile.ZipFile(events) as archive:
        for name in archive.namelist():
            Path(folder, Path(name).name.upper()).write_bytes(archive.read(name))
        names = sorted(path.name for path in Path(folder).glob("*.E[VD]?"))
        command = [sys.executable, "-m", "chadwickpy", "cwbox", "-Q", "-X", "-y", str(year)]
        done = subprocess.run([*command, *names], cwd=folder, capture_output=True, check=True)
    return done.stdout.decode(errors="replace")
