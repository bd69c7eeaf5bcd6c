"""Top of the Tenth's own rules: the 1st Roll, the 2nd Roll, errors and base running."""

from functools import lru_cache
from math import fsum

from engine.baseball import common_plays
from engine.baseball.field import (
    CATCHER,
    DEFENSE,
    FIRST,
    ON_FIRST,
    ON_SECOND,
    PITCHER,
    SECOND,
    THIRD,
    forced,
    occupied,
)
from engine.baseball.game import Game
from engine.baseball.log import Call
from engine.baseball.play import Event, Play
from engine.baseball.profile import Glove, Workload
from engine.baseball.team import Team
from engine.dice import (
    AT_LEAST,
    AT_MOST,
    D6,
    D20,
    FOUR_DICE,
    POINTS,
    d20_of,
    line_of,
)
from engine.rulebooks.card_rows import CardRow, plain_row
from engine.rulebooks.charts import Charts
from engine.rulebooks.rules import Options
from engine.rulebooks.three_dice.batted_balls import Moves, running, with_runner_thrown_out
from engine.rulebooks.three_dice.mishaps import MISHAP_SIGNALS
from engine.rulebooks.three_dice.rules import HARD_PITCH, ThreeDiceRules
from engine.rulebooks.three_dice.swing import (
    DOUBLE_PLAY,
    DOUBLE_PLAY_SIGNALS,
    GREEN,
    SURE_DOUBLE_PLAY,
    WHITE,
    Swing,
)
from engine.rulebooks.ttt import strikeouts
from engine.rulebooks.ttt.ball_spread import BallSpread, ByPosition, manual_spread
from engine.rulebooks.ttt.cards import (
    SURE_CHECK,
    Battery,
    BattingRatings,
    Card,
    PitchingRatings,
    Running,
    card_of,
    coarse_line,
    team_card_of,
)
from engine.rulebooks.ttt.notation import error_ratings
from engine.scouting import fitted
from engine.scouting.rates import Rates
from engine.scouting.splits import SPLIT_INDEX

_GREEN_LIGHT, _WALK_EVENT = Call.GREEN_LIGHT, Event.WALK
# What a check says when the batter's result stands, and when it does not.
WALK = ("walk_allowed", "walk_denied")
_HOMER = ("homer_allowed", "homer_denied")
_DOUBLE = ("double_allowed", "double_denied")
_SINGLE = ("single_allowed", "single_denied")
_CHECKED = {WALK: "walk", _HOMER: "homer", _DOUBLE: "double", _SINGLE: "single"}
_FIRST_LINE = 20
_SINGLES_FROM_THEIR_RANGE = 2 / 3  # Judged: the rest are longer hits that failed a check.
# By point. As bytes, they stay in the processor's cache.
_LINE_OF, _D20_OF = (bytes(map(part, range(POINTS + 1))) for part in (line_of, d20_of))

BATTERY_SIGNALS = frozenset(
    f"possible_{name}"
    for name in ("balk", "wild_pitch", "pickoff", "passed_ball", "catcher_pickoff")
)


