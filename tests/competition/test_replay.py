from collections import Counter

import pytest
from hypothesis import given
from hypothesis import strategies as st

from benchmarks.tolerances import FIGURES, misses, wins_error
from engine.competition import workers
from engine.competition.formats.meetings import pair_clubs
from engine.competition.replay import Replay, ReplayPlan
from engine.report.replay_comparison import ComparedRow, compare, one_row_each


def replayed(year, league, times):
    replay = Replay(ReplayPlan(year, league, seed=1))
    return compare(replay, replay.play(times), times)


@given(st.lists(st.integers(20, 60), min_size=4, max_size=12))
def test_a_schedule_gives_unequal_clubs_their_games(games):
    games[0] += sum(games) % 2
    clubs = range(len(games))
    shares = [{other: 1 / (len(games) - 1) for other in clubs if other != own} for own in clubs]
    schedule = pair_clubs(games, shares)
    assert Counter(club for pair in schedule for club in pair) == dict(enumerate(games))
    assert all(away != home for away, home in schedule)
    hosted = Counter(home for _, home in schedule)
    assert all(abs(hosted[club] - games[club] / 2) <= 2 for club in clubs)


@pytest.mark.parametrize(
    ("year", "league", "games", "clubs"),
    [(1927, "AL", 619, 8), (1981, "NL", 644, 12), (1994, "AL", 797, 14), (2019, "AL", 2429, 15)],
)
def test_a_season_has_its_real_length(year, league, games, clubs):
    replay = Replay(ReplayPlan(year, league))
    assert (len(replay.schedule), len(replay.clubs)) == (games, clubs)


def test_independent_clubs_play_only_when_they_are_asked_for():
    assert {club.league for club in Replay(ReplayPlan(1921)).clubs} == {"AL", "NL", "NNL"}
    assert {club.league for club in Replay(ReplayPlan(1921, "EAS")).clubs} == {"EAS"}


@pytest.mark.slow
def test_the_number_of_processes_changes_nothing():
    replay = Replay(ReplayPlan(1871, seed=7))
    reported = []
    assert replay.play(5, jobs=2, progress=reported.append) == replay.play(5)
    assert sum(reported) == 5 * len(replay.schedule)
    assert replay.play(1) != Replay(ReplayPlan(1871, seed=8)).play(1)


def test_one_process_plays_where_no_more_can_be_started(monkeypatch):
    def refuse(method):
        raise OSError("Function not implemented")

    monkeypatch.setattr(workers, "get_context", refuse)
    replay = Replay(ReplayPlan(1871))
    replay.schedule[:] = replay.schedule[:3]
    assert replay.play(2, jobs=2).games == 6


@pytest.fixture(scope="module")
def national_league_1968():
    return replayed(1968, "NL", 2)


@pytest.mark.slow
def test_players_get_their_real_playing_time(national_league_1968):
    off = misses(national_league_1968)
    assert off["at-bats"].passes
    assert off["innings"].passes
    cameos = [row for row in national_league_1968.batters if row.actual["AB"] <= 20]
    assert max(row.replay["AB"] for row in cameos) < 50


@pytest.mark.slow
def test_the_year_of_the_pitcher_is_one(national_league_1968):
    off = misses(national_league_1968)
    # Two replays have over twice the luck of the ten that the tolerances are for.
    for figure in ("runs", "average", "BB", "SO", "SB", "E", "DP", "CG"):
        assert abs(off[figure].off) < 1.5 * off[figure].allowed, figure


@pytest.mark.parametrize(
    ("year", "league", "unrecorded"),
    [(1882, "NL", {"SB"}), (1886, "AA", {"SO"}), (1925, "NNL", {"SO", "E", "DP"}),
     (1927, "AL", set())],
)  # fmt: skip
def test_a_total_that_nobody_recorded_is_no_miss(year, league, unrecorded):
    replay = Replay(ReplayPlan(year, league))
    replay.schedule[:] = replay.schedule[:8]
    season = compare(replay, replay.play(1), 1)
    assert set(FIGURES) - set(misses(season)) == unrecorded


@pytest.mark.slow
def test_rows_hold_the_real_figures(national_league_1968):
    gibson = next(row for row in national_league_1968.pitchers if row.id == "gibsobo01")
    assert (gibson.team, gibson.actual["W"], gibson.actual["CG"]) == ("SLN", 22, 28)
    cardinals = next(row for row in national_league_1968.teams if row.id == "SLN")
    assert (cardinals.actual["W"], cardinals.actual["R"]) == (97, 583)
    assert cardinals.replay["W"] + cardinals.replay["L"] == 162


@pytest.mark.slow
def test_a_traded_man_serves_his_clubs_in_order():
    clubs = []

    def note(game):
        for side in game.sides:
            if any(each.player.id == "brocklo01" for each in side.appearances):
                clubs.append(side.team.id)

    Replay(ReplayPlan(1964, "NL")).play_once(0, note)
    assert set(clubs[:35]) == {"1964-CHN"}
    assert set(clubs[-80:]) == {"1964-SLN"}


@pytest.mark.slow
@pytest.mark.parametrize(
    ("year", "league", "documented_misses"),
    [(1911, "NL", set()), (1941, "AL", {"HR"}), (1977, "AL", set()), (2019, "NL", set())],
)
def test_ten_replays_match_history(year, league, documented_misses):
    season = replayed(year, league, 10)
    assert {name for name, miss in misses(season).items() if not miss.passes} <= documented_misses
    assert wins_error(season.teams) < 9  # One league's wins have more luck than several pooled.


def test_a_traded_mans_teams_are_in_the_order_that_he_joined_them():
    rows = [ComparedRow("priceda01", "David Price", team, {}, {}) for team in ("DET", "TBA")]
    assert [row.team for row in one_row_each(rows, 2014)] == ["TBA/DET"]
