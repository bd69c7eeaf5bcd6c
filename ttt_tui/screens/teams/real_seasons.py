"""Adding real players to a team, one after another."""

from collections.abc import Callable

from textual.content import Content

from engine.errors import TttError
from engine.report.columns import fit
from engine.report.players import season_in_brief
from engine.report.team_needs import team_needs
from engine.scouting.custom_club import RealPlayer
from engine.setup.team_editor import TeamEditor
from engine.teams import search
from engine.teams.season_search import find_seasons
from ttt_tui.screens.dialogs import ListingDialog

_MARK, _NAME, _POSITION, _FIGURES = 2, 19, 3, 22


class RealSeasonDialog(ListingDialog[None, RealPlayer]):
    """It stays open, so that a whole team is a name and Enter for each man."""

    def __init__(self, editor: TeamEditor, added: Callable[[], object]) -> None:
        super().__init__("Add real players", placeholder="willie mays, ruth 1927, 75 reds…")
        self.add_class("-wide")
        self._frame.border_subtitle = "Enter adds, Esc closes"
        self._editor, self._added = editor, added

    def on_mount(self) -> None:
        self.run_worker(search.prepare, thread=True)
        self._say("Type a name. Each man's best season is first.")

    def find(self, text: str) -> list[RealPlayer]:
        return find_seasons(text)

    def describe(self, item: RealPlayer, width: int) -> Content:
        position, figures = season_in_brief(item.season)
        room = width - _MARK - _NAME - _POSITION - _FIGURES - 2
        return Content.assemble(
            (fit("✓" if self._editor.has(item) else "", _MARK), "$success"),
            fit(item.season.name, _NAME),
            (f" {fit(item.club.short_title, room)} ", "$primary"),
            (fit(position, _POSITION) + figures.rjust(_FIGURES), "$secondary"),
        )

    def choose(self, item: RealPlayer) -> None:
        try:
            self._editor.add_real(item)
        except TttError as error:
            self._note.update(Content.styled(str(error), "$error"))
        else:
            self._say(f"Added {item.season.name}, of the {item.club.title}.")
            self._added()
        self._box.select_all()  # The next name replaces it, and the list stays for a teammate.
        self._found.refresh()

    def _say(self, news: str) -> None:
        needs = team_needs(self._editor.club.roster_file)
        self._note.update(Content.assemble((news, "$foreground"), "\n", needs))
