"""The cards that are made for real players, and their notation."""

from collections import Counter
from functools import cache
from itertools import groupby
from statistics import fmean

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from engine.baseball.field import DEFENSE
from engine.errors import MalformedError
from engine.rulebooks.charts import Source
from engine.rulebooks.si.boxes import WAYS, ColumnBuilder, ways_of
from engine.rulebooks.si.cards import BATTING_CODES, HIT_CODES, PITCHING_CODES
from engine.teams.entering import RAW, enter, league_clubs
from engine.teams.search import find_players
from tests.rulebooks.si.table import BOOK, PLAIN_CARD, column

RULES = BOOK.rules({"fatigue": "off"})


@cache
def league(year, name="AL"):
    """Without fatigue, so that a pitcher's column plays just as it is printed."""
    return {team.id: team for team in enter(league_clubs(year, name), BOOK, RULES, RAW)}


def players(year, name="AL"):
    return [player for team in league(year, name).values() for player in team.players]


def star(club, name, in_league="AL"):
    return find_players(league(int(club[:4]), in_league)[club], name)[0]


def test_every_code_of_the_manual_is_on_a_real_card():
    cards = [player.card for player in players(1988) if player.workload]
    assert {code for card in cards for code in card.pitching} == PITCHING_CODES.keys()
    codes = {code for player in players(1988) for each in player.card.batting for code in each}
    assert codes == BATTING_CODES.keys()


def test_38_and_only_38_is_an_x():
    assert {(p.card.pitching[28], p.card.pitching.count("X")) for p in players(1927)} == {("X", 1)}


def test_every_card_reads_back_as_it_was_written():
    for player in players(1927):
        assert BOOK.notation.read_card(BOOK.notation.write_card(player.card)) == player.card


def test_a_player_always_gets_the_same_card():
    [again] = enter(league_clubs(1927, "AL")[:1], BOOK, RULES, RAW)
    cards = [player.card for player in league(1927)[again.id].players]
    assert [player.card for player in again.players] == cards


MOST_WAYS = {"HR": 25, "3": 4, "E": 4, "2": 16, "BB": 35, "1": 50, "SO": 50}


@settings(max_examples=200)
@given(st.fixed_dictionaries({code: st.floats(most / 8, most) for code, most in MOST_WAYS.items()}))
def test_a_column_gives_each_result_its_ways_to_within_one(wanted):
    builder = ColumnBuilder(0.5)
    for code in MOST_WAYS:
        builder.give(code, wanted[code])
    made = builder.finish({"F": 1})
    assert all(abs(ways_of(made, code) - ways) <= 1 for code, ways in wanted.items())
    assert len(list(groupby(made))) <= 20


def test_a_result_rarer_than_any_box_comes_out_right_over_many_cards():
    given = [ColumnBuilder((luck + 0.5) / 100).give("3", 0.3) for luck in range(100)]
    assert fmean(given) == pytest.approx(0.3)


def against_the_league(batter, club):
    """His at-bats' results against every other club's pitchers, by their real innings."""
    results = Counter()
    for team in league(1927).values():
        for pitcher in (each for each in team.players if each.workload and team.id != club):
            pitches = Counter()
            for code, ways in zip(pitcher.card.pitching, WAYS, strict=True):
                pitches[code] += ways * pitcher.real.outs
            for code, ways in zip(batter.card.batting[pitcher.throws == "L"], WAYS, strict=True):
                hit = code in HIT_CODES
                for pitch in ("-", "D", "K", "HR", "(HR)"):
                    bent = {"K": code if hit else "SO", "HR": "HR" if hit else code}.get(
                        pitch, code
                    )
                    results["1+" if (pitch, code) == ("(HR)", "HR") else bent] += (
                        pitches[pitch] * ways
                    )
            for code in ("SO", "G", "F", "1+"):
                results[code] += 216 * pitches[code]
    at_bats = results.total() - results["BB"] - results["H"]
    return {code: count / at_bats for code, count in results.items()}


@pytest.mark.parametrize(("name", "hits", "homers"), [("ruth", 192, 60), ("gehrig", 218, 47)])
def test_a_card_gives_back_the_real_season(name, hits, homers):
    batter = star("1927-NYA", name)
    rates, chances = against_the_league(batter, "1927-NYA"), batter.real.at_bats + 10  # With flies.
    assert sum(rates.get(code, 0) for code in HIT_CODES) * chances == pytest.approx(hits, abs=6)
    assert rates["HR"] * chances == pytest.approx(homers, abs=4)


def test_a_great_pitcher_has_outs_and_a_bad_one_has_hits():
    gibson = star("1968-SLN", "gibson", "NL").card.pitching
    assert ways_of(gibson, "SO", "G", "F") > 40
    assert ways_of(gibson, "(HR)") > 0 == ways_of(gibson, "1+", "HR")
    sweetland = star("1930-PHI", "sweetland", "NL").card.pitching
    assert ways_of(sweetland, "1+", "HR") > 0 == ways_of(sweetland, "SO")


def test_relievers_tire_sooner_and_have_no_second_wind():
    eckersley, stewart = (star("1988-OAK", name).card.ratings for name in ("eckersley", "stewart"))
    assert eckersley.tire > stewart.tire
    assert eckersley.second_wind == 0 < stewart.second_wind


def test_an_average_runner_is_2_and_an_average_nine_is_55():
    regulars = [each for each in players(1988) if each.real.at_bats > 300]
    assert fmean(each.card.ratings.run for each in regulars) == pytest.approx(2, abs=0.3)
    assert star("1988-NYA", "rickey henderson").card.ratings.run == 5
    by_position = [
        fmean(
            [each.card.defense.get(at, 0) for each in players(1988)],
            weights=[each.glove_at[at].starts for each in players(1988)],
        )
        for at in DEFENSE
    ]
    assert sum(by_position) == pytest.approx(55, abs=4)


def test_the_draft_pays_the_salary_on_the_card():
    ruth = star("1927-NYA", "ruth")
    assert BOOK.salary(ruth, league(1927)["1927-NYA"]) == ruth.card.ratings.salary > 10


@pytest.mark.parametrize(
    ("lines", "message"),
    [
        ({"vs_left": "HR HR"}, "vs_left has 2 boxes"),
        ({"vs_right": column("F", n31="K")}, "'K' on 31"),
        ({"pitching": column("WP")}, "lets the batter's turn end"),
        ({"ratings": "salary 1 bunt A run 6 tire 15"}, "0 to 5"),
        ({"ratings": "salary 1 bunt C run 2 tire 15"}, "bunt"),
        ({"defense": "XX 3"}, "Cannot read the defense"),
        ({"batting": ""}, "cannot have a line 'batting'"),
    ],
)
def test_a_bad_card_is_refused(lines, message):
    with pytest.raises(MalformedError, match=message):
        BOOK.notation.read_card(PLAIN_CARD | lines)


def test_cards_allow_for_an_edited_yellow_x_chart():
    """With nothing on it but hit batters, the batters' columns need fewer of their own."""

    def hit_batter_ways(rules):
        [orioles] = enter(
            [x for x in league_clubs(1899, "NL") if x.code == "BLN"], BOOK, rules, RAW
        )
        return sum(ways_of(player.card.batting[0], "H") for player in orioles.players)

    edited = Source('[columns.result]\ndie = "10-39"\n"10 to 39" = "hit_batter"', "mine.toml")
    usual, fewer = map(hit_batter_ways, (RULES, BOOK.rules({}, {"si_yellow_x": edited})))
    assert fewer < usual / 2
