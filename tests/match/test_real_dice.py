"""Dice that a person throws and types."""

from random import Random

import pytest

from engine.baseball.notation import write_play
from engine.dice import FOUR_DICE
from engine.errors import StorageError
from engine.match.dice_entry import DiceEntry
from engine.match.match import Match
from engine.match.play_runner import typed
from engine.match.recorder import Roll
from engine.rulebooks.registry import RULEBOOKS
from engine.storage.game_file import GameFile
from tests.clubs import real_setup
from tests.rulebooks.ei.table import Table as ExtraInningsTable
from tests.rulebooks.si.table import Table as SportsIllustratedTable
from tests.rulebooks.ttt.test_manual_examples import BATTER_A, PITCHER_A
from tests.table import Script, Table, rate

ENTER, BACKSPACE = "\n", "<"


class Seat:
    """A person at a table, with real dice."""

    def __init__(self, table):
        self.match = table.match()
        self.match.use_real_dice(True)
        self.entry = DiceEntry(self.match)
        self._plays = len(self.match.turns)

    def type(self, keys):
        for key in keys:
            press(self.entry, key)
        return self

    @property
    def asked(self):
        return self.match.roll and (self.match.roll.name, self.entry.dice_set.name)

    @property
    def turn(self):
        (turn,) = self.match.turns[self._plays :]
        return turn

    @property
    def thrown(self):
        return [each.text for each in (self.match.pending or self.turn).answers]


def press(entry, key):
    {ENTER: entry.enter, BACKSPACE: entry.erase}.get(key, lambda: entry.press(key))()


def manual(*situation, **more):
    table = Table(*situation, **more)
    rate(table.batter, batting=BATTER_A)
    rate(table.pitcher, pitching=PITCHER_A)
    return table


@pytest.mark.parametrize(
    "keys",
    [
        "6 6 6 9 1 3 2 14 11 3",
        "6 6 6 9 1 3 2 14 11 3 ",
        "666:9 132:14 11 3",
        "6-6-6:9 1-3-2:14 11 03",
        "6,6,6,9,1,3,2,14,11,3",
        "666 132 14 11 3",
        "66613214113",
        "6 6 6  1\n1 3 2  14 11 3",
    ],
)
def test_every_way_to_type_the_manuals_home_run(keys):
    seat = Seat(manual()).type(keys)
    assert (seat.turn.play.event, seat.thrown[1:]) == ("home_run", ["1-3-2:14", "11", "3"])
    assert {each.source for each in seat.turn.answers} == {"person"}
    assert seat.match.pending is None


@pytest.mark.parametrize(
    ("keys", "asked"),
    [
        ("666", ("second", "3d6")),
        ("666 131", ("check", "d20")),  # The whole line is a home run.
        ("666 132", ("second", "d20")),  # The range ends at 1-3-2:14.
        ("666 132:15", None),  # A triple has no check.
        ("666 131 10", None),
        ("666 131 11", ("secondary", "d20")),
        ("666 411", None),
    ],
)
def test_only_dice_that_matter_are_asked_for(keys, asked):
    assert Seat(manual()).type(keys).asked == asked


def test_nothing_is_said_of_a_throw_until_its_d20_has_settled_it():
    first, second = Seat(manual()).type("666 132").match.pending.answers
    assert (first.readings, second.readings) == ((("no_effect", 0),), ())


def error_prone():
    table = Table()
    rate(table.fielder(6), errors="SS 5-1-2:10")
    return Seat(table)


@pytest.mark.parametrize(("d20", "asked"), [("10", ("error", "d6")), ("11", None)])
def test_a_d20_that_matters_later_is_asked_for_then(d20, asked):
    seat = error_prone().type("512")
    assert seat.asked == ("second", "3d6")
    assert seat.type("526:7").asked == ("first", "d20")
    assert seat.type(d20).asked == asked
    assert seat.thrown == [f"5-1-2:{d20}", "5-2-6:7"]


def test_a_d20_that_was_typed_unasked_is_not_asked_for_again():
    assert error_prone().type("512:10 526").asked == ("error", "d6")


@pytest.mark.parametrize("keys", ["666 411:14", "6 6 6 5 4 1 1 14"])
def test_a_d20_typed_after_the_play_is_over_does_not_start_the_next(keys):
    seat = Seat(manual()).type(keys)
    assert (seat.thrown[1], seat.match.pending, seat.entry.dice_set) == ("4-1-1", None, None)


@pytest.mark.parametrize(("keys", "event"), [("1 ", "single"), ("1\n", "single"), ("15", "out")])
def test_a_1_on_the_d20_waits_to_see_what_follows(keys, event):
    assert Seat(manual()).type("666 311 1").asked == ("check", "d20")
    assert Seat(manual()).type(f"666 311 {keys}").turn.play.event == event


@pytest.mark.parametrize(
    ("keys", "mistake"),
    [
        ("7", "The red die shows 1 to 6, not 7."),
        ("273:14", "The white die shows 1 to 6, not 7."),
        ("26:14", "The green die is missing."),
        ("2\n", "The white die is missing."),
        ("666:21", "The d20 shows 1 to 20, not 21."),
        ("666:00", "The d20 shows 1 to 20, not 00."),
    ],
)
def test_a_mistake_names_the_die_and_stops_the_entry(keys, mistake):
    seat = Seat(manual()).type(keys)
    before = seat.match.pending
    assert (seat.type("411\n").entry.mistake, seat.match.pending) == (mistake, before)


