"""Rates a league's players as hitters, bunters and runners, for the common profile."""

from collections.abc import Sequence

from engine.baseball.field import CATCHER
from engine.baseball.profile import Offense, Speed
from engine.scouting.estimates import BatLine, ratio, total
from engine.scouting.player_report import PlayerReport, percentiles
from engine.scouting.rates import Rates

# Judged: linear weights, in runs above an out.
_WALK, _SINGLE, _DOUBLE, _TRIPLE, _HOMER = 0.6, 0.74, 1.04, 1.33, 1.68

# Judged: a pitcher's sacrifices a trip, beyond twice the league's; and the fewest for an A bunter.
_PITCHERS_BUNTS, _FEWEST_BUNTS_FOR_A = 0.06, 0.004
# Judged: steals that succeed, in a league with no figures. A runner's own share rises with his
# speed score, and equals the league's at the score of the usual base stealer.
_STEAL_SUCCESS, _SUCCESS_PER_SPEED, _STEALERS_SPEED = 0.6, 0.12, 0.7

# Judged: of a runner's times on first, the share with second open and the score close. It falls as
# more of a league's batters reach base than usual, down to a floor.
_THROWN_FOR, _LESS_PER_RUNNER, _USUAL_RUNNERS, _LEAST_THROWN_FOR = 0.655, 1.9, 0.3, 0.4
_STILL_THERE = 0.22  # Judged: the chance that he is thrown for again, for the next batter.

# Judged: what triples and runs say about speed, beside steals; and how much slower than their
# figures pitchers and catchers are.
_TRIPLES_WEIGHT, _RUNS_WEIGHT, _PITCHER_SLOWER, _CATCHER_SLOWER = 0.8, 2.5, 0.8, 0.3
_SUPERIOR, _ABOVE_AVERAGE, _SLOW = 0.95, 0.75, 0.2  # Judged: the speed score for each grade.


def rate_offense(reports: Sequence[PlayerReport], hitters: Rates, runner_rate: float) -> None:
    league = total(BatLine, (report.bat for report in reports))
    weights = [0 if each.is_pitcher else each.bat.plate_appearances for each in reports]
    speeds = percentiles([_speed(report, league) for report in reports], weights)
    league_success = ratio(league.steals, league.steal_attempts, _STEAL_SUCCESS)
    league_bunts = ratio(league.bunts, league.plate_appearances)
    for report, speed in zip(reports, speeds, strict=True):
        line, rates = report.whole_bat, report.batting_rates
        trips = line.plate_appearances
        usual_bunts = league_bunts * 2 + _PITCHERS_BUNTS if report.is_pitcher else league_bunts
        bunt_rate = (line.bunts + 10 * usual_bunts) / (trips + 10)
        usual_success = league_success + _SUCCESS_PER_SPEED * (speed - _STEALERS_SPEED)
        steal_rate = round(line.steal_attempts / (line.times_on_first + 1), 3)
        report.offense = Offense(
            on_base=round(rates.walk + (1 - rates.walk) * rates.hit, 3),
            power=round((1 - rates.walk) * (rates.double + 2 * rates.triple + 3 * rates.homer), 3),
            value=round(run_value(rates) - run_value(hitters), 3),
            strikeout_rate=round(_strikeouts(rates), 3),
            strikeout_index=round(ratio(_strikeouts(rates), _strikeouts(hitters), 1), 3),
            bunt_rate=round(bunt_rate, 4),
            intentional_walk_rate=round(line.intentional_walks / (trips + 5), 4),
            steal_rate=steal_rate,
            go_chance=round(_go_chance(steal_rate, runner_rate), 4),
            steal_success=round((line.steals + 8 * usual_success) / (line.steal_attempts + 8), 3),
            steals=round(line.steals),
            speed_score=speed,
            speed=_grade(speed),
            bunting="A" if bunt_rate > max(league_bunts, _FEWEST_BUNTS_FOR_A) else "B",
        )


def run_value(rates: Rates) -> float:
    """Runs per plate appearance above making an out, by linear weights."""
    hits = _SINGLE * rates.single + _DOUBLE * rates.double + _TRIPLE * rates.triple
    hits += _HOMER * rates.homer
    return _WALK * rates.walk + (1 - rates.walk) * hits


def _go_chance(steal_rate: float, runner_rate: float) -> float:
    """The chance at each throw that gives his real attempts per time on first."""
    thrown_for = _THROWN_FOR - _LESS_PER_RUNNER * (runner_rate - _USUAL_RUNNERS)
    throws = max(_LEAST_THROWN_FOR, thrown_for) - steal_rate * _STILL_THERE
    return min(1.0, ratio(steal_rate * (1 - _STILL_THERE), throws, 1))


def _strikeouts(rates: Rates) -> float:
    return (1 - rates.walk) * rates.strikeout


def _speed(report: PlayerReport, league: BatLine) -> float:
    """Steals, triples and runs, each against the league's and each pulled toward it."""
    line = report.whole_bat

    def edge(own: float, chances: float, theirs: float, their_chances: float, pull: int) -> float:
        usual = ratio(theirs, their_chances)
        return float(ratio((own + pull * usual) / (chances + pull), usual, 1) ** 0.5) - 1

    def on_base(each: BatLine) -> float:
        return each.times_on_first + each.doubles + each.triples

    gappers, their_gappers = line.doubles + line.triples, league.doubles + league.triples
    runs, their_runs = max(0, line.runs - line.homers), league.runs - league.homers
    caught = any(each.position == CATCHER and each.games > 5 for each in report.season.fielding)
    speed = (
        edge(line.steals, line.times_on_first, league.steals, league.times_on_first, 15)
        + _TRIPLES_WEIGHT * edge(line.triples, gappers, league.triples, their_gappers, 10)
        + _RUNS_WEIGHT * edge(runs, on_base(line), their_runs, on_base(league), 40)
    )
    if report.is_pitcher:
        speed -= _PITCHER_SLOWER
    if caught:
        speed -= _CATCHER_SLOWER
    return speed


def _grade(speed: float) -> Speed:
    if speed > _SUPERIOR:
        return "SUP"
    if speed > _ABOVE_AVERAGE:
        return "AAR"
    return "SLO" if speed < _SLOW else "--"
