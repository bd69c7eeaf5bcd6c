"""The clubs that played one another in a season. They are rated together."""

from collections import defaultdict
from collections.abc import Sequence
from itertools import accumulate, pairwise
from math import fsum
from typing import NamedTuple

from engine.baseball.profile import TRIPS_PER_START
from engine.scouting import rates as rating
from engine.scouting.batters_faced import FIRST_SOUND_YEAR, recount_batters_faced
from engine.scouting.custom_club import CustomClub
from engine.scouting.estimates import BatLine, Estimator, PitchLine, ratio, total
from engine.scouting.fielding import games_played, league_fielding, rate_fielding
from engine.scouting.lost_runners import estimate_caught_stealing
from engine.scouting.observed import ExtraBaseRates, observe, play_by_play, with_real_running
from engine.scouting.offense import rate_offense
from engine.scouting.player_report import PlayerReport
from engine.scouting.rates import Rates, Sample
from engine.scouting.splits import lefties_faced
from engine.scouting.workload import league_stints
from rosters import bundle, imports
from rosters.records import INDEPENDENTS, NEGRO_LEAGUES, Club, Roster

FIRST_INTERLEAGUE_YEAR = 1997


class Environment(NamedTuple):
    """How the game was played: the rates of hitters other than pitchers, and errors per batter."""

    hitters: Rates
    errors: float


class LeagueSeason:
    """Scouting reports on every player of these clubs.

    A guest, such as a Team of the Decade, is rated against the others and is in no league figure.
    """

    def __init__(self, rosters: Sequence[Roster]) -> None:
        self.year = rosters[0].club.year
        self._play_by_play = play_by_play(self.year)
        self.clubs = {roster.club: list[PlayerReport]() for roster in rosters if roster.players}
        for league in dict.fromkeys(club.league for club in self.clubs):
            self._complete([roster for roster in rosters if roster.club.league == league])
        self.reports = [report for reports in self.clubs.values() for report in reports]
        members = {club: reports for club, reports in self.clubs.items() if not club.is_guest}
        real = [report for report in self.reports if not report.club.is_guest]
        _order_stints(real)
        self.games = {club: games_played(reports) for club, reports in members.items()}
        self.games |= {club: club.games for club in self.clubs if club.is_guest}

        self.bat = total(BatLine, (report.bat for report in real))
        self.pitch = total(PitchLine, (report.pitch for report in real))
        self.rates = rating.batting_rates(self.bat)
        reached = self.bat.hits - self.bat.homers + self.bat.free_passes
        self.runner_rate = ratio(reached, self.bat.plate_appearances)  # Batters who become runners.
        self.runs_per_nine = 27 * ratio(self.pitch.runs, self.pitch.outs, 1 / 6)
        self.stints = league_stints(real)
        southpaws = fsum(report.pitch.faced for report in real if report.throws == "L")
        self.lefty_share = ratio(southpaws, self.pitch.faced)
        hitters = total(BatLine, (each.bat for each in real if not each.is_pitcher))
        self.fielding = league_fielding(members)
        self.environment = Environment(rating.batting_rates(hitters), fsum(self.fielding.errors))

        self._rate_players()
        self.on_the_bases = ExtraBaseRates()
        if self._play_by_play:
            self.on_the_bases = observe(real, self._play_by_play)
        rate_offense(self.reports, self.environment.hitters, self.runner_rate)
        rate_fielding(self.clubs)

    def opponents(self, club: Club) -> dict[Club, float]:
        """The share of a club's games that it played against each of the others."""
        others = {
            each: self.games[each] for each in self.clubs if each != club and not each.is_guest
        }
        shares: dict[Club, float] = dict(others)
        if self.year >= FIRST_INTERLEAGUE_YEAR:
            across = interleague_share(self.year)
            for same, share in ((True, 1 - across), (False, across)):
                group = [each for each in others if (each.league == club.league) == same]
                shares |= {each: share / len(group) for each in group}
        return {each: share / fsum(shares.values()) for each, share in shares.items()}

    def rates_in(self, environment: Environment) -> tuple[list[Rates], list[Rates]]:
        """Every report's batting and pitching rates, had he played in that environment."""
        batting = [report.batting_rates for report in self.reports]
        pitching = [report.pitching_rates for report in self.reports]
        if environment == self.environment:
            return batting, pitching
        change = environment.hitters.over(self.environment.hitters)
        hitters = [each for each in self.reports if not each.is_pitcher]
        moved = rating.adjusted_to_era(
            [(each.batting_rates, each.bat.chances) for each in hitters], change
        )
        rerated = dict(zip(hitters, moved, strict=True))
        return (
            [rerated.get(each) or each.batting_rates.times(change) for each in self.reports],
            rating.adjusted_to_era(
                [(each.pitching_rates, each.pitch.chances) for each in self.reports], change
            ),
        )

    def _complete(self, league: Sequence[Roster]) -> None:
        """Report on one league's players. A traded man is rated on his whole season in it."""
        members = [each for each in league if not each.club.is_guest] or league
        estimator = Estimator(self.year, [player for each in members for player in each.players])
        stints = defaultdict(list)
        for roster in league:
            for player in roster.players:
                bat, estimated = estimator.batting(player, isinstance(roster.club, CustomClub))
                if self._play_by_play:
                    bat = with_real_running(bat, estimated, player, roster.club, self._play_by_play)
                pitch, more = estimator.pitching(player.pitching) if player.pitching else _IDLE
                report = PlayerReport(player, roster.club, bat, pitch, estimated + more)
                self.clubs[roster.club].append(report)
                stints[player.id].append(report)
        if self.year < FIRST_SOUND_YEAR:
            recount_batters_faced({x.club: self.clubs[x.club] for x in league if x.players})
        if not estimator.has_caught_stealing:
            clubs = {each.club: self.clubs[each.club] for each in members if each.players}
            reports = [report for own in clubs.values() for report in own]
            estimate_caught_stealing(reports, league_fielding(clubs))
        for own in stints.values():
            for report in own if len(own) > 1 else ():
                report.whole_bat = total(BatLine, (each.bat for each in own))
                report.whole_pitch = total(PitchLine, (each.pitch for each in own))

    def _rate_players(self) -> None:
        hitters = self.environment.hitters
        for pitchers, kind in ((False, rating.FRINGE_BATTER), (True, rating.PITCHER_AT_BAT)):
            group = [report for report in self.reports if report.is_pitcher == pitchers]
            samples = [
                Sample(rating.batting_rates(whole), whole.plate_appearances, each.bat.chances)
                for each in group
                for whole in [each.whole_bat]
            ]
            for each, rates in zip(
                group, rating.regressed(samples, hitters.times(kind)), strict=True
            ):
                each.batting_rates = rates
                full_time = TRIPS_PER_START * self.games[each.club]
                playing_time = each.whole_bat.plate_appearances / full_time
                each.lefties_faced = lefties_faced(
                    each.bats, self.lefty_share, 1 if pitchers else playing_time
                )

        samples = [
            Sample(rating.pitching_rates(whole, self.rates), whole.faced, each.pitch.chances)
            for each in self.reports
            for whole in [each.whole_pitch]
        ]
        regressed = rating.regressed(samples, self.rates.times(rating.FRINGE_PITCHER))
        for each, rates in zip(self.reports, regressed, strict=True):
            each.pitching_rates = rates


