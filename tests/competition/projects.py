"""Projects for tests: real ones, and bare draws that are decided by a coin."""

from datetime import date

from engine.competition.config import ClubEntry, Format, ProjectConfig, SeriesRules
from engine.competition.formats.draw import Draw
from engine.competition.formats.fixtures import GameResult
from engine.competition.projects.project import create_project
from engine.competition.season.plan import tournament
from rosters import bundle

EIGHT = [f"1927-{code}" for code in ("NYA", "PHA", "WS1", "DET", "CHA", "CLE", "SLA", "BOS")]


def new_plan(format="single", clubs=EIGHT[:4], best_of=3, **config):
    plan = tournament("Test", Format(format), [bundle.clubs()[id] for id in clubs], best_of)
    plan.config.opening_day = date(1927, 10, 5)
    for name, value in config.items():
        setattr(plan.config, name, value)
    return plan


def project(*arguments, games=0, **options):
    plan = new_plan(*arguments, **options)
    plan.games = games
    return create_project(plan)


def bare_config(format, clubs, best_of=1, groups=None, **fields):
    groups = groups or [("", "")] * clubs
    return ProjectConfig(
        title="Test",
        format=Format(format),
        seed=0,
        opening_day=date(2000, 4, 1),
        terms=SeriesRules(best_of),
        entries=[ClubEntry(str(n), str(n), str(n), *group) for n, group in enumerate(groups)],
        **fields,
    )


def decide(config, schedule, score):
    """Play a draw out a day at a time, with `score(fixture)` for each game."""
    results = {}
    while (draw := Draw(config, schedule, results)).upcoming:
        assert draw.champion is None
        for fixture in draw.upcoming:
            results[fixture.key] = GameResult(fixture, len(results), score(fixture))
    return draw, list(results.values())


def sums_of_box_scores(project):
    """Each man's batting and pitching, added up figure by figure from the games' logs."""
    sums = {}
    for result in project.results.values():
        if not result.has_log:
            continue
        for club, side in zip(result.fixture.clubs, project.game_of(result).sides, strict=True):
            for kind, lines in (("batting", side.appearances), ("pitching", side.outings)):
                for line in lines:
                    key = (bool(result.fixture.series), club, kind, line.player.id)
                    before = sums.get(key, [0] * len(line.stats))
                    sums[key] = [a + b for a, b in zip(before, line.stats, strict=True)]
    return sums


def totals(project):
    return {
        (in_series, club, kind, project.clubs.team(club).players[place].id): list(tally.stats)
        for in_series, clubs in enumerate((project.totals.scheduled, project.totals.series))
        for club, own in clubs.items()
        for kind in ("batting", "pitching")
        for place, tally in getattr(own, kind).items()
        if tally
    }
