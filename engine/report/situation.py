"""Where a game stands, in one line."""

from engine.baseball.field import BASE_NAMES, LOADED
from engine.baseball.game import Game
from engine.text.prose import ordinal


def situation_line(game: Game) -> str:
    """As `Top 8th, 1 out, on first and third.  1927 Yankees 3, 1961 Yankees 2`."""
    score = ", ".join(f"{side.team.short_title} {side.runs}" for side in game.sides)
    if game.over:
        return f"Final.  {score}"
    if game.bases == LOADED:
        runners = "bases loaded"
    elif game.bases:
        runners = "on " + " and ".join(BASE_NAMES[base] for base in sorted(game.runners))
    else:
        runners = "bases empty"
    half = "Bottom" if game.batting.home else "Top"
    return f"{half} {ordinal(game.inning)}, {game.outs} out, {runners}.  {score}"
