import re
from functools import cache

import pytest

from engine.baseball import changes
from engine.baseball.game import Game
from engine.manager.odds.chances import chances_now
from engine.match.match import Match
from engine.report.card_chances import GameOpposition, LineupOpposition, against_league
from engine.report.player_lists import ListedPlayer, figures_for, sorted_players
from engine.rulebooks.registry import rulebook
from engine.teams.entering import MIDPOINT, enter
from rosters import bundle
from tests.clubs import real_setup
from tests.table import BOOK, Table, rate
from ttt_tui import card_layout


def named(team, name):
    return next(player for player in team.players if player.short_name == name)


@cache
def in_its_league(team_id, game="ttt"):
    book = rulebook(game)
    rules = book.rules()
    [team] = enter([bundle.clubs()[team_id]], book, rules)
    return team, against_league(book, rules, team, MIDPOINT)


@pytest.mark.parametrize("game", ["ttt", "si"])
def test_ruths_chances_are_near_his_real_season(game):
    team, league = in_its_league("1927-NYA", game)
    card = league.chances(named(team, "Ruth"), pitching=False)
    assert card.opponent == "1927 AL pitchers"
    # 137 walks, 192 hits, 60 home runs and 89 strikeouts in 691 turns.
    assert card.chances[1:] == pytest.approx((192 / 691, 60 / 691, 89 / 691), abs=0.02)
    assert card.chances.walk == pytest.approx(137 / 691, abs=0.035)  # Some were intentional.


def test_what_koufax_allows_is_near_his_real_season():
    team, league = in_its_league("1965-LAN")
    chances = league.chances(named(team, "Koufax"), pitching=True).chances
    real = [count / 1297 for count in (71, 216, 26, 382)]
    assert chances == pytest.approx(real, abs=0.015)


def test_a_list_has_the_real_rates_and_sorts_by_them():
    team, league = in_its_league("1927-NYA")
    men = [ListedPlayer(player, player.is_pitcher, league) for player in team.players]
    figures = {figure.heading: figure for figure in figures_for(men)}
    ruth, gehrig, *_, last = sorted_players(men, figures["SLG"])
    written = [figures[each].text(ruth) for each in ("AVG", "OBP", "SLG", "HR", "SB")]
    assert written == [".356", ".486", ".772", "60", "7"]
    assert (gehrig.player.short_name, last.pitching) == ("Gehrig", True)


@pytest.mark.parametrize(
    ("game", "marked"), [("ttt", "road vs left ●"), ("ei", "Now vs L ●"), ("si", "vs L ●")]
)
def test_a_visitors_card_marks_its_line_against_a_left_hander(game, marked):
    setup = real_setup(game=game)
    ruth = named(setup.away.team, "Ruth")
    chances = LineupOpposition(setup, home=False).chances(ruth, pitching=False)
    text = card_layout.plain(
        card_layout.card_lines(ruth, setup.book, 78, height=9, chances=chances)
    )
    assert text.startswith("Against Ford (L), about: walk ")
    assert marked in text
    assert text.count("●") == 1


@pytest.mark.parametrize("game", ["ttt", "ei", "si"])
def test_a_candidate_has_the_chances_that_he_will_have_once_he_is_in(game):
    match = Match(real_setup(game=game), (True, True))
    for _ in range(30):
        match.proceed()
    setup, now = match.setup, match.game
    hitter = now.batting.reserves[0]
    reliever = next(each for each in now.fielding.reserves if each.is_pitcher)
    for side, player, pitching, change in (
        (now.batting, hitter, False, changes.pinch(now, hitter)),
        (now.fielding, reliever, True, changes.relieve(now.fielding, reliever)),
    ):
        before = chances_now(setup.rules, now)
        promised = GameOpposition(setup, now, side.home).chances(player, pitching).chances
        after = Game.from_log(setup.away, setup.home, setup.regulations, [*now.log, change])
        assert promised == pytest.approx(chances_now(setup.rules, after))
        assert promised != before == chances_now(setup.rules, now)


def test_against_a_league_ruths_strip_has_his_share_of_home_runs():
    team, league = in_its_league("1927-NYA", "ei")
    homers, *_, last = league.chances(named(team, "Ruth"), pitching=False).strips[0].ranges
    assert (homers.kind, last.last) == ("homer", 216)
    assert homers.last / 216 == pytest.approx(60 / 540, abs=0.02)


def test_a_pitchers_card_has_a_strip_for_each_check_as_wide_as_its_chance():
    table = Table()
    rate(table.pitcher, pitching="BB 5 HR 20 D 15 S 10 K 0")
    chances = GameOpposition(table.setup, table.game, True).chances(table.pitcher, pitching=True)
    allowed = {x.ratings: x.ranges[0].last / x.ranges[-1].last for x in chances.strips}
    assert allowed == {("BB",): 0.25, ("HR",): 1, ("D",): 0.75, ("S",): 0.5}
    card = card_layout.plain(card_layout.card_lines(table.pitcher, BOOK, 80, chances=chances))
    assert re.search(r"BB .*no walk.*HR .*home run.*D .*double.*S .*single.*out", card)


def test_an_extra_innings_pitcher_has_strips_for_his_walks_and_strikeouts():
    team, league = in_its_league("1965-LAN", "ei")
    walks, strikeouts = league.chances(named(team, "Koufax"), pitching=True).strips
    assert walks.ranges[0].last / 216 == pytest.approx(71 / 1297, abs=0.02)
    assert 1 - strikeouts.ranges[0].last / 216 == pytest.approx(382 / 1297, abs=0.04)
