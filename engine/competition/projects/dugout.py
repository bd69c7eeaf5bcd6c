"""One club on one day: who is active, who starts, and who plays where."""

from collections.abc import Sequence
from dataclasses import replace

from engine.baseball.field import CATCHER, DESIGNATED_HITTER, PITCHER
from engine.baseball.lineup import Lineup
from engine.baseball.team import Player, Team
from engine.competition.as_played import RealLineup
from engine.competition.config import ClubEntry
from engine.manager.calendar_clubhouse import CalendarClubhouse
from engine.manager.lineups import ace, regular_lineup, stand_in_rank

# About what each era allowed, as the first year, the active players, and the pitchers among them.
_ROSTERS = (
    (2021, 26, 13), (2020, 28, 14), (2000, 25, 12), (1990, 25, 11), (1986, 24, 10), (1939, 25, 10),
    (1932, 23, 9), (1910, 25, 9), (1893, 17, 6), (0, 14, 4),
)  # fmt: skip
_DRAFTED = (25, 11)


def roster_limits(team: Team, entry: ClubEntry) -> tuple[int, int]:
    """How many men may be active, and how many of them the computer wants to be pitchers."""
    if entry.signings:
        return _DRAFTED
    return next((size, pitchers) for year, size, pitchers in _ROSTERS if team.year >= year)


def lineup_key(hand: str, with_hitter: bool) -> str:
    return hand + "-dh" * with_hitter


class DailyRoster:
    """The player's orders come first. The computer fills in whatever they leave open.

    If `paced`, it hands out playing time as the real club did; if not, it plays its best.
    A `real` lineup for the day comes before the remembered ones, but after the player's rotation.
    """

    def __init__(
        self,
        house: CalendarClubhouse,
        entry: ClubEntry,
        available: Sequence[Player],
        day: int,
        paced: bool,
        real: RealLineup | None = None,
    ) -> None:
        self._house, self._entry, self._paced = house, entry, paced
        self.team = house.team
        self._real = real if real and real.fits(self.team) else None
        self._men = self._as_ordered(available) if entry.active else list(available)
        self._squad = replace(self.team, players=tuple(self._men))
        house.turn_to(day, self._men)
        self.rotation = self._named(entry.rotation) or self._best_starters()

    def pitcher(self) -> Player:
        """The first in the rotation who has had his full rest, or else the longest idle."""
        if self._paced and not self._named(self._entry.rotation):
            real = self._named([self._real.pitcher] if self._real else [])
            return real[0] if real else self._house.pitcher()
        full_rest = len(self.rotation) + 1
        return max(self.rotation, key=lambda each: min(full_rest, self._house.days_idle(each)))

    def lineup(self, pitcher: Player, opponent: Player, with_hitter: bool) -> Lineup:
        if self._paced:
            card = self._house.lineup(pitcher, opponent, with_hitter)
        else:
            card = regular_lineup(self._squad, pitcher, opponent, with_hitter)
        order = self._filled(self._wanted(opponent, with_hitter), pitcher) or card.order
        playing = {pitcher, *(player for player, _ in order)}
        needs = {each: card.needs_work.get(each, 1.0) for each in self._men if each not in playing}
        reserves = list(needs) if self._entry.active else self._called_up(playing, needs)
        holds_back = self.rotation if self._entry.rotation or not self._paced else ()
        for player in reserves:
            if player.is_pitcher and (player in holds_back or not self._house.is_rested(player)):
                needs[player] = 0.0
        notes = {player: round(needs[player], 3) for player in reserves}
        return Lineup(
            self.team, order, pitcher, reserves, notes, card.extra_batters, self._house.worked
        )

    def active(self) -> list[Player]:
        """Today's active roster."""
        pitcher = self.pitcher()
        card = self.lineup(pitcher, pitcher, False)
        return [*(player for player, _ in card.order), *card.reserves]

    def _named(self, places: Sequence[int]) -> list[Player]:
        return [each for place in places if (each := self.team.players[place]) in self._men]

    def _as_ordered(self, available: Sequence[Player]) -> list[Player]:
        """The player's roster, with a like man called up for each who is hurt or gone."""
        wanted = [self.team.players[place] for place in self._entry.active]
        men = [each for each in wanted if each in available]
        spare = [each for each in available if each not in men]
        for missing in (each for each in wanted if each not in available):
            if spare:
                spare.sort(key=lambda x: (x.is_pitcher == missing.is_pitcher, x.usage.games))
                men.append(spare.pop())
        return men

    def _best_starters(self) -> list[Player]:
        """A short series takes one starter fewer than the club's season did."""
        left = [each for each in self._men if each.workload and each.workload.starts]
        busiest = max((each.workload.starts for each in left if each.workload), default=1)
        size = min(4, max(2, int(self.team.habits.games / busiest - 0.3)))
        starters: list[Player] = []
        while left and len(starters) < size:
            starters.append(ace(replace(self.team, players=tuple(left))))
            left.remove(starters[-1])
        return starters or [ace(self._squad)]

    def _wanted(self, opponent: Player, with_hitter: bool) -> Sequence[tuple[Player, int]]:
        """The day's real lineup, or else the player's last against this hand, if there is one."""
        if self._real:
            return self._real.lineup(self.team, with_hitter).order
        places = self._entry.lineups.get(lineup_key(opponent.throws, with_hitter), ())
        return [(self.team.players[place], at) for place, at in places]

    def _filled(
        self, spots: Sequence[tuple[Player, int]], pitcher: Player
    ) -> list[tuple[Player, int]]:
        """A batting order with stand-ins for those who cannot play."""
        if len(self._men) < 9 + any(at == DESIGNATED_HITTER for _, at in spots):
            return []
        kept = {
            at: player
            for player, at in spots
            if at != PITCHER
            and player in self._men
            and (player is not pitcher or at == DESIGNATED_HITTER)
        } | {PITCHER: pitcher}
        for _, at in spots:
            if at not in kept:
                free = (each for each in self._men if each not in kept.values())
                kept[at] = max(free, key=lambda x: (x.glove_at[at].games, stand_in_rank(x)))
        return [(kept[at], at) for _, at in spots]

    def _called_up(self, playing: set[Player], needs: dict[Player, float]) -> list[Player]:
        """The reserves who fill the roster: the rotation, a second catcher, and the busiest."""
        size, staff = roster_limits(self.team, self._entry)

        def claim(player: Player) -> float:
            stay = max(0.2, player.usage.left - player.usage.joined)
            return player.usage.games / stay * (needs[player] or 1)

        ranked = sorted(needs, key=claim, reverse=True)
        arms = [each for each in ranked if each.is_pitcher]
        arms.sort(key=lambda each: each not in self.rotation)
        bats = [each for each in ranked if not each.is_pitcher]
        catcher = next((each for each in bats if each.plays(CATCHER)), None)
        bats.sort(key=lambda each: each is not catcher)
        return [*arms[: staff - 1], *bats, *arms[staff - 1 :]][: size - len(playing)]
