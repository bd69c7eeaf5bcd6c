"""How often each house rule acts against what its manual implies, and what it does to runs.

    python -m benchmarks.house_rules [--year 1985] [--league NL] [--times 4] [--game ttt]

A season is replayed for its lineups. Every one of its games is then played with no house rule and
with each in turn, on the same dice: a rule's own throws come from a second stream, so two games
part only where it acts. It exits 1 if a rate is more than four standard errors from the manual's.
"""

import argparse
import sys
from collections import Counter
from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial
from math import sqrt
from statistics import fmean, stdev

from engine.baseball.field import LEFT_FIELDER, ON_FIRST, ON_SECOND
from engine.baseball.game import Game
from engine.baseball.log import Call, Turn
from engine.baseball.play import Ball, Event, Play
from engine.competition.replay import Replay, ReplayPlan
from engine.dice import THREE_DICE, Decision, Dice, DiceSet, derive_seed, stream
from engine.match.setup import Setup
from engine.match.simulation import simulate
from engine.rulebooks.charts import Charts
from engine.rulebooks.house.parks import park_of
from engine.rulebooks.house.switches import NAMES, ON
from engine.rulebooks.registry import rulebook

HOUSE_THROWS = {"wall", "bounce", "stop_sign", "cut_off", "coach", "override", "card", "lead"}
PARKS = Charts(["house/parks"])

Chances = Counter[float]  # How many times the rule had each chance of acting.
Rate = tuple[str, str, int, Chances]  # What happened, out of what, how often, and its chances.


class PlayedSeason:
    """What the dice were said to mean, and the plays that followed."""

    def __init__(self) -> None:
        self.said = Counter[tuple[str, int]]()
        self.plays = Counter[tuple[Call, Play, bool]]()  # With whether it was on turf.
        self.single_whites = Counter[int]()  # The white die of each roll in a singles range.
        self.runs: list[int] = []
        self.saveless: list[bool] = []  # Whether each closer with no saves was fatigued.

    def add(self, game: Game) -> None:
        on_turf = park_of(PARKS, game.home.team.id).surface == "turf"
        self.plays.update((x.call, x.play, on_turf) for x in game.log if isinstance(x, Turn))
        self.runs.append(game.away.runs + game.home.runs)
        for outing in (*game.away.outings, *game.home.outings):
            if outing.closing and outing.player.workload and not outing.player.workload.saves:
                self.saveless.append(outing.tired)

    def times(self, *readings: str) -> int:
        return sum(count for (name, _), count in self.said.items() if name in readings)

    def chances(self, chance: Callable[[int], float], *readings: str) -> Chances:
        """By the figure that each of these readings came with."""
        found = Chances()
        for (name, figure), count in self.said.items():
            if name in readings:
                found[chance(figure)] += count
        return found

    def count(self, fits: Callable[[Call, Play, bool], object]) -> int:
        return sum(count for key, count in self.plays.items() if fits(*key))


class WatchedDice(Dice):
    def __init__(
        self,
        season: PlayedSeason,
        seed: int,
        random: Callable[[], float],
        decide: Callable[[Decision], str],
    ) -> None:
        super().__init__(random, decide)
        self._season, self._own = season, stream(derive_seed(seed, "house"))
        self._second = (THREE_DICE, 1)

    def throw(self, name: str, dice_set: DiceSet) -> int:
        value = int((self._own if name in HOUSE_THROWS else self._random)() * dice_set.sides) + 1
        if name == "second":
            self._second = dice_set, value
        return value

    def explain(self, reading: str, figure: int = 0) -> None:
        self._season.said[reading, figure] += 1
        if reading == "single_range":
            dice_set, value = self._second
            self._season.single_whites[dict(dice_set.faces(value))["white"]] += 1


