"""Fits batting orders to the real ones in Retrosheet's game logs, and reports how near they come.

It reads every `glYYYY.zip` in a folder. The seasons that it reports on are left out of the fit.
"""

import argparse
import csv
import io
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from math import fsum, sqrt
from pathlib import Path
from typing import NamedTuple
from zipfile import ZipFile

import assets
from benchmarks.accuracy import print_row
from benchmarks.seasons import LEFT_OUT
from engine.baseball.game import Game
from engine.baseball.team import Player, Team
from engine.competition.replay import Replay, ReplayPlan
from engine.manager.batting_order import (
    CLEANUP,
    LEADOFF,
    SLOTS,
    WEIGHTS_FILE,
    BattingOrders,
    Traits,
    Weights,
    fitted_weights,
    traits_of,
)
from engine.scouting.league_season import league_season_of
from engine.scouting.teams import make_team
from engine.teams.entering import league_clubs

LEAGUES = ("AL", "NL")
FIRST_YEAR = 1901  # Of the logs that have batting orders.
# A game log's fields: each side's club, and the first of its batters' ids, names and positions.
CLUB_AND_BATTERS = ((3, 105), (6, 132))
REGULAR = 0.6  # Judged: a regular starts this share of his team's games.

# Judged: enough lineups and steps for the weights to settle, and steps small enough to be stable.
EVERY_NTH_LINEUP, STEPS, STEP_SIZE, MOMENTUM = 4, 100, 4, 0.8
SHRINKAGE = 0.0003  # Judged: by cross-validation. It keeps overlapping traits' weights small.
FOLDS = 3

Order = Sequence[tuple[Player, int]]


class TeamSeason(NamedTuple):
    team: Team
    orders: list[Order]


Trial = tuple[TeamSeason, list[Order]]  # A real team, with our orders for it.


class Accuracy(NamedTuple):
    """How far each regular's mean slot is off, and whether each team's usual men are right."""

    misses: list[float]
    leadoff: list[bool]
    cleanup: list[bool]

    @property
    def cells(self) -> list[str]:
        rms = sqrt(fsum(miss**2 for miss in self.misses) / len(self.misses))
        return [f"{rms:.2f}", *(f"{sum(x) / len(x):.0%}" for x in (self.leadoff, self.cleanup))]


def real_season(path: Path) -> list[TeamSeason]:
    """Each team's lineups, except any that name a man whom its statistics lack."""
    logged = defaultdict(list)
    with ZipFile(path) as archive, archive.open(archive.namelist()[0]) as file:
        for row in csv.reader(io.TextIOWrapper(file, encoding="latin-1")):
            for code, first in CLUB_AND_BATTERS:
                fields = row[first : first + 3 * SLOTS]
                logged[row[code]].append(list(zip(fields[::3], fields[2::3], strict=True)))
    seasons = []
    for club in league_clubs(year_of(path)):
        if club.league in LEAGUES:
            team = make_team(league_season_of(club), club)
            men = team.by_retro_id()
            known = (x for x in logged[club.retro_code] if all(man in men for man, _ in x))
            orders: list[Order] = [[(men[man], int(at)) for man, at in each] for each in known]
            seasons += [TeamSeason(team, orders)] if orders else []
    return seasons


def year_of(path: Path) -> int:
    return int(path.stem.removeprefix("gl"))


def fit(seasons: Iterable[TeamSeason]) -> Weights:
    """The weights under which the real orders are likeliest, by gradient ascent."""
    import numpy as np

    lineups = [lineup for season in seasons for lineup in _traits_in_order(season)]
    hitters = np.array([[slot < len(lineup) for slot in range(SLOTS)] for lineup in lineups])
    traits = np.zeros((len(lineups), SLOTS, len(Traits._fields)))
    for place, lineup in enumerate(lineups):
        traits[place, : len(lineup)] = np.array(lineup) - np.mean(lineup, axis=0)
    may_bat = hitters[:, :, None] == hitters[:, None, :]  # A pitcher stays in the last slot.
    batters = traits.reshape(-1, len(Traits._fields))
    # Steps are scaled by the traits' covariance, since they differ in size and overlap.
    covariance = batters.T @ batters
    penalty = SHRINKAGE * np.diag(np.diag(covariance))
    scale = np.linalg.pinv(covariance + STEP_SIZE * penalty)

    weights, speeds = np.zeros((2, len(Traits._fields), SLOTS))
    slot_scales = np.ones((len(lineups), 1, SLOTS))
    for _ in range(STEPS):
        odds = np.exp(traits @ weights) * may_bat
        # Sinkhorn's method: scale until each batter's chances, and each slot's, add up to 1.
        for _ in range(3):
            batter_scales = 1 / (odds @ slot_scales.swapaxes(1, 2))
            slot_scales = 1 / (batter_scales.swapaxes(1, 2) @ odds)
        surprises = np.eye(SLOTS) - odds * batter_scales * slot_scales
        slopes = batters.T @ surprises.reshape(-1, SLOTS) - penalty @ weights
        speeds = MOMENTUM * speeds + STEP_SIZE * scale @ slopes
        weights += speeds
    return dict(zip(Traits._fields, weights.round(2).tolist(), strict=True))


