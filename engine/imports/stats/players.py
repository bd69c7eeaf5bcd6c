"""Gathers the rows of a player's tables into the players of a roster file."""

import re
from collections import Counter, defaultdict
from collections.abc import Sequence
from unicodedata import normalize

from engine.baseball.field import POSITION_LABELS
from engine.errors import MalformedError
from engine.imports.stats.tables import LABELS, StatRow
from engine.teams.custom import stat_lines
from engine.teams.custom.players import POSITION_WORDS
from engine.teams.custom.roster import MOST_PLAYERS
from engine.text.words import words_of

Man = dict[str, StatRow]  # His rows, by kind.

_WHOLE_SEASON = re.compile(r"(?i)tot|[0-9] ?tms?|- - -")
_BY_NUMBER = dict(zip("123456789D", POSITION_LABELS[1:], strict=False)) | {"O": "OF"}
_ALSO_WRITTEN = {"CL": "RP", "LHP": "P", "RHP": "P", "MI": "2B SS", "CI": "1B 3B", "UTIL": "UT"}
# Where the hardest hitter is put first, if the tables do not say where anyone played.
_BY_POWER = ("1B", "RF", "LF", "3B", "CF", "C", "2B", "SS")
_STAND_IN_STAFF = ("SP",) * 5 + ("RP",) * 5


def players_from(
    lines: Sequence[StatRow], team: str = ""
) -> tuple[list[dict[str, str]], list[str]]:
    """Each player's keys, and a note of each thing that had to be made up."""
    men = _gather(_of_team(lines, team))
    if not any("batting" in man for man in men):
        raise MalformedError("There is no batting table. Give its file as well.")
    if len(men) > MOST_PLAYERS:
        raise MalformedError(
            f"The tables have {len(men)} players, and a roster holds {MOST_PLAYERS}. "
            "Choose one team with --team."
        )
    marked = {line.kind for line in lines if line.mark}
    players = [_keys(man, marked) for man in men]
    notes = []
    if derived := Counter(
        f"{x.kind} {each}" for m in men for x in m.values() for each in x.derived
    ):
        notes.append(f"Worked out from rates: {', '.join(derived)}.")
    # FanGraphs' Pos is a number of runs, which is no mistake.
    unread = {
        x.cells["pos"].strip()
        for man in men
        for x in man.values()
        if "pos" in x.cells and not _positions(x)
    }
    if unread := {text for text in unread if any(map(str.isalpha, text.strip("/H")))}:
        notes.append(
            f"These are not positions, and were left out: {', '.join(map(repr, sorted(unread)))}."
        )
    if placed := _fill_positions(men, players):
        notes.append(f"Positions were guessed for: {', '.join(placed)}.")
    if not any("pitching" in man for man in men):
        notes.append("There is no pitching table, so ordinary pitchers stand in.")
        staff = enumerate(_STAND_IN_STAFF, 1)
        players += [{"name": f"Pitcher {number}", "positions": role} for number, role in staff]
    return players, notes


def _of_team(lines: Sequence[StatRow], team: str) -> Sequence[StatRow]:
    teams = sorted({line.cells["team"] for line in lines if "team" in line.cells})
    if team and team.casefold() not in map(str.casefold, teams):
        known = f"They have: {', '.join(map(repr, teams[:40]))}." if teams else "Leave out --team."
        raise MalformedError(f"The tables have no team {team!r}. {known}")
    wanted = ("", team.casefold())
    return [x for x in lines if not team or x.cells.get("team", "").casefold() in wanted]


def _gather(lines: Sequence[StatRow]) -> list[Man]:
    """Group the rows by player. Two rows with one name and one club are two different men."""
    by_name: dict[str, list[Man]] = defaultdict(list)
    for line in lines:
        namesakes = by_name[" ".join(words_of(line.name)) or line.name]
        man = next((man for man in namesakes[:MOST_PLAYERS] if _is_his(line, man)), None)
        if man is None:
            namesakes.append({line.kind: line})
        elif (earlier := man.get(line.kind)) is None or _is_whole_season(line):
            man[line.kind] = line
        elif earlier.cells != line.cells and not _is_whole_season(earlier):
            earlier.figures = {
                name: figure + line.figures[name]
                for name, figure in earlier.figures.items()
                if name in line.figures
            }
    return [man for namesakes in by_name.values() for man in namesakes]


