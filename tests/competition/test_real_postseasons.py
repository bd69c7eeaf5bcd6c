"""Hosts, dates, rules and rosters, against the record books."""

from datetime import timedelta

import pytest

from engine.baseball.regulations import world_series_regulations
from engine.competition.projects.project import create_project
from engine.competition.projects.stretches import play_out
from engine.competition.ready_made import postseasons, real_postseason, real_season
from engine.competition.real_hosts import real_hosts
from engine.setup.projects import apply_settings
from engine.storage.project_folder import ProjectFolder
from engine.storage.settings import Settings
from rosters import bundle
from tests.app.driving import shown, synchronous
from tests.competition.projects import bare_config, decide
from ttt_tui.app import TttApp
from ttt_tui.screens.projects.setup import SetupScreen

TITLED = {each.title: each for each in postseasons()}


def plan_of(title):
    return real_postseason(TITLED[title])


def fixtures_of(title, winners):
    """Each game's round, host and date, when it goes to the team that `winners` picks of two."""
    plan = plan_of(title)
    codes = [club.code for club in plan.clubs]
    config = bare_config("postseason", len(codes), pairings=plan.config.pairings)
    config.terms = plan.config.terms

    def score(fixture):
        away, home = (codes[club] for club in fixture.clubs)
        return (1, 0) if winners(fixture, {away, home}) == away else (0, 1)

    return [
        (x.round, codes[x.home], plan.config.opening_day + timedelta(x.day))
        for x in (result.fixture for result in decide(config, [], score)[1])
    ]


def by_turns(fixture, teams):
    """So that a series goes its full length."""
    return sorted(teams)[int(fixture.key.rpartition(".")[2]) % 2]


def names(lineup):
    return {man.name for man in lineup.active}


@pytest.mark.parametrize(
    ("year", "hosts"),
    [
        (1903, "BOS BOS BOS PIT PIT PIT PIT BOS"),
        (1909, "PIT PIT DET DET PIT DET DET"),
        (1945, "DET DET DET CHN CHN CHN CHN"),
        (1975, "BOS BOS CIN CIN CIN BOS BOS"),  # The Reds had the better record.
        (2016, "CLE CLE CHN CHN CHN CLE CLE"),
    ],
)
def test_a_world_series_is_played_in_its_real_parks(year, hosts):
    games = fixtures_of(f"{year} World Series", by_turns)
    assert [host for _, host, _ in games][: len(hosts.split())] == hosts.split()


def test_the_1960_world_series_has_its_real_dates():
    games = fixtures_of("1960 World Series", by_turns)
    assert [(day.month, day.day) for *_, day in games] == [
        (10, day) for day in (5, 6, 8, 9, 10, 12, 13)
    ]


def test_a_playoff_of_five_once_had_its_last_three_games_in_one_park():
    games = fixtures_of("1984 postseason", by_turns)
    hosts = [x for round, x, _ in games if round != "World Series" and x in ("CHN", "SDN")]
    assert hosts == ["CHN", "CHN", "SDN", "SDN", "SDN"]


@pytest.mark.parametrize(
    ("year", "best_first", "host"),
    [
        (1975, "OAK CIN", "OAK"),  # It was the American League's turn.
        (2019, "NYA LAN", "LAN"),  # The Dodgers won 106 games, and the Yankees 103.
    ],
)
def test_a_team_that_missed_the_series_gets_home_field_by_that_years_rule(year, best_first, host):
    def winners(fixture, teams):
        return min(teams, key=lambda code: (code not in best_first, code))

    games = fixtures_of(f"{year} postseason", winners)
    assert next(x for round, x, _ in games if round == "World Series") == host


def test_every_series_of_the_major_leagues_since_1903_has_hosts():
    lacking = [
        (series.year, series.round)
        for series in bundle.postseason()
        if series.year >= 1903
        and bundle.clubs()[f"{series.year}-{series.winner}"].league in ("AL", "NL")
        and not real_hosts(series, 2 * series.wins - 1)
    ]
    assert lacking == []


def test_the_world_series_had_the_designated_hitter_by_the_year_and_then_by_the_park():
    def years(league):
        rules = {year: world_series_regulations(year, league) for year in range(1972, 1988)}
        return [year for year, each in rules.items() if each.designated_hitter]

    assert years("NL") == [1976, 1978, 1980, 1982, 1984]
    assert years("AL") == [1976, 1978, 1980, 1982, 1984, 1986, 1987]


def test_the_1975_series_opens_at_fenway_with_no_designated_hitter_and_without_rice():
    project = ProjectFolder.open(ProjectFolder.create(plan_of("1975 World Series")).path).project
    (fixture,) = project.draw.upcoming
    setup = project.setup(fixture)
    assert (setup.home.team.id, str(project.date_of(fixture.day))) == ("1975-BOS", "1975-10-11")
    assert not setup.regulations.designated_hitter
    assert (setup.away.pitcher.name, setup.home.pitcher.name) == ("Don Gullett", "Luis Tiant")
    assert {"Jim Rice", "Bernie Carbo"} & names(setup.home) == {"Bernie Carbo"}


@pytest.mark.slow
def test_the_whole_team_can_be_had_instead():
    plan = plan_of("1975 World Series")
    plan.real_rosters = False
    project = create_project(plan)
    assert "Jim Rice" in names(project.setup(project.draw.upcoming[0]).home)


@pytest.mark.slow
def test_only_the_world_series_of_1975_goes_without_the_designated_hitter():
    project = create_project(plan_of("1975 postseason"))
    play_out(project)
    games = [(x.fixture.round, project.game_of(x)) for x in project.results.values()]
    assert {
        (round, game.regulations.designated_hitter)
        for round, game in games
        if game.home.team.league == "AL"
    } == {("Championship Series", True), ("World Series", False)}


@pytest.mark.slow
def test_a_roster_changes_from_round_to_round():
    """Vince Coleman was hurt by the tarpaulin during the playoff, and missed the World Series."""
    project = create_project(plan_of("1985 postseason"))
    club = [entry.id for entry in project.config.entries].index("1985-SLN")
    assert [
        "Vince Coleman" in {man.name for man in project.clubs.members(club, squad.day)}
        for squad in project.config.entries[club].squads
    ] == [True, False]


@pytest.mark.slow
@pytest.mark.parametrize("title", [x for x in TITLED if x.startswith(("1932 Negro", "1941 Negro"))])
def test_a_series_with_few_box_scores_is_not_left_to_one_pitcher(title):
    for entry in create_project(plan_of(title)).config.entries:
        assert min(len(squad.rotation) for squad in entry.squads) >= 3


@pytest.mark.slow
@synchronous
async def test_the_set_up_says_what_is_real_and_what_is_generated():
    async def rows(plan):
        screen = SetupScreen(apply_settings(plan, Settings(), seed=1))
        async with TttApp(screen).run_test() as pilot:
            return " ".join(shown(pilot.app).split())

    assert "Designated hitter ‹ as it really was ›" in await rows(plan_of("1975 World Series"))
    assert "Schedule ‹ generated, in full ›" in await rows(real_season(2010, "AL"))
