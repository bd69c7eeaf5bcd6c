"""Fits one question's weights by logistic regression, with each era pulled toward them all."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

import numpy as np

from engine.manager.habits import Question, interpolate

# The pull on each weight toward its prior, and toward moving with its neighbours.
_PULL, _SMOOTHING = 0.5, 3.0
_POOLED_PULL = 0.05  # The same pulls are this much weaker in the fit of all eras together.
_ROUNDS, _LARGEST_STEP, _SETTLED = 25, 2.0, 0.01
_UNDER_THE_CEILING = 0.96  # The share of real moves whose details weigh no more than it.


class Season(NamedTuple):
    done: np.ndarray
    counts: np.ndarray
    log_usage: np.ndarray
    design: np.ndarray  # A column for each weight, with the share of it that each row takes.


class Fit(NamedTuple):
    """Logarithms. `weights` has a row for each era, and the others a figure for each season."""

    weights: np.ndarray
    levels: list[float]
    ceilings: list[float]


def as_season(question: Question, rows: np.ndarray) -> Season:
    columns = [
        np.interp(rows[:, 3 + place], values, unit).astype(np.float32)
        for place, values in enumerate(question.factors.values())
        for unit in np.eye(len(values))
    ]
    return Season(rows[:, 0], rows[:, 1], np.log(rows[:, 2]), np.column_stack(columns))


def fit(
    question: Question,
    seasons: Mapping[int, Season],
    eras: Mapping[int, Sequence[int]],
    pool: Sequence[int],
) -> Fit:
    """Each era's weights are pulled toward those of the years in `pool`, taken together."""
    penalty = _penalty(question)
    counted = [seasons[year] for year in pool]
    pooled = _weights(counted, np.zeros(len(penalty)), _POOLED_PULL * penalty)
    by_era = np.array(
        [_weights([seasons[year] for year in years], pooled, penalty) for years in eras.values()]
    )
    levels, ceilings = [], []
    first_detail = sum(map(len, question.situation.values.values()))
    for year, season in seasons.items():
        # As the manager will read them for that year.
        weights = np.array([interpolate(list(eras), column, year) for column in by_era.T])
        if season.done.any():
            level = _level(season, season.log_usage + season.design @ weights)
            details = season.design[season.done > 0, first_detail:] @ weights[first_detail:]
            ceiling = np.quantile(details, _UNDER_THE_CEILING)
        # With no such moves, as when no pitcher batted, the season before stands.
        levels.append(level)
        ceilings.append(ceiling)
    return Fit(by_era, levels, ceilings)


def _penalty(question: Question) -> np.ndarray:
    size = sum(map(len, question.factors.values()))
    penalty, start = _PULL * np.eye(size), 0
    for values in question.factors.values():
        steps, end = np.diff(np.eye(len(values)), axis=0), start + len(values)
        penalty[start:end, start:end] += _SMOOTHING * steps.T @ steps
        start = end
    return penalty


def _weights(seasons: Sequence[Season], prior: np.ndarray, penalty: np.ndarray) -> np.ndarray:
    """Newton's method. Each season has a level of its own, which is fitted alongside."""
    seasons = [season for season in seasons if season.done.any()]
    weights = prior.copy()
    for _ in range(_ROUNDS):
        slope, curvature = penalty @ (prior - weights), penalty.copy()
        for season in seasons:
            design = season.design
            log_odds = season.log_usage + design @ weights.astype(np.float32)
            chances = _chance(log_odds + _level(season, log_odds))
            spread = (season.counts * chances * (1 - chances)).astype(np.float32)
            centred = design - spread @ design / spread.sum()  # The level takes up the mean.
            slope += (season.counts * (season.done - chances)).astype(np.float32) @ centred
            curvature += (centred.T * spread) @ centred
        step = np.linalg.solve(curvature, slope)
        largest = np.abs(step).max()
        weights += step / max(1.0, largest / _LARGEST_STEP)
        if largest < _SETTLED:
            break
    return weights


def _level(season: Season, log_odds: np.ndarray) -> float:
    """What must be added to the log odds to give as many moves as there really were."""
    moves = season.counts @ season.done
    level = np.log(moves / (season.counts @ np.exp(log_odds)))
    for _ in range(_ROUNDS):
        chances = _chance(log_odds + level)
        step = (moves - season.counts @ chances) / (season.counts @ (chances * (1 - chances)))
        level += np.clip(step, -_LARGEST_STEP, _LARGEST_STEP)
        if abs(step) < _SETTLED:
            break
    return float(level)


def _chance(log_odds: np.ndarray) -> np.ndarray:
    return 1 / (1 + np.exp(-log_odds))
