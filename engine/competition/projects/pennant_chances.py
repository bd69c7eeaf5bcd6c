"""Each club's chance of winning its league, from playing out what is left many times over.

It is only shown. No game is affected by it, and it draws on no game's dice.
"""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from functools import lru_cache
from math import comb, fsum
from random import Random

from engine.competition.config import Format
from engine.competition.formats.draw import TIE_BREAKER, seeded
from engine.competition.formats.series import BracketSlot
from engine.competition.formats.standings import Standing, divisions
from engine.competition.projects.project import Project

_TRIALS = 1000
# Judged: a real record holds luck that the cards do not repeat, so it is moved a quarter of the
# way to .500. It then counts for as many games as a season has.
_TRUST_IN_REAL_RECORD = 0.75
_GAMES_WITH_REAL_RECORD, _GAMES_WITHOUT = 160, 70
_WEAKEST = 0.05  # Judged: no club is taken to win fewer of its games, or to lose fewer.
_LEAST_CHANCE = 0.5 / _TRIALS  # Only a race that is settled has a chance of 0 or 1.
_TIE = 1e-6  # Judged: less than any difference between two records.
_BYTE = 256
_LOW_BYTES = int.from_bytes(b"\x01\x00" * _TRIALS, "little")


def pennant_chances(project: Project) -> dict[int, float]:
    """By club, in a competition that has standings. With one league, the pennant is the title."""
    race = _Race(project)
    return race.in_playoffs() if race.has_reached_playoffs() else race.from_schedule()


def title_chances(project: Project) -> dict[int, float]:
    """By club, the best first, while a bracket is being played. Double elimination has none."""
    race = _Race(project)
    is_settled = project.draw.champion is not None
    if is_settled or not race.has_reached_playoffs() or project.config.format is Format.DOUBLE:
        return {}
    return dict(sorted(race.of_last_series().items(), key=lambda each: (-each[1], each[0])))


def series_chance(game_chance: float, wins_needed: int, losses_allowed: int) -> float:
    """The chance of that many more wins, with no more than that many more losses.

    >>> series_chance(0.5, 4, 3), round(series_chance(0.6, 4, 3), 3), series_chance(0.5, 1, 2)
    (0.5, 0.71, 0.875)
    """
    games = wins_needed + losses_allowed
    return fsum(
        comb(games, wins) * game_chance**wins * (1 - game_chance) ** (games - wins)
        for wins in range(wins_needed, games + 1)
    )


