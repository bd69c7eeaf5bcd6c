"""What the app is doing when it is killed.

In the parent, `prepare` fills a data folder, and `faults` checks it after a kill. In the child,
`open` gives what the app starts on, and `play` presses keys and yields how far it has got.
"""

import shutil
import time
from random import Random

from textual.events import Key

from engine.baseball.regulations import regulations_of
from engine.competition.config import Format
from engine.competition.draft import Draft, DraftConfig, Owner, scout
from engine.competition.projects.stretches import Stretch, Until
from engine.competition.ready_made import real_season
from engine.competition.season.plan import tournament
from engine.imports.retrosheet.download import download_seasons
from engine.imports.retrosheet.importing import import_seasons
from engine.imports.roster_files import list_rosters, new_roster, open_roster, rosters_dir
from engine.imports.roster_writer import write_real_club
from engine.match.match import Match
from engine.match.setup import Setup
from engine.match.simulation import best_lineups
from engine.rulebooks.registry import DEFAULT_GAME, rulebook
from engine.scouting.stored_seasons import listed_games, stored_years
from engine.setup.team_editor import TeamEditor
from engine.storage.draft_file import save_draft
from engine.storage.files import data_dir
from engine.storage.game_file import GameFile
from engine.storage.opening import checked_saves, open_save
from engine.storage.project_folder import ProjectFolder
from engine.storage.saves import saves_dir
from engine.teams.entering import RAW, enter, rate_unfinished
from rosters import bundle, imports
from tests.retrosheet.events import event_file
from tests.retrosheet.files import log_line, stored_files, zip_of
from ttt_tui.screens.dialogs import ChoiceDialog
from ttt_tui.screens.download import DownloadDialog
from ttt_tui.screens.game import GameScreen
from ttt_tui.screens.projects.draft_room import DraftScreen
from ttt_tui.screens.projects.project import ProjectScreen
from ttt_tui.screens.teams.editor import TeamScreen
from ttt_tui.screens.teams.forms import FieldBox

CLUBS = ("1927-NYA", "1961-NYA", "1906-CHN", "1975-CIN")
YEARS = range(1920, 1940)
NOTE = "# A comment of the player's own.\n"
EXTRA = "extra"  # A player's name, in letters that are their own keys.
NOBODY = (False, False)
PATIENCE = 120  # Seconds.


def clubs():
    return [bundle.clubs()[each] for each in CLUBS]


async def press(pilot, *keys):
    for key in keys:
        pilot.app.post_message(Key(key, None))
    await pilot.pause(0)


async def until(pilot, condition):
    deadline = time.monotonic() + PATIENCE
    while not condition():
        if time.monotonic() > deadline:
            raise TimeoutError(f"The app is stuck at {pilot.app.screen}.")
        await pilot.pause(0)


class Saving:
    """Play in a save. Its `progress` never goes down."""

    name = "save.toml"

    @property
    def path(self):
        return saves_dir() / self.name

    def open(self):
        self.save = open_save(self.path)
        return self.save

    async def play(self, pilot):
        while True:
            yield self.progress()
            await press(pilot, *self.keys(pilot.app.screen))

    def faults(self, reported):
        yield from (f"it is listed as: {each.problem}" for each in checked_saves() if each.problem)
        self.open()
        if self.progress() < reported:
            yield f"it showed {reported} but saved {self.progress()}"
        if list(saves_dir().rglob(".*.tmp")):
            yield "a temporary file is left"
        yield from self.differences()


class Game(Saving):
    def prepare(self):
        book = rulebook(DEFAULT_GAME)
        rules = book.rules()
        teams = enter(clubs()[:2], book, rules)
        regulations = regulations_of(teams[1].year, teams[1].league)
        match = Match(
            Setup(book, rules, regulations, *best_lineups(*teams, regulations), 1), NOBODY
        )
        GameFile(self.path, match).save()
        while not match.game.over:
            match.proceed()
        self.steady = [turn.play for turn in match.turns]

    @property
    def is_over(self):
        return self.save.match.game.over

    def progress(self):
        return (len(self.save.match.turns),)

    def keys(self, screen):
        return ["space"] if isinstance(screen, GameScreen) and not self.is_over else []

    def differences(self):
        plays = [turn.play for turn in self.save.match.turns]
        if plays != self.steady[: len(plays)]:
            yield "its plays differ"


