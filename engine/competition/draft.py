"""A snake draft against computer owners."""

import re
from collections import Counter
from collections.abc import Callable, Sequence
from typing import NamedTuple
from zlib import crc32

from msgspec import field

from engine.baseball.field import DEFENSE, PITCHER, POSITION_LABELS
from engine.baseball.profile import is_mainly_starter
from engine.baseball.team import Player, Team
from engine.competition.config import ConfigTable, Format, require_field
from engine.errors import IllegalError, MalformedError
from engine.rulebooks.registry import DEFAULT_GAME, rulebook
from engine.scouting.worth import runs_above_replacement
from engine.teams.drafted import DraftedClub, Signing, code_of, drafted_club
from engine.teams.entering import RAW, enter, league_clubs
from engine.text.plain import require_name
from rosters.records import BENCH, BULLPEN, INDEPENDENTS, STARTER

_FIELD = tuple(POSITION_LABELS[position] for position in DEFENSE if position != PITCHER)
_STARTERS, _RELIEVERS, _RESERVES = 5, 6, 6
_LEAST_USE = 0.3  # Judged: trips to the plate, or outs, for each of his club's games.
_SPARE_MAN = 0.4  # Judged: what a reserve is worth, as a share of what he would be as a regular.
# Judged: the most that the computer pays for a man, in even shares of what it has left.
_MOST_SHARES = 3.5


class Owner(ConfigTable):
    name: str
    mine: bool = False
    original_name: str = ""  # If the team has been renamed. Its id keeps to this one.

    def rename(self, name: str) -> None:
        self.original_name, self.name = self.original_name or self.name, require_name(name)


class DraftConfig(ConfigTable, kw_only=True, omit_defaults=False):
    title: str
    seasons: str  # As `read_seasons` takes them.
    owners: tuple[Owner, ...]  # In the order of the first round.
    cap: int = 0  # For no cap at all.
    game: str = DEFAULT_GAME
    picks: list[Signing] = field(default_factory=list)

    def check(self) -> None:
        require_field(Format.SEASON, len(self.owners))
        for name in (self.title, *(owner.name for owner in self.owners)):
            require_name(name)
        read_seasons(self.seasons)
        rulebook(self.game)

    def owner_of(self, pick: int) -> int:
        round, place = divmod(pick, len(self.owners))
        return len(self.owners) - 1 - place if round % 2 else place

    def signed_by(self, owner: int) -> list[Signing]:
        return [pick for number, pick in enumerate(self.picks) if self.owner_of(number) == owner]

    def clubs(self, key: str) -> list[DraftedClub]:
        """`key` tells this draft from any other, and gives each team's id its last part."""
        clubs = []
        for number, owner in enumerate(self.owners):
            ending = crc32(f"{key} {number}".encode(errors="replace")) & 0xFFFF
            code = f"{code_of(owner.original_name or owner.name)}-{ending:04X}"
            clubs.append(drafted_club(code, owner.name, self.signed_by(number)))
        return clubs


class Prospect(NamedTuple):
    player: Player
    team: Team
    role: str  # His main position; or for a pitcher, `STARTER` or `BULLPEN`.
    worth: float
    salary: int


def read_seasons(text: str) -> list[tuple[int, str | None]]:
    """
    >>> read_seasons("1927 al, 1960-1961")
    [(1927, 'AL'), (1960, None), (1961, None)]
    """
    part = r"([0-9]{4})(?:\s*[-–]\s*([0-9]{4}))?(?:[-\s]*([A-Z][A-Z0-9]{1,2}))?"
    if not re.fullmatch(rf"(?:[\s,;]*{part})+[\s,;]*", text.upper()):
        raise MalformedError(f"Cannot read the seasons {text!r}. Write them as 1927, 1950-1959 NL.")
    seasons = []
    for first, last, league in re.findall(part, text.upper()):
        earliest, latest = sorted((int(first), int(last or first)))
        seasons += [(year, league or None) for year in range(earliest, latest + 1)]
    for season in seasons:
        league_clubs(*season)
    return list(dict.fromkeys(seasons))


def scout(config: DraftConfig, progress: Callable[[int, int], None]) -> list[Prospect]:
    """The players to draft from, best first.

    Each is listed once: in his best season, or in the season that has already been drafted.
    """
    book, seasons = rulebook(config.game), read_seasons(config.seasons)
    rules, best = book.rules(), dict[str, tuple[tuple[bool, float], Prospect]]()
    drafted = {(pick.club, pick.player) for pick in config.picks}
    for number, (year, league) in enumerate(seasons):
        progress(number, len(seasons))
        clubs = [c for c in league_clubs(year, league) if league or c.league not in INDEPENDENTS]
        for team in enter(clubs, book, rules, RAW):
            for player in team.players:
                if role := _role(player, team):
                    worth = runs_above_replacement(player, team.habits)
                    claim = ((team.id, player.id) in drafted, worth)
                    if player.id not in best or claim > best[player.id][0]:
                        salary = book.salary(player, team)
                        best[player.id] = claim, Prospect(player, team, role, worth, salary)
    return sorted((prospect for _, prospect in best.values()), key=lambda each: -each.worth)


