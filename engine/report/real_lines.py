"""What a man really did, in the form of a replay's statistics."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from msgspec import structs

from engine.baseball.profile import is_mainly_pitcher
from engine.baseball.stats import Stats
from engine.baseball.team import RealLine
from engine.competition.projects.statistics import League, Statistics
from engine.competition.projects.stints import PlayerKey
from engine.report.stat_lines import StatLine
from rosters import bundle
from rosters.records import Batting, Club, Pitching, PlayerSeason, Roster

_FIELDS = frozenset(Stats._fields)


class RealSeason(NamedTuple):
    club: Club
    player: PlayerSeason


def recorded_line(records: Iterable[Batting | Pitching | RealLine]) -> StatLine:
    """Their sum. A figure that any of them lacks is unknown, but what there is of it is added.

    So a career's on-base average counts the sacrifice flies of the years that had them.
    """
    figures = [structs.asdict(each) for each in records]
    unknown = (name for name in _FIELDS if any(each.get(name) is None for each in figures))
    stats = Stats(**{name: sum(each.get(name) or 0 for each in figures) for name in _FIELDS})
    return StatLine(stats, unknown=frozenset(unknown))


def printed_line(real: RealLine) -> StatLine:
    """The few figures that are kept with a card."""
    stats = Stats(**{name: getattr(real, name) for name in _PRINTED})
    return StatLine(stats, unknown=_NOT_PRINTED)


def real_seasons(figures: Statistics, stints: Sequence[PlayerKey]) -> list[RealSeason]:
    """His whole real line with each club; or none, if any is not among the bundled statistics."""
    found, origins = [], figures.origins(stints)
    for who in origins:
        entry, player = figures.project.config.entries[who.club], figures.player(who)
        signed = (each.club for each in entry.signings if each.player == player.id)
        if roster := None if entry.roster else _roster_of(next(signed, entry.id)):
            found += [RealSeason(roster.club, x) for x in roster.players if x.id == player.id]
    return found if len(found) == len(origins) else []


def real_league(club: Club) -> League | None:
    """The real totals of a club's league in its year. A decade's team has none."""
    if club.is_decade:
        return None
    rosters = [each for each in bundle.season(club.year) if each.club.league == club.league]
    men = [man for roster in rosters for man in roster.players]
    batting = _summed([man.batting for man in men if not really_pitched(man)])
    return League(batting, _summed([man.pitching for man in men if man.pitching]))


def really_pitched(man: PlayerSeason) -> bool:
    """Whether that was his chief job."""
    return is_mainly_pitcher(man.pitching.games if man.pitching else None, man.fielding)


def _summed(records: Sequence[Batting | Pitching]) -> Stats:
    """What nobody recorded counts as nothing."""
    names = _FIELDS.intersection(records[0].__struct_fields__) if records else ()
    return Stats(**{name: sum(getattr(each, name) or 0 for each in records) for name in names})


def _roster_of(club_id: str) -> Roster | None:
    if club_id in bundle.decades():
        return bundle.decades()[club_id].roster
    club = bundle.clubs().get(club_id)
    rosters = bundle.season(club.year) if club else ()
    return next((each for each in rosters if each.club.id == club_id), None)


_PRINTED = _FIELDS.intersection(RealLine.__struct_fields__)
_NOT_PRINTED = _FIELDS - _PRINTED
