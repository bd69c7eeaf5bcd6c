"""What is said of a real game."""

from engine.history.games import open_game
from engine.history.listings import listings_of
from engine.history.moments import moments
from engine.history.remarks import real_remarks
from engine.imports.retrosheet.importing import import_seasons
from engine.imports.retrosheet.inventory import describe_season
from engine.storage.moment_records import Attempt
from tests.history.games import COMEBACK, GAME, game_text, store, sub
from tests.retrosheet.events import event_file


def told(game):
    return " ".join(each.text for each in real_remarks(open_game(game)))


def test_a_real_man_is_not_set_beside_his_real_season(tmp_path):
    store(tmp_path, game_text({"b1": "K K HR K"}))  # By Ruth.
    assert "real" not in told(GAME)


def test_each_of_a_great_many_strikeouts_is_counted(tmp_path):
    strikeouts = {f"t{inning}": "K K K" for inning in range(1, 10)}
    store(tmp_path, game_text(strikeouts | {"b1": "HR K K K"}))
    counted = [each.text for each in real_remarks(open_game(GAME)) if not each.bottom]
    assert [count for count in range(15, 28) if str(count) not in counted[count - 1]] == []


def test_homers_are_counted_if_all_of_a_mans_are_stored(tmp_path):
    # Paschal really hit two, and Ruth sixty.
    halves = {"b1": f"{sub('pascb102', True, 1, 11)} HR K HR K K"}
    store(tmp_path, game_text(halves), game_text(halves, day="1927/07/04"))
    assert "That is Paschal's 1st homer of the season." in told(GAME)
    assert "That is Paschal's 2nd homer of the season." in told("NYA192707040")
    assert told(GAME).count("of the season") == 1


def test_the_last_play_says_how_the_series_stands(tmp_path):
    def bring(days):
        games = (game_text({"b1": "HR K K K"}, day=f"1927/10/0{day}") for day in days)
        (tmp_path / "1927WS.EVE").write_text("".join(games).replace("PHA", "PIT"), "utf-8")
        import_seasons(tmp_path / "1927WS.EVE")

    bring([5, 6, 7])
    assert "series" not in told("NYA192710070").lower()
    bring([8])
    assert told("NYA192710070").endswith("The Yankees lead the series, 3-0.")
    assert told("NYA192710080").endswith("The Yankees win the World Series, 4-0!")
    assert describe_season(1927).holds == "postseason only: 4 games, with plays"


def test_a_negro_world_series_is_named_for_what_it_was(tmp_path):
    game = COMEBACK.replace("1927", "1924").replace("PHA", "KCM").replace("NYA", "HIL")
    game = game.replace("info,date", "info,gametype,championship\ninfo,date")
    (tmp_path / "1924NW.EVE").write_text(game, encoding="utf-8")
    import_seasons(tmp_path / "1924NW.EVE")
    [listing] = listings_of(1924).values()
    assert (listing.score, listing.label) == (
        "Monarchs 2 at Hilldale 3",
        "Negro World Series Game 1",
    )


def test_hosts_who_batted_first_are_named(tmp_path):
    store(tmp_path, event_file("info,htbf,true", "play,1,1,combe101,,,K"))
    assert open_game(GAME).occasion == "May 2, 1927 (the Yankees, at home, bat first)"


def test_a_moments_record_is_kept_for_each_side():
    shea = moments()["NYN198610250:b10"]
    as_boston, as_new_york = Attempt(1, False, (5, 3)), Attempt(2, True, (5, 4))
    assert shea.record([as_boston]) == (0, 0)
    assert shea.records_in_words([as_boston]) == "1-0 as the Red Sox"
    assert shea.records_in_words([as_boston, as_new_york]) == "0-1, and 1-0 as the Red Sox"
