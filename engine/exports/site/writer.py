"""Writes the site as a folder with a file for each page, or as one file that needs no other."""

from collections.abc import Callable, Iterator, Mapping
from pathlib import Path

from markupsafe import Markup

from engine.competition.projects.project import Project
from engine.competition.projects.statistics import Statistics
from engine.competition.projects.stints import PlayerKey
from engine.exports.html import card_blocks, render_page
from engine.exports.site.addresses import Addresses, SiteLink
from engine.exports.site.charts import plot
from engine.exports.site.contents import menu_pages
from engine.exports.writing import write_exports
from engine.report.box_score import box_score
from engine.report.links import GameLink, Link, PlayerLink, TeamLink
from engine.report.pages import Page
from engine.report.projects.game_page import game_page
from engine.report.projects.leaders import LeagueRanks
from engine.report.projects.player_page import player_page
from engine.report.projects.results import project_status
from engine.report.projects.team_page import team_page
from engine.report.scorecard import scorecards

# One file has every page of a competition of up to this many games, and otherwise only some.
MOST_GAMES_IN_FULL = 100
LATEST_GAMES = 50  # Each takes about 50 kB, as does a player's season.
_SOME_PAGES: dict[type[SiteLink], int] = {GameLink: LATEST_GAMES + 10, PlayerLink: 100}
_FRONT = "index"


def fits_one_file(project: Project) -> bool:
    return sum(1 for result in project.results.values() if result.has_log) <= MOST_GAMES_IN_FULL


def site_in_one_file(project: Project, tell: Callable[[str], None] = lambda note: None) -> str:
    """A browser shows one page of it at a time. `tell` hears how far it has got."""
    site = _Site(project, "#{}", {} if fits_one_file(project) else _SOME_PAGES)
    site.reserve_pages()
    return site.frame(project.config.title, [text for _, _, text in site.pages(tell)], True)


def write_site(
    project: Project, folder: Path, tell: Callable[[str], None] = lambda note: None
) -> Path:
    """It returns the front page. `tell` hears how far it has got."""
    site = _Site(project, "{}.html", {})

    def texts() -> Iterator[tuple[str, str]]:
        yield "site.css", render_page("site_styles.css")
        for name, title, text in site.pages(tell):
            yield f"{name}.html", site.frame(f"{title} · {project.config.title}", [text], False)

    write_exports(folder, texts())
    return folder / f"{_FRONT}.html"


class _Site:
    def __init__(self, project: Project, address: str, most: Mapping[type[SiteLink], int]) -> None:
        """`address` has a `{}` for a page's name."""
        self._project, self._figures, self._address = project, Statistics(project), address
        self._addresses = Addresses(self._figures, most)
        self._menu = {
            name.lower() if number else _FRONT: (name, page)
            for number, (name, page) in enumerate(menu_pages(project).items())
        }
        self._mine, self._ranks = project.config.followed_clubs, LeagueRanks(self._figures)

    def reserve_pages(self) -> None:
        """For the latest games and the player's own team, before others take the room."""
        logged = [result for result in self._figures.results() if result.has_log]
        for result in logged[-LATEST_GAMES:]:
            self._addresses.name_of(GameLink(result.fixture.key))
        for club in self._mine[:1]:
            for place in range(len(self._project.clubs.team(club).players)):
                self._addresses.name_of(PlayerLink(club, place))

    def pages(self, tell: Callable[[str], None]) -> Iterator[tuple[str, str, str]]:
        """Each with its name and its title."""
        for name, (_, page) in self._menu.items():
            yield self._written(name, page)
        for number, (name, link) in enumerate(self._addresses.unwritten(), 1):
            tell(f"Writing page {number:,} of {len(self._addresses):,} so far")
            yield self._linked_page(name, link)

    def frame(self, title: str, pages: list[str], is_one_file: bool) -> str:
        return render_page(
            "site.html",
            title=title,
            competition=self._project.config.title,
            status=project_status(self._project),
            menu=[(self._address.format(name), label) for name, (label, _) in self._menu.items()],
            pages=map(Markup, pages),
            is_one_file=is_one_file,
        )

    def _linked_page(self, name: str, link: SiteLink) -> tuple[str, str, str]:
        project, figures = self._project, self._figures
        match link:
            case TeamLink(club):
                return self._written(name, team_page(figures, club))
            case PlayerLink(club, place):
                who = PlayerKey(club, place)
                card = card_blocks(project.book.full_card(figures.player(who), project.rules))
                page = player_page(figures, who, links_career=False, ranks=self._ranks)
                return self._written(name, page, card=card)
            case GameLink(key):
                result = project.results[key]
                game = project.game_of(result)
                cards = zip(scorecards(game), box_score(game).sides, strict=True)
                page = game_page(figures, result, game)
                return self._written(name, page, scorecards=list(cards))

    def _written(self, name: str, page: Page, **more: object) -> tuple[str, str, str]:
        context = {"href": self._href, "plot": plot, "mine": self._mine, **more}
        return name, page.title, render_page("site_page.html", name=name, page=page, **context)

    def _href(self, link: Link | None) -> str:
        name = self._addresses.name_of(link) if link else ""
        return name and self._address.format(name)
