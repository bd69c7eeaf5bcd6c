import re
from types import SimpleNamespace

import pytest
from msgspec.structs import replace

from engine.baseball.field import RIGHT_FIELDER
from engine.baseball.stats import Stats, tally, write_average
from engine.baseball.totals import TeamTotals
from engine.competition.config import Format
from engine.competition.formats.fixtures import Feat
from engine.competition.projects.awards import AwardRanking
from engine.competition.projects.game_records import FieldingLine
from engine.competition.projects.project import create_project
from engine.competition.projects.real_winners import RealAwards
from engine.competition.projects.statistics import Phase, Statistics
from engine.competition.projects.stretches import play_out
from engine.competition.projects.totals import ExtraTotals
from engine.competition.season.plan import tournament
from engine.errors import IllegalError, TeamError
from engine.report.links import GameLink
from engine.report.news.best_games import games_to_remember, highlights
from engine.report.news.final_page import final_page
from engine.report.pages import Chart
from engine.report.tables import Table
from engine.setup.next_season import next_season
from rosters.records import AwardKind
from tests.competition.projects import new_plan, project, sums_of_box_scores
from tests.competition.test_draft import drafted
from tests.news.competitions import (
    blocks,
    league,
    prose,
    rows,
    short_season,
    stored,
    win,
    world_series_of_1975,
)
from ttt_tui.widgets.page_layout import lay_out


def test_it_waits_for_the_last_game():
    with pytest.raises(IllegalError, match="last game"):
        final_page(league())


def test_the_course_of_a_race_is_told_from_typed_scores_alone():
    season = league(games=24)
    win(season, *[1] * 4, *[0] * 20)
    page = final_page(season)

    def after(games):
        day = season.date_of(season.schedule[games - 1].day)
        return f"{day:%b} {day.day}"

    assert page.title == "The 1927 New York Yankees win the championship"
    story = prose(page)[""]
    assert "The Yankees finished 20-4, 1st, 16 games ahead." in story
    assert f"On {after(4)} they were 4 games behind." in story
    assert f"for good on {after(9)}." in story  # At 5-4.
    assert "20 wins in a row" in story
    assert f"{after(17)}, with 7 games to play." in story  # Their 13th win.
    assert rows(page, "Teams")[0] == ["Yankees", "20-4", "110-44", "+3"]
    assert [each.title for each in page.sections] == ["Champion", "Surprises"]


def test_a_world_series_has_its_mvp_beside_the_real_one():
    series = world_series_of_1975()
    page, champion = final_page(series), series.draw.champion
    award, name, team, figures, real = rows(page, "Awards")[0]

    assert (award, team, real) == ("World Series MVP", series.name(champion), "Pete Rose")
    assert "Reds beat the 1975 Red Sox 4 games to 3" in prose(page)["In history"]
    assert len(rows(page, "World Series")) == len(series.results)
    man = next(each for each in series.clubs.team(champion).players if each.name == name)
    kind = "pitching" if man.is_pitcher else "batting"
    line = Stats(*sums_of_box_scores(series)[True, champion, kind, man.id])
    wanted = f"{line.wins}-{line.losses}" if man.is_pitcher else write_average(line.average)
    assert figures.startswith(wanted)


def test_the_awards_go_to_the_men_with_the_best_figures():
    """Everyone has the same ordinary season, except for these four."""
    season = league(games=4)
    win(season, 0, 1, 0, 1)
    ordinary = {"games": 4, "plate_appearances": 400, "at_bats": 400, "hits": 100}
    homers, earned_runs = {"ruthba01": 60, "cobbty01": 30}, {"grovele01": 40, "hoytwa01": 55}
    for club in (0, 1):
        totals = season.totals.scheduled[club] = TeamTotals()
        extra = season.totals.scheduled_extra[club] = ExtraTotals()
        for place, man in enumerate(season.clubs.team(club).players):
            totals.batting[place] = tally(**ordinary, homers=homers.get(man.id, 0))
            if man.is_pitcher:
                runs = earned_runs.get(man.id, 80)
                totals.pitching[place] = tally(games=20, starts=20, outs=540, earned_runs=runs)
            elif man.id in ("ruthba01", "cobbty01", "meusebo01", "simmoal01"):
                extra.fielding[place] = {RIGHT_FIELDER: FieldingLine(games=4, starts=4)}
    ranking = AwardRanking(Statistics(season), Phase.SCHEDULED, (0, 1))
    stars = {role: [x.player.id for x in men] for role, men in ranking.all_stars().items()}

    assert ranking.most_valuable().player.id == ranking.best_batter().player.id == "ruthba01"
    assert ranking.best_pitcher().player.id == "grovele01"
    assert (stars["OF"][:2], stars["SP"]) == (list(homers), list(earned_runs))


def test_half_of_a_series_are_its_best_games_and_each_opens():
    series = world_series_of_1975()
    (section,) = (each for each in final_page(series).sections if each.title == "Best games")
    links = [block.sentences[0].parts[-1].link for block in section.blocks]

    assert len(set(links)) == len(series.results) // 2
    assert set(links) <= set(map(GameLink, series.results))
    swings = {GameLink(x.result.fixture.key): x.excitement for x in Statistics(series).records()}
    assert max(swings, key=swings.get) in links


@pytest.mark.slow
def test_it_tells_of_the_other_league_and_charts_my_own_race():
    season = short_season(1950, "AL+NL", 14)
    play_out(season)
    (other,) = (x for x in season.draw.division_winners if x != season.draw.champion)
    season.config.entries[other].mine = True
    page = final_page(season)

    assert f"The {season.name(other)} finished" in prose(page)["Around the league"]
    assert {each.title for each in blocks(page, Chart)} == {
        f"The race in the {each}: games above .500" for each in ("AL", "NL")
    }
    (best,) = (each for each in page.sections if each.title == "Best games")
    assert best.blocks[0].title.startswith("World Series")


