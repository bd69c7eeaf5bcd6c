"""What a game takes over from its competition, checked against the logs of the earlier games."""

import shutil
from collections import Counter, defaultdict
from functools import cache
from pathlib import Path

import pytest

from engine.baseball import changes
from engine.baseball.profile import Usage
from engine.baseball.stats import Stats
from engine.baseball.team import RealLine
from engine.competition.projects.statistics import Statistics
from engine.competition.projects.stretches import play_out
from engine.exports.html import game_html
from engine.exports.text import box_score_text
from engine.report import rest
from engine.report.background import Background, PastOuting, SeriesScore, Span, Stakes, ToDate
from engine.report.box_score import box_score
from engine.report.commentary import Commentary, commentary
from engine.report.projects.background import background_of, finished_background, roster_to_date
from engine.storage.project_folder import ProjectFolder
from tests.competition.projects import EIGHT, project
from tests.table import HOMER, STRIKEOUT, Table, man

SINGLE = "single ball=liner fielder=8 B-1"
NO_STAKES = Stakes([""], [""])


def given(table, player=None, span=Span.SEASON, streaks=(0, 0), series=None, **to_date):
    """A background in which only one man has any figures."""
    players = {each: ToDate(RealLine()) for side in table.game.sides for each in side.team.players}
    if player:
        players[player] = players[player]._replace(**to_date)
    return Background(span, players, NO_STAKES, (NO_STAKES, NO_STAKES), streaks, series)


def told(game, known):
    """Each sentence that the background adds, with the step's place in the log."""
    voice = Commentary({}, known)
    for place, (before, step) in enumerate(game.history()):
        voice.remark(before, step)
        yield from ((place, each) for each in voice.sentences if "span" in each.words)


def last_told(table, known):
    last = len(table.game.log) - 1
    return [(x.topic, x.words.get("count")) for at, x in told(table.game, known) if at == last]


def next_background(league):
    fixture = league.draw.upcoming[0]
    return background_of(league, fixture, league.setup(fixture))


@pytest.mark.parametrize(
    ("homers", "chases", "said"),
    [
        (22, True, ("homer_count", 23)),
        (29, True, ("milestone", 30)),
        (40, True, ("nears_real", 41)),
        (43, True, ("equals_real", 44)),
        (44, True, ("passes_real", 45)),
        (45, True, ("homer_count", 46)),
        (43, False, ("homer_count", 44)),
    ],
)
def test_a_homer_is_counted_and_set_against_a_whole_real_season(homers, chases, said):
    table = Table()
    real, batting = RealLine(homers=44), Stats(homers=homers)
    known = given(table, table.batter, real=real, batting=batting, chases_real=chases)
    table.play(HOMER)
    assert last_told(table, known) == [said]


def test_a_milestone_that_is_jumped_over_is_not_said_to_be_reached():
    table = Table("23")
    known = given(table, table.batter, batting=Stats(runs_batted_in=99))
    table.play("single ball=liner fielder=8 3-H 2-H B-1")
    assert last_told(table, known) == [("past_milestone", 101)]


def test_a_hitting_streak_goes_on_once_in_a_game():
    table = Table()
    known = given(table, table.batter, hitting_streak=14)
    table.play(SINGLE, "home_run 1-H B-H", *[HOMER] * 7, SINGLE)
    streaks = [(at, x.words["count"]) for at, x in told(table.game, known) if "streak" in x.topic]
    assert streaks == [(0, 15)]


def test_a_streak_is_in_no_danger_on_a_day_of_only_bunts():
    """Rule 9.23(b)."""
    table = Table(inning=7, bases="1")
    table.game.add(changes.pinch(table.game, man(table.away, "Bench1")))
    known = given(table, table.batter, hitting_streak=20)
    table.play("sacrifice ball=bunt fielder=1 1-2 Bx1(13)")
    assert table.away.stats.sacrifices == 1
    assert last_told(table, known) == []


@pytest.mark.parametrize(("left", "is_told"), [(1.0, True), (0.5, False)])
def test_a_traded_mans_part_of_a_season_is_not_called_his_real_one(left, is_told):
    table = Table()
    table.batter.real, table.batter.usage = RealLine(at_bats=300, homers=2), Usage(left=left)
    table.play(HOMER)
    assert ("in 300 at-bats" in commentary(table.game, {})[0].text) == is_told


