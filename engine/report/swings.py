"""What each play of a game did to the chance of winning, and who gets the credit."""

from collections import defaultdict
from collections.abc import Iterable
from typing import NamedTuple

from engine.baseball.field import BASE_NAMES, BATTER
from engine.baseball.game import Game
from engine.baseball.log import Turn
from engine.baseball.play import HITS, Ball, Event, Play
from engine.baseball.scoring import score_play
from engine.baseball.team import Player
from engine.manager.odds.win_expectancy import win_history
from engine.rulebooks.rules import Rules
from engine.text.prose import ordinal

_RUNS = ("", "run-scoring ", "two-run ", "three-run ", "four-run ")
_BATTERS_PLAYS = {
    Event.WALK: "walk",
    Event.STRIKEOUT: "strikeout",
    Event.SACRIFICE: "sacrifice bunt",
}
_OUTS = {
    Ball.NONE: "out",
    Ball.GROUNDER: "groundout",
    Ball.LINER: "lineout",
    Ball.POP: "pop-up",
    Ball.FOUL_POP: "foul pop",
    Ball.BUNT: "bunt",
    Ball.BUNT_POP: "popped-up bunt",
}
_OTHER_PLAYS = {
    Event.WILD_PITCH: "a wild pitch",
    Event.PASSED_BALL: "a passed ball",
    Event.BALK: "a balk",
    Event.INTERFERENCE: "catcher's interference",
}


class Swing(NamedTuple):
    """One play, with the home side's chance on either side of it."""

    place: int  # In the log.
    inning: int
    bottom: bool
    outs: int  # Before the play, as is the lead.
    lead: int  # Of the side at bat.
    runs: int
    what: str  # Such as `Ruth's two-run home run`.
    attacker: Player | None  # The batter, or the runner who made the play.
    pitcher: Player
    before: float
    after: float

    @property
    def gain(self) -> float:
        """For the side at bat."""
        return self.after - self.before if self.bottom else self.before - self.after


def swings(rules: Rules, game: Game) -> list[Swing]:
    chances = win_history(rules, game)
    found: list[Swing] = []
    for place, (then, step) in enumerate(game.history()):
        if isinstance(step, Turn):
            play = step.play
            found.append(
                Swing(
                    place,
                    then.inning,
                    then.batting.home,
                    then.outs,
                    then.lead,
                    play.runs,
                    name_play(then, play),
                    _attacker(then, play),
                    then.fielding.outing.player,
                    before=chances[len(found)],
                    after=chances[len(found) + 1],
                )
            )
    return found


def chance_added(plays: Iterable[Swing], home: bool, pitching: bool) -> dict[Player, float]:
    """Win probability added, by one side's pitchers or else by its batters and runners."""
    added: dict[Player, float] = defaultdict(float)
    for play in plays:
        if pitching and play.bottom != home:
            added[play.pitcher] -= play.gain
        elif not pitching and play.bottom == home and play.attacker:
            added[play.attacker] += play.gain
    return dict(added)


def half_inning(inning: int, bottom: bool) -> str:
    """
    >>> half_inning(9, True)
    'Bottom 9th'
    """
    return f"{'Bottom' if bottom else 'Top'} {ordinal(inning)}"


def name_play(before: Game, play: Play) -> str:
    """A few words that can follow "on" in a sentence."""
    batter = before.batter.player.short_name
    if play.event is Event.HOME_RUN:
        kind = {1: "home run", 4: "grand slam"}.get(play.runs, f"{_RUNS[play.runs]}home run")
        return f"{batter}'s {kind}"
    if play.event in HITS:
        return f"{batter}'s {_RUNS[play.runs]}{play.event}{_and_error(play)}"
    if play.event is Event.OUT:
        return f"{batter}'s {_kind_of_out(before, play)}{_and_error(play)}"
    if play.event in _BATTERS_PLAYS:
        return f"{batter}'s {_BATTERS_PLAYS[play.event]}{_and_error(play)}"
    if play.event is Event.INTENTIONAL_WALK:
        return f"an intentional walk to {batter}"
    if play.event is Event.HIT_BY_PITCH:
        return f"a pitch that hit {batter}"
    if play.event in _OTHER_PLAYS:
        return _OTHER_PLAYS[play.event]
    if play.event is Event.STEAL and play.moves:
        base = _main_runner(play)
        kind = "failed steal" if play.outs else "steal"
        runner = before.runner(base).player.short_name
        return f"{runner}'s {kind} of {BASE_NAMES[base + 1]}{_and_error(play)}"
    if play.error:
        return f"{before.fielding.fielders[play.error].player.short_name}'s error"
    if play.event is Event.PICKOFF and play.outs:
        return f"a pickoff of {before.runner(_main_runner(play)).player.short_name}"
    return f"a play with {batter} at bat"


def _kind_of_out(before: Game, play: Play) -> str:
    if play.outs > 1:
        return "double play" if play.outs == 2 else "triple play"
    if play.batter and not play.batter.out:
        return "fielder's choice"
    if score_play(play, before.regulations.sacrifice_flies).is_sacrifice_fly:
        return "sacrifice fly"
    return _RUNS[play.runs] + _OUTS.get(play.ball, "fly ball")


def _and_error(play: Play) -> str:
    return " and an error" if play.error else ""


def _main_runner(play: Play) -> int:
    """The base of the runner who was put out, or else of the lead runner."""
    return max(play.moves, key=lambda move: (move.out, move.start)).start


def _attacker(before: Game, play: Play) -> Player | None:
    if play.event.ends_turn:
        return before.runner(BATTER).player
    if play.event in (Event.STEAL, Event.PICKOFF) and play.moves:
        return before.runner(_main_runner(play)).player
    return None
