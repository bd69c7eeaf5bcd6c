"""The documentation and help name keys that exist, and the guides lead where they say."""

import re
import shlex
import textwrap
from functools import cache
from pkgutil import resolve_name

import pytest
from textual.binding import Binding

from benchmarks.pictures.following import follow
from benchmarks.pictures.tours import GUIDES, TOURS
from tests.manual import DOCS, ROOT, examples, read, sections

APP = "app:TttApp"
HOME = "screens.home:HomeScreen"
GAME = "screens.game:GameScreen"
CATALOGUE = "screens.projects.catalogue:CatalogueScreen"
COMPETITION = "screens.projects.project:ProjectScreen"
FINAL_PAGE = "screens.projects.news:FinalPage"
MENU = "screens.game.menu_screen:MenuScreen"
SORTING = "widgets.sortable:Sortable"
TEAM_LIST = "screens.teams.team_list:TeamListScreen"
TEAM_EDITOR = "screens.teams.editor:TeamScreen"
REAL_GAME = "screens.history.viewer:RealGameScreen"
DRAFT_ROOM = "screens.projects.draft_room:DraftScreen"
HOUSE_RULES = "screens.house_rules:HouseRulesScreen"
IMPORT = "screens.teams.table_import:ImportScreen"
MATCHUP = "screens.matchup:MatchupScreen"
RECORD_BOOK = "screens.record_book:RecordBookScreen"
SETTINGS = "screens.settings:SettingsScreen"
WRAP_UP = "screens.game.wrap_up:WrapUpScreen"

# The screens whose keys a page names. A section that is listed has its own in their place.
SCREENS = {
    "../README.md": [HOME],
    "guides/cards.md": [GAME],
    "guides/cards.md#lists-of-players": [MENU, SORTING],
    "guides/first-game.md": [GAME],
    "guides/first-game.md#after-the-last-out": [WRAP_UP],
    "guides/news.md": [COMPETITION],
    "guides/news.md#the-next-season": [FINAL_PAGE],
    "guides/news.md#the-record-book": [HOME, RECORD_BOOK],
    "guides/pages.md": [COMPETITION, MENU, "screens.projects.pages:PlayerPage"],
    "guides/pages.md#a-game": ["screens.projects.pages:GamePage"],
    "guides/playing.md": [GAME, APP],
    "guides/real-dice.md": [GAME],
    "guides/real-game.md": [HOME],
    "guides/real-game.md#find-any-other-game": [REAL_GAME],
    "guides/season.md": [COMPETITION, SORTING],
    "guides/season.md#set-it-up": [HOME, CATALOGUE],
    "guides/starting.md": [HOME],
    "guides/starting.md#the-matchup": [MATCHUP],
    "guides/starting.md#the-lineup-cards": ["screens.lineups:LineupScreen"],
    "guides/starting.md#settings": [SETTINGS],
    "guides/starting.md#keys-on-every-screen": [CATALOGUE, APP],
    "guides/teams.md": [TEAM_EDITOR],
    "guides/teams.md#an-all-time-team": [HOME, TEAM_LIST, TEAM_EDITOR],
    "guides/teams.md#importing-a-table": [TEAM_LIST, IMPORT],
    "guides/tournament.md": [HOME, CATALOGUE],
    "guides/tournament.md#play-it": [COMPETITION],
    "guides/tournament.md#from-the-command-line": [COMPETITION, "screens.projects.club:ClubScreen"],
    "reference/competitions.md#drafts": [HOME, CATALOGUE, DRAFT_ROOM],
    "reference/competitions.md#using-a-drafted-team": [DRAFT_ROOM],
    "reference/exports.md": [GAME],
    "reference/exports.md#competitions": [COMPETITION],
    "reference/extra-innings.md": [GAME],
    "reference/history.md": [HOME, REAL_GAME],
    "reference/house-rules.md": [GAME],
    "reference/house-rules.md#house-rules": [SETTINGS, "screens.lineups:LineupScreen", HOUSE_RULES],
    "reference/house-rules.md#parks": [HOUSE_RULES],
    "reference/retrosheet.md": [SETTINGS, MATCHUP, "screens.stored_seasons:StoredSeasonsScreen"],
    "reference/rulesets.md": [GAME],
    "reference/sports-illustrated.md": [GAME],
    "reference/statistics.md": [COMPETITION],
    "reference/team-editor.md": [HOME],
    "reference/team-editor.md#editing-a-team": [TEAM_EDITOR, "screens.club_search:ClubSearch"],
    "reference/team-editor.md#the-lineup-and-the-rotation": [TEAM_EDITOR],
    "reference/team-editor.md#the-preview-of-a-table": [IMPORT, TEAM_EDITOR],
    "reference/team-editor.md#your-list-of-teams": [TEAM_LIST],
    "reference/top-of-the-tenth.md": [GAME],
    "reference/win-expectancy.md": [GAME],
    "reference/win-expectancy.md#the-review": [WRAP_UP],
}
# The same for the texts in `assets/help`.
HELP_SCREENS = {
    "final_page": [FINAL_PAGE, COMPETITION],
    "game": [GAME],
    "lessons_ei": [GAME],
    "lessons_si": [GAME],
    "lessons_ttt": [GAME],
    "project": [COMPETITION],
    "real_game": [REAL_GAME],
    "record_book": [RECORD_BOOK],
    "table_import": [IMPORT],
    "team": [TEAM_EDITOR],
}
KEY_TABLE = re.compile(r"^\| Key \|.*\n\|[-|]+\n((?:\|.*\n)+)", re.MULTILINE)
TEXTUALS_NAMES = {"Esc": "escape"}


