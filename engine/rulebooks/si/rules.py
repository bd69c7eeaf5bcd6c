"""The test for fatigue, and a call played out: the pitcher's column, and then the batter's."""

from functools import cache

from msgspec.structs import replace

from engine.baseball import common_plays
from engine.baseball.field import DEFENSE, DEFENSE_BY_LABEL, ON_THIRD
from engine.baseball.game import Game
from engine.baseball.log import Call
from engine.baseball.play import Event, FatigueResult, Injury, Play
from engine.baseball.side import Outing
from engine.dice import BLACK_AND_WHITE, NUMBER_OF, Dice
from engine.rulebooks.charts import Charts
from engine.rulebooks.rules import Options, Rules
from engine.rulebooks.si.batted_balls import LINE_OUT, BattedBalls
from engine.rulebooks.si.boxes import BOX_OF
from engine.rulebooks.si.cards import BATTING_CODES, HIT_CODES, PITCHING_CODES, SWING, card_of
from engine.rulebooks.si.defense import BONEHEAD, SUPERB, DefenseChart, defense_of
from engine.rulebooks.si.side_charts import SideCharts
from engine.rulebooks.si.tactics import Tactics
from engine.rulebooks.three_dice.rules import stealers

SWINGS = frozenset({SWING, "K", "(HR)", "HR"})  # What lets the batter throw.
WHEN_TIRED = {"G": SWING, "F": SWING, "SO": "K"}

_SWING, _FATIGUE_TEST = Call.SWING, Call.FATIGUE_TEST
_NO_PLAY = Play(Event.NO_PLAY)
_MISCUES = {"WP": Event.WILD_PITCH, "PB": Event.PASSED_BALL, "BK": Event.BALK}
_YELLOW_X = {"wild_pitch": "WP", "passed_ball": "PB", "balk": "BK", "hit_batter": "H"}
_LENGTHS = ("shaken_up", "out_for_the_game", "out_for_days", "out_for_weeks")
_DEFENSE = {SUPERB: "G", BONEHEAD: "1+"}