class TopOfTheTenthRules(ThreeDiceRules[BattingRatings, PitchingRatings]):
    # Python 3.11 looks up methods slowly on an object with over 30 attributes outside its slots.
    __slots__ = (
        "_any_single_stays_in", "_errors", "_has_trailing_runner", "_running", "_spare_d20",
        "_stealing", "_team_errors", "_uses_chart", "_uses_go", "charts",
        "forces_calls", "has_guards", "has_pivot", "options", "signals", "strikeouts", "three_dice",
        "uses_arms",
    )  # fmt: skip

    explanations = ("three_dice", "house", "ttt", "life")
    guide = "ttt"

    highest_wild_rating = D20.sides  # Of a WP or a PB.

    def __init__(self, options: Options, charts: Charts) -> None:
        super().__init__(options, charts)
        self.strikeouts = strikeouts.read_chart(charts)
        self.three_dice = options["dice"] == "3d6"
        # By the 2nd Roll. With 3d6 only, its d20 is the check, so none is left for a chart.
        self._spare_d20 = bytes(POINTS + 1) if self.three_dice else _D20_OF
        self._team_errors = options["errors"] == "team"
        self._errors = charts.numbers("errors")
        column = charts.column("first_roll", "signal")
        self.signals = tuple(  # By point.
            "no_effect" if self._is_off(signal, point) else signal
            for point in range(POINTS + 1)
            for signal in [column[line_of(point)]]
        )
        self._stealing = charts.numbers("stealing")
        self._running = charts.numbers("base_running")
        self.has_pivot = options["pivot"] == "on"
        self._any_single_stays_in = options["infield_hits"] == "any_single"
        self._has_trailing_runner = options["trailing_runner"] == "on"
        self.uses_arms = options["outfield_arms"] == "on"
        self._uses_go = options["go_ratings"] != "off"
        self._uses_chart = options["base_running"] == "chart"

    def look_ups(self) -> dict[str, dict[str, str]]:
        return self.strikeouts.look_ups()

    def team_rating_rows(self, team: Team) -> list[CardRow]:
        rows, ranges = super().team_rating_rows(team), team_card_of(team).out_of_position
        unrated = plain_row("Out of position", error_ratings({at: ranges[at] for at in DEFENSE}))
        return rows if self._team_errors else [*rows, unrated]

    def ball_spread(self, allowed: Rates, year: int) -> BallSpread:
        """Where the charts send the balls in play off a staff with these rates."""
        in_the_infield = 1 if self._any_single_stays_in else _SINGLES_FROM_THEIR_RANGE
        return manual_spread(self.fielders, allowed, in_the_infield / D6.sides)

    def error_chances(self, spread: BallSpread, runners_on: float) -> ByPosition:
        """The batted balls on which each position can make an error, for one at-bat."""
        return {at: fsum(balls[at] for balls in spread) for at in DEFENSE}

    def special_call(self, swing: Swing, call: Call) -> Play:
        if call is not _GREEN_LIGHT:
            return super().special_call(swing, call)
        return self.steal(swing, (FIRST,)) if self.goes(swing) else self.swing_away(swing)

    def lines(self, swing: Swing) -> tuple[BattingRatings, PitchingRatings]:
        lines = lines_in_play(swing.game, swing.lefty)
        # A card that was typed in comes unrounded.
        return _coarse_lines(*lines) if self.three_dice else lines

    def usual_fatigue(self, load: Workload, rating: str) -> float:
        """The mean `fatigue` of a man who is used as he really was. His card is net of it."""
        return 0.0

    def singles_saved(self, glove: Glove, spread: BallSpread) -> float:
        """What a fielder's range takes away in an at-bat. His pitchers' cards are net of it."""
        return 0.0

    def swing_away(self, swing: Swing) -> Play:
        """Throw the 1st Roll, and then the 2nd unless that has settled the play."""
        batting, pitching = self.lines(swing)
        dice = swing.dice
        roll = swing.first = dice.throw("first", FOUR_DICE)
        signal = self.signals[roll]
        if signal == "possible_walk":
            if dice.takes_notes:
                dice.note_limit(batting.walk, "walk_range")
                dice.explain("walk_range" if roll <= batting.walk else "no_walk", batting.walk)
            if roll <= batting.walk and (play := self.walk(swing, batting, pitching)):
                return play
        elif signal in BATTERY_SIGNALS:
            if play := self.battery(swing, signal):
                return play
        elif signal in DOUBLE_PLAY_SIGNALS:
            swing.signal = self.double_play_signal(swing, signal)
        else:
            swing.signal = signal
            if dice.takes_notes:
                dice.explain(signal)
            if signal in MISHAP_SIGNALS:
                return self.with_mishap(swing, self.second_roll(swing, batting, pitching))
        return self.second_roll(swing, batting, pitching)

    def hit_and_run(self, swing: Swing) -> Play:
        swing.going = forced(swing.game.bases)
        return self.swing_away(swing)

    def square_to_bunt(self, swing: Swing) -> Play:
        swing.first = swing.dice.throw("first", FOUR_DICE)
        signal = self.signals[swing.first]
        if signal in BATTERY_SIGNALS:
            if play := self.battery(swing, signal):
                return play
        else:
            swing.signal = signal if signal == "possible_error" else ""
            swing.dice.explain(swing.signal or "no_effect")
        self.throw_second_roll(swing)
        return self.bunt(swing)

    def throw_second_roll(self, swing: Swing) -> int:
        roll = swing.dice.throw("second", FOUR_DICE)
        swing.line, swing.d20 = _LINE_OF[roll], self._spare_d20[roll]
        return roll

    def second_roll(self, swing: Swing, batting: BattingRatings, pitching: PitchingRatings) -> Play:
        roll = self.throw_second_roll(swing)
        stroke = self.stroke(swing) if swing.going else ""
        if roll <= batting.single and (size := self.hit_size(swing, roll, batting, pitching)):
            if size > 1 and swing.signal == "surprise_homer" and not batting.homer:
                swing.dice.explain("surprised")
                size = 4
            if size > 2 and stroke == "short_swing":
                swing.dice.note("shortened")
                size = 2
            if size == 4:
                return self.home_run(swing)
            return self.base_hit(swing, size, is_reduced=roll <= batting.double)

        first_line = self.strikeouts.first_line(batting.strikeout, pitching.strikeout)
        if stroke == HARD_PITCH and roll > batting.single and self.misses(swing, first_line):
            return self.strikeout(swing)
        if swing.dice.takes_notes:
            self._explain_out(swing, roll, batting, pitching, first_line)
        return self.ball_in_play(swing) if swing.line < first_line else self.strikeout(swing)

    def base_hit(self, swing: Swing, size: int, is_reduced: bool) -> Play:
        """Where a hit in the park goes. A single `is_reduced` if it was thrown as a longer hit."""
        may_stay_in = size == 1 and (self._any_single_stays_in or not is_reduced)
        if may_stay_in and WHITE[swing.line] == 1:
            return self.infield_hit(swing)
        return self.outfield_hit(swing, size)

    def _explain_out(
        self,
        swing: Swing,
        roll: int,
        batting: BattingRatings,
        pitching: PitchingRatings,
        first_line: int,
    ) -> None:
        dice = swing.dice
        if roll > batting.single:
            dice.note_roll(roll, "point")
            dice.note_limit(batting.single, "hits")
            dice.note("beyond_hits")
        self.strikeouts.note(dice, batting.strikeout, pitching.strikeout)
        dice.note_roll(swing.line, "line")
        dice.note_limit(first_line, "strikeouts")
        if swing.line >= first_line:
            dice.explain("strikeout", first_line)
            return
        dice.note("no_strikeout")
        if roll > batting.single:
            dice.explain("past_hits", batting.single)

    def hit_size(
        self, swing: Swing, roll: int, batting: BattingRatings, pitching: PitchingRatings
    ) -> int:
        """The bases that a roll in the batter's ranges is worth after the check; 0 for an out."""
        if swing.dice.takes_notes:
            _explain_hit_range(swing, roll, batting)
        if roll > batting.double:
            return 1 if self.passes(swing, roll, pitching.single, 0, _SINGLE) else 0
        if roll > batting.triple:
            stands = self.passes(swing, roll, pitching.double, batting.power_plus, _DOUBLE)
            return 2 if stands else 1
        if roll > batting.homer:
            return 3
        return 4 if self.passes(swing, roll, pitching.homer, batting.power_plus, _HOMER) else 1

    def interferes(self, swing: Swing) -> bool:
        return super().interferes(swing) and GREEN[swing.line] % 2 == 1

    def passes(self, swing: Swing, roll: int, check: int, plus: int, says: tuple[str, str]) -> bool:
        """The pitcher's check on a roll that fell in the batter's range."""
        dice = swing.dice
        if plus:
            check = min(SURE_CHECK, check + 20 * plus)
        tied = False
        if self.three_dice:
            passed = 20 * d20_of(roll) <= check
        elif check <= 0 or check >= SURE_CHECK:
            passed = check > 0
        else:
            # The primary die covers twenty of the four hundred chances; the secondary picks one.
            reached = 20 * dice.throw("check", D20)
            if tied := reached - 20 < check < reached:
                if dice.takes_notes:
                    self._note_check(swing, says, plus)
                    dice.explain("check_tied", check)
                reached += dice.throw("secondary", D20) - 20
            passed = reached <= check
        if not dice.takes_notes:
            return passed
        if plus:
            dice.explain("plus", plus)
        if tied:
            dice.note_limit(d20_of(check), "tie_breaker")
        else:
            self._note_check(swing, says, plus)
            if self.three_dice:
                dice.note_roll(d20_of(roll), "check_die")
            elif not 0 < check < SURE_CHECK:
                dice.note_roll(0, "no_die")
        allowed, denied = says
        dice.explain(allowed if passed else denied, check)
        return passed

    def _note_check(self, swing: Swing, says: tuple[str, str], plus: int) -> None:
        dice, rating = swing.dice, _CHECKED[says]
        _, fresh = TopOfTheTenthRules.lines(self, swing)  # Before any rule tires him.
        dice.note_limit(getattr(fresh, rating), f"{rating}_check")
        dice.note_limit(self.fatigue(swing, rating), "fatigue")
        self.note_situation(swing, rating)
        dice.note_limit(plus, "plus_card")
        dice.note_limit(SURE_CHECK, AT_MOST)

    def note_situation(self, swing: Swing, rating: str) -> None:
        """Note whatever the outs or the runners have added to one of the pitcher's checks."""

    def walk(self, swing: Swing, batting: BattingRatings, pitching: PitchingRatings) -> Play | None:
        if not self.passes(swing, swing.first, pitching.walk, batting.walk_plus, WALK):
            return None
        # With 3d6 only, the d20 is the check, so it cannot also pick out the lowest points.
        lowest = 20 * line_of(swing.first) - 10 if self.three_dice else swing.first
        if lowest > batting.hit_by_pitch:
            return common_plays.free_pass(_WALK_EVENT, swing.game.bases)
        last = (batting.hit_by_pitch + 10) // 20 * 20 if self.three_dice else batting.hit_by_pitch
        swing.dice.note_roll(swing.first, "first_point")
        swing.dice.note_limit(last, "hit_by_pitch_range")
        swing.dice.explain("hit_by_pitch")
        return common_plays.free_pass(Event.HIT_BY_PITCH, swing.game.bases)

    def battery(self, swing: Swing, signal: str) -> Play | None:
        """A possible balk, wild pitch, passed ball or pick-off."""
        game = swing.game
        if not game.bases:
            swing.dice.explain("no_effect")
            return None
        fielders = game.fielding.fielders
        pitcher = card_of(fielders[PITCHER].player).on_the_mound
        match signal:
            case "possible_balk":
                return self.runners_up(swing, Event.BALK, pitcher.balk)
            case "possible_wild_pitch":
                return self.runners_up(swing, Event.WILD_PITCH, pitcher.wild)
            case "possible_pickoff":
                return self.pickoff(swing, PITCHER, pitcher, occupied(game.bases)[0])
        catcher = card_of(fielders[CATCHER].player).behind_the_plate
        if signal == "possible_passed_ball":
            return self.runners_up(swing, Event.PASSED_BALL, catcher.wild)
        base = THIRD if swing.lefty else FIRST
        if base in game.runners:
            return self.pickoff(swing, CATCHER, catcher, base)
        swing.dice.explain("no_effect")
        return None

    def runners_up(self, swing: Swing, event: Event, rating: int, lowered: int = 0) -> Play | None:
        happens = d20_of(swing.first) <= rating - lowered
        if swing.dice.takes_notes:
            swing.dice.note_roll(d20_of(swing.first), "d20")
            swing.dice.note_limit(rating, f"{event}_rating")
            swing.dice.note_limit(-lowered, "second_chance")
            swing.dice.explain(f"{event}" if happens else f"no_{event}", rating - lowered)
        return common_plays.runners_up(event, swing.game.bases) if happens else None

    def pickoff(self, swing: Swing, thrower: int, ratings: Battery, base: int) -> Play | None:
        d20 = d20_of(swing.first)
        swing.dice.note_roll(d20, "d20")
        if d20 <= ratings.pickoff:
            swing.dice.note_limit(ratings.pickoff, "pickoff_rating", thrower)
            swing.dice.explain("picked_off", ratings.pickoff)
            return common_plays.picked_off(base, thrower)
        if d20 > ratings.pickoff_error:
            highest = max(ratings.pickoff, ratings.pickoff_error)
            swing.dice.note_limit(highest, "pickoff_ratings", thrower)
            swing.dice.explain("no_pickoff", highest)
            return None
        swing.dice.note_limit(ratings.pickoff_error, "pickoff_error_rating", thrower)
        swing.dice.explain("wild_pickoff", ratings.pickoff_error)
        dropped = thrower == PITCHER and GREEN[line_of(swing.first)] % 2 == 0
        erring_fielder = common_plays.covering(base, thrower) if dropped else thrower
        return common_plays.runners_up(Event.PICKOFF, swing.game.bases, erring_fielder)

    def double_play_signal(self, swing: Swing, signal: str) -> str:
        game = swing.game
        runners = game.bases if signal == "double_play_anywhere" else game.bases & ON_FIRST
        last = team_card_of(game.fielding.team).double_play
        if not self.threatens_double_play(swing, signal, bool(runners), last):
            return ""
        return signal if signal == SURE_DOUBLE_PLAY else DOUBLE_PLAY

    def makes_error(self, swing: Swing, position: int) -> bool:
        if swing.signal != "possible_error":
            return False
        team = team_card_of(swing.game.fielding.team)
        reach = swing.glove(position).range if self._team_errors else "--"
        if self._team_errors:
            rating, source = team.errors, "team_error_range"
        elif position in (own := card_of(swing.game.fielding.fielders[position].player).errors):
            rating, source = own[position], "error_range"
        else:
            rating, source = team.out_of_position[position], "out_of_position_range"
        extra_lines = self._errors["limited_extra_lines"] if reach == "LD" else 0
        dice, limit = swing.dice, rating + 20 * extra_lines
        within = swing.first <= limit
        if within and reach == "SD" and self.saves_error(swing, position, self._errors):
            return False
        if dice.takes_notes:
            dice.note_roll(swing.first, "first_point")
            dice.note_limit(rating, source, position)
            dice.note_limit(extra_lines, "range_LD", position)
            dice.explain("error" if within else "no_error", limit)
        return within

    def error_bases(self, swing: Swing) -> int:
        roll = swing.dice.throw("error", D6)
        result = swing.read(self.charts.column("errors", "bases"), roll, "d6")
        return 2 if result == "two_base_error" else 1

    def pivot(self, swing: Swing) -> int | None:
        return team_card_of(swing.game.fielding.team).pivot if self.has_pivot else None

    def double_play_with_first_open(self, swing: Swing, fielder: int) -> Play:
        if self.options["open_first_double_plays"] == "line_drive":
            return super().double_play_with_first_open(swing, fielder)
        bases = swing.game.bases
        return common_plays.runner_out(occupied(bases)[0], fielder, bases, True)

    def _is_off(self, signal: str, point: int) -> bool:
        """Whether an option silences a signal."""
        if signal == "surprise_homer":
            highest = self.charts.numbers("first_roll")["surprise_homer_up_to"]
            return self.options["surprise_homers"] == "off" or d20_of(point) > highest
        return self.is_mishap_off(signal)

    def allows(self, game: Game, call: Call) -> bool:
        if call is not _GREEN_LIGHT:
            return super().allows(game, call)
        return (
            self._uses_go
            and game.bases & (ON_FIRST + ON_SECOND) == ON_FIRST
            and not game.at_bat  # The rating is thrown for once in a batter's turn.
            and abs(game.lead) <= self._stealing["green_light_margin"]
        )

    def usual_call(self, game: Game) -> Call:
        if self.options["go_ratings"] == "everyone" and self.allows(game, _GREEN_LIGHT):
            return _GREEN_LIGHT
        return Call.SWING

    def chances_to_steal(self) -> float:
        """A high Extra rating clears second base. That makes up for any steals that are barred."""
        return fitted.STEAL_CHANCES if self.options["steals_of_third"] == "any_runner" else 1.0

    def may_steal(self, game: Game, base: int) -> bool:
        if base == SECOND and self.options["steals_of_third"] == "any_runner":
            return True
        needed = {SECOND: "steals_to_try_third", THIRD: "steals_to_try_home"}.get(base)
        return not needed or game.runner(base).player.offense.steals >= self._stealing[needed]

    def goes(self, swing: Swing) -> bool:
        """Throw for the Go rating of the runner on first."""
        go = _running(swing, FIRST).go
        goes: bool = go > 0 and swing.dice.throw("go", FOUR_DICE) <= go
        if go and swing.dice.takes_notes:
            swing.dice.note_limit(go, "go_range", FIRST)
            swing.dice.explain("go" if goes else "no_go", go)
        return goes

    def steal_rating(self, swing: Swing, base: int, lines: int) -> int:
        dice, numbers, rating = swing.dice, self._stealing, _running(swing, base).steal
        dice.note_limit(rating, "steal_range", base)
        if base == THIRD:
            lines += numbers["home_plate_lines"]
            dice.note_limit(numbers["home_plate_lines"], "stealing_home")
        else:
            lines += _arm_lines(swing, CATCHER, swing.glove(CATCHER).arm, numbers)
        if base == SECOND:
            lines += numbers["third_base_lines"]
            dice.note_limit(numbers["third_base_lines"], "stealing_third")
        return _moved(swing, rating, lines)

    def steal(self, swing: Swing, runners: tuple[int, ...], lines: int = 0) -> Play:
        dice, lead = swing.dice, runners[0]
        swing.first = dice.throw("first", FOUR_DICE)
        signalled = self.signals[swing.first] == "possible_error"
        swing.signal = "possible_error" if signalled else ""
        dice.explain(swing.signal or "no_effect")
        roll = dice.throw("steal", FOUR_DICE)
        swing.d20 = d20_of(roll)
        dice.note_limit(lines, "forced_steal")
        rating = self.steal_rating(swing, lead, lines)
        safe = roll <= rating
        dice.explain("steal_safe" if safe else "steal_out", rating)

        tagger = common_plays.covering_steal(lead + 1, swing.lefty)
        play = (
            common_plays.stolen(runners) if safe else common_plays.caught_stealing(runners, tagger)
        )
        suspect = CATCHER if GREEN[line_of(roll)] <= 3 else tagger
        if (lead == THIRD and suspect != CATCHER) or not self.makes_error(swing, suspect):
            return play
        if safe:
            return common_plays.thrown_away(play, swing.game.bases, suspect)
        if self.options["muffed_steals"] == "runners_hold":
            dice.note("runners_hold")
            return common_plays.muffed_steal_held(play, suspect)
        dice.note("runner_spared")
        return common_plays.muffed_steal(play, suspect)

    def extra_bases(self, swing: Swing, size: int, fielder: int) -> Moves:
        if self._uses_chart:
            return super().extra_bases(swing, size, fielder)
        bases, dice = swing.game.bases, swing.dice
        lead = SECOND if size == 1 and bases & ON_SECOND else FIRST
        ratings = _running(swing, lead)
        lines = self.lines_for_extra_base(swing, lead, size, fielder)
        extra_base = _moved(swing, ratings.extra_base, lines)
        roll = dice.throw("runner", FOUR_DICE)
        dice.note_limit(ratings.extra_base, "extra_base_range", lead)
        if roll <= extra_base:
            dice.explain("extra_base", extra_base)
            follows = lead == SECOND and self.runner_follows(swing, d20_of(roll))
            return running(bases, size, (SECOND, FIRST) if follows else (lead,))
        dice.note("no_extra_base")
        dice.note_limit(ratings.safe, "safe_range", lead)
        safe = _moved(swing, ratings.safe, self.lines_for_safety(swing, lead, size))
        if roll <= safe:
            dice.explain("runner_stops", safe)
            return running(bases, size)
        dice.explain("runner_thrown_out", safe)
        return with_runner_thrown_out(bases, size, lead, fielder)

    def lines_for_extra_base(self, swing: Swing, runner: int, size: int, fielder: int) -> int:
        """How far the play moves the Extra rating of the runner from this base."""
        return self.lines_for_arm(swing, size, fielder)

    def lines_for_safety(self, swing: Swing, runner: int, size: int) -> int:
        """How far it moves his Safe rating."""
        return 0

    def runner_follows(self, swing: Swing, d20: int) -> bool:
        """Whether a runner from first takes third, behind one who has scored from second."""
        if not (self._has_trailing_runner and swing.game.bases & ON_FIRST):
            return False
        limit = self._running["trailing_runner_up_to"]
        swing.dice.note_roll(d20, "d20")
        swing.dice.note_limit(limit, "trailing_runner", FIRST)
        swing.dice.note("follows" if d20 <= limit else "does_not_follow")
        return d20 <= limit

    def lines_for_arm(self, swing: Swing, size: int, fielder: int) -> int:
        """How far the outfielder's arm moves a runner's extra-base range."""
        if not self.uses_arms:
            return 0
        return _arm_lines(swing, fielder, swing.arm(fielder), self._running)


