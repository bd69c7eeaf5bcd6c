"""The outside check: Chadwick reads our event files and scores every game again by itself."""

import csv
import subprocess
import sys
from collections import Counter, defaultdict
from datetime import date, timedelta
from xml.etree import ElementTree

from engine.exports.retrosheet import RetrosheetWriter
from engine.exports.retrosheet.names import plain

# Chadwick's name for each figure, and ours.
BATTING = {
    "ab": "at_bats", "r": "runs", "h": "hits", "d": "doubles", "t": "triples", "hr": "homers",
    "bi": "runs_batted_in", "bb": "walks", "ibb": "intentional_walks", "so": "strikeouts",
    "gdp": "grounded_into_double_plays", "hp": "hit_by_pitch", "sh": "sacrifices",
    "sf": "sacrifice_flies", "sb": "steals", "cs": "caught_stealing",
}  # fmt: skip
FIELDING = {"po": "putouts", "a": "assists", "e": "errors"}
PITCHING = {
    "outs": "outs", "bf": "plate_appearances", "ab": "at_bats", "h": "hits", "r": "runs",
    "er": "earned_runs", "hr": "homers", "bb": "walks", "so": "strikeouts", "hb": "hit_by_pitch",
    "wp": "wild_pitches", "bk": "balks",
}  # fmt: skip
EVENT_FIELDS = {
    0: "game", 2: "inning", 3: "home", 4: "outs", 10: "batter", 11: "hand", 33: "slot",
    35: "ends_turn", 40: "outs_made",
}  # fmt: skip

FIRST_DAY = date(2001, 1, 1)


def export(games, folder):
    """Write the games a day apart, so that a date finds its game."""
    with RetrosheetWriter(folder) as writer:
        for number, game in enumerate(games):
            writer.add(game, FIRST_DAY + timedelta(days=number))


def run(tool, folder, *options):
    """A tool's output for every event file. Chadwick exits 0 whatever it finds, but complains."""
    files = defaultdict(list)
    for path in sorted(folder.glob("*.EV?")):
        files[path.name[:4]].append(path.name)
    output = ""
    for year, names in files.items():
        command = [sys.executable, "-m", "chadwickpy", tool, "-Q", "-y", year, *options, *names]
        done = subprocess.run(command, cwd=folder, capture_output=True, check=False)
        assert (done.returncode, done.stderr) == (0, b""), f"Chadwick complains: {done.stderr}"
        output += done.stdout.decode()
    return output


def events(folder):
    lines = run("cwevent", folder, "-f", ",".join(map(str, EVENT_FIELDS))).splitlines()
    return list(csv.DictReader(lines, EVENT_FIELDS.values()))


def disagreements(games, folder):
    """Every way in which Chadwick's reading of the exported games differs from our scoring."""
    boxes = ElementTree.fromstring(f"<all>{run('cwbox', folder, '-X')}</all>")
    read = {
        (date.fromisoformat(b.get("date").replace("/", "-")) - FIRST_DAY).days: b for b in boxes
    }
    assert sorted(read) == list(range(len(games))), "Chadwick skipped a game."
    found = list(_out_of_turn(events(folder)))
    for number, game in enumerate(games):
        ours, theirs = _our_figures(game), _their_figures(read[number])
        where = read[number].get("game_id")
        found += [f"{where}: only we have {line}" for line in ours - theirs]
        found += [f"{where}: only Chadwick has {line}" for line in theirs - ours]
    return found


def _out_of_turn(rows):
    """Chadwick notices neither a wrong batter nor a fourth out, so follow both here."""
    game = None
    for row in rows:
        if row["game"] != game:
            game, half, outs, due_up = row["game"], 0, 0, [0, 0]
        if outs == 3:
            half, outs = half + 1, 0
        inning, home = divmod(half, 2)
        if (int(row["inning"]), int(row["home"]), int(row["outs"])) != (inning + 1, home, outs):
            yield f"{game}: the wrong inning or outs at {row}"
        if int(row["slot"]) != due_up[home] % 9 + 1:
            yield f"{game}: batting out of order at {row}"
        due_up[home] += row["ends_turn"] == "T"
        outs += int(row["outs_made"])
        if outs > 3:
            yield f"{game}: a fourth out at {row}"


def _our_figures(game):
    figures = Counter()
    for side in game.sides:
        for men, kind, fields in (
            (side.appearances, "", BATTING | FIELDING | {"pb": "passed_balls"}),
            (side.outings, "pitching ", PITCHING),
        ):
            for man in men:
                for field in fields.values():
                    key = side.home, man.player, plain(man.player.name), kind + field
                    figures[key] += getattr(man.stats, field)
        totals = {"runs": side.runs, "hits": side.hits, "errors": side.errors}
        totals |= {"dp": side.double_plays} | dict(enumerate(side.line_score, 1))
        totals |= {"lob": side.left_on_base} if game.over else {}
        figures.update({(side.home, "", "team", key): count for key, count in totals.items()})
    return _lines(figures)


def _their_figures(box):
    figures = Counter()
    score = box.find("linescore")
    for home, side, club in ((False, "away", box.get("visitor")), (True, "home", box.get("home"))):
        players = box.find(f"players[@team='{club}']")
        for player in players:
            for tag, fields in (("batting", BATTING), ("fielding", FIELDING)):
                for line in player.iter(tag):
                    _credit(figures, home, player, line, fields)
        for passed in box.iter("passedball"):
            if (catcher := players.find(f"player[@id='{passed.get('catcher')}']")) is not None:
                _credit(figures, home, catcher, {"pb": 1}, {"pb": "passed_balls"})
        for pitcher in box.find(f"pitching[@team='{club}']"):
            _credit(figures, home, pitcher, pitcher, PITCHING, "pitching ")
        totals = {key: score.get(f"{side}_{key}") for key in ("runs", "hits", "errors")}
        totals |= {"dp": players.get("dp")}
        totals |= {
            int(inning.get("inning")): inning.get(side).replace("x", "0") for inning in score
        }
        if box.find(".//pitcher[@dec]") is not None:
            totals["lob"] = players.get("lob")
        figures.update({(home, "", "team", key): int(count) for key, count in totals.items()})
    return _lines(figures)


def _credit(figures, home, player, line, fields, kind=""):
    name = f"{player.get('fname')} {player.get('lname')}".removeprefix("? ")
    for theirs, ours in fields.items():
        figures[home, player.get("id"), name, kind + ours] += int(line.get(theirs, 0))


def _lines(figures):
    """Players are matched by side and name, so that the check does not lean on the writer's ids."""
    return Counter((home, *what, count) for (home, _, *what), count in figures.items() if count)
