"""Where a game stands, in a few words."""

from engine.baseball.field import LOADED
from engine.baseball.game import Game
from engine.text.prose import ordinal

ROUT = 7  # Runs.


def situation_line(game: Game) -> str:
    """As `Top 8th, 1 out, men on 1st and 3rd.  1927 Yankees 3, 1961 Yankees 2`."""
    score = ", ".join(f"{side.team.short_title} {side.runs}" for side in game.sides)
    if game.over:
        return f"Final.  {score}"
    when = half_inning(game.inning, game.batting.home)
    return f"{when}, {game.outs} out, {runners_phrase(game)}.  {score}"


def runners_phrase(game: Game) -> str:
    if game.bases in (0, LOADED):
        return "bases loaded" if game.bases else "bases empty"
    # "Runners on second and third" would leave no room for the score in a dialog.
    who = "man" if len(game.runners) == 1 else "men"
    return f"{who} on " + " and ".join(map(ordinal, sorted(game.runners)))


def half_inning(inning: int, bottom: bool, *, short: bool = False) -> str:
    """
    >>> half_inning(9, True), half_inning(9, True, short=True)
    ('Bottom 9th', 'Bot 9th')
    """
    half = "Bottom" if bottom else "Top"
    return f"{half[:3] if short else half} {ordinal(inning)}"


def facing_line(game: Game) -> str:
    return f"{game.batter.player.name} against {game.fielding.outing.player.name}"
