import shutil

import pytest

from engine.competition.projects.stretches import Stretch, Until
from engine.match.match import Match
from engine.report.record_book.categories import Category
from engine.report.record_book.entries import Mark, NoHitter, SaveEntries, project_entries
from engine.report.record_book.page import record_book
from engine.storage.record_book import RecordBook, cache_path
from engine.storage.saves import new_save
from tests.clubs import real_setup
from tests.news.competitions import prose, rows, stored


def read(**how):
    """The titles of the saves that had to be read, and the book."""
    book = RecordBook(**how)
    return list(book.read()), book.page()


def contents(folder):
    return {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}


def test_records_and_my_wins_are_those_of_the_logs_and_a_copy_counts_once():
    folder = stored()
    project = folder.project
    shutil.copytree(folder.path, folder.path.with_name("copy"))
    before = contents(folder.path.parent)
    _, page = read()

    games = [project.game_of(each) for each in project.results.values() if each.has_log]
    outings = [outing for game in games for side in game.sides for outing in side.outings]
    most = sorted((outing.stats.strikeouts for outing in outings), reverse=True)[:5]
    assert [int(row[2]) for row in rows(page, "Strikeouts in a game")] == most
    own = project.draw.standings[0]
    assert rows(page, "Your record")[-1][:3] == ["In all", str(own.wins), str(own.losses)]
    assert contents(folder.path.parent) == before


@pytest.mark.slow
def test_only_a_changed_save_is_read_again_and_the_cache_is_never_needed():
    folder = stored()
    assert read()[0] == ["Four from 1927"]
    assert read()[0] == []
    for day in Stretch(folder.project, Until.END).days(past_mine=True):
        folder.simulate(day)
    folder.save()

    titles, page = read()
    assert titles == ["Four from 1927"]
    champion = folder.project.config.entries[folder.project.draw.champion]
    assert rows(page, "Champions")[0][:2] == ["Four from 1927", champion.short_title]
    assert read() == ([], page)
    assert read(afresh=True) == (titles, page)
    cache_path().write_text("[{")
    assert read() == (titles, page)

    shutil.rmtree(folder.path)
    assert read()[1].subtitle == "from 0 saves"


@pytest.mark.slow
def test_a_damaged_save_is_left_out_and_counted():
    (stored().path / "games" / "0001.toml").write_text("=")
    for cache in stored("whole").path.parent.glob("*/totals.*"):
        cache.unlink()
    assert read()[1].subtitle == "from 1 save; 1 cannot be read"


@pytest.mark.parametrize("humans", [(True, False), (True, True)])
def test_a_single_game_counts_for_a_manager_who_had_one_side(humans):
    match = Match(real_setup(home="1927-PHA"), humans)
    while not match.game.over:
        match.autoplay()
    new_save(match).save()
    _, page = read()

    assert rows(page, "Runs by a team")[0][1] == str(match.game.winner.runs)
    if all(humans):
        assert "Manage a team" in prose(page)[""]
    else:
        won = int(match.game.winner is match.game.away)
        assert rows(page, "By team")[0][:3] == ["1927 New York Yankees", str(won), str(1 - won)]


def test_a_rate_from_a_short_season_ranks_last_and_a_tie_stays_with_the_older_save():
    def save(title, average, games):
        return SaveEntries(
            title, [Mark(Category.AVERAGE, average, "A", "B", "", title, games)], [], []
        )

    page = record_book([save("short", 0.5, 10), save("old", 0.4, 154), save("new", 0.4, 162)])
    assert [row[-1] for row in rows(page, "Batting average")] == ["old", "new", "short"]


def test_a_perfect_game_is_marked_among_the_no_hitters():
    games = [
        NoHitter("Don Larsen", "1956 Yankees", "2-0 v. Dodgers", True, "1"),
        NoHitter("Roy Halladay", "2010 Phillies", "4-0 v. Reds", False, "2"),
    ]
    page = record_book([SaveEntries("", [], games, [])])
    assert [row[0] for row in rows(page, "No-hitters")] == ["Roy Halladay", "Don Larsen (perfect)"]


def test_a_game_has_its_date_and_a_season_says_whose_games_it_counts():
    season = stored().project
    page = record_book([project_entries(season)])
    days = {f"{(day := season.date_of(x.day)):%b} {day.day}" for x in season.schedule}
    assert {row[-2] for row in rows(page, "Hits in a game")} <= days
    assert rows(page, "Hits")[0][-2] == "4 team games"
