"""Follows one game through its records, to find who was where at each play."""

from typing import NamedTuple

from msgspec.structs import replace

from engine.baseball.field import (
    BASE_NAMES,
    BATTER,
    CATCHER,
    DEFENSE,
    DESIGNATED_HITTER,
    FIRST,
    HOME,
    PINCH_RUNNER,
    PITCHER,
    THIRD,
)
from engine.errors import MalformedError
from engine.imports.retrosheet.event_file import GameRecords, Record, is_whole_number, whole_number
from engine.imports.retrosheet.events import OUT, ParsedEvent, read_event
from rosters.play_by_play import Starters
from rosters.real_games import GameKind, LineTotals, ListedGame, ListedSide, game_id, year_of

# Rule 9.16(h): a pitcher who leaves at one of these counts is charged with the walk.
_BEHIND = frozenset({"20", "21", "30", "31", "32"})


class Entry(NamedTuple):
    """A `start` or `sub` record."""

    player: str
    name: str
    home: bool
    place: int  # In the order, from 1; or 0 for a pitcher who does not bat.
    position: int


class FollowedPlay(NamedTuple):
    event: ParsedEvent
    home: bool  # Whether the home team is at bat.
    batter: str  # This batter and pitcher are the ones who are charged with the result.
    pitcher: str
    switched: dict[str, str]  # Hands for this turn alone, by the record's name: `badj` or `padj`.
    runners: dict[int, str]  # Before the play.
    battery: tuple[str, str]  # Who were pitching and catching.


class FollowedGame(NamedTuple):
    listing: ListedGame
    names: tuple[dict[str, str], dict[str, str]]  # Of everyone who played for each team, by id.
    plays: list[FollowedPlay]


def read_entry(record: Record) -> Entry:
    player, name, team, place, position = record.fields[:5]
    last_position = DESIGNATED_HITTER if record.kind == "start" else PINCH_RUNNER
    return Entry(
        player.lower(),
        name,
        whole_number(team, "side", 0, 1) == 1,
        whole_number(place, "place in the order", 0, 9),
        whole_number(position, "position", PITCHER, last_position),
    )


def is_no_play(event: str) -> bool:
    """Such a `play` record only marks the moment of a substitution."""
    return event.upper().rstrip("#!?") == "NP"


def heading_of(game: GameRecords, kind: GameKind) -> ListedGame:
    """What the `info` records say of a game."""
    away, home = game.clubs()
    day, number, attendance = game.day(), game.number(), game.fact("attendance", "")
    return ListedGame(
        game.id if year_of(game.id) == day.year else game_id(home, day, number),
        day,
        number,
        ListedSide(away),
        ListedSide(home),
        kind,
        park=game.fact("site", "").upper(),
        at_night=game.fact("daynight", "").lower() == "night",
        attendance=(int(attendance) or None) if is_whole_number(attendance) else None,
        winning_pitcher=game.fact("wp", "").lower(),
        losing_pitcher=game.fact("lp", "").lower(),
        saving_pitcher=game.fact("save", "").lower(),
    )


def follow(game: GameRecords, heading: ListedGame) -> FollowedGame:
    """Raises `MalformedError` at the first record that does not fit those before it."""
    follower = _Follower(heading)
    for record in game.starts:
        with game.reading(record):
            follower.enter(record)
    with game.reading(game.heading):
        starters = [side.starters() for side in follower.sides]
    for record in game.events:
        try:
            follower.follow(record)
        except MalformedError as error:
            raise game.fault(record, str(error)) from error
    away, home = (
        ListedSide(side.club, nine.pitcher, nine.order, side.runs, LineTotals(hits=side.hits))
        for side, nine in zip(follower.sides, starters, strict=True)
    )
    listing = replace(heading, away=away, home=home, has_plays=True)
    return FollowedGame(listing, (follower.sides[0].names, follower.sides[1].names), follower.plays)


class _Side:
    def __init__(self, club: str) -> None:
        self.club = club
        self.order: dict[int, str] = {}  # Place 0 is a pitcher who does not bat.
        self.fielders: dict[int, str] = {}
        self.names: dict[str, str] = {}
        self.runs = self.hits = 0

    def starters(self) -> Starters:
        positions = {player: position for position, player in sorted(self.fielders.items())}
        batters = [self.order.get(place, "") for place in range(1, 10)]
        taken = {positions.get(player) for player in batters} - {None}
        if not (PITCHER in self.fielders and len(taken) == 9 and taken | {PITCHER} >= set(DEFENSE)):
            raise MalformedError(
                f"{self.club} has no full starting lineup. Give it a start record for each of the "
                "nine places in the order and for each position"
            )
        order = tuple((player, positions[player]) for player in batters)
        return Starters(self.club, self.fielders[PITCHER], order)