@pytest.mark.parametrize(
    "keys",
    ["67<66 133", "65<66 133", "665<666 133", "666 131<133", "666 411<133", "666 411<<666 133"],
    ids=["bad die", "wrong die", "throw", "second throw", "finished play", "both throws"],
)
def test_a_slip_is_corrected(keys):
    seat = Seat(manual()).type(keys)
    assert (seat.thrown, seat.turn.play.event) == (["6-6-6", "1-3-3"], "triple")


def test_holding_backspace_reopens_one_play_at_most():
    seat = Seat(Table()).type("666 411 666 412" + BACKSPACE * 20)
    assert (len(seat.match.turns), seat.asked) == (1, ("first", "3d6"))


def test_with_undo_off_a_person_may_retype_his_own_dice_but_not_the_apps():
    seat = Seat(Table())
    seat.match.allows_undo = False
    assert seat.type("666 411<").asked == ("second", "3d6")
    assert seat.type("\n<").asked is None


def test_extra_innings_takes_three_dice():
    table = ExtraInningsTable()
    table.bats("1-4-6 1-5-3 2-1-3 2-6-6/3-1-6")
    assert Seat(table).type("6 6 61 4 6").turn.play.event == "home_run"


@pytest.mark.parametrize("keys", ["10 27", "1027", "1 0 0 2 3 4", "1-0-0 2-2-5", "10 2 5 2"])
def test_sports_illustrated_takes_a_number_or_its_dice(keys):
    table = SportsIllustratedTable()
    table.bats("HR")
    seat = Seat(table).type(keys)
    assert seat.turn.play.event == "home_run"
    assert [each.readings[0][1] for each in seat.turn.answers] == [10, 27]


def test_sports_illustrated_has_no_40():
    assert Seat(SportsIllustratedTable()).type("40").entry.mistake.startswith("These dice show 10")


@pytest.mark.parametrize("game", RULEBOOKS)
def test_an_empty_entry_throws_the_dice_that_the_app_would_have(game):
    setup = real_setup(game=game)
    by_hand, by_app = Match(setup, (False, False)), Match(setup, (False, False))
    by_hand.use_real_dice(True)
    for match in (by_hand, by_app):
        while match.game.inning < 4:
            match.proceed()
    assert by_hand.game.log == by_app.game.log


@pytest.mark.slow
def test_the_app_throws_an_open_d20_when_it_takes_over():
    seat = Seat(manual()).type("666 132")
    seat.match.autoplay()
    draws = Random(seat.match.setup.seed)
    first, second = (int(20 * draws.random()) + 1 for _ in range(2))
    assert seat.thrown[:2] == [f"6-6-6:{first}", f"1-3-2:{second}"]


def test_a_save_resumes_between_two_dice(tmp_path):
    path = tmp_path / "game.toml"
    GameFile(path, Seat(manual()).type("666 132").match).save()
    match = GameFile.open(path).match
    assert all(map(DiceEntry(match).press, "14 10"))
    assert match.turns[0].play.event == "home_run"


def test_a_save_that_waits_for_an_impossible_die_is_refused(tmp_path):
    path = tmp_path / "game.toml"
    GameFile(path, Seat(manual()).type("666 132").match).save()
    path.write_text(path.read_text("utf-8").replace("completes = 1", "completes = 7"), "utf-8")
    with pytest.raises(StorageError, match="does not fit the play"):
        GameFile.open(path)


@pytest.mark.parametrize("game", RULEBOOKS)
def test_any_keys_at_all_give_plays_that_no_unasked_d20_would_have_changed(game):
    random, match = Random(7), Match(real_setup(game=game), (True, True))
    match.use_real_dice(True)
    entry = DiceEntry(match)
    for _ in range(1500):
        if match.decision or match.required_change():
            match.proceed()
            entry.clear()
        keys = BACKSPACE * 3 + "1" if entry.mistake else "1122233344556" * 3 + "0789  -,:x\n<"
        press(entry, random.choice(keys))
    assert len(match.turns) > 30

    class Replay(Script):
        def throw(self, name, dice_set):
            text = self._next(name)
            lacks_d20 = dice_set.name == "3d6+d20" and ":" not in text
            return dice_set.read(f"{text}:{random.randint(1, 20)}" if lacks_d20 else text)

    for before, step in match.game.history():
        for _ in range(5 * hasattr(step, "play")):
            with Replay(*(each.text for each in step.answers)) as dice:
                dice.face_to_face = True
                play = match.setup.rules.play(before, step.call, dice)
            assert write_play(before.as_scored(play)) == write_play(step.play)


def test_enter_straight_after_the_last_throw_of_a_play_does_not_start_the_next():
    seat = Seat(Table()).type("666516" + ENTER)
    assert (seat.thrown, seat.asked) == (["6-6-6", "5-1-6"], None)


def test_a_short_throw_keeps_its_d20():
    assert typed(Roll("second", FOUR_DICE.name), "446:1").text == "4-4-6:1"
