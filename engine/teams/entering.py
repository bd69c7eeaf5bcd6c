"""Enters clubs in a game or a competition, rated for a common era."""

import re
from collections.abc import Sequence
from math import fsum

from engine.baseball.team import Team
from engine.errors import MalformedError, TeamError
from engine.rulebooks.rulebook import Rulebook
from engine.rulebooks.rules import Rules
from engine.rulebooks.typed_ratings import Conditions
from engine.scouting.custom_club import CustomClub
from engine.scouting.league_season import Environment, league_season_of
from engine.scouting.rates import mean
from engine.teams.custom.cards import as_typed
from engine.teams.custom.real_players import add_real_players
from engine.teams.custom.roles import with_roles
from engine.teams.drafted import DraftedClub, assemble, in_roles
from rosters import bundle
from rosters.records import LEAGUE_NAMES, Club

MIDPOINT, RAW = "midpoint", "raw"


def enter(clubs: Sequence[Club], book: Rulebook, rules: Rules, era: str = MIDPOINT) -> list[Team]:
    """A new team for each club, even for one that is named twice.

    `era` is `midpoint`, for the middle of the clubs' own; `raw`, for each card as its own season
    made it; or a league-season such as `1968-NL`.
    """
    for club in clubs:
        require_nine(club)
    common = _common_environment(clubs, book, era)

    def rated_team(club: Club) -> Team:
        if isinstance(club, DraftedClub):
            return assemble(club, {each.id: rated_team(each) for each in set(club.sources)}, book)
        team = _rate(club, book, rules, common)
        if isinstance(club, CustomClub):
            return with_roles(team, club.roster_file)
        return in_roles(team, bundle.decades()[club.id].roles) if club.is_decade else team

    return [rated_team(club) for club in clubs]


def rate_unfinished(club: CustomClub, book: Rulebook, rules: Rules, era: str) -> Team:
    """The cards of a roster, however few its men are, and before any is given a role."""
    if not club.players:
        return Team(club.id, club.year, club.name, club.league, ())
    return _rate(club, book, rules, _common_environment([club], book, era))


def require_nine(club: Club) -> None:
    if isinstance(club, CustomClub) and not club.roster_file.is_finished:
        raise TeamError(
            f"The {club.title} need more players. Add them under Teams, on the home screen."
        )
    if club.players < 9:
        raise TeamError(
            f"The {club.title} cannot field a team: the records name {club.players} players."
        )


def environment_of(era: str) -> Environment:
    """The environment of a league-season, written as `1968-NL`."""
    if not (found := re.fullmatch(r"([0-9]{4})[- ](\w+)", era.strip().upper())):
        fault = f"{era!r} is not an era" if era.strip() else "No era was given"
        raise MalformedError(
            f"{fault}. Give a year and a league, such as 1968-NL. "
            "Or use midpoint (meet halfway) or raw (each its own)."
        )
    return league_season_of(league_clubs(int(found[1]), found[2])[0]).environment


def league_clubs(year: int, league: str | None = None) -> list[Club]:
    """The clubs of a season that can field a team: one league's, or all."""
    clubs = [club for club in bundle.clubs_of(year) if club.players >= 9]
    if not clubs:
        years = [club.year for club in bundle.clubs().values()]
        raise TeamError(f"There is no {year} season. Choose from {min(years)} to {max(years)}.")
    chosen = [club for club in clubs if league is None or club.league == league.upper()]
    if not chosen:
        codes = sorted({club.league for club in clubs})
        leagues = ", ".join(f"{x} ({LEAGUE_NAMES[x]})" if x in LEAGUE_NAMES else x for x in codes)
        raise TeamError(f"There was no league {league!r} in {year}. Choose from: {leagues}.")
    return chosen


def _rate(club: Club, book: Rulebook, rules: Rules, era: Environment | None) -> Team:
    league_season = league_season_of(club)
    rated_for = era or league_season.environment
    team = book.ratings.rate_team(league_season, club, rated_for, rules)
    if isinstance(club, CustomClub):
        add_real_players(team, club, book, rules, era)
        team = as_typed(team, club.roster_file, book, Conditions(rules, league_season, rated_for))
    book.apply_options(team, rules)
    return team


def _common_environment(clubs: Sequence[Club], book: Rulebook, era: str) -> Environment | None:
    if era == RAW:
        return None
    if era != MIDPOINT and book.rerates:
        return environment_of(era)
    return _midpoint([_own_environment(club) for club in clubs])


def _own_environment(club: Club) -> Environment:
    sources = club.sources if isinstance(club, DraftedClub) else [club]
    return _midpoint([league_season_of(each).environment for each in sources])


def _midpoint(environments: Sequence[Environment]) -> Environment:
    if len(set(environments)) == 1:
        return environments[0]
    errors = fsum(each.errors for each in environments) / len(environments)
    return Environment(mean((each.hitters, 1) for each in environments), errors)
