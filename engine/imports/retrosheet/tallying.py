"""Follows one game through its records, and adds what each player did to his tally."""

from collections.abc import Mapping
from datetime import date
from typing import NamedTuple

from engine.baseball.field import (
    BASE_NAMES,
    BATTER,
    CATCHER,
    DEFENSE,
    DESIGNATED_HITTER,
    FIRST,
    HOME,
    LEFT_FIELDER,
    PINCH_RUNNER,
    PITCHER,
    SECOND,
    THIRD,
)
from engine.errors import MalformedError
from engine.imports.retrosheet.event_file import GameRecords, Record, whole_number
from engine.imports.retrosheet.events import OUT, ParsedEvent, read_event
from engine.scouting.splits import split_index
from rosters.play_by_play import PlayerCounts, RealGame, Results, Starters

# Rule 9.16(h): a pitcher who leaves at one of these counts is charged with the walk.
_BEHIND = frozenset({"20", "21", "30", "31", "32"})


class Hands(NamedTuple):
    bats: str = "R"
    throws: str = "R"


class _Side:
    def __init__(self, club: str, day: date, tallies: dict[str, PlayerCounts]) -> None:
        self.club, self._day, self.tallies = club, day, tallies
        self.order: dict[int, str] = {}  # Place 0 is a pitcher who does not bat.
        self.fielders: dict[int, str] = {}

    def field(self, player: str, slot: int, position: int) -> None:
        self.order[slot] = self.fielders[position] = player
        if tally := self.tallies.get(player):
            tally.joined = min(tally.joined, self._day)
        else:
            self.tallies[player] = PlayerCounts(self._day)


def tally_game(
    game: GameRecords, hands: Mapping[str, Hands], tallies: dict[str, dict[str, PlayerCounts]]
) -> RealGame:
    clubs = (game.fact("visteam").upper(), game.fact("hometeam").upper())
    day = game.day()
    scorer = _Scorer([_Side(club, day, tallies.setdefault(club, {})) for club in clubs], hands)
    for record in game.starts:
        with game.reading(record):
            scorer.enter(record, DESIGNATED_HITTER)
    with game.reading(game.heading):
        away, home = map(_starters, scorer.sides)
    for record in game.events:
        try:
            scorer.follow(record)
        except MalformedError as error:
            raise game.fault(record, str(error)) from error
    return RealGame(day, game.number(), away, home)


def _starters(side: _Side) -> Starters:
    positions = {player: position for position, player in sorted(side.fielders.items())}
    batters = [side.order.get(place, "") for place in range(1, 10)]
    taken = {positions.get(player) for player in batters} - {None}
    if not (PITCHER in side.fielders and len(taken) == 9 and taken | {PITCHER} >= set(DEFENSE)):
        raise MalformedError(
            f"{side.club} has no full starting lineup. Give it a start record for each of the "
            "nine places in the order and for each position"
        )
    order = tuple((player, positions[player]) for player in batters)
    return Starters(side.club, side.fielders[PITCHER], order)


