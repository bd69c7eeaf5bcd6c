"""The kinds of record, in the order that the book lists them."""

from enum import StrEnum

from engine.baseball.stats import write_average, write_era

PLACES = 5
LONG_SEASON = 100  # Games. A rate from a shorter season ranks after all those from longer ones.


class Category(StrEnum):
    """Each is its own title."""

    TEAM_RECORD = "Best record"
    AVERAGE = "Batting average"
    HOMERS = "Home runs"
    RUNS_BATTED_IN = "Runs batted in"
    HITS = "Hits"
    STEALS = "Steals"
    HITTING_STREAK = "Hitting streak"
    ERA = "Earned run average"
    WINS = "Wins"
    STRIKEOUTS = "Strikeouts"
    SAVES = "Saves"
    WINNING_STREAK = "Winning streak"

    GAME_HOMERS = "Home runs in a game"
    GAME_RUNS_BATTED_IN = "RBI in a game"
    GAME_HITS = "Hits in a game"
    GAME_TOTAL_BASES = "Total bases in a game"
    GAME_STEALS = "Steals in a game"
    GAME_STRIKEOUTS = "Strikeouts in a game"
    GAME_RUNS = "Runs by a team"
    GAME_COMEBACK = "Runs overcome to win"
    GAME_INNINGS = "Innings in a game"

    @property
    def is_of_a_game(self) -> bool:
        return self.name.startswith("GAME_")

    @property
    def low_is_good(self) -> bool:
        return self is Category.ERA

    def is_too_short(self, games: int) -> bool:
        is_rate = self in (Category.TEAM_RECORD, Category.AVERAGE, Category.ERA)
        return is_rate and games < LONG_SEASON

    def write(self, value: float) -> str:
        """
        >>> Category.AVERAGE.write(0.4057), Category.ERA.write(1.123), Category.HITS.write(262)
        ('.406', '1.12', '262')
        """
        if self in (Category.TEAM_RECORD, Category.AVERAGE):
            return write_average(value)
        return write_era(value) if self is Category.ERA else f"{value:.0f}"
