"""A player as one row of a list."""

from textual.content import Content

from engine.baseball.team import Player, RealLine
from engine.report.columns import fit
from engine.report.players import batting_figures, pitching_figures

_POSITION, _HAND, _RATES, _PLAYING_TIME = 3, 3, 11, 9
_SURNAME, _FULL_NAME = 12, 19


def player_row(
    player: Player, width: int, position: str = "", real: RealLine | None = None
) -> Content:
    """His position, name, hand and real season. With no position, he is shown at his main one."""
    pitching = position == "P" if position else player.is_pitcher
    position = position or player.positions.partition("-")[0]
    rates, playing_time = (pitching_figures if pitching else batting_figures)(player, real)
    room = width - _POSITION - _HAND - _RATES
    figures = rates.rjust(_RATES)
    if room >= _SURNAME + _PLAYING_TIME:
        room -= _PLAYING_TIME
        figures += playing_time.rjust(_PLAYING_TIME)
    return Content.assemble(
        (fit(position, _POSITION), "$primary"),
        fit(player.name if room >= _FULL_NAME else player.short_name, room),
        (f" {player.throws if pitching else player.bats} {figures}", "$secondary"),
    )
