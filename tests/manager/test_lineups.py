"""Who starts, where, and in what order, against what real teams did."""

from collections import Counter
from dataclasses import replace
from functools import cache
from itertools import permutations
from random import Random

import pytest
from msgspec import structs

from engine.baseball.field import (
    CATCHER,
    CENTER_FIELDER,
    DESIGNATED_HITTER,
    LEFT_FIELDER,
    RIGHT_FIELDER,
    SHORTSTOP,
)
from engine.baseball.profile import Glove
from engine.baseball.team import Player
from engine.competition.projects.project import create_project
from engine.competition.replay import Replay, ReplayPlan
from engine.manager import lineup_edits
from engine.manager.assignment import best_assignment
from engine.manager.batting_order import BattingOrders
from engine.manager.lineups import ace, regular_lineup
from engine.manager.platoon import platooning
from engine.manager.positions import FIELD_POSITIONS, cover_positions, fill_positions
from engine.manager.roles import closers_of
from engine.manager.usage.tracker import UsageTracker
from engine.scouting.league_season import league_season_of
from engine.scouting.teams import make_team
from rosters import bundle
from tests.competition.projects import EIGHT, new_plan


@cache
def scouted(club_id):
    club = bundle.clubs()[club_id]
    return make_team(league_season_of(club), club)


def named(team, name):
    return next(player for player in team.players if player.short_name == name)


def best_order(team, hand="R", uses_dh=False):
    opponent = next(player for player in team.players if player.throws == hand)
    return regular_lineup(team, ace(team), opponent, uses_dh).order


def names(order):
    return [player.short_name for player, _ in order]


def fielder(name, *positions):
    return Player(name, name, name, "R", "R", gloves=tuple(Glove(at, 9, 9) for at in positions))


def out_of_position(order):
    return [player.name for player, at in order if at in FIELD_POSITIONS and not player.plays(at)]


def test_the_1967_cardinals_open_the_series_as_they_did():
    cardinals = scouted("1967-SLN")
    assert ace(cardinals).short_name == "Gibson"
    assert names(best_order(cardinals))[:4] == ["Brock", "Flood", "Maris", "Cepeda"]


def test_a_designated_hitter_who_never_took_the_field_starts():
    order = best_order(scouted("2025-ATL"), uses_dh=True)
    assert [player.short_name for player, at in order if at == DESIGNATED_HITTER] == ["Ozuna"]


@pytest.mark.parametrize(("club_id", "name"), [("2013-BOS", "Ortiz"), ("2018-BOS", "Martinez")])
def test_a_designated_hitter_takes_the_field_in_the_other_leagues_park(club_id, name):
    # Each did so in that year's World Series.
    assert name in names(best_order(scouted(club_id)))


@pytest.mark.parametrize("club_id", ["1995-ATL", "2016-CHN"])
def test_the_second_catcher_is_not_made_the_designated_hitter(club_id):
    order = best_order(scouted(club_id), uses_dh=True)
    assert [player.plays(CATCHER) for player, at in order if at == DESIGNATED_HITTER] == [False]


@pytest.mark.parametrize(("club_id", "name"), [("1979-PIT", "Madlock"), ("2012-SFN", "Pagan")])
def test_a_good_regular_does_not_take_the_pitchers_place_at_the_bottom(club_id, name):
    assert name in names(best_order(scouted(club_id), uses_dh=True))[:8]


def test_the_heart_of_the_order_stays_put_when_only_part_timers_led_off():
    order = names(best_order(scouted("1975-BOS"), uses_dh=True))
    assert order[2] == "Yastrzemski"
    assert set(order[3:5]) == {"Lynn", "Rice"}


@pytest.mark.parametrize(
    ("club_id", "first_four"),
    [
        ("1927-NYA", ["Combs", "Koenig", "Ruth", "Gehrig"]),
        ("1961-NYA", ["Richardson", "Kubek", "Maris", "Mantle"]),
    ],
)
def test_two_sluggers_bat_third_and_fourth_as_they_did(club_id, first_four):
    assert names(best_order(scouted(club_id)))[:4] == first_four


def test_a_slot_has_the_same_turns_with_or_without_a_designated_hitter():
    # Both batted third all year, which is 2/9 of a trip above the mean slot's 4.25.
    for club_id, name in [("1975-BOS", "Yastrzemski"), ("1927-NYA", "Ruth")]:
        turns = named(scouted(club_id), name).usage.turn_index
        assert turns == pytest.approx(1 + 2 / 9 / 4.25, abs=0.01)


@pytest.mark.parametrize("hand", "RL")
def test_a_star_who_missed_half_the_year_starts_over_his_stand_in(hand):
    order = names(best_order(scouted("1989-OAK"), hand, uses_dh=True))
    assert "Canseco" in order
    assert "Javier" not in order


def test_a_star_who_was_hurt_starts_over_a_man_who_came_late_in_a_trade():
    assert "Acuña" in names(best_order(scouted("2021-ATL")))


def test_a_save_without_the_signs_of_slots_still_has_a_sensible_order():
    team = scouted("1967-SLN")
    blank = {"turn_index": 0.0, "run_index": 1.0, "rbi_index": 1.0}
    men = tuple(replace(x, usage=structs.replace(x.usage, **blank)) for x in team.players)
    order = names(best_order(replace(team, players=men)))
    assert (order[0], order[7]) == ("Brock", "Maxvill")


