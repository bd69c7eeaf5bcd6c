"""Lineups and the log as lines of text. A player is written as his number on his team, from 1."""

from collections.abc import Iterable, Sequence
from typing import Annotated

import msgspec
from msgspec import Struct

from engine import limits
from engine.baseball.field import POSITION_LABELS
from engine.baseball.game import Game
from engine.baseball.lineup import Lineup, Rest
from engine.baseball.log import (
    Answer,
    Assignment,
    Call,
    Change,
    Depth,
    Guard,
    Order,
    OutOfTurn,
    Step,
    TagUp,
    Turn,
    is_real,
)
from engine.baseball.notation import read_overrule, read_play, write_overrule, write_play
from engine.baseball.regulations import Regulations
from engine.baseball.team import Player, Team
from engine.dice import DICE_SETS
from engine.errors import MalformedError, TttError
from engine.storage.files import must_reopen

_SIDES = ("away", "home")
_ORDERS: dict[str, type[Depth | TagUp | Guard]] = {
    "infield": Depth,
    "tag_up": TagUp,
    "guard": Guard,
}
_CHANGES = ("change", "real_change")
_CHOICE = "choice"
_Batters = Annotated[float, msgspec.Meta(ge=-limits.MOST_BATTERS, le=limits.MOST_BATTERS)]


class LineupTable(Struct, omit_defaults=True, forbid_unknown_fields=True):
    order: str  # As `12:CF 7:SS …`.
    pitcher: int
    reserves: str = ""  # As `3 5*0.4 …`, with each man's need for work unless it is 1.
    extra_batters: _Batters = msgspec.field(default=0.0, name="leash")
    worked: str = ""  # As `14:rc …`: a man's days in a row, each `c` if he was closing.
    paced: bool = False
    rest: str = ""  # As `14:0/9 …`: a pitcher's days off, and the batters of his last outing.


def lineup_table(lineup: Lineup) -> LineupTable:
    number = {player: index for index, player in enumerate(lineup.team.players, 1)}
    needs = {each: lineup.needs_work.get(each, 1) for each in lineup.reserves}
    return LineupTable(
        " ".join(f"{number[player]}:{POSITION_LABELS[at]}" for player, at in lineup.order),
        number[lineup.pitcher],
        " ".join(f"{number[each]}*{need}".removesuffix("*1") for each, need in needs.items()),
        lineup.extra_batters,
        " ".join(
            f"{number[each]}:{''.join('c' if closing else 'r' for closing in lineup.worked[each])}"
            for each in lineup.team.players
            if each in lineup.worked
        ),
        lineup.is_paced,
        " ".join(
            f"{number[each]}:{rest.days_off}/{rest.batters}"
            for each in lineup.team.players
            if (rest := lineup.rest.get(each))
        ),
    )


def read_lineup(table: LineupTable, team: Team) -> Lineup:
    try:
        spots = (word.split(":") for word in table.order.split())
        order = [(_player(team, number), _position(label)) for number, label in spots]
        reserves = (word.partition("*") for word in table.reserves.split())
        needs = {_player(team, number): float(need or 1) for number, _, need in reserves}
        pitcher = _player(team, str(table.pitcher))
        streaks = (word.split(":") for word in table.worked.split())
        worked = {_player(team, n): tuple(day == "c" for day in days) for n, days in streaks}
        outings = (word.split(":") for word in table.rest.split())
        rest = {_player(team, number): _rest(text) for number, text in outings}
    except ValueError as error:
        raise MalformedError(f"Cannot read the lineup of the {team.title}: {error}.") from error
    notes = {player: need for player, need in needs.items() if need != 1}
    return Lineup(
        team, order, pitcher, list(needs), notes, table.extra_batters, worked, table.paced, rest
    )


def _rest(text: str) -> Rest:
    days_off, _, batters = text.partition("/")
    if not (days_off.isdecimal() and batters.isdecimal() and len(text) < 9):
        raise ValueError(f"{text!r} is not a pitcher's days off and batters, such as 0/9")
    return Rest(int(days_off), int(batters))


def write_step(step: Step, teams: Sequence[Team]) -> str:
    if isinstance(step, Turn):
        parts = (step.call, write_play(step.play), write_answers(step.answers))
        if step.overrule:
            return " | ".join((*parts, write_overrule(step.overrule)))
        return " | ".join(filter(None, parts))
    if isinstance(step, Order):
        kind = next(name for name, kind in _ORDERS.items() if isinstance(step.order, kind))
        return f"{_SIDES[step.home]} {kind} {step.order}"
    if isinstance(step, OutOfTurn):
        return f"{_SIDES[step.home]} out_of_turn {step.slot + 1} {step.base}"
    players = teams[step.home].players
    moves = (
        f"{players.index(each.player) + 1}:{POSITION_LABELS[each.position]}@{each.slot + 1}"
        for each in step.assignments
    )
    return f"{_SIDES[step.home]} {'real_change' if step.is_real else 'change'} {' '.join(moves)}"


