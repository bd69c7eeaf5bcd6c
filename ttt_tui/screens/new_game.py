"""Choosing your team and then its opponent."""

from rosters.records import Club
from ttt_tui.screens.club_search import ClubSearch


class NewGameScreen(ClubSearch):
    HEADING = "New game"
    ABOUT = (
        'Type to search: a year and a name ("27 yanks"), an id (1927-NYA), a decade ("70s reds"), '
        'a league ("federal") or a player ("josh gibson"). Up and Down move through the teams, '
        "and Enter takes one: first your team, then its opponent. "
        "The next screen says who is at home.\n\n"
        "Tab moves to the players and back, to look through their cards. Enter on one opens his "
        "career, where Enter on any of his teams finds that one. A card marked "
        "~ Estimated rests on figures that nobody recorded at the time. "
        "There, e opens one of your own teams for editing, or copies a real team to make one."
    )

    def on_mount(self) -> None:
        self._ask(None)

    async def choose(self, club: Club) -> None:
        if self.chosen:
            await self.app.show_matchup(self.chosen[0], club)
        else:
            self._ask(club)

    def action_back(self) -> None:
        if self.chosen:
            self._ask(None)
        else:
            super().action_back()

    def _ask(self, yours: Club | None) -> None:
        """Ask for the player's team; or, given it, for the opponent."""
        self.chosen = [yours] if yours else []
        self.retitle(f"{yours.title} against …" if yours else "")
        self.start_search("Who is the opponent?" if yours else "Which is your team?")
