"""Finds real players' seasons, to add to a team of the player's own."""

from collections import defaultdict

from engine.scouting.custom_club import RealPlayer
from engine.teams.custom.real_players import read_real_player
from engine.teams.search import search
from engine.text.words import words_of
from rosters import bundle, formulas
from rosters.records import Club

_MOST_MEN = 5  # Each one's seasons are read at every key.
# Judged: rough values in runs, which only put one man's seasons in order.
_FOR_A_BASE, _FOR_AN_OUT = 0.33, -0.14


def find_seasons(text: str) -> list[RealPlayer]:
    """The seasons of the men who fit best, each man's best first; or else one team's men.

    >>> [each.club.id for each in find_seasons("ruth 27")][0]
    '1927-NYA'
    """
    hits = search(text) if words_of(text) else []
    hits = [hit for hit in hits if not hit.club.is_decade]
    seasons = defaultdict(list)
    for hit in hits:
        if hit.player:
            seasons[hit.player.id].append(hit.club.id)
    found = _men_of(hits[0].club) if hits and not hits[0].player else []
    for man, clubs in list(seasons.items())[:_MOST_MEN]:
        own = (read_real_player(f"{man} {club}") for club in clubs)
        found += sorted(own, key=_worth, reverse=True)
    return found


def _men_of(club: Club) -> list[RealPlayer]:
    men = bundle.roster(club.id).players
    return sorted((RealPlayer(club, man) for man in men), key=_worth, reverse=True)


def _worth(real: RealPlayer) -> float:
    batting, pitching = real.season.batting, real.season.pitching
    bases = formulas.total_bases(batting) + batting.walks + (batting.steals or 0)
    runs = _FOR_A_BASE * bases + _FOR_AN_OUT * (batting.at_bats - batting.hits)
    if pitching:
        club = real.club
        usual = (club.runs + club.runs_allowed) / max(1, 2 * 27 * club.games)  # For each out.
        runs += usual * pitching.outs - pitching.earned_runs
    return runs
