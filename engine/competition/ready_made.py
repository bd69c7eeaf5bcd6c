"""Ready-made projects: real seasons and postseasons, and brackets of the best clubs."""

from collections.abc import Iterable, Sequence
from datetime import date, timedelta
from typing import NamedTuple

from engine.competition.config import Format, Pairing
from engine.competition.formats.calendars import real_calendar
from engine.competition.real_hosts import real_hosts
from engine.competition.season.plan import ProjectPlan, by_record, tournament
from engine.errors import TeamError
from engine.teams.entering import RAW, league_clubs
from rosters import bundle
from rosters.real_games import DIVISION_SERIES, LEAGUE_SERIES, WILD_CARD_SERIES, WORLD_SERIES
from rosters.records import (
    DIVISION_NAMES,
    INDEPENDENTS,
    LEAGUE_NAMES,
    NEGRO_LEAGUES,
    Club,
    RealSeries,
)

# Lahman's rounds, less any league's letters and number, from the first played to the last.
_ROUNDS = {
    "WC": WILD_CARD_SERIES,
    "DS": DIVISION_SERIES,
    "DIV": DIVISION_SERIES,
    "LP": "Playoff",
    "CS": LEAGUE_SERIES,
    "C": LEAGUE_SERIES,
    "NWS": "Negro World Series",
    "WS": WORLD_SERIES,
}
# From each year on: how many clubs of a league qualified, and its rounds' lengths from the last.
_PLAYOFFS = (
    (2022, 6, (7, 5, 3)), (2021, 5, (7, 5, 1)), (2020, 8, (7, 5, 3)), (2012, 5, (7, 5, 1)),
    (1994, 4, (7, 5)), (1985, 2, (7,)), (1969, 2, (5,)), (0, 1, ()),
)  # fmt: skip
_FEWEST_GAMES = 40  # For a place among the best.
_FIRST_MODERN_YEAR = 1901  # Lopsided early leagues would fill the list of all time.
_CHAMPIONS_BONUS = 0.015  # Judged: between two and three wins in a season.
_STEADYING_GAMES = 60  # Judged: at .500, so that a short season does not top the list.
MAJORS = "AL+NL"


class Postseason(NamedTuple):
    title: str
    series: tuple[RealSeries, ...]  # In the order played, with the final last.


def postseasons() -> list[Postseason]:
    """Every real final, and every whole postseason that had more rounds, the latest first."""
    listed = []
    in_order = sorted(bundle.postseason(), key=lambda each: (each.year, _rank(each), each.round))
    paths: dict[tuple[int, str], tuple[RealSeries, ...]] = {}  # What each club has won so far.
    for series in in_order:
        winner, loser = (series.year, series.winner), (series.year, series.loser)
        paths[winner] = (*paths.get(winner, ()), *paths.pop(loser, ()), series)
    for (year, champion), path in paths.items():
        final, league = path[-1], bundle.clubs()[f"{year}-{champion}"].league
        name = round_name(final)
        name = name if "World" in name else f"{LEAGUE_NAMES[league]} {name}"
        if len(path) > 1:
            whose = "Negro League " if league in NEGRO_LEAGUES else ""
            listed.append(Postseason(f"{year} {whose}postseason", path))
        listed.append(Postseason(f"{year} {name}", (final,)))
    return sorted(listed, key=lambda each: (-each.series[0].year, -len(each.series)))


def real_postseason(postseason: Postseason) -> ProjectPlan:
    """Each series takes as many wins as its real winner had, and has its real hosts and day."""
    year = postseason.series[0].year
    codes = dict.fromkeys(code for each in postseason.series for code in (each.winner, each.loser))
    clubs = by_record([bundle.clubs()[f"{year}-{code}"] for code in codes])
    number_of = {club.code: number for number, club in enumerate(clubs)}
    hosts = {each: real_hosts(each, _best_of(each)) for each in postseason.series}
    first_days = (each.first_day for each in hosts.values() if each)
    opening_day = min(first_days, default=_after_the_season(clubs))
    side = dict(number_of)
    pairings: list[Pairing] = []
    for series in postseason.series:
        one, other = sorted(
            (series.winner, series.loser), key=lambda x: (side[x] < 0, abs(side[x]))
        )
        pairing = Pairing(round_name(series), (side[one], side[other]), _best_of(series))
        if real := hosts[series]:
            pairing.day = (real.first_day - opening_day).days
            pairing.home_field = 0 if real.home_field == one else 1
            pairing.hosts = real.order
            if real.went_by_record:
                pairing.earned_between = (number_of[one], number_of[other])
        pairings.append(pairing)
        side[series.winner] = -len(pairings)
    plan = tournament(postseason.title, Format.POSTSEASON, clubs)
    plan.real_series = postseason.series
    plan.config.pairings, plan.config.opening_day = tuple(pairings), opening_day
    plan.config.world_series_rules = True
    if any(hosts.values()):
        plan.config.terms.pattern = "real"
    return plan


def _best_of(series: RealSeries) -> int:
    """A series that ended level needs one more game."""
    wins = series.wins + 1 if series.wins == series.losses else series.wins
    return 2 * wins - 1


