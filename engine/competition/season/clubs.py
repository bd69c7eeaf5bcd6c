"""The clubs as they stand from day to day, through trades, injuries and usage limits."""

from bisect import bisect
from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from functools import cache, partial

from msgspec import structs

from engine.baseball.game import Game
from engine.baseball.team import Player, Team
from engine.competition.config import Format, ProjectConfig, Transfer
from engine.competition.formats.fixtures import Fixture, part_of_season
from engine.competition.season.as_played import RealLineup
from engine.competition.season.daily_roster import DailyRoster
from engine.competition.season.totals import SeasonTotals
from engine.errors import IllegalError
from engine.manager.positions import cover_positions
from engine.manager.usage.tracker import UsageTracker
from engine.teams.drafted import with_share

_LEEWAY = 1.1  # Judged: a usage limit is a tenth over a man's real use.
_SHORTEST_ALLOWANCE = 30  # Games. A shorter schedule has the limits of one this long.
_END_OF_SEASON = 0.9999  # Judged: just short of 1, at which every man has left his club.

PastGames = Iterable[tuple[Fixture, Game | None]]  # `None` is a game known only by its score.


class _Stays:
    """Who is with a club at each part of its season. That changes only on a few dates."""

    def __init__(self, players: Sequence[Player]) -> None:
        self._players = players
        self._changes = sorted({at for x in players for at in (x.usage.joined, x.usage.left)})
        self._present: dict[int, list[Player]] = {}  # By the number of changes that have passed.

    def present_at(self, part: float) -> list[Player]:
        passed = bisect(self._changes, part)
        if passed not in self._present:
            self._present[passed] = [
                each for each in self._players if each.usage.joined <= part < each.usage.left
            ]
        return self._present[passed][:]


