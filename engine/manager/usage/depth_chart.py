"""Chooses the day's batters in a season: at each position, the man who is owed the most starts."""

from collections.abc import Mapping, Sequence
from math import inf

from engine.baseball.field import DESIGNATED_HITTER
from engine.baseball.profile import TRIPS_PER_START
from engine.baseball.team import Player, Team
from engine.manager.platoon import platoon_edge, platooning
from engine.manager.positions import FIELD_POSITIONS, fill_positions, pitchers_place
from engine.manager.usage.player_usage import PlayerUsage

# Judged: so that left-handed batters start against left-handers about as often as they did. A
# strictly platooned man may get this many starts ahead of his pace, or behind it. The figure is
# highest in the 1980s, and falls away on both sides.
_PLATOON_PEAK_YEAR, _MOST_PLATOON, _LEAST_PLATOON, _PLATOON_FALL_A_YEAR = 1986, 0.85, 0.3, 0.011
# Judged: counting a little ahead puts the regulars first when nobody is owed much.
_GAMES_AHEAD = 2


class DepthChart:
    def __init__(self, team: Team, players: Mapping[Player, PlayerUsage], games: int) -> None:
        self._players = players
        self._look_ahead = _GAMES_AHEAD / games
        fall = _PLATOON_FALL_A_YEAR * abs(team.year - _PLATOON_PEAK_YEAR)
        leeway = max(_LEAST_PLATOON, _MOST_PLATOON - fall)
        self._platoons = {each: leeway * platooning(each, team) for each in players}
        self._leads_by_hand: dict[str, dict[PlayerUsage, float]] = {}
        self._starters = {
            position: [
                (usage, starts)
                for player, usage in players.items()
                if (starts := player.glove_at[position].starts)
            ]
            for position in FIELD_POSITIONS
        }
        # Any batter may be the designated hitter, so that a league without one can supply it.
        self._starters[DESIGNATED_HITTER] = [
            (usage, player.glove_at[DESIGNATED_HITTER].starts)
            for player, usage in players.items()
            if not player.is_pitcher and player.usage.plate_appearances
        ]

    def batters(
        self, present: Sequence[PlayerUsage], pitcher: Player, opponent: Player, uses_dh: bool
    ) -> dict[Player, int]:
        """The nine batters, each with his position."""
        leads = self._platoon_leads(opponent)
        owed = {
            each: each.trips_owed / TRIPS_PER_START + leads[each]
            for each in present
            if each.takes_the_field and each.player is not pitcher
        }

        def claim(player: Player, position: int) -> float:
            usage = self._players[player]
            due = player.glove_at[position].starts * (usage.due + self._look_ahead)
            return owed.get(usage, 0.0) + due - usage.starts[position]

        place = pitchers_place(pitcher, len(present), uses_dh)
        positions = FIELD_POSITIONS if place else (*FIELD_POSITIONS, DESIGNATED_HITTER)
        batters = self._fill_in_turn(positions, owed)
        if batters is None:
            others = [each.player for each in present if each.player is not pitcher]
            batters = fill_positions(positions, others, claim)
        return batters | {pitcher: place} if place else batters

    def _platoon_leads(self, opponent: Player) -> dict[PlayerUsage, float]:
        """How many starts each man may get ahead of his pace, against a pitcher of this hand."""
        if opponent.throws not in self._leads_by_hand:
            self._leads_by_hand[opponent.throws] = {
                usage: self._platoons[player] * platoon_edge(player, opponent)
                for player, usage in self._players.items()
            }
        return self._leads_by_hand[opponent.throws]

    def _fill_in_turn(
        self, positions: Sequence[int], owed: Mapping[PlayerUsage, float]
    ) -> dict[Player, int] | None:
        """The quick way, which fails if it leaves a position with nobody who started there."""
        free, batters, look_ahead = dict(owed), {}, self._look_ahead
        for position in positions:
            best, most = None, -inf
            for each, starts in self._starters[position]:
                if each in free:
                    due = starts * (each.due + look_ahead)
                    if (claim := free[each] + due - each.starts[position]) > most:
                        best, most = each, claim
            if best is None:
                return None
            del free[best]
            batters[best.player] = position
        return batters