def test_a_feat_by_one_of_the_losers_is_said_to_be_in_defeat():
    record = next(iter(Statistics(world_series_of_1975()).records()))
    winner = record.result.winner
    feats = (Feat(winner, "Perez", "3 home runs", 0), Feat(1 - winner, "Lynn", "6 hits", 0))
    told = highlights(replace(record, result=replace(record.result, feats=feats)))
    assert told[:2] == ["Perez: 3 home runs", "Lynn, in defeat: 6 hits"]


def test_only_two_very_long_games_are_among_the_best():
    series = world_series_of_1975()
    lengthened = [replace(each, innings=15) for each in series.results.values()]
    figures = SimpleNamespace(project=series, results=lambda: lengthened)
    assert sum(each.innings == 15 for each in games_to_remember(figures, 6)) == 2


@pytest.mark.parametrize("width", [60, 78])
def test_a_narrow_screen_cuts_no_figure_of_an_award(width):
    figures, real = ".326, 39 HR, 117 RBI", "Roger Maris, Frank Robinson"
    (awards,) = (
        x for x in blocks(final_page(world_series_of_1975()), Table) if x.title == "Awards"
    )
    row = awards.rows[0]._replace(
        values=("AL best pitcher", "Carl Yastrzemski", "Red Sox", figures, real)
    )
    layout = lay_out([awards._replace(rows=[row])], width, ())
    text = "\n".join("".join(cell for cell, _ in line) for line in layout.canvas.rows)
    assert "Red Sox" not in text
    assert re.search(r"\.326(…|, 39 HR…|, 39 HR, 117 RBI) ", text)


def test_an_old_save_is_played_out_to_its_awards():
    season = stored().project
    play_out(season)
    page = final_page(season)

    awards = {row[0]: row for row in rows(page, "Awards")}
    assert list(awards) == ["MVP", "Best pitcher", "Series MVP"]
    assert awards["MVP"][-1] == "Lou Gehrig"
    stars = rows(page, "")
    assert " ".join(row[0] for row in stars) == "C 1B 2B 3B SS OF OF OF SP SP RP"
    assert len({row[1] for row in stars}) == len(stars)
    # Its cards have no real slugging, so batters must be compared by other figures.
    assert {row[-1] for row in rows(page, "Batters")} == {"better", "worse"}


@pytest.mark.slow
@pytest.mark.parametrize(
    ("year", "leagues", "mvp", "cy_young"),
    [
        (1967, "AL", ["Carl Yastrzemski"], ["Jim Lonborg"]),
        (1961, "NL", ["Frank Robinson"], ["Whitey Ford"]),  # One award for both leagues.
        (1979, "NL", ["Keith Hernandez", "Willie Stargell"], ["Bruce Sutter"]),
        (1908, "NL", [], []),
    ],
)
def test_the_real_winners(year, leagues, mvp, cy_young):
    season = short_season(year, leagues, 2)
    real = RealAwards(season, range(len(season.clubs)))

    assert sorted(each.name for each in real.winners(AwardKind.MVP)) == mvp
    assert [each.name for each in real.winners(AwardKind.CY_YOUNG)] == cy_young


@pytest.mark.slow
def test_two_leagues_have_their_own_awards_and_the_next_season_has_both():
    season = short_season(1975, "AL+NL", 4, mine="BOS")
    play_out(season)
    real = {row[0]: row[-1] for row in rows(final_page(season), "Awards")}

    assert (real["AL MVP"], real["NL MVP"]) == ("Fred Lynn", "Joe Morgan")
    assert (real["AL best pitcher"], real["NL best pitcher"]) == ("Jim Palmer", "Tom Seaver")
    assert real["World Series MVP"] == "Pete Rose"
    plan = next_season(season, 1)
    assert (len(plan.clubs), plan.games) == (24, 4)
    assert [plan.clubs[n].id for n in plan.mine] == ["1976-BOS"]


@pytest.mark.parametrize(
    ("club", "then"),
    [
        ("1927-PHA", "1928-PHA"),
        pytest.param("1957-BRO", "1958-LAN", marks=pytest.mark.slow),
        pytest.param("1997-ML4", "1998-MIL", marks=pytest.mark.slow),  # Into the other league.
    ],
)
def test_the_next_season_follows_my_team_and_keeps_the_rules(club, then):
    plan = new_plan("series", ["1927-NYA", club], 1, usage_limits=True)
    plan.mine = frozenset({1})
    series = create_project(plan)
    win(series, 0)
    after = next_season(series, 5)

    assert [after.clubs[n].id for n in after.mine] == [then]
    assert (after.config.usage_limits, after.config.seed) == (True, 5)
    assert after.config.options == series.config.options


@pytest.mark.slow
def test_a_team_that_folded_has_no_next_season():
    series = project("series", ["1899-CL4", "1899-BRO"], 1)
    win(series, 0)
    with pytest.raises(TeamError, match="no later season for the 1899 Cleveland Spiders"):
        next_season(series, 1)


@pytest.mark.slow
def test_a_draft_league_has_awards_and_plays_again_with_the_same_teams():
    plan = tournament("League", Format.SEASON, drafted().config.clubs("3F2A"))
    plan.games, plan.mine = 6, frozenset({2})
    season = create_project(plan)
    play_out(season)
    assert rows(final_page(season), "Awards")[0][-1] == "Lou Gehrig"

    again = create_project(next_season(season, 1))
    assert again.config.entries == season.config.entries
    assert (len(again.schedule), again.results) == (12, {})
