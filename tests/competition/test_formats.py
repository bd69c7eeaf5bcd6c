"""What must hold of every format at every size. A coin decides the games."""

from collections import Counter
from itertools import combinations, groupby
from random import Random

import pytest

from engine.competition.config import Format
from engine.competition.formats import opponents, schedules
from engine.competition.formats.draw import Draw
from engine.competition.formats.fixtures import Fixture, GameResult
from engine.competition.formats.standings import ranked, tabulate
from engine.competition.ready_made import postseasons, real_postseason, real_season
from engine.competition.season.plan import even_divisions
from tests.competition.projects import bare_config, decide

SOME_SIZES = [*range(2, 18), 31, 33, 64, 100, 127, 128]
OTHER_SIZES = [
    pytest.param(n, marks=pytest.mark.slow) for n in range(2, 129) if n not in SOME_SIZES
]


def coin(seed):
    random = Random(seed)
    return lambda fixture: tuple(random.sample(range(8), 2))


def favourite(fixture):
    return (1, 0) if fixture.away < fixture.home else (0, 1)


def assert_one_game_a_day(fixtures):
    assert max(Counter((each.day, club) for each in fixtures for club in each.clubs).values()) == 1


def series_lost(results, best_of):
    """Count series from the games alone, and check that nobody plays on in one that is decided."""
    lost = []
    for _, games in groupby(
        sorted(results, key=lambda r: r.fixture.series), lambda r: r.fixture.series
    ):
        games = list(games)
        wins = Counter(game.winner for game in games)
        assert wins[games[-1].winner] == best_of // 2 + 1 > wins[games[-1].loser]
        lost.append((games[-1].loser, games[-1].fixture.day))
    return lost


@pytest.mark.parametrize(("format", "lives"), [("single", 1), ("double", 2)])
@pytest.mark.parametrize("clubs", [*SOME_SIZES, *OTHER_SIZES])
def test_a_bracket_leaves_one_champion_and_nobody_plays_after_elimination(format, lives, clubs):
    best_of = (1, 3, 5)[clubs % 3]
    draw, results = decide(bare_config(format, clubs, best_of), [], coin(clubs))

    lost = series_lost(results, best_of)
    defeats = Counter(club for club, _ in lost)
    assert defeats.pop(draw.champion, 0) < lives
    assert defeats == {club: lives for club in range(clubs) if club != draw.champion}
    out_on = {club: max(day for who, day in lost if who == club) for club in defeats}
    for result in results:
        assert all(result.fixture.day <= out_on.get(club, 1e9) for club in result.fixture.clubs)
    assert_one_game_a_day([result.fixture for result in results])


def test_the_best_seeds_get_the_byes_and_meet_last():
    draw, _ = decide(bare_config("single", 6), [], favourite)
    assert [series.clubs for series in draw.series.values()] == [
        (3, 4), (2, 5), (0, 3), (1, 2), (0, 1),
    ]  # fmt: skip


def test_an_unbeaten_club_must_lose_two_finals():
    def score(fixture):
        return favourite(fixture)[:: -1 if fixture.series.startswith("F") else 1]

    draw, results = decide(bare_config("double", 4), [], score)
    assert [result.fixture.round for result in results[-2:]] == ["Final", "Deciding final"]
    assert draw.champion == 1


@pytest.mark.parametrize("clubs", [*SOME_SIZES, *OTHER_SIZES])
def test_in_a_round_robin_everyone_meets_everyone(clubs):
    meetings, final = 1 + clubs % 3 * (clubs < 20), 2 * (clubs % 2)
    schedule = schedules.round_robin(clubs, meetings)
    config = bare_config("round-robin", clubs, qualifiers=final)
    draw, results = decide(config, schedule, coin(clubs))

    met = Counter(tuple(sorted(fixture.clubs)) for fixture in schedule)
    assert met == dict.fromkeys(combinations(range(clubs), 2), meetings)
    wins = Counter(result.winner for result in results if not result.fixture.series)
    assert wins[draw.champion] >= sorted(wins[club] for club in range(clubs))[-(final or 1)]
    assert len(results) == len(schedule) + bool(final)
    assert_one_game_a_day([result.fixture for result in results])
    if meetings == 1:
        at_home = Counter(fixture.home for fixture in schedule)
        assert all(abs(2 * at_home[club] - (clubs - 1)) <= 1 for club in range(clubs))


def table_of(*games):
    fixtures = [Fixture(str(n), n, away, home, "") for n, (away, _, home, _) in enumerate(games)]
    results = {x.key: GameResult(x, 0, game[1::2]) for x, game in zip(fixtures, games, strict=True)}
    return [each.club for each in ranked(tabulate(4, fixtures, results))]