def _is_his(line: StatRow, man: Man) -> bool:
    if len({each.cells["id"] for each in (line, *man.values()) if "id" in each.cells}) > 1:
        return False
    earlier = man.get(line.kind)
    return (
        earlier is None
        or line.kind == "fielding"
        or earlier.cells == line.cells
        or any(earlier.cells.get(key) != line.cells.get(key) for key in ("team", "year"))
    )


def _is_whole_season(line: StatRow) -> bool:
    return bool(_WHOLE_SEASON.fullmatch(line.cells.get("team", "")))


def _keys(man: Man, marked: set[str]) -> dict[str, str]:
    lines = [man[kind] for kind in LABELS if kind in man]
    positions = list(dict.fromkeys(each for line in lines for each in _positions(line)))
    keys = {
        "name": lines[0].name,
        "bats": _hand(man, "bats", "batting", marked),
        "throws": _hand(man, "throws", "pitching", marked).replace("B", ""),
        "positions": " ".join(positions),
    }
    for line in lines:
        figures = stat_lines.write_figures(line.figures, LABELS[line.kind])
        if line.kind != "fielding":
            keys[line.kind] = figures
        elif len(own := _positions(line)) == 1 and own[0] in _BY_NUMBER.values() and own != ["OF"]:
            keys[f"fielding.{own[0]}"] = figures  # Totals over several positions rate none of them.
    return keys


def _hand(man: Man, key: str, kind: str, marked: set[str]) -> str:
    """From a column; or from the mark on his name, where a table has such marks."""
    for line in man.values():
        both = line.cells.get("b/t", "").split("/")
        letter = line.cells.get(key, both[-1] if key == "throws" else both[0]).strip()[:1].upper()
        if letter and letter in "LRBS":
            return letter.replace("S", "B")
    if kind not in man or kind not in marked:
        return ""
    return {"*": "L", "#": "B", "": "R"}.get(man[kind].mark, "")


def _positions(line: StatRow) -> list[str]:
    """From words such as `2B-SS`, or from Baseball-Reference's summary, such as `*97/H`."""
    labels = []
    for cell in normalize("NFKC", line.cells.get("pos", "")).upper().rstrip(".").split():
        words = [_ALSO_WRITTEN.get(word, word) for word in re.split("[,/-]+", cell) if word]
        if all(each in POSITION_WORDS for word in words for each in word.split()):
            labels += " ".join(words).split()
        elif re.fullmatch(r"[*/1-9DHO]+", cell):
            labels += [_BY_NUMBER[each] for each in cell if each in _BY_NUMBER]
    return list(dict.fromkeys(labels))


def _fill_positions(men: Sequence[Man], players: Sequence[dict[str, str]]) -> list[str]:
    """Put the busiest batters who have no position at those that nobody plays."""
    covered = {
        at for keys in players for x in keys["positions"].split() for at in POSITION_WORDS[x]
    }
    open_posts = [label for label in _BY_POWER if POSITION_WORDS[label][0] not in covered]
    unplaced = [
        (man["batting"].figures, keys)
        for man, keys in zip(men, players, strict=True)
        if "batting" in man and not keys["positions"]
        if man["batting"].figures["at_bats"]
        >= (man["pitching"].figures["outs"] if "pitching" in man else 0)
    ]
    unplaced.sort(key=lambda each: -each[0]["at_bats"])
    regulars = sorted(unplaced[: len(open_posts)], key=lambda each: -each[0].get("homers", 0))
    reserves = unplaced[len(regulars) :] if open_posts else []
    for number, (_, keys) in enumerate([*regulars, *reserves]):
        keys["positions"] = open_posts[number % len(open_posts)]
    return [keys["name"] for _, keys in (*regulars, *reserves)]
