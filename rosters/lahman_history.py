"""Reads what Lahman's tables say besides statistics: awards, postseason rosters and dates."""

from collections import defaultdict
from collections.abc import Iterator
from datetime import date

from rosters.lahman import Row, Tables
from rosters.records import (
    Award,
    AwardKind,
    History,
    HomeDates,
    SeasonDates,
    SeriesPlayer,
    SeriesRoster,
)

_AWARDS = {
    "most valuable player": AwardKind.MVP,
    "cy young award": AwardKind.CY_YOUNG,
    "rookie of the year": AwardKind.ROOKIE,
    "world series mvp": AwardKind.WORLD_SERIES_MVP,
    "alcs mvp": AwardKind.LEAGUE_SERIES_MVP,
    "nlcs mvp": AwardKind.LEAGUE_SERIES_MVP,
    "all-star game mvp": AwardKind.ALL_STAR_GAME_MVP,
    "triple crown": AwardKind.TRIPLE_CROWN,
    "pitching triple crown": AwardKind.PITCHING_TRIPLE_CROWN,
    "reliever of the year": AwardKind.RELIEVER,
    "reliever of the year award": AwardKind.RELIEVER,
    "gold glove": AwardKind.GOLD_GLOVE,
    "silver slugger": AwardKind.SILVER_SLUGGER,
    "baseball magazine all-star": AwardKind.BASEBALL_MAGAZINE_TEAM,
    "tsn all-star": AwardKind.SPORTING_NEWS_TEAM,
    "all-mlb team - first team": AwardKind.ALL_MLB_TEAM,
}
# The magazines numbered their pitchers and catchers, or named them by hand.
_POSITIONS = {"LHP": "P", "RHP": "P"} | {f"{at}{n}": at for at in "PC" for n in range(1, 10)}
_BOTH_LEAGUES = "ML"


def read_history(tables: Tables) -> History:
    return History(
        tuple(sorted(set(_awards(tables)))), tuple(_series_rosters(tables)), tuple(_dates(tables))
    )


def _awards(tables: Tables) -> Iterator[Award]:
    for row in tables("AwardsPlayers"):
        if kind := _AWARDS.get(row["awardID"].lower()):
            note = (row["notes"] or "").upper() if kind.is_by_position else ""
            position = _POSITIONS.get(note, note)
            yield Award(row["yearID"], kind, _league(row), position, row["playerID"])
    for row in tables("AllstarFull"):
        yield Award(row["yearID"], AwardKind.ALL_STAR, _league(row), "", row["playerID"])
    for row in tables("HallOfFame"):
        if row["inducted"] == "Y":
            yield Award(row["yearID"], AwardKind.HALL_OF_FAME, "", "", row["playerID"])


def _league(row: Row) -> str:
    return "" if row["lgID"] in (None, _BOTH_LEAGUES) else str(row["lgID"])


def _series_rosters(tables: Tables) -> Iterator[SeriesRoster]:
    starts: dict[tuple[int, str, str], dict[str, int]] = defaultdict(dict)
    for table in ("BattingPost", "FieldingPost", "PitchingPost"):
        for row in tables(table):
            players = starts[row["yearID"], row["round"], row["teamID"]]
            players[row["playerID"]] = (row["GS"] or 0) if table == "PitchingPost" else 0
    for series, players in sorted(starts.items()):
        yield SeriesRoster(*series, tuple(SeriesPlayer(*each) for each in sorted(players.items())))


def _dates(tables: Tables) -> Iterator[SeasonDates]:
    days: dict[int, dict[str, list[date]]] = defaultdict(lambda: defaultdict(list))
    for row in tables("HomeGames"):
        for moment in filter(None, (row["spanfirst"], row["spanlast"])):
            days[row["yearkey"]][row["teamkey"]].append(moment.date())
    all_star_games = _all_star_games(tables)
    for year, clubs in sorted(days.items()):
        at_home = {code: HomeDates(min(own), max(own)) for code, own in sorted(clubs.items())}
        yield SeasonDates(year, at_home, tuple(day for day in all_star_games if day.year == year))


def _all_star_games(tables: Tables) -> list[date]:
    """The American and National Leagues', from game ids such as `NLS195507120`."""
    ids = {row["gameID"] or "" for row in tables("AllstarFull")}
    return sorted({date.fromisoformat(each[3:11]) for each in ids if each[:3] in ("ALS", "NLS")})
