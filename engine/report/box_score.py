"""A game's box score as plain data, for any renderer. The game may still be in progress."""

from collections import Counter
from collections.abc import Iterable, Mapping
from typing import NamedTuple

from engine.baseball.field import POSITION_LABELS
from engine.baseball.game import Game
from engine.baseball.log import NOT_BATTING, Change, Turn
from engine.baseball.no_hitters import no_hitter
from engine.baseball.regulations import INNINGS
from engine.baseball.side import Appearance, Outing, Side
from engine.baseball.stats import Stats, write_average, write_innings
from engine.baseball.team import Player, Team
from engine.report.background import Background
from engine.report.players import era_or_dashes
from engine.report.situation import half_inning
from engine.text.prose import counted, ordinal

# Each heading or label, with the field of `Stats` that it shows.
BATTING_COLUMNS = {
    "AB": "at_bats", "R": "runs", "H": "hits", "RBI": "runs_batted_in", "BB": "walks",
    "SO": "strikeouts", "PO": "putouts", "A": "assists",
}  # fmt: skip
PITCHING_COLUMNS = {
    "IP": "outs", "H": "hits", "R": "runs", "ER": "earned_runs", "BB": "walks",
    "SO": "strikeouts", "HR": "homers", "BF": "plate_appearances",
}  # fmt: skip
_PLAYER_NOTES = {
    "2B": "doubles", "3B": "triples", "HR": "homers", "SH": "sacrifices", "SF": "sacrifice_flies",
    "HBP": "hit_by_pitch", "IBB": "intentional_walks", "GIDP": "grounded_into_double_plays",
    "SB": "steals", "CS": "caught_stealing", "E": "errors", "PB": "passed_balls",
}  # fmt: skip
_PITCHER_NOTES = {"WP": "wild_pitches", "BK": "balks"}
_WITH_TOTALS = ("doubles", "triples", "homers", "steals", "caught_stealing", "errors")
_DECISIONS = {"BS": "blown_saves", "H": "holds", "W": "wins", "L": "losses", "S": "saves"}

# In a competition, with this game. Outside one it is empty.
_RunningTotals = Mapping[Player, Stats]


class BattingLine(NamedTuple):
    player: Player
    slot: int
    positions: str  # In the order that he played them, as in `PH-LF`.
    substitute: bool
    stats: Stats
    average: str = ""  # In the competition so far.


class PitchingLine(NamedTuple):
    player: Player
    decision: str  # Such as `(W)` or `(BS, L)`; in a competition, `W (12-4)` or `H (9)`.
    stats: Stats
    earned_run_average: str = ""  # In the competition so far.


class Note(NamedTuple):
    label: str  # Such as `2B`.
    text: str  # Such as `Ruth, Gehrig 2`; in a competition, `Ruth (41), Gehrig 2 (37)`.


class TeamBox(NamedTuple):
    team: Team
    innings: tuple[str, ...]  # Runs in each; empty if still to come, and `X` if not needed.
    runs: int
    hits: int
    errors: int
    batting: tuple[BattingLine, ...]
    batting_totals: Stats
    pitching: tuple[PitchingLine, ...]
    notes: tuple[Note, ...]
    no_hitter: Note | None  # If its pitchers threw one. It is also the first of the notes.
    has_totals: bool = False  # Whether its lines have averages.


class BoxScore(NamedTuple):
    title: str
    status: str  # Such as `Final`, `Final, 11 innings` or `Top 6th, 1 out`.
    away: TeamBox
    home: TeamBox
    decisions: tuple[Note, ...]  # The win, the loss and any save, once the game is over.

    @property
    def sides(self) -> tuple[TeamBox, TeamBox]:
        return self.away, self.home


def box_score(game: Game, background: Background | None = None) -> BoxScore:
    """With a background, it has running totals."""
    batting, pitching = _running_totals(game, background) if background else ({}, {})
    awarded = zip("WLS", game.decisions or (), strict=False)
    decisions = [
        Note(letter, outing.player.name + _record(letter, pitching.get(outing.player)))
        for letter, outing in awarded
        if outing
    ]
    return BoxScore(
        f"{game.away.team.title} at {game.home.team.title}",
        _status(game),
        _team_box(game, game.away, batting, pitching),
        _team_box(game, game.home, batting, pitching),
        tuple(decisions),
    )


def figures(stats: Stats, columns: dict[str, str]) -> list[str]:
    """The cells of one line, under `BATTING_COLUMNS` or `PITCHING_COLUMNS`.

    >>> figures(Stats(outs=14, hits=5), PITCHING_COLUMNS)[:3]
    ['4.2', '5', '0']
    """
    return [
        write_innings(stats.outs) if field == "outs" else str(getattr(stats, field))
        for field in columns.values()
    ]


def decision_letters(outing: Stats) -> list[str]:
    """
    >>> decision_letters(Stats(wins=1, blown_saves=1))
    ['BS', 'W']
    """
    return [letter for letter, field in _DECISIONS.items() if getattr(outing, field)]


