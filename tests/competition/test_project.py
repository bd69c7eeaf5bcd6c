"""Projects with real clubs and real games."""

from collections import Counter
from itertools import pairwise

import pytest

from engine.baseball.field import DESIGNATED_HITTER, PITCHER
from engine.baseball.lineup import Lineup
from engine.competition.config import SeriesRules
from engine.competition.projects import roster_moves
from engine.competition.projects.project import create_project
from engine.competition.projects.stretches import Stretch, Until, play_out
from engine.competition.ready_made import (
    best_clubs,
    champions_kept_apart,
    league_seasons,
    real_season,
)
from engine.errors import IllegalError
from engine.match.simulation import simulate
from rosters.records import INDEPENDENTS
from tests.audit import audit
from tests.competition.projects import EIGHT, new_plan, project, sums_of_box_scores, totals

MIXED = ["1927-NYA", "2019-HOU", "1943-HG", "1877-LS1", "1927-NYA"]


def man(project, club, id):
    return next(each for each in project.clubs.team(club).players if each.id == id)


def next_game(project):
    return project.draw.upcoming[0]


def lineup_of(project, club):
    fixture = next(each for each in project.draw.upcoming if club in each.clubs)
    setup = project.setup(fixture)
    return setup.home if fixture.home == club else setup.away


def on_card(lineup):
    return {lineup.pitcher, *lineup.reserves, *(player for player, _ in lineup.order)}


def sides_of(project, club):
    own = (each for each in project.totals.in_order() if club in each.fixture.clubs)
    return [(x.fixture, project.game_of(x).sides[x.fixture.home == club]) for x in own]


def win_for(project, club, fixture):
    project.enter_score(fixture, *((1, 0) if fixture.away == club else (0, 1)))


@pytest.mark.parametrize("format", ["series", "single", "double", "round-robin", "season"])
def test_totals_equal_the_sum_of_the_box_scores_even_after_a_game_is_played_again(format):
    played = project(format, MIXED[: 2 if format == "series" else 5], games=8, qualifiers=2)
    first = next_game(played)
    played.simulate(first)
    played.simulate(first)
    play_out(played)

    assert played.draw.champion is not None
    assert played.totals.recorded == len(played.results) + 1
    assert totals(played) == sums_of_box_scores(played)
    for result in played.results.values():
        game = played.game_of(result)
        audit(game)
        for side in game.sides:
            side.lineup.check(game.regulations)


def test_playing_a_game_again_can_void_the_end_of_its_series():
    series = project("series", EIGHT[:2], 3)
    for winner in (0, 1):
        win_for(series, winner, next_game(series))
    series.simulate(next_game(series))

    win_for(series, 0, series.results["R1-1.2"].fixture)

    assert (series.draw.champion, sorted(series.results)) == (0, ["R1-1.1", "R1-1.2"])
    assert totals(series) == {}


def test_a_game_is_settled_once_a_later_round_depends_on_it():
    bracket = project("single", EIGHT[:4], 1)
    semifinal, other = bracket.draw.upcoming
    for fixture in (semifinal, other, semifinal):
        bracket.enter_score(fixture, 3, 2)
    bracket.enter_score(next_game(bracket), 3, 2)

    with pytest.raises(IllegalError, match=r"later round \(Final\)"):
        bracket.enter_score(semifinal, 2, 3)


@pytest.mark.parametrize("score", [(3, 3), (-1, 2), (100, 0)])
def test_an_impossible_score_is_refused(score):
    series = project("series", EIGHT[:2])
    with pytest.raises(IllegalError):
        series.enter_score(next_game(series), *score)
    assert not series.results


def test_a_club_plays_its_games_in_order():
    robin = project("round-robin")
    assert "earlier game" in robin.why_unplayable(robin.schedule[-1])


def test_a_stretch_stops_for_my_club_and_plays_the_rest_of_its_day():
    plan = new_plan("round-robin", EIGHT[:5])
    plan.mine = frozenset({0})  # It sits out the first round.
    robin = create_project(plan)
    for day in Stretch(robin, Until.END).days(past_mine=False):
        for fixture in day:
            robin.enter_score(fixture, 1, 0)

    assert robin.is_mine(next_game(robin))
    assert Counter(each.fixture.round for each in robin.results.values()) == {
        "Round 1": 2,
        "Round 2": 1,
    }


