"""Rates a league's players as hitters, bunters and runners, for the common profile."""

from collections.abc import Sequence

from engine.baseball.field import CATCHER
from engine.baseball.profile import Offense, Speed
from engine.scouting.estimates import BatLine, ratio, total
from engine.scouting.player_report import PlayerReport, percentiles
from engine.scouting.rates import Rates


def rate_offense(reports: Sequence[PlayerReport], hitters: Rates, runner_rate: float) -> None:
    league = total(BatLine, (report.bat for report in reports))
    weights = [0 if each.is_pitcher else each.bat.plate_appearances for each in reports]
    speeds = percentiles([_speed(report, league) for report in reports], weights)
    league_success = ratio(league.steals, league.steal_attempts, 0.6)
    league_bunts = ratio(league.bunts, league.plate_appearances)
    for report, speed in zip(reports, speeds, strict=True):
        line, rates = report.whole_bat, report.batting_rates
        trips = line.plate_appearances
        usual_bunts = league_bunts * 2 + 0.06 if report.is_pitcher else league_bunts
        bunt_rate = (line.bunts + 10 * usual_bunts) / (trips + 10)
        usual_success = league_success + 0.12 * (speed - 0.7)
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
            bunting="A" if bunt_rate > max(league_bunts, 0.004) else "B",
        )


def run_value(rates: Rates) -> float:
    """Runs per plate appearance above making an out, by linear weights."""
    hits = 0.74 * rates.single + 1.04 * rates.double + 1.33 * rates.triple + 1.68 * rates.homer
    return 0.6 * rates.walk + (1 - rates.walk) * hits


def _go_chance(steal_rate: float, runner_rate: float) -> float:
    """The chance at each throw that gives his real attempts per time on first.

    He is thrown for only with second open and the score close, which is rarer in a league with more
    men on base; and he is thrown for again if he is still there.
    """
    thrown_for, still_there = max(0.4, 0.655 - 1.9 * (runner_rate - 0.3)), 0.22
    return min(1.0, ratio(steal_rate * (1 - still_there), thrown_for - steal_rate * still_there, 1))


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
        + 0.8 * edge(line.triples, gappers, league.triples, their_gappers, 10)
        + 2.5 * edge(runs, on_base(line), their_runs, on_base(league), 40)
    )
    if report.is_pitcher:
        speed -= 0.8
    if caught:
        speed -= 0.3
    return speed


def _grade(speed: float) -> Speed:
    return "SUP" if speed > 0.95 else "AAR" if speed > 0.75 else "SLO" if speed < 0.2 else "--"
