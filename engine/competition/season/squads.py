"""Who may play in each round of a real postseason: the men who really did."""

from collections.abc import Callable, Container, Iterable, Mapping, Sequence

from engine.baseball.field import CATCHER
from engine.baseball.team import Player, Team
from engine.competition.config import ClubEntry, Squad
from engine.competition.season.daily_roster import roster_limits
from engine.manager.lineups import starters_worth
from rosters import bundle
from rosters.records import RealSeries

_ENOUGH_GAMES = 3  # With box scores. Fewer show too little of a roster.
FEWEST_CATCHERS = 2
_IN_A_LINEUP, _FEWEST_BATTERS = 9, 11
_LONGEST_ROTATION = 4
_REGULARS_TRIPS = 2  # For each of his team's games.


def real_squads(
    team: Team, entry: ClubEntry, code: str, rounds: Iterable[tuple[RealSeries, int]]
) -> tuple[Squad, ...]:
    """A squad for each real series of the club with this code. Each comes with its first day."""
    by_id = {player.id: player for player in team.players}
    starts_by_day = {
        day: {by_id[each.id]: each.starts for each in roster.players if each.id in by_id}
        for series, day in rounds
        if (roster := bundle.series_rosters().get((series.year, series.round, code)))
    }
    in_postseason = {player for starts in starts_by_day.values() for player in starts}
    squads = []
    for day, starts in starts_by_day.items():
        is_short = sum(starts.values()) < _ENOUGH_GAMES
        men = _filled_out(team, entry, list(starts), in_postseason, is_short)
        rotation = _rotation(team, men, starts, is_short)
        squads.append(Squad(day, _places(team, men), _places(team, rotation)))
    return tuple(squads)


def _filled_out(
    team: Team,
    entry: ClubEntry,
    men: list[Player],
    in_postseason: Container[Player],
    is_short: bool,
) -> list[Player]:
    """The records lack those who sat on the bench throughout, so a thin squad gets likely ones."""
    size, staff = roster_limits(team, entry)
    batters, pitchers = (size - staff, staff) if is_short else (_FEWEST_BATTERS, staff // 2)

    def likelihood(player: Player) -> tuple[bool, bool, int]:
        """A regular or a starter who never played was probably hurt."""
        load = player.workload if player.is_pitcher else None
        if load is None:
            trips = player.usage.plate_appearances
            return player in in_postseason, trips < _REGULARS_TRIPS * team.habits.games, trips
        return player in in_postseason, is_short or load.reliefs >= load.starts, load.outs

    spare = [x for x in team.players if x not in men and (x.usage.left >= 1 or x in in_postseason)]
    spare.sort(key=likelihood, reverse=True)

    def add(wanted: int, suits: Callable[[Player], bool]) -> None:
        lacking = wanted - len([each for each in men if suits(each)])
        men.extend([each for each in spare if suits(each) and each not in men][: max(0, lacking)])

    add(pitchers, lambda player: player.is_pitcher)
    # Of the batters, only as many regulars are taken as it needs to field a team.
    regulars = [each for each in spare if not any(likelihood(each)[:2])]
    add(FEWEST_CATCHERS, lambda player: player.plays(CATCHER) and player not in regulars)
    add(batters, lambda player: not player.is_pitcher and player not in regulars)
    add(_IN_A_LINEUP, lambda player: not player.is_pitcher)
    return men


def _rotation(
    team: Team, men: Sequence[Player], starts: Mapping[Player, int], is_short: bool
) -> list[Player]:
    """The real starters, the most used first. After a short series, the best of the rest follow."""
    starters = [
        x for x in men if x.workload and (starts.get(x) or (is_short and x.workload.starts))
    ]
    starters.sort(key=lambda x: (starts.get(x, 0), starters_worth(x, team)), reverse=True)
    return starters[:_LONGEST_ROTATION]


def _places(team: Team, men: Iterable[Player]) -> tuple[int, ...]:
    return tuple(map(team.players.index, men))
