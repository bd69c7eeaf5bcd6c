import pytest

from engine.baseball.field import CATCHER, SHORTSTOP
from engine.scouting.league_season import league_season_of
from engine.scouting.teams import make_team
from rosters import bundle


def league_season(club):
    return league_season_of(bundle.clubs()[club])


def report(club, key):
    reports = league_season(club).clubs[bundle.clubs()[club]]
    return next(each for each in reports if each.season.id == key)


def test_sacrifice_flies_are_taken_out_of_the_1927_sacrifices():
    # Retrosheet counts 1,420 flies among the two leagues' 3,183.
    lines = [league_season(club).bat for club in ("1927-NYA", "1927-PIT")]
    assert 3183 - sum(line.bunts for line in lines) == pytest.approx(1420, rel=0.15)


def test_a_blank_is_estimated_and_marked_never_read_as_zero():
    frisch = report("1927-SLN", "friscfr01")
    assert frisch.season.batting.caught_stealing is None
    assert 10 < frisch.bat.caught_stealing < 48
    assert "caught stealing" in frisch.estimated
    assert report("2019-HOU", "altuvjo01").estimated == []


def test_negro_league_strikeouts_come_from_the_pitchers():
    league = league_season("1943-HG")
    assert league.bat.strikeouts == pytest.approx(league.pitch.strikeouts, rel=0.1)
    assert "strikeouts" in report("1943-HG", "gibsojo99").estimated


def test_missing_batters_faced_are_rebuilt():
    staff = [
        each.pitch for each in league_season("1915-KCF").reports + league_season("1914-KCF").reports
    ]
    assert all(line.faced >= 0.85 * (line.outs + line.hits) for line in staff)


def test_a_traded_player_has_one_rating_and_two_stays():
    before, after = report("1964-CHN", "brocklo01"), report("1964-SLN", "brocklo01")
    assert before.batting_rates == after.batting_rates
    assert before.stay[1] == after.stay[0] == pytest.approx(52 / 155, abs=0.001)


def test_grades_fall_in_their_shares():
    reports = league_season("1987-SLN").reports
    hitters = [each for each in reports if not each.is_pitcher]
    trips = sum(each.bat.plate_appearances for each in hitters)
    for speed, share in {"SUP": 0.05, "AAR": 0.2, "--": 0.55, "SLO": 0.2}.items():
        graded = sum(x.bat.plate_appearances for x in hitters if x.offense.speed == speed)
        assert graded / trips == pytest.approx(share, abs=0.02)
    gloves = [glove for each in hitters for glove in each.gloves.values()]
    superior = sum(glove.starts for glove in gloves if glove.range == "SD")
    assert superior / sum(glove.starts for glove in gloves) == pytest.approx(1 / 6, abs=0.04)


def test_famous_legs_gloves_and_arms():
    assert report("1987-SLN", "colemvi01").offense.speed == "SUP"
    assert report("1980-SDN", "smithoz01").gloves[SHORTSTOP].range == "SD"
    assert report("1997-TEX", "rodriiv01").gloves[CATCHER].arm == "T-1"


def test_teammates_who_share_a_name_are_told_apart():
    club = bundle.clubs()["2025-SEA"]
    names = [player.short_name for player in make_team(league_season_of(club), club).players]
    assert len(set(names)) == len(names)


def test_a_league_with_blank_fielding_gets_ordinary_errors():
    # The Eastern Colored League made .052 errors for each batter in 1924, and .048 in 1926.
    assert 0.045 < league_season("1925-HIL").environment.errors < 0.055
    staff = league_season("1925-HIL").clubs[bundle.clubs()["1925-HIL"]]
    assert sum(each.innings_share.get(SHORTSTOP, 0) for each in staff) == pytest.approx(1)
    assert all("errors" in each.estimated for each in staff if each.season.fielding)


def test_a_sluggers_sacrifices_were_mostly_flies():
    # Retrosheet has 5 bunts among Gehrig's 21, and 3 among Ruth's 14.
    assert report("1927-NYA", "gehrilo01").bat.bunts == pytest.approx(5, abs=1.5)
    assert report("1927-NYA", "ruthba01").bat.bunts == pytest.approx(3, abs=1.5)
