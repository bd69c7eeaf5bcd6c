"""Pinch hitters, pinch runners, double switches and better gloves."""

from engine.baseball import changes
from engine.baseball.field import CATCHER, DESIGNATED_HITTER, ON_SECOND, PINCH_HITTER, PITCHER
from engine.baseball.game import Game
from engine.baseball.log import NOT_BATTING, Change, Turn, is_play
from engine.baseball.profile import Glove
from engine.baseball.regulations import INNINGS
from engine.baseball.side import Side
from engine.baseball.team import Player
from engine.manager import attention
from engine.manager.bullpen import Bullpen
from engine.manager.habits import habits_of
from engine.manager.platoon import platoon_edge
from engine.manager.questions.offense import (
    FIRST_SUBSTITUTES,
    PINCH_HITS,
    PINCH_RUNS,
    slowest_runner,
)
from engine.manager.questions.pitching import LATE
from engine.manager.randomness import Draws, pick
from engine.manager.vacancies import best_at, uncovered

# Judged: the bench often has nobody fit for a move, so he looks for one more often than real
# managers made it. When its best bat is the designated hitter it is soon used up, so he looks this
# many times for each pinch hitter that his team used in a game, if that is more.
_LOOKS_FOR_A_HITTER, _LOOKS_WITH_A_DH = 1.9, 4.8
_SHORT_BENCH = 5.2  # Judged: a bench of this size has a pinch runner only half of the time.
# Judged: runs a trip that the platoon edge is worth; and above the league's, at which a hitter is
# too good to lose in a double switch, or early for a pinch runner.
_PLATOON_RUNS, _GOOD_BAT = 0.012, 0.01
# Judged: runs a trip by which a pinch hitter must be the better: as a rule; for a man who is seldom
# lifted; and by which he may be the weaker in a season's game that is out of reach.
_BETTER_BY, _FAR_BETTER_BY, _WEAKER_BY = 0.005, 0.05, 0.025
_HEART_OF_THE_ORDER = (2, 3, 4)  # Slots, from 0.
_REGULARS_TRIPS = 2.5  # Judged: for each of his team's games.
# Judged: a manager doubts a good record until it is long. He mixes it with this many trips of a
# spare hitter's, who is this many runs a trip from the league's.
_SPARE_TRIPS, _SPARE_VALUE = 100, -0.03
_PROVEN_TRIPS = 30  # Judged: with fewer, he bats in a close game only if nobody else can.
# Judged: how often a pinch hitter is chosen, by his hand and the pitcher's.
_BY_HANDS = {"LL": 0.15, "RR": 0.5, "LR": 1.3, "RL": 1.5, "BL": 1.0, "BR": 1.0}
_FEWEST_PINCH_HITS = 0.1  # Judged: so that a man who never did it can still be asked.
_FASTER_BY = 0.15  # Judged: in speed score, which runs from 0 to 1.
_GLOVE_OCCASIONS = 0.8  # Judged: late innings with a lead, in a game.
# Judged: the gain in range score that pays for a change, and the most that is added for a man who
# often came in late. One who is well ahead of his playing time is not considered.
_BETTER_GLOVE, _LATE_GLOVE, _LATE_GAMES, _LEAST_NEED = 0.45, 0.4, 40, 0.1
_GRADES = {"SD": 1, "T-1": 1, "--": 0, "LD": -1, "T+1": -1}  # Of range and arm.
_PITCHERS_GIVE_WAY = 1950  # Judged: from then, hardly any pitcher batted when behind in the ninth.
_WITHIN_REACH = 4  # Judged: runs. One swing can make them up.


