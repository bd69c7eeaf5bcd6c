"""The brackets. They are derived from the results each time, so they never go out of date."""

from collections.abc import Mapping, Sequence
from functools import cached_property
from typing import TypeVar

from msgspec.structs import replace

from engine.competition.config import Format, Pairing, ProjectConfig
from engine.competition.formats.fixtures import Fixture, GameResult
from engine.competition.formats.series import BracketSlot, RealHosting, Series
from engine.competition.formats.standings import Standing, divisions, ranked, tabulate
from rosters.real_games import DIVISION_SERIES, LEAGUE_SERIES, WILD_CARD_SERIES, WORLD_SERIES

TIE_BREAKER = "Tie-breaker"
_MAIN = "R"  # Begins the key of each series in the bracket that makes the champion.
_ROUNDS = ("Final", "Semifinals", "Quarterfinals")
_LEAGUE_ROUNDS = (LEAGUE_SERIES, DIVISION_SERIES, WILD_CARD_SERIES)

Seed = TypeVar("Seed")
Slots = Sequence[BracketSlot | None]  # `None` is a bye.


class Draw:
    """Every series of a project, as far as it is known, and the champion once there is one."""

    def __init__(
        self, config: ProjectConfig, schedule: Sequence[Fixture], results: Mapping[str, GameResult]
    ) -> None:
        self._config, self._schedule, self._results = config, schedule, results
        self._unplayed = [fixture for fixture in schedule if fixture.key not in results]
        self.series: dict[str, Series] = {}
        self.division_winners: list[int] = []
        seeds = [BracketSlot(club, club + 1) for club in range(len(config.entries))]
        if config.has_standings:
            last = BracketSlot(None) if self._unplayed else self._playoffs()
        elif config.format is Format.DOUBLE:
            last = self._double_elimination(seeds)
        elif config.format is Format.POSTSEASON:
            last = self._real_bracket(seeds)
        else:
            last = self._knockout(_MAIN, seeds)
        self.champion = last.club

    @cached_property
    def upcoming(self) -> list[Fixture]:
        """The unplayed games whose clubs are known, soonest first."""
        next_games = filter(None, (series.next_fixture() for series in self.series.values()))
        return self._unplayed or sorted(next_games, key=lambda fixture: fixture.day)

    @cached_property
    def standings(self) -> list[Standing]:
        return tabulate(len(self._config.entries), self._schedule, self._results)

    def table(self, clubs: Sequence[int]) -> list[Standing]:
        """Some clubs' standings, best first; the winner of a tie-breaker leads."""
        in_order = ranked(self.standings[club] for club in clubs)
        return sorted(in_order, key=lambda each: each.club not in self.division_winners)

    @property
    def has_finished_schedule(self) -> bool:
        return not self._unplayed

    @property
    def is_one_series(self) -> bool:
        return not self._schedule and len(self.series) == 1

    def is_still_playing(self, club: int) -> bool:
        is_drawn = any(club in each.clubs and not each.is_over for each in self.series.values())
        return is_drawn or any(club in each.clubs for each in self.upcoming)

    def pennant_slots(self) -> list[BracketSlot]:
        """Where each league's champion enters the series between leagues."""
        main = {key: each for key, each in self.series.items() if key.startswith(_MAIN)}
        return [spot for each in main.values() for spot in each.spots if spot.won not in main]

    def _round(
        self, prefix: str, name: str, field: Slots, best_of: int
    ) -> tuple[list[BracketSlot | None], list[BracketSlot | None]]:
        """Pair each two neighbours, and give back the winners and the losers."""
        first_day = max((spot.free_on for spot in field if spot), default=0)
        usual = replace(self._config.terms, best_of=best_of)
        winners: list[BracketSlot | None] = []
        losers: list[BracketSlot | None] = []
        number = 0
        for one, other in zip(field[::2], field[1::2], strict=True):
            winner, loser = one or other, None
            if one and other:
                number += 1
                key = f"{prefix}-{number}"
                terms = self._config.series.get(key, usual)
                self.series[key] = Series(key, name, (one, other), terms, first_day, self._results)
                winner, loser = self.series[key].outcome()
            winners.append(winner)
            losers.append(loser)
        return winners, losers

    def length(self, rounds_to_come: int) -> int:
        """The most games that a series of this round may take."""
        lengths = self._config.lengths
        return lengths[rounds_to_come] if rounds_to_come < len(lengths) else self._usual_length

    @property
    def _usual_length(self) -> int:
        return self._config.terms.best_of

    def _knockout(
        self,
        prefix: str,
        seeds: Sequence[BracketSlot],
        names: Sequence[str] = _ROUNDS,
        after: int = 0,
    ) -> BracketSlot:
        """The winner of a knockout bracket. `after` counts the rounds that follow it."""
        field: Slots = seeded(seeds)
        rounds = len(field).bit_length() - 1
        for number, to_come in enumerate(reversed(range(rounds)), 1):
            name = names[to_come] if to_come < len(names) else f"Round of {len(field)}"
            best_of = 1 if name == TIE_BREAKER else self.length(to_come + after)
            field, _ = self._round(f"{prefix}{number}", name, field, best_of)
        return _only(field)

    def _double_elimination(self, seeds: Sequence[BracketSlot]) -> BracketSlot:
        upper: Slots = seeded(seeds)
        lower: Slots = []
        upper_rounds = lower_rounds = 0

        def losers_round(field: Slots) -> Slots:
            nonlocal lower_rounds
            # A round in which everyone has a bye is not counted.
            if any(all(pair) for pair in zip(field[::2], field[1::2], strict=True)):
                lower_rounds += 1
            name = f"Losers' round {lower_rounds}"
            return self._round(f"L{lower_rounds}", name, field, self._usual_length)[0]

        while len(upper) > 1:
            upper_rounds += 1
            name = f"Winners' round {upper_rounds}"
            upper, dropped = self._round(f"W{upper_rounds}", name, upper, self._usual_length)
            if lower:
                # They drop to the far side in turn, which puts off a rematch.
                dropped = dropped if upper_rounds % 2 else dropped[::-1]
                pairs = zip(dropped, lower, strict=True)
                lower = losers_round([spot for pair in pairs for spot in pair])
            else:
                lower = dropped
            if len(lower) > 1:
                lower = losers_round(lower)

        unbeaten, challenger = _only(upper), _only(lower)
        finalists = (unbeaten._replace(seed=1), challenger._replace(seed=2))
        winners, losers = self._round("F1", "Final", finalists, self.length(0))
        if _only(winners).club not in (None, unbeaten.club):  # Now each has lost once.
            winners, _ = self._round("F2", "Deciding final", losers + winners, self.length(0))
        return _only(winners)

    def _real_bracket(self, seeds: Sequence[BracketSlot]) -> BracketSlot:
        winners: list[BracketSlot] = []
        for number, pairing in enumerate(self._config.pairings, 1):
            one, other = (
                seeds[side] if side >= 0 else winners[-side - 1] for side in pairing.sides
            )
            key = f"P{number}-1"
            usual = replace(self._config.terms, best_of=pairing.best_of)
            terms = self._config.series.get(key, usual)
            first_day = self._first_day(pairing, (one, other))
            home_field = pairing.home_field
            if pairing.earned_between and set(pairing.earned_between) != {one.club, other.club}:
                home_field = None
            real = RealHosting(home_field, pairing.hosts)
            series = Series(key, pairing.round, (one, other), terms, first_day, self._results, real)
            self.series[key] = series
            winners.append(series.outcome()[0])
        return winners[-1]

    def _first_day(self, pairing: Pairing, spots: Sequence[BracketSlot]) -> int:
        """A real series begins on its real day, unless a side is still playing then."""
        if pairing.day is None:
            return max(spot.free_on for spot in spots)
        played = (result for spot in spots if spot.won for result in self.series[spot.won].results)
        return max([pairing.day, *(result.fixture.day + 1 for result in played)])

    def _playoffs(self) -> BracketSlot:
        config, everyone = self._config, ranked(self.standings)
        first_day = self._schedule[-1].day + 2
        if config.format is Format.ROUND_ROBIN:
            best = [each.club for each in everyone[: max(1, config.qualifiers)]]
            return self._knockout(_MAIN, _spots(best, first_day))

        groups = divisions(config.entries)
        firsts = [self._first(n, clubs, first_day) for n, clubs in enumerate(groups.values(), 1)]
        self.division_winners = [spot.club for spot in firsts if spot.club is not None]
        if len(self.division_winners) < len(firsts):
            return BracketSlot(None)
        first_day = max(spot.free_on for spot in firsts)
        leagues = list(dict.fromkeys(league for league, _ in groups))
        champions = []
        for number, league in enumerate(leagues):
            members = [club for club, entry in enumerate(config.entries) if entry.league == league]
            places = max(config.qualifiers, sum(each == league for each, _ in groups))
            seeds = _spots([each.club for each in self.table(members)[:places]], first_day)
            if len(leagues) == 1:
                return self._knockout(_MAIN, seeds)
            champions.append(self._knockout(chr(ord("A") + number), seeds, _LEAGUE_ROUNDS, 1))
        place: dict[int | None, int] = {each.club: n for n, each in enumerate(everyone, 1)}
        champions = [spot._replace(seed=place.get(spot.club, 0)) for spot in champions]
        return self._knockout(_MAIN, champions, (WORLD_SERIES, *_ROUNDS[1:]))

    def _first(self, division: int, clubs: Sequence[int], first_day: int) -> BracketSlot:
        """A division's winner. Clubs that are tied for first play it off."""
        table = ranked(self.standings[club] for club in clubs)
        tied = [each.club for each in table if each.percentage == table[0].percentage]
        return self._knockout(f"T{division}-", _spots(tied, first_day), [TIE_BREAKER] * len(tied))


def _spots(clubs: Sequence[int], free_on: int) -> list[BracketSlot]:
    return [BracketSlot(club, seed, free_on=free_on) for seed, club in enumerate(clubs, 1)]


def seeded(seeds: Sequence[Seed]) -> list[Seed | None]:
    """A bracket from top to bottom, in which the best seeds meet last and get the byes."""
    order = [0]
    while len(order) < len(seeds):
        order = [place for seed in order for place in (seed, 2 * len(order) - 1 - seed)]
    return [seeds[place] if place < len(seeds) else None for place in order]


def _only(field: Slots) -> BracketSlot:
    (spot,) = filter(None, field)
    return spot
