"""What each fielder did in a season, beside what an ordinary one would have behind his pitchers."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from enum import StrEnum

from msgspec import Struct

from engine.baseball.field import (
    CATCHER,
    CENTER_FIELDER,
    FIRST_BASEMAN,
    LEFT_FIELDER,
    RIGHT_FIELDER,
    SECOND_BASEMAN,
    SHORTSTOP,
    THIRD_BASEMAN,
)
from engine.scouting.estimates import ratio
from engine.scouting.time_in_field import OUTS_PER_GAME, time_in_field
from rosters import bundle, imports
from rosters.records import NEGRO_LEAGUES, Fielding, PlayerSeason, Roster

OUTFIELD = LEFT_FIELDER  # The three fields make one record.

# Counted: from Lahman's teams of every third season since 1956. How much a position's plays grow,
# as a share, from a staff with no left-handers to one with nothing else.
_BEHIND_LEFTIES = {
    CATCHER: -0.29, FIRST_BASEMAN: -0.42, SECOND_BASEMAN: -0.22, THIRD_BASEMAN: 0.36,
    SHORTSTOP: 0.11, LEFT_FIELDER: -0.1, CENTER_FIELDER: 0.06, RIGHT_FIELDER: 0.13,
}  # fmt: skip
_STEALS_AGAINST_LEFTIES = -0.15

# Judged: of a team's tilt toward infield or outfield plays, the part that is its pitchers' doing.
_TILT_FROM_PITCHERS = 0.8
# Judged: these records come from whichever box scores were found, so a game of them says less.
_NEGRO_LEAGUE_WEIGHT = 0.3


class Skill(StrEnum):
    """Something that the records count. More is better, but for errors and steals."""

    PLAYS = "plays"
    ERRORS = "errors"
    ASSISTS = "assists"
    CAUGHT = "runners caught"
    STEALS = "steals allowed"


class Record(Struct, frozen=True, gc=False):
    games: float  # Of nine innings.
    surplus: float  # What he had beyond an ordinary fielder, in games' worth of it.


_NO_RECORD = Record(0.0, 0.0)
Records = dict[tuple[int, Skill], Record]  # By position, with the outfield as one, and skill.


class _Count(Struct, frozen=True, gc=False):
    """One figure of a fielding line. `chances` is in a unit that suits the skill."""

    player: str
    position: int
    skill: Skill
    games: float
    made: float
    chances: float


def group_of(position: int) -> int:
    return min(position, OUTFIELD)


def has_fielded(player: PlayerSeason) -> bool:
    """Whether he played a position whose records are kept here, as a pitcher's are not."""
    return any(line.position in _BEHIND_LEFTIES for line in player.fielding)


@imports.cached(16)
def records_of_season(year: int) -> dict[str, Records]:
    """By player id. Each man is set beside his own league."""
    leagues = defaultdict(list)
    for roster in bundle.season(year):
        leagues[roster.club.league].append(roster)
    records: dict[str, Records] = {}
    for rosters in leagues.values():
        _add_records(records, rosters, rosters)
    return records


def records_of_guest(guest: Roster, league: Sequence[Roster]) -> dict[str, Records]:
    """For a team that is set beside a league that it never played in."""
    records: dict[str, Records] = {}
    _add_records(records, [guest], league)
    return records


def _add_records(
    records: dict[str, Records], rosters: Sequence[Roster], league: Sequence[Roster]
) -> None:
    counts = [list(_counts(roster)) for roster in league]
    made: dict[tuple[int, Skill], float] = defaultdict(float)
    chances, games = made.copy(), made.copy()
    for count in (count for team in counts for count in team):
        key = count.position, count.skill
        made[key] += count.made
        chances[key] += count.chances
        games[key] += count.games
    if rosters is not league:
        counts = [list(_counts(roster)) for roster in rosters]

    for roster, team in zip(rosters, counts, strict=True):
        weight = _NEGRO_LEAGUE_WEIGHT if roster.club.league in NEGRO_LEAGUES else 1.0
        usual = [
            (count, count.chances * made[key] / chances[key], made[key] / games[key])
            for count in team
            if made[key := (count.position, count.skill)] and chances[key]
        ]
        infield, outfield = _tilt((count, expected) for count, expected, _ in usual)
        for count, expected, per_game in usual:
            surplus = count.made - expected
            if count.skill is Skill.PLAYS and count.position != CATCHER:
                surplus -= expected * (outfield if count.position >= OUTFIELD else infield)
            own = records.setdefault(count.player, {})
            key = group_of(count.position), count.skill
            earlier = own.get(key, _NO_RECORD)
            own[key] = Record(
                earlier.games + weight * count.games, earlier.surplus + weight * surplus / per_game
            )


def _tilt(team: Iterable[tuple[_Count, float]]) -> tuple[float, float]:
    """What a staff's ground balls or flies added to infield and outfield plays, as shares."""
    infield = outfield = usual_infield = usual_outfield = 0.0
    for count, expected in team:
        if count.skill is Skill.PLAYS and count.position >= OUTFIELD:
            outfield += count.made
            usual_outfield += expected
        elif count.skill is Skill.PLAYS and count.position != CATCHER:
            infield += count.made
            usual_infield += expected
    overall = ratio(infield + outfield, usual_infield + usual_outfield, 1)
    return (
        _TILT_FROM_PITCHERS * (ratio(infield, usual_infield, overall) - overall),
        _TILT_FROM_PITCHERS * (ratio(outfield, usual_outfield, overall) - overall),
    )


def _counts(roster: Roster) -> Iterator[_Count]:
    staff = [(each.pitching, each.throws) for each in roster.players if each.pitching]
    outs = sum(line.outs for line, _ in staff)
    # A strikeout is nobody's chance, and a hit may be a chance that nobody reached.
    in_play = sum(x.outs - x.strikeouts + x.hits - (x.homers or 0) for x, _ in staff)
    if outs <= 0 or in_play <= 0:
        return
    lefties = sum(line.outs for line, hand in staff if hand == "L") / outs
    fielders = [each for each in roster.players if has_fielded(each)]
    for player, times in zip(fielders, time_in_field(roster.club, fielders), strict=True):
        for line in player.fielding:
            if line.position in _BEHIND_LEFTIES and (share := times[line.position].share):
                games = share * outs / OUTS_PER_GAME
                for skill, made, chances in _figures(line, games, share * in_play, lefties):
                    yield _Count(player.id, line.position, skill, games, made, chances)


def _figures(
    line: Fielding, games: float, in_play: float, lefties: float
) -> Iterator[tuple[Skill, float, float]]:
    """Each skill that the line shows, with his count and his chances."""
    position = line.position
    if position == CATCHER and line.steals is not None and line.caught_stealing is not None:
        yield Skill.CAUGHT, line.caught_stealing, line.steals + line.caught_stealing
        yield Skill.STEALS, line.steals, games * (1 + _STEALS_AGAINST_LEFTIES * lefties)
    if line.putouts is None or line.assists is None or not line.putouts + line.assists:
        return
    # Most putouts on the infield are other men's throws, and a catcher's are strikeouts.
    plays = line.putouts if position >= OUTFIELD else line.assists
    yield Skill.PLAYS, plays, in_play * (1 + _BEHIND_LEFTIES[position] * lefties)
    if line.errors is not None:
        yield Skill.ERRORS, line.errors, line.putouts + line.assists + line.errors
    if position >= OUTFIELD:
        yield Skill.ASSISTS, line.assists, in_play
