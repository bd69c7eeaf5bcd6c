"""Tracks a club's playing time and rest by date, and chooses who plays.

Each player is paced toward his real playing time, never toward his real results.
"""

from collections.abc import Container, Iterable, Mapping, Sequence
from copy import copy
from math import inf
from typing import Any

from msgspec import Struct

from engine.baseball.field import PITCHER
from engine.baseball.lineup import Lineup, Rest
from engine.baseball.profile import TRIPS_PER_START, Usage, starters_days_off
from engine.baseball.side import Outing, Side
from engine.baseball.stats import plate_appearances_in
from engine.baseball.team import Player, Team
from engine.manager.batting_order import BattingOrders
from engine.manager.lineups import starters_worth
from engine.manager.positions import cover_positions
from engine.manager.roles import closers_of
from engine.manager.usage.depth_chart import DepthChart
from engine.manager.usage.player_usage import SNAPSHOT_FIELDS, PlayerUsage
from engine.manager.usage.recent_work import LastOuting, RecentWork
from engine.manager.usage.rest import days_off_needed
from engine.manager.usage.squad import GAMES_BETWEEN_CALL_UPS, call_up

_ALL_SEASON = Usage()
_BARELY_DUE = 1e-6  # Judged: enough to let a man play, and no more.
_LEAST_NEED = 0.001  # Judged: so that rounding never takes a rested man for one who must rest.
_NO_THIRD_DAY = 2015  # Judged: from about this year, closers too were rested after two.
_SHORT_OUTING = 6  # Judged: batters, for about an inning.
# Judged: the busiest starter missed a turn or two, so the rotation was a little shorter than his
# share of starts would make it.
_MISSED_TURNS = 0.3
# Judged: a starter makes up a fifth of the batters that he is behind, and at most eight.
_STARTS_TO_CATCH_UP, _MOST_EXTRA_BATTERS = 5, 8.0
# Judged: from this year, a man with more games than this for each start may have been an opener,
# and his totals do not tell how long his starts were.
_FIRST_OPENERS, _OPENERS_GAMES_PER_START = 2018, 3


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
        self.closers = closers_of(team)
        self._season_games = season_games or team.habits.games
        self._scale = self._season_games / team.habits.games
        self._games_played = 0
        self._today, self._last_day = 0, -1
        self._worked: dict[Player, tuple[bool, ...]] = {}
        self._recent = RecentWork()
        self._players = {player: PlayerUsage(player) for player in team.players}
        everyone = self._players.values()
        self._rotation = [each for each in everyone if each.load.starts]
        self._best_first = sorted(
            self._rotation, key=lambda x: starters_worth(x.player, team), reverse=True
        )
        self._depth_chart = DepthChart(team, self._players, self._season_games)
        self._orders = BattingOrders(team)
        most_starts = max((each.load.starts for each in everyone), default=0)
        self._starters_days_off = starters_days_off(team.habits.games, most_starts)
        self._squad: list[PlayerUsage] = []
        self._men: list[Player] = []  # Today's,
        self._present: list[PlayerUsage] = []  # and the usage of each.
        self._part_time: list[PlayerUsage] = []  # Those of them who did not stay all season.
        self._best_starters: list[Player] = []  # Of those men, once it has been asked for.
        self._hurt: list[PlayerUsage] = []  # As of the latest injury.

    def start_day(self, day: int, available: Iterable[Player]) -> None:
        """Get ready for a game on this day, with these men."""
        self._today = day
        men = list(available)
        if men != self._men:
            for each in self._present:
                each.due = 0.0
            self._men, self._present = men, [self._players[player] for player in men]
            self._part_time = [each for each in self._present if not each.stays_all_season]
            self._best_starters = []
        usual = self._due_today(_ALL_SEASON)
        for each in self._present:
            each.due = usual
        # The calendar may bring a traded man a game before the club's own count would.
        self._set_pace(self._part_time, if_absent=_BARELY_DUE)
        for each in self._hurt:
            if each.due and each.back_on > self._games_played:
                each.due = _BARELY_DUE

    def start_next_day(self) -> None:
        """As `start_day`, with no calendar: a game every day, with the men owed the most work."""
        played, everyone = self._games_played, self._players.values()
        if played % GAMES_BETWEEN_CALL_UPS == 0:
            self._squad = call_up(everyone, played, self._season_games, self._scale)
        for each in everyone:
            each.due = 0
        self._set_pace(self._squad)
        men = [each.player for each in self._squad if each.due]
        others = sorted((x for x in everyone if not x.due), key=lambda x: x.back_on > played)
        spare = [each.player for each in others]
        men += cover_positions(men, spare) if len(men) >= 9 else spare
        self.start_day(self._last_day + 1, men)

    def pitcher(self) -> Player:
        """Today's starter: the rested man who is owed the most starts."""
        best, most, today = None, -inf, self._today
        for each in self._rotation:
            if each.due:
                owed = each.load.starts * each.due - each.starts[PITCHER]
                if each.rested_on > today:
                    owed -= 3 * (each.rested_on - today)
                if owed > most:
                    best, most = each, owed
        return (best or max(self._present, key=lambda each: each.load.outs)).player

    def best_starters(self) -> list[Player]:
        """The rotation for a short series, which has one man fewer than the real season's."""
        if not self._best_starters:
            self._best_starters = self._short_rotation()
        return self._best_starters

    def _short_rotation(self) -> list[Player]:
        starters = [each for each in self._best_first if each.due]
        if not starters:
            men = (each.player for each in self._present)
            return [max(men, key=lambda each: starters_worth(each, self.team))]
        most_starts = max([each.load.starts for each in starters])
        size = min(4, max(2, int(self.team.habits.games / most_starts - _MISSED_TURNS)))
        return [each.player for each in starters[:size]]

    def batting_order(
        self, pitcher: Player, opponent: Player, uses_dh: bool
    ) -> list[tuple[Player, int]]:
        batters = self._depth_chart.batters(self._present, pitcher, opponent, uses_dh)
        return self._orders.arrange(batters, self._games_played)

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
        needs, today = {}, self._today
        for each in self._present:
            if each.player in playing:
                continue
            if not each.is_pitcher:
                owed = (each.real_trips * each.due - each.trips) / TRIPS_PER_START
            elif each.rested_on > today:
                needs[each.player] = 0.0
                continue
            else:
                owed = (each.relief_due * each.due - each.relief_batters) / each.batters_per_relief
            needs[each.player] = 1.0 + owed if owed > 0.0 else (1.0 - owed) ** -3 + _LEAST_NEED
        return needs

    def busiest_first(self, needs: Mapping[Player, float]) -> list[Player]:
        """Reserves, by how many games each can expect, given his need for work."""
        usage = self._players
        games = {each: usage[each].season_games * (need or 1.0) for each, need in needs.items()}
        return sorted(games, key=games.__getitem__, reverse=True)

    def extra_batters(self, pitcher: Player) -> float:
        """How much longer than usual a starter may go, to get back to his real pace."""
        usage = self._players[pitcher]
        is_reliever = usage.load.games > _OPENERS_GAMES_PER_START * usage.load.starts
        if is_reliever and self.team.year >= _FIRST_OPENERS:
            return 0.0
        due = usage.starts[PITCHER] * usage.load.batters_per_start
        extra = (due - usage.start_batters) / _STARTS_TO_CATCH_UP
        return round(max(-_MOST_EXTRA_BATTERS, min(_MOST_EXTRA_BATTERS, extra)), 1)

    @property
    def worked(self) -> dict[Player, tuple[bool, ...]]:
        """Who pitched yesterday, as `Lineup.worked` has it."""
        return self._worked if self._today <= self._last_day + 1 else {}

    @property
    def rest(self) -> Mapping[Player, Rest]:
        return self._recent.rest(self._today)

    def days_since_pitching(self, player: Player) -> int:
        return self._today - self._players[player].pitched_on

    def is_rested(self, player: Player) -> bool:
        return self._players[player].rested_on <= self._today

    def injured(self) -> dict[Player, int]:
        """Each hurt man, with the games that he has still to miss."""
        played = self._games_played
        return {each.player: each.back_on - played for each in self._hurt if each.back_on > played}

    def record_game(self, day: int, side: Side | None, paced: bool = True) -> None:
        """Count a finished game. `side` is `None` if only its score is known.

        If the game was `paced`, an injury never keeps a man from reaching his real games.
        """
        if side:
            if side.injured:
                self._record_injuries(side, paced)
            self._record_batters(side)
        self.record_pitching(day, side.outings if side else ())
        self._games_played += 1

    def record_pitching(self, day: int, outings: Sequence[Outing]) -> None:
        self._today = day
        worked_before, self._worked = self.worked, {}
        if outings:
            self._recent.record(day, outings)
        for outing in outings:
            days_before = worked_before.get(outing.player, ())
            self._worked[outing.player] = (*days_before, outing.closing)
            self._record_outing(outing)
        self._last_day = day

    def snapshot(self) -> UsageSnapshot:
        players = [
            [copy(getattr(each, name)) for name in SNAPSHOT_FIELDS]
            for each in self._players.values()
        ]
        worked = {self.team.players.index(player): days for player, days in self._worked.items()}
        lately = self._recent.rest(self._last_day)
        last = {self.team.players.index(x): self._recent.last_outings[x] for x in lately}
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
        self._list_the_hurt()

    def _record_injuries(self, side: Side, paced: bool) -> None:
        absences = {
            player: min(games, self._games_to_spare(player)) if paced else games
            for player, games in side.injured
        }
        for player, games in absences.items():
            self._players[player].back_on = self._games_played + 1 + games
        self._list_the_hurt()

    def _list_the_hurt(self) -> None:
        self._hurt = [each for each in self._players.values() if each.back_on > self._games_played]

    def _record_batters(self, side: Side) -> None:
        usage = self._players
        for player, position in side.lineup.order:
            if position != PITCHER:
                usage[player].starts[position] += 1
        for appearance in side.appearances:
            usage[appearance.player].trips += plate_appearances_in(appearance.packed)

    def _record_outing(self, outing: Outing) -> None:
        usage, today = self._players[outing.player], self._today
        rest = 1 + days_off_needed(outing.faced, outing.number == 0, self._starters_days_off)
        if outing.number == 0:
            usage.starts[PITCHER] += 1
            usage.start_batters += outing.faced
        else:
            usage.relief_batters += outing.faced
            # A closer may work three days in a row, if they are short.
            may_go_on = outing.player in self.closers and outing.faced <= _SHORT_OUTING
            may_go_on = may_go_on and self.team.year < _NO_THIRD_DAY
            days_in_a_row = len(self._worked[outing.player])
            if usage.pitched_on == today - 1 and (days_in_a_row > 2 or not may_go_on):
                rest = max(rest, 2)
        usage.pitched_on, usage.rested_on = today, today + rest

    def _set_pace(self, players: Iterable[PlayerUsage], if_absent: float = 0.0) -> None:
        """Work out how much of each man's playing time is due by today's game."""
        for each in players:
            is_fit = self._games_played >= each.back_on
            each.due = (self._due_today(each.player.usage) if is_fit else 0.0) or if_absent

    def _due_today(self, real: Usage) -> float:
        """The share of a season's playing time; 0 for a man who was not with the club today."""
        seasons, part = divmod((self._games_played + 0.5) / self._season_games, 1)
        if not real.joined <= part <= real.left:
            return 0.0
        return (seasons + real.share_of_stay(part)) * self._scale + 0.5 / self._season_games

    def _games_to_spare(self, player: Player) -> int:
        """How many games a man could miss, and still play as many as he really did."""
        usage = self._players[player]
        self._set_pace([usage])
        games_left = self._season_games * player.usage.left - self._games_played - 1
        still_due = player.usage.games * (self._scale - usage.due)
        usage.due = 0
        return max(0, int(games_left - still_due))
