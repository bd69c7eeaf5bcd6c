"""Ratings typed as the manuals print them, and as `ttt card` does."""

import json
import re
from pathlib import Path

import pytest

from engine.baseball.field import CENTER_FIELDER, SHORTSTOP
from engine.errors import MalformedError
from engine.report.players import heading
from engine.rulebooks.card_rows import BOX_EDGE
from engine.rulebooks.registry import RULEBOOKS, rulebook
from engine.rulebooks.typed_ratings import overlaid
from engine.teams.custom import forms
from engine.teams.custom.printed_card import read_printed_card
from engine.teams.entering import enter
from engine.text.pairs import split_pairs
from engine.text.spelling import folded
from rosters import bundle
from tests.custom.rosters import SAMPLE, TEXT, changed, club, man, write
from tests.rulebooks.ttt.test_strikeouts import TABLE
from ttt_tui.card_layout import card_lines, plain, row_lines

HOUSE_RULES = dict.fromkeys(("strat-hit-and-run", "at-the-wall", "closer-stamina"), "on")
COONEY, DEFENSE = 'positions = "SS"', 'ttt.defense = "DP 4-2-3 Pivot 9"'
EI_PITCHING = "BB 1-2-4 K 6-4-1 ERA -10"


def rated(text, game="ttt", **options):
    book = rulebook(game)
    return enter([club(text)], book, book.rules(options))[0]


def with_cooney(*lines):
    return changed(COONEY, "\n".join((COONEY, *lines)))


def cooney(*lines, game="ttt", **options):
    player = man(rated(with_cooney(*lines), game, **options), "Cooney")
    return player, rulebook(game).notation.write_card(player.card)


def checked(ttt, tmp_path, text):
    result = ttt("check", write(tmp_path / "nine.toml", text))
    assert result.status == 0, result.err
    return result.out


@pytest.mark.parametrize(
    "lines",
    [
        ['ttt.running = "SB: 1-3-4 4-5-3  BR: AAR/3-6-6/6-5-3"'],
        ['ttt.running = "AAR/3-6-6/6-5-3 SB: 1-3-4 4-5-3"'],
        ['ttt.running = "sb 1-3-4/4-5-3, aar / 3–6–6 / 6–5–3"'],
        ['ttt.running = "Running  Go 1-3-4  SB 4-5-3  Extra 3-6-6  Safe 6-5-3  BR AAR  Bunt B"'],
        ['ttt.SB = "1-3-4 4-5-3"', 'ttt.BR = "AAR/3-6-6/6-5-3"'],
        ['ttt.sb = "SB: 1-3-4 4-5-3"', 'speed = "BR: AAR/3-6-6/6-5-3"'],
    ],
)
def test_the_manuals_running_ratings(lines):
    own = club(with_cooney(*lines)).roster_file.players[4]
    typed = overlaid(own.grades, own.ratings["ttt"])
    assert typed["running"] == {"Go": "1-3-4", "SB": "4-5-3", "Extra": "3-6-6", "Safe": "6-5-3"}
    assert typed["profile"]["speed"] == "AAR"


def test_an_ordinary_runner_who_never_goes():
    player, card = cooney('ttt.running = "SB: -- 2-1-1 --/2-6-6/6-1-1"', 'speed = "SUP"')
    assert card["running"] == "Go -- SB 2-1-1 Extra 2-6-6 Safe 6-1-1"
    assert player.offense.speed == "--"


def test_a_grade_on_one_games_card_holds_in_another_unless_it_has_its_own():
    lines = ('ttt.br = "AAR/3-6-6/6-5-3"', 'ttt.fielding = "SS 5-2-1 SD CF 5-1-2 T-1"')
    player, _ = cooney(*lines, 'range = "CF LD"', 'ei.fielding = "SS LD"', game="ei")
    center = player.glove_at[CENTER_FIELDER]
    assert (player.offense.speed, player.glove_at[SHORTSTOP].range) == ("AAR", "LD")
    assert (center.range, center.arm) == ("LD", "T-1")


