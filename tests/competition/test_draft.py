from collections import Counter
from dataclasses import replace
from functools import cache
from pathlib import Path
from random import Random

import pytest

from engine.baseball.profile import Glove
from engine.competition.config import Format
from engine.competition.draft import Draft, DraftConfig, Owner, read_seasons, scout
from engine.competition.projects.project import create_project
from engine.competition.projects.stretches import play_out
from engine.competition.season.plan import tournament
from engine.errors import IllegalError, TeamError, TttError
from engine.match.simulation import best_lineups, simulate_series
from engine.rulebooks.registry import RULEBOOKS, rulebook
from engine.setup.clubs import find_club, list_clubs
from engine.storage.draft_file import DraftFile, new_draft_path, read_draft, save_draft
from engine.storage.manage_saves import rename_save
from engine.teams.entering import enter
from rosters import bundle
from tests.audit import audit
from tests.clubs import real_setup


def config(seasons, owners, cap=0):
    named = tuple(Owner(f"Club {number}") for number in range(owners))
    return DraftConfig(title="Test", seasons=seasons, owners=named, cap=cap)


@cache
def pool(seasons):
    return scout(config(seasons, 2), lambda done, total: None)


def drafted(seasons="1927 AL", owners=4, cap=0, choose=Draft.advice):
    draft = Draft(config(seasons, owners, cap), pool(seasons))
    while not draft.is_over:
        draft.pick(choose(draft))
    return draft


def test_the_order_snakes():
    assert [config("1927", 3).owner_of(pick) for pick in range(7)] == [0, 1, 2, 2, 1, 0, 0]


@pytest.mark.parametrize("cap", [0, 25, 60])
@pytest.mark.parametrize(("seasons", "owners"), [("1927 AL", 4), ("1927 AL", 8), ("1871", 3)])
def test_whatever_is_picked_every_position_is_filled_under_the_cap(seasons, owners, cap):
    random = Random(cap)

    def choose(draft):
        choices = list(draft.choices())
        return (draft.advice(), choices[0], random.choice(choices))[draft.on_the_clock % 3]

    draft = drafted(seasons, owners, cap, choose)
    assert len({pick.player for pick in draft.config.picks}) == owners * draft.rounds
    for signings in draft.signed:
        roles = Counter(each.role for each in signings)
        assert all(roles[at] == 1 for at in ("C", "1B", "2B", "3B", "SS", "LF", "CF", "RF"))
        assert roles["SP"] >= 1
        assert sum(each.salary for each in signings) <= (cap or 1e9)
        assert min(each.salary for each in signings) >= 1


def test_ruth_and_gehrig_go_first_and_cannot_go_twice():
    draft = Draft(config("1927 AL", 2), pool("1927 AL"))
    assert {draft.pick(draft.advice()).player for _ in range(2)} == {"ruthba01", "gehrilo01"}
    with pytest.raises(IllegalError):
        draft.pick("ruthba01")


def test_a_pool_that_is_too_small_says_what_it_lacks():
    with pytest.raises(IllegalError, match="too few men at"):
        Draft(config("1871", 20), pool("1871"))


@pytest.mark.parametrize("text", ["", "ruth", "27", "1850", "1927 XL", "1927-"])
def test_seasons_that_make_no_pool_are_refused(text):
    with pytest.raises(TttError):
        read_seasons(text)


@pytest.mark.parametrize(
    ("ranges", "double_play"),
    [
        ({}, "4-3-5"),
        ({6: "SD"}, "4-4-1"),
        ({4: "SD", 5: "SD"}, "4-4-2"),
        ({4: "LD", 3: "LD"}, "4-3-2"),
    ],
)
def test_a_drafted_club_has_the_manuals_ranges(ranges, double_play):
    team, book = real_setup().home.team, rulebook("ttt")
    regulars = {
        at: replace(team.players[0], gloves=(Glove(at, range=ranges.get(at, "--")),))
        for at in range(2, 10)
    }
    written = " ".join(
        book.notation.write_team_card(book.ratings.drafted_card(regulars, [team])).values()
    )
    assert double_play in written
    assert "5-1-6" in written


@pytest.mark.parametrize("game", RULEBOOKS)
def test_a_drafted_club_starts_its_picks_and_can_meet_a_real_one_in_any_game(game):
    draft, setup = drafted(), real_setup(game=game)
    teams = enter(
        [draft.config.clubs("a draft")[0], bundle.clubs()["1961-NYA"]], setup.book, setup.rules
    )
    card, _ = best_lineups(*teams, setup.regulations)

    regulars = {each.player for each in draft.signed[0] if each.role not in ("Bench", "SP", "RP")}
    assert {player.id for player, at in card.order if at != 1} == regulars
    for played in simulate_series(setup.book, setup.rules, setup.regulations, teams, 3, 1):
        audit(played)


def test_drafted_clubs_play_a_season():
    plan = tournament("League", Format.SEASON, drafted().config.clubs("a draft"))
    plan.games = 6
    league = create_project(plan)
    play_out(league)
    assert league.draw.champion is not None


def saved_draft():
    draft = drafted()
    path = new_draft_path(draft.config)
    save_draft(path, draft)
    return DraftFile(path, draft.config), draft


@pytest.mark.parametrize("words", ["club 1", "", "1927", "drafted"])
def test_the_list_of_teams_has_the_clubs_of_a_finished_draft(words):
    file, _ = saved_draft()
    hits, _ = list_clubs(words)
    assert file.clubs()[1].id in [hit.club.id for hit in hits]


def test_two_drafts_with_the_same_names_and_picks_have_lasting_ids_of_their_own():
    (first, _), (second, draft) = saved_draft(), saved_draft()
    one, other = first.clubs()[0].id, second.clubs()[0].id
    assert [find_club(one).id, find_club(other).id] == [one, other] != [one, one]
    for words in ("1927-CLUB0", "club 0"):
        with pytest.raises(TeamError, match=other):
            find_club(words)

    first.path.unlink()
    draft.config.owners[0].rename("Mud Hens")
    save_draft(second.path, draft)
    rename_save(second.path, "Another title")
    assert [find_club(words).id for words in (other, "1927-CLUB0", "mud hens")] == [other] * 3


def test_a_draft_league_opens_in_april_and_keeps_its_teams_ids():
    clubs = drafted().config.clubs("a draft")
    league = create_project(tournament("Test", Format.SEASON, clubs))
    assert (league.date_of(0).year, league.date_of(0).month) == (1927, 4)
    assert [entry.club().id for entry in league.config.entries] == [club.id for club in clubs]


def test_a_name_of_two_words_is_kept_whole_in_a_league():
    league = create_project(tournament("Test", Format.SEASON, drafted().config.clubs("a draft")))
    assert [league.name(club) for club in range(2)] == ["Club 0", "Club 1"]


def test_a_draft_of_format_1_plays_on_and_its_teams_old_ids_still_work():
    old = read_draft(Path(__file__).parents[1] / "fixtures/draft-format-1.toml")
    draft = Draft(old, pool(old.seasons))
    while not draft.is_over:
        draft.pick(draft.advice())
    save_draft(new_draft_path(old), draft)
    assert "ruthba01" in [each.player for each in find_club("1927-BEARS").signings]
