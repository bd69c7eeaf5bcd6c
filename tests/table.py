"""A table to play at: made-up teams with plain cards, any situation, and scripted dice.

    table = Table(bases="13", outs=1, inning=9, bottom=True, score=(2, 2))
    rate(table.batter, batting="S 3-2-1")
    assert table.roll(QUIET, "2-2-3:5", "5-1-1") == "single ball=liner fielder=8 3-H 1-2 B-1"
    table.play("out ball=fly fielder=8 Bx1(8)")

A plain batter never hits, walks or strikes out. A plain pitcher stops nothing, and throws no check.
"""

from msgspec.structs import replace

from engine.baseball.field import POSITION_LABELS
from engine.baseball.lineup import Lineup
from engine.baseball.log import Call, Turn
from engine.baseball.notation import read_play, write_play
from engine.baseball.profile import Glove, Workload
from engine.baseball.regulations import Regulations
from engine.baseball.team import Player, Team
from engine.dice import Dice
from engine.match.match import Match
from engine.match.setup import Setup
from engine.rulebooks.registry import rulebook
from engine.text.pairs import join_pairs, split_pairs

BOOK = rulebook("ttt")

QUIET = "6-6-6"  # A 1st Roll with no effect.
STRIKEOUT = "strikeout Bx1(2)"
HOMER = "home_run ball=deep_fly fielder=7 B-H"

ORDER = ("CF", "2B", "RF", "1B", "LF", "3B", "C", "SS")  # Then the pitcher, or the DH.
RESERVES = ("Bench1", "Bench2", "Bench3", "Relief1", "Relief2", "Relief3")

PLAIN_CARD = {
    "batting": "BB -- HBP -- HR -- T -- D -- S -- K -200",
    "pitching": "BB 20 HR 20 D 20 S 20 K 0",
    "running": "Go -- SB 4-5-3 Extra 3-6-6 Safe 6-5-3",
    "errors": "",
    "mound": "BK 0 WP 0 PO 0 POE 0",
    "catching": "PB 0 PO 0 POE 0",
}
PLAIN_TEAM_CARD = {"defense": "DP -- Pivot 0 E --", "out_of_position": ""}


class Script(Dice):
    """Gives these throws and choices in order. As a context, it insists that all are used."""

    def __init__(self, *answers):
        super().__init__(random=None)
        self.left = list(answers)
        self.asked = []
        self.readings = []

    def throw(self, name, dice_set):
        return dice_set.read(self._next(name))

    def choose(self, decision):
        choice = self._next(decision.name)
        assert choice in decision.options
        return choice

    def explain(self, reading, figure=0):
        self.readings.append(reading)

    def _next(self, name):
        assert self.left, f"Nothing is scripted for {name!r}, after {self.asked}."
        self.asked.append(name)
        return str(self.left.pop(0))

    def __enter__(self):
        return self

    def __exit__(self, error, *_):
        assert error or not self.left, f"{self.left} went unused, after {self.asked}."


def plain_team(name):
    """Right-handers, each known by his job: `ORDER`, "P", "DH" and `RESERVES`."""
    players = tuple(_plain_player(name, job) for job in (*ORDER, "P", "DH", *RESERVES))
    card = BOOK.notation.read_team_card(PLAIN_TEAM_CARD)
    return Team(f"2000-{name[:3].upper()}", 2000, name, "XL", players, card=card)


def _plain_player(team, job):
    pitches = job == "P" or job.startswith("Relief")
    label = "P" if pitches else job
    gloves = (Glove(POSITION_LABELS.index(label), 30),) if label in (*ORDER, "P") else ()
    workload = Workload(30, 30 * (job == "P"), 0, 0, 0, 300, 30.0, 6.0, 4.5) if pitches else None
    card = BOOK.notation.read_card(PLAIN_CARD)
    name = f"{team} {job}"
    key = f"{team}{job}".lower()
    return Player(key, name, job, "R", "R", gloves=gloves, workload=workload, card=card)


def man(side, job):
    """A player of a side or a team, by his job."""
    team = getattr(side, "team", side)
    return next(player for player in team.players if player.short_name == job)


