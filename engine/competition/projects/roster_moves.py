"""What the player may order between games: trades, call-ups, rotations, lineups and terms."""

from collections.abc import Sequence

from engine.baseball.field import DESIGNATED_HITTER
from engine.baseball.lineup import Lineup
from engine.baseball.team import Player
from engine.competition.config import SeriesRules, Transfer, require_length
from engine.competition.projects.project import Project
from engine.competition.season.daily_roster import lineup_key, roster_limits
from engine.errors import IllegalError
from engine.teams.entering import MIDPOINT, RAW, environment_of


def set_active(project: Project, club: int, players: Sequence[Player]) -> None:
    """Fix a club's active roster; or with nobody, leave it to the computer."""
    entry = project.config.entries[club]
    size, _ = roster_limits(project.clubs.team(club), entry)
    if len(players) > size:
        raise IllegalError(
            f"The {entry.short_title} may have {size} active. Send a man down first."
        )
    if players and (len(players) < 9 or not any(each.workload for each in players)):
        raise IllegalError("A team needs nine active men, with a pitcher among them.")
    entry.active = _places(project, club, players, project.next_day(club))


def set_rotation(project: Project, club: int, starters: Sequence[Player]) -> None:
    """Fix the order of a club's starters; or with nobody, leave it to the computer."""
    for player in starters:
        if player.workload is None:
            raise IllegalError(f"{player.name} never pitched, so he cannot join the rotation.")
    project.config.entries[club].rotation = _places(project, club, starters, project.next_day(club))


def remember_lineup(project: Project, club: int, lineup: Lineup, opponent: Player) -> None:
    """Use this batting order from now on, against starters who throw as this one does."""
    players = lineup.team.players
    uses_dh = any(position == DESIGNATED_HITTER for _, position in lineup.order)
    spots = tuple((players.index(player), position) for player, position in lineup.order)
    project.config.entries[club].lineups[lineup_key(opponent.throws, uses_dh)] = spots


def leave_to_computer(project: Project, club: int) -> None:
    entry = project.config.entries[club]
    entry.active, entry.rotation, entry.lineups = (), (), {}


def trade(
    project: Project, one: int, gives: Sequence[Player], other: int, gets: Sequence[Player]
) -> int:
    """Swap players from the first day on which neither club has played, and say which that is."""
    if one == other or not (gives or gets):
        raise IllegalError("A trade takes two teams, and at least one player.")
    played = (each.fixture for each in project.results.values())
    last = max((each.day for each in played if {one, other} & set(each.clubs)), default=-1)
    day = max(last + 1, min(project.next_day(one), project.next_day(other)))
    transfers = []
    for club, leaving, to, coming in ((one, gives, other, gets), (other, gets, one, gives)):
        staying = [each for each in project.clubs.members(club, day) if each not in leaving]
        men = [each for each in (*staying, *coming) if each.usage.left >= 1]
        if leaving and (len(men) < 9 or not any(each.workload for each in men)):
            raise IllegalError(f"That would leave the {project.name(club)} unable to field a team.")
        transfers += [
            Transfer(day, club, place, to) for place in _places(project, club, leaving, day)
        ]
    gone = {(each.club, each.player) for each in project.config.transfers}
    if any((each.club, each.player) in gone for each in transfers):
        raise IllegalError("One of those men has already been traded, and is about to leave.")
    for transfer in transfers:
        project.clubs.transfer(transfer)
    for club, arrivals in ((one, len(gets)), (other, len(gives))):
        places = {each.player for each in transfers if each.club == club}
        _fill_places(project, club, places, arrivals)
    return day


def set_terms(project: Project, key: str, terms: SeriesRules) -> None:
    if project.draw.series[key].results:
        raise IllegalError("That series has begun, so its terms can no longer be changed.")
    require_length(terms.best_of)
    if terms.era not in ("", MIDPOINT, RAW):
        environment_of(terms.era)
    project.config.series[key] = terms
    project.redraw()


def _fill_places(project: Project, club: int, gone: set[int], arrivals: int) -> None:
    """On an active roster that the player chose, put each arrival in a traded man's place."""
    entry, size = project.config.entries[club], len(project.clubs.team(club).players)
    newcomers = iter(range(size - arrivals, size))
    entry.active = tuple(next(newcomers, each) if each in gone else each for each in entry.active)


def _places(project: Project, club: int, players: Sequence[Player], day: int) -> tuple[int, ...]:
    serving = project.clubs.members(club, day)
    for player in players:
        if player not in serving:
            raise IllegalError(f"{player.name} is not with the {project.name(club)} now.")
    return tuple(map(project.clubs.team(club).players.index, dict.fromkeys(players)))