def test_a_short_series_uses_the_regulars_and_a_short_rotation_on_a_roster_of_its_era():
    series = project("series", ["2019-HOU", "1906-CHN"], 21)
    assert [len(on_card(lineup_of(series, club))) for club in (0, 1)] == [25, 17]
    assert lineup_of(series, 0).pitcher.id in ("verlaju01", "colege01")
    for _ in range(8):
        series.simulate(next_game(series))

    starters = [side.lineup.pitcher for _, side in sides_of(series, 0)]
    assert 4 <= len(set(starters)) <= 5  # A fifth only if one is hurt.
    assert all(one is not other for one, other in pairwise(starters))


def test_a_reliever_who_worked_long_yesterday_is_held_back_today():
    series = project(
        "series", ["1961-NYA", "1961-CIN"], 61, terms=SeriesRules(61, rest_days="none")
    )
    play_out(series)
    sides = [side for _, side in sides_of(series, 0)]
    needs = [
        today.lineup.needs_work.get(outing.player, 0)
        for yesterday, today in pairwise(sides)
        for outing in yesterday.outings[1:]
        if outing.faced >= 8 and outing.player.is_pitcher
    ]
    assert needs
    assert not any(needs)


def test_an_injury_lasts_its_games():
    series = project("series", EIGHT[:2], 9)
    ruth, fixture = man(series, 0, "ruthba01"), next_game(series)
    game = simulate(series.setup(fixture))
    game.home.injured[:] = [(ruth, 2)]
    series.record(fixture, game)

    present = []
    for winner in (0, 1, 0):
        present.append(ruth in on_card(lineup_of(series, 0)))
        win_for(series, winner, next_game(series))
    assert present == [False, False, True]


def test_the_players_rotation_roster_and_lineup_are_followed():
    series = project("series", EIGHT[:2], 9)
    ruth, gehrig = man(series, 0, "ruthba01"), man(series, 0, "gehrilo01")
    rotation = [man(series, 0, id) for id in ("pipgrge01", "moorewi01")]
    roster_moves.set_rotation(series, 0, rotation)
    card = lineup_of(series, 0)
    order = sorted(card.order, key=lambda spot: (spot[1] != PITCHER, spot[0] is not ruth))
    opponents = {each.throws: each for each in series.clubs.team(1).players}
    for opponent in opponents.values():
        roster_moves.remember_lineup(series, 0, Lineup.of(card.team, order, card.pitcher), opponent)
    daily_roster = series.clubs.daily_roster(0, series.next_day(0))
    active = [each for each in daily_roster.active() if each is not gehrig]
    roster_moves.set_active(series, 0, active)
    series.simulate(next_game(series))

    today = lineup_of(series, 0)
    assert (card.pitcher, today.pitcher) == tuple(rotation)
    assert today.order[0] == (rotation[1], PITCHER)
    assert [at for _, at in today.order] == [at for _, at in order]
    assert gehrig not in on_card(today)


def test_a_lineup_is_remembered_for_one_hand_only():
    series = project("series", EIGHT[:2])
    card, starter = lineup_of(series, 0), lineup_of(series, 1).pitcher
    other_hand = next(x for x in series.clubs.team(1).players if x.throws != starter.throws)
    backwards = Lineup.of(card.team, card.order[::-1], card.pitcher)

    roster_moves.remember_lineup(series, 0, backwards, other_hand)
    assert lineup_of(series, 0).order == card.order
    roster_moves.remember_lineup(series, 0, backwards, starter)
    assert lineup_of(series, 0).order == card.order[::-1]


def test_a_roster_may_not_pass_its_eras_size():
    series = project("series", ["2019-HOU", "2019-WAS"])
    with pytest.raises(IllegalError, match="may have 25 active"):
        roster_moves.set_active(series, 0, series.clubs.members(0, 0)[:26])


def days_served(season):
    return [
        (player.id, fixture.day, club)
        for club in range(len(season.config.entries))
        for fixture, side in sides_of(season, club)
        for player in on_card(side.lineup)
    ]