class Draft:
    """Allows only picks that leave every owner able to fill every place, under the cap."""

    def __init__(self, config: DraftConfig, pool: Sequence[Prospect]) -> None:
        config.check()
        self.config = config
        self.prospects = {each.player.id: each for each in pool}
        self.places = _places(pool, len(config.owners))
        self.rounds = self.places.total()
        if 0 < config.cap < self.rounds or config.cap < 0:
            raise IllegalError(f"A cap must be at least {self.rounds}: each man costs 1 or more.")
        self._free = dict(self.prospects)
        self.signed = [config.signed_by(owner) for owner in range(len(config.owners))]
        for number, pick in enumerate(config.picks):
            if self._free.pop(pick.player, None) is None:
                raise MalformedError(f"Pick {number + 1}, {pick.player}, is not in the pool.")

    @property
    def is_over(self) -> bool:
        return len(self.config.picks) >= self.rounds * len(self.signed)

    @property
    def on_the_clock(self) -> int:
        return self.config.owner_of(len(self.config.picks))

    def open_places(self, owner: int) -> Counter[str]:
        return self.places - Counter(signing.role for signing in self.signed[owner])

    def payroll(self, owner: int) -> int:
        return sum(signing.salary for signing in self.signed[owner])

    def choices(self) -> dict[str, Signing]:
        """The legal picks, by player, best first.

        An owner who can afford nobody may have the cheapest men for what he has left to spend.
        """
        if self.is_over:
            return {}
        owner = self.on_the_clock
        own = self.open_places(owner)
        wanted = self._wanted()
        supply = Counter(each.role for each in self._free.values())
        fits = []
        for each in self._free.values():
            spare_role = BULLPEN if each.player.is_pitcher else BENCH
            if own[each.role]:
                fits.append((each, each.role))
            elif own[spare_role] and supply[each.role] > wanted[each.role]:
                fits.append((each, spare_role))
        most = max(each.salary for each, _ in fits)
        if self.config.cap:
            most = self.config.cap - self.payroll(owner) - (own.total() - 1)
        highest_salary = max(most, min(each.salary for each, _ in fits))
        return {
            each.player.id: Signing(each.team.id, each.player.id, role, min(most, each.salary))
            for each, role in fits
            if each.salary <= highest_salary
        }

    def pick(self, player: str) -> Signing:
        signing = self.choices().get(player)
        if signing is None:
            raise IllegalError(
                "You cannot draft him. He is taken, costs too much, or fills no open place."
            )
        self.signed[self.on_the_clock].append(signing)
        self.config.picks.append(signing)
        del self._free[player]
        return signing

    def advice(self) -> str:
        """The computer's pick: the man furthest ahead of what will be left at his position."""
        owner, choices = self.on_the_clock, list(self.choices().values())
        if self.config.cap:
            share = (self.config.cap - self.payroll(owner)) / self.open_places(owner).total()
            choices = [each for each in choices if each.salary <= _MOST_SHARES * share] or choices
        wanted = self._wanted()
        last_to_go: dict[str, float] = {}
        for each in self._free.values():
            if wanted[each.role] >= 0:
                wanted[each.role] -= 1
                last_to_go[each.role] = each.worth
        covered = Counter(self.prospects[each.player].role for each in self.signed[owner])

        def value(signing: Signing) -> float:
            prospect = self.prospects[signing.player]
            if signing.role == prospect.role:
                return prospect.worth - last_to_go[prospect.role] / 2
            if signing.role == BULLPEN:
                return _SPARE_MAN**2 * prospect.worth
            cover = 0
            if covered[prospect.role] == 1:  # He would be the first backup at his position.
                cover = 16 if prospect.role == "C" else 8
            return _SPARE_MAN**2 * prospect.worth + cover - 10

        return max(choices, key=value).player

    def _wanted(self) -> Counter[str]:
        """The open places of every owner together."""
        return sum(map(self.open_places, range(len(self.signed))), Counter[str]())


def _role(player: Player, team: Team) -> str:
    """Where he mainly played; or nothing, if he hardly did."""
    least, load = _LEAST_USE * team.habits.games, player.workload
    if load and player.is_pitcher:
        if load.outs < least:
            return ""
        return STARTER if is_mainly_starter(load.games, load.starts) else BULLPEN
    gloves = [each for each in player.gloves if POSITION_LABELS[each.position] in _FIELD]
    if player.usage.plate_appearances < least:
        return ""
    return POSITION_LABELS[max(gloves, key=lambda each: each.games).position] if gloves else BENCH


def _places(pool: Sequence[Prospect], owners: int) -> Counter[str]:
    """Each club's places: 25, or as many as a small pool can fill."""
    supply = Counter(each.role for each in pool)
    if short := [role for role in (*_FIELD, STARTER) if supply[role] < owners]:
        raise IllegalError(
            f"Those seasons have too few men at {', '.join(short)} for {owners} teams. "
            "Add a season, or draft fewer teams."
        )
    pitchers = (supply[STARTER] + supply[BULLPEN]) // owners
    batters = (len(pool) - supply[STARTER] - supply[BULLPEN]) // owners
    starters = min(_STARTERS, supply[STARTER] // owners)
    return +Counter(
        dict.fromkeys(_FIELD, 1)
        | {BENCH: min(_RESERVES, batters - len(_FIELD)), STARTER: starters}
        | {BULLPEN: min(_RELIEVERS, pitchers - starters)}
    )
