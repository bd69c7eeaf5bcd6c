"""Reads one `[[players]]` table of a roster file."""

import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import get_args

from engine.baseball.field import DESIGNATED_HITTER, PITCHER, POSITION_LABELS
from engine.baseball.profile import Arm, Bunting, Range, Speed, is_mainly_pitcher
from engine.errors import MalformedError
from engine.rulebooks.rating_parser import labelled
from engine.rulebooks.registry import RULEBOOKS
from engine.rulebooks.rulebook import Rulebook
from engine.rulebooks.typed_ratings import ARM, PROFILE, RANGE, card_lines, joined, overlaid
from engine.scouting.custom_club import Ratings, RealPlayer, Spot
from engine.teams.custom import stat_lines
from engine.teams.custom.real_players import read_real_player
from engine.teams.custom.roles import LINEUP, ROTATION, read_spot, read_turn
from engine.teams.custom.stat_lines import Figures, Labels
from engine.teams.custom.toml_table import TomlTable
from engine.teams.custom.typed import (
    TypedLines,
    card_from,
    read_headings,
    read_line,
    read_typed_player,
)
from engine.text.plain import LONGEST_NAME
from engine.text.spelling import spelled
from rosters.records import PlayerSeason

GRADES = {"speed": Speed, "bunt": Bunting, "range": Range, "arm": Arm}
REAL = "real"
_SEASON_KEYS = ("bats", "throws", "positions", "batting", "pitching", "fielding")
_KEYS = ("name", REAL, *_SEASON_KEYS, *GRADES, LINEUP, ROTATION)
_POSITIONS = {POSITION_LABELS[at]: at for at in range(PITCHER, DESIGNATED_HITTER + 1)}
_GROUPS = {
    "SP": [1],
    "RP": [1],
    "OF": [7, 8, 9],
    "IF": [4, 6, 5],
    "UT": [4, 5, 7],
    "PH": [],
    "PR": [],
}
POSITION_WORDS = {label: [at] for label, at in _POSITIONS.items()} | _GROUPS
_BATS, _PITCHES = ("batting", "vs_"), ("pitching",)  # How the names of such lines begin.
_TWO_WAY_GAMES = 10  # Judged: games pitched, which make a batter one of the staff as well.
_HANDS = {"L": "L", "R": "R", "left": "L", "right": "R"}
_BOTH = {"B": "B", "S": "B", "both": "B", "switch": "B"}
_WHOLE_BASE_RUNNING = re.compile(r"(?i)^BR\b|/|\s[0-9]")  # It has its label, or ranges.


@dataclass
class ParsedPlayer:
    """A player as his table has him, before the gaps in his statistics are filled."""

    name: str
    bats: str
    throws: str
    positions: list[int]  # His usual one first.
    starts: bool | None  # Whether he is called SP or RP.
    batting: Figures
    pitching: Figures
    fielding: dict[int, Figures]
    typed: TypedLines
    grades: Ratings
    real: RealPlayer | None
    spot: Spot | None
    turn: int | None

    @property
    def pitches(self) -> bool:
        return PITCHER in self.positions

    @property
    def is_batter(self) -> bool:
        """False only for a pitcher with no batting line and no batting card."""
        return self.positions != [PITCHER] or bool(self.batting or self.batting_card)

    @property
    def batting_card(self) -> tuple[Rulebook, object] | None:
        return _card_with(self.typed, _BATS)

    @property
    def pitching_card(self) -> tuple[Rulebook, object] | None:
        return _card_with(self.typed, _PITCHES)


def read_player(table: TomlTable) -> ParsedPlayer:
    real = _real_player(table)
    table.values = read_headings(table) | (_keys_of(real) if real else {}) | table.values
    table.title = name = table.text("name", LONGEST_NAME)
    table.allow((*_KEYS, *RULEBOOKS), "a key of a player")
    if not name:
        with table.at():
            raise MalformedError('This player has no name. Add a line such as name = "Casey".')
    with table.at("positions"):
        labels = _position_labels(table.text("positions"))
    fielding = {}
    for label, line in table.lines("fielding").items():
        with table.at("fielding", label):
            position = _POSITIONS[spelled(label, _POSITIONS, "a position")]
            fielding[position] = stat_lines.read_figures(line, stat_lines.FIELDING)
    typed = read_typed_player(table)
    pitching = _figures(table, "pitching", stat_lines.PITCHING, stat_lines.check_pitching)
    positions = [*positions_in(table.text("positions")), *fielding]
    positions += _graded_positions(typed)
    batting = _figures(table, "batting", stat_lines.BATTING, stat_lines.check_batting)
    if pitching or (not (positions or batting) and _card_with(typed, _PITCHES)):
        positions.append(PITCHER)
    positions = list(dict.fromkeys(positions))
    if (turn := read_turn(table)) and PITCHER not in positions:
        with table.at(ROTATION):
            raise MalformedError("He does not pitch, so he cannot be in the rotation.")
    return ParsedPlayer(
        name=name,
        bats=_hand(table, "bats", _HANDS | _BOTH),
        throws=_hand(table, "throws", _HANDS),
        positions=positions,
        starts=next((label == "SP" for label in labels if label in ("SP", "RP")), None),
        batting=batting,
        pitching=pitching,
        fielding=fielding,
        typed=typed,
        grades=_read_grades(table, positions, typed),
        real=real,
        spot=read_spot(table),
        turn=turn,
    )


