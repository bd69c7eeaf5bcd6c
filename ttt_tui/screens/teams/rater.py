"""Deals the cards that the editor and its forms show."""

from collections.abc import AsyncIterator

from msgspec.structs import replace

from engine.baseball.team import Team
from engine.report.card_chances import Opposition, against_season
from engine.rulebooks.registry import rulebook
from engine.scouting.custom_club import CustomClub
from engine.setup.games import usable_rules
from engine.teams.custom.real_players import scouted
from engine.teams.entering import rate_unfinished
from ttt_tui.background import in_background
from ttt_tui.base_app import BaseApp


class TeamRater:
    """For one game. Share it: real players' cards are remembered only for the same rules."""

    def __init__(self, app: BaseApp, game: str = "") -> None:
        settings = replace(app.settings, game=game or app.settings.game)
        self.book = rulebook(settings.game)
        self._rules, self._era = usable_rules(settings, app.warn), settings.era

    async def scout(self, club: CustomClub) -> AsyncIterator[str]:
        """Do the slow part of `team` a man at a time, giving each one's name as he is begun."""
        for player in club.roster_file.players:
            if player.real:
                yield player.season.name
                await in_background(scouted, player.real.club)

    async def team(self, club: CustomClub) -> Team:
        return await in_background(rate_unfinished, club, self.book, self._rules, self._era)

    async def league(self, club: CustomClub) -> Opposition:
        host = club.roster_file.host
        return await in_background(
            against_season, self.book, self._rules, host.year, host.league, self._era
        )
