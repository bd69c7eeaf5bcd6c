"""Each club's chance of winning its league, from playing out what is left many times over.

It is only shown. No game is affected by it, and it draws on no game's dice.
"""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from functools import cache
from random import Random

from engine.competition.config import Format
from engine.competition.formats.draw import TIE_BREAKER, Draw, seeded
from engine.competition.formats.series import BracketSlot
from engine.competition.formats.standings import Standing, divisions, leagues
from engine.competition.projects.project import Project
from engine.competition.projects.strengths import Strengths
from engine.competition.projects.trials import wins_in_trials

_TRIALS = 1000
_LEAST_CHANCE = 0.5 / _TRIALS  # Only a race that is settled has a chance of 0 or 1.
_TIE = 1e-6  # Judged: less than any difference between two records.


def pennant_chances(project: Project) -> dict[int, float]:
    """By club, in a competition that has standings. With one league, the pennant is the title."""
    draw, entries = project.draw, project.config.entries
    chances = dict.fromkeys(range(len(entries)), 0.0)
    if not _has_reached_playoffs(draw):
        return chances | _ScheduleTrials(project).chances()
    if len(leagues(entries)) > 1:
        slots = draw.pennant_slots()
    else:
        slots = [_champions_slot(draw)]
    for slot in slots:
        chances |= _chances_of_reaching(slot, draw, Strengths(project))
    return chances


def title_chances(project: Project) -> dict[int, float]:
    """By club, the best first, while a bracket is being played. Double elimination has none."""
    draw = project.draw
    is_settled = draw.champion is not None
    if is_settled or not _has_reached_playoffs(draw) or project.config.format is Format.DOUBLE:
        return {}
    chances = _chances_of_reaching(_champions_slot(draw), draw, Strengths(project))
    return dict(sorted(chances.items(), key=lambda each: (-each[1], each[0])))


def _has_reached_playoffs(draw: Draw) -> bool:
    rounds = {series.round for series in draw.series.values()}
    return draw.champion is not None or bool(rounds - {TIE_BREAKER})


def _champions_slot(draw: Draw) -> BracketSlot:
    if draw.champion is not None:
        return BracketSlot(draw.champion)
    return BracketSlot(None, won=next(reversed(draw.series)))


def _chances_of_reaching(slot: BracketSlot, draw: Draw, strengths: Strengths) -> dict[int, float]:
    """A bracket is small enough to work out exactly."""
    if slot.club is not None:
        return {slot.club: 1.0}
    series, chances = draw.series[slot.won], defaultdict[int, float](float)
    ones, others = (_chances_of_reaching(each, draw, strengths) for each in series.spots)
    for one, reaches in ones.items():
        for other, also_reaches in others.items():
            wins = strengths.series_chance(one, other, series.terms.best_of, *series.wins)
            chances[one] += reaches * also_reaches * wins
            chances[other] += reaches * also_reaches * (1 - wins)
    return chances


class _ScheduleTrials:
    """Plays out the rest of the schedule, and each league's playoffs, many times."""

    def __init__(self, project: Project) -> None:
        self._project, self._config, self._draw = project, project.config, project.draw
        self._standings = self._draw.standings
        self._strengths = Strengths(project)
        self._random = Random(project.config.seed)
        self._leagues = defaultdict[str, list[list[int]]](list)  # The clubs of each division.
        for (league, _), clubs in divisions(self._config.entries).items():
            self._leagues[league].append(clubs)
        self._whole_series = cache(self._strengths.series_chance)

    def chances(self) -> dict[int, float]:
        """Of the clubs that are not yet out."""
        pennants = Counter[int]()
        for records in self._final_records():
            for groups in self._leagues.values():
                pennants[self._play_off(self._qualifiers(groups, records))] += 1
        chances = {}
        for groups in self._leagues.values():
            alive = [club for clubs in groups for club in clubs if self._is_alive(club, groups)]
            for club in alive:
                chance = max(_LEAST_CHANCE, min(1 - _LEAST_CHANCE, pennants[club] / _TRIALS))
                chances[club] = chance if len(alive) > 1 else 1.0
        return chances

    def _final_records(self) -> Iterator[list[float]]:
        """For each trial, the share of its games that each club wins, with ties broken by lot."""
        left = (x for x in self._project.schedule if x.key not in self._project.results)
        chance = self._strengths.game_chance
        to_play = ((each.home, each.away, chance(each.home, each.away)) for each in left)
        so_far = [each.wins for each in self._standings]
        wins = wins_in_trials(so_far, to_play, _TRIALS, self._random)
        beaten, lot, gauss = self._beaten_in_tie_breakers(), self._random.random, self._random.gauss
        shares = []
        for standing, counts in zip(self._standings, wins, strict=True):
            tie, games = 0.0 if standing.club in beaten else _TIE, standing.scheduled or 1
            # It may be better or worse than it is taken for, in all the games that are left.
            games_left = standing.scheduled - standing.wins - standing.losses
            doubt = self._strengths.doubt(standing.club) * games_left
            shares.append([gauss(count, doubt) / games + tie * lot() for count in counts])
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


def _is_beyond(rival: Standing, own: Standing) -> bool:
    return rival.wins * own.scheduled > (own.scheduled - own.losses) * rival.scheduled
