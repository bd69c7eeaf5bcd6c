"""A game with no questions asked, between two good teams of about the same strength."""

from random import Random

from msgspec.structs import replace

from engine.competition.ready_made import best_clubs
from engine.match.match import Match
from engine.rulebooks.rules import Rules
from engine.setup.matchup import Matchup
from engine.storage.settings import Settings
from rosters.records import Club

_GOOD_TEAMS = 120
_NEAREST = 8  # The opponent is one of so many, by rank.


def quick_pair(seed: int) -> tuple[Club, Club]:
    """One of the best teams since 1901, and one of another franchise that ranks close to it."""
    random, ranked = Random(seed), best_clubs(_GOOD_TEAMS)
    rank = random.randrange(len(ranked))
    others = [n for n, club in enumerate(ranked) if club.franchise != ranked[rank].franchise]
    others.sort(key=lambda other: abs(other - rank))
    return ranked[rank], ranked[random.choice(others[:_NEAREST])]


def quick_game(settings: Settings, rules: Rules, seed: int) -> Match:
    """The player manages one team, whatever the settings say."""
    matchup = Matchup(*quick_pair(seed), replace(settings, manage="home"))
    return matchup.pregame(rules, seed).start()
