import pytest

from engine.baseball.regulations import regulations_of
from engine.errors import TeamError
from engine.match.setup import Setup
from engine.match.simulation import best_lineups, simulate
from engine.rulebooks.registry import DEFAULT_GAME, RULEBOOKS, rulebook
from engine.teams.entering import enter
from rosters import bundle
from tests.audit import audit
from tests.clubs import real_setup


@pytest.mark.parametrize("game", RULEBOOKS)
@pytest.mark.parametrize("club", ["1943-HG", "1877-LS1", "1915-KCF", "1871-FW1", "2025-SEA"])
def test_an_unusual_club_finishes_a_game_at_home_and_away(club, game):
    audit(simulate(real_setup(club, "1961-NYA", game=game)))
    audit(simulate(real_setup("1961-NYA", club, game=game)))


@pytest.mark.slow
@pytest.mark.parametrize("decade", range(1870, 2030, 10))
def test_every_club_finishes_a_game_or_says_that_it_cannot_field_nine(decade):
    book = rulebook(DEFAULT_GAME)
    rules = book.rules()
    clubs = [club for club in bundle.clubs().values() if club.year // 10 == decade // 10]
    assert clubs
    for seed, club in enumerate(clubs):
        if club.players < 9:
            with pytest.raises(TeamError, match="cannot field"):
                enter([club], book, rules)
            continue
        try:
            regulations = regulations_of(club.year, club.league)
            lineups = best_lineups(*enter([club, club], book, rules), regulations)
            for lineup in lineups:
                lineup.check(regulations)
            audit(simulate(Setup(book, rules, regulations, *lineups, seed)))
        except Exception as error:
            error.add_note(f"The club was {club.id}.")
            raise
