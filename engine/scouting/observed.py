"""What imported play-by-play shows of each player, weighed by how much of it there is."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from math import fsum
from typing import NamedTuple

import msgspec

from engine.scouting import splits
from engine.scouting.estimates import CAUGHT_STEALING, BatLine, ratio
from engine.scouting.parks import park_factors
from engine.scouting.player_report import Observation, Observed, PlayerReport
from engine.scouting.rates import EVEN, Rates
from engine.scouting.stored_seasons import play_by_play as play_by_play
from rosters.play_by_play import Pickoffs, PlayByPlay, PlayerCounts, Results
from rosters.records import Club, PlayerSeason

# Judged: how much of what is usual is mixed with a player's own record.
_PULL_IN_TRIPS = 300  # On each side of a split.
_PULL_IN_TIMES = 6  # Of a rare outcome, if that takes more trips.
_PULL_IN_HITS = 20
_PULL_IN_ADVANCES, _PULL_IN_OUTS_ON_BASE = 20, 60
_PULL_IN_BATTERS = 300

_NEARLY_ALL = 0.95  # Judged: of a team's games. The rest allows for forfeits and lost accounts.
_BY_HAND, _BY_PARK = ((0, 2), (1, 3)), ((0, 1), (2, 3))

Sides = tuple[Results, Results]


class ExtraBaseRates(NamedTuple):
    """A league's figures for each chance that a runner had of an extra base."""

    pickoffs: float = 0.0
    batters: float = 0.0  # Who came up with a runner on.


def is_covered(club: Club, season: PlayByPlay) -> bool:
    """Whether the event files had all of a club's season, or very nearly."""
    return is_nearly_all(season.games_played[club.retro_code], club)


def is_nearly_all(games: int, club: Club) -> bool:
    return games >= _NEARLY_ALL * max(1, club.games)


def with_real_running(
    line: BatLine, estimated: list[str], player: PlayerSeason, club: Club, season: PlayByPlay
) -> BatLine:
    """Put the real figure for an estimate of caught stealing, and drop it from `estimated`."""
    tally = _tally(player, club, season)
    if not (tally and CAUGHT_STEALING in estimated and is_covered(club, season)):
        return line
    estimated.remove(CAUGHT_STEALING)
    return line._replace(caught_stealing=tally.caught_stealing)


def observe(reports: Sequence[PlayerReport], season: PlayByPlay) -> ExtraBaseRates:
    """Fill in `observed` for everyone who is in the play-by-play."""
    tallies = {each: tally for each in reports if (tally := _tally(each.season, each.club, season))}
    stints = defaultdict(list)
    for report, tally in tallies.items():
        stints[report.season.id, report.club.league].append(tally)
    league = _League(tallies)
    for report, tally in tallies.items():
        whole = stints[report.season.id, report.club.league]
        against = _sides((each.batting for each in whole), _BY_HAND)
        unseen = max(1.0, report.whole_bat.chances + report.whole_bat.free_passes - _size(*against))
        report.lefties_faced = (_size(against[1]) + unseen * report.lefties_faced) / (
            _size(*against) + unseen
        )
        report.observed = league.compare(report, tally, whole)
    everyone = tallies.values()
    chances = sum(kind.chances for each in everyone for kind in each.running)
    pickoffs = sum(each.on_the_mound.runners + each.behind_the_plate.runners for each in everyone)
    batters = sum(each.on_the_mound.batters for each in everyone)
    return ExtraBaseRates(ratio(pickoffs, chances), ratio(batters, chances))


