"""Extra Innings' own rules: the 1st Roll, the 2nd Roll, errors and steals."""

from bisect import bisect_left
from functools import cache

from msgspec.structs import replace

from engine.baseball import common_plays
from engine.baseball.field import (
    BASE_NAMES,
    CATCHER,
    FIRST,
    HOME,
    ON_FIRST,
    ON_SECOND,
    ON_THIRD,
    PITCHER,
    SECOND,
    THIRD,
    forced,
    occupied,
)
from engine.baseball.play import CALLED_OFF, Ball, Event, Injury, Move, MoveKind, Play
from engine.dice import AT_LEAST, AT_MOST, D6, LINES, THREE_DICE, Decision
from engine.rulebooks.charts import Charts
from engine.rulebooks.ei.cards import (
    WIDEST_WALK_RANGE,
    BattingRatings,
    HitRanges,
    PitchingRatings,
    card_of,
    team_card_of,
)
from engine.rulebooks.ei.era import EraChart
from engine.rulebooks.rules import Options
from engine.rulebooks.three_dice.batted_balls import Moves
from engine.rulebooks.three_dice.mishaps import MISHAP_SIGNALS
from engine.rulebooks.three_dice.rules import HARD_PITCH, ThreeDiceRules
from engine.rulebooks.three_dice.swing import (
    DOUBLE_PLAY,
    DOUBLE_PLAY_SIGNALS,
    GREEN,
    LINER_TAKES_ALL,
    WHITE,
    Swing,
)

HIT_READINGS = ("homer_range", "triple_range", "double_range", "single_range")
_SINGLES = 3  # The last of a batter's ranges.


BATTERY_SIGNALS = frozenset({
    "possible_pickoff", "wild_pitch", "possible_wild_pitch", "possible_passed_ball",
    "possible_balk",
})  # fmt: skip


# The 1st Roll's signals of an error: for any fielder, and for an LD fielder only.
ERROR, ERROR_IF_LIMITED = "error_on", "error_if_limited"


_GIVEN_HOME = Move(THIRD, HOME, how=MoveKind.STEALING, aided=1)


