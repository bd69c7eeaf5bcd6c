"""One team's part in a game in progress: who is where, and what each has done."""

from msgspec import Struct

from engine.baseball.field import DESIGNATED_HITTER, PITCHER
from engine.baseball.lineup import Lineup
from engine.baseball.log import NOT_BATTING, TagUp
from engine.baseball.profile import Role
from engine.baseball.stats import EMPTY_TALLY, Stats, Tally, sum_tallies, tally
from engine.baseball.team import Player

_PLAYED = tally(games=1)
_STARTED = tally(games=1, starts=1)
_OUT = tally(outs=1)


class Credited:
    """Someone whom the scorer credits. Each play adds to `packed`, to save making a tally."""

    __slots__ = ("packed",)

    packed: int

    @property
    def tally(self) -> Tally:
        return Tally(self.packed)

    @tally.setter
    def tally(self, credit: Tally) -> None:
        self.packed = credit.packed


class Appearance(Credited):
    """A player's time in the lineup."""

    __slots__ = ("hurt", "player", "position", "positions", "slot")

    def __init__(self, player: Player, slot: int, position: int, credit: Tally = _PLAYED) -> None:
        self.player = player
        self.slot = slot
        self.position = position
        self.positions = [position]
        self.packed = credit.packed
        self.hurt = False

    @property
    def stats(self) -> Stats:
        return self.tally.stats


class Outing(Credited):
    """A pitcher's time on the mound, all of it if he goes to another position and comes back."""

    __slots__ = (
        "closing", "faced", "faced_before", "inherited", "last_on", "lead", "number", "outs",
        "outs_before", "player", "role", "runs", "stamina", "tested_in", "tired",
    )  # fmt: skip

    def __init__(self, player: Player, number: int, lead: int = 0, inherited: int = 0) -> None:
        self.player = player
        self.number = number  # Of his first turn on the mound, which is 0 for the starter.
        self.lead = lead  # His side's lead, and the runners on base, when he last came in.
        self.inherited = inherited
        self.faced = self.outs = self.runs = 0
        self.faced_before = self.outs_before = 0  # Before he last came in.
        self.tested_in = 0  # The inning of his last test for fatigue, in a game that has one.
        # The batters for whom he is fresh, once rules that count them on every play have set it.
        self.stamina = 0
        self.role: Role | None = None  # Kept here once a manager has asked for it.
        self.tired = self.closing = False
        self.last_on = 0  # The latest batter whom he let on base, counting his first as 1.
        self.packed = (_PLAYED if number else _STARTED).packed

    @property
    def total(self) -> Tally:
        """His tally with his outs, which are counted apart because managers read them often."""
        return Tally(self.packed + self.outs * _OUT.packed)

    @property
    def stats(self) -> Stats:
        return self.total.stats


class Runner(Struct, eq=False, gc=False):
    """A man on base, with the pitcher who will be charged with his run."""

    appearance: Appearance
    charged_to: Outing
    scored: bool = False
    earned: bool = False
    earned_for_team: bool = False
    is_overruled: bool = False  # Whether a person has said if his run is earned.


class Side:
    __slots__ = (
        "appearances", "batters_before_half", "corners_in", "double_plays", "due_up", "errors",
        "fielders", "hits", "holds_runner", "home", "injured", "left_on_base", "line_score",
        "lineup", "order", "outing", "outings", "reserves", "runs", "tag_up", "team",
        "turns_on_mound", "unsettled",
    )  # fmt: skip

    def __init__(self, lineup: Lineup, home: bool) -> None:
        self.lineup = lineup
        self.team = lineup.team
        self.home = home
        self.reserves = list(lineup.reserves)
        self.order = [
            Appearance(player, slot, position, _STARTED)
            for slot, (player, position) in enumerate(lineup.order)
        ]
        self.appearances = self.order[:]
        # By position. A man who has left for a pinch hitter stays here until he is replaced.
        self.fielders = [self.order[0]] * (DESIGNATED_HITTER + 1)
        for batter in self.order:
            self.fielders[batter.position] = batter
        if self.fielders[PITCHER].position != PITCHER:
            bats_too = self.fielders[DESIGNATED_HITTER].player is lineup.pitcher
            credit = EMPTY_TALLY if bats_too else _STARTED
            self.fielders[PITCHER] = Appearance(lineup.pitcher, NOT_BATTING, PITCHER, credit)
            self.appearances.append(self.fielders[PITCHER])
        self.outing = Outing(lineup.pitcher, 0)
        self.outings = [self.outing]  # One for each pitcher.
        self.turns_on_mound = [self.outing]  # A man who comes back is here twice.
        self.due_up = 0
        self.batters_before_half = 0  # `batters_faced` when it last came in to bat.
        self.runs = self.hits = self.errors = self.left_on_base = self.double_plays = 0
        self.line_score: list[int] = []
        self.tag_up = TagUp.SEND
        self.holds_runner = self.corners_in = False
        self.injured: list[tuple[Player, int]] = []  # With the further games that each will miss.
        self.unsettled = False  # Whether anyone in the lineup is hurt or has no position.

    def change_pitcher(self, pitcher: Player, lead: int, inherited: int) -> None:
        for outing in self.outings:
            if outing.player is pitcher:
                outing.lead, outing.inherited = lead, inherited
                outing.faced_before, outing.outs_before = outing.faced, outing.outs
                break
        else:
            outing = Outing(pitcher, len(self.turns_on_mound), lead, inherited)
            self.outings.append(outing)
        self.outing = outing
        self.turns_on_mound.append(outing)

    @property
    def on_deck(self) -> Appearance:
        return self.order[(self.due_up + 1) % 9]

    @property
    def playing(self) -> list[Appearance]:
        """The batting order, and then a pitcher who is not in it."""
        pitcher = self.fielders[PITCHER]
        return [*self.order, pitcher] if pitcher.slot == NOT_BATTING else self.order[:]

    @property
    def stats(self) -> Stats:
        """The sum of the side's batting and fielding."""
        return sum_tallies(appearance.tally for appearance in self.appearances).stats
