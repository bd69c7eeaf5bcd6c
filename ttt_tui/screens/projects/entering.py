"""Choosing the clubs of a project."""

from collections.abc import Callable, Sequence
from typing import ClassVar

from textual.binding import Binding, BindingType

from engine.competition.config import FEWEST_CLUBS, MOST_CLUBS
from engine.teams.search import MatchQuality, SearchResult
from rosters.records import Club
from ttt_tui.keys import in_order
from ttt_tui.screens.club_search import ClubSearch

_WITH_THE_FIELD = ("withdraw", "reseed")


class EntryScreen(ClubSearch):
    """With nothing typed, and enough clubs entered, the list shows them and Enter goes on."""

    HEADING = "Enter the teams"
    ABOUT = (
        'Type to search ("27 yanks", "70s reds", "josh gibson"), and press Enter to enter the team '
        "at the cursor. Any eras may meet, and drafted teams are listed too.\n\n"
        "With nothing typed the list shows the teams entered so far, and Enter goes on with them."
    )
    BINDINGS: ClassVar[list[BindingType]] = in_order(
        Binding("delete", "withdraw", "Withdraw", key_display="Del"),
        Binding("minus", "reseed(-1)", "Seed", key_display="-+", tooltip="Seed it higher or lower"),
        Binding("plus,equals_sign", "reseed(1)", show=False),
    )

    def __init__(
        self, clubs: Sequence[Club], then: Callable[[list[Club]], object], most: int = MOST_CLUBS
    ) -> None:
        super().__init__()
        self.chosen, self._then, self._most = list(clubs), then, most

    @property
    def _shows_field(self) -> bool:
        return len(self.chosen) >= FEWEST_CLUBS and not self._search.value.strip()

    def on_mount(self) -> None:
        self._prompt()

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        if action in _WITH_THE_FIELD:
            return self._shows_field
        return super().check_action(action, parameters)

    def hits(self, text: str) -> list[SearchResult]:
        self.refresh_bindings()
        if self._shows_field:
            return [SearchResult(club, MatchQuality.NAMED) for club in self.chosen]
        return super().hits(text)

    async def choose(self, club: Club) -> None:
        if not self._shows_field:
            self.chosen = [*self.chosen[: self._most - 1], club]
            if len(self.chosen) < self._most:
                self._prompt()
                return
        if self.is_active:
            await self.app.pop_screen()
            self.app.screen.call_later(self._then, self.chosen)

    def action_withdraw(self) -> None:
        del self.chosen[self._clubs.cursor]
        self._prompt(self._clubs.cursor)

    def action_reseed(self, step: int) -> None:
        place = self._clubs.cursor
        if 0 <= place + step < len(self.chosen):
            self.chosen.insert(place + step, self.chosen.pop(place))
            self._prompt(place + step)

    def _prompt(self, cursor: int | None = None) -> None:
        count = len(self.chosen)
        if count >= FEWEST_CLUBS:
            self.start_search(f"Type another team, or press Enter to go on with these {count}")
            self._clubs.move_to(count if cursor is None else cursor)
        else:
            self.start_search("Who else?" if count else "Who is first?")
        self.retitle(f"{count} entered: {self.chosen[-1].title}" if count else "")
