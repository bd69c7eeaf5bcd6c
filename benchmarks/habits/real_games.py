"""Follows real games in the engine's own state, and notes each move made or passed over."""

from collections import defaultdict
from collections.abc import Iterator, Mapping
from functools import cache
from pathlib import Path

from engine.baseball.field import (
    BATTER,
    DESIGNATED_HITTER,
    FIRST,
    HOME,
    PINCH_HITTER,
    PINCH_RUNNER,
    PITCHER,
    SECOND,
    bases_of,
)
from engine.baseball.lineup import Lineup
from engine.baseball.log import NOT_BATTING
from engine.baseball.regulations import Regulations
from engine.baseball.side import Appearance, Outing, Runner, Side
from engine.baseball.state import GameState
from engine.baseball.stats import tally
from engine.baseball.substitution import may_relieve
from engine.baseball.team import Player, Team
from engine.errors import MalformedError
from engine.imports import source_files
from engine.imports.retrosheet.event_file import GameRecords, games_in
from engine.imports.retrosheet.events import OUT, ParsedEvent, read_event
from engine.manager.habits import Question
from engine.manager.questions import offense, pitching, relief
from engine.manager.roles import role_of
from engine.scouting.league_season import league_season_of
from engine.scouting.teams import make_team
from engine.storage import files
from engine.teams.entering import league_clubs

_TRIP = tally(plate_appearances=1)
# Most chances come to nothing, so of those only one in this many is read, and counts for as many.
_SAMPLED = 3


class Answers:
    """A season's rows for each question: whether it was done, the weight, usage and each factor."""

    def __init__(self) -> None:
        self.rows: dict[Question, list[tuple[float, ...]]] = defaultdict(list)
        self._passed_over: dict[Question, int] = defaultdict(int)

    def note(self, question: Question, subject: object, done: bool, scale: float = 1.0) -> None:
        if not (usage := scale * question.usage(subject)):
            return
        if not done:
            self._passed_over[question] += 1
            if self._passed_over[question] % _SAMPLED:
                return
        values = question.situation.read(subject) + question.details.read(subject)
        self.rows[question].append((done, 1 if done else _SAMPLED, usage, *values))


def count_season(path: Path, year: int) -> Answers:
    clubs = [club for club in league_clubs(year, None) if club.league in ("AL", "NL")]
    teams = {club.retro_code: make_team(league_season_of(club), club) for club in clubs}
    answers = Answers()
    for records in _games(path):
        try:
            game = RealGame(records, teams, Regulations(three_batter_minimum=year >= 2020), answers)
            game.follow(records)
        except (KeyError, MalformedError):  # The statistics lack a team or a player of this game.
            continue
    return answers


def _games(path: Path) -> Iterator[GameRecords]:
    for member in sorted(source_files.members(path), key=lambda each: each.name):
        if member.name[-4:-1] in (".ev", ".ed"):
            yield from games_in(member.name, files.decode(member.read()))


@cache
@cache
def _left_handed_odds(team: Team) -> float:
    """The odds that one of the team's games in relief was a left-hander's."""
    games = {"L": 0, "R": 0}
    for player in team.players:
        games[player.throws] += player.workload.reliefs if player.workload else 0
    return games["L"] / max(1, games["R"])


