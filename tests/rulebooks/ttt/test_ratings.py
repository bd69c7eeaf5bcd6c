"""Cards against the real statistics that they were made from."""

from math import log
from statistics import fmean, linear_regression

import pytest

from engine.dice import POINTS, read_point
from engine.rulebooks.charts import Source
from engine.rulebooks.registry import rulebook
from engine.rulebooks.ttt.cards import SURE_CHECK
from engine.teams.entering import RAW, enter, league_clubs
from rosters import bundle

BOOK = rulebook("ttt")
PLAIN = {"left_right": "off", "home_road": "off"}


def league(year, code, era=RAW, **options):
    teams = enter(league_clubs(year, code), BOOK, BOOK.rules(PLAIN | options), era)
    return {team.id: team for team in teams}


def player(team, key):
    return next(each for each in team.players if each.id == key)


def rates(batter, pitcher):
    """Walks, home runs and hits, worked by hand from the manual's description."""
    ranges, checks = batter.card.batting[0], pitcher.card.pitching[0]

    def stands(check, plus):
        return min(1, (check + 20 * plus) / SURE_CHECK)

    walks = ranges.walk * stands(checks.walk, ranges.walk_plus)
    homers = ranges.homer * stands(checks.homer, ranges.power_plus)
    hits = ranges.double + (ranges.single - ranges.double) * stands(checks.single, 0)
    return walks / POINTS, homers / POINTS, hits / POINTS


def against_the_league(teams, club, key):
    batter = player(teams[club], key)
    foes = [p for team in teams.values() if team.id != club for p in team.players if p.real.outs]
    columns = zip(*(rates(batter, foe) for foe in foes), strict=True)
    return [fmean(column, [foe.real.outs for foe in foes]) for column in columns]


@pytest.mark.parametrize(
    ("club", "code", "key", "walks", "homers", "hits"),
    [
        # Unintentional walks and times hit; then per at-bat or sacrifice fly.
        ("1961-NYA", "AL", "marisro01", 101 / 698, 61 / 597, 159 / 597),
        ("1968-CIN", "NL", "rosepe01", 45 / 675, 10 / 630, 210 / 630),
        ("2001-SFN", "NL", "bondsba01", 151 / 629, 73 / 478, 156 / 478),
        ("2004-SFN", "NL", "bondsba01", 121 / 497, 45 / 376, 135 / 376),
    ],
)
def test_a_card_gives_back_his_real_rates(club, code, key, walks, homers, hits):
    teams = league(int(club[:4]), code)
    assert against_the_league(teams, club, key) == pytest.approx([walks, homers, hits], abs=0.01)


def test_staffs_that_allow_more_hits_allow_more_extra_bases_on_them():
    # In Retrosheet's 1938, 1967, 1998 and 2020, which the fit never saw, a staff with 1% more hits
    # in the park allowed 1.41% more extra bases on them.
    teams = league(1961, "AL").values()
    batters = [each for team in teams for each in team.players if each.real.at_bats]
    lines = [each.card.batting[0] for each in batters]
    weights = [each.real.at_bats for each in batters]
    homer, triple, double, single = (
        fmean([getattr(line, name) for line in lines], weights)
        for name in ("homer", "triple", "double", "single")
    )
    hits, extra_bases = [], []
    for team in teams:
        staff = [each for each in team.players if each.real.outs]
        checks = {
            name: fmean(
                [getattr(each.card.pitching[0], name) / SURE_CHECK for each in staff],
                [each.real.outs for each in staff],
            )
            for name in ("homer", "double", "single")
        }
        hits.append(log(double - homer * checks["homer"] + (single - double) * checks["single"]))
        extra_bases.append(log((double - triple) * checks["double"]))
    assert linear_regression(hits, extra_bases).slope == pytest.approx(1.41, abs=0.3)


@pytest.mark.parametrize(
    ("chart", "edit", "rating"),
    [
        ("bunts", '[columns.sacrifice]\ndie = "modified d20"\n"1 to 12" = "bunt_single"\n'
         '"13 to 25" = "bunt_sacrifice"', "single"),
        ("infield_in", '[columns.half_way]\ndie = "d20"\n"1 to 20" = "through_the_infield"',
         "single"),
        ("range", "[numbers]\nsingle_gets_by_from = 15", "double"),
    ],
    ids=["bunts", "infield in", "range"],
)  # fmt: skip
def test_ranges_give_up_the_hits_that_an_edited_chart_adds(chart, edit, rating):
    def fox(charts):
        [team] = enter([bundle.clubs()["1961-CHA"]], BOOK, BOOK.rules(PLAIN, charts), RAW)
        return getattr(player(team, "foxne01").card.batting[0], rating)

    assert fox({chart: Source(edit, "mine", is_custom=True)}) < fox(None)


def test_only_a_plus_lets_bonds_walk_as_he_did():
    bonds = player(league(2004, "NL")["2004-SFN"], "bondsba01").card.batting[0]
    assert bonds.walk_plus > 0
    without = league(2004, "NL", plus="off")
    plain = player(without["2004-SFN"], "bondsba01").card.batting[0]
    assert (plain.walk, plain.walk_plus) == (read_point("2-6-6"), 0)
    assert against_the_league(without, "2004-SFN", "bondsba01")[0] < 121 / 497 - 0.05


def test_the_leagues_mean_checks_are_held():
    staff = [p for team in league(1961, "AL").values() for p in team.players if p.real.outs]
    for name, wanted in {"walk": 0.5, "homer": 0.5, "double": 0.7, "single": 0.5}.items():
        checks = [getattr(each.card.pitching[0], name) / SURE_CHECK for each in staff]
        assert fmean(checks, [each.real.outs for each in staff]) == pytest.approx(wanted, abs=0.02)


def test_a_tiny_sample_is_not_a_star():
    # John Paciorek went 3 for 3 in his only game.
    assert against_the_league(league(1963, "NL"), "1963-HOU", "paciojo01")[2] < 0.3


def test_a_hit_that_a_regular_never_had_stays_blank():
    # Duane Kuiper hit no home run in 547 at-bats.
    assert player(league(1978, "AL")["1978-CLE"], "kuipedu01").card.batting[0].homer == 0


def test_ruth_moved_to_2019_gains_home_runs_but_not_by_the_pure_ratio():
    homers = 458 * against_the_league(league(1920, "AL", "2019-AL"), "1920-NYA", "ruthba01")[1]
    assert 54 < homers < 130


def test_the_midpoint_narrows_the_gap_between_1930_and_1968():
    clubs = [bundle.clubs()[key] for key in ("1930-SLN", "1968-SLN")]

    def gap(era):
        teams = enter(clubs, BOOK, BOOK.rules(PLAIN), era)
        old, new = (
            fmean(
                [rates(each, teams[0].players[0])[2] for each in team.players],
                [each.real.at_bats for each in team.players],
            )
            for team in teams
        )
        return old - new

    assert gap(RAW) > 0.04  # They hit .314 and .249, in leagues that hit .303 and .243.
    assert abs(gap("midpoint")) < 0.02


def test_splits_favor_the_other_hand_and_the_home_park():
    [rockies] = enter([bundle.clubs()["1997-COL"]], BOOK, BOOK.rules(), RAW)
    road_right, road_left, home_right, _ = player(rockies, "walkela01").card.batting
    assert home_right.homer > road_right.homer > road_left.homer
    assert road_left.strikeout > road_right.strikeout
