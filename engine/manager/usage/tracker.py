"""A club over a season: the rotation, days off, and who in the bullpen is rested.

Each player is paced toward his real playing time, never toward his real results.
"""

from collections.abc import Sequence

from engine.baseball.field import DESIGNATED_HITTER, PITCHER
from engine.baseball.lineup import Lineup
from engine.baseball.profile import Workload
from engine.baseball.side import Side
from engine.baseball.stats import plate_appearances_in
from engine.baseball.team import Player, Team
from engine.manager.lineups import (
    batting_order,
    fill_positions,
    lineup_rank,
    platoon_edge,
    share_sat_out,
)

_TRIPS_PER_START = 4.2
_PLATOON_IN_STARTS = 2.5
_NO_WORKLOAD = Workload()
_DAYS_BETWEEN_MOVES = 6
_SQUAD = (16, 15)  # Fielders and pitchers: an active roster, and the next few to be called up.


class PlayerUsage:
    """What one player has been given so far, against what is due to him by today."""

    __slots__ = (
        "back_on", "batting", "due", "load", "pitched_on", "pitching", "platoon", "player",
        "relief_batters", "relief_due", "rested_on", "start_batters", "starts", "takes_the_field",
        "trips", "trips_owed",
    )  # fmt: skip

    def __init__(self, player: Player, team: Team) -> None:
        self.player = player
        self.load = player.workload or _NO_WORKLOAD
        self.starts = [0] * (DESIGNATED_HITTER + 1)  # By position.
        self.batting = self.pitching = 0  # Tallies.
        self.trips = self.start_batters = self.relief_batters = 0
        self.relief_due = self.load.reliefs * self.load.batters_per_relief  # In a whole season.
        self.pitched_on = self.rested_on = self.back_on = -9  # By the club's game number.
        self.due = self.trips_owed = 0.0  # `due` is the share of his season that has gone by.
        self.platoon = _PLATOON_IN_STARTS * share_sat_out(player, team)
        elsewhere = any(glove.starts for glove in player.gloves if glove.position != PITCHER)
        self.takes_the_field = elsewhere or not player.is_pitcher


