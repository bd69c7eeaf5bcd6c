"""Turns the player's settings into a plan for a project or a replay."""

from collections.abc import Sequence
from itertools import cycle

from msgspec.structs import replace

from engine.competition.config import Format, ProjectConfig
from engine.competition.draft import DraftConfig, Owner
from engine.competition.replay import ReplayPlan
from engine.competition.season.as_played import AsPlayed
from engine.competition.season.plan import ProjectPlan, title_for, tournament
from engine.rulebooks.charts import Source
from engine.rulebooks.registry import rulebook
from engine.rulebooks.rulesets import RULESET
from engine.setup.games import Warn, usable_rules
from engine.storage.custom_charts import custom_charts
from engine.storage.settings import Settings
from engine.teams.entering import RAW
from rosters.records import Club

_RIVALS = (
    "Foxes", "Pilots", "Millers", "Comets", "Herons", "Barons", "Rivermen", "Larks", "Smiths",
    "Bisons", "Clippers", "Owls", "Miners", "Drovers", "Wolves", "Stars",
)  # fmt: skip


def apply_settings(plan: ProjectPlan, settings: Settings, seed: int) -> ProjectPlan:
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
    config.game, config.options = game, settings.options_of(game)


def choose_ruleset(config: ProjectConfig, name: str) -> None:
    config.options = rulebook(config.game).without_ruleset(config.options) | {RULESET.key: name}


def tournament_plan(
    clubs: Sequence[Club], format: Format | None = None, best_of: int | None = None
) -> ProjectPlan:
    """Two clubs play a series and more play a knockout. In a round robin, `best_of` is meetings."""
    format = format or (Format.SERIES if len(clubs) == 2 else Format.SINGLE)
    plan = tournament(title_for(format, clubs), format, clubs)
    if best_of is not None:
        if format is Format.ROUND_ROBIN:
            plan.meetings = best_of
        else:
            plan.config.terms.best_of = best_of
    plan.check()
    return plan


def replay_plan(
    year: int,
    league: str | None,
    settings: Settings,
    seed: int,
    as_played: AsPlayed | None,
    generated: bool = False,
) -> ReplayPlan:
    options = settings.options_of(settings.game)
    return ReplayPlan(
        year,
        league,
        seed,
        settings.game,
        options,
        custom_charts(),
        settings.style,
        as_played,
        real_if_stored=not generated,
    )


def apply_custom_charts(plan: ProjectPlan, settings: Settings, warn: Warn) -> ProjectPlan:
    """The player's own charts, for whichever game the project is played by."""
    game, options = plan.config.game, plan.config.options
    charts = usable_rules(
        replace(settings, game=game, options={game: options}), warn
    ).charts.sources
    plan.charts = {name: Source(text, f"The chart {name}") for name, text in charts.items()}
    return plan


def draft_config(
    seasons: str, owners: int, turn: int, own_name: str, cap: int, game: str
) -> DraftConfig:
    """A draft in which the player picks at this turn, from 1, among the computer's clubs."""
    names = [name for name in _RIVALS if name.casefold() != own_name.casefold()]
    clubs = [
        Owner(name if number < len(names) else f"{name} {number // len(names) + 1}")
        for number, name in zip(range(owners - 1), cycle(names))
    ]
    clubs.insert(turn - 1, Owner(own_name, mine=True))
    return DraftConfig(
        title=f"{seasons} draft", seasons=seasons, owners=tuple(clubs), cap=cap, game=game
    )
