"""Real players on a team of the player's own. Each is rated with the team that he played for."""

from collections import Counter
from dataclasses import replace

from msgspec import structs

from engine.baseball.field import DEFENSE
from engine.baseball.team import Player, Team
from engine.errors import MalformedError
from engine.rulebooks.rulebook import Rulebook
from engine.rulebooks.rules import Rules
from engine.scouting.custom_club import CustomClub, RealPlayer
from engine.scouting.league_season import Environment, LeagueSeason, league_season_of
from engine.teams.drafted import with_share
from engine.text.names import unused_id
from rosters import bundle, imports
from rosters.records import Club

_MOST_REMEMBERED = 64  # Teams, so that an edit to a roster does not rate its real men again.


def write_real_player(real: RealPlayer) -> str:
    return f"{real.season.id} {real.club.id}"


@imports.cached(1024)
def read_real_player(text: str) -> RealPlayer:
    """
    >>> read_real_player("RuthBa01 1927-nya").season.batting.homers
    60
    """
    player_id, _, club_id = text.partition(" ")
    if not (club := bundle.clubs().get(club_id.upper())):
        raise MalformedError(
            f'{text!r} names no real team. Give two ids, as in "ruthba01 1927-NYA".'
        )
    men = bundle.roster(club.id).players
    if not (season := next((man for man in men if man.id == player_id.lower()), None)):
        raise MalformedError(
            f"The {club.title} have no player {player_id!r}. "
            f"`ttt card {club.id} --json` lists their ids."
        )
    return RealPlayer(club, season)


def add_real_players(
    team: Team, club: CustomClub, book: Rulebook, rules: Rules, era: Environment | None
) -> None:
    """Put each real man in place of his stand-in. With no `era`, his card is his own season's."""
    players, sources, ids = list(team.players), [], Counter[str]()
    names = Counter(player.name for player in players)
    for place, own in enumerate(club.roster_file.players):
        if not (real := own.real):
            continue
        sources.append(source := _rated(real.club, book, rules, era))
        dealt = next(each for each in source.players if each.id == real.season.id)
        stand_in, player = players[place], _moved(dealt, source, team)
        if (id := unused_id(dealt.id, ids)) != dealt.id:
            player.id, player.retro_id = id, ""
        player.name, player.short_name = stand_in.name, stand_in.short_name
        if names[player.name] > 1:
            player.short_name = f"{own.season.last_name} {real.club.year}"
        players[place] = player
    team.players = tuple(players)
    _number_namesakes(team)
    if sources and club.double_plays is None:
        team.card = book.ratings.drafted_card(_regulars(team, club), sources)


@imports.cached(_MOST_REMEMBERED)
def scouted(club: Club) -> LeagueSeason:
    """The slow part of rating a real man. One team may need more than `league_season_of` keeps."""
    return league_season_of(club)


@imports.cached(_MOST_REMEMBERED)
def _rated(club: Club, book: Rulebook, rules: Rules, era: Environment | None) -> Team:
    league_season = scouted(club)
    return book.ratings.rate_team(league_season, club, era or league_season.environment, rules)


def _moved(dealt: Player, source: Team, team: Team) -> Player:
    """A copy, whose playing time and runs allowed are on the scale of his new team's season."""
    player = with_share(dealt, team.habits.games / source.habits.games)
    player.usage = structs.replace(player.usage, joined=0.0, left=1.0)
    if load := player.workload:
        runs = load.runs_per_nine * team.habits.league_runs / source.habits.league_runs
        return replace(player, workload=structs.replace(load, runs_per_nine=round(runs, 2)))
    return player


def _number_namesakes(team: Team) -> None:
    """One season may be on a team twice, and a box score must still tell the two apart."""
    seen = Counter[str]()
    for player in team.players:
        seen[name := player.short_name] += 1
        if seen[name] > 1:
            player.short_name = f"{name} ({seen[name]})"


def _regulars(team: Team, club: CustomClub) -> dict[int, Player]:
    """By position: the man whom the lineup names, or else the one who played there most."""
    regulars = {
        position: max(team.players, key=lambda each: each.glove_at[position].games)
        for position in DEFENSE
    }
    named = zip(club.roster_file.players, team.players, strict=True)
    return regulars | {own.spot.position: player for own, player in named if own.spot}