def test_the_last_play_ends_streaks_and_counts_the_win():
    table = Table(inning=9, outs=2, score=(0, 1))
    known = given(table, man(table.away, "CF"), streaks=(6, 4), hitting_streak=20)
    known.players[table.pitcher] = ToDate(RealLine(), pitching=Stats(wins=19))
    table.play(STRIKEOUT)
    assert last_told(table, known) == [
        ("milestone", 20), ("streak_ends", 20), ("winning_streak", 5), ("winning_streak_ends", 6),
    ]  # fmt: skip
    assert "streak_in_danger" in [each.topic for _, each in told(table.game, known)]


@pytest.mark.parametrize(
    ("wins", "topic", "games", "team"),
    [
        ((3, 2), "series_tied", "3-3", None),
        ((2, 3), "series_won", "4-2", "Hosts"),
        ((3, 0), "series_led", "3-1", "Visitors"),
    ],
)
def test_the_last_play_gives_the_score_of_the_series(wins, topic, games, team):
    table = Table(inning=9, outs=2, score=(0, 1))
    table.play(STRIKEOUT)
    *_, (_, last) = told(table.game, given(table, series=SeriesScore(wins, 4)))
    assert (last.topic, last.words["games"], last.words.get("team")) == (topic, games, team)


def test_a_box_score_has_running_totals():
    table = Table(inning=8, score=(0, 1))
    table.game.add(changes.relieve(table.home, man(table.home, "Relief1")))
    table.go_to(9, score=(0, 1))
    table.game.add(changes.relieve(table.home, man(table.home, "Relief2")))
    table.retire_side()
    known = given(table, man(table.home, "CF"), batting=Stats(at_bats=97, hits=29, homers=22))
    starter = Stats(wins=11, losses=4, outs=249, earned_runs=25)
    known.players[man(table.home, "P")] = ToDate(RealLine(), pitching=starter)

    box = box_score(table.game, known).home
    assert [each.decision for each in box.pitching] == ["W (12-4)", "H (1)", "S (1)"]
    assert (box.batting[0].average, box.pitching[0].earned_run_average) == (".300", "2.50")
    assert dict(box.notes)["HR"] == "CF (23)"
    assert [x.decision for x in box_score(table.game).home.pitching] == ["(W)", "(H)", "(S)"]
    text = box_score_text(table.game, known)
    assert max(map(len, text.splitlines())) <= 80
    for page in (text, game_html(table.game, {}, known)):
        assert [each for each in ("W (12-4)", ".300", "2.50", "CF (23)") if each not in page] == []


@pytest.mark.parametrize(
    ("last", "warning"),
    [
        (PastOuting(0, 3, 3, False), "He faced 3 batters earlier today."),
        (PastOuting(1, 3, 3, False), ""),
        (PastOuting(2, 9, 15, False), ""),
        (PastOuting(1, 3, 3, True), "He faced 3 batters yesterday, and needs 1 day off."),
        (PastOuting(2, 3, 3, True), ""),
        (PastOuting(4, 21, 30, True), "and has had 3 of the 4 days off that he needs."),
        (PastOuting(5, 21, 30, True), ""),
    ],
)
def test_a_start_needs_four_days_off_after_a_start_and_fewer_after_less(last, warning):
    said = rest.short_rest(Table().pitcher, ToDate(RealLine(), last_outing=last))
    assert said.endswith(warning) if warning else not said


def test_nobody_whom_the_computer_finds_rested_is_warned_of():
    season, warned = project("season", ["2019-HOU", "2019-NYA"], games=8), 0
    while season.draw.upcoming:
        fixture = season.draw.upcoming[0]
        known = background_of(season, fixture, season.setup(fixture))
        for club in fixture.clubs:
            for player in season.clubs.team(club).players:
                if rest.short_rest(player, known.players[player]):
                    warned += 1
                    assert not season.clubs.tracker(club).is_rested(player)
        season.simulate(fixture)
    assert warned


def win(league, club):
    fixture = league.draw.upcoming[0]
    league.enter_score(fixture, *((1, 0) if club == fixture.away else (0, 1)))


