"""The choices between picking two teams and seeing their lineup cards."""

from typing import ClassVar

from textual.binding import Binding, BindingType

from engine.imports.retrosheet.inventory import years_to_offer
from engine.rulebooks.rules import Option
from engine.setup.games import new_seed, usable_rules
from engine.setup.matchup import Matchup
from engine.storage.settings import Settings
from rosters.records import Club
from ttt_tui import setting_list
from ttt_tui.keys import in_order
from ttt_tui.screens.settings_page import SHARED_KEYS, SettingsPage
from ttt_tui.setting_list import DESIGNATED_HITTER, ERA, REAL_DICE, REVEAL, Groups, Setting

_MANAGED = Option(
    "managed",
    "You manage",
    "The computer manages the rest. Press Enter to go on to the lineup cards.",
    ("yours", "opponent", "both", "neither"),
)
_AT_HOME = Option(
    "your_team", "Home team", "The home team bats last, in its own park.", ("home", "away")
)
_WHY_DOWNLOAD = "With its season, a team has its usual batting order, park and lefty-righty splits."


class MatchupScreen(SettingsPage):
    HEADING = "Matchup"
    ABOUT = (
        "Enter accepts all that is shown, and goes on to the lineup cards. Up and Down choose a "
        "row, and Left, Right or a click changes it.\n\n"
        "What you accept is remembered for the next game, in which you again manage the team "
        "that you pick first. Settings has more of each game's rules.\n\n"
        f"{_WHY_DOWNLOAD} If that season is not stored, d offers to download it from Retrosheet."
    )
    BINDINGS: ClassVar[list[BindingType]] = in_order(
        Binding("enter", "accept", "Accept", key_display="Enter", tooltip="Go on to the lineups"),
        Binding("right,space", "turn(1)", "Change", key_display="←→"),
        Binding("d", "download", "Download", tooltip="Get the teams' seasons from Retrosheet"),
        *SHARED_KEYS,
    )

    def __init__(self, yours: Club, opponent: Club) -> None:
        super().__init__()
        self._saved = self.app.settings
        self.matchup = Matchup(yours, opponent, self._saved)

    @property
    def settings(self) -> Settings:
        return self.matchup.settings

    def groups(self) -> Groups:
        matchup, settings = self.matchup, self.settings
        names = (matchup.yours.short_title, matchup.opponent.short_title)
        return {
            "Teams": [
                Setting(_MANAGED._replace(words=names), matchup.managed),
                Setting(_AT_HOME._replace(words=names), settings.your_team),
            ],
            "Game": [setting_list.game_setting(settings)],
            "Rules": [
                setting_list.ruleset_setting(settings),
                *setting_list.general(settings, DESIGNATED_HITTER, ERA),
                *(each for each in setting_list.game_options(settings) if each.option.is_main),
                *setting_list.house_rules(settings),
            ],
            "Dice": setting_list.general(settings, REAL_DICE, REVEAL),
        }

    def adopt(self, settings: Settings) -> None:
        self.matchup.settings = settings
        self.show()

    def show(self) -> None:
        self.retitle(" at ".join(club.title for club in self.matchup.sides))
        super().show()

    def on_screen_resume(self) -> None:
        if self._saved != self.app.settings:  # The command palette leads to the settings screen.
            self._saved = self.app.settings
            self.adopt(self._saved)

    async def pick(self, setting: Setting, value: str) -> None:
        if setting.option.key == _MANAGED.key:
            self.matchup.manage(value, self._saved)
            self.show()
        else:
            await super().pick(setting, value)

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        if action == "download":
            return bool(years_to_offer(self.matchup.sides))
        return super().check_action(action, parameters)

    def why_unusable(self, key: str) -> str:
        if key == "d":
            return "There is nothing more to download for these teams."
        return super().why_unusable(key)

    async def action_download(self) -> None:
        if years := years_to_offer(self.matchup.sides):
            await self.app.offer_download(years, _WHY_DOWNLOAD, self.show)

    async def action_accept(self) -> None:
        with self.warning_of_errors():
            cards = self.matchup.pregame(usable_rules(self.settings, self.app.warn), new_seed())
            if self.settings != self._saved:
                self._saved = self.settings
                self.app.change_settings(self.settings)
            await self.app.show_lineups(cards)
