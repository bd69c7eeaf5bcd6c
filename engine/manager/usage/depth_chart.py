"""Chooses the day's batters in a season: at each position, the man who is owed the most starts."""

from collections.abc import Mapping, Sequence
from functools import partial
from math import inf

from engine.baseball.field import DESIGNATED_HITTER, PITCHER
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


# A man who may start at a position, with what a whole season owes him, and his head start. Both are
# in starts. It is a plain tuple because that is the quickest to unpack.
_Candidate = tuple[PlayerUsage, float, float]


class DepthChart:
    """A man's claim is the starts that he is owed at the position, and those he is owed at bat."""

    def __init__(self, team: Team, players: Mapping[Player, PlayerUsage], games: int) -> None:
        self._players = players
        self._look_ahead = _GAMES_AHEAD / games
        fall = _PLATOON_FALL_A_YEAR * abs(team.year - _PLATOON_PEAK_YEAR)
        leeway = max(_LEAST_PLATOON, _MOST_PLATOON - fall)
        self._platoons = {each: leeway * platooning(each, team) for each in players}
        self._starters = {
            position: [each for each in players if each.glove_at[position].starts]
            for position in FIELD_POSITIONS
        }
        # Any batter may be the designated hitter, so that a league without one can supply it.
        self._starters[DESIGNATED_HITTER] = [
            each for each in players if not each.is_pitcher and each.usage.plate_appearances
        ]
        self._candidates: dict[str, dict[int, list[_Candidate]]] = {}  # By the opponent's hand.

    def batters(
        self, present: Sequence[PlayerUsage], pitcher: Player, opponent: Player, uses_dh: bool
    ) -> dict[Player, int]:
        """The nine batters, each with his position."""
        place = pitchers_place(pitcher, len(present), uses_dh)
        positions = FIELD_POSITIONS if place else (*FIELD_POSITIONS, DESIGNATED_HITTER)
        batters = self._fill_in_turn(positions, pitcher, opponent)
        if batters is None:
            others = [each.player for each in present if each.player is not pitcher]
            batters = fill_positions(positions, others, partial(self._claim, opponent))
        return batters | {pitcher: place} if place else batters

    def _fill_in_turn(
        self, positions: Sequence[int], pitcher: Player, opponent: Player
    ) -> dict[Player, int] | None:
        """The quick way, which fails if it leaves a position with nobody who started there."""
        candidates = self._candidates.get(opponent.throws) or self._list_candidates(opponent)
        batters = {pitcher: PITCHER}  # So that he is passed over.
        for position in positions:
            best, most = None, -inf
            for each, in_a_season, head_start in candidates[position]:
                # As `_claim`, which would cost a hundred calls a game.
                had = each.starts[position] + each.trips / TRIPS_PER_START
                claim = in_a_season * each.due + head_start - had
                if claim > most and each.due and each.player not in batters:
                    best, most = each.player, claim
            if best is None:
                return None
            batters[best] = position
        del batters[pitcher]
        return batters

    def _claim(self, opponent: Player, player: Player, position: int) -> float:
        each, in_a_season, head_start = self._candidate(opponent, player, position)
        had = each.starts[position] + each.trips / TRIPS_PER_START
        return in_a_season * each.due + head_start - had if each.takes_the_field else 0.0

    def _list_candidates(self, opponent: Player) -> dict[int, list[_Candidate]]:
        self._candidates[opponent.throws] = {
            position: [self._candidate(opponent, each, position) for each in players]
            for position, players in self._starters.items()
        }
        return self._candidates[opponent.throws]

    def _candidate(self, opponent: Player, player: Player, position: int) -> _Candidate:
        """A platoon lets a man get ahead of his pace against pitchers of one hand."""
        usage, starts = self._players[player], player.glove_at[position].starts
        platoon_lead = self._platoons[player] * platoon_edge(player, opponent)
        in_a_season = starts + usage.real_trips / TRIPS_PER_START
        return usage, in_a_season, starts * self._look_ahead + platoon_lead
