"""Names that tell the two teams of a game apart."""

from engine.baseball.game import Game
from engine.baseball.side import Side


def distinct_title(game: Game, side: Side) -> str:
    """Its year and nickname; and its side, if it is playing itself."""
    if game.away.team.short_title != game.home.team.short_title:
        return side.team.short_title
    return f"{'home' if side.home else 'visiting'} {side.team.short_title}"


def distinct_nickname(game: Game, side: Side) -> str:
    """A nickname to follow "the", with whatever it takes to tell the two teams apart."""
    away, home = (each.team for each in game.sides)
    if away.short_name != home.short_name:
        return side.team.short_name
    if away.short_title != home.short_title:
        return side.team.short_title
    return "hosts" if side.home else "visitors"