@pytest.mark.parametrize(
    ("game", "text", "expected"),
    [
        ("ttt", "DP 4-1-1 thru 4-3-5 Pivot 0 E 5-1-1 to 5-1-4", "DP 4-3-5 Pivot 0 E 5-1-4"),
        ("ttt", "4-1-1 THRU 4-3-5, 5-1-1:1 - 5-1-4:7, Pivot 2", "DP 4-3-5 Pivot 2 E 5-1-4:7"),
        ("ei", "DP 3-1-1 to 3-4-1 E 3-5-1 thru 3-5-6", "DP 3-4-1 E 3-5-6"),
        ("ei", "Defense: 3-1-1 to 3-4-1; 3-5-1 to 3-5-5", "DP 3-4-1 E 3-5-5"),
    ],
)
def test_a_team_range_with_its_start(game, text, expected):
    typed = club(changed(DEFENSE, f'{game}.defense = "{text}"')).roster_file.ratings
    assert typed[game]["defense"] == split_pairs(expected)


def test_a_typed_pivot_is_left_out_by_the_book():
    assert rated(TEXT, ruleset="book").card.pivot is None


@pytest.mark.parametrize(
    ("line", "complaint"),
    [
        ('ttt.running = "AAR/3-6-6"', "BR has 2 ratings. Write it as in BR: AAR/3-6-6/6-5-3"),
        ('ttt.running = "1-3-4 4-5-3"', "'1-3-4' is not a rating here. Choose from: Go"),
        ('ttt.running = "Go 1-1-1 SB: 1-3-4 4-5-3"', "Go is given twice"),
        ('ttt.sb = "1-3-4 4-5-3"\nttt.running = "Go 1-1-1"', "as 1-3-4 and as 1-1-1"),
        ('ttt.br = "AAR/3-6-7/6-5-3"', "'3-6-7' is not a dice reading"),
        ('ttt.running = "Go 1-1-1 Xtra 3-6-6"', "Did you mean Extra"),
        ('ttt.fielding = "SS 5-1-2 SD LD"', "SS has two grades for range"),
        ('ttt.errors = "SS 4-1-1 to 5-1-2"', "starts at 5-1-1 in this game, not at 4-1-1"),
        ('ttt.batting = "1-1-1 1-1-2 1-1-3"', "need 7 values, not 3"),
        ('ttt.batting_home = "road K 3"', "both home and road"),
        ('ei.pitching = "ERA -2.63"', "Write an earned run average, as 2.63, or lines"),
        ('ei.fielding = "SS 5-1-2"', "Write SD, LD, T-1, T\\+1 or --"),
        ('speed = "above average"', "SUP, AAR, --, SLO"),
        ('ttt.mound = "WP 41"', "WP is 0 to 20, or to 40 with --ruleset life"),
        ('ttt.house_running = "Running 11"', "1 to 10"),
        ('ttt.card = "Hitting HR 1-1-1"', "is not a line of this game's cards"),
        ("ttt.card = 3", "Paste up to 100 lines"),
    ],
)
def test_a_mistake_names_the_line_and_the_fix(line, complaint):
    with pytest.raises(MalformedError, match=rf"^nine\.toml, line 4\d, .*{complaint}"):
        club(with_cooney(line))


def test_another_games_team_range_is_refused():
    with pytest.raises(MalformedError, match="DP range starts at 4-1-1 in this game, not at 3-1-1"):
        club(changed("DP 4-2-3", "DP 3-1-1 to 3-4-1"))


@pytest.mark.parametrize(
    ("era", "lines"), [("2.63", -5), ("2,63", -5), ("3.27", 0), ("3.42", 1), ("3.00", -2), ("3", 3)]
)
@pytest.mark.slow
def test_a_real_era_is_read_on_the_chart_and_a_whole_number_is_lines(era, lines):
    """The norm is 3.27 to 3.41, and each 0.15 beyond it is a line."""
    team = rated(changed("ERA -10", f"ERA {era}"), "ei", era_norm="chart")
    assert man(team, "Pitcher A").card.pitching.era == lines


@pytest.mark.slow
def test_a_real_era_is_compared_with_its_league_as_a_rated_one_is():
    book = rulebook("ei")
    ford = man(enter([bundle.clubs()["1961-NYA"]], book, book.rules())[0], "Whitey Ford")
    typed = man(rated(changed("ERA -10", "ERA 3.21"), "ei"), "Pitcher A")
    assert typed.card.pitching.era == ford.card.pitching.era < -1