def overruled(game: Game, side: Side) -> list[tuple[Player, int]]:
    """The batter and inning of each of a side's plays that a person has overruled."""
    if not any(isinstance(step, Turn) and step.overrule for step in game.log):
        return []
    return [
        (before.batter.player, before.inning)
        for before, step in game.history()
        if isinstance(step, Turn) and step.overrule and before.batting.home == side.home
    ]


def _running_totals(game: Game, background: Background) -> tuple[_RunningTotals, _RunningTotals]:
    players = (man.player for side in game.sides for man in side.appearances)
    so_far = {player: background.so_far(game, player) for player in players}
    return (
        {player: each.batting for player, each in so_far.items()},
        {player: each.pitching for player, each in so_far.items()},
    )


def _record(letter: str, total: Stats | None) -> str:
    if total is None:
        return ""
    if letter in ("W", "L"):
        return f" ({total.wins}-{total.losses})"
    return f" ({getattr(total, _DECISIONS[letter])})"


def _pitching_line(outing: Outing, total: Stats | None) -> PitchingLine:
    stats = outing.stats
    decision = ", ".join(letter + _record(letter, total) for letter in decision_letters(stats))
    if total is None:
        return PitchingLine(outing.player, f"({decision})" if decision else "", stats)
    return PitchingLine(outing.player, decision, stats, era_or_dashes(total))


def _average(total: Stats | None) -> str:
    if total is None:
        return ""
    return write_average(total.average) if total.at_bats else "--"


def _status(game: Game) -> str:
    if game.over:
        return "Final" if game.inning == INNINGS else f"Final, {game.inning} innings"
    return f"{half_inning(game.inning, game.batting.home)}, {game.outs} out"


def _team_box(game: Game, side: Side, batting: _RunningTotals, pitching: _RunningTotals) -> TeamBox:
    innings = [str(runs) for runs in side.line_score]
    length = game.inning if game.over else max(game.last_inning, game.inning)
    innings += ["X" if game.over else ""] * (length - len(innings))
    return TeamBox(
        side.team,
        tuple(innings),
        side.runs,
        side.hits,
        side.errors,
        _batting(game, side, batting),
        side.stats,
        tuple(_pitching_line(outing, pitching.get(outing.player)) for outing in side.outings),
        _notes(game, side, batting),
        _no_hitter(game, side),
        has_totals=bool(batting),
    )


def _batting(game: Game, side: Side, totals: _RunningTotals) -> tuple[BattingLine, ...]:
    """Each starter over his substitutes, then any pitcher who fielded but never batted."""
    # A pitcher may join the order long after he joins the game, so the log says who came first.
    changes = (step for step in game.log if isinstance(step, Change) and step.home == side.home)
    arrivals = [(each.player, each.slot) for change in changes for each in change.assignments]
    starters = side.appearances[:NOT_BATTING]

    def place(man: Appearance) -> tuple[int, int]:
        key = man.player, man.slot
        return man.slot, arrivals.index(key) if man not in starters and key in arrivals else -1

    return tuple(
        BattingLine(
            man.player,
            man.slot,
            "-".join(POSITION_LABELS[position] for position in man.positions),
            man not in starters and man.slot != NOT_BATTING,
            man.stats,
            _average(totals.get(man.player)),
        )
        for man in sorted(side.appearances, key=place)
        if man.slot != NOT_BATTING or man.stats.putouts or man.stats.assists
    )


def _no_hitter(game: Game, side: Side) -> Note | None:
    if game.over and (feat := no_hitter(side, game.side(not side.home))):
        return Note(feat.name.capitalize(), feat.who)
    return None


def _notes(game: Game, side: Side, totals: _RunningTotals) -> tuple[Note, ...]:
    notes = {}
    if feat := _no_hitter(game, side):
        notes[feat.label] = feat.text
    batters = [(man.player, man.stats) for man in side.appearances]
    pitchers = [(outing.player, outing.stats) for outing in side.outings]
    for label, field in _PLAYER_NOTES.items():
        notes[label] = _who(batters, field, totals if field in _WITH_TOTALS else {})
    notes |= {label: _who(pitchers, field, {}) for label, field in _PITCHER_NOTES.items()}
    notes |= {"DP": str(side.double_plays or ""), "LOB": str(side.left_on_base)}
    notes["Hurt"] = ", ".join(_injury(player, games) for player, games in side.injured)
    notes["Overruled"] = ", ".join(
        f"{batter.short_name} in the {ordinal(inning)}" for batter, inning in overruled(game, side)
    )
    return tuple(Note(label, text) for label, text in notes.items() if text)


def _injury(player: Player, games: int) -> str:
    if not games:
        return player.short_name
    return f"{player.short_name} (out for {counted(games, 'more game')})"


def _who(lines: Iterable[tuple[Player, Stats]], field: str, totals: _RunningTotals) -> str:
    counts: Counter[Player] = Counter()
    for player, stats in lines:
        if count := getattr(stats, field):
            counts[player] += count
    names = []
    for player, count in counts.items():
        times = f" {count}" if count > 1 else ""
        total = f" ({getattr(totals[player], field)})" if totals else ""
        names.append(player.short_name + times + total)
    return ", ".join(names)