def _after_the_season(clubs: Sequence[Club]) -> date:
    calendar = real_calendar(clubs)
    return calendar.closing_day + timedelta(days=3) if calendar else date(clubs[0].year, 10, 1)


def best_clubs(size: int, decade: int | None = None, franchise: str | None = None) -> list[Club]:
    """The best clubs of all time, a decade or a franchise.

    Unless one franchise is asked for, each gives only its best club of any five years running.
    """
    chosen: list[Club] = []
    for club in sorted(_contenders(), key=_greatness, reverse=True):
        if decade not in (None, club.year // 10 * 10) or franchise not in (None, club.franchise):
            continue
        if not (decade or franchise) and club.year < _FIRST_MODERN_YEAR:
            continue
        twins = (each for each in chosen if each.franchise == club.franchise)
        if franchise or all(abs(each.year - club.year) >= 5 for each in twins):
            chosen.append(club)
        if len(chosen) == size:
            break
    return chosen


def decades() -> list[int]:
    return sorted({club.year // 10 * 10 for club in _contenders()}, reverse=True)


def franchises() -> dict[str, str]:
    """The latest name of each franchise that has two clubs to match."""
    seasons: dict[str, list[Club]] = {}
    for club in _contenders():
        seasons.setdefault(club.franchise, []).append(club)
    named = {key: own[-1].name for key, own in seasons.items() if key and len(own) > 1}
    return dict(sorted(named.items(), key=lambda each: each[1]))


def champions_kept_apart() -> list[tuple[Club, Club]]:
    """Each Negro League pennant winner, with that year's World Series winner; the latest first."""
    clubs = bundle.clubs()
    winners = {
        each.year: clubs[f"{each.year}-{each.winner}"]
        for each in bundle.postseason()
        if each.round == "WS"
    }
    champions = [
        club
        for club in clubs.values()
        if club.league in NEGRO_LEAGUES and club.won_pennant and club.players >= 9
    ]
    champions.sort(key=lambda club: (-club.year, not club.won_series))
    return [(club, winners[club.year]) for club in champions if club.year in winners]


def league_seasons() -> list[tuple[int, str]]:
    """Every year and league that can be played, the latest first."""
    members: dict[tuple[int, str], int] = {}
    for club in bundle.clubs().values():
        if club.players >= 9 and club.league not in INDEPENDENTS:
            members[club.year, club.league] = members.get((club.year, club.league), 0) + 1
    seasons = [season for season, clubs in members.items() if clubs > 1]
    seasons += [(year, MAJORS) for year, league in seasons if league == "AL"]
    return sorted(seasons, key=lambda each: (-each[0], each[1] != MAJORS, each[1]))


def real_season(year: int, leagues: str) -> ProjectPlan:
    """One league's season, or with `AL+NL` both."""
    return season_of([club for league in leagues.split("+") for club in league_clubs(year, league)])


def season_of(clubs: Sequence[Club]) -> ProjectPlan:
    """The season of some clubs of one year, in real divisions and with that year's playoffs.

    It is as played, if that year is stored.
    """
    if len(clubs) < 2:
        raise TeamError(f"The {clubs[0].title} have nobody in the records to play.")
    clubs = sorted(clubs, key=lambda club: club.league)
    year, leagues = clubs[0].year, "+".join(dict.fromkeys(club.league for club in clubs))
    plan = tournament(season_title(year, leagues), Format.SEASON, clubs)
    plan.groups = [(each.league, DIVISION_NAMES.get(each.division, "")) for each in clubs]
    config = plan.config
    config.era, config.world_series_rules = RAW, True
    if calendar := real_calendar(clubs):
        config.opening_day = calendar.opening_day
    plan.is_real_season = True
    plan.use_stored_season()
    config.qualifiers, lengths = next(each[1:] for each in _PLAYOFFS if year >= each[0])
    config.lengths = (7, *lengths) if leagues == MAJORS else lengths
    return plan


def season_title(year: int, leagues: str) -> str:
    return f"{year} {LEAGUE_NAMES.get(leagues, 'American and National Leagues')}"


def _contenders() -> Iterable[Club]:
    return (
        club
        for club in bundle.clubs().values()
        if club.players >= 9
        and club.wins + club.losses >= _FEWEST_GAMES
        and club.league not in INDEPENDENTS
    )


def _greatness(club: Club) -> float:
    """The mean of a club's real and Pythagorean records, with a little more for a championship."""
    games = club.wins + club.losses
    deserved = games * club.runs**2 / max(1, club.runs**2 + club.runs_allowed**2)
    record = (club.wins + deserved + _STEADYING_GAMES) / (2 * (games + _STEADYING_GAMES))
    return record + _CHAMPIONS_BONUS if club.won_series else record


def _kind(series: RealSeries) -> str:
    return next(kind for kind in _ROUNDS if series.round.rstrip("1234").endswith(kind))


def _rank(series: RealSeries) -> int:
    return list(_ROUNDS).index(_kind(series))


def round_name(series: RealSeries) -> str:
    return _ROUNDS[_kind(series)]