def read_step(line: str, teams: Sequence[Team]) -> Step:
    try:
        if "|" in line:
            call, play, answers, overrule, *_ = *map(str.strip, line.split("|", 3)), "", ""
            overruled = read_overrule(overrule) if overrule else None
            return Turn(Call(call), read_play(play), read_answers(answers), overruled)
        side, kind, *words = line.split()
        if side not in _SIDES or kind not in (*_CHANGES, "out_of_turn", *_ORDERS) or not words:
            raise ValueError("it is not a play, a change or an order")
        home = side == "home"
        if kind in _CHANGES:
            assignments = tuple(_assignment(word, teams[home]) for word in words)
            return Change(home, assignments, is_real=kind == "real_change")
        if kind == "out_of_turn":
            slot, base = map(int, words)
            return OutOfTurn(home, slot - 1, base)
        return Order(home, _ORDERS[kind](words[0]))
    except MalformedError:
        raise
    except ValueError as error:
        raise MalformedError(f"Cannot read {line!r}: {error}.") from error


def write_answers(answers: Sequence[Answer]) -> str:
    return "; ".join(map(_write_answer, answers))


def read_answers(text: str) -> tuple[Answer, ...]:
    return tuple(_read_answer(part) for part in text.split(";") if part.strip())


def _write_answer(answer: Answer) -> str:
    source = "" if answer.source == "stream" else f"@{answer.source}"
    readings = (f"{name}={figure}".removesuffix("=0") for name, figure in answer.readings)
    return " ".join((answer.question + source, answer.dice_set or _CHOICE, answer.text, *readings))


def _read_answer(text: str) -> Answer:
    try:
        asked, dice_set, given, *words = text.split()
        if dice_set != _CHOICE:
            if dice_set not in DICE_SETS:
                raise ValueError(f"there are no dice called {dice_set!r}")
            DICE_SETS[dice_set].read(given)
        question, _, source = asked.partition("@")
        readings = [
            (name, int(figure or 0)) for name, _, figure in (w.partition("=") for w in words)
        ]
        fields = (
            question,
            "" if dice_set == _CHOICE else dice_set,
            given,
            source or "stream",
            readings,
        )
        return msgspec.convert(dict(zip(Answer.__struct_fields__, fields, strict=True)), Answer)
    except (ValueError, msgspec.ValidationError) as error:
        raise MalformedError(f"Cannot read the throw {text.strip()!r}: {error}") from error


def _assignment(word: str, team: Team) -> Assignment:
    number, _, place = word.partition(":")
    label, _, slot = place.partition("@")
    return Assignment(_player(team, number), int(slot) - 1, _position(label))


def _player(team: Team, number: str) -> Player:
    if not 1 <= int(number) <= len(team.players):
        raise ValueError(f"the team has no player {number}")
    return team.players[int(number) - 1]


def _position(label: str) -> int:
    if label not in POSITION_LABELS[1:]:
        raise ValueError(f"{label!r} is not a position")
    return POSITION_LABELS.index(label)


def write_log(game: Game) -> str:
    return write_steps(game.log, (game.away.team, game.home.team))


def write_steps(steps: Iterable[Step], teams: Sequence[Team]) -> str:
    lines = [write_step(step, teams) + "\n" for step in steps]
    with must_reopen():
        limits.require_at_most(limits.MOST_STEPS, len(lines), "steps in one game")
    return "".join(lines)


def read_log(log: str, away: Lineup, home: Lineup, regulations: Regulations) -> Game:
    for lineup in (away, home):
        lineup.check(regulations)
    return extend_log(Game(away, home, regulations), log)


def extend_log(game: Game, log: str, *, real: bool = False) -> Game:
    """Add the steps, which must all be those of a `real` game, or all not."""
    lines = list(filter(str.strip, log.splitlines()))
    limits.require_at_most(limits.MOST_STEPS, len(lines), "steps in one game")
    for number, line in enumerate(lines, 1):
        try:
            step = read_step(line, (game.away.team, game.home.team))
            if is_real(step) != real:
                raise MalformedError("The steps of a real game and of a dice game are mixed.")
            game.add(step)
        except TttError as error:
            raise MalformedError(f"Line {number} of its log: {error}") from error
    return game
