"""Writes the records of a real game into a log of our own.

The importer says which men are charged with each play. This adds what only our scorer needs: whole
and legal changes of the lineups, and the official scoring.
"""

from collections.abc import Mapping, Sequence

from msgspec import UNSET
from msgspec.structs import replace

from engine.baseball import substitution
from engine.baseball.field import (
    BATTER,
    DESIGNATED_HITTER,
    PINCH_HITTER,
    PINCH_RUNNER,
    PITCHER,
    THIRD,
)
from engine.baseball.game import Game
from engine.baseball.lineup import Lineup
from engine.baseball.log import NOT_BATTING, Assignment, Call, Change, OutOfTurn, Turn
from engine.baseball.play import Event, Official, Play
from engine.baseball.regulations import Regulations, regulations_of, sacrifice_flies_of
from engine.baseball.side import Side
from engine.baseball.team import Player, Team
from engine.errors import IllegalError, MalformedError, TttError
from engine.history.plays import real_play, with_runners_forced
from engine.imports.retrosheet.event_file import GameRecords, Record, whole_number
from engine.imports.retrosheet.following import (
    Entry,
    FollowedPlay,
    follow,
    heading_of,
    is_no_play,
    read_entry,
)
from rosters.real_games import GameKind

_CALLS = {Event.INTENTIONAL_WALK: Call.INTENTIONAL_WALK, Event.SACRIFICE: Call.BUNT}


def home_bats_first(records: GameRecords) -> bool:
    """In our log, the team that bats last is always called the home team."""
    return records.fact("htbf", "").lower() == "true"


def entries(records: GameRecords) -> list[Entry]:
    """Everyone's arrival and each change of position, the starters first."""
    subs = (each for each in records.events if each.kind == "sub")
    return [_entry(records, each) for each in (*records.starts, *subs)]


def regulations_in(records: GameRecords) -> Regulations:
    year, innings = records.day().year, records.fact("innings", "")
    has_runner = records.fact("tiebreaker", "") or any(x.kind == "radj" for x in records.events)
    return Regulations(
        designated_hitter=any(x.fields[4] == str(DESIGNATED_HITTER) for x in records.starts),
        automatic_runner=bool(has_runner),
        three_batter_minimum=regulations_of(year, "").three_batter_minimum,
        sacrifice_flies=sacrifice_flies_of(year),
        shortened_to=int(innings) if innings in ("5", "6", "7", "8") else UNSET,
    )


def starting_lineup(records: GameRecords, team: Team, bats_last: bool) -> Lineup:
    """With the rest of the team in reserve. The team must have everyone who played."""
    players = team.by_retro_id()
    starters = (_entry(records, each) for each in records.starts)
    own = sorted((x for x in starters if x.home == bats_last), key=_slot)
    pitcher = next((players[x.player] for x in own if x.position == PITCHER), None)
    if pitcher is None:
        raise records.fault(records.heading, f"The {team.title} have no starting pitcher")
    order = [(players[x.player], x.position) for x in own if x.place]
    return Lineup.of(team, order, pitcher)


def transcribe(records: GameRecords, away: Lineup, home: Lineup) -> Game:
    """The finished game. `MalformedError` names the record that could not be followed."""
    regulations, record = regulations_in(records), records.heading
    plays = follow(records, heading_of(records, GameKind.REGULAR)).plays
    try:
        if not plays:
            raise MalformedError("This game has no plays")
        for lineup in (away, home):
            lineup.check(regulations)
        transcriber = _Transcriber(records, Game(away, home, regulations), plays)
        for record in records.events:
            transcriber.take(record)
            if transcriber.is_finished:
                break
    except TttError as error:
        raise records.fault(record, str(error).rstrip(".")) from error
    return transcriber.game


