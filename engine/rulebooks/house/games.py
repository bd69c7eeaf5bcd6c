"""Each game's answers to what the house rules ask."""

from msgspec.structs import replace

from engine.baseball.field import CATCHER, FIRST, PITCHER, occupied
from engine.baseball.play import Event
from engine.dice import LINES, POINTS, line_of
from engine.rulebooks.ei import cards as ei
from engine.rulebooks.ei.rules import ERROR, ERROR_IF_LIMITED, ExtraInningsRules
from engine.rulebooks.house.house_rule import HouseRule
from engine.rulebooks.three_dice.swing import Swing
from engine.rulebooks.ttt import cards as ttt
from engine.rulebooks.ttt.rules import TopOfTheTenthRules


class TopOfTheTenthHouse(HouseRule[ttt.Batting, ttt.Pitching], TopOfTheTenthRules):
    def first_line(self, swing: Swing) -> int:
        return line_of(swing.first)

    def error_is_signalled(self, swing: Swing) -> bool:
        return swing.signal == "possible_error"

    def battery_rating(self, swing: Swing, event: Event) -> int:
        fielders = swing.game.fielding.fielders
        pitcher = ttt.card_of(fielders[PITCHER].player).on_the_mound
        catcher = ttt.card_of(fielders[CATCHER].player).behind_the_plate
        if event is Event.BALK:
            return pitcher.balk
        return pitcher.wild if event is Event.WILD_PITCH else catcher.wild

    def go_chance(self, swing: Swing, base: int) -> float:
        running = ttt.card_of(swing.game.runner(base).player).running
        return running.go / POINTS

    def steal_chance(self, swing: Swing, base: int) -> float:
        running = ttt.card_of(swing.game.runner(base).player).running
        return running.steal / POINTS

    def pitchers_hold(self, swing: Swing, base: int) -> int:
        return 0

    def tired(self, pitching: ttt.Pitching) -> ttt.Pitching:
        more = 20 * self.charts.numbers("closer_stamina")["fatigue_primary_numbers"]
        checks = {name: getattr(pitching, name) for name in ("walk", "homer", "double", "single")}
        return replace(pitching, **{k: min(ttt.SURE_CHECK, n + more) for k, n in checks.items()})


class ExtraInningsHouse(HouseRule[ei.Batting, ei.Pitching], ExtraInningsRules):
    def first_line(self, swing: Swing) -> int:
        return swing.first

    def error_is_signalled(self, swing: Swing) -> bool:
        return swing.signal in (ERROR, ERROR_IF_LIMITED)

    def battery_rating(self, swing: Swing, event: Event) -> int:
        game, numbers = swing.game, self.charts.numbers("strat_running")
        if event is Event.BALK:
            speeds = {game.runner(base).player.offense.speed for base in occupied(game.bases)}
            return 0 if speeds.isdisjoint(("SUP", "AAR")) else numbers["unrated_balk"]
        blocks = swing.glove(CATCHER).range == "SD"
        return numbers[f"unrated_{event}{'_SD' * blocks}"]

    def go_chance(self, swing: Swing, base: int) -> float:
        return swing.game.runner(base).player.offense.steal_rate

    def steal_chance(self, swing: Swing, base: int) -> float:
        return self._stealing[f"second_{swing.game.runner(base).player.offense.speed}"] / LINES

    def pitchers_hold(self, swing: Swing, base: int) -> int:
        faces_him = base == FIRST and swing.game.fielding.outing.player.throws == "L"
        return round(20 * self._stealing["left_hander"] / LINES) if faces_him else 0

    def tired(self, pitching: ei.Pitching) -> ei.Pitching:
        numbers = self.charts.numbers("closer_stamina")
        return replace(
            pitching,
            walks=min(ei.WIDEST_WALK_RANGE, pitching.walks + numbers["fatigue_walk_lines"]),
            era=pitching.era + numbers["fatigue_hit_lines"],
        )
