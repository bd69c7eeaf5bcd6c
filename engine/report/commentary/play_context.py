"""One play in its setting: the conditions that hold, and the words that fill a phrase's blanks."""

from typing import NamedTuple

from engine.baseball.field import (
    CATCHER,
    FIRST_BASEMAN,
    LEFT_FIELDER,
    LOADED,
    PINCH_HITTER,
    PITCHER,
    SECOND,
    THIRD,
)
from engine.baseball.game import Game
from engine.baseball.play import Play
from engine.baseball.side import Side
from engine.baseball.team import Player
from engine.report.scorecard import write_throws
from engine.report.situation import ROUT
from engine.report.team_names import distinct_nickname
from engine.text.prose import ordinal

LATE = 7  # The inning.
NO_HITTER_NOTICED = 5  # After this many innings.

_LIVE_BALL, _MODERN = 1920, 1990

_FIELDS = (
    "", "the mound", "the catcher", "first", "second", "third", "short", "left", "center", "right",
)  # fmt: skip
_OUTS = ("first_out", "second_out", "third_out")


class PlayContext(NamedTuple):
    before: Game
    play: Play
    after: Game  # After a third out, the other side is already at bat in it.

    @property
    def batting(self) -> Side:
        """The side that batted, as the play left it."""
        return self.after.side(self.before.batting.home)

    @property
    def fielding(self) -> Side:
        return self.after.side(self.before.fielding.home)

    @property
    def lead(self) -> int:
        """The lead of the side that batted, after the play."""
        return self.batting.runs - self.fielding.runs

    @property
    def ends_half(self) -> bool:
        return self.after.over or self.before.outs + self.play.outs == 3

    def fielder(self, position: int) -> str:
        return self.before.fielding.fielders[position].player.short_name

    def runner(self, base: int) -> str:
        return self.before.runner(base).player.short_name


def has_real_season(player: Player) -> bool:
    """Whether his real figures are one whole season: not a mean, nor a traded man's part of one."""
    return player.usage.is_whole_season and not player.real.seasons


def game_conditions(game: Game) -> set[str]:
    """What holds as the game stands, before a play or a change."""
    year = game.home.team.year
    holds = {
        "dead_ball": year < _LIVE_BALL,
        "live_ball": year >= _LIVE_BALL,
        "modern": year >= _MODERN,
        # With nobody out, on or in, nobody has batted.
        "leading_off": not (game.outs or game.runners or game.batting.line_score[-1]),
        "two_out": game.outs == 2,
        "bases_empty": not game.runners,
        "men_on": bool(game.runners),
        "scoring_position": SECOND in game.runners or THIRD in game.runners,
        "loaded": game.bases == LOADED,
        "late_and_close": game.inning >= LATE and abs(game.lead) <= 1,
        "far_ahead": game.lead >= ROUT,
        "far_behind": game.lead <= -ROUT,
        "scoreless": not (game.away.runs or game.home.runs),
        "behind": game.lead < 0,
        "tied": game.lead == 0,
    }
    return {name for name, is_true in holds.items() if is_true}


def play_conditions(context: PlayContext) -> set[str]:
    before, play, _ = context
    batter = play.batter
    putout = batter.fielders if batter and play.retires_batter else ()
    holds = {
        "outfield": play.fielder >= LEFT_FIELDER,
        "thrown_to_first": putout == (play.fielder, FIRST_BASEMAN),
        "unassisted": putout == (play.fielder,),
        "to_pitcher": play.fielder == PITCHER,
        "batter_out": bool(putout),
        "run_scores": play.runs > 0,
        "no_run": play.runs == 0,
        "retires_side": before.outs + play.outs == 3,
        "pinch_hitting": before.batter.position == PINCH_HITTER and not _has_batted(before),
        "pitcher_batting": before.batter.position == PITCHER,
    }
    conditions = {name for name, is_true in holds.items() if is_true}
    if play.ball:
        conditions.add(play.ball)
    if putout and play.outs == 1:
        conditions.add(_OUTS[before.outs])
    return conditions | game_conditions(before)


def play_words(context: PlayContext) -> dict[str, object]:
    """A word that the log does not know is left out, and so is every phrase that needs it."""
    before, play, after = context
    words: dict[str, object] = {
        "batter": before.batter.player.short_name,
        "pitcher": before.fielding.outing.player.short_name,
        "catcher": context.fielder(CATCHER),
        "batters": distinct_nickname(before, before.batting),
        "fielders": distinct_nickname(before, before.fielding),
        "inning": ordinal(before.inning),
        "score": f"{after.winner.runs}-{after.loser.runs}",
    }
    if play.fielder:
        words["fielder"] = context.fielder(play.fielder)
        words["field"] = _FIELDS[play.fielder]
    if play.fielder == PITCHER and before.home.team.year < _LIVE_BALL:
        words["field"] = "the box"
    if play.error:
        words["charged"] = context.fielder(play.error)
    if throws := write_throws(*play.moves):
        words["throws"] = throws
    return words


def _has_batted(game: Game) -> bool:
    """A pinch hitter who comes up again in a long inning is no longer pinch-hitting."""
    return game.batter.tally.plate_appearances > 0