class RealGame(GameState):
    """Keeps only what the questions read. It judges no move, so it can follow any real one."""

    def __init__(
        self,
        records: GameRecords,
        teams: Mapping[str, Team],
        regulations: Regulations,
        answers: Answers,
    ) -> None:
        self.regulations, self._answers = regulations, answers
        self.away = Side(_lineup(records, teams[records.fact("visteam")], "0"), False)
        self.home = Side(_lineup(records, teams[records.fact("hometeam")], "1"), True)
        self.sides = self.batting, self.fielding = self.away, self.home
        self.inning = 1
        self._pinched_for: set[Outing] = set()
        self._start_half()

    def follow(self, records: GameRecords) -> None:
        if records.fact("htbf", "") == "true":  # The home side batted first.
            return
        for _, kind, fields in records.events:
            if kind == "sub":
                side = self.side(fields[2] == "1")
                player = side.team.by_retro_id()[fields[0]]
                self._substitute(side, player, int(fields[3]) - 1, int(fields[4]))
            elif kind == "radj":
                man = self.batting.order[self.batting.due_up - 1]
                self.runners[int(fields[1])] = Runner(man, self.fielding.outing)
                self.bases = bases_of(self.runners)
            elif kind == "play" and fields[5] != "NP":
                self._play(read_event(fields[5]))

    def _substitute(self, side: Side, player: Player, slot: int, position: int) -> None:
        replaced = side.order[slot] if slot >= 0 else side.fielders[PITCHER]
        if position == PITCHER and player is not side.outing.player:
            if side is self.fielding:
                self._note_hook(True)
                self._note_reliever(player)
            side.outing = Outing(player, side.outing.number + 1)
        elif side is self.batting and position == PINCH_HITTER and replaced is self.batter:
            self._note_pinch_hit(True)
        elif side is self.batting and position == PINCH_RUNNER:
            self._answers.note(offense.PINCH_RUNS, self, True)
        if position >= PINCH_HITTER and replaced.player is side.outing.player:
            self._pinched_for.add(side.outing)

        if player in side.reserves:
            side.reserves.remove(player)
        man = Appearance(player, slot if slot >= 0 else NOT_BATTING, position)
        if replaced.player is player:
            man.tally = replaced.tally
        if position >= PINCH_HITTER and replaced.position == DESIGNATED_HITTER:
            man.position = DESIGNATED_HITTER
        if position == PITCHER:
            side.fielders[PITCHER] = man
        if slot >= 0:
            side.order[slot] = man
        for runner in self.runners.values():
            if runner.appearance is replaced:
                runner.appearance = man
        self.batter = self.batting.order[self.batting.due_up]

    def _note_hook(self, done: bool) -> None:
        side = self.fielding
        if side.outing.faced and side.outing not in self._pinched_for and may_relieve(self, side):
            self._answers.note(pitching.whether_to_lift(self, side), self, done)

    def _note_reliever(self, player: Player) -> None:
        team = self.fielding.team
        if player.is_pitcher:
            role, job_now = role_of(player, team.habits.league_runs), relief.job_now(self)
            for job in relief.JOBS:
                self._answers.note(job, role, job is job_now)
            is_left_handed = player.throws == "L"
            self._answers.note(relief.LEFT_HANDER, self, is_left_handed, _left_handed_odds(team))

    def _note_pinch_hit(self, done: bool) -> None:
        is_pitcher = self.batter.position == PITCHER
        question = (
            pitching.whether_to_lift(self, self.batting) if is_pitcher else offense.PINCH_HITS
        )
        self._answers.note(question, self, done)

    def _play(self, play: ParsedEvent) -> None:
        note = self._answers.note
        if not self._is_in_mid_turn:
            self._note_hook(False)
            self._note_pinch_hit(False)
            note(offense.PINCH_RUNS, self, False)
        if self.bases:
            tries = play.stole + play.caught
            note(offense.STEALS_SECOND, self, FIRST in tries)
            note(offense.STEALS_THIRD, self, SECOND in tries)
            if play.result:
                is_walked = play.result in ("I", "IW")
                note(offense.WALKS_BATTER, self, is_walked)
                if not is_walked:
                    is_pitcher = self.batter.position == PITCHER
                    bunts = offense.PITCHER_BUNTS if is_pitcher else offense.HITTER_BUNTS
                    note(bunts, self, play.bunt)
        self._score(play)

    def _score(self, play: ParsedEvent) -> None:
        batting, outing = self.batting, self.fielding.outing
        movers = self.runners | {BATTER: Runner(self.batter, outing)}
        self.runners = {base: man for base, man in self.runners.items() if base not in play.ends}
        for start, end in play.ends.items():
            if end == OUT:
                self.outs += 1
                outing.outs += 1
            elif end == HOME:
                movers[start].charged_to.runs += 1
                batting.runs += 1
                self.lead += 1
                batting.line_score[-1] += 1
            else:
                self.runners[end] = movers[start]
        self.bases, self.under_way = bases_of(self.runners), True
        self._is_in_mid_turn = not play.result
        if play.result:
            outing.faced += 1
            if play.hit_bases:
                batting.hits += 1
            if play.hit_bases or play.result in ("W", "HP"):
                outing.last_on = outing.faced
            self.batter.tally += _TRIP
            batting.due_up = (batting.due_up + 1) % 9
            self.batter = batting.order[batting.due_up]
        if self.outs >= 3:
            if batting.home:
                self.inning += 1
            self.batting, self.fielding = self.fielding, self.batting
            self._start_half()

    def _start_half(self) -> None:
        self.batting.line_score.append(0)
        self.lead = self.batting.runs - self.fielding.runs
        self.under_way = self._is_in_mid_turn = False
        self.outs = self.bases = 0
        self.runners = {}
        self.batter = self.batting.order[self.batting.due_up]


def _lineup(records: GameRecords, team: Team, side: str) -> Lineup:
    starts = [record.fields for record in records.starts if record.fields[2] == side]
    by_slot = {int(each[3]): (team.by_retro_id()[each[0]], int(each[4])) for each in starts}
    pitchers = {position: player for player, position in by_slot.values()}
    return Lineup.of(team, [by_slot[slot] for slot in range(1, 10)], pitchers[PITCHER])
