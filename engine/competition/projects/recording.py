"""Goes through a finished game once, to make its `GameRecord`."""

from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from datetime import date

from msgspec.structs import replace

from engine.baseball.credit import credited_to
from engine.baseball.field import DEFENSE, DESIGNATED_HITTER, ON_FIRST, PITCHER
from engine.baseball.game import Game
from engine.baseball.log import Change, Turn, is_play
from engine.baseball.scoring import Scoring, batted_in, score_play
from engine.baseball.side import Side
from engine.baseball.stats import Tally, tally
from engine.baseball.team import Player
from engine.baseball.totals import TeamTotals
from engine.competition.formats.fixtures import GameResult
from engine.competition.projects.game_records import (
    WPA_DIGITS,
    FieldingLine,
    GameRecord,
    PlayerLine,
    SideRecord,
    Splits,
)
from engine.manager.odds.even_teams import even_table_for
from engine.manager.odds.win_expectancy import home_chance

_RUN_BATTED_IN = tally(runs_batted_in=1).packed
_LEFT, _RIGHT, _SCORING_POSITION = range(len(Splits._fields))

_Post = tuple[Player, int]  # A man at a position.


def record_of(
    result: GameResult, day: date, game: Game, absences: Sequence[Mapping[Player, int]]
) -> GameRecord:
    """`absences` has, for each side, the further games that its hurt men are to miss."""
    table = even_table_for(game)
    then = Game(game.away.lineup, game.home.lineup, game.regulations)
    counts = _SideCounts(then.away), _SideCounts(then.home)
    winner, loser = then.side(game.winner.home), then.side(game.loser.home)
    chance = home_chance(table, then)
    chances, excitement, comeback = [chance], 0.0, 0
    for step in game.log:
        if not is_play(step):
            if isinstance(step, Change):
                counts[step.home].settle_fielding()
            then.add(step)
            continue
        is_bottom = then.batting.home
        batting, fielding = counts[is_bottom], counts[not is_bottom]
        credited, pitcher = credited_to(then, step.play), then.fielding.outing.player
        scoring = score_play(step.play, game.regulations.sacrifice_flies)
        fielding.count_fielding(scoring)
        if scoring.ends_turn:
            _count_splits(then, _batters_credit(step, scoring), batting, fielding)
        then.score(step.call, step.play)
        before, chance = chance, home_chance(table, then)
        gain = chance - before if is_bottom else before - chance
        # As `chance_added` credits it for a page, but without naming each play or a second pass.
        if credited:
            batting.batting_wpa[credited] += gain
        fielding.pitching_wpa[pitcher] -= gain
        chances.append(chance)
        excitement += abs(gain)
        if scoring.runs:
            comeback = max(comeback, loser.runs - winner.runs)
    away, home = map(_SideCounts.record, counts, result.fixture.clubs, game.sides, absences)
    lowest = min(chances) if winner.home else 1 - max(chances)
    is_walk_off = game.batting is game.winner and game.winner.home
    # The streaks' bits are left out: with over 64 players they are too long to pack.
    result = replace(result, hit=(0, 0), hitless=(0, 0))
    return GameRecord(
        result, day, (away, home), round(excitement, 2), round(lowest, 3), comeback, is_walk_off
    )


def _batters_credit(turn: Turn, scoring: Scoring) -> int:
    if not turn.overrule:
        return scoring.batter.packed
    overruled = sum(batted_in(scoring, turn.overrule.batted_in).values())
    return scoring.batter.packed + (overruled - scoring.runs_batted_in) * _RUN_BATTED_IN


def _count_splits(then: Game, credit: int, batting: "_SideCounts", fielding: "_SideCounts") -> None:
    batter, pitcher = then.batter.player, then.fielding.outing.player
    batters, pitchers = batting.batting_splits[batter], fielding.pitching_splits[pitcher]
    batters[_LEFT if pitcher.throws == "L" else _RIGHT] += credit
    pitchers[_LEFT if batter.bats_left_against(pitcher) else _RIGHT] += credit
    if then.bases > ON_FIRST:
        batters[_SCORING_POSITION] += credit
        pitchers[_SCORING_POSITION] += credit


class _SideCounts:
    """What the scorer does not keep of one side's game."""

    def __init__(self, side: Side) -> None:
        self._side = side
        self.batting_wpa = defaultdict[Player, float](float)
        self.pitching_wpa = defaultdict[Player, float](float)
        self.batting_splits = defaultdict[Player, list[int]](lambda: [0, 0, 0])
        self.pitching_splits = defaultdict[Player, list[int]](lambda: [0, 0, 0])
        self._credits = defaultdict[_Post, int](int)
        self._double_plays = Counter[_Post]()
        self._outs: dict[_Post, int] = {}
        self._outs_since_change: int | None = None  # `None` until they have fielded a play.

    def count_fielding(self, scoring: Scoring) -> None:
        self._outs_since_change = (self._outs_since_change or 0) + scoring.outs
        for position, credit in scoring.fielders:
            post = self._side.fielders[position].player, position
            self._credits[post] += credit.packed
            if scoring.outs == 2 and (credit.stats.putouts or credit.stats.assists):
                self._double_plays[post] += 1

    def settle_fielding(self) -> None:
        """Credit the men now in the field with the outs made since the last change."""
        if self._outs_since_change is not None:
            for position in DEFENSE:
                post = self._side.fielders[position].player, position
                self._outs[post] = self._outs.get(post, 0) + self._outs_since_change
        self._outs_since_change = None

    def record(self, club: int, side: Side, absences: Mapping[Player, int]) -> SideRecord:
        """`side` is as the game left it, with its decisions and anything overruled."""
        self.settle_fielding()
        totals, place_of = TeamTotals.of_game(side), side.team.players.index
        positions: dict[Player, list[int]] = {}
        for each in side.appearances:
            positions.setdefault(each.player, []).extend(each.positions)
        starters = {*side.lineup.order, (side.lineup.pitcher, PITCHER)}
        lines = {}
        for player, played in positions.items():
            place = place_of(player)
            posts = ((player, position) for position in played)
            lines[place] = PlayerLine(
                place,
                tuple(dict.fromkeys(played)),
                totals.batter(place),
                totals.pitcher(place) if place in totals.pitching else None,
                {
                    post[1]: self._fielding_line(post, post in starters)
                    for post in posts
                    if post in self._outs or post in starters or post[1] == DESIGNATED_HITTER
                },
                _splits(self.batting_splits.get(player)),
                _splits(self.pitching_splits.get(player)),
                round(self.batting_wpa[player], WPA_DIGITS),
                round(self.pitching_wpa[player], WPA_DIGITS),
            )
        pitchers = tuple(dict.fromkeys(place_of(outing.player) for outing in side.outings))
        injuries = {place_of(player): absences.get(player, 0) for player, _ in side.injured}
        line_score = tuple(side.line_score)
        return SideRecord(club, line_score, side.hits, side.errors, lines, pitchers, injuries)

    def _fielding_line(self, post: _Post, started: bool) -> FieldingLine:
        own = Tally(self._credits[post]).stats
        return FieldingLine(
            1,
            1 if started else 0,
            self._outs.get(post, 0),
            own.putouts,
            own.assists,
            own.errors,
            self._double_plays[post],
            own.passed_balls,
        )


def _splits(packed: list[int] | None) -> Splits | None:
    return Splits(*[Tally(each).stats for each in packed]) if packed else None
