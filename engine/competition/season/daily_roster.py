"""One club on one day: who is active, who starts, and who plays where."""

from collections.abc import Sequence
from dataclasses import replace
from functools import cache
from itertools import filterfalse
from operator import attrgetter

from engine.baseball.field import CATCHER, DESIGNATED_HITTER
from engine.baseball.lineup import Lineup
from engine.baseball.team import Player, Team
from engine.competition.config import ClubEntry
from engine.competition.season.as_played import RealLineup
from engine.manager.lineups import regular_lineup
from engine.manager.named_lineups import any_pitcher, named_order, with_stand_ins
from engine.manager.usage.tracker import UsageTracker

# About what each era allowed, as the first year, the active players, and the pitchers among them.
_ROSTERS = (
    (2021, 26, 13), (2020, 28, 14), (2000, 25, 12), (1990, 25, 11), (1986, 24, 10), (1939, 25, 10),
    (1932, 23, 9), (1910, 25, 9), (1893, 17, 6), (0, 14, 4),
)  # fmt: skip
_DRAFTED = (25, 11)
_IS_PITCHER = attrgetter("is_pitcher")


def roster_limits(team: Team, entry: ClubEntry) -> tuple[int, int]:
    """How many men may be active, and how many of them the computer wants to be pitchers."""
    return _DRAFTED if entry.signings else _limits_in(team.year)


@cache
def _limits_in(year: int) -> tuple[int, int]:
    return next((size, pitchers) for first, size, pitchers in _ROSTERS if year >= first)


def lineup_key(hand: str, uses_dh: bool) -> str:
    return f"{hand}-dh" if uses_dh else hand


def named_lineups(team: Team) -> dict[str, tuple[tuple[int, int], ...]]:
    """The batting order of a team's roster file, if it has one, as standing orders."""
    if not team.order:
        return {}
    pitcher = any_pitcher(team)
    return {
        lineup_key(hand, uses_dh): tuple(
            (team.players.index(player), at) for player, at in named_order(team, pitcher, uses_dh)
        )
        for hand in "LR"
        for uses_dh in (False, True)
    }


