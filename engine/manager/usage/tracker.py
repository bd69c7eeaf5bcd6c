"""Tracks a club's playing time and rest by date, and chooses who plays.

Each player is paced toward his real playing time, never toward his real results.
"""

from collections.abc import Container, Iterable
from copy import copy
from typing import Any

from msgspec import Struct

from engine.baseball.field import DESIGNATED_HITTER, PITCHER
from engine.baseball.lineup import Lineup, Rest
from engine.baseball.profile import Workload
from engine.baseball.side import Outing, Side
from engine.baseball.team import Player, Team
from engine.manager.lineups import (
    batting_order,
    fill_positions,
    lineup_rank,
    platoon_edge,
    share_sat_out,
    starters_worth,
)
from engine.manager.usage.recent_work import LastOuting, RecentWork

_TRIPS_PER_START = 4.2
_PLATOON_IN_STARTS = 2.5
_NO_WORKLOAD = Workload()
_GAMES_BETWEEN_CALL_UPS = 6
# An active roster, and the next few who would be called up.
_SQUAD_FIELDERS, _SQUAD_PITCHERS = 16, 15
_LONG_AGO = -9
_CLOSERS_SAVES, _SHORT_OUTING = 12, 6  # Judged: in a season; and batters, for about an inning.
_BARELY_DUE = 1e-6

# The fields of `PlayerUsage` that depend on the games played so far.
SNAPSHOT_FIELDS = (
    "starts", "trips", "start_batters", "relief_batters", "pitched_on", "rested_on", "back_on",
)  # fmt: skip


class PlayerUsage:
    """The playing time that one player has had, and what he should have had by today."""

    __slots__ = (
        *SNAPSHOT_FIELDS, "due", "load", "platoon", "player", "relief_due", "takes_the_field",
        "trips_owed",
    )  # fmt: skip

    def __init__(self, player: Player, team: Team) -> None:
        self.player = player
        self.load = player.workload or _NO_WORKLOAD
        self.starts = [0] * (DESIGNATED_HITTER + 1)  # By position.
        self.trips = self.start_batters = self.relief_batters = 0
        self.pitched_on = self.rested_on = _LONG_AGO  # Days.
        self.back_on = 0  # The number of the first game after an injury.
        self.due = 0.0  # The share of his season that has gone by; 0 if he cannot play today.
        self.trips_owed = 0.0
        self.relief_due = self.load.reliefs * self.load.batters_per_relief  # In a whole season.
        self.platoon = _PLATOON_IN_STARTS * share_sat_out(player, team)
        elsewhere = any(glove.starts for glove in player.gloves if glove.position != PITCHER)
        self.takes_the_field = elsewhere or not player.is_pitcher


class UsageSnapshot(Struct, array_like=True):
    games_played: int
    last_day: int
    players: list[list[Any]]  # Each one's `SNAPSHOT_FIELDS`, in the team's order.
    worked: dict[int, tuple[bool, ...]]  # By place on the team.
    last_outings: dict[int, LastOuting] = {}  # Likewise.