class Competition(Saving):
    name = "save"

    def prepare(self):
        ProjectFolder.create(self.plan(), self.path)
        copy = data_dir().with_name(f"{data_dir().name}-steady")
        steady = ProjectFolder.open(shutil.copytree(self.path, copy))
        for day in Stretch(steady.project, Until.END).days(past_mine=True):
            steady.simulate(day)
        self.steady = steady.project

    @property
    def is_over(self):
        return not self.save.project.draw.upcoming

    def progress(self):
        """Games finished, and plays in the one under way."""
        playing = self.save.playing
        return len(self.save.project.results), len(playing[1].match.turns) if playing else 0

    def differences(self):
        project, steady = self.save.project, self.steady
        if project.totals.recorded != len(project.results):
            yield "a game is counted twice"
        if any(each.runs != steady.results[key].runs for key, each in project.results.items()):
            yield "its scores differ"
        totals = [(each.totals.scheduled, each.totals.series) for each in (project, steady)]
        if self.is_over and totals[0] != totals[1]:
            yield "its totals differ"


class Tournament(Competition):
    """Each game is watched."""

    random = Random()

    def plan(self):
        return tournament("Kills", Format.SINGLE, clubs(), 3)

    def keys(self, screen):
        if isinstance(screen, GameScreen):
            if screen.match.game.over:
                return ["escape"]
            return ["n" if self.random.random() < 0.7 else "space"]
        if isinstance(screen, ChoiceDialog):
            return ["down", "enter"]  # Watch it.
        return ["enter"] if isinstance(screen, ProjectScreen) and not self.is_over else []


class Season(Competition):
    """It is simulated."""

    def plan(self):
        return real_season(1927, "AL")

    def keys(self, screen):
        return ["e"] if isinstance(screen, ProjectScreen) and not self.is_over else []


class Drafting(Saving):
    """The player takes the computer's advice, so every pick can be foretold."""

    def prepare(self):
        owners = tuple(Owner(name, mine=name == "North") for name in ("North", "South", "West"))
        config = DraftConfig(title="Kills", seasons="1927 AL", owners=owners)
        draft = Draft(config, scout(config, lambda done, total: None))
        save_draft(self.path, draft)
        while not draft.is_over:
            draft.pick(draft.advice())
        self.steady = config.picks

    @property
    def is_over(self):
        return self.progress() == (len(self.steady),)

    def progress(self):
        return (len(self.save.config.picks),)

    async def play(self, pilot):
        def is_waiting_for_me():
            screen = pilot.app.screen
            actions = ("pick", "league")
            return isinstance(screen, DraftScreen) and any(
                screen.check_action(action, ()) for action in actions
            )

        while True:
            await until(pilot, is_waiting_for_me)
            yield (before := self.progress())
            if pilot.app.screen.draft.is_over:
                return
            await press(pilot, "a", "enter")
            await until(pilot, lambda before=before: self.progress() > before)

    def differences(self):
        picks = self.save.config.picks
        if picks != self.steady[: len(picks)]:
            yield "its picks differ"


def site_files():
    """A game log of two made-up games for each year, and the plays of one of them."""
    files = {}
    for year in YEARS:
        log = log_line(f"{year}0502") + log_line(f"{year}0503")
        plays = event_file("colle101 S8", day=f"{year}/05/02")
        files[f"gamelogs/gl{year}.zip"] = zip_of({f"gl{year}.txt": log})
        files[f"events/{year}eve.zip"] = zip_of({f"{year}NYA.EVA": plays})
    return files


