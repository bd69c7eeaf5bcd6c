"""How Gold Glove winners are graded, with the awards as evidence and without them.

Without them, the grades rest on what is known of seasons before 1957 too.
"""

import argparse
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping

from engine.baseball.field import CATCHER, DEFENSE, LEFT_FIELDER, PITCHER
from engine.scouting.fielding_grades import Grades, grade_fielders
from engine.scouting.league_season import LeagueSeason, league_season_of
from engine.scouting.player_report import PlayerReport
from rosters import bundle
from rosters.records import Honors

_ENDS = {"SD": "best", "T-1": "best", "--": "ordinary", "LD": "worst", "T+1": "worst"}


def leagues_of(year: int) -> list[LeagueSeason]:
    return list(dict.fromkeys(league_season_of(each.club) for each in bundle.season(year)))


def winners_grades(leagues: Iterable[LeagueSeason], evidence: Mapping[int, Honors]) -> Counter[str]:
    """How many winners are best, ordinary and worst: by arm at catcher, and by range elsewhere."""
    counts = Counter[str]()
    for league in leagues:
        grades = grade_fielders(league.clubs, evidence)
        for report, position in _winners(league):
            own = grades.get((report, position), Grades())
            counts[_ENDS[own.arm if position == CATCHER else own.range]] += 1
    return counts


def innings_by_grade(leagues: Iterable[LeagueSeason]) -> dict[str, float]:
    """The share of innings that each grade has, at the positions that can have it."""
    innings: dict[str, float] = dict.fromkeys(("SD", "LD", "T-1", "T+1"), 0.0)
    fielded = thrown = 0.0
    for report in (report for league in leagues for report in league.reports):
        for position, share in report.innings_share.items():
            if position == PITCHER or position not in DEFENSE:
                continue
            glove = report.gloves[position]
            fielded += share
            if position == CATCHER or position >= LEFT_FIELDER:
                thrown += share
            for grade in {glove.range, glove.arm} - {"--"}:
                innings[grade] += share
    return {key: own / (thrown if key[0] == "T" else fielded) for key, own in innings.items()}


def _winners(league: LeagueSeason) -> Iterator[tuple[PlayerReport, int]]:
    """Each but the pitchers, with the team and at the position where he played most."""
    for player, label in bundle.honors()[league.year].gold_gloves.items():
        lines = [
            (line.games, line.position, report)
            for report in league.reports
            if report.season.id == player and label != "P"
            for line in report.season.fielding
            if line.position in DEFENSE
        ]
        if lines:
            _, position, report = max(lines, key=lambda line: line[:2])
            yield report, position


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("years", nargs="*", type=int, metavar="YEAR", help="all, if none is given")
    awarded = [year for year, each in bundle.honors().items() if each.gold_gloves]
    years = parser.parse_args().years or awarded
    if unknown := set(years) - set(awarded):
        parser.error(f"no Gold Gloves are on record for {min(unknown)}")

    evidence = {
        "Records and all awards": bundle.honors(),
        "Records and All-Stars": {
            year: Honors(year, {}, each.all_stars) for year, each in bundle.honors().items()
        },
        "Records alone": {},
    }
    counts = {title: Counter[str]() for title in evidence}
    shares: dict[str, float] = dict.fromkeys(("SD", "LD", "T-1", "T+1"), 0.0)
    for year in years:
        leagues = leagues_of(year)
        for title, honors in evidence.items():
            counts[title] += winners_grades(leagues, honors)
        for grade, share in innings_by_grade(leagues).items():
            shares[grade] += share / len(years)

    print("| Evidence | Winners | SD, or T-1 at catcher | LD, or T+1 |\n|---|---|---|---|")
    for title, own in counts.items():
        best, worst = own["best"] / own.total(), own["worst"] / own.total()
        print(f"| {title} | {own.total():,} | {best:.1%} | {worst:.1%} |")
    print("\nShare of innings: " + ", ".join(f"{key} {own:.1%}" for key, own in shares.items()))


if __name__ == "__main__":
    main()
