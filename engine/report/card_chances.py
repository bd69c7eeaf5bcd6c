"""A card's chances against some opponent, and which of its lines are in play against him."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from functools import lru_cache
from typing import NamedTuple, Protocol, TypeVar

from engine.baseball.game import Game
from engine.baseball.team import Player, Team
from engine.errors import TttError
from engine.manager.odds import samples
from engine.manager.odds.chances import Chances, chances_now, with_batter, with_pitcher
from engine.manager.odds.samples import Opponents
from engine.match.setup import Setup
from engine.rulebooks.card_rows import CardRow
from engine.rulebooks.rulebook import Rulebook
from engine.rulebooks.rules import Rules
from engine.rulebooks.strips import Strip, mean_strip
from engine.teams.entering import enter, league_clubs
from rosters import bundle
from rosters.records import write_year

_MOST_TEAMS = 8  # Rating more would slow the search, and hardly change the mean.

Item = TypeVar("Item")


class CardChances(NamedTuple):
    chances: Chances
    pitching: bool  # Whether they are what he allows.
    opponent: str
    in_play: tuple[CardRow, ...] = ()  # As `Display.matchup` gives them.
    strips: tuple[Strip, ...] = ()  # One for a batter, and several for a pitcher.

    @property
    def lead_in(self) -> str:
        """The words before the figures, which are sampled and may be a point out."""
        if self.pitching:
            return f"Allows {self.opponent} about"
        return f"Against {self.opponent}, about"

    def sentence(self) -> str:
        figures = ", ".join(f"{name} {chance}" for name, chance in self.chances.written())
        return f"{self.lead_in}: {figures}"


class Opposition(Protocol):
    """Whom the players of one team or list are measured against."""

    def opponent(self, pitching: bool) -> str:
        """Whom a batter faces, or a pitcher."""

    def chances(self, player: Player, pitching: bool) -> CardChances: ...


class TypicalOpposition:
    """Many players, each as often as he really played. Half of the turns are at home."""

    def __init__(self, book: Rulebook, rules: Rules, everyone: Team, name: str) -> None:
        self._book, self._rules, self._everyone, self._name = book, rules, everyone, name

    def opponent(self, pitching: bool) -> str:
        return f"{self._name} {'hitters' if pitching else 'pitchers'}"

    def chances(self, player: Player, pitching: bool) -> CardChances:
        endings = samples.typical_chances(self._rules, self._everyone, player, pitching)
        strips = _typical_strips(self._book, self._rules, self._everyone, player, pitching)
        chances = Chances.of_endings(endings)
        return CardChances(chances, pitching, self.opponent(pitching), strips=strips)


class LineupOpposition:
    """Before a game, a batter faces the other starter, and a pitcher the other nine batters."""

    def __init__(self, setup: Setup, home: bool) -> None:
        self._setup, self._home = setup, home
        self._own, self._other = (setup.home, setup.away) if home else (setup.away, setup.home)

    def opponent(self, pitching: bool) -> str:
        return "the other lineup" if pitching else _pitcher_name(self._other.pitcher)

    def chances(self, player: Player, pitching: bool) -> CardChances:
        rules, own, other = self._setup.rules, self._own, self._other
        if pitching:
            teams = Opponents(rules, other.team, own.team, not self._home)
            batters = tuple(batter for batter, _ in other.order)
            endings = samples.lineup_chances(teams, batters, player)
            games = [samples.game_between(teams, batter, player) for batter in batters]
        else:
            teams = Opponents(rules, own.team, other.team, self._home)
            endings = samples.matchup_chances(teams, player, other.pitcher)
            games = [samples.game_between(teams, player, other.pitcher)]
        lines = _lines_in_play(self._setup.book, games, pitching)
        strips = _strips(self._setup.book, rules, games, pitching)
        chances = Chances.of_endings(endings)
        return CardChances(chances, pitching, self.opponent(pitching), lines, strips)


class GameOpposition:
    """In a game, a batter faces the other side's pitcher, and a pitcher its next batter."""

    def __init__(self, setup: Setup, game: Game, home: bool) -> None:
        self._setup, self._game = setup, game
        self._own, self._other = game.side(home), game.side(not home)
        self._batter = self._other.order[self._other.due_up].player
        self._pitcher = self._other.outing.player
        self._known: dict[tuple[Player, bool], CardChances] = {}

    def opponent(self, pitching: bool) -> str:
        if pitching:
            return f"{self._batter.short_name} ({self._batter.bats})"
        return _pitcher_name(self._pitcher)

    def chances(self, player: Player, pitching: bool) -> CardChances:
        if (player, pitching) not in self._known:
            game = self._game_with(player, pitching)
            self._known[player, pitching] = CardChances(
                chances_now(self._setup.rules, game),
                pitching,
                self.opponent(pitching),
                _lines_in_play(self._setup.book, [game], pitching),
                _strips(self._setup.book, self._setup.rules, [game], pitching),
            )
        return self._known[player, pitching]

    def _game_with(self, player: Player, pitching: bool) -> Game:
        """This moment with him in it; or, if he must wait for the sides to change, a fresh one."""
        game, rules, own, other = self._game, self._setup.rules, self._own, self._other
        if pitching and own is game.fielding:
            return with_pitcher(game, player)
        if pitching:
            teams = Opponents(rules, other.team, own.team, other.home)
            return samples.game_between(teams, self._batter, player)
        if own is game.batting:
            return with_batter(game, player)
        teams = Opponents(rules, own.team, other.team, own.home)
        return samples.game_between(teams, player, self._pitcher)


