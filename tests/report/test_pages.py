"""The pages of a competition's players, teams and games, checked against the games' logs."""

from collections import Counter
from functools import cache

import pytest
from msgspec.structs import replace

from engine.baseball.stats import Stats
from engine.competition.config import Format
from engine.competition.projects import roster_moves
from engine.competition.projects.project import create_project
from engine.competition.projects.statistics import Phase, Statistics
from engine.competition.projects.stints import PlayerKey
from engine.competition.projects.stretches import play_out
from engine.competition.ready_made import season_of
from engine.competition.season.plan import tournament
from engine.manager.odds.even_teams import even_table_for
from engine.report import rest
from engine.report.links import GameLink, PlayerLink, TeamLink
from engine.report.news.best_games import star
from engine.report.news.digest import digest
from engine.report.pages import Chart
from engine.report.players import record_and_era
from engine.report.projects import statistics
from engine.report.projects.background import background_of, roster_to_date
from engine.report.projects.feats import feat_tables
from engine.report.projects.game_page import game_page
from engine.report.projects.leaders import leader_tables
from engine.report.projects.links import directory
from engine.report.projects.player_page import player_page
from engine.report.projects.standings import race_charts, standing_tables
from engine.report.projects.team_page import team_page
from engine.report.record_book.categories import Category
from engine.report.record_book.entries import project_entries
from engine.report.win_impact import chance_added, impacts_by_table
from rosters import bundle
from tests.competition.projects import EIGHT, project, sums_of_box_scores
from tests.competition.test_draft import drafted
from tests.news.competitions import win
from tests.report.page_reading import (
    blocks,
    key,
    links,
    old_folder,
    printed,
    rows,
    table,
    tables,
    words,
)
from ttt_tui.widgets.page_layout import lay_out

YANKEES, ATHLETICS = 0, 1


@pytest.fixture(scope="module")
def old(tmp_path_factory):
    return Statistics(old_folder(tmp_path_factory.mktemp("old")).project)


@cache
def season_with_henderson():
    """In 1989 he stole 25 bases for New York, and then 52 for Oakland."""
    plan = season_of([bundle.clubs()[each] for each in ("1989-NYA", "1989-OAK")])
    plan.games, plan.as_played = 12, None
    season = create_project(plan)
    play_out(season)
    return season


def played_out(competition):
    play_out(competition)
    return competition


def draft_league():
    plan = tournament("Test", Format.SEASON, drafted().config.clubs("a draft"))
    plan.games = 3
    return create_project(plan)


def page_of(figures, link):
    match link:
        case PlayerLink(club, place):
            return player_page(figures, PlayerKey(club, place))
        case TeamLink(club):
            return team_page(figures, club)
        case GameLink(game):
            result = figures.project.results[game]
            return game_page(figures, result, figures.project.game_of(result))
    return None


@pytest.mark.parametrize("player_id", ["ruthba01", "gehrilo01", "lazzeto01"])
def test_a_batters_line_log_and_splits_all_add_up_to_his_box_scores(old, player_id):
    own = Stats(*sums_of_box_scores(old.project)[False, YANKEES, "batting", player_id])
    page = player_page(old, key(old.project, YANKEES, player_id))
    replay = rows(table(page, "Summary", "Batting"))[0]
    log = [row for each in tables(page, "Game log") for row in rows(each)]
    splits = {row["Split"]: row for row in rows(table(page, "Splits", "Batting"))}

    assert len(log) == replay["G"] == own.games > 1
    assert log[-1]["AVG"] == own.hits / own.at_bats
    for heading, total in (("AB", own.at_bats), ("H", own.hits), ("RBI", own.runs_batted_in)):
        assert replay[heading] == sum(game[heading] for game in log) == total
        assert splits["v. left"][heading] + splits["v. right"][heading] == total
        assert splits["Home"][heading] + splits["Away"][heading] == total
    assert 0 < splits["Scoring position"]["PA"] < own.plate_appearances


