"""The pages of real history: a man's career, and a team's season."""

from collections.abc import Callable
from functools import partial

from engine.baseball.team import Player
from engine.report.card_chances import CardChances
from engine.report.career_page import career_page, real_team_page
from engine.report.links import CareerLink, Link, RealTeamLink
from engine.rulebooks.rulebook import Rulebook
from ttt_tui.base_app import BaseApp
from ttt_tui.screens.linked_page import LinkedPage
from ttt_tui.widgets.card import CardView


async def follow_real_link(app: BaseApp, link: Link) -> None:
    if isinstance(link, CareerLink):
        await app.push_screen(career_without_card(app, link.player_id))
    elif isinstance(link, RealTeamLink):
        page = real_team_page(link.club_id)
        await app.push_screen(LinkedPage(page, partial(follow_real_link, app)))


def career_without_card(app: BaseApp, player_id: str, player: Player | None = None) -> LinkedPage:
    return LinkedPage(career_page(player_id, player), partial(follow_real_link, app))


class CareerPage(LinkedPage):
    """A player's page outside a competition."""

    HEADING = "Player"

    def __init__(
        self,
        book: Rulebook,
        player: Player,
        chances: CardChances | None = None,
        jump: Callable[[str], object] | None = None,
    ) -> None:
        """With `jump`, choosing one of his teams closes the page and gives it that team's id."""
        self.book, self._jump = book, jump
        card = CardView(book)
        card.show(player, chances=chances)
        super().__init__(career_page(player.id, player), self._go_to, {"Card": card})

    async def _go_to(self, link: Link) -> None:
        if self._jump and isinstance(link, RealTeamLink):
            self.action_back()
            self._jump(link.club_id)
        else:
            await follow_real_link(self.app, link)