class DailyRoster:
    """Follows the player's orders, and lets the computer decide whatever they leave open.

    If `paced`, playing time is shared as the real club shared it; otherwise the best men play. A
    `real` lineup outranks the player's remembered lineups, but not his rotation.
    """

    def __init__(
        self,
        tracker: UsageTracker,
        entry: ClubEntry,
        available: list[Player],
        day: int,
        paced: bool,
        real: RealLineup | None = None,
    ) -> None:
        self._tracker, self._entry, self._paced = tracker, entry, paced
        self.team = tracker.team
        self._real = real if real and real.fits(self.team) else None
        self._men = self._as_ordered(available) if entry.active else available
        self._ordered_rotation = self._named(entry.rotation) if entry.rotation else []
        self._day = day
        tracker.start_day(day, self._men)
        real_rotation = self._named(squad.rotation) if (squad := entry.squad_on(day)) else []
        self.rotation = self._ordered_rotation or real_rotation or tracker.best_starters()

    def limit_to(self, active: list[Player]) -> None:
        """Write lineups from these men only, because the day's roster has been named."""
        self._men = active
        self._tracker.start_day(self._day, active)

    def pitcher(self) -> Player:
        if self._paced and not self._ordered_rotation:
            real = self._named([self._real.pitcher]) if self._real else []
            return real[0] if real else self._tracker.pitcher()
        # The first in the rotation who has had his full rest, or else the longest idle.
        full_rest, idle = len(self.rotation) + 1, self._tracker.days_since_pitching
        return max(self.rotation, key=lambda each: min(full_rest, idle(each)))

    def lineup(self, pitcher: Player, opponent: Player, uses_dh: bool) -> Lineup:
        tracker = self._tracker
        order = self._batting_order(pitcher, opponent, uses_dh)
        playing = {pitcher, *dict(order)}
        if self._paced:
            needs, extra_batters = tracker.needs_work(playing), tracker.extra_batters(pitcher)
        else:
            needs, extra_batters = {each: 1.0 for each in self._men if each not in playing}, 0.0
        reserves = list(needs) if self._entry.active else self._called_up(playing, needs)
        # Rounded as a save holds them, so that a resumed game is managed in the same way.
        needs = {player: round(needs[player] * 1000) / 1000 for player in reserves}
        if self._entry.rotation or not self._paced:
            for player in reserves:
                if player.is_pitcher and (player in self.rotation or not tracker.is_rested(player)):
                    needs[player] = 0.0
        return Lineup(
            self.team,
            order,
            pitcher,
            reserves,
            needs,
            extra_batters,
            tracker.worked,
            self._paced,
            tracker.rest,
        )

    def active(self) -> list[Player]:
        """Today's active roster."""
        pitcher = self.pitcher()
        card = self.lineup(pitcher, pitcher, False)
        return [*(player for player, _ in card.order), *card.reserves]

    def _batting_order(
        self, pitcher: Player, opponent: Player, uses_dh: bool
    ) -> Sequence[tuple[Player, int]]:
        wanted = self._wanted(opponent, uses_dh)
        if wanted and (order := self._filled(wanted, pitcher)):
            return order
        if self._paced:
            return self._tracker.batting_order(pitcher, opponent, uses_dh)
        squad = replace(self.team, players=tuple(self._men))
        return regular_lineup(squad, pitcher, opponent, uses_dh).order

    def _named(self, places: Sequence[int]) -> list[Player]:
        return [each for place in places if (each := self.team.players[place]) in self._men]

    def _as_ordered(self, available: Sequence[Player]) -> list[Player]:
        """The player's active roster, with a similar man called up for each who is hurt or gone."""
        wanted = [self.team.players[place] for place in self._entry.active]
        men = [each for each in wanted if each in available]
        spare = [each for each in available if each not in men]
        for missing in (each for each in wanted if each not in available):
            if spare:
                spare.sort(key=lambda x: (x.is_pitcher == missing.is_pitcher, x.usage.games))
                men.append(spare.pop())
        return men

    def _wanted(self, opponent: Player, uses_dh: bool) -> Sequence[tuple[Player, int]]:
        """The day's real lineup, or else the player's last against this hand, if there is one."""
        if self._real and self._real.order:
            return self._real.lineup(self.team, uses_dh).order
        if not self._entry.lineups:
            return ()
        places = self._entry.lineups.get(lineup_key(opponent.throws, uses_dh), ())
        return [(self.team.players[place], at) for place, at in places]

    def _filled(
        self, spots: Sequence[tuple[Player, int]], pitcher: Player
    ) -> list[tuple[Player, int]]:
        """A batting order with stand-ins for those who cannot play."""
        uses_dh = any(at == DESIGNATED_HITTER for _, at in spots)
        if len(self._men) < (10 if uses_dh else 9):
            return []
        return with_stand_ins(spots, self._men, pitcher)

    def _called_up(self, playing: set[Player], needs: dict[Player, float]) -> list[Player]:
        """The reserves who fill the roster: rotation, closer, a second catcher, and the busiest."""
        size, staff = roster_limits(self.team, self._entry)
        ranked = self._tracker.busiest_first(needs)
        pitchers = list(filter(_IS_PITCHER, ranked))
        closer = next((each for each in self._tracker.closers if each in needs), None)
        pitchers.sort(key={*self.rotation, closer}.__contains__, reverse=True)
        batters = list(filterfalse(_IS_PITCHER, ranked))
        for place, batter in enumerate(batters):
            if batter.plays(CATCHER):
                batters.insert(0, batters.pop(place))
                break
        return [*pitchers[: staff - 1], *batters, *pitchers[staff - 1 :]][: size - len(playing)]