class _Scorer:
    def __init__(self, sides: list[_Side], hands: Mapping[str, Hands]) -> None:
        self.sides, self._hands = sides, hands
        self._half = ("", 0)
        self._outs = 0
        self._runners: dict[int, str] = {}
        self._placed: dict[int, str] = {}  # The next half-inning's automatic runner.
        self._new_turn()

    def _new_turn(self) -> None:
        self._batter = self._count = self._owes_walk = self._owes_strikeout = ""
        self._switched: dict[str, str] = {}  # Hands for this turn alone, by the record's name.

    def follow(self, record: Record) -> None:
        if record.kind == "play":
            self._play(record)
        elif record.kind == "sub":
            self.enter(record, PINCH_RUNNER)
        elif record.kind == "radj":
            base = whole_number(record.fields[1], "base", FIRST, THIRD)
            self._placed[base] = record.fields[0].lower()
        else:
            self._switched[record.kind] = record.fields[1].upper()

    def enter(self, record: Record, last_position: int) -> None:
        player, _, team, place, position = record.fields[:5]
        home = whole_number(team, "side", 0, 1) == 1
        side, player = self.sides[home], player.lower()
        slot = whole_number(place, "place in the order", 0, 9)
        post = whole_number(position, "position", PITCHER, last_position)
        replaced = side.order.get(slot)
        if post == PITCHER and self._count in _BEHIND:
            self._owes_walk = self._owes_walk or side.fielders[PITCHER]
        if replaced == self._batter and self._count.endswith("2"):  # Rule 9.15(b).
            self._owes_strikeout = self._owes_strikeout or self._batter
        for runners in (self._runners, self._placed):
            runners.update({base: player for base, man in runners.items() if man == replaced})
        side.field(player, slot, post)

    def _play(self, record: Record) -> None:
        inning, team, batter, self._count, _, event = record.fields[:6]
        self._batter = batter.lower()
        if event.upper().rstrip("#!?") == "NP":  # No play: a substitution follows.
            return
        home = whole_number(team, "side", 0, 1) == 1
        if (inning, home) != self._half:
            whole_number(inning, "inning", 1, 999)
            self._half, self._outs = (inning, home), 0
            self._runners, self._placed = self._placed, {}
        play, offense, defense = read_event(event), self.sides[home], self.sides[not home]
        self._check(play, offense)
        if play.result:
            self._count_turn(play, home)
        if self._runners:
            self._count_running(play, offense, defense)
        self._move(play)
        if play.result or self._outs == 3:
            self._new_turn()

    def _check(self, play: ParsedEvent, offense: _Side) -> None:
        advice = "Look for a missing or repeated line above"
        if self._batter not in offense.order.values():
            raise MalformedError(
                f"{self._batter[:20]!r} is not in the lineup of {offense.club}. "
                "Correct the id, or add his sub record"
            )
        if self._outs >= 3:
            raise MalformedError(f"The side is already out. {advice}")
        for base in play.ends:
            if base != BATTER and base not in self._runners:
                raise MalformedError(f"Nobody is on {BASE_NAMES[base]} base. {advice}")

    def _count_turn(self, play: ParsedEvent, home: bool) -> None:
        offense, defense = self.sides[home], self.sides[not home]
        batter, pitcher = self._batter, defense.fielders[PITCHER]
        if play.result == "K":
            batter = self._owes_strikeout or batter
        elif play.result == "W":
            pitcher = self._owes_walk or pitcher
        southpaw = self._switched.get("padj", self._hands.get(pitcher, Hands()).throws) == "L"
        bats = self._switched.get("badj", self._hands.get(batter, Hands()).bats)
        lefty = not southpaw if bats == "B" else bats == "L"
        _credit(offense.tallies[batter].batting[split_index(home, southpaw)], play)
        _credit(defense.tallies[pitcher].pitching[split_index(not home, lefty)], play)

    def _count_running(self, play: ParsedEvent, offense: _Side, defense: _Side) -> None:
        for base in play.stole:
            offense.tallies[self._runners[base]].steals += 1
        for base in play.caught:
            offense.tallies[self._runners[base]].caught_stealing += 1
        for position, pickoffs in (
            (PITCHER, defense.tallies[defense.fielders[PITCHER]].on_the_mound),
            (CATCHER, defense.tallies[defense.fielders[CATCHER]].behind_the_plate),
        ):
            if play.result:
                pickoffs.batters += 1
            pickoffs.runners += play.pickoffs.count(position)

        # These are the runners who would throw for an extra base on the table.
        size = play.hit_bases
        lead = SECOND if size == 1 and SECOND in self._runners else FIRST
        if size in (1, 2) and lead in self._runners and not 0 < play.fielder < LEFT_FIELDER:
            advances = offense.tallies[self._runners[lead]].running[0 if lead == SECOND else size]
            end = play.ends.get(lead, lead)
            advances.chances += 1
            if end == OUT:
                advances.thrown_out += 1
            elif end > lead + size:
                advances.taken += 1

    def _move(self, play: ParsedEvent) -> None:
        movers = self._runners | {BATTER: self._batter}
        self._runners = {base: man for base, man in self._runners.items() if base not in play.ends}
        for start, end in play.ends.items():
            if end == OUT:
                self._outs += 1
            elif end != HOME:
                self._runners[end] = movers[start]


def _credit(results: Results, play: ParsedEvent) -> None:
    if play.result in ("W", "HP"):
        results.free_passes += 1
    elif not (play.bunt or play.result in ("I", "IW", "C")):
        results.chances += 1
        if play.result == "K":
            results.strikeouts += 1
        match play.hit_bases:
            case 1:
                results.singles += 1
            case 2:
                results.doubles += 1
            case 3:
                results.triples += 1
            case 4:
                results.homers += 1
