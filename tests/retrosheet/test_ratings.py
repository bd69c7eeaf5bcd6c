"""What play-by-play does to cards. The league is made up: everyone does what is usual."""

from datetime import date

import msgspec
import pytest

from engine.imports import store
from engine.rulebooks.registry import rulebook
from engine.scouting.league_season import league_season_of
from engine.teams.entering import RAW, enter
from rosters import bundle
from rosters.play_by_play import (
    Advances,
    Pickoffs,
    PlayByPlay,
    PlayerCounts,
    RealGame,
    Results,
    Starters,
)

ROAD_RIGHT, ROAD_LEFT, HOME_RIGHT, HOME_LEFT = range(4)
OPENING_DAY = date(1927, 4, 12)


def line(homers=3, doubles=6, singles=30, strikeouts=10):
    return Results(150, 12, homers, 2, doubles, singles, strikeouts)


def keep(games=0, **changes):
    def tally(player):
        usual = {
            "batting": [line()] * 4,
            "pitching": [line()] * 4,
            "running": [Advances(20, 10, 1)] * 3,
            "on_the_mound": Pickoffs(720, 2),
            "behind_the_plate": Pickoffs(2000, 1),
        }
        return PlayerCounts(OPENING_DAY, **usual | changes.get(player.retro_id, {}))

    rosters = [each for each in bundle.season(1927) if each.club.league in ("AL", "NL")]
    tallies = {x.club.retro_code: {man.retro_id: tally(man) for man in x.players} for x in rosters}
    order = tuple(("", position) for position in range(1, 10))
    game = RealGame(OPENING_DAY, 0, Starters("PIT", "", order), Starters("SLN", "", order))
    season = PlayByPlay(year=1927, tallies=tallies, games=[game] * games)
    store.keep("retrosheet-1927.json", msgspec.json.encode(season))


def player(retro_id, club="1927-NYA", **options):
    book = rulebook("ttt")
    (team,) = enter([bundle.clubs()[club]], book, book.rules(options), RAW)
    return next(each for each in team.players if each.retro_id == retro_id)


def observed(retro_id):
    reports = league_season_of(bundle.clubs()["1927-NYA"]).reports
    return next(each for each in reports if each.season.retro_id == retro_id).observed


def test_a_batters_split_lies_between_his_own_and_the_leagues_and_keeps_his_total():
    keep(ruthb101={"batting": [line(homers=5), line(homers=20)] * 2})
    right, left = observed("ruthb101").batting_hands
    # His own ratio is 4, and a left-hander's is usually 0.69. Half of his trips were against each.
    assert 1 < left.homer / right.homer < 2.5
    assert (left.homer + right.homer) / 2 == pytest.approx(1, abs=0.01)
    card = player("ruthb101").card.batting
    assert card[ROAD_LEFT].homer > card[ROAD_RIGHT].homer
    card = player("ruthb101", left_right="off").card.batting
    assert card[ROAD_LEFT] == card[ROAD_RIGHT]


def test_a_few_trips_hardly_move_a_split():
    keep(ruthb101={"batting": [line(), Results(2, homers=1), line(), Results()]})
    right, left = observed("ruthb101").batting_hands
    assert 0.69 < left.homer / right.homer < 0.9


def test_a_batter_who_hit_on_the_road_has_a_better_road_card():
    keep(meusb101={"batting": [line(singles=45)] * 2 + [line(singles=15)] * 2})
    card = player("meusb101").card.batting
    assert card[ROAD_RIGHT].single > card[HOME_RIGHT].single


def test_a_pitcher_has_splits_of_his_own():
    keep(
        hoytw101={"pitching": [line(strikeouts=30), line(strikeouts=5)] * 2},
        pennh101={"pitching": [line(homers=9)] * 2 + [line(homers=1)] * 2},
    )
    hoyt, pennock, shocker = (player(x).card.pitching for x in ("hoytw101", "pennh101", "shocu101"))
    assert hoyt[HOME_RIGHT].strikeout > hoyt[HOME_LEFT].strikeout + 5
    assert pennock[ROAD_RIGHT].homer > 1.5 * pennock[HOME_RIGHT].homer
    assert shocker[HOME_RIGHT].single == pytest.approx(shocker[HOME_LEFT].single, abs=4)


def test_the_doubles_check_follows_real_doubles():
    keep()
    usual = player("hoytw101").card.pitching[0]
    keep(hoytw101={"pitching": [line(doubles=3, singles=33)] * 4})
    stingy = player("hoytw101").card.pitching[0]
    assert 0.5 < stingy.double / usual.double < 0.6
    assert stingy.single == pytest.approx(usual.single, abs=2)  # A failed double is a single.


def test_base_running_is_a_difference_from_the_league():
    bold, reckless = [Advances(20, 16, 1)] * 3, [Advances(20, 10, 4)] * 3
    keep()
    before = [player(each).card.running for each in ("combe101", "gehrl101")]
    keep(combe101={"running": bold}, gehrl101={"running": reckless})
    combs, gehrig = (player(each).card.running for each in ("combe101", "gehrl101"))
    # Sixty chances count for three quarters of 0.3 more bases, and half of 0.15 more outs.
    assert (combs.extra_base - before[0].extra_base) / 4320 == pytest.approx(0.225, abs=0.01)
    assert (before[1].safe - gehrig.safe) / 4320 == pytest.approx(0.075, abs=0.01)


def test_pick_off_ratings_give_the_real_rate():
    keep(
        hoytw101={"on_the_mound": Pickoffs(720, 12)},
        collp101={"behind_the_plate": Pickoffs(2000, 9)},
    )
    # A point is one batter in 720. A catcher can throw behind only about half of the runners.
    assert player("pennh101").card.on_the_mound.pickoff == 2
    assert player("hoytw101").card.on_the_mound.pickoff == 9
    assert player("collp101").card.behind_the_plate.pickoff == 5


def test_real_caught_stealing_replaces_an_estimate_once_the_whole_season_is_there():
    keep(games=40)
    assert "caught stealing" in player("frisf101", "1927-SLN").estimated
    keep(games=153, frisf101={"caught_stealing": 48})
    frisch = player("frisf101", "1927-SLN")
    assert "caught stealing" not in frisch.estimated
    assert frisch.offense.steal_success == pytest.approx(0.5, abs=0.04)  # He stole 48.


def test_other_seasons_and_leagues_rate_as_before():
    def cards():
        return player("ruthb101", "1928-NYA").card, player("rogab101", "1927-KCM").card

    before = cards()
    keep(games=153)
    assert cards() == before
