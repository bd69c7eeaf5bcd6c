"""Moves lineups and games between two copies of a team, whose players are in the same order.

A saved game has its own copies of its teams, and so has a series that is rated for its own era.
"""

from collections.abc import Sequence

from msgspec.structs import replace

from engine.baseball.game import Game
from engine.baseball.lineup import Lineup
from engine.baseball.log import Change, Step
from engine.baseball.team import Player, Team


def recast_lineup(lineup: Lineup, team: Team) -> Lineup:
    if lineup.team is team:
        return lineup
    twin = _twins(lineup.team, team)
    return Lineup(
        team,
        [(twin[player], position) for player, position in lineup.order],
        twin[lineup.pitcher],
        [twin[player] for player in lineup.reserves],
        {twin[player]: need for player, need in lineup.needs_work.items()},
        lineup.leash,
        {twin[player]: days for player, days in lineup.worked.items()},
    )


def recast_game(game: Game, teams: Sequence[Team]) -> Game:
    pairs = list(zip(game.sides, teams, strict=True))
    if all(side.team is team for side, team in pairs):
        return game
    twins = [_twins(side.team, team) for side, team in pairs]

    def recast(step: Step) -> Step:
        if not isinstance(step, Change):
            return step
        moves = (replace(each, player=twins[step.home][each.player]) for each in step.assignments)
        return Change(step.home, tuple(moves))

    away, home = (recast_lineup(side.lineup, team) for side, team in pairs)
    return Game.from_log(away, home, game.regulations, map(recast, game.log))


def _twins(one: Team, other: Team) -> dict[Player, Player]:
    # A trade may have lengthened the newer copy.
    return dict(zip(one.players, other.players, strict=False))
