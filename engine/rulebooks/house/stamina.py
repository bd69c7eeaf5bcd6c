"""Triple Play's stamina: a reliever in a save situation lasts only as long as his saves allow."""

from msgspec.structs import replace

from engine.baseball.game import Game
from engine.baseball.log import Call
from engine.baseball.pitching_decisions import is_save_situation
from engine.baseball.play import FatigueResult, Play
from engine.baseball.profile import Workload
from engine.baseball.team import Player
from engine.dice import Dice
from engine.rulebooks.card_rows import CardRow, plain_row
from engine.rulebooks.house import grades
from engine.rulebooks.house.house_rule import HouseRule
from engine.rulebooks.three_dice.rules import BattingT, PitchingT
from engine.rulebooks.three_dice.swing import Swing

_N = -1  # The closer rating of a man with no saves: he is past it before his first batter.
_HIGHEST_RATING = 6
_NO_WORKLOAD = Workload()


class CloserStamina(HouseRule[BattingT, PitchingT]):
    """A change in the pitcher's form goes on the play, and the scorer remembers it."""

    guide = "house/closer_stamina"

    def rating_rows(self, player: Player) -> list[CardRow]:
        rows = super().rating_rows(player)
        if (load := player.workload) is None:
            return rows
        closer = self.closer_rating(load)
        ratings = {
            grades.START: self.starting_stamina(load),
            grades.RELIEF: self.relief_stamina(load),
            grades.CLOSER: "N" if closer == _N else closer,
            grades.SAVES: load.saves,
        }
        return [*rows, plain_row(grades.STAMINA_ROW, ratings)]

    def play(self, game: Game, call: Call, dice: Dice) -> Play:
        play, outing = super().play(game, call, dice), game.fielding.outing
        closing, tired = self.is_closing(game), self.is_tired(game)
        if tired and play.batter:
            dice.explain("fatigued")
        if (closing, tired) == (outing.closing, outing.tired):
            return play
        if closing and not tired:
            dice.explain("closer_rating", self.stamina(game))
            return replace(play, form=FatigueResult.CLOSING)
        return replace(play, form=FatigueResult.CLOSING_TIRED if closing else FatigueResult.TIRED)

    def lines(self, swing: Swing) -> tuple[BattingT, PitchingT]:
        batting, pitching = super().lines(swing)
        return batting, self.tired(pitching) if self.is_tired(swing.game) else pitching

    def fatigue(self, swing: Swing, rating: str) -> int:
        return self.cost_of_fatigue(rating) if self.is_tired(swing.game) else 0

    def is_tired(self, game: Game) -> bool:
        """Whether he has let a man on since his stamina ran out."""
        outing = game.fielding.outing
        return outing.tired or outing.last_on > self.stamina(game)

    def is_closing(self, game: Game) -> bool:
        outing = game.fielding.outing
        return outing.closing or (
            outing.lead > 0  # A starter, or a man who came in with no lead, can earn no save.
            and game.inning >= self.charts.numbers("closer_stamina")["from_inning"]
            and is_save_situation(-game.lead, len(game.runners))
        )

    def stamina(self, game: Game) -> int:
        """The batters that the pitcher may face, counted from his first."""
        side, numbers = game.fielding, self.charts.numbers("closer_stamina")
        load = side.outing.player.workload or _NO_WORKLOAD
        days = side.lineup.worked.get(side.outing.player, ())
        cut = numbers["cut_per_day"]
        if self.is_closing(game):
            batters = self.closer_rating(load)
            if batters == _N:
                return _N
            cut = numbers["cut_per_day_closing"] if all(days) else cut
        elif side.outing.number:
            batters = self.relief_stamina(load)
        else:
            batters = self.starting_stamina(load)
        return max(0, batters - cut * len(days))

    def closer_rating(self, load: Workload) -> int:
        numbers, ratings = self.charts.numbers("closer_stamina"), range(_HIGHEST_RATING + 1)
        return _N + len([each for each in ratings if load.saves >= numbers[f"saves_for_{each}"]])

    def starting_stamina(self, load: Workload) -> int:
        if load.starts:
            return round(load.batters_per_start)
        return self.charts.numbers("closer_stamina")["long_relief"]

    def relief_stamina(self, load: Workload) -> int:
        numbers = self.charts.numbers("closer_stamina")
        is_long = load.batters_per_relief >= numbers["long_relief_from"]
        return numbers["long_relief" if is_long or load.starts > load.reliefs else "short_relief"]