class Download:
    """Each year has one game stored already, so each download replaces a file."""

    def prepare(self):
        log = data_dir() / "gl.txt"
        log.parent.mkdir(parents=True)
        log.write_text("".join(log_line(f"{year}0601") for year in YEARS), encoding="utf-8")
        import_seasons(log)
        self.before = stored_files()
        list(download_seasons(YEARS))
        self.after = stored_files()
        for name, content in self.before.items():
            (imports.folder() / name).write_bytes(content)

    @property
    def is_over(self):
        return stored_files() == self.after

    def open(self):
        self.done = self.progress()

    def progress(self):
        return sum(len(listed_games(year)) > 1 for year in YEARS)

    async def play(self, pilot):
        yield (self.done,)
        for done, year in enumerate(YEARS[self.done :], self.done + 1):
            await pilot.app.offer_download([year])
            await press(pilot, "enter")
            await until(pilot, lambda: not isinstance(pilot.app.screen, DownloadDialog))
            yield (done,)

    def faults(self, reported):
        imports.refresh()
        if (self.progress(),) < reported:
            yield f"it showed {reported} but stored {self.progress()}"
        if stored_years() != tuple(YEARS):
            yield f"the years stored are {stored_years()}"
        for name, content in stored_files().items():
            if content not in (self.before.get(name), self.after.get(name)):
                yield f"{name} is neither the old file nor the new one"


class TeamEdit:
    """A batter is moved down, or a player is added by the form or removed, again and again."""

    is_over = False
    random = Random()

    @property
    def club(self):
        return open_roster(rosters_dir() / "mine.toml")

    def prepare(self):
        editor = TeamEditor(new_roster(NOTE + write_real_club(clubs()[0], None), "Mine"))
        book = rulebook(DEFAULT_GAME)
        team = rate_unfinished(editor.club, book, book.rules(), RAW)
        editor.set_order(team, editor.roles(team).order)
        self.names = names_in(editor.club)

    def open(self):
        return TeamScreen(self.club)

    async def play(self, pilot):
        """Yields two states, in one row: the one on show, and the one that the next key makes.

        A state is whether the extra man is there, and then the batting order.
        """
        editor = pilot.app.screen
        rows = editor.query_one("#batters")

        def state():
            has_extra = any(row.player.name == EXTRA for row in rows.items)
            return [int(has_extra), *(row.place for row in rows.items if row.number)]

        await until(pilot, lambda: rows.items)
        while True:
            before, after = state(), state()
            if self.random.random() < 0.5:
                rows.move_to(row := self.random.randrange(8))
                after[row + 1], after[row + 2] = after[row + 2], after[row + 1]
                key = "plus"
            else:
                await (self.begin_removing if before[0] else self.begin_adding)(pilot, rows)
                after[0], key = 1 - before[0], "enter"
            yield *before, *after
            await press(pilot, key)
            await until(pilot, lambda after=after: state() == after and editor.is_active)
            yield *after, *after

    async def begin_adding(self, pilot, rows):
        await press(pilot, "a")
        await until(pilot, lambda: isinstance(pilot.app.screen, ChoiceDialog))
        await press(pilot, "down", "enter")
        await until(pilot, lambda: isinstance(pilot.app.focused, FieldBox))
        await press(pilot, *EXTRA)
        await until(pilot, lambda: pilot.app.focused.value == EXTRA)

    async def begin_removing(self, pilot, rows):
        rows.move_to([row.player.name for row in rows.items].index(EXTRA))
        await press(pilot, "d")
        await until(pilot, lambda: isinstance(pilot.app.screen, ChoiceDialog))
        await press(pilot, "down")

    def faults(self, reported):
        shown, following = reported[: len(reported) // 2], reported[len(reported) // 2 :]
        if len(list_rosters(rosters_dir())) != 1:
            yield "there is not one roster"
        club = self.club
        names = names_in(club)
        spots = {x.spot: place for place, x in enumerate(club.roster_file.players) if x.spot}
        saved = (EXTRA in names, *(spots[spot] for spot in sorted(spots)))
        if saved not in (shown, following):
            yield f"it showed {shown} but saved {saved}"
        if names not in (self.names, [*self.names, EXTRA]) or NOTE not in club.roster_file.text:
            yield "a player or a comment is lost"


def names_in(club):
    return [each.season.name for each in club.roster_file.players]


KINDS = {
    "game": Game,
    "tournament": Tournament,
    "season": Season,
    "draft": Drafting,
    "download": Download,
    "team": TeamEdit,
}