def lines_in_play(game: Game, lefty: bool) -> tuple[BattingRatings, PitchingRatings]:
    """The lines of the batter's and pitcher's cards for these hands and this park."""
    pitcher = game.fielding.outing.player
    # As `card_of`, which would cost two calls on every play.
    batters: Card = game.batter.player.card  # type: ignore[assignment]
    pitchers: Card = pitcher.card  # type: ignore[assignment]
    return (
        batters.batting[SPLIT_INDEX[game.batting.home][pitcher.throws == "L"]],
        pitchers.pitching[SPLIT_INDEX[game.fielding.home][lefty]],
    )


@lru_cache(maxsize=1024)
def _coarse_lines(
    batting: BattingRatings, pitching: PitchingRatings
) -> tuple[BattingRatings, PitchingRatings]:
    return coarse_line(batting), coarse_line(pitching)


def _running(swing: Swing, base: int) -> Running:
    return card_of(swing.game.runners[base].appearance.player).running


def _explain_hit_range(swing: Swing, roll: int, batting: BattingRatings) -> None:
    ends = {
        "homer_range": batting.homer,
        "triple_range": batting.triple,
        "double_range": batting.double,
        "single_range": batting.single,
    }
    reading = next(name for name, end in ends.items() if roll <= end)
    swing.dice.note_roll(roll, "point")
    swing.dice.note_limit(ends[reading], reading)
    swing.dice.note_limit(max((end for end in ends.values() if end < roll), default=0), AT_LEAST)
    swing.dice.explain(reading, ends[reading])


def _arm_lines(swing: Swing, position: int, arm: str, numbers: dict[str, int]) -> int:
    if arm == "--":
        return 0
    lines = numbers["strong_arm_lines" if arm == "T-1" else "weak_arm_lines"]
    swing.dice.note_limit(lines, f"arm_{arm}", position)
    return lines


def _moved(swing: Swing, rating: int, lines: int) -> int:
    """A rating pushed past 1-1-1 or 6-6-6 stops there."""
    moved = rating + 20 * lines
    if _FIRST_LINE <= moved <= POINTS and not swing.dice.takes_notes:
        return moved
    lowest = min(rating, _FIRST_LINE)
    swing.dice.note_limit(lowest, AT_LEAST)
    swing.dice.note_limit(POINTS, AT_MOST)
    return max(lowest, min(POINTS, moved))