class _Transcriber:
    """Retrosheet may give a substitution at any time, and a man at a time. Ours are made whole, and
    when they take effect. So this keeps the lineups as the records have them, and makes whatever
    change brings ours into line.
    """

    def __init__(self, records: GameRecords, game: Game, plays: Sequence[FollowedPlay]) -> None:
        self.game, self._records = game, records
        self._to_come = list(reversed(plays))
        self._is_swapped = home_bats_first(records)
        self._players = [side.team.by_retro_id() for side in game.sides]
        # For each side, what has been announced for a slot and is not yet in our log.
        self._announced: list[dict[int, Assignment]] = [{}, {}]
        self._charged: dict[int, str] = {}  # The pitchers whom runners are handed to, by base.

    @property
    def is_finished(self) -> bool:
        return not self._to_come

    def take(self, record: Record) -> None:
        if record.kind == "play" and not is_no_play(record.fields[5]):
            self._play(record, self._to_come.pop())
        elif record.kind == "sub":
            self._announce(_entry(self._records, record))
        elif record.kind in ("radj", "presadj"):
            base = whole_number("".join(record.fields[1:2]), "base", 1, THIRD)
            if record.kind == "radj":
                self._place_runner(base, record.fields[0].lower())
            else:
                self._charged[base] = record.fields[0].lower()

    def _place_runner(self, base: int, retro_id: str) -> None:
        """In 2021 the man before a pitcher could be the automatic runner in his place."""
        side = self.game.batting
        if base not in self.game.runners:
            raise IllegalError("The rules of this game put no runner there.")
        runner = self._player(side, retro_id)
        if _slot_of(side, runner) is not None:  # Or else a pinch runner is already on for him.
            self._run_for(base, runner)

    def _announce(self, entry: Entry) -> None:
        game, side = self.game, self.game.side(entry.home)
        player = self._players[side.home][entry.player]
        announced, slot = self._announced[side.home], _slot(entry)
        if side is game.batting:
            self._take_the_field(if_legal=True)  # A pinch hitter may be the answer to a reliever.
            base = self._base_of(slot)
            elsewhere = _slot_of(side, player)
            if base and elsewhere not in (None, slot):  # A courtesy runner.
                self._run_for(base, player)
                return
            if base is not None and elsewhere is None:
                self._pinch(player, slot, base)
            if entry.position >= PINCH_HITTER and _slot_of(side, player) == slot:
                announced.pop(slot, None)
                return
        elif slot in announced and announced[slot].player is not player:
            self._take_the_field(if_legal=True)  # He came in, and left before a pitch.
        announced[slot] = Assignment(player, slot, entry.position)

    def _base_of(self, slot: int) -> int | None:
        """Where the man in this slot is, if he is at bat or on base."""
        game = self.game
        return next((x for x in (*game.runners, BATTER) if game.runner(x).slot == slot), None)

    def _pinch(self, player: Player, slot: int, base: int) -> None:
        game, batting = self.game, self.game.batting
        role = PINCH_RUNNER if base else PINCH_HITTER
        game.add(Change(batting.home, (Assignment(player, slot, role),), is_real=True))

    def _run_for(self, base: int, player: Player) -> None:
        game = self.game
        slot = _slot_of(game.batting, player)
        if slot is not None and game.runner(base).player is not player:
            game.add(OutOfTurn(game.batting.home, slot, base))

    def _take_the_field(self, if_legal: bool = False) -> None:
        game, side = self.game, self.game.fielding
        announced = self._announced[side.home]
        if not (announced or side.unsettled):
            return
        change = Change(side.home, _new_assignments(side, announced), is_real=True)
        if change.assignments:
            if if_legal and not substitution.is_legal(game, change):
                return
            game.add(change)
        announced.clear()

    def _come_to_bat(self, batter: Player) -> None:
        game, side = self.game, self.game.batting
        announced = self._announced[side.home]
        coming = next((x.slot for x in announced.values() if x.player is batter), NOT_BATTING)
        slot = _slot_of(side, batter) if coming == NOT_BATTING else coming
        if slot is None:
            raise IllegalError(f"{batter.name} bats, but is not in the batting order.")
        if slot != side.due_up:
            game.add(OutOfTurn(side.home, slot))
        if game.batter.player is not batter:
            self._pinch(batter, slot, BATTER)

    def _play(self, record: Record, followed: FollowedPlay) -> None:
        game = self.game
        inning, team, batter, _, _, event = record.fields[:6]
        bats_last = (team == "1") != self._is_swapped
        if game.over or (inning, bats_last) != (str(game.inning), game.batting.home):
            raise IllegalError("This play is not in the half inning that the outs lead to.")
        self._take_the_field()
        if game.batter.player.retro_id != batter.lower():
            self._come_to_bat(self._player(game.batting, batter.lower()))

        play = real_play(event, game.outs == 2)
        if game.outs + play.outs == 3:
            play = with_runners_forced(play, game.bases)
        facing = game.batter.player.retro_id, game.fielding.outing.player.retro_id
        if facing != (followed.batter, followed.pitcher) or self._charged or self.is_finished:
            play = replace(play, official=self._in_context(play, followed))
        self._charged.clear()
        game.add(Turn(_CALLS.get(play.event, Call.SWING), play))

    def _in_context(self, play: Play, followed: FollowedPlay) -> Official:
        """The official scoring, with what the event alone does not tell."""
        assert play.official
        game, fielding, is_last = self.game, self.game.fielding, self.is_finished
        charged = (_turn_of(fielding, self._charged.get(base, "")) for base in (1, 2, 3))
        walked_by = struck_out = 0
        if followed.pitcher != fielding.outing.player.retro_id:
            walked_by = _turn_of(fielding, followed.pitcher)
        if followed.batter != game.batter.player.retro_id:
            arrivals = [man.player.retro_id for man in game.batting.appearances]
            struck_out = arrivals.index(followed.batter) + 1
        return replace(
            play.official,
            walked_by=walked_by,
            struck_out=struck_out,
            charged_to=tuple(charged) if self._charged else (),
            is_last=is_last,
            decisions=self._decisions(play) if is_last else None,
        )

    def _decisions(self, play: Play) -> tuple[int, int, int] | None:
        game, lead = self.game, self.game.lead + play.runs
        winners = game.batting if lead > 0 else game.fielding
        sides = {"wp": winners, "lp": game.side(not winners.home), "save": winners}
        win, loss, save = (_turn_of(x, self._records.fact(key, "")) for key, x in sides.items())
        return (win, loss, save) if lead and win and loss else None

    def _player(self, side: Side, retro_id: str) -> Player:
        if player := self._players[side.home].get(retro_id):
            return player
        raise IllegalError(f"{retro_id[:20]!r} is not in the lineup of the {side.team.title}.")