class _League:
    """The league's averages, against which each player's play-by-play is compared."""

    def __init__(self, tallies: dict[PlayerReport, PlayerCounts]) -> None:
        everyone = tallies.values()
        self._home_edge = _split_ratio(_sides((each.batting for each in everyone), _BY_PARK))
        self._doubles = ratio(*_doubles(each.pitching for each in everyone))
        self._catchers = _pickoff_rate(each.behind_the_plate for each in everyone)
        self._lefties, self._pitchers = {}, {}
        for hand in "LR":
            staff = [tally for report, tally in tallies.items() if report.throws == hand]
            self._lefties[hand] = _split_ratio(_sides((each.pitching for each in staff), _BY_HAND))
            self._pitchers[hand] = _pickoff_rate(each.on_the_mound for each in staff)
        self._running = [
            # Whole numbers.
            (ratio(sum(x.taken for x in kind), n), ratio(sum(x.thrown_out for x in kind), n))
            for kind in zip(*(each.running for each in everyone), strict=True)
            for n in [sum(each.chances for each in kind)]  # Whole numbers.
        ]

    def compare(
        self, report: PlayerReport, here: PlayerCounts, whole: Sequence[PlayerCounts]
    ) -> Observed:
        """Parks go by his time with this club, and all else by his `whole` season."""
        club = report.club
        park = park_factors(club)
        platoon = splits.platoon(report.bats, club.year, report.lefties_faced)
        mounds = splits.pitching_parks(park)
        in_the_park = mounds[1].over(mounds[0])
        against = _sides((each.batting for each in whole), _BY_HAND)
        faced = _sides((each.pitching for each in whole), _BY_HAND)
        lefties = (_size(faced[1]) + 2) / (_size(*faced) + 5)  # Two in five are, as a rule.
        bats_at_home = _split_ratio(
            _sides([here.batting], _BY_PARK), in_the_park.times(self._home_edge)
        )
        works_at_home = _split_ratio(
            _sides([here.pitching], _BY_PARK), in_the_park.over(self._home_edge)
        )
        doubles, hits = _doubles(each.pitching for each in whole)

        runs = [pair for each in whole for pair in zip(each.running, self._running, strict=True)]
        chances = sum(own.chances for own, _ in runs)
        taken = fsum(own.taken - own.chances * usual for own, (usual, _) in runs)
        thrown_out = fsum(own.thrown_out - own.chances * usual for own, (_, usual) in runs)
        return Observed(
            batting_hands=splits.leaning(
                platoon, _split_ratio(against, platoon[1].over(platoon[0])), report.lefties_faced
            ),
            batting_parks=splits.leaning(splits.batting_parks(park), bats_at_home, 0.5),
            pitching_hands=splits.leaning(
                (EVEN, EVEN), _split_ratio(faced, self._lefties[report.throws]), lefties
            ),
            pitching_parks=splits.leaning(mounds, works_at_home, 0.5),
            doubles=Observation(
                ratio(doubles, hits * self._doubles, 1), hits / (hits + _PULL_IN_HITS)
            ),
            extra_bases=Observation(ratio(taken, chances), chances / (chances + _PULL_IN_ADVANCES)),
            thrown_out=thrown_out / (chances + _PULL_IN_OUTS_ON_BASE),
            on_the_mound=_pickoff_rate(
                (each.on_the_mound for each in whole), self._pitchers[report.throws]
            ),
            behind_the_plate=_pickoff_rate(
                (each.behind_the_plate for each in whole), self._catchers
            ),
        )


def _tally(player: PlayerSeason, club: Club, season: PlayByPlay) -> PlayerCounts | None:
    return season.tallies.get(club.retro_code, {}).get(player.retro_id)


def _sides(players: Iterable[Sequence[Results]], groups: Sequence[Sequence[int]]) -> Sides:
    """Pool four-way splits into two."""
    lines = list(players)
    first, second = (_pooled(each[index] for each in lines for index in group) for group in groups)
    return first, second


def _pooled(lines: Iterable[Results]) -> Results:
    # Whole numbers.
    return Results(*map(sum, zip(*map(msgspec.structs.astuple, lines), strict=True)))


def _size(*lines: Results) -> int:
    return sum(each.chances + each.free_passes for each in lines)


def _counts(line: Results) -> tuple[Rates, Rates]:
    """How often each outcome came, and in how many tries."""
    counts = Rates(
        line.free_passes, line.homers, line.triples, line.doubles, line.singles, line.strikeouts
    )
    return counts, Rates(_size(line), *[line.chances] * 5)


def _split_ratio(sides: Sides, expected: Rates = EVEN) -> Rates:
    """The ratio of the second split's rates to the first's, beyond what is `expected`.

    Each split is padded with average trips, so that a small sample has little effect.
    """

    def lean(first: float, tries: float, second: float, more: float, tilt: float) -> float:
        usual = ratio(first + second, tries + more * tilt)
        pull = max(_PULL_IN_TRIPS, ratio(_PULL_IN_TIMES, usual))
        on_first_side = (first + pull * usual) / (tries + pull)
        return ratio((second / tilt + pull * usual) / (more + pull), on_first_side, 1)

    return Rates._make(map(lean, *_counts(sides[0]), *_counts(sides[1]), expected))


def _doubles(pitchers: Iterable[Sequence[Results]]) -> tuple[int, int]:
    """Doubles allowed, and all the hits that stayed in the park."""
    line = _pooled(each for own in pitchers for each in own)
    return line.doubles, line.singles + line.doubles + line.triples


def _pickoff_rate(lines: Iterable[Pickoffs], usual: float | None = None) -> float:
    pairs = [(each.runners, each.batters) for each in lines]
    pull = 0 if usual is None else _PULL_IN_BATTERS
    runners = sum(runners for runners, _ in pairs) + pull * (usual or 0)
    return ratio(runners, sum(batters for _, batters in pairs) + pull)
