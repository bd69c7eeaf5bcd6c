"""A real season's generated schedule, against the real one's dates and opponents."""

from collections import Counter, defaultdict
from datetime import date
from functools import cache

import pytest

from engine.competition.config import ClubEntry
from engine.competition.formats.calendars import real_calendar
from engine.competition.ready_made import real_season
from engine.competition.season.generated import generated_games
from rosters import bundle


@cache
def schedule(year):
    """Each game's day, visitors and hosts, by date."""
    plan = real_season(year, "AL+NL")
    clubs, games = plan.clubs, [club.games for club in plan.clubs]
    entries = [ClubEntry("", "", "", *group) for group in plan.groups]
    dated = generated_games(clubs, entries, games, range(len(clubs)), real_calendar(clubs), 1)
    return sorted((day, clubs[away].code, clubs[home].code) for day, away, home in dated)


def opponents(year, team):
    return Counter(x for _, *both in schedule(year) if team in both for x in both if x != team)


@pytest.mark.parametrize(
    ("first", "last"),
    [("1927-04-12", "1927-10-02"), ("2010-04-04", "2010-10-03"), ("2020-07-23", "2020-09-27")],
)
def test_it_opens_and_closes_on_the_real_dates(first, last):
    games = schedule(int(first[:4]))
    assert (str(games[0][0]), str(games[-1][0])) == (first, last)


def test_the_2010_yankees_meet_each_rival_18_times():
    met = opponents(2010, "NYA")
    assert ([met[rival] for rival in ("BAL", "BOS", "TBA", "TOR")], met.total()) == ([18] * 4, 162)


def test_the_2020_yankees_meet_only_the_nine_other_teams_of_the_east():
    met = opponents(2020, "NYA")
    assert set(met) == {"BAL", "BOS", "TBA", "TOR", "ATL", "MIA", "NYN", "PHI", "WAS"}
    assert (met["BOS"], met.total()) == (10, 60)


def test_from_2023_every_team_meets_every_other():
    met = opponents(2023, "NYA")
    assert (len(met), met["BOS"]) == (29, 13)


def test_before_1997_the_leagues_do_not_meet():
    assert set(opponents(1927, "NYA")) == {"BOS", "CHA", "CLE", "DET", "PHA", "SLA", "WS1"}


def test_nobody_plays_during_the_strike_of_1981_or_the_all_star_game():
    days = {day for day, *_ in schedule(1981)}
    assert not any(date(1981, 6, 12) <= day <= date(1981, 8, 9) for day in days)
    assert date(2010, 7, 13) not in {day for day, *_ in schedule(2010)}


@pytest.mark.parametrize(
    "years", [[1927, 1981, 2020], pytest.param(range(1901, 2026, 12), marks=pytest.mark.slow)]
)
def test_each_team_has_its_real_number_of_games_and_one_park_a_day(years):
    for year in years:
        days = defaultdict(list)
        for day, *both in schedule(year):
            for team in both:
                days[team, day].append(tuple(both))
        played = Counter(team for (team, _), games in days.items() for _ in games)
        assert played == {team: bundle.clubs()[f"{year}-{team}"].games for team in played}, year
        assert all(len(set(games)) == 1 and len(games) <= 2 for games in days.values()), year
