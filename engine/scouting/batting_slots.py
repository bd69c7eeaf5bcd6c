"""The signs of where a man batted: how often he came up, scored and drove in runs."""

from collections.abc import Sequence
from math import fsum
from typing import NamedTuple

from engine.baseball.field import DESIGNATED_HITTER
from engine.scouting.estimates import ratio
from engine.scouting.player_report import PlayerReport

# Judged: a short record is mixed with this many games or trips of an ordinary reserve's.
_RESERVE_GAMES, _RESERVE_TURNS = 15, 0.96
_RESERVE_TRIPS, _RESERVE_RUNS, _RESERVE_RUNS_BATTED_IN = 60, 0.8, 0.7
# Judged: the first and last slots differ from the mean by a tenth, so more than this is bad data.
_FEWEST_TURNS, _MOST_TURNS = 0.85, 1.15
# Judged: about how many trips a man gets in a game that he does not start.
_TRIPS_OFF_THE_BENCH = 1.1
# Counted: a slot has a ninth of a trip more than the next, of 4.25. So the first eight have this
# many for each that all nine have.
_TURNS_AHEAD_OF_A_PITCHER = 1.013


class SlotSigns(NamedTuple):
    """Each is a multiple of his team's average."""

    turns: float = 1.0  # In a whole game, against all nine slots.
    runs: float = 1.0  # This and the next are per trip to the plate, against its hitters.
    runs_batted_in: float = 1.0


def slot_signs(reports: Sequence[PlayerReport], games: int) -> list[SlotSigns]:
    """For each player of a club that played so many games."""
    hitters = [each for each in reports if not each.is_pitcher]
    turns = {each: _turns_and_games(each, games) for each in hitters}
    usual_turns = ratio(fsum(x for x, _ in turns.values()), fsum(x for _, x in turns.values()))
    usual_turns /= 1 + (_TURNS_AHEAD_OF_A_PITCHER - 1) * _share_without_dh(hitters, games)
    trips = fsum(each.bat.plate_appearances for each in hitters)
    usual_runs = ratio(sum(each.season.batting.runs for each in hitters), trips)
    usual_batted_in = ratio(sum(each.season.batting.runs_batted_in or 0 for each in hitters), trips)

    def signs(report: PlayerReport) -> SlotSigns:
        batting, own_trips = report.season.batting, report.bat.plate_appearances

        def per_trip(count: int, usual: float, reserves: float) -> float:
            return round(_index(count, own_trips, usual, reserves, _RESERVE_TRIPS), 2)

        turn_index = _index(*turns[report], usual_turns, _RESERVE_TURNS, _RESERVE_GAMES)
        return SlotSigns(
            round(max(_FEWEST_TURNS, min(_MOST_TURNS, turn_index)), 3),
            per_trip(batting.runs, usual_runs, _RESERVE_RUNS),
            per_trip(batting.runs_batted_in or 0, usual_batted_in, _RESERVE_RUNS_BATTED_IN),
        )

    return [SlotSigns() if each.is_pitcher else signs(each) for each in reports]


def _share_without_dh(hitters: Sequence[PlayerReport], games: int) -> float:
    gloves = (
        each.gloves[DESIGNATED_HITTER] for each in hitters if DESIGNATED_HITTER in each.gloves
    )
    return max(0.0, 1 - ratio(fsum(glove.starts for glove in gloves), games))


def _index(count: float, chances: float, usual: float, reserves: float, pull: int) -> float:
    """A rate over the usual one, pulled toward a reserve's. It is 1 if nobody kept the count."""
    return (count / usual + pull * reserves) / (chances + pull) if usual > 0 else 1.0


def _turns_and_games(report: PlayerReport, club_games: int) -> tuple[float, float]:
    """His trips to the plate and the whole games that they took, averaged over two ways to tell.

    Starts overcount a man who often left early, and innings in the field are not always known.
    """
    played, gloves = report.season.batting.games, report.gloves
    starts = min(played, fsum(glove.starts for glove in gloves.values()))
    by_innings = fsum(
        gloves[at].starts if at == DESIGNATED_HITTER else share * club_games
        for at, share in report.innings_share.items()
    )
    trips = report.bat.plate_appearances
    as_starter = trips - _TRIPS_OFF_THE_BENCH * (played - starts)
    as_fielder = trips - (report.season.pinch_hit_games or 0)
    return max(0.0, as_starter + as_fielder) / 2, (starts + min(played, by_innings)) / 2