class _Follower:
    def __init__(self, heading: ListedGame) -> None:
        self.sides = [_Side(side.club) for side in heading.sides]
        self.plays: list[FollowedPlay] = []
        self._half = ("", "")  # Its inning and side, as they are written.
        self._home, self._outs = False, 0
        self._runners: dict[int, str] = {}  # Never changed in place, since the plays hold it.
        self._placed: dict[int, str] = {}  # The next half-inning's automatic runner.
        self._new_turn()

    def _new_turn(self) -> None:
        self._batter = self._count = self._owes_walk = self._owes_strikeout = ""
        self._switched: dict[str, str] = {}

    def follow(self, record: Record) -> None:
        if record.kind == "play":
            self._play(record)
        elif record.kind == "sub":
            self.enter(record)
        elif record.kind == "radj":
            base = whole_number(record.fields[1], "base", FIRST, THIRD)
            self._placed[base] = record.fields[0].lower()
        elif record.kind in ("badj", "padj"):
            self._switched[record.kind] = record.fields[1].upper()

    def enter(self, record: Record) -> None:
        player, name, home, slot, post = read_entry(record)
        side = self.sides[home]
        replaced = side.order.get(slot)
        if post == PITCHER and self._count in _BEHIND:
            self._owes_walk = self._owes_walk or side.fielders[PITCHER]
        if replaced == self._batter and self._count.endswith("2"):  # Rule 9.15(b).
            self._owes_strikeout = self._owes_strikeout or self._batter
        if replaced:
            self._runners = _with_runner_replaced(self._runners, replaced, player)
            self._placed = _with_runner_replaced(self._placed, replaced, player)
        side.order[slot] = side.fielders[post] = player
        side.names[player] = name

    def _play(self, record: Record) -> None:
        inning, team, batter, self._count, _, text = record.fields[:6]
        self._batter = batter.lower()
        if is_no_play(text):
            return
        if (inning, team) != self._half:
            self._begin_half(inning, team)
        event, offense = read_event(text), self.sides[self._home]
        self._check(event, offense)
        self._note(event)
        self._move(event, offense)
        if event.result or self._outs == 3:
            self._new_turn()

    def _begin_half(self, inning: str, team: str) -> None:
        self._home = whole_number(team, "side", 0, 1) == 1
        whole_number(inning, "inning", 1, 999)
        self._half, self._outs = (inning, team), 0
        self._runners, self._placed = self._placed, {}
        for runner in self._runners.values():
            if runner not in self.sides[self._home].names:
                raise MalformedError(f"The automatic runner, {runner[:20]!r}, is not in the game")

    def _check(self, event: ParsedEvent, offense: _Side) -> None:
        advice = "Look for a missing or repeated line above"
        if self._batter not in offense.order.values():
            raise MalformedError(
                f"{self._batter[:20]!r} is not in the lineup of {offense.club}. "
                "Correct the id, or add his sub record"
            )
        if self._outs >= 3:
            raise MalformedError(f"The side is already out. {advice}")
        for base in event.ends:
            if base != BATTER and base not in self._runners:
                raise MalformedError(f"Nobody is on {BASE_NAMES[base]} base. {advice}")

    def _note(self, event: ParsedEvent) -> None:
        fielders = self.sides[not self._home].fielders
        batter, pitcher = self._batter, fielders[PITCHER]
        battery = pitcher, fielders[CATCHER]
        if event.result == "K":
            batter = self._owes_strikeout or batter
        elif event.result in ("W", "I", "IW"):
            pitcher = self._owes_walk or pitcher
        self.plays.append(
            FollowedPlay(event, self._home, batter, pitcher, self._switched, self._runners, battery)
        )

    def _move(self, event: ParsedEvent, offense: _Side) -> None:
        before = self._runners
        self._runners = {base: man for base, man in before.items() if base not in event.ends}
        if event.hit_bases:
            offense.hits += 1
        for start, end in event.ends.items():
            if end == OUT:
                self._outs += 1
            elif end == HOME:
                offense.runs += 1
            else:
                self._runners[end] = self._batter if start == BATTER else before[start]


def _with_runner_replaced(runners: dict[int, str], leaving: str, coming: str) -> dict[int, str]:
    return {base: coming if man == leaving else man for base, man in runners.items()}
