"""Decides which of a site's links have pages, and names those pages."""

from collections import Counter, deque
from collections.abc import Iterator, Mapping

from engine.competition.projects.statistics import Statistics
from engine.competition.projects.stints import PlayerKey
from engine.report.links import GameLink, Link, PlayerLink, TeamLink

SiteLink = PlayerLink | TeamLink | GameLink


class Addresses:
    """A link gets its page when it is first met, so no link is dead and no page is unreachable."""

    def __init__(self, figures: Statistics, most: Mapping[type[SiteLink], int]) -> None:
        """`most` limits the pages of some kinds."""
        self._figures, self._most = figures, most
        self._names: dict[Link, str] = {}
        self._counts = Counter[type[SiteLink]]()
        self._unwritten = deque[tuple[str, SiteLink]]()

    def __len__(self) -> int:
        return self._counts.total()

    def name_of(self, link: Link) -> str:
        """Empty if it has no page. A name holds only numbers of ours, so it is safe in a path."""
        if link not in self._names:
            self._names[link] = self._new_name(link) if isinstance(link, SiteLink) else ""
        return self._names[link]

    def unwritten(self) -> Iterator[tuple[str, SiteLink]]:
        """With those that are met meanwhile."""
        while self._unwritten:
            yield self._unwritten.popleft()

    def _new_name(self, link: SiteLink) -> str:
        match link:
            case PlayerLink(club, place):
                first = PlayerLink(*self._figures.stints(PlayerKey(club, place))[0])
                if first != link:
                    return self.name_of(first)
                name = f"player-{club}-{place}"
            case TeamLink(club):
                name = f"team-{club}"
            case GameLink(key):
                name = f"game-{self._figures.project.results[key].serial}"
        if self._counts[type(link)] == self._most.get(type(link)):
            return ""
        self._counts[type(link)] += 1
        self._unwritten.append((name, link))
        return name