@pytest.mark.slow
def test_check_says_how_an_era_was_read(ttt, tmp_path):
    real = checked(ttt, tmp_path, changed("ERA -10", "ERA 2.63"))
    assert "Pitcher A: ERA 2.63 is read as an earned run average" in real
    assert "in the 1961 AL; by the chart alone it takes 5 hit lines from a batter" in real
    whole = checked(ttt, tmp_path, changed("ERA -10", "ERA 3"))
    assert "ERA 3 is read as lines, so he gives a batter 3 hit lines" in whole
    assert "write 3.00" in whole


@pytest.mark.slow
def test_check_says_when_it_supplied_a_pivot(ttt, tmp_path):
    assert "Pivot" not in checked(ttt, tmp_path, TEXT)
    assert "was supplied, because none is typed" in checked(ttt, tmp_path, changed(" Pivot 9", ""))


@pytest.mark.slow
def test_check_names_what_it_did_not_use(ttt, tmp_path):
    text = with_cooney('ttt.house_running = "Running 9 H&R B"', 'ttt.br = "AAR"', 'speed = "SLO"')
    out = checked(ttt, tmp_path, text)
    assert "Worked out from other ratings and statistics, not as typed, for Cooney: H&R." in out
    assert "Cooney: speed is AAR on his card, which outranks SLO." in out


@pytest.mark.parametrize(
    ("batter", "pitcher", "warning"),
    [
        (-20, -15, None),
        (60, -15, "K is far from any real batter's for Cooney (K 60)"),
        (-20, -200, "K is far from any real pitcher's for Pitcher A (K -200)"),
        (1, 2, "no typed K is below 0"),
    ],
)
@pytest.mark.slow
def test_check_warns_of_a_k_from_another_scale(ttt, tmp_path, batter, pitcher, warning):
    text = changed("S 14(12)", f"S 14(12) K {pitcher}", with_cooney(f'ttt.batting = "K {batter}"'))
    out = checked(ttt, tmp_path, text)
    assert warning in out if warning else "Warning" not in out


@pytest.mark.slow
def test_with_his_own_chart_an_owners_k_is_on_its_scale(ttt, tmp_path, data_dir):
    write(data_dir / "charts" / "strikeouts.toml", TABLE)
    text = changed("S 14(12)", "S 14(12) K 3", with_cooney('ttt.batting = "K 2"'))
    assert "Warning" not in checked(ttt, tmp_path, text)
    assert ttt("sim", tmp_path / "nine.toml", "1961-NYA").status == 0
    refused = ttt("check", write(tmp_path / "nine.toml", changed("K 2", "K 3", text)))
    assert "Cooney: K 3 is not on your strikeout chart. Give a batter one of 1, 2" in refused.err


def test_three_dice_round_a_typed_card_as_the_manual_does():
    team, book = rated(TEXT, dice="3d6"), rulebook("ttt")
    batter, pitcher = (
        book.notation.write_card(man(team, name).card) for name in ("Batter A", "Pitcher A")
    )
    assert "HR 1-3-2 T 1-3-3 D 2-1-4 S 3-2-1" in batter["batting"]
    assert "HR 10 D 5 S 14" in pitcher["pitching"]


def test_a_typed_blank_range_borrows_a_number():
    line = 'ttt.batting = "HR 1-3-2:14 T -- D 2-1-5:4 S 3-2-1"'
    assert "T 1-3-2:15 D 2-1-5:4" in cooney(line, blank_ranges="borrow")[1]["batting"]


@pytest.mark.parametrize(
    ("option", "first", "second"),
    [("left_right", "vs_left", "vs_right"), ("home_road", "home", "road")],
)
@pytest.mark.slow
def test_with_a_split_off_the_line_for_both_is_played(option, first, second):
    lines = (
        'ttt.batting = "HR 1-1-3 T -- D 1-4-1 S 2-6-6 K -20"',
        f'ttt.batting_{first} = "HR 1-3-1 T -- D 1-6-1 S 3-3-1 K -5"',
    )
    assert {f"batting_{first}", f"batting_{second}"} <= cooney(*lines)[1].keys()
    assert "HR 1-1-3 T -- D 1-4-1 S 2-6-6 K -20" in cooney(*lines, **{option: "off"})[1]["batting"]


