"""Who fields a ball, by the batter's hand and the era."""

from collections import Counter
from collections.abc import Mapping
from functools import cache

from engine.baseball import common_plays
from engine.baseball.field import (
    CATCHER,
    DEFENSE,
    FIRST_BASEMAN,
    LEFT_FIELDER,
    LOADED,
    ON_FIRST,
    SECOND_BASEMAN,
    SHORTSTOP,
    THIRD,
    THIRD_BASEMAN,
    occupied,
)
from engine.baseball.log import Depth
from engine.baseball.play import Ball, Play
from engine.dice import D6, D20, GREEN_WHITE_D20, LINES, colors_of
from engine.rulebooks.charts import Charts
from engine.rulebooks.eras import name_in
from engine.rulebooks.rules import Option, Options
from engine.rulebooks.three_dice.fielders import BALLS
from engine.rulebooks.three_dice.swing import CHART_DIE, SIGNALLED_DOUBLE_PLAYS, Swing
from engine.rulebooks.ttt.ball_spread import LEFT_HANDED, BallSpread, ByPosition
from engine.rulebooks.ttt.rules import TopOfTheTenthRules
from engine.scouting.rates import Rates

OPTION = Option(
    "batted_balls",
    "Who fields the ball",
    "Outs and hits go to each fielder as often as they really did, by the batter's hand.",
    ("manual", "counted"),
    ("the manual's charts", "counted from real games"),
    is_ours=True,
)

Column = tuple[str, ...]
_ByLine = tuple[str | Column, ...]

HANDS = ("right_handed", "left_handed")
HITS = ("", "single", "double", "triple", "homer")
_PLACES = ("pitcher", "catcher", "first", "second", "third", "short", "left", "center", "right")
HIT_TO = {f"hit_to_{place}": at for at, place in zip(DEFENSE, _PLACES, strict=True)}
GROUND_TO = {f"ground_to_{_PLACES[at - 1]}": at for at in range(1, LEFT_FIELDER)}
AIR_TO = {f"air_to_{_PLACES[at - 1]}": at for at in DEFENSE[1:]}
# The column that says what kind of ball in the air each fielder catches.
AIR_COLUMNS = {
    **dict.fromkeys(range(LEFT_FIELDER, DEFENSE.stop), "outfield"),
    **dict.fromkeys((FIRST_BASEMAN, THIRD_BASEMAN), "corner"),
    **dict.fromkeys((SECOND_BASEMAN, SHORTSTOP), "middle"),
    CATCHER: "catcher",
}

_RED = (0, *(colors_of(line)[0] for line in range(1, LINES + 1)))
_GROUNDER = Ball.GROUNDER


