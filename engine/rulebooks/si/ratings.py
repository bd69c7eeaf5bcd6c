"""Makes a club's cards from its real statistics. No method was published, so this is our own."""

from bisect import bisect
from zlib import crc32

from engine.baseball.field import CATCHER, DEFENSE
from engine.baseball.team import Player, Team
from engine.rulebooks.si import fit as fitting
from engine.rulebooks.si.boxes import ALL_WAYS, WAYS, Column, Draft
from engine.rulebooks.si.cards import SWING, YELLOW_X, Card, Ratings
from engine.rulebooks.si.fit import D_PLAYS, DEFENSE_WAYS, X_HIT_BATTERS, Fit, Swings
from engine.scouting import splits
from engine.scouting.circuit import Circuit, Environment
from engine.scouting.estimates import ratio
from engine.scouting.report import Report
from engine.scouting.teams import make_team
from engine.scouting.worth import runs_above_replacement
from rosters.records import Club

# The speed scores at which the running ratings 1 to 5 begin.
_RUNNING = (0.1, 0.32, 0.65, 0.85, 0.95)
# An average fielder's number at each position. The nine add up to 55.
_AVERAGE_FIELDER = (0, 1, 7, 3, 9, 6, 11, 4, 9, 5)
# For a batter and for a pitcher, so as to meet the manual's two cards: Ruth at 14, Brown at 7.
_RUNS_PER_DOLLAR = (9.5, 15.5)

# Split so that runners advance, score on flies and are doubled up about as often as real ones.
_SINGLES = {"1": 25, "(1)": 18, "1+": 17, "(1+)": 15, "1*": 25}
_DOUBLES = {"2": 38, "(2)": 32, "2*": 30}
_FLIES = {"F": 26, "(F)": 14, "SF": 30, "(SF)": 30}
_GROUNDERS = 0.5  # Of the outs in the field.

# The throws that end a turn: all but the yellow X, which mostly has the pitcher throw again.
_PITCHES = (ALL_WAYS - WAYS[YELLOW_X]) / (1 - X_HIT_BATTERS)
# The ways that the yellow X already gives every pitcher; and its share of turns with runners on.
_X_WAYS = {"WP": 2.4, "PB": 1.1, "BK": 0.5}
_RUNNERS_ON = 0.45


def deal(circuit: Circuit, club: Club, era: Environment, tires: bool) -> Team:
    team = make_team(circuit, club)
    fitted = fitting.fit(circuit, era, tires)
    faced = sum(report.pitch.faced for report in circuit.clubs[club])
    for report, player in zip(circuit.clubs[club], team.players, strict=True):
        worth = runs_above_replacement(player, team.habits)
        ratings = Ratings(
            salary=max(1, round(1 + worth / _RUNS_PER_DOLLAR[player.is_pitcher])),
            bunt=player.offense.bunting,
            run=bisect(_RUNNING, player.offense.speed_score),
            tire=fitting.tire(report),
            second_wind=fitting.second_wind(report),
        )
        player.card = Card(
            _batting(report, player, fitted),
            _pitching(report, circuit, fitted),
            ratings,
            _defense(report, circuit, faced),
        )
    return team


def _luck(report: Report, column: str) -> float:
    return crc32(f"{column} {report.club.year} {report.season.id}".encode()) / 2**32


def _batting(report: Report, player: Player, fitted: Fit) -> tuple[Column, Column]:
    rates, luck = fitted.batting_rates[report], _luck(report, "batting")
    if player.is_pitcher:  # His card has room for only one batting column.
        column = _batting_column(report, fitted.swings(report, rates), luck)
        return column, column
    hands = splits.platoon(report.bats, report.club.year, report.lefties_faced)
    right, left = (
        _batting_column(report, fitted.swings(report, rates.times(hand)), luck) for hand in hands
    )
    return right, left