_IDLE: tuple[PitchLine, list[str]] = (PitchLine(), [])


def league_season_of(club: Club) -> LeagueSeason:
    """The scouting for any club but a drafted one."""
    if isinstance(club, CustomClub):
        return _with_custom_club(club)
    if club.is_decade:
        return _with_guest(club.id)
    if club.year >= FIRST_INTERLEAGUE_YEAR:
        return _bundled(club.year, frozenset({"AL", "NL"}))
    # Independent clubs played anyone, and some years have the records of only one.
    leagues = NEGRO_LEAGUES if club.league in INDEPENDENTS else frozenset({club.league})
    return _bundled(club.year, leagues)


@imports.cached(8)
def _bundled(year: int, leagues: frozenset[str]) -> LeagueSeason:
    return LeagueSeason([roster for roster in bundle.season(year) if roster.club.league in leagues])


@imports.cached(16)
def _with_guest(key: str) -> LeagueSeason:
    decade = bundle.decades()[key]
    hosts = (each for each in bundle.season(decade.year) if each.club.league in decade.leagues)
    return LeagueSeason([*hosts, decade.roster])


@imports.cached(16)
def _with_custom_club(club: CustomClub) -> LeagueSeason:
    hosts = league_season_of(club.roster_file.host).clubs
    rosters = [each for each in bundle.season(club.roster_file.host.year) if each.club in hosts]
    return LeagueSeason(
        [*rosters, Roster(club, tuple(each.season for each in club.roster_file.players))]
    )


def parts_of_season(games: Sequence[int]) -> list[tuple[float, float]]:
    """When a traded man joined and left each club, from 0 to 1, given his games with each.

    >>> parts_of_season([30, 90])
    [(0.0, 0.25), (0.25, 1.0)]
    """
    ends = list(accumulate((max(1, count) for count in games), initial=0))
    return [(joined / ends[-1], left / ends[-1]) for joined, left in pairwise(ends)]


def _order_stints(reports: Sequence[PlayerReport]) -> None:
    """Give each of a traded man's clubs its part of the season, by his games with it."""
    stints = defaultdict(list)
    for report in sorted(reports, key=lambda report: report.season.stint):
        stints[report.season.id].append(report)
    for own in stints.values():
        parts = parts_of_season([each.season.batting.games for each in own])
        for report, (joined, left) in zip(own, parts, strict=True):
            report.stay = (round(joined, 3), round(left, 3))


def interleague_share(year: int) -> float:
    """The share of a club's games that it played against the other major league."""
    if year < FIRST_INTERLEAGUE_YEAR:
        return 0.0
    if year == 2020:
        return 20 / 60
    if year < 2013:
        return 16 / 162
    return 20 / 162 if year < 2023 else 46 / 162