def test_the_stakes_of_a_series_before_and_after_a_game():
    series = project("series", ["1975-BOS", "1975-CIN"], 7)
    assert "Game 1, best of 7" in next_background(series).stakes.summaries
    for club in (0, 1, 1, 0, 1):
        win(series, club)
    known = next_background(series)
    assert [each.summaries[1] for each in (known.stakes, *known.stakes_after)] == [
        "Game 6, Reds lead 3-2", "Game 6, Reds win 4-2", "Game 6, series tied 3-3",
    ]  # fmt: skip


def test_the_stakes_of_a_season_are_both_records_and_games_behind():
    season = project("season", EIGHT[:2], games=12)
    for club in (0, 0, 1, 0):
        win(season, club)
    records = dict(
        zip(season.draw.upcoming[0].clubs, next_background(season).stakes.records, strict=True)
    )
    assert records == {0: "3-1 (2 up)", 1: "1-3 (2 GB)"}


def test_an_old_save_has_its_figures(tmp_path):
    fixture = Path(__file__).parents[1] / "fixtures/project-format-1"
    folder = ProjectFolder.open(shutil.copytree(fixture, tmp_path / "project"))
    game, file = folder.playing
    known = background_of(folder.project, game, file.match.setup)
    assert sum(each.batting.at_bats for each in known.players.values()) > 0
    assert box_score(file.match.game, known).home.has_totals


@cache
def played_season(games):
    season = project("season", EIGHT[:2], games=games)
    play_out(season)
    return season


FIELDS = {
    "homers": "homers", "hits": "hits", "runs batted in": "runs_batted_in", "steals": "steals",
    "strikeouts": "strikeouts", "wins": "wins", "saves": "saves",
}  # fmt: skip


# An odd number, because a tie-break would be counted apart from the season.
@pytest.mark.parametrize("games", [5, pytest.param(153, marks=pytest.mark.slow)])
def test_figures_to_date_and_all_that_is_said_agree_with_the_earlier_logs(games):
    season = played_season(games)
    batting, pitching = defaultdict(Counter), defaultdict(Counter)
    streaks, pitched, topics = Counter(), {}, set()
    for number, result in enumerate(season.totals.in_order()):
        game, day = season.game_of(result), result.fixture.day
        if number % 4 == 1:
            known = finished_background(Statistics(season), result.fixture, game)
            for player, own in known.players.items():
                assert +Counter(own.batting._asdict()) == +batting[player]
                assert +Counter(own.pitching._asdict()) == +pitching[player]
                assert own.hitting_streak == streaks[player]
                if player in pitched:
                    assert own.last_outing.days_ago == day - pitched[player]
            topics |= check_what_is_said(game, known, batting, pitching, streaks)
        for side in game.sides:
            for each in side.appearances:
                line = each.stats
                batting[each.player].update(line._asdict())
                if line.hits:
                    streaks[each.player] += 1
                elif line.at_bats or line.sacrifice_flies:
                    streaks[each.player] = 0
            for each in side.outings:
                pitching[each.player].update(each.stats._asdict())
                pitched[each.player] = day
    assert games < 100 or {"homer_count", "milestone", "streak_goes_on"} <= topics
    to_date = roster_to_date(season, 0)
    assert all(own.batting.hits == batting[player]["hits"] for player, own in to_date.items())


def check_what_is_said(game, known, batting, pitching, streaks):
    topics = set()
    for place, (topic, _, words) in told(game, known):
        topics.add(topic)
        if "player" not in words:
            continue
        now = type(game).from_log(
            game.away.lineup, game.home.lineup, game.regulations, game.log[: place + 1]
        )
        field = FIELDS[words.get("things", "homers")]
        is_pitching = field in ("strikeouts", "wins", "saves")
        earlier = pitching if is_pitching else batting
        men = [x for side in now.sides for x in (side.outings if is_pitching else side.appearances)]
        facts = set()
        for each in (x for x in men if x.player.short_name == words["player"]):
            if "streak" in topic:
                facts.add(streaks[each.player] + min(1, each.stats.hits))
            else:
                facts.add(earlier[each.player][field] + getattr(each.stats, field))
        assert words["count"] in facts
    plain, full = commentary(game, {}), commentary(game, {}, known)
    assert all(x.text.startswith(y.text) for x, y in zip(full, plain, strict=True))
    return topics