class CountedBattedBalls(TopOfTheTenthRules):
    """Hits and strikeouts use up the low and high red dice, so these charts go by the others."""

    guide = "life/batted_balls"

    def __init__(self, options: Options, charts: Charts) -> None:
        super().__init__(options, charts)
        self._columns_in = cache(self._split_every_column)
        self._shares = cache(self._share_of_each_result)
        self._in_the_air = {at: charts.column("in_the_air", x) for at, x in AIR_COLUMNS.items()}
        for name in charts.charts["hits"].columns:
            is_long = not name.startswith(HITS[1])
            fielders = [key for key, at in HIT_TO.items() if at >= LEFT_FIELDER or not is_long]
            charts.require("hits", fielders, name)
        charts.require("in_the_air", ("shallow_fly", "deep_fly"), "outfield")
        charts.require("in_the_air", ("line_drive", "pop_up", "foul_pop"), "corner", "middle")
        charts.require("in_the_air", ("pop_up", "foul_pop"), "catcher")

    def column_for(self, size: int, lefty: bool, year: int) -> Column:
        """Where a hit of this size goes, or an out if it is 0."""
        chart = "hits" if size else "outs"
        name = f"{HITS[size]}_{HANDS[lefty]}" if size else HANDS[lefty]
        names = self.charts.charts[chart].columns
        return self.charts.column(chart, name if name in names else name_in(names, name, year))

    def ball_spread(self, allowed: Rates, year: int) -> BallSpread:
        def balls(size: int, places: Mapping[str, int], rate: float) -> ByPosition:
            shares = self._shares(size, year)
            found = {at: rate * shares.get(result, 0.0) for result, at in places.items()}
            return dict.fromkeys(DEFENSE, 0.0) | found

        outs = max(0.0, 1 - allowed.hit - allowed.strikeout)
        doubles, triples = balls(2, HIT_TO, allowed.double), balls(3, HIT_TO, allowed.triple)
        return BallSpread(
            balls(0, GROUND_TO, outs),
            balls(0, AIR_TO, outs),
            balls(1, HIT_TO, allowed.single),
            {at: doubles[at] + triples[at] for at in DEFENSE},
        )

    def home_run(self, swing: Swing) -> Play:
        field = HIT_TO[self._read(swing, 4)]
        return common_plays.plain_hit(4, Ball.DEEP_FLY, field, swing.game.bases)

    def base_hit(self, swing: Swing, size: int, is_reduced: bool) -> Play:
        fielder = HIT_TO[self._read(swing, size)]
        if fielder < LEFT_FIELDER:
            return self.hit_to_infielder(swing, fielder)
        return self.hit_to_outfielder(swing, size, fielder)

    def ball_in_play(self, swing: Swing) -> Play:
        result = self._read(swing, 0)
        is_signalled = swing.signal in SIGNALLED_DOUBLE_PLAYS
        if fielder := GROUND_TO.get(result):
            if is_signalled and (play := self._grounded_into_two(swing, fielder)):
                return play
            return self.field_ball(swing, _GROUNDER, fielder)
        fielder = AIR_TO[result]
        if is_signalled and CATCHER < fielder < LEFT_FIELDER:
            return self._lined_into_two(swing, fielder)
        kind = swing.read(self._in_the_air[fielder], _RED[swing.line], "red")
        return self.field_ball(swing, BALLS[kind], fielder)

    def _grounded_into_two(self, swing: Swing, fielder: int) -> Play | None:
        bases, is_in = swing.game.bases, swing.game.depth is Depth.IN
        if not bases & ON_FIRST:
            return None
        if is_in and bases != LOADED:
            swing.dice.note("no_double_play_infield_in")
            return None
        swing.dice.explain("signalled_grounder")
        lead = THIRD if is_in else common_plays.lead_out_on(fielder, bases)
        return common_plays.runner_out(lead, fielder, bases, True)

    def _lined_into_two(self, swing: Swing, fielder: int) -> Play:
        swing.dice.explain("signalled_liner")
        if not swing.game.bases & ON_FIRST:
            return self.double_play_with_first_open(swing, fielder)
        return common_plays.doubled_off(Ball.LINER, fielder, occupied(swing.game.bases)[-1:])

    def _read(self, swing: Swing, size: int) -> str:
        """Read the green and white dice, and the chart die only where they leave a choice."""
        row = self._columns_in(swing.game.home.team.year)[size][swing.lefty][swing.line]
        dice = swing.dice
        if dice.takes_notes:
            dice.note(f"{'hits' if size else 'outs'}_{HANDS[swing.lefty]}", figure=swing.line)
        if isinstance(row, str):
            dice.explain(row)
            return row
        return swing.read(row, swing.chart_die(), CHART_DIE)

    def _share_of_each_result(self, size: int, year: int) -> dict[str, float]:
        right, left = (Counter(self.column_for(size, x, year)[1:]) for x in (False, True))
        throws = {x: (1 - LEFT_HANDED) * right[x] + LEFT_HANDED * left[x] for x in right + left}
        return {result: count / GREEN_WHITE_D20.sides for result, count in throws.items()}

    def _split_every_column(self, year: int) -> list[list[_ByLine]]:
        """By the size of the hit, and then by the batter's hand."""
        sizes = range(len(HITS))
        return [[self._split_by_line(size, x, year) for x in (False, True)] for size in sizes]

    def _split_by_line(self, size: int, lefty: bool, year: int) -> _ByLine:
        """For each line of the 2nd Roll, its one result or else its results by the d20."""
        column, rows = self.column_for(size, lefty, year), []
        for start in range(1, GREEN_WHITE_D20.sides, D20.sides):
            results = column[start : start + D20.sides]
            rows.append(results[0] if len(set(results)) == 1 else ("", *results))
        dice = map(colors_of, range(1, LINES + 1))
        return ("", *(rows[D6.sides * (green - 1) + white - 1] for _, white, green in dice))
