"""Lays the player's settings over a new project."""

from msgspec.structs import replace

from engine.competition.formats.charter import Charter
from engine.competition.projects.founding import Blueprint
from engine.match.entries import RAW
from engine.rulebooks.charts import Source
from engine.rulebooks.registry import rulebook
from engine.storage.settings import Settings
from ttt_tui.new_game import Warn, usable_rules

# Where a game has these options and the player has not set them, a project's differ from a game's.
_USUAL_OPTIONS = {"injuries": "lasting"}


def with_settings(blueprint: Blueprint, settings: Settings, seed: int) -> Blueprint:
    """The choices that a project starts from. A real season keeps its own era."""
    charter = blueprint.charter
    charter.seed, charter.style = seed, settings.style
    charter.automatic_runner = settings.automatic_runner
    charter.terms.designated_hitter = settings.designated_hitter
    if charter.era != RAW:
        charter.era = settings.era
    choose_game(charter, settings, settings.game)
    return blueprint


def choose_game(charter: Charter, settings: Settings, game: str) -> None:
    book = rulebook(game)
    usual = {x.key: _USUAL_OPTIONS[x.key] for x in book.options if x.key in _USUAL_OPTIONS}
    charter.game, charter.options = game, book.settle(usual | settings.options.get(game, {}))


def with_charts(blueprint: Blueprint, settings: Settings, warn: Warn) -> Blueprint:
    """The player's own charts, for whichever game the project is played by."""
    game, options = blueprint.charter.game, blueprint.charter.options
    charts = usable_rules(
        replace(settings, game=game, options={game: options}), warn
    ).charts.sources
    blueprint.charts = {name: Source(text, f"The chart {name}") for name, text in charts.items()}
    return blueprint
