"""The two teams of a real game, with everyone who played in it."""

from collections.abc import Iterable
from dataclasses import replace

from engine.baseball.field import PITCHER
from engine.baseball.game import Game
from engine.baseball.profile import Glove, Usage, Workload
from engine.baseball.team import Player, RealLine, Team
from engine.errors import TeamError
from engine.history.transcript import entries, home_bats_first, starting_lineup, transcribe
from engine.imports.retrosheet.event_file import GameRecords
from engine.imports.retrosheet.following import Entry
from engine.scouting.teams import real_line, short_names
from engine.text.plain import made_plain
from rosters import bundle, imports
from rosters.records import Club, PlayerSeason

_LONGEST_NAME = 40


@imports.cached(16)
def clubs_by_code(year: int) -> dict[str, Club]:
    """A season's teams that can field nine men, by Retrosheet's codes."""
    clubs = (club for club in bundle.clubs_of(year) if club.players >= 9)
    return {club.retro_code: club for club in clubs if club.retro_code}


def clubs_in(records: GameRecords) -> tuple[Club, Club]:
    """The team that batted first, and the other."""
    year = records.day().year
    clubs, codes = clubs_by_code(year), records.clubs()
    for code in codes:
        if code not in clubs:
            raise TeamError(f"The statistics of {year} have no team {made_plain(code[:20])}.")
    first, last = reversed(codes) if home_bats_first(records) else codes
    return clubs[first], clubs[last]


def game_without_cards(records: GameRecords) -> Game:
    """A real game, to look at. Rating its teams would take far longer than following it."""
    away, home = with_guests(map(_team_without_cards, clubs_in(records)), records)
    lineups = starting_lineup(records, away, False), starting_lineup(records, home, True)
    return transcribe(records, *lineups)


def with_guests(teams: Iterable[Team], records: GameRecords) -> list[Team]:
    """Add any man whom the statistics lack for his team, as one who played only in October."""
    played = entries(records)
    whole = []
    for bats_last, team in zip((False, True), teams, strict=True):
        known = team.by_retro_id()
        own = (each for each in reversed(played) if each.home == bats_last)
        missing = {each.player: each for each in own if each.player not in known}
        guests = [_guest(team, each) for each in missing.values()]
        whole.append(replace(team, players=(*team.players, *guests)) if guests else team)
    return whole


def _guest(team: Team, entry: Entry) -> Player:
    """He borrows the card of the teammate who played least in the same job."""
    pitches = entry.position == PITCHER

    def likeness(player: Player) -> tuple[bool, bool, int]:
        return player.is_pitcher == pitches, player.plays(entry.position), -player.usage.games

    name = made_plain(entry.name)[:_LONGEST_NAME].strip() or "Unknown"
    surname = name.split()[-1]
    is_taken = any(player.short_name == surname for player in team.players)
    return replace(
        max(team.players, key=likeness),
        id=made_plain(entry.player),
        retro_id=entry.player,
        name=name,
        short_name=name if is_taken else surname,
        real=RealLine(),
        estimated=("the whole card",),
    )


@imports.cached(64)
def _team_without_cards(club: Club) -> Team:
    seasons = next(each.players for each in bundle.season(club.year) if each.club == club)
    players = tuple(map(_player_without_card, seasons, short_names(seasons)))
    return Team(
        club.id,
        club.year,
        club.name,
        club.league,
        players,
        nickname=club.nickname,
        park=club.park,
        retro_code=club.retro_code,
    )


def _player_without_card(season: PlayerSeason, short_name: str) -> Player:
    return Player(
        id=season.id,
        name=season.name,
        short_name=short_name,
        bats="L" if season.bats == "L" else "B" if season.bats == "B" else "R",
        throws="L" if season.throws == "L" else "R",
        gloves=tuple(Glove(line.position, line.games) for line in season.fielding),
        workload=Workload(season.pitching.games) if season.pitching else None,
        usage=Usage(season.batting.games),
        real=real_line(season),
        retro_id=season.retro_id,
    )
