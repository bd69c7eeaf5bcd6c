"""Two teams and the choices that are made before they meet."""

from dataclasses import dataclass
from typing import Literal

from msgspec.structs import replace

from engine.match.pregame import Pregame
from engine.rulebooks.rules import Rules
from engine.setup.games import pregame
from engine.storage.settings import Settings
from rosters.records import Club


@dataclass
class Matchup:
    """The player manages the team that he picked first, unless the settings say both or neither.

    Managing the opponent holds for one game, and so is not among the settings.
    """

    yours: Club
    opponent: Club
    settings: Settings
    manages_opponent: bool = False

    @property
    def sides(self) -> tuple[Club, Club]:
        """The visitors, and the home team."""
        if self.settings.your_team == "home":
            return self.opponent, self.yours
        return self.yours, self.opponent

    @property
    def managed(self) -> Literal["yours", "opponent", "both", "neither"]:
        if self.settings.manage == "both":
            return "both"
        if self.settings.manage == "neither":
            return "neither"
        return "opponent" if self.manages_opponent else "yours"

    def manage(self, whom: str, saved: Settings) -> None:
        """Choosing one team leaves alone the side that `saved` has for `ttt play`."""
        self.manages_opponent = whom == "opponent"
        if whom in ("both", "neither"):
            self.settings = replace(self.settings, manage=whom)
        elif saved.manage in ("home", "away"):
            self.settings = replace(self.settings, manage=saved.manage)
        else:
            self.settings = replace(self.settings, manage=Settings().manage)

    def pregame(self, rules: Rules, seed: int) -> Pregame:
        settings = self.settings
        if self.managed == "yours":
            settings = replace(settings, manage=settings.your_team)
        elif self.managed == "opponent":
            settings = replace(settings, manage="away" if settings.your_team == "home" else "home")
        return pregame(*self.sides, settings, rules, seed)