def _new_assignments(side: Side, announced: Mapping[int, Assignment]) -> tuple[Assignment, ...]:
    """Those that change anything. A pinch hitter who is given no position takes the one left."""
    now = {man.slot: Assignment(man.player, man.slot, man.position) for man in side.playing}
    wanted = now | dict(announced)
    if any(x.position == PITCHER for x in wanted.values() if x.slot != NOT_BATTING):
        wanted.pop(NOT_BATTING, None)
    filled = {each.position for each in wanted.values()}
    for slot, each in wanted.items():
        if each.position >= PINCH_HITTER:
            held = (x for x in range(PITCHER, PINCH_HITTER) if side.fielders[x].slot == slot)
            position = next((x for x in held if x not in filled), each.position)
            wanted[slot] = replace(each, position=position)
    return tuple(each for slot, each in wanted.items() if each != now.get(slot))


def _entry(records: GameRecords, record: Record) -> Entry:
    with records.reading(record):
        entry = read_entry(record)
    return entry._replace(home=not entry.home) if home_bats_first(records) else entry


def _slot(entry: Entry) -> int:
    return entry.place - 1 if entry.place else NOT_BATTING


def _slot_of(side: Side, player: Player) -> int | None:
    return next((man.slot for man in side.order if man.player is player), None)


def _turn_of(side: Side, retro_id: str) -> int:
    """A pitcher's first turn on the mound, from 1; or 0 if he has had none."""
    outings: Sequence[str] = [each.player.retro_id for each in side.turns_on_mound]
    return outings.index(retro_id.lower()) + 1 if retro_id and retro_id.lower() in outings else 0
