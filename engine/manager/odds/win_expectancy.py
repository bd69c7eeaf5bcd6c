"""The chance of winning a game, and what a call does to it. It never touches the game's dice."""

from collections.abc import Iterable
from copy import copy
from functools import lru_cache

from engine.baseball.field import PITCHER
from engine.baseball.game import Game
from engine.baseball.log import Call, Depth, is_play
from engine.baseball.regulations import INNINGS
from engine.baseball.team import Player, Team
from engine.manager.odds.calls import play_chances
from engine.manager.odds.samples import (
    ENDINGS,
    EventChances,
    Opponents,
    Outcome,
    Outcomes,
    Situation,
    club_chances,
    matchup_chances,
    outcomes_for_batter,
    outcomes_of,
)
from engine.manager.odds.win_table import STATES, AverageBatter, Moment, WinTable
from engine.rulebooks.rules import Rules

_ENDS_TURN = frozenset(ENDINGS)
_EVEN = 0.5  # Judged: a real game that ends in a tie is half a win for each side.


def win_history(rules: Rules, game: Game) -> list[float]:
    """The home side's chance before the first play, and after each one."""
    return chances_by_table(win_table(rules, game), game)


def chances_by_table(table: WinTable, game: Game) -> list[float]:
    before = [home_chance(table, then) for then, step in game.history() if is_play(step)]
    return [*before, home_chance(table, game)]


def call_values(rules: Rules, game: Game, calls: Iterable[Call]) -> dict[Call, float]:
    """The batting side's chance after each of these legal calls, with the men now in the game."""
    chances = WinChances(rules, game)
    return {call: chances.chance_after(_outcomes(rules, game, call)) for call in calls}


def depth_values(rules: Rules, game: Game) -> dict[Depth, float]:
    """The batting side's chance if it swings away at each depth that the infield may choose."""
    values = {}
    for depth in rules.depths(game):
        moved = copy(game)
        moved.depth = depth
        values[depth] = call_values(rules, moved, [Call.SWING])[Call.SWING]
    return values


def win_table(rules: Rules, game: Game) -> WinTable:
    """The table for this game's two clubs, park and regulations."""
    away, home = (side.lineup for side in game.sides)
    uses_dh = tuple((each.pitcher, PITCHER) not in each.order for each in (away, home))
    return _win_table(rules, away.team, home.team, uses_dh, game.regulations.automatic_runner)


def moment_of(game: Game) -> Moment:
    # The table is for nine innings, so a shorter game is taken to have begun late.
    inning = min(game.inning + INNINGS - game.last_inning, INNINGS + 1)
    return Moment(inning, game.batting.home, game.lead, game.outs, game.bases)


class WinChances:
    """The batting side's chances at one moment, with the real batter and the man on deck."""

    def __init__(self, rules: Rules, game: Game) -> None:
        batting, pitcher = game.batting, game.fielding.outing.player
        self.table, self.moment = win_table(rules, game), moment_of(game)
        self.run_worth = self.table.run_worth(self.moment)
        self._opponents = Opponents(rules, batting.team, game.fielding.team, batting.home)
        self.batter = self.batter_chances(game.batter.player, pitcher)
        self.on_deck = self.batter_chances(batting.on_deck.player, pitcher)
        self._known: dict[Outcome, float] = {}

    def batter_chances(self, batter: Player, pitcher: Player) -> EventChances:
        return matchup_chances(self._opponents, batter, pitcher)

    def chance_after(self, outcomes: Outcomes) -> float:
        known, total = self._known, 0.0
        for outcome, chance in outcomes.items():
            if outcome not in known:
                # Each is followed as far as the same two batters, so that calls compare fairly.
                due_up = (
                    [self.on_deck] if outcome.event in _ENDS_TURN else [self.batter, self.on_deck]
                )
                known[outcome] = self.table.chance_with(self.moment.after(outcome), due_up)
            total += chance * known[outcome]
        return max(0.0, min(1.0, total))


def _outcomes(rules: Rules, game: Game, call: Call) -> Outcomes:
    return outcomes_of(play_chances(rules, game, call), game.outs, game.bases)


def home_chance(table: WinTable, game: Game) -> float:
    """The home side's chance as the game stands, with average batters to come."""
    if game.over:
        return _EVEN if game.is_tied else float(game.winner.home)
    chance = max(0.0, min(1.0, table.chance(moment_of(game))))
    return chance if game.batting.home else 1 - chance


@lru_cache(maxsize=16)
def _win_table(
    rules: Rules, away: Team, home: Team, uses_dh: tuple[bool, ...], automatic_runner: bool
) -> WinTable:
    return WinTable(
        _average_batter(Opponents(rules, away, home, False), uses_dh[0]),
        _average_batter(Opponents(rules, home, away, True), uses_dh[1]),
        automatic_runner,
    )


def _average_batter(opponents: Opponents, designated_hitter: bool) -> AverageBatter:
    batter_chances = club_chances(opponents, designated_hitter)
    return AverageBatter(
        batter_chances,
        {
            at: outcomes_for_batter(
                opponents.rules, opponents.batting, Situation(*at), batter_chances
            )
            for at in STATES
        },
    )