def test_a_player_has_his_real_season_beside_the_replay(old):
    ruth = player_page(old, key(old.project, YANKEES, "ruthba01"))
    hoyt = player_page(old, key(old.project, YANKEES, "hoytwa01"))
    assert printed(table(ruth, "Summary", "Batting"))["Real"]["HR"] == "60"
    rates = printed(table(ruth, "Summary", "Rates"))["Real"]
    assert (rates["AVG"], rates["OBP"], rates["SLG"]) == (".356", ".486", ".772")
    assert int(rates["OPS+"]) == pytest.approx(225, abs=10)  # The published figure has a park.
    real = printed(table(hoyt, "Summary", "Pitching"))["Real"]
    assert (real["W"], real["L"], real["IP"]) == ("22", "7", "256.1")


def test_every_position_has_all_of_a_teams_innings_and_every_out_has_a_putout(old):
    page, innings = team_page(old, YANKEES), Counter()
    outs = old.team_totals(YANKEES, Phase.SCHEDULED).pitching.outs
    fielders = rows(table(page, "Fielding", "Fielding"))
    for row in fielders:
        innings[row["Pos"]] += row["Inn"]
    assert list(innings.values()) == [outs] * 9
    assert sum(row["PO"] for row in fielders) == outs


def test_a_teams_players_add_half_a_game_for_each_win_above_even(old):
    for club in range(4):
        page = team_page(old, club)
        gains = [1 if x.winner == club else -1 for x in old.results(club=club) if x.has_log]
        men = [row for job in ("Batting", "Pitching") for row in rows(table(page, job, job))[:-1]]
        added = sum(row["WPA"] for row in men)
        assert added == pytest.approx(sum(gains) / 2, abs=0.2)  # A wild pitch is no batter's.


def test_a_teams_page_has_its_record_against_each_opponent_and_its_real_one(old):
    expected = Counter()
    for result in old.project.results.values():
        if YANKEES in result.fixture.clubs:
            is_home = result.fixture.home == YANKEES
            other = old.project.name(result.fixture.clubs[not is_home])
            expected[other, "W" if result.runs[is_home] > result.runs[not is_home] else "L"] += 1
    page = team_page(old, YANKEES)
    against = rows(table(page, "Summary", "Against"))
    assert Counter({(x["Team"], kind): x[kind] for x in against for kind in "WL"}) == expected
    assert sum(len(each.rows) for each in tables(page, "Results")) == expected.total()
    assert "went 110-44" in words(page)
    assert printed(table(page, "Usage", "Batters"))["Babe Ruth"]["G*"] == "151"


def test_a_finished_game_has_its_story_and_its_box_score(old):
    result = old.results()[0]
    game = old.project.game_of(result)
    page = game_page(old, result, game)
    assert f"{game.winner.runs}-{game.loser.runs}" in words(page, "Story")
    for side, box in zip(game.sides, tables(page, "Box score"), strict=False):
        *batters, totals = rows(box)
        assert len(batters) == len(side.appearances)
        assert totals["R"] == sum(row["R"] for row in batters) == side.runs
    (chart,) = (each for each in blocks(page, "Story") if isinstance(each, Chart))
    assert chart.curves[0].values[0] == pytest.approx(50, abs=5)
    assert chart.curves[0].values[-1] == 100


def test_a_traded_man_is_one_batter_and_qualifies_on_all_of_his_games():
    season = season_with_henderson()
    sums = sums_of_box_scores(season)
    stints = [Stats(*sums[False, club, "batting", "henderi01"]) for club in (YANKEES, ATHLETICS)]
    batting = statistics.batting_table(season, Phase.SCHEDULED)
    (place,) = (n for n, row in enumerate(batting.rows) if row.values[0] == "Rickey Henderson")
    row = rows(batting)[place]
    assert (row["Team"], row["SB*"]) == ("Athletics+", 77)
    assert row["AB"] == sum(each.at_bats for each in stints)
    assert max(each.plate_appearances for each in stints) < 3.1 * 12
    assert batting.rows[place].qualifies

    one_team = statistics.batting_table(season, Phase.SCHEDULED, ATHLETICS)
    assert printed(one_team)["Rickey Henderson"]["SB*"] == "52"


