"""What can be changed in a project once it has begun."""

from collections.abc import Iterable
from copy import copy

from engine.competition.projects.roster_moves import set_terms
from engine.storage.project_folder import ProjectFolder
from ttt_tui.screens.projects import forms
from ttt_tui.screens.projects.forms import Field, FormScreen, attribute


class TermsScreen(FormScreen):
    HEADING = "Terms of a series"
    ABOUT = "These hold for one series, and can be changed until its first game."

    def __init__(self, folder: ProjectFolder, key: str) -> None:
        super().__init__()
        self._folder, self._series = folder, folder.project.draw.series[key]
        self._terms = copy(self._series.terms)

    def fields(self) -> Iterable[Field]:
        terms, config = self._terms, self._folder.project.config
        self.retitle(self._series.round)
        yield Field("Accept", "Play the series on these terms.", open=self._accept)
        yield attribute(terms, "best_of", "Length", "The most games it can take.", forms.LENGTHS)
        yield forms.hitter_field(terms, config)
        yield self.era_field(terms, {"": "the competition's"} | forms.ERAS)
        yield from forms.travel_fields(terms, config)

    async def _accept(self) -> None:
        set_terms(self._folder.project, self._series.key, self._terms)
        self._folder.save_if_possible()
        self.action_back()


class OptionsScreen(FormScreen):
    HEADING = "Competition options"
    ABOUT = "Each change is saved at once, and holds from the next game that is started."

    def __init__(self, folder: ProjectFolder) -> None:
        super().__init__()
        self._folder = folder

    def fields(self) -> Iterable[Field]:
        return forms.discipline_fields(self._folder.project.config)

    def action_turn(self, step: int) -> None:
        super().action_turn(step)
        self._folder.save_if_possible()