class ExtraInningsRules(ThreeDiceRules[BattingRatings, PitchingRatings]):
    explanations = ("three_dice", "house", "ei")
    guide = "ei"

    def __init__(self, options: Options, charts: Charts) -> None:
        super().__init__(options, charts)
        self.era_chart = EraChart(charts)
        numbers = charts.numbers("ei_hitting")
        self._strikeout_marks = {
            "PK": (numbers["batter_PK"], "plus_strikeouts"),
            "MK": (numbers["batter_MK"], "minus_strikeouts"),
            "--": (0, ""),
        }
        numbers = charts.numbers("ei_first_roll")
        self._walk_marks = {
            "PW": (numbers["batter_PW"], "plus_walks"),
            "MW": (numbers["batter_MW"], "minus_walks"),
        }
        if options["batter_walks"] == "off":
            self._walk_marks.clear()
        self._errors = charts.numbers("ei_errors")
        self.signals = tuple(  # By line.
            "no_effect" if self.is_mishap_off(signal) else signal
            for signal in charts.column("ei_first_roll", "signal")
        )
        self.double_play_starters = self.fielders.by_line(
            "ei_double_plays", "fielder", otherwise=self.double_play_starters
        )
        self._stealing = charts.numbers("ei_stealing")
        self._charged = {
            base: self.fielders.by_green("ei_stealing", f"error_at_{BASE_NAMES[base + 1]}")
            for base in (FIRST, SECOND, THIRD)
        }

    def look_ups(self) -> dict[str, dict[str, str]]:
        return {"ERA table: how many of a pitcher's lines are longer hits": self.era_chart.table()}

    def lines(self, swing: Swing) -> tuple[BattingRatings, PitchingRatings]:
        game = swing.game
        return card_of(game.batter.player).batting, card_of(game.fielding.outing.player).pitching

    def swing_away(self, swing: Swing) -> Play:
        return self.first_roll(swing) or self.finish_swing(swing)

    def hit_and_run(self, swing: Swing) -> Play:
        """The call only announces it. It is made, or not, once the 1st Roll has been seen."""
        play = self.first_roll(swing)
        if play is None and self.sends_runners(swing):
            swing.going = forced(swing.game.bases)
            return self.finish_swing(swing)
        play = play or self.finish_swing(swing)
        return replace(play, note=play.note or CALLED_OFF)

    def sends_runners(self, swing: Swing) -> bool:
        game = swing.game
        outs_in_view = swing.signal in (DOUBLE_PLAY, LINER_TAKES_ALL) and game.outs < 2
        if outs_in_view or swing.signal == ERROR:
            swing.dice.explain("too_late_to_run")
            return False
        # Whoever made the call meant it, so standing by it is the obvious answer.
        decision = Decision("runners", game.batting.home, ("hit_and_run", "hold"))
        return swing.dice.choose(decision) == "hit_and_run"

    def square_to_bunt(self, swing: Swing) -> Play:
        swing.first = swing.dice.throw("first", THREE_DICE)
        signal = self.signals[swing.first]
        if signal == "possible_error":
            swing.signal = self.error_signal(swing)
        elif signal not in BATTERY_SIGNALS:
            swing.dice.explain("no_effect")
        elif play := self.battery(swing, signal):
            return play
        swing.line = swing.dice.throw("second", THREE_DICE)
        return self.bunt(swing)

    def finish_swing(self, swing: Swing) -> Play:
        """Everything after a 1st Roll that left the batter at the plate."""
        play = self.second_roll(swing, *self.lines(swing))
        return self.with_mishap(swing, play) if swing.signal in MISHAP_SIGNALS else play

    def plays_on_when_shaken_up(self) -> bool:
        return self.options["minor_injuries"] == "on"

    def second_roll(self, swing: Swing, batting: BattingRatings, pitching: PitchingRatings) -> Play:
        stroke = self.stroke(swing) if swing.going else ""

        line = swing.line = swing.dice.throw("second", THREE_DICE)
        hits = batting.hits_against(swing.game.fielding.outing.player)
        if size := self.hit_size(swing, hits, pitching.era):
            if size > 2 and stroke == "short_swing":
                swing.dice.note("shortened")
                size = 2
            if size == 4:
                return self.home_run(swing)
            if size == 1 and WHITE[line] == 1:
                return self.infield_hit(swing)
            return self.outfield_hit(swing, size)

        more, mark = self._strikeout_marks[batting.strikeouts]
        first_line = self.strikeouts_from(batting, pitching)
        if stroke == HARD_PITCH and self.misses(swing, first_line):
            return self.strikeout(swing)
        if (line >= first_line) != (line > LINES - pitching.strikeouts):
            swing.dice.explain(mark)
        if swing.dice.takes_notes:
            swing.dice.note_limit(LINES + 1 - pitching.strikeouts, "strikeouts")
            swing.dice.note_limit(-more, mark)
            swing.dice.note_limit(1, AT_LEAST)
        if line < first_line:
            swing.dice.note("no_strikeout")
            if line > hits[3]:
                swing.dice.explain("past_hits")
            return self.ball_in_play(swing)
        if swing.signal == DOUBLE_PLAY:
            swing.dice.note("strikeout_replaced")
            return self.double_play(swing)
        swing.dice.explain("strikeout", first_line)
        return self.strikeout(swing)

    def strikeouts_from(self, batting: BattingRatings, pitching: PitchingRatings) -> int:
        """The first line of the strikeout range."""
        more, _ = self._strikeout_marks[batting.strikeouts]
        return max(1, LINES + 1 - pitching.strikeouts - more)

    def hit_size(self, swing: Swing, hits: HitRanges, era: int) -> int:
        """The bases that the 2nd Roll is worth on a batter's line; 0 for an out."""
        line = swing.line
        if line > hits[3] and line > hits[3] + era:
            if swing.dice.takes_notes:
                self._note_hits(swing, hits, era, _SINGLES, "hits")
                swing.dice.note("beyond_hits")
            return 0
        ends = self.era_chart.adjusted(hits, era)
        kind = bisect_left(ends, line)
        on_card = bisect_left(hits, line)
        if kind != on_card:
            swing.dice.explain("era_tells")
        elif kind < len(ends) and ends[kind] != hits[kind]:
            swing.dice.explain("era_counted")
        if kind == len(ends):
            self._note_hits(swing, hits, era, _SINGLES, "hits")
            swing.dice.note("beyond_hits")
        else:
            if kind > on_card:
                self._note_hits(swing, hits, era, on_card, HIT_READINGS[on_card])
                swing.dice.note("beyond_longer_hit")
            self._note_hits(swing, hits, era, kind, HIT_READINGS[kind])
            swing.dice.explain(HIT_READINGS[kind], ends[kind])
        if kind != on_card:
            swing.dice.note("pitcher_saves" if kind > on_card else "pitcher_costs")
        return len(ends) - kind

    def _note_hits(self, swing: Swing, hits: HitRanges, era: int, kind: int, name: str) -> None:
        """Note where one of the batter's ranges ends against this pitcher."""
        dice = swing.dice
        if dice.takes_notes:
            fresh = self.era_chart.adjusted(hits, era - self.fatigue(swing, "era"))[kind]
            dice.note_limit(hits[kind], name)
            dice.note_limit(fresh - hits[kind], "era")
            dice.note_limit(self.era_chart.adjusted(hits, era)[kind] - fresh, "fatigue")

    def first_roll(self, swing: Swing) -> Play | None:
        """Throw the 1st Roll. Return the play if that settles it; else leave any signal."""
        swing.first = swing.dice.throw("first", THREE_DICE)
        signal = self.signals[swing.first]
        if signal == "possible_error":
            swing.signal = self.error_signal(swing)
        elif signal == "possible_walk":
            return self.walk(swing)
        elif signal in DOUBLE_PLAY_SIGNALS:
            swing.signal = self.double_play_signal(swing, signal)
        elif signal in BATTERY_SIGNALS:
            return self.battery(swing, signal)
        elif signal == "possible_hit_batter":
            return self.hit_batter(swing)
        elif signal == "automatic_steal":
            return self.automatic_steal(swing)
        else:
            swing.signal = signal
            swing.dice.explain(signal)
        return None

    def walk(self, swing: Swing) -> Play | None:
        game, dice = swing.game, swing.dice
        batting, pitching = self.lines(swing)
        rating, lines, reading = pitching.walks, 0, ""
        if mark := self._walk_marks.get(batting.walks):
            lines, reading = mark
            dice.explain(reading)
            rating = min(WIDEST_WALK_RANGE, rating + lines)
        if dice.takes_notes:
            fresh = card_of(game.fielding.outing.player).pitching.walks
            dice.note_limit(fresh, "walk_range")
            dice.note_limit(pitching.walks - fresh, "fatigue")
            dice.note_limit(lines, reading)
            if mark:
                dice.note_limit(WIDEST_WALK_RANGE, AT_MOST)
        if swing.first > rating:
            dice.explain("no_walk")
            return None
        dice.explain("walk_range", rating)
        return common_plays.free_pass(Event.WALK, game.bases)

    def hit_batter(self, swing: Swing) -> Play | None:
        game = swing.game
        same_hand = swing.lefty == (game.fielding.outing.player.throws == "L")
        if not same_hand and game.outs < 2:
            swing.dice.explain("no_effect")
            return None
        swing.dice.explain("hit_by_pitch")
        play = common_plays.free_pass(Event.HIT_BY_PITCH, game.bases)
        leaves = same_hand and self.options["hit_batters"] == "leave"
        return replace(play, injury=Injury()) if leaves else play

    def battery(self, swing: Swing, signal: str) -> Play | None:
        """A possible pick-off, balk, wild pitch or passed ball."""
        game, dice = swing.game, swing.dice
        speeds = {game.runner(base).player.offense.speed for base in occupied(game.bases)}
        if not speeds or (signal == "possible_balk" and speeds.isdisjoint(("SUP", "AAR"))):
            dice.explain("no_effect")
            return None
        if signal == "possible_pickoff":
            dice.explain(signal)
            return self.pickoff(swing)
        may_block = signal in ("possible_wild_pitch", "possible_passed_ball")
        if may_block and swing.glove(CATCHER).range == "SD":
            dice.explain("blocked")
            return None
        event = Event(signal.removeprefix("possible_"))
        dice.explain(event.value)
        return common_plays.runners_up(event, game.bases)

    def pickoff(self, swing: Swing) -> Play | None:
        game = swing.game
        hand = "left_hander" if game.fielding.outing.player.throws == "L" else "right_hander"
        roll = swing.dice.throw("pickoff", D6)
        swing.dice.note(f"pickoff_by_{hand}")
        match swing.read(self.charts.column("ei_pickoffs", hand), roll, "d6"):
            case "picked_off":
                return common_plays.picked_off(occupied(game.bases)[0], PITCHER)
            case "wild_pickoff":
                return common_plays.runners_up(Event.PICKOFF, game.bases, PITCHER)
        return None

    def automatic_steal(self, swing: Swing) -> Play | None:
        when = self.options["automatic_steals"]
        applies = when == "always" or (when == "solitaire" and not swing.dice.face_to_face)
        if not applies or swing.game.bases & (ON_FIRST + ON_SECOND) != ON_FIRST:
            swing.dice.explain("no_effect")
            return None
        swing.dice.explain("runner_goes")
        return self.steal_throw(swing, (FIRST,))

    def double_play_signal(self, swing: Swing, signal: str) -> str:
        game = swing.game
        fits = game.bases > 0 if signal == "double_play_anywhere" else game.bases == ON_FIRST
        last = team_card_of(game.fielding.team).double_plays
        return DOUBLE_PLAY if self.threatens_double_play(swing, signal, fits, last) else ""

    def error_signal(self, swing: Swing) -> str:
        """Hold a 1st Roll against the team's error range."""
        team = team_card_of(swing.game.fielding.team)
        past = swing.first - team.errors
        swing.dice.note_limit(team.errors, "team_error_range")
        if past > self._errors["limited_extra_lines"]:
            swing.dice.explain("no_effect")
            return ""
        signal = ERROR if past <= 0 else ERROR_IF_LIMITED
        swing.dice.explain(signal, team.errors)
        return signal

    def makes_error(self, swing: Swing, position: int) -> bool:
        if swing.signal not in (ERROR, ERROR_IF_LIMITED):
            return False
        reach = swing.glove(position).range
        if swing.signal == ERROR_IF_LIMITED and reach != "LD":
            return False
        if reach == "SD" and self.saves_error(swing, position, self._errors):
            return False
        dice, team = swing.dice, team_card_of(swing.game.fielding.team)
        dice.note_roll(swing.first, "first_line")
        dice.note_limit(team.errors, "team_error_range", position)
        if swing.signal == ERROR_IF_LIMITED:
            dice.note_limit(self._errors["limited_extra_lines"], "range_LD", position)
        dice.explain("error")
        return True

    def error_bases(self, swing: Swing) -> int:
        if WHITE[swing.line] != GREEN[swing.line]:
            return 1
        swing.dice.explain("two_base_error")
        return 2

    def add_error(self, swing: Swing, hit: Play) -> Play:
        return common_plays.with_error(hit, hit.fielder, self.error_bases(swing))

    def reach_on_error(self, swing: Swing, ball: Ball, fielder: int, run_was_in: bool) -> Play:
        # The batter reaches on any error that replaces an out, so this pop came down fair.
        fair = Ball.POP if ball is Ball.FOUL_POP else ball
        return super().reach_on_error(swing, fair, fielder, run_was_in)

    def run_on_error(self, swing: Swing, size: int, fielder: int) -> Moves:
        return self.run_on_hit(swing, size, fielder)

    def infield_hit(self, swing: Swing) -> Play:
        """Runners move up if forced or with two out, and otherwise hold."""
        swing.dice.explain("infield_hit")
        bases, fielder = swing.game.bases, swing.fielder_in(self.fielders.infielders)
        moving = occupied(bases) if swing.game.outs == 2 else forced(bases)
        if self.makes_error(swing, fielder):
            return self.add_error(swing, _infield_single(fielder, occupied(bases), moving))
        return _infield_single(fielder, moving, moving)

    def pivot(self, swing: Swing) -> None:
        """Every double play comes from the 1st Roll."""

    def steal_rating(self, swing: Swing, base: int, lines: int) -> int:
        """The last line on which the runner from this base is safe."""
        game, dice, numbers = swing.game, swing.dice, self._stealing
        goal, speed = BASE_NAMES[base + 1], game.runner(base).player.offense.speed
        own = numbers[f"{goal}_{speed}"]
        lines += own
        if dice.takes_notes:
            dice.note_limit(numbers[f"{goal}_--"], "steal_range", base)
            dice.note_limit(own - numbers[f"{goal}_--"], f"speed_{speed}", base)
        if swing.glove(CATCHER).range == "SD":
            lines += numbers["SD_catcher"]
            dice.note_limit(numbers["SD_catcher"], "superior_catcher")
        if base == FIRST and game.fielding.outing.player.throws == "L":
            lines += numbers["left_hander"]
            dice.note_limit(numbers["left_hander"], "left_hander")
        dice.note_limit(0, AT_LEAST)
        dice.note_limit(LINES, AT_MOST)
        return max(0, min(LINES, lines))

    def steal(self, swing: Swing, runners: tuple[int, ...], lines: int = 0) -> Play:
        play = self.steal_throw(swing, runners, lines)
        if self.options["steal_errors"] == "doubles":
            return play
        swing.first = swing.dice.throw("first", THREE_DICE)
        if self.signals[swing.first] != "possible_error":
            swing.dice.explain("no_effect")
        elif self.error_signal(swing) == ERROR:
            fielder = swing.fielder_in(self._charged[runners[0]], swing.first)
            swing.dice.note("error_on_steal", fielder)
            if not play.outs:
                return common_plays.thrown_away(play, swing.game.bases, fielder)
            swing.dice.note("runner_spared")
            return common_plays.muffed_steal(play, fielder)
        return play

    def steal_throw(self, swing: Swing, runners: tuple[int, ...], lines: int = 0) -> Play:
        """The throw on the Stolen Base chart, which is all of an automatic steal."""
        dice, lead = swing.dice, runners[0]
        roll = dice.throw("steal", THREE_DICE)
        dice.note_limit(lines, "forced_steal")
        rating = self.steal_rating(swing, lead, lines)
        safe = roll <= rating
        dice.explain("steal_safe" if safe else "steal_out" if rating else "steal_hopeless", rating)
        if self.options["steal_errors"] == "doubles" and WHITE[roll] == GREEN[roll]:
            fielder = swing.fielder_in(self._charged[lead], roll)
            if GREEN[roll] > 1 or swing.glove(fielder).range != "SD":
                dice.explain("steal_error")
                if not safe and swing.game.bases == ON_THIRD:
                    return Play(Event.STEAL, (_GIVEN_HOME,), error=fielder)
                return common_plays.thrown_away(
                    common_plays.stolen(runners), swing.game.bases, fielder
                )
            dice.note("steal_error_saved", fielder)
        if safe:
            return common_plays.stolen(runners)
        return common_plays.caught_stealing(
            runners, common_plays.covering_steal(lead + 1, swing.lefty)
        )


@cache
def _infield_single(fielder: int, runners: tuple[int, ...], moving: tuple[int, ...]) -> Play:
    moves = tuple(Move(base, base + 1 if base in moving else base) for base in runners)
    return common_plays.hit(1, Ball.GROUNDER, fielder, moves)