def test_a_real_trade_shows_on_his_page_and_on_both_teams():
    season = season_with_henderson()
    figures = Statistics(season)
    page = player_page(figures, key(season, YANKEES, "henderi01"))
    lines = printed(table(page, "Summary", "Batting"))
    assert int(lines["Yankees"]["G"]) + int(lines["Athletics"]["G"]) == int(lines["Replay"]["G"])
    assert lines["Real"]["SB"] == "77"
    periods = [each.title for each in tables(page, "Game log")]
    assert (periods[0].split()[-1], periods[-1].split()[-1]) == ("Yankees", "Athletics")
    assert "its date is an estimate" in words(team_page(figures, YANKEES))
    fielding = table(page, "Fielding", "Replay")
    assert "PB" not in fielding.headings
    assert "charts say who fields each ball" in fielding.note
    assert "Rickey Henderson left for the Athletics." in words(team_page(figures, YANKEES))
    assert "Rickey Henderson joined from the Yankees." in words(team_page(figures, ATHLETICS))


@pytest.mark.slow
def test_a_man_whom_the_player_trades_keeps_one_page_and_one_real_season():
    league = project("round-robin", EIGHT[:2], games=2)
    ruth = key(league, YANKEES, "ruthba01")
    league.simulate(league.draw.upcoming[0])
    roster_moves.trade(league, YANKEES, [Statistics(league).player(ruth)], ATHLETICS, [])
    figures = Statistics(played_out(league))
    page = player_page(figures, ruth)
    assert "Yankees, then the 1927 Athletics" in words(page)
    assert printed(table(page, "Summary", "Batting"))["Real"]["HR"] == "60"
    assert "Babe Ruth was traded to the 1927 Athletics." in words(team_page(figures, YANKEES))


def test_a_hitting_streak_goes_with_a_traded_man():
    season = project("season", EIGHT[:2], games=4)
    gehrig = key(season, YANKEES, "gehrilo01")

    def hit_in_next_game(who):
        result = season.simulate(season.draw.upcoming[0])
        hit = tuple(1 << who.place if club == who.club else 0 for club in result.fixture.clubs)
        season.results[result.fixture.key] = replace(result, hit=hit, hitless=(0, 0))

    for _ in range(2):
        hit_in_next_game(gehrig)
    roster_moves.trade(season, YANKEES, [Statistics(season).player(gehrig)], ATHLETICS, [])
    for _ in range(2):
        hit_in_next_game(key(season, ATHLETICS, "gehrilo01"))

    (streak,) = rows(feat_tables(season)[0])
    assert (streak["Batter"], streak["Team"], streak["G"]) == ("Lou Gehrig", "Athletics", 4)
    marks = project_entries(season).marks
    assert [x.value for x in marks if x.category is Category.HITTING_STREAK] == [4]


def test_a_winning_streak_does_not_run_on_into_the_playoffs():
    season = project("season", EIGHT[:2], games=4, qualifiers=2)
    while season.draw.upcoming:
        win(season, YANKEES)
    assert len(season.results) > 4
    assert rows(feat_tables(season)[0])[0]["G"] == 4


def test_a_teams_page_says_that_it_is_tied():
    season = project("season", EIGHT[:2], games=4)
    win(season, YANKEES, ATHLETICS)
    for club in (YANKEES, ATHLETICS):
        assert words(team_page(Statistics(season), club)).startswith("1-1, tied for 1st.")


def test_a_name_that_ends_in_a_plus_is_not_taken_for_a_traded_mans_teams():
    series = played_out(project("series", EIGHT[:2], 1))
    series.config.entries[YANKEES].short_title = "C++"
    assert {each.note for each in leader_tables(series, Phase.SERIES)} == {""}


def test_a_record_has_the_wpa_and_the_star_of_its_games_page(old):
    for record in list(old.records())[:3]:
        result = record.result
        game = old.project.game_of(result)
        plays = impacts_by_table(even_table_for(game), game)
        for side, own in zip(game.sides, record.sides, strict=True):
            batted, pitched = (chance_added(plays, side.home, each) for each in (False, True))
            for place, line in own.lines.items():
                man = side.team.players[place]
                added = pytest.approx((batted.get(man, 0), pitched.get(man, 0)), abs=1e-4)
                assert (line.batting_wpa, line.pitching_wpa) == added
        stars = rows(table(game_page(old, result, game), "Story", "Stars"))
        assert stars[0]["Player"] == star(old.project, record, result.winner)[0].text


