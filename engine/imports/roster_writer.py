"""Writes roster files: a real club as a starting point, or a club from a player's tables."""

from collections.abc import Iterable, Mapping

import tomlkit
from msgspec.structs import replace

from engine.baseball.field import POSITION_LABELS
from engine.baseball.team import Team
from engine.rulebooks.rulebook import Rulebook
from engine.scouting.league_season import league_season_of
from engine.scouting.player_report import PlayerReport
from engine.teams.custom import stat_lines
from engine.teams.custom.cards import grades_of
from engine.teams.custom.roster import FIGURES, KIND, PLAIN_FORMAT, read_unfinished
from rosters.records import Club

Keys = Mapping[str, str | int | None]

_SELDOM_KEPT = ("strikeouts", "caught_stealing", "intentional_walks")
_FROM_THE_APP = "Made in the app, under Teams."
_PREAMBLE = """\
# A roster for ttt. Change anything, and then run `ttt check` on this file.
#
# Each player is rated from his statistics, against the real league of this year.
# A rating that you type outranks them, and is used as it stands. For example:
#
#   ttt.batting = "HR 1-3-2:14 T 1-3-4:5 D 2-1-5:4 S 3-2-1"
#   ttt.pitching = "HR 11(3) D 6(7) S 14(12)"
#   ei.batting = "1-4-6 1-5-3 2-1-3 2-6-6/3-1-6 PW"
#   si.ratings = "run 4 bunt A"
#   speed = "AAR"
"""


def write_roster(top: Keys, players: Iterable[Keys], origin: str) -> str:
    tables = [_lines({"format": PLAIN_FORMAT, "kind": KIND, **top})]
    tables += [f"[[players]]\n{_lines(player)}" for player in players]
    return "\n".join((f"{_PREAMBLE}#\n# {origin}\n", *tables))


def write_empty_team(name: str) -> str:
    """It keeps today's latest season, even after a newer one has been imported."""
    club = read_unfinished(write_roster({"name": name}, [], ""), "The new team", "")
    return write_roster({"name": name, "year": club.year, "league": club.league}, [], _FROM_THE_APP)


def write_real_club(club: Club, rated: tuple[Team, Rulebook] | None = None, name: str = "") -> str:
    """By its statistics; and, if it is given as dealt by a game, with those ratings typed too."""
    league_season = league_season_of(club)
    host = next(iter(league_season.clubs)) if club.is_guest else club
    top = {
        "name": name or f"My {club.nickname}",
        "year": host.year,
        "league": host.league,
        "park": club.park,
        **{key: getattr(club, key) for key in FIGURES},
        "games": league_season.games[club],
    }
    players = [_statistics(report) for report in league_season.clubs[club]]
    if rated:
        team, book = rated
        top |= _named(book, book.notation.write_team_card(team.card))
        for keys, player in zip(players, team.players, strict=True):
            keys |= grades_of(player) | _named(book, book.notation.write_card(player.card))
    players.sort(key=lambda keys: "pitching" in keys)
    origin = f"From the {club.title}, in SABR's Lahman Baseball Database (CC BY-SA 3.0)."
    return write_roster(top, players, origin)


def _statistics(report: PlayerReport) -> dict[str, str]:
    season = report.season
    keys = {
        "name": season.name,
        "bats": season.bats,
        "throws": season.throws if season.throws != "B" else "",
    }
    # A few old records are impossible, with more long hits than hits or more starts than games.
    line, pitching = season.batting, season.pitching
    hits = max(line.hits, line.doubles + line.triples + line.homers)
    # A roster's figures are trusted, so stray entries in a column that nobody kept are left out.
    unkept = {name: None for name in _SELDOM_KEPT if name.replace("_", " ") in report.estimated}
    batting = replace(line, hits=hits, at_bats=max(line.at_bats, hits), **unkept)
    keys["batting"] = stat_lines.write_figures(batting, stat_lines.BATTING)
    if pitching:
        pitching = replace(pitching, games=max(pitching.games, pitching.starts))
        keys["pitching"] = stat_lines.write_figures(pitching, stat_lines.PITCHING)
    for post in sorted(season.fielding, key=lambda post: -post.games):
        label = POSITION_LABELS[post.position]
        keys[f"fielding.{label}"] = stat_lines.write_figures(post, stat_lines.FIELDING)
    return keys


def _named(book: Rulebook, lines: Mapping[str, str]) -> dict[str, str]:
    return {f"{book.key}.{key}": line for key, line in lines.items()}


def _lines(keys: Keys) -> str:
    given = {key: value for key, value in keys.items() if value not in (None, "")}
    return "".join(f"{key} = {tomlkit.item(value).as_string()}\n" for key, value in given.items())
