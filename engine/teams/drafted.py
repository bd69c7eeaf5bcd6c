"""A drafted club: a list of real players' seasons, which any rulebook can rate for any era."""

import re
from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import replace
from math import ceil, fsum
from statistics import fmean, median_low

from msgspec import Struct, structs
from msgspec.structs import astuple

from engine.baseball.field import POSITION_LABELS
from engine.baseball.profile import TeamTendencies
from engine.baseball.team import Player, Team
from engine.errors import TeamError
from engine.rulebooks.rulebook import Rulebook
from rosters import bundle
from rosters.records import BENCH, BULLPEN, STARTER, Club

LEAGUE = "Draft"

# Judged: the share of his club's games that a man starts in each role.
_REGULAR, _RESERVE = 0.88, 0.15


class Signing(Struct, frozen=True, forbid_unknown_fields=True):
    club: str
    player: str
    role: str  # A position, `BENCH`, `STARTER` or `BULLPEN`.
    salary: int = 0


class DraftedClub(Club, frozen=True):
    signings: tuple[Signing, ...] = ()

    @property
    def nickname(self) -> str:
        """Its whole name, which has no city to leave out."""
        return self.name

    @property
    def short_id(self) -> str:
        """Its id without the part that tells one draft from another, as earlier releases had it."""
        return f"{self.year}-{self.code.partition('-')[0]}"

    @property
    def sources(self) -> list[Club]:
        """The real club of each of its players."""
        return [_real_club(signing.club) for signing in self.signings]


def code_of(name: str) -> str:
    """
    >>> code_of("Mud Hens!")
    'MUDHENS'
    """
    return re.sub(r"\W+", "", name).upper() or "DRAFT"


def drafted_club(code: str, name: str, signings: Sequence[Signing]) -> DraftedClub:
    """Its year, which settles its playing rules, is the middle one of its players'."""
    year = median_low(_real_club(signing.club).year for signing in signings)
    return DraftedClub(year, code, name, LEAGUE, players=len(signings), signings=tuple(signings))


def club_of(id: str, title: str, signings: Sequence[Signing]) -> Club:
    """A real or drafted club, rebuilt from what a project saves of it."""
    if not signings:
        return _real_club(id)
    return drafted_club(id.partition("-")[2], title.partition(" ")[2], signings)


def assemble(club: DraftedClub, sources: Mapping[str, Team], book: Rulebook) -> Team:
    """The team, from its players' real teams. Each man's playing time is cut to fit his role."""
    teams = [sources[signing.club] for signing in club.signings]
    games, *rates = map(fmean, zip(*(astuple(team.habits) for team in teams), strict=True))
    habits = TeamTendencies(round(games), *(round(rate, 3) for rate in rates))
    starters = sum(signing.role == STARTER for signing in club.signings)
    players = [
        _in_role(_find(team, signing.player), signing.role, habits.games, starters)
        for signing, team in zip(club.signings, teams, strict=True)
    ]
    surnames = Counter(player.short_name for player in players)
    for player in players:
        player.short_name = player.name if surnames[player.short_name] > 1 else player.short_name
    regulars = {
        POSITION_LABELS.index(signing.role): player
        for signing, player in zip(club.signings, players, strict=True)
        if signing.role in POSITION_LABELS
    }
    card = book.ratings.drafted_card(regulars, teams)
    return Team(club.id, club.year, club.name, club.league, tuple(players), habits, card=card)


def in_roles(team: Team, roles: Mapping[str, str]) -> Team:
    """A team of stars, with each man's playing time cut to fit his role."""
    games, starters = team.habits.games, sum(role == STARTER for role in roles.values())
    players = (_in_role(each, roles[each.id], games, starters) for each in team.players)
    return replace(team, players=tuple(players))


def with_share(player: Player, share: float) -> Player:
    """A copy of a player, with his playing time multiplied and his abilities as they were."""

    def scaled(record: Struct, *names: str) -> dict[str, int]:
        return {name: ceil(share * getattr(record, name)) for name in names}

    load, usage = player.workload, player.usage
    counts = ("games", "starts", "complete_games", "finished", "saves", "outs")
    return replace(
        player,
        usage=structs.replace(usage, **scaled(usage, "games", "plate_appearances", "pinch_hits")),
        workload=load and structs.replace(load, **scaled(load, *counts)),
        gloves=tuple(
            structs.replace(glove, starts=round(share * glove.starts, 1), **scaled(glove, "games"))
            for glove in player.gloves
        ),
    )


def as_reliever(player: Player) -> Player:
    """If he pitches, a copy of him who never starts."""
    if not (load := player.workload):
        return player
    return replace(player, workload=structs.replace(load, starts=0, complete_games=0))


def _in_role(player: Player, role: str, games: int, starters: int) -> Player:
    load, starts = player.workload, max(1.0, fsum(glove.starts for glove in player.gloves))
    if role == STARTER and load:
        player = with_share(player, games / starters / max(1, load.starts))
    elif role == BULLPEN and load:
        player = as_reliever(player)
    elif role == BENCH:
        player = with_share(player, min(1.0, _RESERVE * games / starts))
    else:
        player = with_share(player, _REGULAR * games / starts)
        own = POSITION_LABELS.index(role)
        gloves = (
            structs.replace(glove, starts=_REGULAR * games if glove.position == own else 0.0)
            for glove in player.gloves
        )
        player = replace(player, gloves=tuple(gloves))
    return replace(player, usage=structs.replace(player.usage, joined=0.0, left=1.0))


def _find(team: Team, id: str) -> Player:
    for player in team.players:
        if player.id == id:
            return player
    raise TeamError(f"The {team.title} have no player {id!r}.")


def _real_club(id: str) -> Club:
    if id not in bundle.clubs_and_decades():
        raise TeamError(f"There is no team {id!r}.")
    return bundle.clubs_and_decades()[id]