def positions_in(text: str) -> list[int]:
    """
    >>> positions_in("c, OF")
    [2, 7, 8, 9]
    """
    return [at for label in _position_labels(text) for at in POSITION_WORDS[label]]


def is_starter(season: PlayerSeason) -> bool:
    """Whether he is on the staff, and started at least half of the games that he pitched."""
    line = season.pitching
    return line is not None and is_on_staff(season) and 2 * line.starts >= line.games


def is_on_staff(season: PlayerSeason) -> bool:
    """False for a batter who pitched only now and then."""
    games = season.pitching.games if season.pitching else None
    return is_mainly_pitcher(games, season.fielding) or (games or 0) >= _TWO_WAY_GAMES


def _position_labels(text: str) -> list[str]:
    return [spelled(word, POSITION_WORDS, "a position") for word in re.findall(r"[^\s,/;-]+", text)]


def _real_player(table: TomlTable) -> RealPlayer | None:
    if not (text := table.text(REAL)):
        return None
    table.title = table.text("name", LONGEST_NAME)
    for key in _SEASON_KEYS:
        if key in table.values:
            with table.at(key):
                raise MalformedError(f"A real player keeps his own. Remove {key}, or {REAL}.")
    with table.at(REAL):
        return read_real_player(text)


def _keys_of(real: RealPlayer) -> dict[str, str]:
    """As much of a real man as it takes to see what his team lacks."""
    season = real.season
    busiest_first = sorted(season.fielding, key=lambda line: -line.games)
    labels = [POSITION_LABELS[line.position] for line in busiest_first]
    if season.pitching:
        labels.append("SP" if is_starter(season) else "RP")
    return {"name": season.name, "positions": " ".join(labels)}


def _card_with(typed: TypedLines, starts: tuple[str, ...]) -> tuple[Rulebook, object] | None:
    """His card in the first game for which such a line is typed."""
    for game, ratings in typed.ratings.items():
        if any(name.startswith(starts) for name in card_lines(ratings)):
            return RULEBOOKS[game], card_from(RULEBOOKS[game], ratings)
    return None


def _graded_positions(typed: TypedLines) -> list[int]:
    """Those on the fielding row of any of his cards."""
    graded = overlaid(*typed.ratings.values())
    return [_POSITIONS[label] for line in (RANGE, ARM) for label in graded.get(line, {})]


def _figures(
    table: TomlTable, key: str, labels: Labels, check: Callable[[Figures], None]
) -> Figures:
    with table.at(key):
        if re.search(r"[1-6]-[1-6]-[1-6]|[0-9]\([0-9]", text := table.text(key)):
            lines = ", ".join(f"{game}.{key}" for game in RULEBOOKS)
            raise MalformedError(f"This line is for statistics. Ratings go in one of: {lines}.")
        if figures := stat_lines.read_figures(text, labels):
            check(figures)
        return figures


def _hand(table: TomlTable, key: str, hands: Mapping[str, str]) -> str:
    with table.at(key):
        return hands[spelled(text, hands, "a hand")] if (text := table.text(key)) else ""


def _read_grades(table: TomlTable, positions: Sequence[int], typed: TypedLines) -> Ratings:
    """Those that hold in every game."""
    profile = {"speed": _speed(table, typed), "bunt": _grade(table, "bunt", table.text("bunt"))}
    return {
        PROFILE: {key: grade for key, grade in profile.items() if grade},
        RANGE: _grades_by_position(table, "range", positions),
        ARM: _grades_by_position(table, "arm", positions),
    }


def _speed(table: TomlTable, typed: TypedLines) -> str:
    """A grade; or Top of the Tenth's whole BR rating, whose ranges are then added to `typed`."""
    if not _WHOLE_BASE_RUNNING.search(text := table.text("speed")):
        return _grade(table, "speed", text)
    with table.at("speed"):
        ratings = read_line(RULEBOOKS["ttt"], "br", text)
        speed = ratings[PROFILE].pop("speed", "")
        typed.lines["speed"] = text
        typed.ratings["ttt"] = joined(typed.ratings.get("ttt", {}), ratings)
    return speed


def _grade(table: TomlTable, key: str, text: str) -> str:
    with table.at(key):
        return spelled(text, get_args(GRADES[key]), f"a grade for {key}") if text else ""


def _grades_by_position(table: TomlTable, key: str, positions: Sequence[int]) -> dict[str, str]:
    """One grade for wherever he plays, or positions and grades in turn."""
    labels = [POSITION_LABELS[at] for at in positions]
    if " " not in (text := table.text(key)):
        return dict.fromkeys(labels, _grade(table, key, text)) if text else {}
    with table.at(key):
        given = labelled(text, labels, "one of his positions")
    return {label: _grade(table, key, grade) for label, grade in given.items()}
