"""Chooses who plays from day to day, for a team whose roster file names a lineup or a rotation."""

from collections.abc import Container
from dataclasses import replace

from engine.baseball.team import Player, Team
from engine.manager.named_lineups import named_order
from engine.manager.usage.tracker import UsageTracker


def tracker_for(team: Team) -> UsageTracker:
    """For games outside a competition, which keeps a team's roles among its standing orders."""
    return NamedRolesTracker(team) if team.order or team.rotation else UsageTracker(team)


class NamedRolesTracker(UsageTracker):
    """Everyone who is not hurt is on hand, and the named men play."""

    def start_next_day(self) -> None:
        hurt = self.injured()
        healthy = [each for each in self.team.players if each not in hurt]
        self.start_day(self._last_day + 1, healthy if len(healthy) > 9 else self.team.players)

    def pitcher(self) -> Player:
        if rotation := [each for each in self.team.rotation if each in self._men]:
            return rotation[self._games_played % len(rotation)]
        return super().pitcher()

    def needs_work(self, playing: Container[Player]) -> dict[Player, float]:
        """The rotation relieves only in an emergency."""
        needs = super().needs_work(playing)
        return needs | {x: 0.0 for x in self.team.rotation if x in needs and x.is_pitcher}

    def batting_order(
        self, pitcher: Player, opponent: Player, uses_dh: bool
    ) -> list[tuple[Player, int]]:
        if self.team.order:
            return named_order(replace(self.team, players=tuple(self._men)), pitcher, uses_dh)
        return super().batting_order(pitcher, opponent, uses_dh)
