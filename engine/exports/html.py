"""Pages that need no other file, filled in from `assets/templates`.

A page extends `page.html`, which has the styles, and draws games with the macros in `game.html`.
"""

from collections.abc import Mapping, Sequence
from functools import cache
from itertools import groupby
from typing import NamedTuple

from jinja2 import Environment, FunctionLoader, StrictUndefined

import assets
from engine.baseball.game import Game
from engine.report.background import Background
from engine.report.box_score import (
    BATTING_COLUMNS,
    PITCHING_COLUMNS,
    BoxScore,
    box_score,
    figures,
)
from engine.report.commentary import HalfInning, half_innings
from engine.report.scorecard import Scorecard, scorecards
from engine.rulebooks.card_rows import CardRow


class GameView(NamedTuple):
    """All that the macros in `game.html` need to know of a game."""

    box: BoxScore
    cards: tuple[Scorecard, Scorecard]
    halves: list[HalfInning]


def game_html(game: Game, readings: Mapping[str, str], background: Background | None = None) -> str:
    """The scorecards, box score and play-by-play. `readings` are the charts'."""
    return render_page("scorecard_page.html", game=game_view(game, readings, background))


def game_view(
    game: Game, readings: Mapping[str, str], background: Background | None = None
) -> GameView:
    halves = half_innings(game, readings, background)
    return GameView(box_score(game, background), scorecards(game), halves)


def card_blocks(rows: Sequence[CardRow]) -> list[list[CardRow]]:
    """A card for the macro in `card.html`. Rows with the same labels make one table."""

    def shape(row: CardRow) -> list[str]:
        return [] if row.boxes else [cell.label for cell in row.cells]

    return [list(alike) for _, alike in groupby(rows, shape)]


def render_page(template: str, **context: object) -> str:
    """Every value is escaped, so a name is never markup."""
    return _environment().get_template(template).render(context)


@cache
def _environment() -> Environment:
    environment = Environment(
        loader=FunctionLoader(lambda name: assets.read(f"templates/{name}")),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        keep_trailing_newline=True,
    )
    environment.globals.update(
        figures=figures, BATTING_COLUMNS=BATTING_COLUMNS, PITCHING_COLUMNS=PITCHING_COLUMNS
    )
    return environment
