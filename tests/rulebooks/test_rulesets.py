"""`book` plays every sentence of the manuals, and no rule of ours."""

import pytest

from engine.baseball.log import Call
from engine.baseball.scoring import score_play
from engine.errors import MalformedError
from engine.exports.retrosheet.events import event_text
from engine.report.columns import wrap
from engine.rulebooks.registry import RULEBOOKS
from engine.rulebooks.rulesets import RULESET
from engine.storage.game_file import GameFile
from engine.storage.settings import Settings, load_settings, save_settings, settings_path
from engine.teams.entering import enter
from rosters import bundle
from tests.rulebooks.ei import table as ei
from tests.table import QUIET, Table, rate


def by_the_book(*situation, **more):
    return Table(*situation, ruleset="book", **more)


def team_of(id, game, **options):
    book = RULEBOOKS[game]
    return enter([bundle.clubs()[id]], book, book.rules(options))[0]


@pytest.mark.parametrize("book", RULEBOOKS.values(), ids=RULEBOOKS)
def test_no_rule_of_ours_is_on_in_the_book(book):
    resolved = book.resolve_options({"ruleset": "book"})
    for option in (each for each in book.options if each.is_ours):
        is_on_by_default = option.choices[0] not in ("off", "manual")
        assert (resolved[option.key] != option.choices[0]) == is_on_by_default
        assert option.description.startswith("Our rule")


@pytest.mark.parametrize("book", RULEBOOKS.values(), ids=RULEBOOKS)
def test_each_option_is_described_in_the_two_lines_of_a_small_screen(book):
    for option in (RULESET, *book.options):
        assert len(wrap(option.description, 74)) <= 2, option.key


def test_any_option_can_be_changed_alone():
    book, chosen = RULEBOOKS["ttt"], {"ruleset": "book", "pivot": "on"}
    options = book.resolve_options(chosen)
    assert (options["pivot"], options["plus"]) == ("on", "off")
    assert book.name_ruleset(chosen) == "By the book, changed"
    assert book.name_ruleset({"ruleset": "book", "dice": "3d6"}) == "By the book"


def test_a_game_names_the_rulesets_that_it_has():
    with pytest.raises(MalformedError, match=r"cannot be 'life'\. Choose from: standard, book"):
        RULEBOOKS["si"].rules({"ruleset": "life"})


def test_choosing_a_ruleset_restores_its_options_and_keeps_the_others():
    settings = Settings().with_options({"pivot": "on", "dice": "3d6"}).with_ruleset("book")
    save_settings(settings)
    assert 'ruleset = "book"' in settings_path().read_text(encoding="utf-8")
    assert "format = 2" in settings_path().read_text(encoding="utf-8")
    options = load_settings().rules(RULEBOOKS["ttt"]).options
    assert (options["pivot"], options["dice"]) == ("off", "3d6")


def test_a_save_keeps_its_own_ruleset(tmp_path):
    GameFile(tmp_path / "game.toml", by_the_book(trailing_runner="on").match()).save()
    save_settings(Settings(ruleset="life"))
    options = GameFile.open(tmp_path / "game.toml").match.setup.rules.options
    assert [options[key] for key in ("ruleset", "pivot", "trailing_runner")] == [
        "book",
        "off",
        "on",
    ]


@pytest.mark.parametrize(("ruleset", "outs"), [("standard", 2), ("book", 1)])
def test_only_a_signal_makes_a_double_play(ruleset, outs):
    table = Table("1", ruleset=ruleset)
    rate(table.home.team, defense="Pivot 16")
    table.roll(QUIET, "5-1-6:1")
    assert table.game.outs == outs


@pytest.mark.parametrize("hit", ["HR", "D"])
@pytest.mark.parametrize(("ruleset", "fielder"), [("standard", 9), ("book", 6)])
def test_a_reduced_hit_with_a_white_1_stays_in_the_infield(hit, ruleset, fielder):
    table = Table(ruleset=ruleset)
    rate(table.batter, batting=f"{hit} 3-2-1")
    rate(table.pitcher, pitching="HR 0 D 0")
    play = table.roll(QUIET, "1-1-6:5")
    assert play.startswith("single")
    assert f"fielder={fielder}" in play


def test_other_runners_advance_on_a_double_play_with_first_base_empty():
    table = by_the_book("23")
    rate(table.home.team, defense="DP 4-4-4")
    assert table.roll("4-3-1", "5-1-5:1") == "out ball=grounder fielder=5 2-3 3xH(52) Bx1(23)"


def test_all_runners_hold_on_an_error_after_a_failed_steal():
    table = by_the_book("13")
    rate(table.fielder(2), errors="C 5-6-6")
    table.roll("5-1-1", "6-6-1", call=Call.STEAL_SECOND)
    game, play = table.game, table.game.log[-1].play
    assert (sorted(game.runners), game.outs, game.home.errors) == ([1, 3], 0, 1)
    assert dict(score_play(play).runners)[1].stats.caught_stealing == 1
    assert event_text(play) == "CS2(E2).1-1"


@pytest.mark.parametrize(("ruleset", "moves"), [("standard", "2-H 1-3"), ("book", "2-H 1-2")])
def test_only_the_lead_runner_throws_for_an_extra_base(ruleset, moves):
    table = Table("12", ruleset=ruleset)
    rate(table.batter, batting="S 3-2-1")
    assert moves in table.roll(QUIET, "1-2-3:5", "1-1-1:1")


@pytest.mark.parametrize(("arms", "move"), [("on", "2-3"), ("off", "2-H")])
def test_the_outfielders_arm_is_optional(arms, move):
    table = Table("2", outfield_arms=arms)
    table.glove(8, arm="T-1")
    rate(table.batter, batting="S 3-2-1")
    assert move in table.roll(QUIET, "1-2-3:5", "3-1-1")


def test_the_books_cards_have_no_plus_and_a_wider_double_play_range():
    standard, book = (team_of("2004-SFN", "ttt", ruleset=name) for name in ("standard", "book"))
    assert any(line.walk_plus for man in standard.players for line in man.card.batting)
    assert not any(line.walk_plus for man in book.players for line in man.card.batting)
    assert book.card.pivot is None
    assert book.card.double_play > standard.card.double_play


def test_extra_innings_has_no_weak_arms():
    def arms(ruleset):
        teams = (team_of(id, "ei", ruleset=ruleset) for id in ("1961-NYA", "1961-BOS", "1961-KC1"))
        return {glove.arm for team in teams for man in team.players for glove in man.glove_at}

    assert "T+1" in arms("standard")
    assert arms("book") == {"--", "T-1"}


def test_extra_innings_rates_a_short_season_as_it_was():
    """John Paciorek went three for three in his only game."""
    team = team_of("1963-HOU", "ei", ruleset="book")
    card = next(man.card for man in team.players if man.name == "John Paciorek")
    assert card.batting.hits_against(team.players[0])[-1] >= 211


@pytest.mark.parametrize(("ruleset", "leaves"), [("standard", False), ("book", True)])
def test_in_extra_innings_a_hurt_player_must_be_replaced(ruleset, leaves):
    table = ei.Table(ruleset=ruleset)
    table.roll("2-3-3", "3-1-3", 1)
    assert table.game.log[-1].play.injury.leaves is leaves
