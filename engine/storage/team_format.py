"""A team, with its cards, as TOML tables."""

from msgspec import Struct, structs

from engine import limits
from engine.baseball.field import DESIGNATED_HITTER, PITCHER
from engine.baseball.profile import Bats, Glove, Offense, TeamTendencies, Throws, Usage, Workload
from engine.baseball.team import Player, RealLine, Team
from engine.errors import MalformedError
from engine.rulebooks.rulebook import Rulebook
from engine.text.pairs import FlatRecord, read_record, write_record
from engine.text.plain import require_plain

_LARGEST = 100_000
# For the figures that do not run from 0 to the largest.
_RANGES = {"value": (-_LARGEST, _LARGEST), "league_runs": (0, 100)}


class PlayerTable(Struct, omit_defaults=True, forbid_unknown_fields=True, kw_only=True):
    id: str
    retro_id: str = ""
    name: str
    short_name: str
    bats: Bats
    throws: Throws
    real: str = ""
    offense: str = ""
    usage: str = ""
    workload: str | None = None
    gloves: str = ""
    estimated: str = ""
    card: dict[str, str]


class TeamTable(Struct, omit_defaults=True, forbid_unknown_fields=True, kw_only=True):
    id: str
    year: int
    name: str
    nickname: str = ""
    league: str
    park: str = ""
    retro_code: str = ""
    habits: str = ""
    card: dict[str, str]
    players: list[PlayerTable]


def team_table(team: Team, book: Rulebook) -> TeamTable:
    return TeamTable(
        id=team.id,
        year=team.year,
        name=team.name,
        nickname=team.nickname,
        league=team.league,
        park=team.park,
        retro_code=team.retro_code,
        habits=write_record(team.habits),
        card=book.notation.write_team_card(team.card),
        players=[_player_table(player, book) for player in team.players],
    )


def read_team(table: TeamTable, book: Rulebook) -> Team:
    limits.require_at_most(limits.MOST_PLAYERS, len(table.players), "players on one team")
    return Team(
        id=require_plain(table.id),
        year=table.year,
        name=require_plain(table.name),
        league=require_plain(table.league),
        players=tuple(_read_player(player, book) for player in table.players),
        habits=_read_figures(table.habits, TeamTendencies),
        nickname=require_plain(table.nickname),
        park=require_plain(table.park),
        retro_code=require_plain(table.retro_code),
        card=book.notation.read_team_card(table.card),
    )


def _player_table(player: Player, book: Rulebook) -> PlayerTable:
    return PlayerTable(
        id=player.id,
        retro_id=player.retro_id,
        name=player.name,
        short_name=player.short_name,
        bats=player.bats,
        throws=player.throws,
        real=write_record(player.real),
        offense=write_record(player.offense),
        usage=write_record(player.usage),
        workload=write_record(player.workload) if player.workload else None,
        gloves="; ".join(map(write_record, player.gloves)),
        estimated=", ".join(player.estimated),
        card=book.notation.write_card(player.card),
    )


def _read_player(table: PlayerTable, book: Rulebook) -> Player:
    name = require_plain(table.name)
    try:
        gloves = tuple(_read_figures(each, Glove) for each in table.gloves.split(";") if each)
        if not all(PITCHER <= glove.position <= DESIGNATED_HITTER for glove in gloves):
            raise MalformedError("Positions run from 1 to 10.")
        return Player(
            id=require_plain(table.id),
            name=name,
            short_name=require_plain(table.short_name),
            bats=table.bats,
            throws=table.throws,
            offense=_read_figures(table.offense, Offense),
            gloves=gloves,
            workload=None if table.workload is None else _read_figures(table.workload, Workload),
            usage=_read_figures(table.usage, Usage),
            real=_read_figures(table.real, RealLine),
            estimated=tuple(filter(None, require_plain(table.estimated).split(", "))),
            retro_id=require_plain(table.retro_id),
            card=book.notation.read_card(table.card),
        )
    except MalformedError as error:
        raise MalformedError(f"{name}: {error}") from error


def _read_figures(text: str, kind: type[FlatRecord]) -> FlatRecord:
    record = read_record(text, kind)
    for name, figure in structs.asdict(record).items():
        low, high = _RANGES.get(name, (0, _LARGEST))
        if isinstance(figure, str):
            require_plain(figure)
        elif isinstance(figure, int | float) and not low <= figure <= high:
            raise MalformedError(f"{name} cannot be {figure}. It runs from {low} to {high}.")
    return record
