"""Edits one of the player's own teams. Each change is in its file at once, and can be undone."""

from collections.abc import Sequence
from typing import TypeVar

from engine.baseball.team import Player, Team
from engine.errors import IllegalError
from engine.imports.roster_files import rewrite_roster
from engine.manager.team_roles import USUAL_ROTATION, Order, TeamRoles, roles_of, with_position
from engine.scouting.custom_club import CustomClub, RealPlayer, Spot
from engine.teams.custom.editing import Change, with_changes, with_player, without_player
from engine.teams.custom.players import REAL, is_starter
from engine.teams.custom.real_players import write_real_player
from engine.teams.custom.roles import LINEUP, LONGEST_ROTATION, ROTATION, write_spot

Item = TypeVar("Item")


class TeamEditor:
    def __init__(self, club: CustomClub) -> None:
        self.club = club
        self._earlier: list[str] = []  # The file's text before each change.

    @property
    def can_undo(self) -> bool:
        return bool(self._earlier)

    def save(self, text: str) -> None:
        if text != (before := self.club.roster_file.text):
            self.club = rewrite_roster(self.club, text)
            self._earlier.append(before)

    def undo(self) -> None:
        self.club = rewrite_roster(self.club, self._earlier[-1])
        self._earlier.pop()

    def has(self, real: RealPlayer) -> bool:
        return any(each.real == real for each in self.club.roster_file.players)

    def add_real(self, real: RealPlayer) -> None:
        """The first starters make up the rotation, so that later ones are free to relieve."""
        if self.has(real):
            raise IllegalError(f"{real.season.name} of {real.club.year} is on the team already.")
        keys: dict[str, str | int] = {"name": real.season.name, REAL: write_real_player(real)}
        if is_starter(real.season) and (turn := self._open_turn()):
            keys[ROTATION] = turn
        self.save(with_player(self.club.roster_file.text, keys))

    def remove(self, place: int) -> None:
        self.save(without_player(self.club.roster_file.text, place))

    def roles(self, team: Team) -> TeamRoles:
        """`team`, here and below, is this one as it now stands, with its cards."""
        return roles_of(team, can_play=self.club.roster_file.is_finished)

    def move_in_order(self, team: Team, player: Player, step: int) -> None:
        order = self.roles(team).order
        self.set_order(team, _moved(order, list(dict(order)).index(player), step))

    def move_in_rotation(self, team: Team, player: Player, step: int) -> None:
        rotation = self.roles(team).rotation
        self.set_rotation(team, _moved(rotation, rotation.index(player), step))

    def give_position(self, team: Team, player: Player, position: int) -> None:
        self.set_order(team, with_position(self.roles(team).order, player, position))

    def to_rotation(self, team: Team, player: Player) -> None:
        rotation = self.roles(team).rotation
        self.set_rotation(team, rotation if player in rotation else [*rotation, player])

    def to_bullpen(self, team: Team, player: Player) -> None:
        others = [each for each in self.roles(team).rotation if each is not player]
        if not others:
            raise IllegalError("Somebody has to start. First put another man in the rotation.")
        self.set_rotation(team, others)

    def set_order(self, team: Team, order: Order) -> None:
        """An empty one leaves the lineup to the computer."""
        spots = {man: write_spot(Spot(n, at)) for n, (man, at) in enumerate(order, 1)}
        self._set_for_all(LINEUP, [spots.get(each, "") for each in team.players])

    def set_rotation(self, team: Team, rotation: Sequence[Player]) -> None:
        """An empty one leaves the starters to the computer."""
        if len(rotation) > LONGEST_ROTATION:
            raise IllegalError(f"A rotation has at most {LONGEST_ROTATION} pitchers.")
        turns = {man: turn for turn, man in enumerate(rotation, 1)}
        self._set_for_all(ROTATION, [turns.get(each, "") for each in team.players])

    def _set_for_all(self, key: str, values: Sequence[str | int]) -> None:
        changes = (Change(place, key, value) for place, value in enumerate(values))
        self.save(with_changes(self.club.roster_file.text, changes))

    def _open_turn(self) -> int | None:
        """None if the rotation is full, or if the computer is choosing among other starters."""
        players = self.club.roster_file.players
        taken = {each.turn for each in players if each.turn}
        if not taken and any(is_starter(each.record) for each in players):
            return None
        return next((turn for turn in range(1, USUAL_ROTATION + 1) if turn not in taken), None)


def _moved(items: Sequence[Item], place: int, step: int) -> list[Item]:
    moved = list(items)
    moved.insert(max(0, place + step), moved.pop(place))
    return moved
