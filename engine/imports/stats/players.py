"""Gathers the lines of each name into the players of a roster file."""

import re
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence

from engine.baseball.field import POSITION_LABELS
from engine.imports.stats.headings import BATTING, FIELDING, LABELS, PITCHING, PLAYERS
from engine.imports.stats.lines import Line, added
from engine.imports.stats.positions import Batter, guess_positions, positions_in
from engine.teams.custom import stat_lines
from engine.teams.custom.players import POSITION_WORDS
from engine.text.prose import some_of

Man = dict[str, Line]  # By `Line.slot`.

_WHOLE_SEASON = re.compile(r"tot|totals?|[0-9] ?(tms?|teams)|- - -")
_MOST_NAMED = 30
_STAND_IN_STAFF = ("SP",) * 5 + ("RP",) * 5


def gather(by_name: Mapping[str, Sequence[Line]]) -> list[Man]:
    men = []
    for lines in by_name.values():
        namesakes = _namesakes([line for line in lines if line.kind != PLAYERS])
        for line in lines:
            if line.kind == PLAYERS:
                _attach(line, namesakes)
        men += namesakes
    return men


def players_from(men: Sequence[Man], marked: set[str]) -> tuple[list[dict[str, str]], list[str]]:
    """Each player's keys, and a note of each thing that had to be made up.

    `marked` are the kinds of table in which left-handers' names have a mark.
    """
    players = [_keys(man, marked) for man in men]
    notes = _notes(men, players)
    batters = [
        Batter(keys, man[BATTING].figures, man[PITCHING].figures["outs"] if PITCHING in man else 0)
        for man, keys in zip(men, players, strict=True)
        if BATTING in man
    ]
    if placed := guess_positions(
        batters, [x for keys in players for x in keys["positions"].split()]
    ):
        notes.append(f"Positions were guessed for: {some_of(placed)}.")
    if not any(PITCHING in man for man in men):
        notes.append(
            f"There is no pitching table, so {len(_STAND_IN_STAFF)} ordinary pitchers stand in."
        )
        staff = enumerate(_STAND_IN_STAFF, 1)
        players += [{"name": f"Pitcher {number}", "positions": role} for number, role in staff]
    return players, notes


def _namesakes(lines: Iterable[Line]) -> list[Man]:
    """One name is one man in a year, unless it has two lines with one team, or two ids."""
    men: list[Man] = []
    for line in lines:
        man = next((man for man in men if _is_his(line, man)), None)
        if man is None:
            men.append({line.slot: line})
        elif (earlier := man.get(line.slot)) is None:
            man[line.slot] = line
        elif _WHOLE_SEASON.fullmatch(earlier.team):
            line.row.leave_out("part of his whole season")
        elif _WHOLE_SEASON.fullmatch(line.team):
            earlier.row.leave_out("part of his whole season")
            man[line.slot] = line
        else:
            man[line.slot] = added([earlier, line])
    # His batting may be from one year and his pitching from another.
    whole = {slot: line for man in men for slot, line in man.items()}
    is_one = all(a.may_be_same_man(b) for a in whole.values() for b in whole.values())
    return [whole] if men and is_one and len(whole) == sum(map(len, men)) else men


def _is_his(line: Line, man: Man) -> bool:
    if not all(_may_share_a_season(line, each) for each in man.values()):
        return False
    earlier = man.get(line.slot)
    if earlier is None or line.kind == FIELDING or earlier.team != line.team:
        return True
    return bool(line.id) and line.id == earlier.id  # He left the team and came back.


def _may_share_a_season(one: Line, other: Line) -> bool:
    return one.may_be_same_man(other) and (one.year == other.year or not (one.year and other.year))


def _attach(entry: Line, namesakes: Sequence[Man]) -> None:
    """An entry in a list of players gives hands and positions to a man who has statistics."""
    his = [man for man in namesakes if all(map(entry.may_be_same_man, man.values()))]
    for man in [man for man in his if PLAYERS not in man][:1] or his[:1]:
        man[f"{PLAYERS} {entry.table}" if PLAYERS in man else PLAYERS] = entry
    if not his:
        entry.row.leave_out("no statistics in any table")


def _keys(man: Man, marked: set[str]) -> dict[str, str]:
    lines = [line for kind in (*LABELS, PLAYERS) for line in man.values() if line.kind == kind]
    keys = {
        "name": lines[0].row.name,
        "bats": _hand(man, "bats", BATTING, marked),
        "throws": _hand(man, "throws", PITCHING, marked).replace("B", ""),
        "positions": " ".join(dict.fromkeys(each for line in lines for each in line.positions)),
    }
    for line in lines:
        if key := _key_of(line):
            keys[key] = stat_lines.write_figures(line.figures, LABELS[line.kind])
    return keys


def _key_of(line: Line) -> str:
    if line.kind != FIELDING:
        return line.kind if line.kind in LABELS else ""
    # Totals over several positions rate none of them.
    posts = [at for label in line.positions for at in POSITION_WORDS[label]]
    return f"fielding.{POSITION_LABELS[posts[0]]}" if len(set(posts)) == 1 else ""


def _hand(man: Man, key: str, kind: str, marked: set[str]) -> str:
    """From a column; or from the mark on his name, where a table has such marks."""
    for line in man.values():
        both = re.findall(r"[A-Z][a-z]*", line.row.about.get("b/t", "").title()) or [""]
        if len(both[0]) == 2:  # As in LR.
            both = list(both[0])
        letter = line.row.about.get(key, both[-1] if key == "throws" else both[0])[:1].upper()
        if letter and letter in "LRBS":
            return letter.replace("S", "B")
    if kind not in man or kind not in marked:
        return ""
    return {"*": "L", "#": "B", "": "R"}.get(man[kind].row.mark, "")


def _notes(men: Sequence[Man], players: Sequence[Mapping[str, str]]) -> list[str]:
    lines = [line for man in men for line in man.values()]
    cells = {line.row.about.get("pos", "") for line in lines}
    unread = [x for x in cells if not positions_in(x) and any(map(str.isalpha, x.strip("/H")))]
    names = Counter(keys["name"] for keys in players)
    lists = {
        "Worked out from rates": [f"{x.kind} {y}" for x in lines for y in x.worked_out[1]],
        "These are not positions, and were left out": [repr(text) for text in sorted(unread)],
        "No table gives a name for": [x.row.name for x in lines if x.row.name == x.id],
        "Each of these names is more than one player": [x for x in names if names[x] > 1],
        "Fielding that is not at one position was left out for": [
            line.row.name for line in lines if line.kind == FIELDING and not _key_of(line)
        ],
    }
    return [
        f"{text}: {some_of(list(dict.fromkeys(x)), _MOST_NAMED)}." for text, x in lists.items() if x
    ]
