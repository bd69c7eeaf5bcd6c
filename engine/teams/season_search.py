"""Finds real players' seasons, to add to a team of the player's own."""

from collections import defaultdict

from engine.scouting.custom_club import RealPlayer
from engine.teams.custom.real_players import read_real_player
from engine.teams.search import search
from engine.text.words import words_of
from rosters import bundle
from rosters.decades import runs_created
from rosters.records import Club

_FATHER_AND_SON = ("sr", "jr")
_MOST_MEN = 5  # Each one's seasons are read at every key.
_FOR_A_TRIP = 0.25  # Judged: the runs, above an out, that a weak batter makes of one.


def find_seasons(text: str) -> list[RealPlayer]:
    """The seasons of the men who fit best, each man's best first; or else one team's men.

    >>> [each.club.id for each in find_seasons("ruth 27")][0]
    '1927-NYA'
    """
    words = words_of(text)
    hits = search(text) if words else []
    is_by_age = len(words) > 1 and words[-1] in _FATHER_AND_SON and not hits
    if is_by_age:  # The statistics give them one name.
        hits = search(" ".join(words[:-1]))
    hits = [hit for hit in hits if not hit.club.is_decade]
    seasons = defaultdict(list)
    for hit in hits:
        if hit.player:
            seasons[hit.player.id].append(hit.club.id)
    found = _men_of(hits[0].club) if hits and not hits[0].player else []
    men = list(seasons)[:_MOST_MEN]
    if is_by_age:
        men.sort(key=lambda man: min(seasons[man]), reverse=words[-1] == "jr")
    for man in men:
        own = (read_real_player(f"{man} {club}") for club in seasons[man])
        found += sorted(own, key=_worth, reverse=True)
    return found


def _men_of(club: Club) -> list[RealPlayer]:
    men = bundle.roster(club.id).players
    return sorted((RealPlayer(club, man) for man in men), key=_worth, reverse=True)


def _worth(real: RealPlayer) -> float:
    batting, pitching = real.season.batting, real.season.pitching
    runs = runs_created(batting) - _FOR_A_TRIP * batting.trips
    if pitching:
        club = real.club
        usual = (club.runs + club.runs_allowed) / max(1, 2 * 27 * club.games)  # For each out.
        runs += usual * pitching.outs - pitching.earned_runs
    return runs
