"""Choosing the visitors and then the home team."""

from engine.setup.games import new_seed, pregame
from rosters.records import Club
from ttt_tui.screens.club_search import ClubSearch


class TeamsScreen(ClubSearch):
    HEADING = "New game"
    ABOUT = (
        'Type to search: a year and a name ("27 yanks"), an id (1927-NYA), a decade ("70s reds"), '
        'a league ("federal") or a player ("josh gibson"). Up and Down move through the teams, '
        "and Enter takes one: first the visitors, then the home team.\n\n"
        "Tab moves to the players and back, to look through their cards. A card marked "
        "~ Estimated rests on figures that nobody recorded at the time. "
        "There, E edits a player of one of your own rosters, or copies a real club to make one."
    )

    def on_mount(self) -> None:
        self._ask(None)

    async def choose(self, club: Club) -> None:
        if self.chosen:
            cards = pregame(self.chosen[0], club, self.app.settings, self._rules, new_seed())
            await self.app.show_lineups(cards)
        else:
            self._ask(club)

    def action_back(self) -> None:
        if self.chosen:
            self._ask(None)
        else:
            super().action_back()

    def _ask(self, visitors: Club | None) -> None:
        """Ask for the visitors; or, given them, for the home team."""
        self.chosen = [visitors] if visitors else []
        self.retitle(f"{visitors.title} at …" if visitors else "")
        self.start_search("Who is at home?" if visitors else "Who are the visitors?")
