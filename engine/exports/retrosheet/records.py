"""One game's Retrosheet records. The writer fills in the ids, which must be unique across games."""

from collections.abc import Iterator
from datetime import date
from typing import NamedTuple

from engine.baseball.field import PITCHER, POSITION_LABELS, SECOND
from engine.baseball.game import Game
from engine.baseball.log import NOT_BATTING, Change, OutOfTurn, is_play, is_real
from engine.baseball.regulations import INNINGS
from engine.baseball.side import Runner, Side
from engine.baseball.team import Player
from engine.exports.retrosheet.events import NO_PLAY, event_text
from engine.exports.retrosheet.names import plain
from engine.report.overrules import describe_overrule


class ExportedClub(NamedTuple):
    """Equal clubs in different games are the same entry."""

    id: str
    year: int
    name: str
    nickname: str
    league: str
    retro_code: str
    twin: bool  # The visiting copy of a club that meets itself.


class ExportedPlayer(NamedTuple):
    id: str
    namesakes: int  # How many before him on his club have the same id.
    name: str
    retro_id: str
    bats: str
    throws: str
    position: str


class RenderedGame(NamedTuple):
    """A game that is ready to write. It is small and pickles, so a worker process can make it."""

    clubs: tuple[ExportedClub, ExportedClub]  # Away and home.
    members: tuple[tuple[bool, ExportedPlayer], ...]  # Everyone who played, and whether at home.
    day: date | None
    records: str  # A format string: `{3}` stands for the id of the fourth member.


def render(game: Game, day: date | None = None) -> RenderedGame:
    away, home = (_club(side) for side in game.sides)
    players = list(dict.fromkeys((s.home, man.player) for s in game.sides for man in s.appearances))
    return RenderedGame(
        (away._replace(twin=away == home), home),
        tuple((at_home, _member(game.side(at_home), player)) for at_home, player in players),
        day,
        _Records(game, players).text(),
    )


def _club(side: Side) -> ExportedClub:
    team = side.team
    return ExportedClub(
        team.id, team.year, team.name, team.nickname, team.league, team.retro_code, False
    )


def _member(side: Side, player: Player) -> ExportedPlayer:
    namesakes = [each for each in side.team.players if each.id == player.id]
    usual = max(player.gloves, key=lambda glove: glove.games, default=None)
    return ExportedPlayer(
        player.id,
        namesakes.index(player),
        player.name,
        player.retro_id,
        player.bats,
        player.throws,
        POSITION_LABELS[usual.position] if usual else "DH",
    )


class _Records:
    def __init__(self, game: Game, players: list[tuple[bool, Player]]) -> None:
        self._game = game
        self._ids = {member: f"{{{number}}}" for number, member in enumerate(players)}

    def text(self) -> str:
        parts = (self._info(), self._starts(), self._plays(), self._earned_runs())
        return "".join(f"{record}\n" for part in parts for record in part)

    def _info(self) -> Iterator[str]:
        game = self._game
        yield f"info,usedh,{str(game.regulations.designated_hitter).lower()}"
        if game.regulations.automatic_runner:
            yield f"info,tiebreaker,{SECOND}"
        if game.last_inning != INNINGS:
            yield f"info,innings,{game.last_inning}"
        yield "info,pitches,none"
        won = game.winner.home
        outings = game.decisions or (None, None, None)
        for key, home, outing in zip(
            ("wp", "lp", "save"), (won, not won, won), outings, strict=True
        ):
            yield f"info,{key},{self._ids[home, outing.player] if outing else ''}"

    def _starts(self) -> Iterator[str]:
        for side in self._game.sides:
            lineup = side.lineup
            for slot, (player, position) in enumerate(lineup.order):
                yield self._entry("start", side.home, player, slot, position)
            if (lineup.pitcher, PITCHER) not in lineup.order:
                yield self._entry("start", side.home, lineup.pitcher, NOT_BATTING, PITCHER)

    def _plays(self) -> Iterator[str]:
        game = self._game
        kind = "A real game" if game.log and is_real(game.log[0]) else "A dice game"
        yield _comment(f"{kind}: {game.away.team.title} at {game.home.team.title}")
        half = None
        for now, step in game.history():
            if now.log and is_real(now.log[-1]) and not is_real(step):
                yield _comment("History ends here, and the dice take over")
            if isinstance(step, OutOfTurn) and not step.base:
                yield f"ladj,{step.home:d},{step.slot + 1}"
            elif isinstance(step, Change):
                yield self._play(now, NO_PLAY)
                for each in step.assignments:
                    yield self._entry("sub", step.home, each.player, each.slot, each.position)
            elif is_play(step):
                # Placed after the changes, he is charged to the pitcher who starts the inning.
                placed = half != (now.inning, now.batting.home) and now.runners
                half = now.inning, now.batting.home
                if placed:
                    yield f"radj,{self._ids[now.batting.home, now.runner(SECOND).player]},{SECOND}"
                # Only the finished inning knows whether a run was earned.
                scorers = game.scorers[len(now.scorers) :][: step.play.runs]
                runs = tuple(map(_earned_mark, scorers))
                ruled = tuple(step.overrule.batted_in.items()) if step.overrule else ()
                event = event_text(step.play, game.regulations.sacrifice_flies, runs, ruled)
                if placed or event != NO_PLAY:
                    yield self._play(now, event)
                if step.overrule:
                    yield _comment(f"Overruled: {describe_overrule(now, step)}")
        if not game.over:
            yield self._play(game, NO_PLAY)
            yield _comment("The game is unfinished")

    def _earned_runs(self) -> Iterator[str]:
        for side in self._game.sides:
            for outing in side.outings:
                yield f"data,er,{self._ids[side.home, outing.player]},{outing.stats.earned_runs}"

    def _entry(self, kind: str, home: bool, player: Player, slot: int, position: int) -> str:
        order = 0 if slot == NOT_BATTING else slot + 1
        return (
            f"{kind},{self._ids[home, player]},{_quoted(player.name)},{home:d},{order},{position}"
        )

    def _play(self, now: Game, event: str) -> str:
        home = now.batting.home
        return f"play,{now.inning},{home:d},{self._ids[home, now.batter.player]},??,,{event}"


def _earned_mark(runner: Runner) -> str:
    if not runner.earned:
        return "(UR)"
    return "" if runner.earned_for_team else "(TUR)"


def _comment(text: str) -> str:
    return f"com,{_quoted(text)}"


def _quoted(text: str) -> str:
    return '"' + plain(text).replace("{", "{{").replace("}", "}}") + '"'