def _batting_column(report: Report, shares: Swings, luck: float) -> Column:
    """Rare results choose their boxes first. Singles make up what the longer hits rounded off."""
    ways, line = Swings._make(ALL_WAYS * share for share in shares), report.whole_bat
    draft = Draft(luck)
    hits = draft.give("HR", ways.homer) + draft.give("3", ways.triple)
    draft.give("E", ways.error)
    hit_by_pitch = ALL_WAYS * (line.hit_by_pitch / (line.plate_appearances + 50) - X_HIT_BATTERS)
    plunked = draft.give("H", min(ways.walk, hit_by_pitch))
    hits += draft.share(_DOUBLES, ways.double)
    passes = plunked + draft.give("BB", ways.walk - plunked)
    hits += draft.share(_SINGLES, ways.hit - hits)
    outs = ALL_WAYS - hits - passes - ways.error - draft.give("SO", ways.strikeout)
    double_plays = 66 - 24 * report.offense.speed_score
    draft.share({"DP": double_plays, "G": 8, "G*": 92 - double_plays}, _GROUNDERS * outs)
    return draft.finish(_FLIES)


def _pitching(report: Report, circuit: Circuit, fitted: Fit) -> Column:
    """His column when fresh. It is better than he was, by what he loses when tired."""
    shares, fresh = fitted.pitches(report), 1 - fitted.time_tired[report]
    draft = Draft(_luck(report, "pitching"))
    draft.put(YELLOW_X, "X")
    draft.give("D", DEFENSE_WAYS)
    line = report.whole_pitch
    # A passed ball is the catcher's, but only the wildest pitchers have one in their column.
    usual = ratio(200, circuit.pitch.faced)
    wild = (line.wild_pitches + usual * circuit.pitch.wild_pitches) / (line.faced + 200)
    balks = (line.balks + usual * circuit.pitch.balks) / (line.faced + 200)
    rates = {"WP": wild, "PB": wild / 6, "BK": balks}
    pitches = _PITCHES
    for code, rate in rates.items():
        pitches -= draft.give(code, _PITCHES * rate / _RUNNERS_ON - _X_WAYS[code])

    hit_batters = report.season.pitching.hit_batters if report.season.pitching else 0
    expected = report.pitch.faced * ratio(circuit.bat.hit_by_pitch, circuit.bat.plate_appearances)
    plunks = ((hit_batters or 0) - expected) / (report.pitch.faced + 500)
    walks = draft.give("H", pitches * min(shares.walk, plunks))
    singles = draft.give("1+", pitches * (shares.single - D_PLAYS))
    draft.give("HR", pitches * shares.gopher_ball)
    walks += draft.give("BB", pitches * shares.walk - walks)
    strikeouts = draft.give("SO", pitches * shares.strikeout / fresh)
    draft.give("K", pitches * shares.hit_or_strikeout - (1 - fresh) * strikeouts)
    # The outs make up what the others rounded off, so that his hits come out right.
    swings = shares.swing + shares.hit_or_strikeout + shares.single + D_PLAYS + X_HIT_BATTERS
    outs = pitches * (1 - swings) + (pitches * (shares.single - D_PLAYS) - singles) * 3
    draft.share({"G": 1, "F": 1}, (outs - walks) / fresh - strikeouts)
    draft.give("(HR)", pitches * shares.no_homer)
    return draft.finish({SWING: 1})


def _defense(report: Report, circuit: Circuit, faced: float) -> dict[int, int]:
    """From nothing to twice the average at each position, by his range and his errors."""
    numbers = {}
    for line in report.season.fielding:
        if (position := line.position) in DEFENSE:
            glove = report.gloves[position]
            usual = circuit.fielding.errors[position] * faced * report.innings_share[position]
            errors = usual if line.errors is None else line.errors
            hands = (usual + 4) / (usual + errors + 8)
            reach = glove.range_score
            if position == CATCHER:
                reach = (reach + {"T-1": 1, "--": 0.5, "T+1": 0}[glove.arm]) / 2
            skill = min(1.0, max(0.0, 0.5 + 0.7 * (reach - 0.5) + 1.2 * (hands - 0.5)))
            numbers[position] = round(2 * _AVERAGE_FIELDER[position] * skill)
    return numbers
