"""The terms of a new draft."""

from collections.abc import Iterable

from engine.competition.config import FEWEST_CLUBS, MOST_CLUBS
from engine.competition.draft import Draft, read_seasons
from engine.setup.projects import draft_config
from engine.storage.draft_file import new_draft_path
from engine.text.plain import require_name
from ttt_tui.screens.projects.draft_room import scouting
from ttt_tui.screens.projects.forms import Field, FormScreen, attribute, number_from

_CAPS = {0: "none"} | {cap: str(cap) for cap in (50, 60, 75, 90, 110, 130)}
_LARGEST_CAP = 9999


class DraftSetupScreen(FormScreen):
    HEADING = "New draft"
    ABOUT = (
        "Each team drafts 25 men: eight regulars, six reserves, five starters and six relievers; "
        "or fewer from a small pool. The order reverses each round.\n\n"
        "A man is in the pool once, in the best of his seasons there, at his main position."
    )

    def __init__(self) -> None:
        super().__init__()
        self.seasons, self.owners, self.club_name, self.turn, self.cap = "1961", 4, "Hawks", 1, 0

    def fields(self) -> Iterable[Field]:
        self.turn = min(self.turn, self.owners)
        yield Field("Start", "Scout the pool and begin. Every pick is saved.", open=self._start)
        hint = "Years, spans and leagues, such as: 1927, 1950-1959 NL"
        field = attribute(self, "seasons", "Seasons", f"The pool of players. {hint}.", {})
        yield self.typed(field, hint, _read_pool)
        counts = {count: str(count) for count in range(FEWEST_CLUBS, 17)}
        field = attribute(self, "owners", "Teams", "Yours, and the computer's.", counts)
        yield self.typed(field, "How many teams.", number_from(FEWEST_CLUBS, MOST_CLUBS))
        field = attribute(self, "club_name", "Your team", "Enter renames it.", {})
        yield self.typed(field, "A name for your team.", require_name)
        turns = {turn: str(turn) for turn in range(1, self.owners + 1)}
        yield attribute(self, "turn", "Your pick", "Your place in the first round.", turns)
        about = (
            "A reserve costs about 1, a regular 3 and a great season 10. Enter takes any figure."
        )
        field = attribute(self, "cap", "Salary cap", about, _CAPS)
        yield self.typed(field, "The most that a team may pay, or 0.", number_from(0, _LARGEST_CAP))

    async def _start(self) -> None:
        game = self.app.settings.game
        config = draft_config(self.seasons, self.owners, self.turn, self.club_name, self.cap, game)

        async def begin(draft: Draft) -> None:
            await self.app.open_draft(new_draft_path(config), draft)

        await self.ask(scouting(config), begin)


def _read_pool(text: str) -> str:
    read_seasons(text)
    return " ".join(text.upper().split())
