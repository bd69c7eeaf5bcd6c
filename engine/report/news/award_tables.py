"""A finished competition's awards and all-star teams, each beside the real ones."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from engine.competition.config import Format
from engine.competition.formats.series import Series
from engine.competition.formats.standings import leagues
from engine.competition.projects.awards import AwardRanking
from engine.competition.projects.project import Project
from engine.competition.projects.real_winners import RealAwards, RealWinner
from engine.competition.projects.statistics import Phase, PlayerTotals, Statistics
from engine.report.links import CareerLink, Link, PlayerLink, TeamLink
from engine.report.news.races import final_series
from engine.report.news.wording import summary
from engine.report.tables import Column, Table, TableRow, text_columns
from rosters.real_games import LEAGUE_SERIES
from rosters.records import BULLPEN, STARTER, AwardKind

_NO_WINNER = "none recorded"
_TEAM = Column("Team", is_text=True, is_optional=True)
_REAL_COLUMN = 4
_LEAGUE_SERIES_NAMES = {"AL": "ALCS", "NL": "NLCS"}


class Prize(NamedTuple):
    name: str
    man: PlayerTotals
    as_pitcher: bool
    real: Sequence[RealWinner] | None  # `None` if history had nothing like it.


class Awards:
    """A season gives its awards in each league, for the regular season."""

    def __init__(self, figures: Statistics) -> None:
        self._figures, self._project = figures, figures.project
        self._is_season = self._project.config.format is Format.SEASON
        self._is_one_series = self._project.draw.is_one_series
        self._leagues = leagues(self._project.config.entries)
        phase = figures.phases()[0]
        self._rankings = {
            x: AwardRanking(figures, phase, clubs) for x, clubs in self._leagues.items()
        }
        self._real = {x: RealAwards(self._project, clubs) for x, clubs in self._leagues.items()}

    def table(self) -> Table:
        of_league, of_series = list(self._league_prizes()), list(self._series_prizes())
        prizes = of_series + of_league if self._is_one_series else of_league + of_series
        table = self._table("Awards", ("Award", "Real winner"), prizes, _NO_WINNER)
        has_cy_young = any(self._real_winners(x, AwardKind.CY_YOUNG) for x in self._leagues)
        if not (of_league and has_cy_young):
            return table
        note = "The real best pitcher is the winner of the Cy Young Award"
        if any(each.is_shared(AwardKind.CY_YOUNG) for each in self._real.values()):
            note += ", of which the two leagues then had one"
        return table._replace(note=f"{note}.")

    def all_star_tables(self) -> Iterator[Table]:
        for league, ranking in self._rankings.items():
            real = self._real[league].all_stars() if self._has_history(league) else {}
            honors = dict.fromkeys(kind for men in real.values() for _, kind in men)
            prizes = []
            for role, men in ranking.all_stars().items():
                rivals = _real_beside(men, [winner for winner, _ in real.get(role, ())])
                for man, rival in zip(men, rivals, strict=True):
                    is_pitcher = role in (STARTER, BULLPEN)
                    beside = [rival] if rival else []
                    prizes.append(Prize(role, man, is_pitcher, beside if honors else None))
            title = league if len(self._leagues) > 1 else ""  # Short, to leave room for figures.
            table = self._table(title, ("Position", "Real all-star"), prizes, "")
            note = f"A real all-star had one of these honors: {', '.join(honors)}."
            yield table._replace(note=note if honors else "")

    def _league_prizes(self) -> Iterator[Prize]:
        for league, ranking in self._rankings.items():
            if self._is_one_series:  # Its MVP is the series MVP.
                if batter := ranking.best_batter():
                    yield Prize("Best batter", batter, False, None)
            elif man := ranking.most_valuable():
                real = self._real_winners(league, AwardKind.MVP)
                yield Prize(self._of_league(league, "MVP"), man, man.player.is_pitcher, real)
            if pitcher := ranking.best_pitcher():
                real = self._real_winners(league, AwardKind.CY_YOUNG)
                yield Prize(self._of_league(league, "best pitcher"), pitcher, True, real)

    def _series_prizes(self) -> Iterator[Prize]:
        project = self._project
        if not (honored := _honored_series(project)):
            return
        everyone = range(len(project.config.entries))
        ranking, history = (
            AwardRanking(self._figures, Phase.SERIES, everyone),
            RealAwards(project, everyone),
        )
        for series in honored:
            if man := ranking.series_mvp(series):
                name, real = f"{_series_name(project, series)} MVP", history.series_mvps(series)
                yield Prize(name, man, man.player.is_pitcher, real)

    def _has_history(self, league: str) -> bool:
        return self._is_season and self._real[league].year is not None

    def _real_winners(self, league: str, kind: AwardKind) -> list[RealWinner] | None:
        return self._real[league].winners(kind) if self._has_history(league) else None

    def _of_league(self, league: str, name: str) -> str:
        return f"{league} {name}" if len(self._leagues) > 1 else name[0].upper() + name[1:]

    def _table(
        self, title: str, first_and_last: tuple[str, str], prizes: Sequence[Prize], blank: str
    ) -> Table:
        first, last = first_and_last
        columns = [*text_columns(first, "Player"), _TEAM, *text_columns("Figures")]
        if any(prize.real for prize in prizes):
            columns += text_columns(last)
        rows = []
        for name, man, as_pitcher, real in prizes:
            club, place = man.stints[-1]
            really = None if real is None else blank
            links: dict[int, Link] = {1: PlayerLink(club, place), 2: TeamLink(club)}
            if real:
                really = ", ".join(winner.name for winner in real)
                links[_REAL_COLUMN] = _link_to(real[0])
            line = summary(man.totals, as_pitcher)
            values = (name, man.player.name, self._project.name(club), line, really)
            rows.append(TableRow(values[: len(columns)], club, links=links))
        return Table(title, columns, rows)


def _honored_series(project: Project) -> list[Series]:
    if (final := final_series(project)) is None:
        return []
    earlier = (x for x in project.draw.series.values() if x is not final and x.results)
    return [final, *(series for series in earlier if series.round == LEAGUE_SERIES)]


def _series_name(project: Project, series: Series) -> str:
    if series.round == LEAGUE_SERIES:
        league = project.clubs.cards(series.results[-1].winner).league
        return _LEAGUE_SERIES_NAMES.get(league, f"{league} series")
    return series.round if series.round.endswith("Series") else "Series"


def _real_beside(
    men: Sequence[PlayerTotals], real: Sequence[RealWinner]
) -> list[RealWinner | None]:
    """A real choice for each man while they last: himself, if he was one."""
    by_id, ids = {each.id: each for each in real}, [man.player.id for man in men]
    others = (each for each in real if each.id not in ids)
    return [by_id.get(each) or next(others, None) for each in ids]


def _link_to(winner: RealWinner) -> Link:
    return PlayerLink(*winner.who) if winner.who else CareerLink(winner.id)
