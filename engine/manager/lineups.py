"""A team's best men, for a single game, a tournament or a postseason."""

from functools import partial
from math import log
from typing import Protocol

from engine.baseball.field import CATCHER, DESIGNATED_HITTER
from engine.baseball.lineup import Lineup
from engine.baseball.regulations import Regulations
from engine.baseball.team import Player, Team
from engine.manager.batting_order import BattingOrders
from engine.manager.platoon import platoon_edge, platooning
from engine.manager.positions import FIELD_POSITIONS, fill_positions, pitchers_place

# Judged: near what best predicts who opened a real postseason. The parts of a starter's worth:
_FOR_STARTS = 1.2  # Times their logarithm, as with runs.
_FOR_RUNS_ALLOWED = -4.5
_FOR_BATTERS_PER_START = 0.2
_FOR_NEVER_RELIEVING = 2.5
# Judged: a short record counts for less. It is mixed with this many outs of a spare starter's.
_SPARE_OUTS, _SPARE_RUNS = 120, 1.15

# Judged: near what best predicts real postseason lineups, with more weight on the bat. The parts of
# a batter's claim to a position:
_FOR_STARTS_THERE = 1.0  # Times their logarithm, as with trips to the plate.
_FOR_TRIPS = 1.2
_FOR_BATTING_VALUE = 17
_FOR_DESIGNATED_HITTERS_VALUE = 12  # More again, since he does nothing else.
_FOR_RANGE = 0.3
_FOR_PLATOON_EDGE = 0.9
_FOR_A_SECOND_CATCHER = -1.5  # As designated hitter, since he could then not relieve the first.
_GAME_OFF_THE_BENCH = 0.2  # As a share of a start.
# In a game with no designated hitter, a start as one counts as this share of a start, at any
# position where he has this many.
_START_AS_DESIGNATED_HITTER, _SOME_STARTS = 0.5, 5
_FEW_STARTS, _FEW_TRIPS = 3, 10  # Added to each man's, so that none is not endlessly worse.

# Judged: a traded man's playing time is stretched to a whole season, as if he stayed at least this
# much of it. A batter's is stretched less, or he would start over a star who was hurt.
_PITCHERS_SHORTEST_STAY, _BATTERS_SHORTEST_STAY = 1 / 3, 2 / 3


def opening_starter(team: Team) -> Player:
    """The first in the rotation that its roster names, or else its ace."""
    return team.rotation[0] if team.rotation else ace(team)


def ace(team: Team) -> Player:
    return max(team.players, key=lambda each: starters_worth(each, team))


def starters_worth(player: Player, team: Team) -> tuple[int, float]:
    """Ranks starters by how well they pitched more than how often. Then come relievers."""
    load = player.workload
    if load is None:
        return (0, -player.usage.plate_appearances)
    if not load.starts:
        return (1, load.outs)
    spare = _SPARE_OUTS * _SPARE_RUNS * team.habits.league_runs
    runs = (load.outs * load.runs_per_nine + spare) / (load.outs + _SPARE_OUTS)
    worth = (
        _FOR_STARTS * log(load.starts / _stay(player, _PITCHERS_SHORTEST_STAY))
        + _FOR_RUNS_ALLOWED * log(max(1.0, runs))
        + _FOR_BATTERS_PER_START * load.batters_per_start
        + _FOR_NEVER_RELIEVING * load.starts / max(load.starts, load.games)
    )
    return (2, worth)


def regular_lineup(team: Team, pitcher: Player, opponent: Player, uses_dh: bool) -> Lineup:
    """The team's best batters against this opposing starter, each where he really played."""
    others = [each for each in team.players if each is not pitcher]
    at_bat = {each: _claim_to_bat(each) for each in others}
    edges = {each: platoon_edge(each, opponent) * platooning(each, team) for each in others}
    to_position = partial(_claim_to_position, uses_dh=uses_dh)

    def claim(player: Player, position: int) -> float:
        edge = edges[player] if player.glove_at[position].games else 0.0
        return at_bat[player] + to_position(player, position) + _FOR_PLATOON_EDGE * edge

    def claim_as_dh(player: Player, position: int) -> float:
        own = claim(player, position) + _FOR_DESIGNATED_HITTERS_VALUE * player.offense.value
        is_catcher = player.glove_at[CATCHER].starts > player.games_started / 2
        return own + _FOR_A_SECOND_CATCHER if is_catcher else own

    place = pitchers_place(pitcher, len(team.players), uses_dh)
    if place is None:
        places = (*FIELD_POSITIONS, DESIGNATED_HITTER)
        chosen = list(fill_positions(places, others, claim))
        # The fielders are settled first, so that a good bat does not take a regular off the field.
        nine = fill_positions(places, chosen, to_position)
        positions = {each: at for each, at in nine.items() if at != DESIGNATED_HITTER}
        spare = [each for each in others if each not in positions]
        positions |= fill_positions((DESIGNATED_HITTER,), spare, claim_as_dh)
    else:
        positions = fill_positions(FIELD_POSITIONS, others, claim) | {pitcher: place}
    return Lineup.of(team, BattingOrders(team).arrange(positions), pitcher)


class LineupMaker(Protocol):
    def pitcher(self) -> Player: ...

    def lineup(self, pitcher: Player, opponent: Player, uses_dh: bool) -> Lineup: ...


def todays_lineups(
    away: LineupMaker, home: LineupMaker, regulations: Regulations
) -> tuple[Lineup, Lineup]:
    """Both sides name their starters first, so that each can platoon against the other's."""
    theirs, ours = away.pitcher(), home.pitcher()
    uses_dh = regulations.designated_hitter
    return away.lineup(theirs, ours, uses_dh), home.lineup(ours, theirs, uses_dh)


def _claim_to_bat(player: Player) -> float:
    trips = player.usage.plate_appearances / _stay(player, _BATTERS_SHORTEST_STAY)
    return _FOR_TRIPS * log(_FEW_TRIPS + trips) + _FOR_BATTING_VALUE * player.offense.value


def _claim_to_position(player: Player, position: int, uses_dh: bool) -> float:
    glove = player.glove_at[position]
    starts = glove.starts + _GAME_OFF_THE_BENCH * max(0.0, glove.games - glove.starts)
    if not uses_dh and glove.starts >= _SOME_STARTS:
        starts += _START_AS_DESIGNATED_HITTER * player.glove_at[DESIGNATED_HITTER].starts
    claim = _FOR_STARTS_THERE * log(_FEW_STARTS + starts / _stay(player, _BATTERS_SHORTEST_STAY))
    if position == DESIGNATED_HITTER:
        return claim
    return claim + _FOR_RANGE * glove.range_score


def _stay(player: Player, shortest: float) -> float:
    return max(shortest, player.usage.left - player.usage.joined)
