"""Whether a team that is given some chance of the pennant wins it that often.

It replays each league of every fourth year from 1920 to 1956, and notes every team's chance on
opening day and after each quarter of the schedule. One season's chances are not independent, so
the figures are rougher than their counts suggest.
"""

from bisect import bisect
from collections import defaultdict
from statistics import fmean

from engine.competition.projects.pennant_chances import pennant_chances
from engine.competition.projects.project import create_project
from engine.competition.ready_made import real_season

YEARS, LEAGUES, QUARTERS = range(1920, 1960, 4), ("AL", "NL"), 4
BANDS = (0, 0.05, 0.25, 0.5, 0.75, 1)


def forecasts(year, league):
    """Each chance that was still open, and whether that team won."""
    plan = real_season(year, league)
    plan.config.seed = year
    project, given = create_project(plan), []
    moments = {len(project.schedule) * part // QUARTERS for part in range(QUARTERS)}
    while project.draw.upcoming:
        if len(project.results) in moments:
            given += pennant_chances(project).items()
        project.simulate(project.draw.upcoming[0])
    return [(chance, club == project.draw.champion) for club, chance in given if 0 < chance < 1]


if __name__ == "__main__":
    bands = defaultdict(list)
    for year in YEARS:
        for league in LEAGUES:
            for chance, won in forecasts(year, league):
                bands[bisect(BANDS, chance)].append((chance, won))
    print("Chance given   Count   Mean    Won")
    for band, own in sorted(bands.items()):
        given, won = map(fmean, zip(*own, strict=True))
        print(f"{BANDS[band - 1]:4.0%} to {BANDS[band]:4.0%}{len(own):8}{given:7.1%}{won:7.1%}")
