"""A project's clubs as they stand from day to day, through trades, injuries and usage limits."""

from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import replace

from msgspec.structs import replace as amend

from engine.baseball.game import Game
from engine.baseball.stats import unpack
from engine.baseball.team import Player, Team
from engine.competition.as_played import RealLineup
from engine.competition.config import Format, ProjectConfig, Transfer
from engine.competition.formats.fixtures import Fixture, GameResult
from engine.competition.projects.archive import ProjectArchive
from engine.competition.projects.dugout import DailyRoster
from engine.competition.projects.totals import ProjectTotals
from engine.errors import IllegalError
from engine.manager.calendar_clubhouse import CalendarClubhouse
from engine.teams.drafted import with_share

# A limit is a tenth over a man's real use, in proportion to a schedule of at least this length.
_LEEWAY, _SHORTEST_ALLOWANCE = 1.1, 30


class Clubs:
    """Reads each club's cards only when they are first wanted."""

    def __init__(
        self,
        config: ProjectConfig,
        schedule: Sequence[Fixture],
        archive: ProjectArchive,
        ledger: ProjectTotals,
    ) -> None:
        self._config, self._schedule = config, schedule
        self._archive, self._ledger = archive, ledger
        self._games = Counter(club for fixture in schedule for club in fixture.clubs)
        self._days = schedule[-1].day + 1 if config.format is Format.SEASON else 0
        self._teams: dict[int, Team] = {}
        self._houses: dict[int, CalendarClubhouse] = {}

    def __len__(self) -> int:
        return len(self._config.entries)

    def check_orders(self) -> None:
        """Refuse a trade or a standing order, read from a file, for a man who is not there."""
        arrivals = Counter[int]()

        def require(club: int, places: Sequence[int]) -> None:
            for place in places:
                if not 0 <= place < len(self._archive.cards(str(club)).players) + arrivals[club]:
                    title = self._config.entries[club].short_title
                    raise IllegalError(f"The {title} have no player {place}.")

        for transfer in self._config.transfers:
            require(transfer.club, [transfer.player])
            arrivals[transfer.to] += 1
        for club, entry in enumerate(self._config.entries):
            batters = (place for spots in entry.lineups.values() for place, _ in spots)
            require(club, [*entry.active, *entry.rotation, *batters])

    def team(self, club: int) -> Team:
        """Everyone who has been with a club, with each arrival in the order that he came."""
        if club not in self._teams:
            self._teams[club] = self.with_arrivals(club, self._archive.cards(str(club)))
        return self._teams[club]

    def with_arrivals(self, club: int, team: Team) -> Team:
        arrivals = [self._arrival(each) for each in self._config.transfers if each.to == club]
        return replace(team, players=(*team.players, *arrivals))

    def game(self, result: GameResult) -> Game:
        return self._archive.game(result.serial, [self.team(club) for club in result.fixture.clubs])

    def house(self, club: int) -> CalendarClubhouse:
        if club not in self._houses:
            house = CalendarClubhouse(self.team(club), self._games[club] if self._days else None)
            if books := self._ledger.books.get(club):
                house.reopen(books)
            else:
                for result in self._ledger.in_order():
                    if club in result.fixture.clubs:
                        _settle(
                            house,
                            club,
                            result.fixture,
                            self.game(result) if result.has_log else None,
                        )
            self._houses[club] = house
        return self._houses[club]

    def settle(self, fixture: Fixture, game: Game | None) -> None:
        """Take in both clubs' latest game, before the ledger does."""
        for club in fixture.clubs:
            _settle(self.house(club), club, fixture, game)

    def reconsider(self, club: int) -> None:
        """Have a club's rest and injuries worked out again, because its past has changed."""
        self._houses.pop(club, None)
        self._ledger.books.pop(club, None)

    def close_books(self) -> None:
        """Bring the ledger up to date with every clubhouse."""
        self._ledger.books |= {club: house.books() for club, house in self._houses.items()}

    def transfer(self, transfer: Transfer) -> None:
        team = self.team(transfer.to)
        self.close_books()
        self._houses.pop(transfer.to, None)
        self._config.transfers.append(transfer)
        team.players += (self._arrival(transfer),)

    def members(self, club: int, day: int) -> list[Player]:
        """Who belongs to a club on a day, by his real stints and the player's trades."""
        players, season = self.team(club).players, self._part_of_season(day)
        transfers = self._config.transfers
        arrivals = [each for each in transfers if each.to == club]
        away = {each.player for each in transfers if each.club == club and each.day <= day}
        first = len(players) - len(arrivals)
        away |= {place for place, each in enumerate(arrivals, first) if each.day > day}
        return [
            player
            for place, player in enumerate(players)
            if place not in away and player.usage.joined <= season < player.usage.left
        ]

    def is_over_limit(self, club: int, player: Player, day: int) -> bool:
        """Whether a usage limit keeps him out. The playoffs of a schedule have none."""
        if not self._config.usage_limits or (self._schedule and day > self._schedule[-1].day):
            return False
        totals = (self._ledger.scheduled if self._schedule else self._ledger.series).get(club)
        if totals is None:
            return False
        team = self.team(club)
        share = _LEEWAY * max(_SHORTEST_ALLOWANCE, self._games[club]) / team.habits.games
        place = team.players.index(player)
        if player.is_pitcher and player.workload:
            return unpack(totals.pitching.get(place, 0)).outs > share * player.workload.outs
        trips = unpack(totals.batting.get(place, 0)).plate_appearances
        return trips > share * player.usage.plate_appearances

    def daily_roster(self, club: int, day: int, real: RealLineup | None = None) -> DailyRoster:
        house, serving = self.house(club), self.members(club, day)

        def unfitness(player: Player) -> tuple[int, bool]:
            return house.games_out(player), self.is_over_limit(club, player, day)

        available = [player for player in serving if not any(unfitness(player))]
        # A short-handed club plays its spent men, then its hurt, and at last borrows its own back.
        _fill_to_nine(available, serving, unfitness)
        if len(available) < 9:
            busy = self._busy_elsewhere(club, day)
            _fill_to_nine(available, house.team.players, lambda player: (0, player.id in busy))
        return DailyRoster(
            house, self._config.entries[club], available, day, day < self._days, real
        )

    def _busy_elsewhere(self, club: int, day: int) -> set[str]:
        playing = {each for game in self._schedule if game.day == day for each in game.clubs}
        return {player.id for other in playing - {club} for player in self.members(other, day)}

    def _part_of_season(self, day: int) -> float:
        """Tournaments and playoffs take each club as it stood at the end of its season."""
        return day / self._days if day < self._days else 0.9999

    def _arrival(self, transfer: Transfer) -> Player:
        """A traded man, who brings what is left of his real playing time."""
        own = self._archive.cards(str(transfer.club)).players
        if transfer.player < len(own):
            player = own[transfer.player]
        else:
            earlier = [each for each in self._config.transfers if each.to == transfer.club]
            player = self._arrival(earlier[transfer.player - len(own)])
        usage, season = player.usage, self._part_of_season(transfer.day)
        if transfer.day < self._days:
            player = with_share(player, (usage.left - season) / (usage.left - usage.joined or 1))
            player.usage = amend(player.usage, joined=season)
        hosts = self._archive.cards(str(transfer.to)).players
        clashes = any(each.short_name == player.short_name for each in hosts)
        return replace(player, short_name=player.name if clashes else player.short_name)


def _settle(house: CalendarClubhouse, club: int, fixture: Fixture, game: Game | None) -> None:
    if game is None:
        house.turn_to(fixture.day, house.team.players)
        house.skip()
    else:
        side = game.sides[club == fixture.home]
        house.turn_to(fixture.day, [appearance.player for appearance in side.appearances])
        house.settle(side)


def _fill_to_nine(
    men: list[Player], others: Sequence[Player], reluctance: Callable[[Player], tuple[int, bool]]
) -> None:
    if len(men) < 9:
        men += sorted((each for each in others if each not in men), key=reluctance)[: 9 - len(men)]
