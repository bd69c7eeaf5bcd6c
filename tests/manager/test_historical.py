"""The computer manager against how real clubs were run."""

from collections import Counter
from functools import cache

import pytest

from engine.baseball.field import DESIGNATED_HITTER, PINCH_HITTER, PINCH_RUNNER, PITCHER
from engine.baseball.log import Call, Change, Order, Turn
from engine.baseball.side import Side
from engine.manager.lineups import ace, regular_lineup
from engine.manager.usage.tracker import UsageTracker
from engine.match.simulation import simulate_series
from tests.clubs import real_setup


@cache
def season(club, rival):
    """The club's side in each of as many games as it really played, with the games."""
    setup = real_setup(rival, club)
    teams = (setup.away.team, setup.home.team)
    games = teams[1].habits.games
    return list(simulate_series(setup.book, setup.rules, setup.regulations, teams, games, 1))


def pitching(games, key, field):
    outings = [each for game in games for each in game.home.outings if each.player.id == key]
    return sum(getattr(each.stats, field) for each in outings)


def test_murderers_row_bats_as_it_did():
    lineup = real_setup("1927-NYA", "1927-PHA").away
    names = [player.short_name for player, _ in lineup.order]
    assert names[:6] == ["Combs", "Koenig", "Ruth", "Gehrig", "Meusel", "Lazzeri"]
    assert lineup.order[8] == (lineup.pitcher, PITCHER)


def test_a_platoon_follows_the_opposing_starter():
    setup = real_setup("1982-BAL", "1982-NYA")
    orioles, arms = setup.away.team, {p.throws: p for p in setup.home.team.players if p.workload}

    def starters(hand):
        lineup = regular_lineup(orioles, ace(orioles), arms[hand], True)
        return {player.short_name for player, _ in lineup.order}

    assert "Lowenstein" in starters("R") - starters("L")
    assert "Roenicke" in starters("L")


def test_a_two_way_starter_is_his_own_designated_hitter():
    angels = real_setup("2022-LAA", "2022-SEA").away
    assert angels.pitcher.short_name == "Ohtani"
    assert (angels.pitcher, DESIGNATED_HITTER) in angels.order[:4]


def test_a_club_without_a_designated_hitter_uses_its_best_spare_bat():
    yankees = real_setup("1927-NYA", "2019-NYA").away
    [hitter] = [player for player, position in yankees.order if position == DESIGNATED_HITTER]
    assert hitter.short_name in ("Paschal", "Gazella")  # One slugged .549; one was on at .403.


def test_a_deadball_ace_finishes_what_he_starts():
    games = season("1908-NY1", "1908-CHN")
    assert pitching(games, "mathech01", "starts") == pytest.approx(44, abs=2)
    assert pitching(games, "mathech01", "complete_games") == pytest.approx(34, abs=9)


def test_a_modern_closer_gets_the_saves_and_few_innings():
    games = season("2004-NYA", "2004-BAL")
    saves = sum(game.decisions.save in game.home.outings for game in games)
    assert pitching(games, "riverma01", "saves") > 0.6 * saves  # Really 53 of 59.
    assert pitching(games, "riverma01", "outs") == pytest.approx(236, rel=0.2)
    assert sum(len(game.home.outings) == 1 for game in games) <= 6  # Really 1.


def test_a_club_without_a_closer_has_none():
    games = season("1908-NY1", "1908-CHN")
    saves = Counter(game.decisions.save.player for game in games if game.decisions.save)
    assert max(saves.values()) <= 12  # The league's leaders had 5.


def test_a_starter_rests_between_starts():
    games = season("2004-NYA", "2004-BAL")
    starters = [game.home.lineup.pitcher for game in games]
    full = [game.home.outings[0].faced > 12 for game in games]
    assert not any(
        pitcher in starters[day + 1 : day + 3] for day, pitcher in enumerate(starters) if full[day]
    )


def test_a_reliever_who_opened_a_few_games_is_not_kept_in_to_make_up_batters():
    team = real_setup("2019-TBA", "2019-NYA").away.team
    tracker = UsageTracker(team)
    men = {player.id: player for player in team.players}
    opener, starter = men["kittran01"], men["mortoch02"]  # 7 starts in 37 games, and 33 in 33.
    for pitcher in (opener, starter):
        side = Side(regular_lineup(team, pitcher, pitcher, True), True)
        side.outing.faced = 4
        tracker.record_game(0, side)
    assert tracker.extra_batters(opener) == 0 < tracker.extra_batters(starter)


def test_tactics_follow_the_era():
    def calls(games):
        return Counter(step.call for game in games for step in game.log if isinstance(step, Turn))

    old, new = calls(season("1908-NY1", "1908-CHN")), calls(season("2004-NYA", "2004-BAL"))
    assert old[Call.BUNT] > 3 * new[Call.BUNT] > 0  # Really 520 sacrifices to 83.
    assert old[Call.HIT_AND_RUN] > new[Call.HIT_AND_RUN] > 0
    assert new[Call.INTENTIONAL_WALK] > 0


def test_he_uses_his_bench_and_moves_his_infield():
    steps = [step for game in season("1985-SLN", "1985-NYN") for step in game.log]
    changes = [step for step in steps if isinstance(step, Change)]
    roles = Counter(each.position for change in changes for each in change.assignments)
    assert roles[PINCH_HITTER] > 300
    assert roles[PINCH_RUNNER] > 10
    assert any(len(change.assignments) > 1 for change in changes)
    assert any(isinstance(step, Order) for step in steps)
