"""The playing time that one player has had, and what he should have had by today."""

from engine.baseball.field import DESIGNATED_HITTER, PITCHER
from engine.baseball.profile import Workload
from engine.baseball.team import Player

_NO_WORKLOAD = Workload()
_LONG_AGO = -9
_SHORTEST_STAY = 0.2  # Judged: a few games in a shorter one say little about a man's use.

# The fields that depend on the games played so far.
SNAPSHOT_FIELDS = (
    "starts", "trips", "start_batters", "relief_batters", "pitched_on", "rested_on", "back_on",
)  # fmt: skip


class PlayerUsage:
    __slots__ = (
        *SNAPSHOT_FIELDS, "batters_per_relief", "due", "is_pitcher", "load", "player", "real_trips",
        "relief_due", "season_games", "stays_all_season", "takes_the_field",
    )  # fmt: skip

    def __init__(self, player: Player) -> None:
        self.player, self.is_pitcher = player, player.is_pitcher
        self.load = player.workload or _NO_WORKLOAD
        self.starts = [0] * (DESIGNATED_HITTER + 1)  # By position.
        self.trips = self.start_batters = self.relief_batters = 0
        self.pitched_on = self.rested_on = _LONG_AGO  # Days.
        self.back_on = 0  # The number of the first game after an injury.
        self.due = 0.0  # The share of his season that has gone by; 0 if he cannot play today.
        self.batters_per_relief = self.load.batters_per_relief or 1.0
        self.relief_due = self.load.reliefs * self.load.batters_per_relief  # In a whole season.
        real = player.usage
        self.real_trips = real.plate_appearances
        self.stays_all_season = real.joined == 0 and real.left == 1
        # His real games, as if he had stayed all season.
        self.season_games = real.games / max(_SHORTEST_STAY, real.left - real.joined)
        elsewhere = any(glove.starts for glove in player.gloves if glove.position != PITCHER)
        self.takes_the_field = elsewhere or not player.is_pitcher