def test_a_traded_man_moves_in_stint_order_across_leagues_and_never_serves_two_on_a_day():
    # Greinke went from Arizona to Houston on the last day of July.
    season = project("season", ["2019-HOU", "2019-ARI"], games=60)
    play_out(season)

    served = days_served(season)
    assert max(Counter((id, day) for id, day, _ in served).values()) == 1
    clubs = [club for id, _, club in sorted(served) if id == "greinza01"]
    assert clubs == sorted(clubs, reverse=True)
    assert set(clubs) == {0, 1}


def test_in_a_tournament_a_traded_man_is_with_his_last_club_that_is_entered():
    def has_greinke(*clubs):
        series = project("series", clubs)
        return [any(x.id == "greinza01" for x in series.clubs.members(n, 0)) for n in (0, 1)]

    assert has_greinke("2019-ARI", "2019-HOU") == [False, True]
    assert has_greinke("2019-ARI", "2019-WAS") == [True, False]


def test_a_trade_takes_effect_on_a_day_that_neither_club_has_played():
    season = project("season", EIGHT[:4], games=12)
    for fixture in season.schedule[:9]:
        season.simulate(fixture)
    one, other = season.schedule[8].home, season.schedule[9].home
    star = max(season.clubs.team(one).players, key=lambda each: each.real.at_bats)
    roster_moves.trade(season, one, [star], other, [])
    play_out(season)

    served = sorted((day, club) for id, day, club in days_served(season) if id == star.id)
    assert len({day for day, _ in served}) == len(served)
    assert {club for day, club in served if day <= season.schedule[8].day} == {one}
    assert {club for day, club in served if day > season.schedule[8].day} == {other}
    assert totals(season) == sums_of_box_scores(season)


def test_a_man_who_is_about_to_leave_cannot_be_traded_again():
    robin = project("round-robin")
    one = robin.schedule[0].home
    third, fourth = robin.schedule[1].clubs
    robin.simulate(robin.schedule[0])
    star = robin.clubs.members(third, 0)[0]
    roster_moves.trade(robin, third, [star], one, [])
    with pytest.raises(IllegalError, match="already been traded"):
        roster_moves.trade(robin, third, [star], fourth, [])


def test_a_trade_that_guts_a_club_is_refused():
    series = project("series", EIGHT[:2])
    staff = [each for each in series.clubs.members(0, 0) if each.workload]
    with pytest.raises(IllegalError, match="unable to field"):
        roster_moves.trade(series, 0, staff, 1, [])
    assert not series.config.transfers


@pytest.mark.parametrize(("limits", "plays_on"), [(True, False), (False, True)])
def test_a_usage_limit_benches_a_man_who_has_had_his_share(limits, plays_on):
    series = project("series", EIGHT[:2], 41, usage_limits=limits)
    card = lineup_of(series, 0)
    wera = man(series, 0, "weraju01")  # 42 at-bats in all of 1927.
    order = [(wera, 5) if at == 5 else (player, at) for player, at in card.order]
    for opponent in series.clubs.team(1).players:
        roster_moves.remember_lineup(series, 0, Lineup.of(card.team, order, card.pitcher), opponent)
    for _ in range(12):
        series.simulate(next_game(series))

    starts = sum((wera, 5) in side.lineup.order for _, side in sides_of(series, 0))
    assert starts > 0
    assert (starts > 6) == plays_on


def test_a_series_sets_its_own_hitter_era_home_pattern_and_rest():
    series = project("series", EIGHT[:2])
    usual = series.book.notation.write_card(man(series, 0, "ruthba01").card)
    roster_moves.set_terms(series, "R1-1", SeriesRules(3, "on", "1968-NL", "host", "daily"))
    card = lineup_of(series, 0)
    ruth = next(each for each in card.team.players if each.id == "ruthba01")
    play_out(series)

    assert DESIGNATED_HITTER in dict(card.order).values()
    assert series.book.notation.write_card(ruth.card) != usual
    assert [(x.fixture.day, x.fixture.home) for x in series.totals.in_order()][:2] == [
        (0, 0),
        (2, 0),
    ]
    assert totals(series) == sums_of_box_scores(series)
    with pytest.raises(IllegalError, match="has begun"):
        roster_moves.set_terms(series, "R1-1", SeriesRules())


