"""Converts a lineup or a game to another copy of the same team.

A saved game has its own copies of its teams, and so has a series that is rated for its own era.
Every copy lists its players in the same order.
"""

from collections.abc import Sequence

from msgspec.structs import replace

from engine.baseball.game import Game
from engine.baseball.lineup import Lineup
from engine.baseball.log import Change, Step
from engine.baseball.team import Player, Team


def lineup_for_team(lineup: Lineup, team: Team) -> Lineup:
    if lineup.team is team:
        return lineup
    same_player = _same_players(lineup.team, team)
    return Lineup(
        team,
        [(same_player[player], position) for player, position in lineup.order],
        same_player[lineup.pitcher],
        [same_player[player] for player in lineup.reserves],
        {same_player[player]: need for player, need in lineup.needs_work.items()},
        lineup.extra_batters,
        {same_player[player]: days for player, days in lineup.worked.items()},
        lineup.is_paced,
        {same_player[player]: rest for player, rest in lineup.rest.items()},
    )


def game_for_teams(game: Game, teams: Sequence[Team]) -> Game:
    pairs = list(zip(game.sides, teams, strict=True))
    if all(side.team is team for side, team in pairs):
        return game
    same_players = [_same_players(side.team, team) for side, team in pairs]

    def moved(step: Step) -> Step:
        if not isinstance(step, Change):
            return step
        moves = (
            replace(each, player=same_players[step.home][each.player]) for each in step.assignments
        )
        return Change(step.home, tuple(moves))

    away, home = (lineup_for_team(side.lineup, team) for side, team in pairs)
    return Game.from_log(away, home, game.regulations, map(moved, game.log))


def _same_players(one: Team, other: Team) -> dict[Player, Player]:
    # A trade may have lengthened the newer copy.
    return dict(zip(one.players, other.players, strict=False))