class Clubs:
    """Reads each club's cards only when they are first wanted."""

    def __init__(
        self,
        config: ProjectConfig,
        schedule: Sequence[Fixture],
        cards: Callable[[int], Team],
        totals: SeasonTotals,
        past_games: Callable[[int], PastGames] = lambda club: (),
    ) -> None:
        """`cards` gives a club's team before any trade, and `past_games` its games in order."""
        self._config, self._schedule = config, schedule
        self.cards, self.totals, self._past_games = cards, totals, past_games
        self._games = Counter(club for fixture in schedule for club in fixture.clubs)
        # Playing time is paced only over a season's schedule.
        self._paced_days = schedule[-1].day + 1 if config.format is Format.SEASON else 0
        self._part_of_season_on = cache(partial(part_of_season, schedule))  # By day.
        self._teams: dict[int, Team] = {}
        self._stays: dict[int, _Stays] = {}
        self._trackers: dict[int, UsageTracker] = {}

    def __len__(self) -> int:
        return len(self._config.entries)

    def check_roster_moves(self) -> None:
        """Refuse a trade or a standing order, read from a file, for a man who is not there."""
        arrivals = Counter[int]()

        def require(club: int, places: Sequence[int]) -> None:
            for place in places:
                if not 0 <= place < len(self.cards(club).players) + arrivals[club]:
                    title = self._config.entries[club].short_title
                    raise IllegalError(f"The {title} have no player {place}.")

        for transfer in self._config.transfers:
            require(transfer.club, [transfer.player])
            arrivals[transfer.to] += 1
        for club, entry in enumerate(self._config.entries):
            batters = (place for spots in entry.lineups.values() for place, _ in spots)
            squads = (place for each in entry.squads for place in (*each.players, *each.rotation))
            require(club, [*entry.active, *entry.rotation, *batters, *squads])

    def team(self, club: int) -> Team:
        """Everyone who has been with a club, with each arrival in the order that he came."""
        if club not in self._teams:
            self._teams[club] = self.with_arrivals(club, self.cards(club))
        return self._teams[club]

    def with_arrivals(self, club: int, team: Team) -> Team:
        arrivals = [self._arrival(each) for each in self._config.transfers if each.to == club]
        return replace(team, players=(*team.players, *arrivals))

    def tracker(self, club: int) -> UsageTracker:
        if club not in self._trackers:
            tracker = UsageTracker(self.team(club), self._games[club] if self._paced_days else 0)
            if snapshot := self.totals.usage.get(club):
                tracker.restore(snapshot)
            else:
                for fixture, game in self._past_games(club):
                    self._record(tracker, club, fixture, game)
            self._trackers[club] = tracker
        return self._trackers[club]

    def record_usage(self, fixture: Fixture, game: Game | None) -> None:
        """Count both clubs' latest game. Call it before the game is among their `past_games`."""
        for club in fixture.clubs:
            self._record(self.tracker(club), club, fixture, game)

    def forget_usage(self, club: int) -> None:
        """Have a club's rest and injuries worked out again, because a past game has changed."""
        self._trackers.pop(club, None)
        self.totals.usage.pop(club, None)

    def snapshot_usage(self) -> None:
        """Put every club's usage in the totals, ready to be saved."""
        self.totals.usage |= {club: tracker.snapshot() for club, tracker in self._trackers.items()}

    def transfer(self, transfer: Transfer) -> None:
        team = self.team(transfer.to)
        self.snapshot_usage()
        self._trackers.pop(transfer.to, None)
        self._stays.pop(transfer.to, None)
        self._config.transfers.append(transfer)
        team.players += (self._arrival(transfer),)

    def members(self, club: int, day: int, real: RealLineup | None = None) -> list[Player]:
        """Who belongs to a club on a day, by his real stints and the player's trades.

        The men of a `real` lineup were there that day, whatever their stints are thought to be.
        """
        players = self.team(club).players
        if club not in self._stays:
            self._stays[club] = _Stays(players)
        members = self._stays[club].present_at(self._part_of_season(day))
        if squad := self._config.entries[club].squad_on(day):
            traded_for = players[len(self.cards(club).players) :]
            members = [*(players[place] for place in sorted(squad.players)), *traded_for]
        if real and real.fits(self.team(club)):
            starters = dict.fromkeys(players[place] for place in real.places)
            members += [each for each in starters if each not in members]
        if transfers := self._config.transfers:
            arrivals = [each for each in transfers if each.to == club]
            newcomers = zip(players[len(players) - len(arrivals) :], arrivals, strict=True)
            absent = {player for player, arrival in newcomers if arrival.day > day}
            absent |= {players[x.player] for x in transfers if x.club == club and x.day <= day}
            members = [each for each in members if each not in absent]
        return members

    def is_over_limit(self, club: int, player: Player, day: int) -> bool:
        """Whether he has used up his playing time. The playoffs after a schedule have no limits."""
        if not self._config.usage_limits or (self._schedule and day > self._schedule[-1].day):
            return False
        totals = (self.totals.scheduled if self._schedule else self.totals.series).get(club)
        if totals is None:
            return False
        team = self.team(club)
        share = _LEEWAY * max(_SHORTEST_ALLOWANCE, self._games[club]) / team.habits.games
        place = team.players.index(player)
        if player.is_pitcher and player.workload:
            return totals.pitcher(place).outs > share * player.workload.outs
        return totals.batter(place).plate_appearances > share * player.usage.plate_appearances

    def daily_roster(self, club: int, day: int, real: RealLineup | None = None) -> DailyRoster:
        tracker, members = self.tracker(club), self.members(club, day, real)
        injured = tracker.injured()
        available = [each for each in members if each not in injured] if injured else members[:]
        if self._config.usage_limits:
            available = [each for each in available if not self.is_over_limit(club, each, day)]
        # A short-handed club plays men past their limit, then the least hurt, then former players.
        _fill_to_nine(available, members, lambda player: injured.get(player, 0))
        if len(available) < 9:
            busy = self._busy_elsewhere(club, day)
            _fill_to_nine(available, tracker.team.players, lambda player: player.id in busy)
        paced = day < self._paced_days
        if len(available) < len(members):
            # So does a club with nobody else for a position. A tournament's injuries must stand.
            out = [x for x in members if x not in available and (paced or x not in injured)]
            out.sort(key=lambda player: injured.get(player, 0))
            available += cover_positions(available, out)
        return DailyRoster(tracker, self._config.entries[club], available, day, paced, real)

    def _record(
        self, tracker: UsageTracker, club: int, fixture: Fixture, game: Game | None
    ) -> None:
        side = game.side(home=club == fixture.home) if game else None
        tracker.record_game(fixture.day, side, paced=fixture.day < self._paced_days)

    def _busy_elsewhere(self, club: int, day: int) -> set[str]:
        playing = {each for game in self._schedule if game.day == day for each in game.clubs}
        return {player.id for other in playing - {club} for player in self.members(other, day)}

    def _part_of_season(self, day: int) -> float:
        """Tournaments and playoffs take each club as it stood at the end of its season."""
        return self._part_of_season_on(day) if day < self._paced_days else _END_OF_SEASON

    def _arrival(self, transfer: Transfer) -> Player:
        """A copy of a traded man for his new club, with what is left of his real playing time."""
        own = self.cards(transfer.club).players
        if transfer.player < len(own):
            player = own[transfer.player]
        else:
            earlier = [each for each in self._config.transfers if each.to == transfer.club]
            player = self._arrival(earlier[transfer.player - len(own)])
        usage, season = player.usage, self._part_of_season(transfer.day)
        if transfer.day < self._paced_days:
            player = with_share(player, (usage.left - season) / (usage.left - usage.joined or 1))
            player.usage = structs.replace(player.usage, joined=season)
        hosts = self.cards(transfer.to).players
        clashes = any(each.short_name == player.short_name for each in hosts)
        return replace(player, short_name=player.name if clashes else player.short_name)


def _fill_to_nine(
    men: list[Player], others: Sequence[Player], reluctance: Callable[[Player], int]
) -> None:
    if len(men) < 9:
        men += sorted((each for each in others if each not in men), key=reluctance)[: 9 - len(men)]