def rates(name: str, game: str, season: PlayedSeason) -> Iterator[Rate]:
    """The chances here are the manuals' and the rulings', not read from the charts."""
    times, count = season.times, season.count
    calls = count(lambda call, *_: call is Call.HIT_AND_RUN)
    match name:
        case "closer-stamina":
            tired = season.saveless
            yield "Fatigued at once", "Closers with no saves", sum(tired), Chances({1: len(tired)})
        case "tp-hit-and-run":
            yield "Foul ball", "Calls", times("fouled_off"), Chances({18 / 216: calls})
            steals, lines = (
                times("steals_first", "steal_and_wild_pitch"),
                12 if game == "ttt" else 4,
            )
            yield "Pitch in the dirt", "Calls", steals, Chances({lines / 216: calls})
        case "strat-hit-and-run":
            dirt = times("in_the_dirt", "battery_trouble")
            yield "Pitch in the dirt, or battery trouble", "Calls", dirt, Chances({0.1: calls})
            faces = {"A": 5, "B": 6, "C": 8, "D": 11}
            graded = Chances({top / 20: times(f"grade_{grade}") for grade, top in faces.items()})
            yield "Any override", "Calls", calls - times("no_override"), graded
        case "at-the-wall":
            robbed = count(lambda _, play, __: play.ball is Ball.ROBBED)
            drives = robbed + count(lambda _, play, __: play.event is Event.HOME_RUN)
            at_eight_feet = 0.08 * 0.04 + 0.17 * 0.02 + 0.5 * 0.01
            yield "Catch at the wall", "Home runs", robbed, Chances({at_eight_feet: drives})
        case "ground-rule-double":
            for surface, turf, chance in (("grass", False, 0.04), ("turf", True, 0.08)):
                doubles = [
                    (play.ball, n)
                    for (_, play, on), n in season.plays.items()
                    if on == turf and play.event is Event.DOUBLE
                ]
                bounced = sum(n for ball, n in doubles if ball is Ball.GROUND_RULE)
                chances = Chances({chance: sum(n for _, n in doubles)})
                yield "Ground-rule double", f"Doubles on {surface}", bounced, chances
        case "turf-arms":
            singles = count(lambda _, play, turf: turf and _is_clean_hit(play, 1))
            # The cards' ranges do not hold each white die equally. A 1 stays in the infield.
            whites = season.single_whites
            share = (whites[2] + whites[3]) / (whites.total() - whites[1])
            grounded = times("turf_single")
            yield "Single on the ground", "Singles on turf", grounded, Chances({share: singles})
        case "stop-sign":
            early, late = (season.said["obeys_stop_sign", top] for top in (5, 9))
            early += season.said["runs_stop_sign", 5]
            late += season.said["runs_stop_sign", 9]
            yield (
                "Runner ignores the sign",
                "Stop signs",
                times("runs_stop_sign"),
                Chances({0.006: early, 0.01: late}),
            )
        case "solitaire-coach":
            sends = season.chances(_up_to, "coach_sends", "coach_holds")
            yield "Runner is sent", "Runners", times("coach_sends"), sends
            throws = season.chances(lambda n: 1 - _up_to(n), "coach_throws", "coach_concedes")
            yield "Throw is made", "Runners sent", times("coach_throws"), throws
        case "cut-off":
            conceded = Chances(
                {0.02: times("cut_off_traps", "cut_off_holds", "cut_off_overthrown")}
            )
            yield "Runner is trapped", "Bases conceded", times("cut_off_traps"), conceded
            yield "Overthrow", "Bases conceded", times("cut_off_overthrown"), conceded
        case "odd-rolls":
            hits = count(lambda call, play, _: call is not Call.HIT_AND_RUN and _leaves_a_try(play))
            yield "Odd roll", "Hits with a base to gain", times("odd_roll"), Chances({0.5: hits})
            throws = season.chances(lambda n: n / 20, "beats_throw", "beaten_by_throw")
            yield "Runner is safe", "Throws", times("beats_throw"), throws


def _is_clean_hit(play: Play, size: int) -> bool:
    """To the outfield, with a runner on."""
    in_the_outfield = play.fielder >= LEFT_FIELDER and len(play.moves) > 1
    return play.hit_bases == size and in_the_outfield and not play.error


def _leaves_a_try(play: Play) -> bool:
    bases = sum(1 << move.start >> 1 for move in play.moves)
    single = _is_clean_hit(play, 1) and bases & (ON_FIRST + ON_SECOND)
    return bool(single or (_is_clean_hit(play, 2) and bases & ON_FIRST))


def _up_to(total: int) -> float:
    return sum(ten + six <= total for ten in range(10) for six in range(1, 7)) / 60


def setups_of(plan: ReplayPlan, times: int) -> list[Setup]:
    """Closer stamina is on, so that each lineup knows who closed yesterday."""
    replay, setups = Replay(replace(plan, options={"closer-stamina": ON})), list[Setup]()

    def keep(game: Game) -> None:
        lineups, seed = (game.away.lineup, game.home.lineup), derive_seed(plan.seed, len(setups))
        setups.append(
            Setup(rulebook(plan.game), replay.prepared.rules, game.regulations, *lineups, seed)
        )

    for number in range(times):
        replay.play_once(number, keep)
    return setups


def play(setups: list[Setup], *names: str) -> PlayedSeason:
    season, rules = PlayedSeason(), setups[0].book.rules(dict.fromkeys(names, ON))
    for setup in setups:
        season.add(simulate(replace(setup, rules=rules), partial(WatchedDice, season, setup.seed)))
    return season


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--year", type=int, default=1985)
    parser.add_argument("--league", default="NL")
    parser.add_argument("--times", type=int, default=4)
    parser.add_argument("--game", choices=("ttt", "ei"), default="ttt")
    parser.add_argument("--rule", choices=NAMES, action="append", help="only this one")
    args = parser.parse_args()
    setups = setups_of(ReplayPlan(args.year, args.league, 1, args.game), args.times)
    plain, misses = play(setups), 0
    print(f"{len(setups)} games, with {fmean(plain.runs):.2f} runs a game and no house rules.\n")
    print("| Switch | Runs a game | Event | Out of | Cases | Rate | Chart's rate |")
    print("|---|--:|---|---|--:|--:|--:|")
    for name in args.rule or NAMES:
        season = play(setups, name)
        gains = [new - old for new, old in zip(season.runs, plain.runs, strict=True)]
        lead = f"| `{name}` | {fmean(gains):+.3f} ± {stdev(gains) / sqrt(len(gains)):.3f} "
        for event, out_of, acted, chances in rates(name, args.game, season):
            implied = sum(chance * n for chance, n in chances.items())
            error = sqrt(sum(chance * (1 - chance) * n for chance, n in chances.items()))
            missed, total = abs(acted - implied) > 4 * error, chances.total()
            figures = f"{total} | {acted / (total or 1):.1%} | {implied / (total or 1):.1%}"
            print(f"{lead}| {event} | {out_of} | {figures}{' (missed)' * missed} |", flush=True)
            lead, misses = "| | ", misses + missed
    return 1 if misses else 0


if __name__ == "__main__":
    sys.exit(main())
