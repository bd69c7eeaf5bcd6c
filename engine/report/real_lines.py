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
from rosters.records import Batting, Club, Pitching, PlayerSeason

_FIELDS = frozenset(Stats._fields)
_ON_A_CARD = _FIELDS.intersection(RealLine.__struct_fields__)
_NOT_ON_A_CARD = _FIELDS - _ON_A_CARD


class RealSeason(NamedTuple):
    club: Club
    player: PlayerSeason


def recorded_line(records: Iterable[Batting | Pitching | RealLine]) -> StatLine:
    """Their sum. A figure that any of them lacks is unknown, but what there is of it is added.

    So a career's on-base average counts the sacrifice flies of the years that had them.
    """
    figures = [structs.asdict(each) for each in records]
    unknown = (name for name in _FIELDS if any(each.get(name) is None for each in figures))
    # Whole numbers.
    stats = Stats(**{name: sum(each.get(name) or 0 for each in figures) for name in _FIELDS})
    return StatLine(stats, unknown=frozenset(unknown))


def card_line(real: RealLine) -> StatLine:
    """The few figures that are kept with a card."""
    stats = Stats(**{name: getattr(real, name) for name in _ON_A_CARD})
    return StatLine(stats, unknown=_NOT_ON_A_CARD)


def real_seasons(figures: Statistics, stints: Sequence[PlayerKey]) -> list[RealSeason]:
    """His whole real line with each club; or none, if any is not among the bundled statistics."""
    found, origins, known = [], figures.origins(stints), bundle.clubs_and_decades()
    for who in origins:
        entry, player = figures.project.config.entries[who.club], figures.player(who)
        signed = (each.club for each in entry.signings if each.player == player.id)
        club_id = next(signed, entry.id)
        if not entry.roster and club_id in known:
            roster = bundle.roster(club_id)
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
    # Whole numbers.
    return Stats(**{name: sum(getattr(each, name) or 0 for each in records) for name in names})