class UsageTracker:
    """For each game, start the day, ask for a pitcher and a lineup, and then record the game."""

    def __init__(self, team: Team, season_games: int = 0) -> None:
        """In a season of another length than the real one, playing time is scaled to fit."""
        self.team = team
        self._season_games = season_games or team.habits.games
        self._scale = self._season_games / team.habits.games
        self._games_played = 0
        self._today, self._last_day = 0, -1
        self._worked: dict[Player, tuple[bool, ...]] = {}
        self._recent = RecentWork()
        self._players = {player: PlayerUsage(player, team) for player in team.players}
        everyone = self._players.values()
        self._rotation = [each for each in everyone if each.load.starts]
        self._best_first = sorted(
            self._rotation, key=lambda x: starters_worth(x.player), reverse=True
        )
        self._depth_chart = {
            position: [
                (each, starts)
                for each in everyone
                if (starts := each.player.glove_at[position].starts)
            ]
            for position in range(PITCHER + 1, DESIGNATED_HITTER)
        }
        # Any batter may be the designated hitter, so that a league without one can supply it.
        self._depth_chart[DESIGNATED_HITTER] = [
            (each, each.player.glove_at[DESIGNATED_HITTER].starts)
            for each in everyone
            if not each.player.is_pitcher and each.player.usage.plate_appearances
        ]
        most_starts = max((each.load.starts for each in everyone), default=0)
        self._starters_rest = min(5, int(team.habits.games / max(1, most_starts) - 0.3))
        self._rank = {player: lineup_rank(player) for player in team.players}
        self._squad: list[PlayerUsage] = []
        self._present: list[PlayerUsage] = []

    def start_day(self, day: int, available: Iterable[Player]) -> None:
        """Get ready for a game on this day, with these men."""
        self._today = day
        for each in self._present:
            each.due = 0
        self._present = [self._players[player] for player in available]
        self._set_pace(self._present)
        for each in self._present:
            # The calendar may bring a traded man a game before the club's own count would.
            if not each.due:
                each.due, each.trips_owed = _BARELY_DUE, 0

    def start_next_day(self) -> None:
        """As `start_day`, with no calendar: a game every day, with the men owed the most work."""
        self._today = self._last_day + 1
        if self._games_played % _GAMES_BETWEEN_CALL_UPS == 0:
            self._call_up()
        self._set_pace(self._squad)
        self._present = [each for each in self._squad if each.due]
        if len(self._present) < 9:
            self._present = list(self._players.values())

    def pitcher(self) -> Player:
        """Today's starter: the rested man who is owed the most starts."""
        today = self._today

        def starts_owed(each: PlayerUsage) -> float:
            owed = each.load.starts * each.due - each.starts[PITCHER]
            return owed - 3 * (each.rested_on - today) if each.rested_on > today else owed

        rotation = [each for each in self._rotation if each.due]
        if not rotation:
            return max(self._present, key=lambda each: each.load.outs).player
        return max(rotation, key=starts_owed).player

    def best_starters(self) -> list[Player]:
        """The rotation for a short series, which has one man fewer than the real season's."""
        starters = [each for each in self._best_first if each.due]
        if not starters:
            return [max((each.player for each in self._present), key=starters_worth)]
        most_starts = max([each.load.starts for each in starters])
        size = min(4, max(2, int(self.team.habits.games / most_starts - 0.3)))
        return [each.player for each in starters[:size]]

    def batting_order(
        self, pitcher: Player, opponent: Player, uses_dh: bool
    ) -> list[tuple[Player, int]]:
        """At each position, the man who is owed the most starts."""
        starts_owed = {
            each: each.trips_owed / _TRIPS_PER_START
            + each.platoon * platoon_edge(each.player, opponent)
            for each in self._present
            if each.due and each.takes_the_field
        }
        # Counting two games ahead puts the regulars first when nobody is owed much.
        look_ahead = 2 / self._season_games

        def most_owed(position: int, taken: set[Player]) -> Player | None:
            best, most = None, -1e9
            for each, starts in self._depth_chart[position]:
                if each in starts_owed and each.player not in taken:
                    due = starts * (each.due + look_ahead)
                    if (owed := starts_owed[each] + due - each.starts[position]) > most:
                        best, most = each.player, owed
            return best

        present = [each.player for each in self._present]
        positions = fill_positions(present, pitcher, uses_dh, most_owed)
        return batting_order(positions, self._rank.__getitem__)

    def lineup(self, pitcher: Player, opponent: Player, uses_dh: bool) -> Lineup:
        """Today's lineup card, with everyone else who is present in reserve."""
        order = self.batting_order(pitcher, opponent, uses_dh)
        needs = self.needs_work({pitcher, *(player for player, _ in order)})
        extra_batters = self.extra_batters(pitcher)
        return Lineup(
            self.team,
            order,
            pitcher,
            list(needs),
            needs,
            extra_batters,
            self.worked,
            is_paced=True,
            rest=self.rest,
        )

    def needs_work(self, playing: Container[Player]) -> dict[Player, float]:
        """How much each reserve should be used today: 1 is as usual, and 0 is in emergencies."""
        needs = {}
        for each in self._present:
            player = each.player
            if player in playing:
                continue
            if not player.is_pitcher:
                games_owed = each.trips_owed / _TRIPS_PER_START
            elif each.rested_on > self._today:
                needs[player] = 0.0
                continue
            else:
                batters_owed = each.relief_due * each.due - each.relief_batters
                games_owed = batters_owed / (each.load.batters_per_relief or 1)
            needs[player] = 1 + games_owed if games_owed > 0 else 1 / (1 - games_owed) ** 3
        return needs

    def extra_batters(self, pitcher: Player) -> float:
        """How much longer than usual a starter may go, to get back to his real pace."""
        usage = self._players[pitcher]
        due = usage.starts[PITCHER] * usage.load.batters_per_start
        return round(max(-8.0, min(8.0, (due - usage.start_batters) / 5)), 1)

    @property
    def worked(self) -> dict[Player, tuple[bool, ...]]:
        """Who pitched yesterday, as `Lineup.worked` has it."""
        return self._worked if self._today <= self._last_day + 1 else {}

    @property
    def rest(self) -> dict[Player, Rest]:
        return self._recent.rest(self._today)

    def days_since_pitching(self, player: Player) -> int:
        return self._today - self._players[player].pitched_on

    def is_rested(self, player: Player) -> bool:
        return self._players[player].rested_on <= self._today

    def injured(self) -> dict[Player, int]:
        """Each hurt man, with the games that he has still to miss."""
        played = self._games_played
        return {
            player: each.back_on - played
            for player, each in self._players.items()
            if each.back_on > played
        }

    def record_game(self, day: int, side: Side | None, paced: bool = True) -> None:
        """Count a finished game. `side` is `None` if only its score is known.

        If the game was `paced`, an injury never keeps a man from reaching his real games.
        """
        self._today = day
        worked_before, self._worked = self.worked, {}
        if side:
            absences = {
                player: min(games, self._games_to_spare(player)) if paced else games
                for player, games in side.injured
            }
            for player, games in absences.items():
                self._players[player].back_on = self._games_played + 1 + games
            self._record_batters(side)
            self._recent.record(day, side.outings)
            for outing in side.outings:
                days_before = worked_before.get(outing.player, ())
                self._worked[outing.player] = (*days_before, outing.closing)
                self._record_outing(outing)
        self._games_played += 1
        self._last_day = day

    def snapshot(self) -> UsageSnapshot:
        players = [
            [copy(getattr(each, name)) for name in SNAPSHOT_FIELDS]
            for each in self._players.values()
        ]
        worked = {self.team.players.index(player): days for player, days in self._worked.items()}
        last = {self.team.players.index(x): own for x, own in self._recent.last_outings.items()}
        return UsageSnapshot(self._games_played, self._last_day, players, worked, last)

    def restore(self, snapshot: UsageSnapshot) -> None:
        self._games_played, self._last_day = snapshot.games_played, snapshot.last_day
        self._worked = {self.team.players[place]: days for place, days in snapshot.worked.items()}
        last = {self.team.players[place]: own for place, own in snapshot.last_outings.items()}
        self._recent.last_outings = last
        # A man who has just arrived in a trade is not in the snapshot.
        for each, values in zip(self._players.values(), snapshot.players, strict=False):
            for name, value in zip(SNAPSHOT_FIELDS, values, strict=True):
                setattr(each, name, copy(value))

    def _record_batters(self, side: Side) -> None:
        for player, position in side.lineup.order:
            if position != PITCHER:
                self._players[player].starts[position] += 1
        for appearance in side.appearances:
            self._players[appearance.player].trips += appearance.tally.plate_appearances

    def _record_outing(self, outing: Outing) -> None:
        usage, today = self._players[outing.player], self._today
        if outing.number == 0:
            usage.starts[PITCHER] += 1
            usage.start_batters += outing.faced
            rest = self._starters_rest if outing.faced > 12 else 2
        else:
            usage.relief_batters += outing.faced
            rest = 1 + outing.faced // 8
            # A closer may work three days in a row, if they are short. Nobody else does.
            is_closer = usage.load.saves >= _CLOSERS_SAVES and outing.faced <= _SHORT_OUTING
            days_in_a_row = len(self._worked[outing.player])
            if usage.pitched_on == today - 1 and (days_in_a_row > 2 or not is_closer):
                rest = max(rest, 2)
        usage.pitched_on, usage.rested_on = today, today + rest

    def _set_pace(self, players: Iterable[PlayerUsage]) -> None:
        """Work out how much of each man's playing time is due by today's game."""
        played, scale = self._games_played, self._scale
        seasons, part = divmod((played + 0.5) / self._season_games, 1)
        head_start = 0.5 / self._season_games
        for each in players:
            real = each.player.usage
            if real.joined <= part <= real.left and played >= each.back_on:
                gone = real.share_of_stay(part)
                each.due = (seasons + gone) * scale + head_start
                each.trips_owed = real.plate_appearances * each.due - each.trips
            else:
                each.due = 0

    def _games_to_spare(self, player: Player) -> int:
        """How many games a man could miss, and still play as many as he really did."""
        usage = self._players[player]
        self._set_pace([usage])
        games_left = self._season_games * player.usage.left - self._games_played - 1
        still_due = player.usage.games * (self._scale - usage.due)
        usage.due = 0
        return max(0, int(games_left - still_due))

    def _call_up(self) -> None:
        """Carry the men with the most work due over the next few games, and send the rest down."""
        window = _GAMES_BETWEEN_CALL_UPS / self._season_games
        games = self._games_played + _GAMES_BETWEEN_CALL_UPS
        seasons, part = divmod(games / self._season_games - 1e-9, 1)
        fielders: dict[PlayerUsage, float] = {}  # With the batters that each is owed.
        pitchers: dict[PlayerUsage, float] = {}
        for each in self._players.values():
            player, load, real = each.player, each.load, each.player.usage
            each.due = 0
            if not real.joined <= part <= real.left + window:
                continue
            gone = min(1.0, real.share_of_stay(part))
            due = (seasons + gone) * self._scale
            batters = load.starts * load.batters_per_start + each.relief_due
            owed = batters * due - each.start_batters - each.relief_batters
            if not player.is_pitcher:
                owed += real.plate_appearances * due - each.trips
            # A regular keeps his place even when he is ahead of his pace.
            owed += 0.1 * (batters + real.plate_appearances)
            (pitchers if player.is_pitcher else fielders)[each] = owed
        self._squad = [
            *sorted(fielders, key=fielders.__getitem__, reverse=True)[:_SQUAD_FIELDERS],
            *sorted(pitchers, key=pitchers.__getitem__, reverse=True)[:_SQUAD_PITCHERS],
        ]