def test_with_no_line_for_both_the_splits_are_averaged():
    lines = (
        'ttt.batting_home = "BB 1-3-1 HR 1-1-4 T -- D 1-4-1 S 3-2-6 K -20"',
        'ttt.batting_road = "BB 1-1-1 HR 1-1-2 T -- D 1-2-1 S 2-6-6 K -10"',
    )
    _, card = cooney(*lines, home_road="off")
    assert card["batting"] == "BB 1-2-1 HBP -- HR 1-1-3 T -- D 1-3-1 S 3-1-6 K -15"


@pytest.mark.slow
def test_json_has_the_grades_as_a_roster_writes_them(ttt):
    [casey] = json.loads(ttt("card", SAMPLE, "casey", "--json").out)
    assert "RF T-1" in casey["arm"]
    lines = [f'{key} = "{casey[key]}"' for key in ("range", "arm", "speed", "bunt")]
    assert club(changed('arm = "RF T-1"', "\n".join(lines)))


@pytest.mark.parametrize("old", [DEFENSE, "[ttt]\n" + DEFENSE.removeprefix("ttt."), ""])
@pytest.mark.slow
def test_the_editor_changes_a_line_of_the_team(old):
    text = changed(DEFENSE, old)
    edited = forms.with_team_answers(club(text).roster_file, {"ttt.defense": "4-1-1 thru 4-3-5"})
    assert club(edited).roster_file.ratings["ttt"] == {"defense": {"DP": "4-3-5"}}
    assert edited.endswith(text[text.index("[[players]]") :])


@pytest.mark.parametrize("game", RULEBOOKS)
@pytest.mark.slow
def test_every_line_that_the_editor_offers_can_be_saved_as_it_is(game):
    team, book = rated(TEXT, game), rulebook(game)
    casey = man(team, "Casey")
    roster_file, place = club().roster_file, team.players.index(casey)
    fields = forms.player_form(roster_file, place, book).ratings
    answers = {each.key: forms.card_line(each.key, team, casey, book) for each in fields}
    text = forms.with_player_answers(roster_file, place, answers)
    assert book.display.card_rows(man(rated(text, game), "Casey")) == book.display.card_rows(casey)


def test_the_card_in_the_manual_of_own_files_is_read():
    page = (Path(__file__).parents[2] / "docs" / "reference" / "own-files.md").read_text(
        encoding="utf-8"
    )
    [example] = re.findall(r"(?s)```toml\n(\[\[players\]\]\nttt\.card.*?)```", page)
    casey = club(TEXT + example).roster_file.players[-1]
    assert (casey.season.name, casey.season.bats) == ("Casey", "L")
    assert casey.ratings["ttt"]["batting_vs_left"]["D"] == "2-2-5:5"


def rules_of(book):
    return book.rules(HOUSE_RULES if book.switches else {})


def printed(player, book, rules, width):
    return plain(card_lines(player, book, width, rules=rules))


def pasted(player, book, rules, width):
    card = f"{heading(player)}\n{printed(player, book, rules, width)}"
    return f"{book.key}.card = '''\n{card}\n'''"


def line_by_line(player, book, rules, width):
    """Each row, with its title as the key."""
    keys = [f'name = "{player.name}"', f'positions = "{player.positions}"']
    for row in book.full_card(player, rules):
        cells = (f"{cell.label} {cell.value}" for cell in row.cells)
        words = [box.text or "-" for box in row.boxes] or cells
        keys.append(f'{book.key}.{folded(row.title) or "ratings"} = "{" ".join(words)}"')
    return "\n".join(keys)


def ratings_of(player, book, rules):
    """All that his card prints, but for what is worked out from statistics that it does not."""
    worked_out = ("H&R", "Start", "Relief", "Rest", "Good lead")
    return {
        row.title: (
            sorted(cell[:2] for cell in row.cells if cell.label not in worked_out),
            row.boxes,
        )
        for row in book.full_card(player, rules)
    }