def test_a_tie_goes_to_the_games_between_the_tied_before_runs():
    assert table_of((0, 1, 1, 2), (0, 20, 2, 0), (1, 0, 3, 1))[:3] == [3, 1, 0]


def test_a_circle_of_three_goes_to_run_difference():
    assert table_of((0, 2, 1, 1), (1, 9, 2, 0), (2, 3, 0, 1))[-1] == 2


@pytest.mark.parametrize("clubs", [*SOME_SIZES[:-3], *OTHER_SIZES])
def test_a_season_of_any_size_gives_every_club_its_games_and_has_a_champion(clubs):
    groups = even_divisions(clubs, 1 + clubs // 6)
    config = bare_config("season", clubs, 3, groups, qualifiers=clubs // 2)
    schedule = schedules.season(
        opponents.by_division(config.entries, [12] * clubs), [12] * clubs, clubs
    )
    draw, results = decide(config, schedule, coin(clubs))

    assert Counter(club for each in schedule for club in each.clubs) == dict.fromkeys(
        range(clubs), 12
    )
    assert draw.champion is not None
    assert len(draw.division_winners) == 1 + clubs // 6
    assert_one_game_a_day([result.fixture for result in results])


def test_a_tie_for_first_is_played_off():
    config = bare_config("season", 3)
    schedule = [Fixture(str(n), n, n, (n + 1) % 3, "") for n in range(3)]
    draw, results = decide(config, schedule, lambda fixture: (1, 0))

    assert [result.fixture.round for result in results[3:]] == ["Tie-breaker"] * 2
    assert draw.champion == results[-1].winner == draw.table(range(3))[0].club


def test_a_modern_season_has_2430_games_in_series_with_days_off_and_twelve_in_the_playoffs():
    plan = real_season(2023, "AL+NL")
    config = bare_config("season", 30, 7, plan.groups)
    config.qualifiers, config.lengths = plan.config.qualifiers, plan.config.lengths
    schedule = schedules.season(
        opponents.as_in_year(config.entries, [162] * 30, 2023), [162] * 30, 1
    )
    draw, _ = decide(config, schedule, favourite)

    assert len(schedule) == 2430
    assert 180 <= schedule[-1].day <= 215
    dates = {(each.day, *each.clubs) for each in schedule}
    openers = sum((day - 1, away, home) not in dates for day, away, home in dates)
    assert 2.7 < 2430 / openers < 4
    assert set(Counter(each.home for each in schedule).values()) <= set(range(78, 85))
    rounds = Counter((each.round, each.terms.best_of) for each in draw.series.values())
    assert {key: count for key, count in rounds.items() if key[0] != "Tie-breaker"} == {
        ("Wild Card Series", 3): 4,
        ("Division Series", 5): 4,
        ("Championship Series", 7): 2,
        ("World Series", 7): 1,
    }


def test_every_real_postseason_gives_its_real_series_when_the_real_winners_win():
    for postseason in postseasons():
        plan = real_postseason(postseason)
        codes = [club.code for club in plan.clubs]
        real = {frozenset((each.winner, each.loser)): each.winner for each in postseason.series}

        def score(fixture, codes=codes, real=real):
            away, home = (codes[club] for club in fixture.clubs)
            return (1, 0) if real[frozenset((away, home))] == away else (0, 1)

        config = bare_config(Format.POSTSEASON, len(codes), pairings=plan.config.pairings)
        draw, _ = decide(config, [], score)
        assert len(draw.series) == len(real) == len(codes) - 1
        assert codes[draw.champion] == postseason.series[-1].winner


def test_the_1919_world_series_is_the_best_of_nine():
    plan = real_postseason(
        next(each for each in postseasons() if each.title == "1919 World Series")
    )
    config = bare_config(Format.POSTSEASON, 2, pairings=plan.config.pairings)
    assert [each.terms.best_of for each in Draw(config, [], {}).series.values()] == [9]


def test_a_club_with_no_games_stands_at_500():
    assert table_of((0, 1, 1, 2), (1, 5, 0, 0), (0, 3, 1, 0))[0::3] == [1, 0]
    assert tabulate(2, [], {})[0].percentage == 0.5


def test_the_final_of_a_double_elimination_has_the_finals_length():
    def score(fixture):
        return favourite(fixture)[:: -1 if fixture.series.startswith("F") else 1]

    draw, _ = decide(bare_config("double", 4, 1, lengths=(5, 3)), [], score)
    lengths = {each.round: each.terms.best_of for each in draw.series.values()}
    assert (lengths["Final"], lengths["Deciding final"]) == (5, 5)