class Bench:
    __slots__ = ("_bullpen", "_draws", "_game", "_habits", "_runner_lean", "_side")

    def __init__(self, game: Game, side: Side, draws: Draws, bullpen: Bullpen) -> None:
        self._game, self._side, self._draws, self._bullpen = game, side, draws, bullpen
        self._habits = habits_of(side.team.year)
        bench = [each for each in side.lineup.reserves if not each.is_pitcher]
        self._runner_lean = 1 + _SHORT_BENCH / max(1, len(bench))

    def bring_in(self, reliever: Player) -> Change:
        """A pitching change; as a double switch if he would otherwise have to bat at once."""
        side = self._side
        slot = side.fielders[PITCHER].slot
        due_soon = slot != NOT_BATTING and (slot - side.due_up) % 9 < 3
        stays_a_while = self._game.outs > 0 and 6 <= self._game.inning <= 8
        if due_soon and stays_a_while and side.team.habits.pinch_hitters > 1:
            last = side.order[side.due_up - 1]
            gloves = _backups(side.reserves, last.position)
            can_spare = last.player.offense.value < _GOOD_BAT and last.position != CATCHER
            if can_spare and gloves and reliever not in gloves:
                wanted = {PITCHER: reliever, last.position: best_at(side, last.position, gloves)}
                return changes.realign(side, wanted, double_switch=True)
        return changes.relieve(side, reliever)

    def pinch_hit(self) -> Change | None:
        game = self._game
        batter = game.batter
        if batter.position == PITCHER:
            return None if game.at_bat else self._pinch_hit_for_pitcher()
        draw = self._draws.pinch_hit[game.batters_faced]
        most = attention.PINCH_HIT - attention.PINCH_HIT_PER_RUN * batter.player.offense.value
        if draw >= most and draw >= attention.LEAST_PINCH_HIT:
            return None
        if game.at_bat or batter.position >= PINCH_HITTER:
            return None
        lean = _LOOKS_FOR_A_HITTER
        if self._side.fielders[PITCHER].slot == NOT_BATTING:
            lean = max(lean, _LOOKS_WITH_A_DH * self._side.team.habits.pinch_hitters)
        is_wanted = draw < self._habits[PINCH_HITS].chance(game, draw, lean)
        return self._pinch_hit_for_fielder() if is_wanted else None

    def pinch_run(self) -> Change | None:
        game = self._game
        draw = self._draws.pinch_run[game.batters_faced]
        if draw >= attention.PINCH_RUN * (game.inning - FIRST_SUBSTITUTES + 1) or game.at_bat:
            return None
        is_wanted = draw < self._habits[PINCH_RUNS].chance(game, draw, self._runner_lean)
        return self._run_for_slowest() if is_wanted else None

    def better_glove(self) -> Change | None:
        """With a late lead, one better fielder for a man who has just batted."""
        game, side = self._game, self._side
        rate = side.team.habits.defensive_changes / _GLOVE_OCCASIONS
        if self._draws.glove[game.batters_faced] >= rate or self._has_just_changed():
            return None
        just_batted = [side.order[side.due_up - back] for back in range(1, 6)]
        fielders = {man.position: man for man in just_batted if man.position < DESIGNATED_HITTER}
        best, most = None, _BETTER_GLOVE
        for player in side.reserves:
            if player.is_pitcher or self._need(player) < _LEAST_NEED:
                continue
            for glove in player.gloves:
                if glove.position != PITCHER and (man := fielders.get(glove.position)):
                    present = man.player.glove_at[glove.position]
                    gain = glove.range_score - present.range_score
                    gain += min(_LATE_GLOVE, (glove.games - glove.starts) / _LATE_GAMES)
                    if gain > most and _is_an_upgrade(glove, present):
                        best, most = {glove.position: player}, gain
        return changes.realign(side, best) if best else None

    def _run_for_slowest(self) -> Change | None:
        game = self._game
        base = slowest_runner(game)
        runner = game.runner(base)
        if runner.position == PITCHER or self._has_just_changed() or self._must_stay_on(base):
            return None
        position = runner.position
        if position >= PINCH_HITTER:
            standing = changes.defense(self._side).items()
            position = next((at for at, man in standing if man is runner), DESIGNATED_HITTER)
        bar = runner.player.offense.speed_score + _FASTER_BY
        faster = [each for each in self._candidates(position) if each.offense.speed_score > bar]
        if not faster:
            return None
        best = max(faster, key=lambda each: (each.usage.pinch_runs + 1) * each.offense.speed_score)
        return changes.pinch(game, best, base)

    def _must_stay_on(self, base: int) -> bool:
        """Whether this runner's run could not count, or his bat is still needed."""
        game, side = self._game, self._side
        ahead_of_him = sum(other > base for other in game.runners)
        if side.home and game.inning >= game.last_inning and game.lead + ahead_of_him > 0:
            return True
        is_good_bat = game.runner(base).player.offense.value >= _GOOD_BAT
        return is_good_bat and game.inning <= LATE and not side.lineup.is_paced

    def _pinch_hit_for_fielder(self) -> Change | None:
        batter = self._game.batter
        bar = self._batting_value(batter.player) + self._margin()
        candidates = self._candidates(batter.position)
        return self._send_up([each for each in candidates if self._batting_value(each) > bar])

    def _margin(self) -> float:
        """By how much a pinch hitter must be better than the fielder who is due up."""
        game, side, batter = self._game, self._side, self._game.batter
        if abs(game.lead) > _WITHIN_REACH and side.lineup.is_paced:
            return -_WEAKER_BY
        trips = batter.player.usage.plate_appearances
        is_regular = trips >= _REGULARS_TRIPS * side.team.habits.games
        is_early_lead = game.inning == FIRST_SUBSTITUTES and game.lead > 0
        if is_regular and (batter.slot in _HEART_OF_THE_ORDER or is_early_lead):
            return _FAR_BETTER_BY
        return _BETTER_BY

    def _pinch_hit_for_pitcher(self) -> Change | None:
        game, bullpen = self._game, self._bullpen
        if game.inning >= INNINGS and -_WITHIN_REACH <= game.lead < 0:
            may_bat = self._side.lineup.is_paced and self._side.team.year < _PITCHERS_GIVE_WAY
            if may_bat and not bullpen.is_done():
                return None
            # There may be no next inning to keep a catcher or a rested pitcher for.
            has_relief = bullpen.emergency_pitcher(pitchers_only=True) is not None
            candidates = self._candidates(PITCHER) or self._side.reserves if has_relief else []
        elif (bullpen.is_done() or self._pitcher_gives_way()) and bullpen.arms():
            candidates = self._candidates(PITCHER)
        else:
            return None
        bar = game.batter.player.offense.value
        return self._send_up([each for each in candidates if each.offense.value > bar])

    def _pitcher_gives_way(self) -> bool:
        """Whether the closer is about to take over, or, outside a season, a run is needed."""
        game, side, bullpen = self._game, self._side, self._bullpen
        is_reliever = side.outing.number > 0
        is_trailing_reliever = is_reliever and game.lead < 0
        if game.inning < (FIRST_SUBSTITUTES if is_trailing_reliever else INNINGS - 1):
            return False
        if game.lead > 0:
            return is_reliever and bullpen.is_closer_next()
        if side.lineup.is_paced or side.team.year < _PITCHERS_GIVE_WAY:
            return False
        if game.lead == 0 and not is_reliever:
            has_a_man_in_scoring_position = game.bases >= ON_SECOND
            if not has_a_man_in_scoring_position or bullpen.is_near_a_no_hitter():
                return False
        # One pitcher is kept for extra innings.
        return game.lead >= -_WITHIN_REACH and len(bullpen.arms()) > 1

    def _send_up(self, hitters: list[Player]) -> Change | None:
        """The best of them if the game is all that matters, and otherwise the usual ones."""
        game = self._game
        if not hitters:
            return None
        if not self._side.lineup.is_paced and abs(game.lead) <= _WITHIN_REACH:
            proven = [each for each in hitters if each.usage.plate_appearances >= _PROVEN_TRIPS]
            return changes.pinch(game, max(proven or hitters, key=self._batting_value))
        throws = game.fielding.outing.player.throws
        weights = {
            each: (each.usage.pinch_hits + _FEWEST_PINCH_HITS)
            * self._need(each)
            * _BY_HANDS[each.bats + throws]
            for each in hitters
        }
        return changes.pinch(game, pick(weights, self._draws.substitute[game.batters_faced]))

    def _has_just_changed(self) -> bool:
        steps = (x for x in reversed(self._game.log) if is_play(x) or not isinstance(x, Turn))
        last = next(steps, None)  # A throw for fatigue is passed over.
        return isinstance(last, Change) and last.home == self._side.home

    def _candidates(self, position: int) -> list[Player]:
        """Who can bat or run for the man at this position.

        Someone must be left to take over each position. The last catcher is kept back, and so is
        the last hitter while the pitcher's turn may come.
        """
        side = self._side
        bench = [each for each in side.reserves if not each.is_pitcher or each.usage.pinch_hits > 3]
        for empty in uncovered(changes.defense(side)) if side.unsettled else ():
            if empty != position and (backups := _backups(bench, empty)):
                bench.remove(best_at(side, empty, backups))
        if PITCHER < position < DESIGNATED_HITTER:
            pitcher_bats = side.fielders[PITCHER].slot != NOT_BATTING
            if not _backups(bench, position) or (pitcher_bats and len(bench) < 3):
                return []
        catchers = _backups(bench, CATCHER)
        if position != CATCHER and len(catchers) == 1:
            bench.remove(catchers[0])
        return bench

    def _batting_value(self, batter: Player) -> float:
        pitcher = self._game.fielding.outing.player
        return _trusted_value(batter) + _PLATOON_RUNS * platoon_edge(batter, pitcher)

    def _need(self, player: Player) -> float:
        return self._side.lineup.needs_work.get(player, 1)


def _trusted_value(batter: Player) -> float:
    value, trips = batter.offense.value, batter.usage.plate_appearances
    if not trips or value <= _SPARE_VALUE:  # A card with no record is taken as it is.
        return value
    return (value * trips + _SPARE_VALUE * _SPARE_TRIPS) / (trips + _SPARE_TRIPS)


def _is_an_upgrade(glove: Glove, present: Glove) -> bool:
    """Whether it is a grade better. A catcher knows the day's pitching, so only a poor one goes."""
    grade, present_grade = (_GRADES[each.range] + _GRADES[each.arm] for each in (glove, present))
    return grade > present_grade and (glove.position != CATCHER or present_grade < 0)


def _backups(players: list[Player], position: int) -> list[Player]:
    return [each for each in players if not each.is_pitcher and each.glove_at[position].games]