def assert_round_trip(id, game, write_player, width, **options):
    book, real = rulebook(game), bundle.clubs()[id]
    rules = book.rules(options) if options else rules_of(book)
    [team] = enter([real], book, rules)
    top = ['name = "Copy"', f"year = {real.year}", f'league = "{real.league}"']
    for row in book.display.team_rows(team):
        top.append(f'{game}.{folded(row.title)} = "{plain(row_lines([row], 200))}"')
    players = (f"[[players]]\n{write_player(each, book, rules, width)}" for each in team.players)
    [copy] = enter([club("\n".join((*top, *players)))], book, rules)
    for original, typed in zip(team.players, copy.players, strict=True):
        expected, found = (ratings_of(each, book, rules) for each in (original, typed))
        if "Bat" in expected.keys() ^ found.keys():  # It is one column only for a pitcher.
            assert typed.card.batting == original.card.batting
            expected, found = (
                {x: each.get(x) for x in ("", "Pitch")} for each in (expected, found)
            )
        assert (typed.name, found) == (original.name, expected)
    if game != "si":
        assert book.display.team_rows(copy) == book.display.team_rows(team)


@pytest.mark.parametrize("game", RULEBOOKS)
@pytest.mark.parametrize(
    "write_player", [pasted, pytest.param(line_by_line, marks=pytest.mark.slow)]
)
def test_every_card_line_can_be_typed(game, write_player):
    assert_round_trip("1884-PRO", game, write_player, 80)


@pytest.mark.slow
@pytest.mark.parametrize("write_player", [pasted, line_by_line])
@pytest.mark.parametrize("id", ["1884-PRO", "2024-LAN"])
def test_a_card_printed_true_to_life_can_be_typed(id, write_player):
    assert_round_trip(id, "ttt", write_player, 80, ruleset="life")


@pytest.mark.parametrize(
    ("text", "complaint"),
    [
        (with_cooney('ttt.mound = "WP 21"'), "Cooney: WP 21 is too high: it stops at 20"),
        (with_cooney('ttt.catching = "PB 40"'), "Cooney: PB 40 is too high"),
        (with_cooney('ttt.errors = "SS 6-4-6"'), "Cooney: SS 6-4-6 is too high: .* at 5-6-6"),
        (changed("Pivot 9", "Pivot 9 E 6-1-1"), "nine.toml: E 6-1-1 is too high"),
    ],
    ids=["WP", "PB", "player's errors", "team's errors"],
)
@pytest.mark.slow
def test_only_counted_misplays_have_room_for_the_widest_ratings(text, complaint):
    assert rated(text, misplays="counted")
    with pytest.raises(MalformedError, match=f"{complaint}.*--ruleset life"):
        rated(text)


@pytest.mark.slow
def test_counted_error_ranges_have_an_end_too():
    with pytest.raises(MalformedError, match="stops at 6-4-6"):
        rated(with_cooney('ttt.errors = "SS 6-5-1"'), misplays="counted")


@pytest.mark.slow
@pytest.mark.parametrize("game", RULEBOOKS)
@pytest.mark.parametrize(
    ("id", "width"),
    [("1919-BOS", 80), ("1943-HG", 60), ("1985-SLN", 30), ("2004-SFN", 44), ("2024-LAN", 200)],
)
def test_cards_of_any_era_can_be_pasted_from_any_width(id, game, width):
    assert_round_trip(id, game, pasted, width)


@pytest.mark.parametrize("game", RULEBOOKS)
@pytest.mark.slow
def test_the_commands_whole_output_can_be_pasted(ttt, tmp_path, game):
    def ratings(out):
        lines = out.partition("~ Estimated")[0].rpartition("%\n")[2].splitlines()
        lines = [line for line in lines if line.strip(f" {BOX_EDGE}")]  # Some only pad a box.
        return "\n".join(line for line in lines if game == "si" or BOX_EDGE not in line)

    maris = ttt("card", "1961-NYA", "maris", "--game", game).out
    path = write(tmp_path / "nine.toml", f"{TEXT}\n[[players]]\n{game}.card = '''\n{maris}'''\n")
    assert "Steals 0" in ratings(maris)
    assert ratings(ttt("card", path, "maris", "--game", game).out) == ratings(maris)


@pytest.mark.parametrize("game", ["ttt", "ei"])
@pytest.mark.parametrize("strip", ["H▏D▏ single ▏ out", "HR▏ 2B▏ out", "▏ out ▏ strikeout"])
def test_a_pasted_strip_is_passed_over_however_it_starts(game, strip):
    card = f"Gavin Lux 2B bats L, throws R\n{strip}\n"
    assert read_printed_card(card, RULEBOOKS[game]).rows == {}