class _Race:
    def __init__(self, project: Project) -> None:
        self._project, self._config, self._draw = project, project.config, project.draw
        self._standings = self._draw.standings
        self._strengths = _strengths(project)
        self._random = Random(project.config.seed)
        self._leagues = defaultdict[str, list[list[int]]](list)  # The clubs of each division.
        for (league, _), clubs in divisions(self._config.entries).items():
            self._leagues[league].append(clubs)
        self._whole_series = lru_cache(maxsize=None)(self._chance_in_series)

    def has_reached_playoffs(self) -> bool:
        rounds = {series.round for series in self._draw.series.values()}
        return self._draw.champion is not None or bool(rounds - {TIE_BREAKER})

    def in_playoffs(self) -> dict[int, float]:
        series = self._draw.series
        chances = dict.fromkeys(range(len(self._standings)), 0.0)
        if len(self._leagues) > 1:
            # A pennant leads from a league's own series, or from none, to those between leagues.
            finals = [each for key, each in series.items() if key.startswith("R")]
            spots = [x for each in finals for x in each.spots if not x.won.startswith("R")]
        elif self._draw.champion is not None:
            spots = [BracketSlot(self._draw.champion)]
        else:
            return chances | self.of_last_series()
        for spot in spots:
            chances |= self._chances_of_reaching(spot)
        return chances

    def of_last_series(self) -> dict[int, float]:
        return self._chances_of_reaching(BracketSlot(None, won=next(reversed(self._draw.series))))

    def from_schedule(self) -> dict[int, float]:
        pennants = Counter[int]()
        for records in self._final_records():
            for groups in self._leagues.values():
                pennants[self._play_off(self._qualifiers(groups, records))] += 1
        chances = dict.fromkeys(range(len(self._standings)), 0.0)
        for groups in self._leagues.values():
            alive = [club for clubs in groups for club in clubs if self._is_alive(club, groups)]
            for club in alive:
                chance = max(_LEAST_CHANCE, min(1 - _LEAST_CHANCE, pennants[club] / _TRIALS))
                chances[club] = chance if len(alive) > 1 else 1.0
        return chances

    def _final_records(self) -> Iterator[list[float]]:
        """For each trial, the share of its games that each club wins, with ties broken by lot.

        All the trials of a game are played at once. A club's wins in them are one long integer,
        with two bytes for each trial.
        """
        wins = [each.wins * _LOW_BYTES for each in self._standings]
        for fixture in self._project.schedule:
            if fixture.key not in self._project.results:
                winning_throws = round(_BYTE * self._game_chance(fixture.home, fixture.away))
                outcomes = bytes([1]) * winning_throws + bytes(_BYTE - winning_throws)
                throws = self._random.randbytes(2 * _TRIALS)
                home_wins = int.from_bytes(throws.translate(outcomes), "little") & _LOW_BYTES
                wins[fixture.home] += home_wins
                wins[fixture.away] += _LOW_BYTES - home_wins
        beaten, lot = self._beaten_in_tie_breakers(), self._random.random
        shares = []
        for standing, packed in zip(self._standings, wins, strict=True):
            both = packed.to_bytes(2 * _TRIALS, "little")
            counts = (low + _BYTE * high for low, high in zip(both[::2], both[1::2], strict=True))
            tie, games = 0.0 if standing.club in beaten else _TIE, standing.scheduled or 1
            shares.append([count / games + tie * lot() for count in counts])
        return map(list, zip(*shares, strict=True))

    def _beaten_in_tie_breakers(self) -> set[int]:
        return {result.loser for each in self._draw.series.values() for result in each.results}

    def _places(self, groups: Sequence[Sequence[int]]) -> int:
        return max(self._config.qualifiers, len(groups))

    def _qualifiers(self, groups: Sequence[Sequence[int]], records: Sequence[float]) -> list[int]:
        """A league's playoff field: the winners of its divisions, and then the best of the rest."""
        record = records.__getitem__
        field = sorted((max(clubs, key=record) for clubs in groups), key=record, reverse=True)
        if wild_cards := self._places(groups) - len(field):
            others = (club for clubs in groups for club in clubs if club not in field)
            field += sorted(others, key=record, reverse=True)[:wild_cards]
        return field

    def _play_off(self, seeds: Sequence[int]) -> int:
        field = seeded(seeds)
        later_rounds = 1 if len(self._leagues) > 1 else 0
        while len(field) > 1:
            best_of = self._draw.length(len(field).bit_length() - 2 + later_rounds)
            pairs = zip(field[::2], field[1::2], strict=True)
            field = [self._winner(one, other, best_of) for one, other in pairs]
        assert field[0] is not None
        return field[0]

    def _winner(self, one: int | None, other: int | None, best_of: int) -> int | None:
        if one is None or other is None:
            return other if one is None else one
        return one if self._random.random() < self._whole_series(one, other, best_of) else other

    def _is_alive(self, club: int, groups: Sequence[Sequence[int]]) -> bool:
        """Whether it could still qualify, if it won every game and its rivals lost all theirs."""
        own, beaten = self._standings[club], self._beaten_in_tie_breakers()
        ahead = [[x for x in clubs if _is_beyond(self._standings[x], own)] for clubs in groups]
        rivals = next(x for x, clubs in zip(ahead, groups, strict=True) if club in clubs)
        if not rivals and club not in beaten:
            return True
        wild_cards_taken = sum(len(clubs) - 1 for clubs in ahead if clubs)
        return wild_cards_taken < self._places(groups) - len(groups)

    def _chances_of_reaching(self, spot: BracketSlot) -> dict[int, float]:
        if spot.club is not None:
            return {spot.club: 1.0}
        series, chances = self._draw.series[spot.won], defaultdict[int, float](float)
        ones, others = map(self._chances_of_reaching, series.spots)
        for one, reaches in ones.items():
            for other, also_reaches in others.items():
                wins = self._chance_in_series(one, other, series.terms.best_of, *series.wins)
                chances[one] += reaches * also_reaches * wins
                chances[other] += reaches * also_reaches * (1 - wins)
        return chances

    def _chance_in_series(
        self, one: int, other: int, best_of: int, wins: int = 0, losses: int = 0
    ) -> float:
        chance = self._game_chance(one, other)
        return series_chance(chance, best_of // 2 + 1 - wins, best_of // 2 - losses)

    def _game_chance(self, one: int, other: int) -> float:
        """Bill James's log5."""
        ours, theirs = self._strengths[one], self._strengths[other]
        return ours * (1 - theirs) / (ours * (1 - theirs) + theirs * (1 - ours))


def _is_beyond(rival: Standing, own: Standing) -> bool:
    return rival.wins * own.scheduled > (own.scheduled - own.losses) * rival.scheduled


def _strengths(project: Project) -> list[float]:
    """The share of its games that each club may be expected to win, against this field."""
    entries = project.config.entries
    real = {
        club: entry.real[0] / sum(entry.real)
        for club, entry in enumerate(entries)
        if any(entry.real)
    }
    usual = fsum(real.values()) / (len(real) or 1)
    strengths = []
    for standing in project.draw.standings:
        expected, games = 0.5, _GAMES_WITHOUT
        if standing.club in real:
            expected += _TRUST_IN_REAL_RECORD * (real[standing.club] - usual)
            games = _GAMES_WITH_REAL_RECORD
        share = (expected * games + standing.wins) / (games + standing.wins + standing.losses)
        strengths.append(max(_WEAKEST, min(1 - _WEAKEST, share)))
    return strengths
