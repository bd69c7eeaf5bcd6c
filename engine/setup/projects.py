"""Lays the player's settings over a new project."""

from msgspec.structs import replace

from engine.competition.config import ProjectConfig
from engine.competition.projects.founding import ProjectPlan
from engine.rulebooks.charts import Source
from engine.rulebooks.registry import rulebook
from engine.setup.games import Warn, usable_rules
from engine.storage.settings import Settings
from engine.teams.entering import RAW

# Where a game has these options and the player has not set them, a project's differ from a game's.
_USUAL_OPTIONS = {"injuries": "lasting"}


def with_settings(plan: ProjectPlan, settings: Settings, seed: int) -> ProjectPlan:
    """The choices that a project starts from. A real season keeps its own era."""
    config = plan.config
    config.seed, config.style = seed, settings.style
    config.automatic_runner = settings.automatic_runner
    config.terms.designated_hitter = settings.designated_hitter
    if config.era != RAW:
        config.era = settings.era
    choose_game(config, settings, settings.game)
    return plan


def choose_game(config: ProjectConfig, settings: Settings, game: str) -> None:
    book = rulebook(game)
    usual = {x.key: _USUAL_OPTIONS[x.key] for x in book.options if x.key in _USUAL_OPTIONS}
    config.game, config.options = game, book.resolve_options(usual | settings.options.get(game, {}))


def with_charts(plan: ProjectPlan, settings: Settings, warn: Warn) -> ProjectPlan:
    """The player's own charts, for whichever game the project is played by."""
    game, options = plan.config.game, plan.config.options
    charts = usable_rules(
        replace(settings, game=game, options={game: options}), warn
    ).charts.sources
    plan.charts = {name: Source(text, f"The chart {name}") for name, text in charts.items()}
    return plan
