"""Where a name or a score leads. Links of different kinds are never equal."""

from msgspec import Struct


class PlayerLink(Struct, frozen=True):
    """A man in a competition. His page covers all of his clubs, whichever one is named."""

    club: int
    place: int


class TeamLink(Struct, frozen=True):
    club: int


class GameLink(Struct, frozen=True):
    """A finished game that has a log."""

    key: str


class CareerLink(Struct, frozen=True):
    """A man's real career. The site has no page for it."""

    player_id: str


class RealTeamLink(Struct, frozen=True):
    """A real team's season, such as `1927-NYA`. The site has no page for it."""

    club_id: str


class SaveLink(Struct, frozen=True):
    """A save, by its name in the folder of saves. The site has no page for it."""

    name: str


Link = PlayerLink | TeamLink | GameLink | CareerLink | RealTeamLink | SaveLink