@pytest.mark.slow
def test_a_two_way_man_has_his_pitching_ranks_and_his_recent_work():
    season = played_out(project("season", ["2023-LAA", "2023-OAK"], games=40))
    figures, ohtani = Statistics(season), key(season, 0, "ohtansh01")
    assert "as a pitcher" in words(player_page(figures, ohtani))
    man = figures.player(ohtani)
    line = figures.totals([ohtani], Phase.SCHEDULED).pitching
    work = rest.recent_work(man, roster_to_date(season, 0)[man])
    assert work.startswith(f"{line.wins}-{line.losses} ")


@pytest.mark.slow
def test_the_news_counts_a_pitchers_games_in_the_other_league_too():
    """Sabathia went from Cleveland to Milwaukee in July 2008."""
    plan = season_of([bundle.clubs()[f"2008-{x}"] for x in ("CLE", "DET", "MIL", "CHN")])
    plan.games, plan.as_played = 24, None
    season, told = create_project(plan), 0
    while season.draw.upcoming and not (fixture := season.draw.upcoming[0]).series:
        setup = season.setup(fixture)
        for pitcher in (setup.away.pitcher, setup.home.pitcher):
            news = words(digest(season, 0)) if pitcher.id == "sabatcc01" else ""
            if "Brewers (Sabathia" in news:
                line = background_of(season, fixture, setup).players[pitcher].pitching
                assert f"Sabathia {record_and_era(line)})" in news
                told += 1
        season.simulate(fixture)
    assert told


def test_a_typed_score_is_in_a_teams_record_and_leads_to_no_game():
    series = project("series", EIGHT[:2])
    series.enter_score(series.draw.upcoming[0], 2, 5)
    figures = Statistics(series)
    page = team_page(figures, YANKEES)
    assert printed(table(page, "Summary", "Record"))["All"]["R"] == "5"
    assert not any(isinstance(link, GameLink) for link in links(blocks(page)))
    assert "He has not played yet." in words(player_page(figures, key(series, 0, "ruthba01")))


@pytest.mark.slow
@pytest.mark.parametrize(
    "make",
    [
        pytest.param(lambda _: project("season", EIGHT[:2], games=4), id="unplayed"),
        pytest.param(lambda _: played_out(project("series", ["1927-NYA"] * 2)), id="itself"),
        pytest.param(
            lambda _: played_out(project("double", ["1871-BS1", "1942-KCM", "2023-LAA"], 1)),
            id="eras",
        ),
        pytest.param(lambda _: played_out(project("series", EIGHT[:2], game="si")), id="si"),
        pytest.param(lambda _: played_out(project("series", EIGHT[:2], game="ei")), id="ei"),
        pytest.param(lambda _: season_with_henderson(), id="season"),
        pytest.param(lambda _: played_out(draft_league()), id="draft"),
        pytest.param(lambda folder: old_folder(folder).project, id="old save"),
    ],
)
def test_every_name_leads_to_a_page_whose_links_are_all_on_a_narrow_screen(make, tmp_path):
    competition = make(tmp_path)
    figures = Statistics(competition)
    lists = [*standing_tables(competition), *race_charts(competition)]
    lists += feat_tables(competition)
    waiting, seen = {*directory(competition), *links(lists)}, set()
    while waiting:
        seen.add(link := waiting.pop())
        page = page_of(figures, link)
        for section in page.sections if page else ():
            spots = lay_out(section.blocks, 78, ()).spots
            assert {spot.link for spot in spots} == set(links(section.blocks))
            assert all(spot.x + len(spot.text) <= 78 for spot in spots)
            waiting |= {spot.link for spot in spots} - seen
    games = {link.key for link in seen if isinstance(link, GameLink)}
    assert games == {each.fixture.key for each in figures.results() if each.has_log}