def against_players(
    book: Rulebook, rules: Rules, team: Team, players: Iterable[Player], name: str
) -> TypicalOpposition:
    """Players of many teams. The one team given lends them its fielding ratings."""
    return TypicalOpposition(book, rules, replace(team, players=tuple(players)), name)


def against_teams(
    book: Rulebook, rules: Rules, teams: Sequence[Team], name: str
) -> TypicalOpposition:
    players = (player for team in teams for player in team.players)
    return against_players(book, rules, teams[0], players, name)


def against_league(book: Rulebook, rules: Rules, team: Team, era: str) -> TypicalOpposition:
    """The league of a team that was entered alone; or its own men, if it had no real league."""
    club = bundle.clubs().get(team.id)
    if club is not None:
        try:
            return against_season(book, rules, club.year, club.league, era)
        except TttError:
            pass
    return TypicalOpposition(book, rules, team, "his own team's")


def spread_sample(items: Sequence[Item]) -> list[Item]:
    """As many teams as make a typical opponent, evenly spaced.

    >>> spread_sample(range(16))
    [1, 3, 5, 7, 9, 11, 13, 15]
    """
    count = min(len(items), _MOST_TEAMS)
    return [items[(2 * place + 1) * len(items) // (2 * count)] for place in range(count)]


@lru_cache(maxsize=16)
def against_season(
    book: Rulebook, rules: Rules, year: int, league: str, era: str
) -> TypicalOpposition:
    standings = sorted(league_clubs(year, league), key=lambda club: club.wins - club.losses)
    teams = enter(spread_sample(standings), book, rules, era)
    return against_teams(book, rules, teams, f"{write_year(year, league)} {league}")


def _lines_in_play(book: Rulebook, games: Iterable[Game], pitching: bool) -> tuple[CardRow, ...]:
    matchups = map(book.display.matchup, games)
    rows = (pitchers if pitching else batters for batters, pitchers in matchups)
    return tuple(dict.fromkeys(rows))


def _strips(
    book: Rulebook, rules: Rules, games: Iterable[Game], pitching: bool
) -> tuple[Strip, ...]:
    """Each is the mean of its kind over the games."""
    if book.strips is None:
        return ()
    if not pitching:
        return (mean_strip([book.strips.swing_strip(rules, game) for game in games]),)
    by_game = [book.strips.pitching_strips(rules, game) for game in games]
    return tuple(map(mean_strip, zip(*by_game, strict=True)))


@lru_cache(maxsize=4096)
def _typical_strips(
    book: Rulebook, rules: Rules, others: Team, player: Player, pitching: bool
) -> tuple[Strip, ...]:
    return _strips(book, rules, samples.typical_games(rules, others, player, pitching), pitching)


def _pitcher_name(pitcher: Player) -> str:
    return f"{pitcher.short_name} ({pitcher.throws})"