def keys_named(text):
    cells = [row.split("|")[1] for table in KEY_TABLE.findall(text) for row in table.splitlines()]
    keys = {key for cell in cells for key in re.findall(r"`(.)`", cell)}
    words = {word for cell in cells for word in re.findall(r"\b[A-Z][a-z][\w+]*", cell)}
    keys |= {TEXTUALS_NAMES.get(word, word.lower()) for word in words}
    keys |= set(re.findall(r"`([a-z?/])`", text))
    return keys | set(re.findall(r"(?:[Pp]ress|then) `(.)`", text))


def keys_named_in_help(text):
    """Help has no marks for a key, so any small letter by itself is one, except "a"."""
    return set(re.findall(r"(?<=[ (])[b-z](?=[ ,.)])|(?<=[Pp]ress )\S(?=[ ,.])", text))


def unbound(keys, screens):
    # Textual's own names for them, such as "minus".
    named = {binding.key for binding in Binding.make_bindings((key, "") for key in keys)}
    return named.difference(*map(keys_bound, screens))


@cache
def keys_bound(name):
    kinds = resolve_name(f"ttt_tui.{name}").__mro__
    lists = (vars(kind).get("BINDINGS", ()) for kind in kinds)
    return {binding.key for each in lists for binding in Binding.make_bindings(each)}


def test_every_key_that_a_page_names_is_on_its_screen():
    missing, places = {}, set()
    for page in [DOCS / "../README.md", *DOCS.glob("*/*.md")]:
        name = page.relative_to(DOCS).as_posix()
        for anchor, text in sections(page):
            section = f"{name}#{anchor}"
            places |= {name, section}
            if keys := unbound(keys_named(text), SCREENS.get(section, SCREENS.get(name, []))):
                missing[section] = keys
    assert missing == {}
    assert SCREENS.keys() - places == set()


def test_every_key_that_help_names_is_on_its_screen():
    named = {x.stem: keys_named_in_help(read(x)) for x in ROOT.glob("assets/help/*.txt")}
    assert {name for name, keys in named.items() if keys} == HELP_SCREENS.keys()
    for name, screens in HELP_SCREENS.items():
        assert unbound(named[name], screens) == set(), name


@pytest.mark.parametrize("game", ["ttt", "ei", "si"])
def test_a_primer_fits_five_lines_of_the_smallest_screen(game):
    primer = read(ROOT / f"assets/help/primer_{game}.txt")
    assert sum(len(textwrap.wrap(each, 80)) for each in primer.splitlines()) <= 5


@pytest.mark.parametrize("name", GUIDES)
def test_a_guide_gives_the_command_and_the_keys_that_its_tour_types(name):
    page, tour = DOCS / "guides" / f"{name}.md", GUIDES[name]
    assert tour.command in ["ttt", *examples(page)]
    for word in shlex.split(" ".join(step.keys for step in tour.steps), posix=False):
        if word.startswith('"') or (word.isalpha() and len(word) == 1):
            typed = word.strip('"')
            assert f"`{typed}`" in read(page)


@pytest.mark.slow
@pytest.mark.parametrize("name", GUIDES)
def test_a_guide_can_be_followed(name):
    screens = screens_pictured(GUIDES[name])
    assert list(screens) == re.findall(r"pictures/([\w-]+)\.png", read(DOCS / f"guides/{name}.md"))


@pytest.mark.slow
def test_the_readmes_picture_shows_ruth_breaking_a_tie():
    screen = screens_pictured(TOURS["readme"])["game"]
    assert "homer for Ruth" in screen
    assert "go ahead in" in screen


@pytest.mark.slow
def test_the_tutorial_has_the_throws_and_ratings_that_the_app_shows():
    tour = GUIDES["first-game"]
    last = [step.picture for step in tour.steps].index("scorecard")
    screens = screens_pictured(tour._replace(steps=tour.steps[: last + 1]))
    text = dict(sections(DOCS / "guides" / "first-game.md"))
    at_bat = screens["first-at-bat"]

    rows = re.findall(r"^\| (.+?) \| `(.+?)` \|", text["one-at-bat-throw-by-throw"], re.MULTILINE)
    assert rows == throws_shown(at_bat)
    assert len(rows) == 3

    walk = re.search(r"`BB (\S+)`", text["the-1st-roll-looks-for-a-walk"])[1]
    assert f"● {walk} " in screens["lineup-card"]
    swing = text["the-2nd-roll-is-the-swing"] + text["the-check-is-the-pitchers-answer"]
    for rating in re.findall(r"`((?:HR|T|D|S) \S+)`", swing):
        assert f" {rating} " in last_play(at_bat)
    assert "F8" in screens["scorecard"]

    decision, home_run = text["make-a-decision"], screens["home-run"]
    _, *throws = throws_shown(home_run)
    assert re.findall(r"threw `(.+?)`", decision) == [throw for _, throw in throws]
    for rating in re.findall(r"`(HR \S+)`", decision):
        assert f" {rating} " in last_play(home_run)


def screens_pictured(tour):
    """The text of each, with no runs of spaces."""
    screens = {}

    def take(name, rows):
        screens[name] = " ".join(" ".join(row.text for row in rows).split())

    follow(tour, take)
    return screens


def last_play(screen):
    return screen.partition("Top of the Tenth")[2]


def throws_shown(screen):
    """Each with its name, in the manual's notation."""
    found = re.findall(r"(1st Roll|2nd Roll|Check) (\d \d \d )?‹ ?(\d+)›", last_play(screen))
    return [(name, f"{'-'.join(dice.split())}:{d20}" if dice else d20) for name, dice, d20 in found]