def _traits_in_order(season: TeamSeason) -> Iterator[list[Traits]]:
    """The hitters of some of a team's lineups, without any in which a pitcher batted early."""
    traits = {player: traits_of(player, season.team) for player in season.team.players}
    for order in season.orders[::EVERY_NTH_LINEUP]:
        if not any(player.is_pitcher for player, _ in order[:-1]):
            yield [traits[player] for player, _ in order if not player.is_pitcher]


def write_weights(weights: Weights) -> str:
    return (
        "# Fitted: to real lineups, by `python -m benchmarks.batting_orders`. Each trait of a\n"
        "# batter has a weight for each slot in the order.\n"
        "#\n"
        "# The information used here was obtained free of charge from and is copyrighted by\n"
        '# Retrosheet. Interested parties may contact Retrosheet at "www.retrosheet.org".\n\n'
    ) + "".join(f"{name} = {list(row)}\n" for name, row in weights.items())


def accuracy(pairs: Iterable[Trial]) -> Accuracy:
    found = Accuracy([], [], [])
    for (team, orders), ours in pairs:
        real_slots, our_slots = _slots_by_player(orders), _slots_by_player(ours)
        for player, slots in real_slots.items():
            if slots.total() >= REGULAR * team.habits.games and player in our_slots:
                found.misses.append(_mean(our_slots[player]) - _mean(slots))
        found.leadoff.append(_usual_man(real_slots, LEADOFF) == _usual_man(our_slots, LEADOFF))
        found.cleanup.append(_usual_man(real_slots, CLEANUP) == _usual_man(our_slots, CLEANUP))
    return found


def _slots_by_player(orders: Iterable[Order]) -> dict[str, Counter[int]]:
    slots: dict[str, Counter[int]] = defaultdict(Counter)
    for order in orders:
        for slot, (player, _) in enumerate(order):
            slots[player.id][slot] += 1
    return slots


def _mean(slots: Counter[int]) -> float:
    return sum(slots.elements()) / slots.total()


def _usual_man(slots: dict[str, Counter[int]], slot: int) -> str:
    return max(sorted(slots), key=lambda player: slots[player][slot])


def rearranged(season: TeamSeason, weights: Weights) -> Trial:
    """Each day's real batters, in our order."""
    orders = BattingOrders(season.team, weights)
    return season, [orders.arrange(dict(order), game) for game, order in enumerate(season.orders)]


def cross_validated(seasons: dict[int, list[TeamSeason]]) -> dict[int, list[Trial]]:
    """Our orders for each year, under weights that were fitted without it."""
    years = sorted(seasons)
    found: dict[int, list[Trial]] = {}
    for fold in range(FOLDS):
        left_out = years[fold::FOLDS]
        weights = fit(x for year in years if year not in left_out for x in seasons[year])
        found |= {year: [rearranged(x, weights) for x in seasons[year]] for year in left_out}
    return {year: found[year] for year in years}


def replayed(year: int, seasons: Sequence[TeamSeason]) -> list[Trial]:
    """The orders of a replay, which chooses the batters too."""
    orders: dict[str, list[Order]] = defaultdict(list)

    def note(game: Game) -> None:
        for side in game.sides:
            orders[side.team.id].append(side.lineup.order)

    for league in LEAGUES:
        if not any(each.team.league == league and each.team.id in orders for each in seasons):
            Replay(ReplayPlan(year, league, seed=1)).play_once(0, note)
    return [(season, orders[season.team.id]) for season in seasons]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path, help="of Retrosheet's game logs")
    parser.add_argument("--refit", action="store_true", help="rewrite the weights; it needs numpy")
    parser.add_argument("--replay", action="store_true", help="judge replays' lineups as well")
    parser.add_argument(
        "--cross-validate",
        action="store_true",
        help="judge a change of method on the fitted seasons instead; it needs numpy",
    )
    args = parser.parse_args()

    paths = sorted(args.folder.glob("gl[0-9][0-9][0-9][0-9].zip"))
    years = {year_of(path): path for path in paths if year_of(path) >= FIRST_YEAR}
    if not set(LEFT_OUT) < set(years):
        parser.error(f"{args.folder} needs the logs of {LEFT_OUT}, and of at least one other year")
    fitted = [year for year in years if year not in LEFT_OUT]
    if args.cross_validate:
        report({"real": cross_validated({year: real_season(years[year]) for year in fitted})})
        return
    if args.refit:
        weights = fit(season for year in fitted for season in real_season(years[year]))
        Path(assets.__file__).parent.joinpath(WEIGHTS_FILE).write_text(
            write_weights(weights), encoding="utf-8"
        )

    held_out = {year: real_season(years[year]) for year in LEFT_OUT}
    trials = {"real": {y: [rearranged(x, fitted_weights()) for x in held_out[y]] for y in LEFT_OUT}}
    if args.replay:
        trials["replay's"] = {year: replayed(year, held_out[year]) for year in LEFT_OUT}
    report(trials)


def report(trials: dict[str, dict[int, list[Trial]]]) -> None:
    print_row(["Season", "Batters", "Mean slot (RMS)", "Leadoff right", "Cleanup right"])
    print_row(["---"] * 5)
    for batters, by_year in trials.items():
        for year, pairs in by_year.items():
            print_row([str(year), batters, *accuracy(pairs).cells])
        pooled = accuracy(pair for pairs in by_year.values() for pair in pairs)
        print_row(["All", batters, *pooled.cells])


if __name__ == "__main__":
    main()
