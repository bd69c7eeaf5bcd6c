"""The Teams of the Decade."""

import pytest

from engine.baseball.field import DEFENSE
from engine.baseball.regulations import regulations_of
from engine.match.setup import Setup
from engine.match.simulation import best_lineups, simulate
from engine.rulebooks.registry import RULEBOOKS
from engine.scouting.league_season import LeagueSeason, league_season_of
from engine.teams.entering import enter, league_clubs
from engine.teams.search import find_club, search
from rosters import bundle, decades


def test_each_decade_has_25_men_who_cover_the_field_and_play_for_no_other():
    rosters = [each.roster for each in bundle.decades().values()]
    assert [each.club.year for each in rosters] == list(range(1870, 2030, 10))
    assert len({player.id for each in rosters for player in each.players}) == 25 * len(rosters)
    for roster in rosters:
        positions = {line.position for player in roster.players for line in player.fielding}
        assert positions >= set(DEFENSE)
        for player in roster.players:
            first, last = map(int, player.years.split("-"))
            assert last == first + 4
            assert sum(year // 10 * 10 == roster.club.year for year in range(first, last + 1)) >= 3


def test_a_line_is_the_mean_of_five_real_seasons():
    [ruth] = [each for each in bundle.decades()["1920-TOD"].roster.players if each.id == "ruthba01"]
    assert (ruth.years, ruth.batting.homers) == ("1920-1924", (54 + 59 + 35 + 41 + 46) / 5)


@pytest.mark.parametrize("words", ["1920-TOD", "1920s decade", "1920s team of the decade"])
def test_it_is_found(words):
    assert find_club(words).title == "1920s Team of the Decade"


def test_it_is_listed_with_its_decade_but_is_no_club_of_a_season():
    assert any(hit.club.is_decade for hit in search("1920s"))
    assert not any(hit.club.is_decade for hit in search("1920"))
    assert not any(club.is_decade for club in league_clubs(1920))


def test_it_does_not_move_the_league_that_it_is_rated_against():
    decade = bundle.decades()["1920-TOD"]
    hosts = LeagueSeason([x for x in bundle.season(decade.year) if x.club.league in decade.leagues])
    assert league_season_of(decade.roster.club).environment == hosts.environment


@pytest.mark.parametrize("game", RULEBOOKS)
def test_it_plays_a_real_club_in_every_game(game):
    book = RULEBOOKS[game]
    rules, regulations = book.rules(), regulations_of(1927, "AL")
    teams = enter([find_club("1920-TOD"), find_club("1927-NYA")], book, rules)
    setup = Setup(book, rules, regulations, *best_lineups(*teams, regulations), 1)
    assert setup.title == "1920s Stars at 1927 Yankees"
    assert simulate(setup).decisions


def test_the_best_man_at_each_position_starts_there():
    book = RULEBOOKS["si"]
    teams = enter([find_club("1920-TOD"), find_club("1950-TOD")], book, book.rules())
    twenties, fifties = (
        {player.short_name: position for player, position in lineup.order}
        for lineup in best_lineups(*teams, regulations_of(1927, "AL"))
    )
    assert (twenties["Ruth"], twenties["Gehrig"], twenties["Hornsby"]) == (9, 3, 4)
    assert (fifties["Banks"], fifties["Mathews"]) == (6, 5)


@pytest.mark.slow
def test_the_bundled_teams_are_the_ones_that_would_be_picked_now():
    assert decades.pick() == list(bundle.decades().values())
