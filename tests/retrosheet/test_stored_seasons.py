"""What a later import does to what is stored, and removing a season."""

import pytest

from engine.imports import store
from engine.imports.retrosheet import inventory
from engine.scouting.stored_seasons import listed_games, play_by_play, stored_years
from rosters import bundle
from tests.retrosheet.events import event_file
from tests.retrosheet.files import log_line, stored_files
from tests.retrosheet.test_import import FORMAT_1

SINGLE = event_file("colle101 S8")
NEXT_DAY = event_file("colle101 K", day="1927/05/03")
NEGRO_LEAGUE = event_file("colle101 K", day="1927/06/01", visitors="KCM", hosts="CAG")


@pytest.fixture
def bring(ttt, tmp_path):
    def run(text, *flags, name="games.EVA"):
        (tmp_path / name).write_text(text, encoding="utf-8")
        done = ttt("import", "retrosheet", tmp_path / name, *flags)
        assert done.status == 0, done.err
        return done.out

    return run


def leadoff_man():
    return play_by_play(1927).tallies["PHA"]["colle101"].batting[0]


def test_a_smaller_import_adds_to_a_fuller_one(bring):
    bring(SINGLE + NEXT_DAY)
    assert "Kept what was already stored of 2 games" in bring(NEGRO_LEAGUE)
    assert [game.home.club for game in play_by_play(1927).games] == ["NYA", "NYA", "CAG"]
    assert (leadoff_man().singles, leadoff_man().strikeouts) == (1, 1)


def test_imports_in_any_order_or_twice_store_the_same(bring):
    bring(SINGLE + NEXT_DAY, "--replace")
    bring(log_line(), name="gl1927.txt")
    games, tallies = listed_games(1927), play_by_play(1927)
    bring(log_line(), "--replace", name="gl1927.txt")
    for text in (NEXT_DAY, SINGLE, SINGLE):
        bring(text)
    assert (listed_games(1927), play_by_play(1927)) == (games, tallies)
    assert (games[0].has_plays, games[0].home.runs) == (True, 5)


def test_a_corrected_game_takes_the_place_of_the_stored_one_and_says_so(bring):
    bring(SINGLE)
    assert "Replaced the stored plays of 1 game" in bring(SINGLE.replace("S8", "D8"))
    assert (leadoff_man().singles, leadoff_man().doubles) == (0, 1)


def test_a_broken_copy_of_a_game_leaves_the_stored_one(bring):
    bring(SINGLE)
    assert "NYA192705020: " in bring(SINGLE.replace("S8", "Q8") + NEXT_DAY)
    assert (leadoff_man().singles, leadoff_man().strikeouts) == (1, 1)


def test_only_replace_discards_games(bring):
    bring(SINGLE + NEXT_DAY)
    bring(NEGRO_LEAGUE, "--replace")
    assert [game.id for game in listed_games(1927)] == ["CAG192706010"]


def test_a_first_format_import_is_kept_until_later_ones_have_all_its_games(bring):
    store.keep("retrosheet-1878.json", FORMAT_1.read_bytes())
    older = play_by_play(1878)
    [game] = older.games
    others = [event_file(day=f"1878/09/0{n}", visitors="IN1", hosts="ML2") for n in (1, 2)]
    assert "Kept an earlier ttt's import of 1 game" in bring("".join(others))
    assert play_by_play(1878).tallies["BSN"] == older.tallies["BSN"]
    assert play_by_play(1878).games_played["ML2"] == 2
    assert len(listed_games(1878)) == 3
    bring(event_file(day=f"{game.day:%Y/%m/%d}", visitors=game.away.club, hosts="BSN"))
    assert (list(stored_files()), len(listed_games(1878))) == (["retrosheet-1878.zip"], 3)


def test_a_game_log_leaves_a_first_format_imports_splits_in_use(bring):
    store.keep("retrosheet-1878.json", FORMAT_1.read_bytes())
    said = bring(log_line("18780901", "IN1", changes={7: "ML2"}), name="gl1878.txt")
    assert "lack the plays of some" in said
    assert "The splits are still the earlier import's" in said


def test_a_damaged_season_is_named_and_importing_again_mends_it(bring):
    bring(SINGLE)
    store.keep("retrosheet-1927.zip", stored_files()["retrosheet-1927.zip"][:-30])
    assert "Download or import 1927 again" in inventory.describe_season(1927).about
    bring(NEXT_DAY)
    assert inventory.describe_season(1927).holds == "1 game, with plays"


def test_removing_a_season_leaves_the_others(bring):
    bring(SINGLE + event_file(day="1878/09/01", visitors="IN1", hosts="ML2"))
    store.keep("retrosheet-1878.json", FORMAT_1.read_bytes())
    inventory.remove_season(1878)
    assert (stored_years(), play_by_play(1878)) == ((1927,), None)


def test_a_download_is_offered_only_where_it_would_add_something(bring):
    clubs = [bundle.clubs()[each] for each in ("1927-NYA", "1943-HG", "1961-NYA")]
    assert inventory.years_to_offer(clubs) == [1927, 1961]
    bring(log_line(), name="gl1927.txt")
    assert inventory.years_to_offer(clubs) == [1927, 1961]
    bring(SINGLE)
    bring(event_file(day="1927/10/07", visitors="PIT"), name="1927WS.EVE")
    assert inventory.years_to_offer(clubs) == [1961]
