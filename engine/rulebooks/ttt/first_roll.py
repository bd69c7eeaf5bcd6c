"""The First Roll: walks, the battery's mishaps, and signals for the Second Roll."""

from engine.baseball import common_plays
from engine.baseball.field import CATCHER, FIRST, ON_FIRST, PITCHER, THIRD, occupied
from engine.baseball.play import Event, Play
from engine.dice import D6, D20, FOUR_DICE, POINTS, d20_of, line_of
from engine.rulebooks.charts import Charts
from engine.rulebooks.rulebook import Options
from engine.rulebooks.three_dice.field import DOUBLE_PLAY, DOUBLE_PLAY_SIGNALS, SURE_DOUBLE_PLAY
from engine.rulebooks.three_dice.rules import ThreeDiceRules
from engine.rulebooks.three_dice.swing import GREEN, Swing
from engine.rulebooks.ttt.cards import SURE_CHECK, Battery, Batting, Pitching, TeamCard

BATTERY_SIGNALS = frozenset(
    f"possible_{name}"
    for name in ("balk", "wild_pitch", "pickoff", "passed_ball", "catcher_pickoff")
)

# What a check says when the batter's result stands, and when it does not.
WALK = ("walk_allowed", "walk_denied")


class FirstRoll(ThreeDiceRules):
    def __init__(self, options: Options, charts: Charts) -> None:
        super().__init__(options, charts)
        self.three_dice = options["dice"] == "3d6"
        self._team_errors = options["errors"] == "team"
        self._errors = charts.numbers("errors")
        column = charts.column("first_roll", "signal")
        self.signals = tuple(  # By point.
            "no_effect" if self._is_off(signal, point) else signal
            for point in range(POINTS + 1)
            for signal in [column[line_of(point)]]
        )

    def first_roll(self, swing: Swing, batting: Batting, pitching: Pitching) -> Play | None:
        """Throw the First Roll. Return the play if that settles it; else leave any signal."""
        dice = swing.dice
        roll = swing.first = dice.throw("first", FOUR_DICE)
        signal = self.signals[roll]
        if signal == "possible_walk":
            if roll <= batting.walk:
                return self.walk(swing, batting, pitching)
            dice.explain("no_walk", batting.walk)
        elif signal in BATTERY_SIGNALS:
            return self.battery(swing, signal)
        elif signal in DOUBLE_PLAY_SIGNALS:
            swing.signal = self.double_play_signal(swing, signal)
        else:
            swing.signal = signal
            dice.explain(signal)
        return None

    def passes(self, swing: Swing, roll: int, check: int, plus: int, says: tuple[str, str]) -> bool:
        """The pitcher's check on a roll that fell in the batter's range."""
        dice = swing.dice
        if plus:
            check = min(SURE_CHECK, check + 20 * plus)
        if self.three_dice:
            passed = 20 * d20_of(roll) <= check
        elif not 0 < check < SURE_CHECK:
            passed = check > 0
        else:
            # The primary die covers twenty of the four hundred chances; the secondary picks one.
            reached = 20 * dice.throw("check", D20)
            if reached - 20 < check < reached:
                dice.explain("check_tied", check)
                reached += dice.throw("secondary", D20) - 20
            passed = reached <= check
        if plus:
            dice.explain("plus", plus)
        dice.explain(says[not passed], check)
        return passed

    def walk(self, swing: Swing, batting: Batting, pitching: Pitching) -> Play | None:
        swing.dice.explain("walk_range", batting.walk)
        if not self.passes(swing, swing.first, pitching.walk, batting.walk_plus, WALK):
            return None
        # With 3d6 only, the d20 is the check, so it cannot also pick out the lowest points.
        lowest = 20 * line_of(swing.first) - 10 if self.three_dice else swing.first
        if lowest > batting.hit_by_pitch:
            return common_plays.free_pass(Event.WALK, swing.game.bases)
        swing.dice.explain("hit_by_pitch")
        return common_plays.free_pass(Event.HIT_BY_PITCH, swing.game.bases)

    def battery(self, swing: Swing, signal: str) -> Play | None:
        """A possible balk, wild pitch, passed ball or pick-off."""
        game = swing.game
        if not game.bases:
            swing.dice.explain("no_effect")
            return None
        fielders = game.fielding.fielders
        pitcher: Battery = fielders[PITCHER].player.card.on_the_mound
        catcher: Battery = fielders[CATCHER].player.card.behind_the_plate
        match signal:
            case "possible_balk":
                return self.runners_up(swing, Event.BALK, pitcher.balk)
            case "possible_wild_pitch":
                return self.runners_up(swing, Event.WILD_PITCH, pitcher.wild)
            case "possible_passed_ball":
                return self.runners_up(swing, Event.PASSED_BALL, catcher.wild)
            case "possible_pickoff":
                return self.pickoff(swing, PITCHER, pitcher, occupied(game.bases)[0])
        base = THIRD if swing.lefty else FIRST
        if base in game.runners:
            return self.pickoff(swing, CATCHER, catcher, base)
        swing.dice.explain("no_effect")
        return None

    def runners_up(self, swing: Swing, event: Event, rating: int) -> Play | None:
        happens = d20_of(swing.first) <= rating
        swing.dice.explain(f"{event}" if happens else f"no_{event}", rating)
        return common_plays.runners_up(event, swing.game.bases) if happens else None

    def pickoff(self, swing: Swing, thrower: int, ratings: Battery, base: int) -> Play | None:
        d20 = d20_of(swing.first)
        if d20 <= ratings.pickoff:
            swing.dice.explain("picked_off", ratings.pickoff)
            return common_plays.picked_off(base, thrower)
        if d20 > ratings.pickoff_error:
            swing.dice.explain("no_pickoff", max(ratings.pickoff, ratings.pickoff_error))
            return None
        swing.dice.explain("wild_pickoff", ratings.pickoff_error)
        dropped = thrower == PITCHER and GREEN[line_of(swing.first)] % 2 == 0
        culprit = common_plays.covering(base, thrower) if dropped else thrower
        return common_plays.runners_up(Event.PICKOFF, swing.game.bases, culprit)

    def double_play_signal(self, swing: Swing, signal: str) -> str:
        game = swing.game
        runners = game.bases if signal == "double_play_anywhere" else game.bases & ON_FIRST
        if not runners or game.outs == 2 or swing.going:
            swing.dice.explain("no_effect")
            return ""
        team: TeamCard = game.fielding.team.card
        if signal != SURE_DOUBLE_PLAY and swing.first > team.double_play:
            swing.dice.explain("past_double_play_range", team.double_play)
            return ""
        swing.dice.explain(DOUBLE_PLAY)
        return signal if signal == SURE_DOUBLE_PLAY else DOUBLE_PLAY

    def makes_error(self, swing: Swing, position: int) -> bool:
        if swing.signal != "possible_error":
            return False
        team: TeamCard = swing.game.fielding.team.card
        reach = self.glove(swing, position).range if self._team_errors else "--"
        if self._team_errors:
            limit = team.errors + 20 * self._errors["limited_extra_lines"] * (reach == "LD")
        else:
            own = swing.game.fielding.fielders[position].player.card.errors
            limit = own.get(position, team.out_of_position[position])
        if swing.first > limit:
            swing.dice.explain("no_error", limit)
            return False
        if reach == "SD" and swing.chart_die() <= self._errors["superior_saves_up_to"]:
            swing.dice.explain("error_saved")
            return False
        swing.dice.explain("error", limit)
        return True

    def error_bases(self, swing: Swing) -> int:
        result = swing.read(self.charts.column("errors", "bases"), swing.dice.throw("error", D6))
        return 2 if result == "two_base_error" else 1

    def pivot(self, swing: Swing) -> int:
        team: TeamCard = swing.game.fielding.team.card
        return team.pivot

    def _is_off(self, signal: str, point: int) -> bool:
        """Whether an option silences a signal."""
        if signal == "surprise_homer":
            highest = self.charts.numbers("first_roll")["surprise_homer_up_to"]
            return self.options["surprise_homers"] == "off" or d20_of(point) > highest
        return self.is_off(signal)