def plain_lineup(team, designated_hitter=False):
    jobs = (*ORDER, "DH" if designated_hitter else "P")
    order = [(man(team, job), POSITION_LABELS.index(job)) for job in jobs]
    return Lineup.of(team, order, man(team, "P"))


def rate(holder, **lines):
    """Change some ratings of a player or a team, as in `batting="HR 1-3-2:14"`."""
    is_team = isinstance(holder, Team)
    written = (BOOK.notation.write_team_card if is_team else BOOK.notation.write_card)(holder.card)
    for key, ratings in lines.items():
        old = written.get(key, written.get(key.partition("_")[0], ""))
        written[key] = join_pairs(split_pairs(old) | split_pairs(ratings))
    holder.card = (BOOK.notation.read_team_card if is_team else BOOK.notation.read_card)(written)


def grade(player, **offense):
    """Change a player's profile, as in `speed="SUP"`."""
    player.offense = replace(player.offense, **offense)


class Table:
    """A game brought to a situation by solo homers, strikeouts and hits.

    `bases` is such as "13", and `score` has the visitors first. Other keywords are options.
    Another game's table sets its own `book` and `team`.
    """

    book = BOOK
    team = staticmethod(plain_team)

    def __init__(
        self, bases="", outs=0, inning=1, bottom=False, score=(0, 0), *,
        regulations=None, charts=None, seed=1, **options,
    ):  # fmt: skip
        regulations = regulations or Regulations()
        teams = (self.team("Visitors"), self.team("Hosts"))
        lineups = (plain_lineup(team, regulations.designated_hitter) for team in teams)
        self.rules = self.book.rules(options, charts)
        self.setup = Setup(self.book, self.rules, regulations, *lineups, seed)
        self.game = self.setup.new_game()
        self.away, self.home = self.game.sides
        self.go_to(inning, bottom, score, outs, bases)

    def go_to(self, inning, bottom=False, score=(0, 0), outs=0, bases=""):
        """Play on. Runs come at once, but after the ninth they wait for the last inning."""
        game = self.game
        while True:
            arrived = (game.inning, game.batting.home) == (inning, bottom)
            runs = score[game.batting.home] if game.inning >= inning else min(score)
            while game.batting.runs < (runs if inning > 9 else score[game.batting.home]):
                self.play(HOMER)
            if arrived:
                break
            self.retire_side()
        assert (self.away.runs, self.home.runs) == tuple(score)
        self.play(*[STRIKEOUT] * (outs - game.outs))
        for base in sorted(map(int, bases), reverse=True):
            if base not in game.runners:
                hit = ("single", "double", "triple")[base - 1]
                self.play(f"{hit} ball=liner fielder=8 B-{base}")

    def retire_side(self):
        self.play(*[STRIKEOUT] * (3 - self.game.outs))

    def play(self, *plays):
        """Score plays written in the notation of the log."""
        for text in plays:
            self.game.add(Turn(Call.SWING, read_play(text)))

    def roll(self, *throws, call=Call.SWING):
        """Play a call with exactly these throws. Return the play as scored, in notation."""
        assert self.rules.allows(self.game, call)
        with Script(*throws) as self.dice:
            play = self.rules.play(self.game, call, self.dice)
        assert set(self.dice.readings) <= self.rules.charts.readings.keys()
        self.game.add(Turn(call, play))
        return write_play(self.game.log[-1].play)

    def match(self, humans=(True, True)):
        """The game so far, as a match."""
        return Match(self.setup, humans, self.game.log)

    @property
    def batter(self):
        return self.game.batter.player

    @property
    def pitcher(self):
        return self.game.fielding.outing.player

    def runner(self, base):
        return self.game.runner(base).player

    def fielder(self, position):
        return self.game.fielding.fielders[position].player

    def glove(self, position, **grades):
        """Change a fielder's grades, as in `range="SD", arm="T-1"`."""
        player = self.fielder(position)
        glove = player.glove_at[position] = replace(player.glove_at[position], **grades)
        player.gloves = (*(each for each in player.gloves if each.position != position), glove)
