"""Small event files of made-up plays, and Chadwick's count of any event files."""

import csv
import subprocess
import sys
from collections import Counter

from engine.errors import MalformedError
from engine.imports.retrosheet.season import SeasonContents, build_season
from engine.imports.retrosheet.sources import Sources, members_at

VISITORS = "colle101 lamab101 cobbt101 simma101 hales101 brand101 cochm101 bolej101 grovl101"
HOSTS = "combe101 koenm101 ruthb101 gehrl101 meusb101 lazzt101 dugaj101 grabj101 hoytw101"
POSITIONS = (8, 6, 9, 3, 7, 4, 5, 2, 1)
FIRST_PLAY = 23  # Its line in the file.


def event_file(*lines, day="1927/05/02", visitors="PHA", hosts="NYA"):
    """The Athletics at New York. A line such as `cobbt101 S8` is a play in the top of the first."""
    game = f"{hosts}{day.replace('/', '')}0"
    head = [f"id,{game}", f"info,visteam,{visitors}", f"info,hometeam,{hosts}"]
    starts = [
        f'start,{player},"A, B",{home},{place},{position}'
        for home, order in enumerate((VISITORS, HOSTS))
        for place, (player, position) in enumerate(zip(order.split(), POSITIONS, strict=True), 1)
    ]
    plays = [x if "," in x else "play,1,0,{},??,,{}".format(*x.split()) for x in lines]
    return "\n".join([*head, f"info,date,{day}", *starts, *plays, ""])


def read_season(path):
    """The play-by-play of one season's files, which must have no fault. Nothing is stored."""
    sources = Sources(members_at(path))
    seasons = [build_season(year, sources, SeasonContents()) for year in list(sources.years)]
    if faults := sources.faults + [fault for each in seasons for fault in each.faults]:
        raise MalformedError(faults[0])
    return seasons[0].contents.play_by_play if seasons else None


def read(folder, text):
    path = folder / "1927NYA.EVA"
    path.write_bytes(text if isinstance(text, bytes) else text.encode())
    return read_season(path)


def our_count(season):
    count = Counter()
    for club, tallies in season.tallies.items():
        for player, tally in tallies.items():
            parts = {(kind, n): line for kind in ("batting", "pitching", "running")
                     for n, line in enumerate(getattr(tally, kind))}  # fmt: skip
            parts |= {(1, 0): tally.on_the_mound, (2, 0): tally.behind_the_plate}
            for part, line in parts.items():
                for name in line.__struct_fields__:
                    count[club, player, *part, name] = getattr(line, name)
            count[club, player, "steals"] = tally.steals
            count[club, player, "caught_stealing"] = tally.caught_stealing
    return +count


_KINDS = {"3": "strikeouts", "20": "singles", "21": "doubles", "22": "triples", "23": "homers"}


def chadwicks_count(folder, year):
    names = sorted(path.name for path in folder.glob("*.E[VD]?"))
    command = [sys.executable, "-m", "chadwickpy", "cwevent", "-Q", "-n", "-f", "0-96", "-y"]
    done = subprocess.run([*command, str(year), *names], cwd=folder, capture_output=True)
    assert done.returncode == 0, done.stderr
    count = Counter()
    for row in csv.DictReader(done.stdout.decode().splitlines()):
        clubs, home = (row["AWAY_TEAM_ID"], row["GAME_ID"][:3]), int(row["BAT_HOME_ID"])
        _count_turn(count, row, clubs[home], clubs[not home], home)
        _count_runners(count, row, clubs[home], clubs[not home])
    return +count


def _count_turn(count, row, offense, defense, home):
    for key in (
        (offense, row["RESP_BAT_ID"], "batting", 2 * home + (row["RESP_PIT_HAND_CD"] == "L")),
        (
            defense,
            row["RESP_PIT_ID"],
            "pitching",
            2 * (1 - home) + (row["RESP_BAT_HAND_CD"] == "L"),
        ),
    ):
        count[*key, "chances"] += "T" in (row["AB_FL"], row["SF_FL"])
        count[*key, "free_passes"] += row["EVENT_CD"] in ("14", "16")
        if row["EVENT_CD"] in _KINDS:
            count[*key, _KINDS[row["EVENT_CD"]]] += 1


def _count_runners(count, row, offense, defense):
    runners = {base: man for base in (1, 2, 3) if (man := row[f"BASE{base}_RUN_ID"])}
    battery = {1: row["PIT_ID"], 2: row["POS2_FLD_ID"]}
    for position, man in battery.items():
        count[defense, man, position, 0, "batters"] += bool(runners) and row["BAT_EVENT_FL"] == "T"
    for base, man in runners.items():
        caught, fielders = row[f"RUN{base}_CS_FL"] == "T", row[f"RUN{base}_PLAY_TX"]
        count[offense, man, "steals"] += row[f"RUN{base}_SB_FL"] == "T"
        count[offense, man, "caught_stealing"] += caught
        is_out = row[f"RUN{base}_PK_FL"] == "T" and row[f"RUN{base}_DEST_ID"] == "0"
        if is_out and f"PO{base}({fielders}" in row["EVENT_TX"] and fielders[0] in "12":
            position = int(fielders[0])
            count[defense, battery[position], position, 0, "runners"] += 1
    size = int(row["H_CD"])
    lead = 2 if size == 1 and 2 in runners else 1
    if size in (1, 2) and lead in runners and not 0 < int(row["FLD_CD"]) < 7:
        key = (offense, runners[lead], "running", 0 if lead == 2 else size)
        end = int(row[f"RUN{lead}_DEST_ID"])
        count[*key, "chances"] += 1
        count[*key, "taken"] += end > lead + size
        count[*key, "thrown_out"] += end == 0


def disagreements(folder, year):
    ours, theirs = our_count(read_season(folder)), chadwicks_count(folder, year)
    assert theirs.total() > 10_000
    return {key: (ours[key], theirs[key]) for key in ours | theirs if ours[key] != theirs[key]}
