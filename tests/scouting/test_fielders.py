"""Range and arms, against the Gold Gloves and the reputations of famous fielders."""

import pytest
from msgspec.structs import replace

from benchmarks.fielders import innings_by_grade, leagues_of, winners_grades
from engine.baseball.field import DEFENSE_BY_LABEL, SHORTSTOP, THIRD_BASEMAN
from engine.scouting.fielding_grades import grade_fielders
from engine.scouting.fielding_records import Skill, records_of_guest
from engine.scouting.league_season import league_season_of
from rosters import bundle

slow = pytest.mark.slow


def graded(club, player, label, honors):
    club = bundle.clubs()[club]
    league = league_season_of(club)
    report = next(each for each in league.clubs[club] if each.season.id == player)
    return grade_fielders(league.clubs, honors)[report, DEFENSE_BY_LABEL[label]]


@pytest.mark.parametrize(
    ("club", "player", "label", "grade"),
    [
        ("1970-BAL", "robinbr01", "3B", "SD"),
        ("1970-PIT", "clemero01", "RF", "T-1"),
        ("1970-CIN", "benchjo01", "C", "T-1"),
        ("1970-SLN", "gibsobo01", "P", "SD"),
        pytest.param("1954-NY1", "mayswi01", "CF", "SD", marks=slow),
        pytest.param("1956-PIT", "clemero01", "RF", "T-1", marks=slow),
        pytest.param("1968-PIT", "clemero01", "RF", "T-1", marks=slow),
        pytest.param("1975-CIN", "benchjo01", "C", "T-1", marks=slow),
    ],
)
def test_famous_gloves_and_arms(club, player, label, grade):
    assert grade in graded(club, player, label, bundle.honors())


@slow
@pytest.mark.parametrize(
    ("club", "player", "label", "grade"),
    [
        ("1912-BOS", "speaktr01", "CF", "SD"),
        ("1944-SLN", "marioma01", "SS", "SD"),
        ("1951-BRO", "furilca01", "RF", "T-1"),
        ("1951-PIT", "kinerra01", "LF", "LD"),
        ("1954-NY1", "mayswi01", "CF", "SD"),
        ("1997-LAN", "piazzmi01", "C", "T+1"),
    ],
)
def test_the_records_alone_find_famous_fielders(club, player, label, grade):
    assert grade in graded(club, player, label, {})


@slow
def test_bonds_at_39_has_no_strong_arm():
    assert graded("2004-SFN", "bondsba01", "LF", bundle.honors()).arm != "T-1"


@pytest.mark.parametrize("years", [[1970], pytest.param([1967, 1998, 2020], marks=slow)], ids=str)
def test_gold_glove_winners_are_the_best_and_each_grade_keeps_its_share(years):
    leagues = [league for year in years for league in leagues_of(year)]
    grades = winners_grades(leagues, bundle.honors())
    assert grades["best"] >= 0.9 * grades.total() > 0
    assert not grades["worst"]
    unaided = winners_grades(leagues, {})
    assert unaided["best"] > 2 / 6 * unaided.total()  # Twice what chance would give.
    for share in innings_by_grade(leagues).values():
        assert share == pytest.approx(1 / 6, abs=0.035)


def test_thin_records_stay_near_ordinary():
    shares = innings_by_grade([league_season_of(bundle.clubs()["1943-HG"])])
    assert max(shares.values()) < 0.03


def plays_behind(change, player, position):
    """An Oriole's surplus of plays in 1970, had each of his pitchers been changed."""
    league = [each for each in bundle.season(1970) if each.club.league == "AL"]
    orioles = next(each for each in league if each.club.code == "BAL")
    players = tuple(change(each) if each.pitching else each for each in orioles.players)
    records = records_of_guest(replace(orioles, players=players), league)
    return records[player][position, Skill.PLAYS].surplus


def test_the_same_plays_count_for_more_behind_strikeout_pitchers():
    def striking_out(share):
        return lambda x: replace(
            x, pitching=replace(x.pitching, strikeouts=round(share * x.pitching.outs))
        )

    few, many = (plays_behind(striking_out(share), "belanma01", SHORTSTOP) for share in (0.1, 0.3))
    assert many > few + 10


def test_the_same_plays_at_third_count_for_less_behind_left_handers():
    right, left = (
        plays_behind(lambda x, hand=hand: replace(x, throws=hand), "robinbr01", THIRD_BASEMAN)
        for hand in "RL"
    )
    assert left < right - 10