RAGGED = [(1872, "NA"), (1884, "UA"), (1932, "EWL")]
OTHERS = [pytest.param(*x, marks=pytest.mark.slow) for x in league_seasons() if x not in RAGGED]


@pytest.mark.parametrize(("year", "league"), RAGGED + OTHERS)
def test_any_real_season_can_be_played_through(year, league):
    plan = real_season(year, league)
    plan.games = 10
    season = create_project(plan)
    play_out(season)
    assert season.draw.champion is not None


def test_the_ready_made_fields_are_the_famous_ones():
    assert {"1906-CHN", "1927-NYA", "1998-NYA", "2001-SEA"} <= {each.id for each in best_clubs(16)}
    assert best_clubs(8, decade=1980)[0].id == "1986-NYN"
    assert best_clubs(4, franchise="SEA")[0].id == "2001-SEA"
    assert ("1942-KCM", "1942-SLN") in [(a.id, b.id) for a, b in champions_kept_apart()]


def test_a_man_who_is_hurt_is_replaced_on_the_players_roster_by_one_of_his_kind():
    series = project("series", ["2019-HOU", "2019-WAS"], 9)
    active = series.clubs.daily_roster(0, 0).active()
    roster_moves.set_active(series, 0, active)
    fixture = next_game(series)
    game = simulate(series.setup(fixture))
    game.away.injured[:], game.home.injured[:] = [], [(man(series, 0, "altuvjo01"), 5)]
    series.record(fixture, game)

    (called_up,) = on_card(lineup_of(series, 0)) - set(active)
    assert not called_up.is_pitcher


@pytest.mark.parametrize(("other", "players"), [(0, 1), (1, 0)])
def test_a_trade_needs_two_clubs_and_a_player(other, players):
    series = project("series", EIGHT[:2])
    with pytest.raises(IllegalError, match="two teams"):
        roster_moves.trade(series, 0, series.clubs.members(0, 0)[:players], other, [])


def test_a_trade_does_not_make_a_club_forget_who_needs_rest():
    series = project("series", EIGHT[:2], 9)
    starter = lineup_of(series, 0).pitcher
    series.simulate(next_game(series))
    roster_moves.trade(series, 1, [man(series, 1, "cobbty01")], 0, [])
    assert lineup_of(series, 0).pitcher is not starter


def test_a_result_says_who_hit_and_who_did_not_for_each_side():
    series = project("series", EIGHT[:2])
    result = series.simulate(next_game(series))
    for side, hit, hitless in zip(
        series.game_of(result).sides, result.hit, result.hitless, strict=True
    ):
        for each in side.appearances:
            bit = 1 << side.team.players.index(each.player)
            assert bool(hit & bit) == (each.stats.hits > 0)
            if each.stats.at_bats:
                assert bool(hitless & bit) == (each.stats.hits == 0)


def test_a_game_that_is_played_again_replaces_the_first_in_the_pitchers_rest():
    series = project("series", EIGHT[:2], 9)
    first = next_game(series)
    series.simulate(first)
    second_starter = lineup_of(series, 0).pitcher
    for attempts in (2, 3):
        series.simulate(first)
        assert series.totals.attempts[first.key] == attempts
    assert lineup_of(series, 0).pitcher is second_starter
    assert series.clubs.tracker(0).snapshot().games_played == 1


def test_a_club_with_no_known_game_is_free_the_day_after_its_last():
    bracket = project("single", EIGHT[:4], 1)
    semifinal = next_game(bracket)
    bracket.enter_score(semifinal, 3, 2)
    assert bracket.next_day(semifinal.away) == semifinal.day + 1


def test_a_club_that_enters_twice_is_numbered():
    twice = project("single", ["1927-NYA", "1927-PHA", "1927-NYA"])
    assert [twice.name(0), twice.name(2)] == ["1927 Yankees", "1927 Yankees (2)"]


def test_the_best_clubs_are_league_clubs_with_a_real_season():
    assert all(club.wins + club.losses >= 40 for club in best_clubs(128, decade=1920))
    assert not any(club.league in INDEPENDENTS for club in best_clubs(128, decade=1920))
