"""Turns the Lahman database's tables into rosters."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Mapping
from typing import Any

from rosters.records import (
    Batting,
    Club,
    Fielding,
    Honors,
    Pitching,
    PlayerSeason,
    RealSeries,
    Roster,
)

Row = Mapping[str, Any]
Tables = Callable[[str], Iterable[Row]]

BATTING = {
    "games": "G", "at_bats": "AB", "runs": "R", "hits": "H", "doubles": "2B", "triples": "3B",
    "homers": "HR", "walks": "BB", "runs_batted_in": "RBI", "steals": "SB",
    "caught_stealing": "CS", "strikeouts": "SO", "intentional_walks": "IBB",
    "hit_by_pitch": "HBP", "sacrifices": "SH", "sacrifice_flies": "SF",
}  # fmt: skip
PITCHING = {
    "games": "G", "starts": "GS", "complete_games": "CG", "wins": "W", "losses": "L",
    "saves": "SV", "outs": "IPOuts", "hits": "H", "runs": "R", "earned_runs": "ER",
    "walks": "BB", "strikeouts": "SO", "homers": "HR", "faced": "BFP", "finished": "GF",
    "intentional_walks": "IBB", "hit_batters": "HBP", "wild_pitches": "WP", "balks": "BK",
}  # fmt: skip
FIELDING = {
    "games": "G", "starts": "GS", "outs": "InnOuts", "putouts": "PO", "assists": "A",
    "errors": "E", "passed_balls": "PB", "steals": "SB", "caught_stealing": "CS",
}  # fmt: skip
CLUB = {
    "games": "G", "wins": "W", "losses": "L", "runs": "R", "runs_allowed": "RA", "rank": "Rank",
    "errors": "E", "double_plays": "DP", "park_factor": "BPF",
}  # fmt: skip
POSITIONS = {"P": 1, "C": 2, "1B": 3, "2B": 4, "3B": 5, "SS": 6, "LF": 7, "CF": 8, "RF": 9}
_OUTFIELD_GAMES = {7: "G_lf", 8: "G_cf", 9: "G_rf"}
_HANDS = {"L": "L", "R": "R", "B": "B", "S": "B"}
_ALL_STAR_TEAMS = ("baseball magazine all-star", "tsn all-star")
_PLAYER_TABLES = ("Batting", "Pitching", "Fielding", "FieldingOFsplit", "Appearances")
_FIRST_DH_YEAR = 1973
_TRIPS_IN_A_START = 4.2  # Judged: at-bats and walks, in the middle of the order.


def read_rosters(tables: Tables) -> list[Roster]:
    """Every club, oldest first. A player who left a club and came back has one line with it."""
    people = {row["playerID"]: row for row in tables("People")}
    rows: dict[tuple[int, str], dict[str, dict[str, list[Row]]]] = defaultdict(dict)
    for table in _PLAYER_TABLES:
        for row in tables(table):
            club = rows[row["yearID"], row["teamID"]]
            club.setdefault(row["playerID"], defaultdict(list))[table].append(row)

    rosters = []
    for team in sorted(tables("Teams"), key=lambda row: (row["yearID"], row["teamID"])):
        members = sorted(rows[team["yearID"], team["teamID"]].items())
        players = tuple(_player(people[key], own) for key, own in members)
        rosters.append(Roster(_club(team, len(players)), players))
    return rosters


def read_postseason(tables: Tables) -> list[RealSeries]:
    columns = ("yearID", "round", "teamIDwinner", "teamIDloser", "wins", "losses")
    return [RealSeries(*(row[column] for column in columns)) for row in tables("SeriesPost")]


def read_honors(tables: Tables) -> list[Honors]:
    """An All-Star was named to the All-Star Game, or to a magazine's team of the season."""
    gold_gloves: dict[int, dict[str, str]] = defaultdict(dict)
    all_stars: dict[int, set[str]] = defaultdict(set)
    for row in tables("AllstarFull"):
        all_stars[row["yearID"]].add(row["playerID"])
    for row in tables("AwardsPlayers"):
        award = row["awardID"].lower()
        if award == "gold glove":
            gold_gloves[row["yearID"]][row["playerID"]] = (row["notes"] or "").upper()
        elif award in _ALL_STAR_TEAMS:
            all_stars[row["yearID"]].add(row["playerID"])
    return [
        Honors(year, dict(sorted(gold_gloves[year].items())), tuple(sorted(all_stars[year])))
        for year in sorted(gold_gloves.keys() | all_stars.keys())
    ]