class SportsIllustratedRules(Rules):
    explanations = ("si",)
    guide = "si"

    def __init__(self, options: Options, charts: Charts) -> None:
        super().__init__(options, charts)
        self.side_charts = SideCharts(charts)
        self.batted_balls = BattedBalls(self.side_charts)
        self.tactics = Tactics(self.side_charts)
        self.bunts_that_work = self.tactics.share_of_sacrifices()
        self.charts.require("si_yellow_x", (*_YELLOW_X, "injury"))
        self.charts.require("si_injuries", DEFENSE_BY_LABEL, "fielder")
        self.charts.require("si_injuries", _LENGTHS, "length")
        self.defense_chart = DefenseChart(charts)
        self.tires = options["fatigue"] == "on"

    def look_ups(self) -> dict[str, dict[str, str]]:
        return {"Defense table, by the fielders' sum": self.defense_chart.table()}

    def allows(self, game: Game, call: Call) -> bool:
        match call:
            case Call.SWING | Call.INTENTIONAL_WALK:
                return True
            case Call.FATIGUE_TEST:
                return self.forced_call(game) is call
            case Call.BUNT:
                return 0 < game.bases < ON_THIRD and game.outs < 2
            case Call.SQUEEZE:
                return game.bases >= ON_THIRD and game.outs < 2
        return bool(stealers(call, game.bases))

    def forced_call(self, game: Game) -> Call | None:
        outing = game.fielding.outing
        if outing.tested_in == game.inning or not self.tires:
            return None
        stays_tired = outing.tired and not card_of(outing.player).ratings.second_wind
        return None if stays_tired else _FATIGUE_TEST

    def play(self, game: Game, call: Call, dice: Dice) -> Play:
        outing = game.fielding.outing
        if not self.forced_call(game):
            return self.play_out(game, call, outing.tired, dice)
        form = self.test_for_fatigue(outing, dice)
        if call is _FATIGUE_TEST:
            return _with_form(_NO_PLAY, form)
        # The odds of a call that is still to come, and a save of format 1, take both at once.
        return _with_form(self.play_out(game, call, form is FatigueResult.TIRED, dice), form)

    def test_for_fatigue(self, outing: Outing, dice: Dice) -> FatigueResult:
        """The one throw that a pitcher makes before his first batter of each inning."""
        ratings = card_of(outing.player).ratings
        if not outing.tired:
            tired = self._is_under(dice, "tire", ratings.tire)
            dice.explain("tires" if tired else "stays_fresh", ratings.tire)
        else:
            tired = not self._is_under(dice, "2_wind", ratings.second_wind)
            dice.explain("stays_tired" if tired else "second_wind", ratings.second_wind)

        return FatigueResult.TIRED if tired else FatigueResult.FRESH

    def _is_under(self, dice: Dice, name: str, rating: int) -> bool:
        number = NUMBER_OF[self.side_charts.throw(dice, name)]
        dice.note_roll(number, "number")
        dice.note_limit(rating, name)
        return number < rating

    def play_out(self, game: Game, call: Call, tired: bool, dice: Dice) -> Play:
        if call is _SWING:
            return self.pitch(game, tired, dice)
        if call is Call.INTENTIONAL_WALK:
            return common_plays.free_pass(Event.INTENTIONAL_WALK, game.bases)
        if call in (Call.BUNT, Call.SQUEEZE):
            return self.tactics.bunt(game, dice)
        return self.tactics.steal(game, stealers(call, game.bases), dice)

    def pitch(self, game: Game, tired: bool, dice: Dice) -> Play:
        throw = dice.throw("pitch", BLACK_AND_WHITE)
        dice.explain("pitchers_box", NUMBER_OF[throw])
        box = BOX_OF[throw]
        code = card_of(game.fielding.outing.player).pitching[box]
        if tired and code in WHEN_TIRED:
            dice.note(PITCHING_CODES[code].reading)
            dice.explain("lost_his_stuff")
            code = WHEN_TIRED[code]
        dice.explain(PITCHING_CODES[code].reading)
        if code == "D":
            code = self.defense(game, dice)
        if code in SWINGS:
            return self.swing(game, code, dice)
        if code == "X":
            oddity = self.side_charts.consult(dice, "yellow_x", "si_yellow_x", "result")
            if oddity == "injury":
                return self.injury(dice)
            code = _YELLOW_X[oddity]
        if code in _MISCUES:
            dice.note("runners_up" if game.bases else "nobody_on")
            return common_plays.runners_up(_MISCUES[code], game.bases) if game.bases else _NO_PLAY
        return self.batted_balls.result(game, LINE_OUT if code == "F" else code, box, dice)

    def defense(self, game: Game, dice: Dice) -> str:
        """The code that a D comes to."""
        defense = defense_of(game.fielding)
        result = self.defense_chart.column(defense)[BOX_OF[self.side_charts.throw(dice, "defense")]]
        if dice.takes_notes:
            for at in DEFENSE:
                rating = card_of(game.fielding.fielders[at].player).defense.get(at, 0)
                dice.note_roll(rating, "first_fielder" if at == DEFENSE[0] else "next_fielder", at)
        dice.explain(result, defense)
        return _DEFENSE.get(result, SWING)

    def swing(self, game: Game, pitch: str, dice: Dice) -> Play:
        """The batter's throw, changed by the pitcher's code if that is K, HR or (HR)."""
        throw = dice.throw("swing", BLACK_AND_WHITE)
        lefty = game.fielding.outing.player.throws == "L"
        dice.explain("box_against_left" if lefty else "box_against_right", NUMBER_OF[throw])
        box = BOX_OF[throw]
        code = card_of(game.batter.player).batting_column(lefty)[box]
        changed = code if pitch == SWING else _changed_by(code, pitch)
        if changed != code:
            dice.note(BATTING_CODES[code].reading)
            dice.explain("overruled")
        dice.explain(BATTING_CODES[changed].reading)
        return self.batted_balls.result(game, changed, box, dice)

    def injury(self, dice: Dice) -> Play:
        if self.options["injuries"] == "off":
            dice.note("injuries_off")
            return _NO_PLAY
        dice.note("injured")
        position = DEFENSE_BY_LABEL[
            self.side_charts.consult(dice, "injury", "si_injuries", "fielder")
        ]
        length = self.side_charts.consult(dice, "how_bad", "si_injuries", "length")
        lasting = self.options["injuries"] == "lasting"
        games = max(0, self.charts.numbers("si_injuries").get(length, 0)) if lasting else 0
        return Play(
            Event.NO_PLAY, injury=Injury(position, leaves=length != "shaken_up", games=games)
        )


def _changed_by(code: str, pitch: str) -> str:
    if pitch == "K":
        return code if code in HIT_CODES else "SO"
    if pitch == "HR":
        return "HR" if code in HIT_CODES else code
    return "1+" if code == "HR" else code


@cache
def _with_form(play: Play, form: FatigueResult) -> Play:
    return replace(play, form=form)