class UsageTracker:
    """Call `pitcher`, then `lineup`, then `settle`, for each game in turn."""

    def __init__(self, team: Team, games: int | None = None) -> None:
        """A season of `games` gives each player that share of his real one."""
        self.team = team
        self._games = games or team.habits.games
        self._scale = self._games / team.habits.games
        self._day = 0
        self.worked: dict[Player, tuple[bool, ...]] = {}  # As a lineup has it.
        accounts = [PlayerUsage(player, team) for player in team.players]
        self._accounts = {account.player: account for account in accounts}
        self._rotation = [each for each in accounts if each.load.starts]
        self._depth_chart = {
            position: [
                (each, starts)
                for each in accounts
                if (starts := each.player.glove_at[position].starts)
            ]
            for position in range(PITCHER + 1, DESIGNATED_HITTER + 1)
        }
        # A league without the designated hitter has none to speak of, so it rests a regular there.
        self._depth_chart[DESIGNATED_HITTER] = [
            (each, each.player.glove_at[DESIGNATED_HITTER].starts)
            for each in accounts
            if not each.player.is_pitcher and each.player.usage.plate_appearances
        ]
        busiest = max((each.load.starts for each in accounts), default=0)
        self._rest = min(5, int(team.habits.games / max(1, busiest) - 0.3))
        self._rank = {player: lineup_rank(player) for player in team.players}
        self._squad: list[PlayerUsage] = []
        self._present: list[PlayerUsage] = []
        self._start_day()

    def pitcher(self) -> Player:
        """Today's starter: the rested man who is owed the most starts."""
        day = self._day

        def claim(account: PlayerUsage) -> float:
            owed = account.load.starts * account.due - account.starts[PITCHER]
            return owed - 3 * max(0, account.rested_on - day)

        rotation = [each for each in self._rotation if each.due]
        if not rotation:
            return max(self._present, key=lambda each: each.load.outs).player
        return max(rotation, key=claim).player

    def lineup(self, pitcher: Player, opponent: Player, with_hitter: bool) -> Lineup:
        # How many starts each man is owed, wherever he plays.
        owed = {
            account: account.trips_owed / _TRIPS_PER_START
            + account.platoon * platoon_edge(account.player, opponent)
            for account in self._present
            if account.due and account.takes_the_field
        }

        def claim(position: int, taken: set[Player]) -> Player | None:
            best, most = None, -1e9
            for account, starts in self._depth_chart[position]:
                if account in owed and account.player not in taken:
                    # A little more than is due puts the regulars first when nobody is owed much.
                    due = starts * (account.due + look_ahead)
                    if (own := owed[account] + due - account.starts[position]) > most:
                        best, most = account.player, own
            return best

        look_ahead = 2 / self._games
        present = [account.player for account in self._present]
        positions = fill_positions(present, pitcher, with_hitter, claim)
        return self.card_for(batting_order(positions, self._rank.__getitem__), pitcher)

    def card_for(self, order: Sequence[tuple[Player, int]], pitcher: Player) -> Lineup:
        """The lineup card for these starters, whoever chose them."""
        playing = dict(order)
        bench = [each for each in self._present if each.player not in playing]
        needs = {each.player: self._need(each) for each in bench if each.player is not pitcher}
        extra_batters = self._extra_batters(pitcher)
        return Lineup(self.team, order, pitcher, list(needs), needs, extra_batters, self.worked)

    def settle(self, side: Side) -> None:
        """Enter a finished game in the accounts, and move on to the next."""
        accounts, day = self._accounts, self._day
        for player, position in side.lineup.order:
            accounts[player].starts[position] += position != PITCHER
        for appearance in side.appearances:
            account = accounts[appearance.player]
            account.batting += appearance.tally
            account.trips = plate_appearances_in(account.batting)
        yesterday, self.worked = self.worked, {}
        for outing in side.outings:
            self.worked[outing.player] = (*yesterday.get(outing.player, ()), outing.closing)
            account = accounts[outing.player]
            account.pitching += outing.total
            if outing.number:
                account.relief_batters += outing.faced
                # A day off after a long outing, or after two days in a row.
                rest = 1 + max(outing.faced // 8, account.pitched_on == day - 1)
            else:
                account.starts[PITCHER] += 1
                account.start_batters += outing.faced
                rest = self._rest if outing.faced > 12 else 2
            account.pitched_on, account.rested_on = day, day + rest
        for player, games in side.injured:
            self._sideline(accounts[player], games)
        self._day += 1
        self._start_day()

    def tallies(self) -> list[tuple[Player, int, int]]:
        """Each player's batting and pitching so far."""
        return [(each.player, each.batting, each.pitching) for each in self._accounts.values()]

    def _start_day(self) -> None:
        day = self._day
        if day % _DAYS_BETWEEN_MOVES == 0:
            self._call_up()
        season = (day + 0.5) / self._games
        seasons, part = divmod(season, 1)
        head_start, scale = 0.5 / self._games, self._scale
        for account in self._squad:
            usage = account.player.usage
            if usage.joined <= part <= usage.left and day >= account.back_on:
                gone = (part - usage.joined) / (usage.left - usage.joined + 1e-9)
                account.due = (seasons + gone) * scale + head_start
                account.trips_owed = usage.plate_appearances * account.due - account.trips
            else:
                account.due = 0
        self._present = [each for each in self._squad if each.due]
        if len(self._present) < 9:  # A short-handed club calls on whoever it has.
            self._present = list(self._accounts.values())

    def _call_up(self) -> None:
        """Carry the men with the most work due over the next few days, and send the rest down."""
        seasons, part = divmod((self._day + _DAYS_BETWEEN_MOVES) / self._games - 1e-9, 1)
        window = _DAYS_BETWEEN_MOVES / self._games
        owed: tuple[dict[PlayerUsage, float], ...] = (
            {},
            {},
        )  # In batters, for fielders and pitchers.
        for account in self._accounts.values():
            player, load = account.player, account.load
            usage, account.due = player.usage, 0
            if usage.joined <= part <= usage.left + window:
                gone = min(1.0, (part - usage.joined) / (usage.left - usage.joined + 1e-9))
                due = (seasons + gone) * self._scale
                batters = load.starts * load.batters_per_start + account.relief_due
                work = batters * due - account.start_batters - account.relief_batters
                if not player.is_pitcher:
                    work += usage.plate_appearances * due - account.trips
                # A regular keeps his place even when he is ahead of his pace.
                owed[player.is_pitcher][account] = work + 0.1 * (batters + usage.plate_appearances)
        self._squad = [
            account
            for group, size in zip(owed, _SQUAD, strict=True)
            for account in sorted(group, key=group.__getitem__, reverse=True)[:size]
        ]

    def _need(self, account: PlayerUsage) -> float:
        """How much more, or less, than usual a reserve should be called on today."""
        load = account.load
        if not account.player.is_pitcher:
            owed = account.trips_owed / _TRIPS_PER_START
        elif account.rested_on > self._day:
            return 0.0
        else:
            due = account.relief_due * account.due
            owed = (due - account.relief_batters) / (load.batters_per_relief or 1)
        return 1 + owed if owed > 0 else 1 / (1 - owed) ** 3

    def _extra_batters(self, pitcher: Player) -> float:
        account = self._accounts[pitcher]
        due = account.starts[PITCHER] * account.load.batters_per_start
        return round(max(-8.0, min(8.0, (due - account.start_batters) / 5)), 1)

    def _sideline(self, account: PlayerUsage, games: int) -> None:
        """An injury never keeps a man out so long that he cannot reach his real games."""
        usage = account.player.usage
        games_left = self._games * usage.left - self._day - 1
        still_due = usage.games * (self._scale - account.due)
        account.back_on = self._day + 1 + max(0, min(games, int(games_left - still_due)))