def _totals(rows: list[Row], columns: Mapping[str, str]) -> dict[str, Any]:
    """Sum each column over the rows, leaving out a column that any of them lacks."""
    return {
        field: sum(row[column] for row in rows)  # Whole numbers.
        for field, column in columns.items()
        if rows and all(row[column] is not None for row in rows)
    }


def _club(team: Row, players: int) -> Club:
    return Club(
        year=team["yearID"],
        code=team["teamID"],
        name=team["name"],
        league=team["lgID"] or "NA",  # "NA" is lost as a missing value by most CSV readers.
        franchise=team["franchID"] or "",
        division=team["divID"] or "",
        park=(team["park"] or "").strip(),
        retro_code=team["teamIDretro"] or "",
        won_pennant=team["LgWin"] == "Y",
        won_series=team["WSWin"] == "Y",
        players=players,
        **_totals([team], CLUB),
    )


def _player(person: Row, rows: Mapping[str, list[Row]]) -> PlayerSeason:
    games = rows["Appearances"][0] if rows["Appearances"] else _games_as_hitter(rows)
    return PlayerSeason(
        id=person["playerID"],
        first_name=person["nameFirst"] or "",
        last_name=person["nameLast"] or person["playerID"],
        bats=_HANDS.get(person["bats"], ""),
        throws=_HANDS.get(person["throws"], ""),
        batting=Batting(**_totals(rows["Batting"], BATTING)),
        pitching=Pitching(**_totals(rows["Pitching"], PITCHING)) if rows["Pitching"] else None,
        fielding=tuple(_fielding(rows["Fielding"] + rows["FieldingOFsplit"], games)),
        starts=games.get("GS"),
        pinch_hit_games=games.get("G_ph"),
        pinch_run_games=games.get("G_pr"),
        stint=min((row["stint"] for row in rows["Batting"]), default=1),
        retro_id=person["retroID"] or "",
    )


def _games_as_hitter(rows: Mapping[str, list[Row]]) -> Row:
    """The row of Appearances that some editions lack for a man who never took the field.

    A pinch hitter bats once in a game, so any further trips show starts as the designated hitter.
    """
    if rows["Fielding"] or not rows["Batting"] or rows["Batting"][0]["yearID"] < _FIRST_DH_YEAR:
        return {}
    batting = Batting(**_totals(rows["Batting"], BATTING))
    starts = min(batting.games, round((batting.trips - batting.games) / (_TRIPS_IN_A_START - 1)))
    if starts <= 0:
        return {}
    return {"GS": starts, "G_dh": starts, "G_ph": batting.games - starts, "G_pr": 0}


def _fielding(rows: list[Row], games: Row) -> Iterator[Fielding]:
    def at(label: str) -> dict[str, Any]:
        return _totals([row for row in rows if row["POS"] == label], FIELDING)

    lines = {position: at(label) for label, position in POSITIONS.items()}
    outfield = at("OF")
    if outfield.get("games") and not any(lines[position] for position in _OUTFIELD_GAMES):
        lines |= _split_outfield(outfield, games)
    yield from (Fielding(position, **line) for position, line in lines.items() if line.get("games"))
    if games.get("G_dh"):
        yield Fielding(10, games["G_dh"])


def _split_outfield(outfield: dict[str, Any], games: Row) -> dict[int, dict[str, Any]]:
    """Share an outfielder's one line among the fields, by his games in each."""
    played = {position: games.get(column) or 0 for position, column in _OUTFIELD_GAMES.items()}
    if not any(played.values()):
        played = dict.fromkeys(played, max(1, outfield["games"] // 3))
    total = sum(played.values())  # Whole numbers.
    return {
        position: {
            field: round(value * count / total, None if field in ("starts", "outs") else 2)
            for field, value in outfield.items()
            if field in ("starts", "outs", "putouts", "assists", "errors")
        }
        | {"games": count}
        for position, count in played.items()
    }