def test_a_season_has_many_orders_around_the_usual_one():
    cardinals = scouted("1967-SLN")
    batters, orders = dict(best_order(cardinals)), BattingOrders(cardinals)
    season = [tuple(names(orders.arrange(batters, game))) for game in range(161)]
    assert len(set(season)) > 5
    assert Counter(order[0] for order in season)["Brock"] > 0.75 * len(season)
    assert all(order[8] == "Gibson" for order in season)


def test_an_injured_regular_is_not_taken_for_a_platoon_player():
    athletics, orioles = scouted("1989-OAK"), scouted("1982-BAL")
    assert platooning(named(athletics, "Canseco"), athletics) < 0.5
    assert platooning(named(orioles, "Lowenstein"), orioles) > 0.8


def test_the_best_assignment_matches_a_search_of_them_all():
    draw = Random(1)
    for rows, columns in [(1, 1), (3, 5), (5, 5), (4, 6)] * 10:
        scores = [[draw.randrange(-9, 9) for _ in range(columns)] for _ in range(rows)]
        totals = {
            chosen: sum(row[column] for row, column in zip(scores, chosen, strict=True))
            for chosen in permutations(range(columns), rows)
        }
        assert totals[tuple(best_assignment(scores))] == max(totals.values())


def test_men_move_over_so_that_each_plays_where_he_has():
    star, spare = fielder("Star", CATCHER, SHORTSTOP), fielder("Spare", CATCHER)
    men = [star, spare, fielder("Outfielder", LEFT_FIELDER)]
    claims = {star: 500}
    filled = fill_positions((CATCHER, SHORTSTOP), men, lambda each, _: claims.get(each, 0))
    assert filled == {spare: CATCHER, star: SHORTSTOP}


def test_a_stand_in_comes_from_a_similar_position():
    men = [fielder("Catcher", CATCHER), fielder("Outfielder", RIGHT_FIELDER)]
    assert fill_positions((CENTER_FIELDER,), men, lambda *_: 0) == {men[1]: CENTER_FIELDER}


def test_only_the_men_who_are_needed_are_recalled():
    men = [fielder(str(at), at) for at in FIELD_POSITIONS if at != CATCHER]
    others = [fielder("Shortstop", SHORTSTOP), fielder("A", CATCHER), fielder("B", CATCHER)]
    assert cover_positions(men, others) == [others[1]]
    assert cover_positions([*men, others[2]], others[:2]) == []


def test_a_catcher_who_never_started_there_catches_before_an_outfielder():
    team = scouted("1967-SLN")
    catchers = [each for each in team.players if each.plays(CATCHER)]
    spare = replace(named(team, "Ricketts"), gloves=(Glove(CATCHER, games=1),))
    men = (*(each for each in team.players if each not in catchers), spare)
    tracker = UsageTracker(replace(team, players=men))
    tracker.start_day(0, men)
    assert (spare, CATCHER) in tracker.batting_order(ace(team), ace(team), False)


@pytest.mark.parametrize(
    ("club_id", "closers"),  # Grove led his team in saves in 1930, but he was a starter.
    [("1986-NYN", {"McDowell", "Orosco"}), ("1930-PHA", {"Quinn"})],
)
def test_closers_are_the_relievers_who_often_saved_games(club_id, closers):
    assert {each.short_name for each in closers_of(scouted(club_id))} == closers


def test_a_tournament_has_no_quotas_but_pitchers_rest():
    series = create_project(new_plan("series", EIGHT[:2], 7))
    starter = series.game_of(series.simulate(series.draw.upcoming[0])).home.lineup.pitcher
    card = series.setup(series.draw.upcoming[0]).home
    assert not card.is_paced
    assert card.needs_work[starter] == 0
    assert set(card.needs_work.values()) == {0, 1}


def test_an_edited_card_keeps_the_days_roster_and_its_rest():
    series = create_project(new_plan("series", EIGHT[:2], 7))
    series.simulate(series.draw.upcoming[0])
    card = series.setup(series.draw.upcoming[0]).home
    reserve = next(each for each in card.reserves if not each.is_pitcher)
    edited = lineup_edits.bring_in(lineup_edits.move_batter(card, 0, 1), 0, reserve)
    assert set(edited.reserves) == {*card.reserves, card.order[1][0]} - {reserve}
    resting = [each for each, need in card.needs_work.items() if need == 0]
    assert resting
    assert all(edited.needs_work[each] == 0 for each in resting)
    assert edited.worked == card.worked


@pytest.mark.slow
def test_nobody_starts_out_of_position_in_a_replay():
    misplaced = []

    def check(game):
        misplaced.extend(x for side in game.sides for x in out_of_position(side.lineup.order))

    Replay(ReplayPlan(1968, "NL", seed=1)).play_once(0, check)
    assert misplaced == []


@pytest.mark.parametrize(
    ("club", "regular", "position"),
    [("1967-SLN", "Flood", 8), ("1998-SDN", "Joyner", 3), ("1975-CIN", "Foster", 7)],
)
def test_a_regular_keeps_his_position_and_the_extra_bat_is_the_dh(club, regular, position):
    team = scouted(club)
    for hand in "LR":
        assert dict(best_order(team, hand, uses_dh=True))[named(team, regular)] == position
