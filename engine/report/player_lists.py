"""Lists of players to choose from: real figures, figures to date and chances, in columns."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from engine.baseball.stats import write_average, write_era, write_innings
from engine.baseball.team import Player, RealLine
from engine.report.background import ToDate
from engine.report.card_chances import CardChances, Opposition
from engine.report.players import pitching_to_date
from engine.report.stat_lines import average, era

ABOUT_TO_DATE = (
    'In a competition, a column headed "now" has his figure in it so far, beside the real one. '
    "A pitcher also has his days off (Rest), and his innings in his last outing (Last) and in "
    "the last seven days (Week)."
)


@dataclass(frozen=True, eq=False)
class ListedPlayer:
    player: Player
    pitching: bool  # Whether he is listed as a pitcher.
    opposition: Opposition
    label: str = ""  # Before his name, such as his position.
    remark: str = ""  # After his figures.
    stays_first: bool = False  # However the list is sorted.
    to_date: ToDate | None = None

    @property
    def real(self) -> RealLine:
        return self.to_date.real if self.to_date else self.player.real

    @property
    def hand(self) -> str:
        return self.player.throws if self.pitching else self.player.bats

    def chances(self) -> CardChances:
        return self.opposition.chances(self.player, self.pitching)


class Figure(NamedTuple):
    """A column. Its value is `None` where the records have none."""

    heading: str
    width: int  # With the space before it.
    value: Callable[[ListedPlayer], float | None]
    write: Callable[[float], str] = "{:.0f}".format
    low_is_good: bool = False
    is_chance: bool = False
    is_to_date: bool = False

    @property
    def label(self) -> str:
        """What is shown of a heading such as `AVG now`, which stands beside `AVG`."""
        return self.heading.rpartition(" ")[2]

    def text(self, man: ListedPlayer) -> str:
        value = self.value(man)
        return "--" if value is None else self.write(value)


def _batting(read: Callable[[RealLine], float | None]) -> Callable[[ListedPlayer], float | None]:
    return lambda man: read(man.real) if man.real.at_bats else None


def _pitching(read: Callable[[RealLine], float]) -> Callable[[ListedPlayer], float | None]:
    return lambda man: read(man.real) if man.real.outs else None


def _to_date(
    heading: str,
    width: int,
    read: Callable[[ToDate], float | None],
    write: Callable[[float], str] = "{:.0f}".format,
    low_is_good: bool = False,
) -> Figure:
    def value(man: ListedPlayer) -> float | None:
        return read(man.to_date) if man.to_date else None

    return Figure(heading, width, value, write, low_is_good, is_to_date=True)


def _innings(outs: float) -> str:
    return write_innings(int(outs))


def _if_recorded(real: RealLine, rate: float) -> float | None:
    """A file from an earlier release has his hits, but not these rates."""
    return None if real.hits and not real.slugging else rate


def _rate(rate: float) -> str:
    return write_average(rate)[:4]


def _chance_figures(pitching: bool) -> tuple[Figure, ...]:
    def figure(heading: str, name: str, suits_batter: bool) -> Figure:
        def value(man: ListedPlayer) -> float:
            return float(getattr(man.chances().chances, name))

        low_is_good = suits_batter if pitching else not suits_batter
        return Figure(heading, 4, value, "{:.0%}".format, low_is_good, is_chance=True)

    return (
        figure("BB%", "walk", suits_batter=True)._replace(width=5),
        figure("H%", "hit", suits_batter=True),
        figure("HR%", "home_run", suits_batter=True),
        figure("K%", "strikeout", suits_batter=False),
    )


_BATTING = (
    Figure("AB", 4, _batting(lambda real: real.at_bats)),
    Figure("AVG", 5, _batting(lambda real: real.average), _rate),
    Figure("OBP", 5, _batting(lambda real: _if_recorded(real, real.on_base)), _rate),
    Figure("SLG", 5, _batting(lambda real: _if_recorded(real, real.slugging)), _rate),
    Figure("HR", 3, _batting(lambda real: real.homers)),
    Figure("SB", 4, _batting(lambda real: real.steals)),
    *_chance_figures(pitching=False),
)
_PITCHING = (
    Figure("W", 3, _pitching(lambda real: real.wins)),
    Figure("L", 3, _pitching(lambda real: real.losses), low_is_good=True),
    Figure(
        "ERA",
        6,
        _pitching(lambda real: real.earned_run_average),
        write_era,
        low_is_good=True,
    ),
    Figure("IP", 4, _pitching(lambda real: real.outs / 3)),
    Figure("SV", 3, _pitching(lambda real: real.saves)),
    *_chance_figures(pitching=True),
)
# Each stands after the column whose heading begins its own.
_BATTING_TO_DATE = (
    _to_date("AB now", 4, lambda own: own.batting.at_bats),
    _to_date("AVG now", 5, lambda own: average(own.batting), _rate),
    _to_date("HR now", 4, lambda own: own.batting.homers),
    _to_date("SB now", 4, lambda own: own.batting.steals),
)
_PITCHING_TO_DATE = (
    _to_date("W now", 4, lambda own: own.pitching.wins),
    _to_date("L now", 4, lambda own: own.pitching.losses, low_is_good=True),
    _to_date("ERA now", 6, lambda own: era(own.pitching), write_era, low_is_good=True),
    _to_date("IP now", 4, lambda own: own.pitching.outs / 3),
    _to_date("SV now", 4, lambda own: own.pitching.saves),
)
_REST = (
    _to_date("Rest", 5, lambda own: own.last_outing.days_off if own.last_outing else None),
    _to_date(
        "Last",
        5,
        lambda own: own.last_outing.outs if own.last_outing else None,
        _innings,
        low_is_good=True,
    ),
    _to_date("Week", 5, lambda own: own.recent_outs, _innings, low_is_good=True),
)
# The order in which a narrow list gives up its columns.
_FIRST_TO_GO = ("AB", "L", "W", "K%", "BB%", "SB", "HR", "AVG", "IP", "HR%", "SV", "SLG", "H%")
_FIRST_TO_GO_IN_A_COMPETITION = (
    "SB", "L", "IP", "AB", "K%", "BB%", "W", "HR%", "SLG", "SV", "OBP", "H%", "Week", "HR", "Last",
)  # fmt: skip


def lists_pitchers(men: Sequence[ListedPlayer]) -> bool:
    """Whether the columns are for pitching. In a mixed list they are for batting."""
    return bool(men) and all(man.pitching for man in men)


def figures_for(men: Sequence[ListedPlayer]) -> list[Figure]:
    """The columns of a list, without the rates that an older file lacks."""
    figures: Sequence[Figure] = _PITCHING if lists_pitchers(men) else _BATTING
    if any(man.to_date for man in men):
        figures = _with_figures_to_date(figures, lists_pitchers(men))
    if not any(man.player.real.slugging for man in men):
        return [figure for figure in figures if figure.heading not in ("OBP", "SLG")]
    return list(figures)


def _with_figures_to_date(figures: Sequence[Figure], pitching: bool) -> list[Figure]:
    beside = {each.heading: each for each in (_PITCHING_TO_DATE if pitching else _BATTING_TO_DATE)}
    columns = []
    for figure in figures:
        if not figure.is_chance:
            columns.append(figure)
        if to_date := beside.get(f"{figure.heading} now"):
            columns.append(to_date)
    if pitching:
        columns += _REST
    return columns + [figure for figure in figures if figure.is_chance]


def figures_within(figures: Sequence[Figure], width: int, keep: str) -> list[Figure]:
    """Those that fit a width. The one headed `keep` always stays."""
    kept = list(figures)
    in_competition = any(figure.is_to_date for figure in figures)
    for heading in _FIRST_TO_GO_IN_A_COMPETITION if in_competition else _FIRST_TO_GO:
        pair = (heading, f"{heading} now")
        if keep not in pair and sum(figure.width for figure in kept) > width:
            kept = [figure for figure in kept if figure.heading not in pair]
    return kept


def sorted_players(
    men: Sequence[ListedPlayer], figure: Figure, worst_first: bool = False
) -> list[ListedPlayer]:
    """The best first. Men with no such figure come last, as do pitchers among batters."""
    pitchers = lists_pitchers(men)
    ascending = figure.low_is_good != worst_first

    def place(man: ListedPlayer) -> tuple[int, float]:
        if man.stays_first:
            return 0, 0
        value = figure.value(man) if man.pitching == pitchers else None
        if value is None:
            return 2, 0
        return 1, value if ascending else -value

    return sorted(men, key=place)


def pitcher_among_batters(man: ListedPlayer, width: int) -> str:
    """His figures with their own labels, to stand under the batting headings."""
    texts = {figure.heading: figure.text(man) for figure in _PITCHING if not figure.is_chance}
    work = f"{texts['SV']} SV" if man.real.saves >= 10 else f"{texts['IP']} IP"
    rate, last = f" {texts['ERA']} ERA", " allows"
    choices = [f"{rate} {texts['IP']} IP {texts['SV']} SV", f"{rate} {work}", rate, ""]
    if man.to_date:
        now = f"now {pitching_to_date(man.to_date.pitching)}"
        choices[:2] = [f"{rate} {work}, {now}", f"{rate}, {now}", f" {texts['ERA']}, {now}"]
    for text in choices:
        if len(text + last) <= width + 1:  # The first chance has a cell to spare.
            return text.ljust(width + 1 - len(last)) + last
    return " " * (width + 1)


def chances_note(men: Sequence[ListedPlayer]) -> str:
    """Whom the chances in a list are against."""
    if not men:
        return ""
    pitchers = lists_pitchers(men)
    opponent = men[0].opposition.opponent(pitchers)
    return f"% allowed to {opponent}" if pitchers else f"% against {opponent}"
