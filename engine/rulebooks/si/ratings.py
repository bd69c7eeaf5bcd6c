"""Makes a club's cards from its real statistics. No method was published, so this is our own."""

from bisect import bisect
from collections.abc import Mapping, Sequence
from math import fsum
from zlib import crc32

from engine.baseball.field import CATCHER, DEFENSE
from engine.baseball.team import Player, Team
from engine.rulebooks.si import fit as fitting
from engine.rulebooks.si.boxes import ALL_WAYS, WAYS, BoxColumn, ColumnBuilder, ways_of
from engine.rulebooks.si.cards import SWING, YELLOW_X, Card, Ratings
from engine.rulebooks.si.defense import BONEHEAD, SUPERB
from engine.rulebooks.si.fit import DEFENSE_WAYS, ColumnFit, SideChartShares, Swings
from engine.rulebooks.si.rules import SportsIllustratedRules
from engine.scouting import splits
from engine.scouting.estimates import ratio
from engine.scouting.league_season import Environment, LeagueSeason
from engine.scouting.player_report import PlayerReport
from engine.scouting.rates import Rates
from engine.scouting.teams import make_team
from engine.scouting.worth import runs_above_replacement
from rosters.records import Club

# Judged: the speed scores at which the running ratings 1 to 5 begin.
_RUNNING = (0.1, 0.32, 0.65, 0.85, 0.95)
# Judged: to match the manual's two cards, Ruth at 14 and Brown at 7.
_BATTERS_RUNS_PER_DOLLAR, _PITCHERS_RUNS_PER_DOLLAR = 9.5, 15.5

# Judged: an average fielder's number at each position. The nine add up to 55.
_AVERAGE_FIELDER = (0, 1, 7, 3, 9, 6, 11, 4, 9, 5)
# Judged: how far range and errors move a man from that, and the errors that steady a short record.
_RANGE_WEIGHT, _HANDS_WEIGHT, _STEADYING_ERRORS = 0.7, 1.2, 4
_ARM_SCORES = {"T-1": 1.0, "--": 0.5, "T+1": 0.0}

# Judged: so that runners advance, score on flies and are doubled up about as often as real ones.
_SINGLES = {"1": 25, "(1)": 18, "1+": 17, "(1+)": 15, "1*": 25}
_DOUBLES = {"2": 38, "(2)": 32, "2*": 30}
_FLIES = {"F": 26, "(F)": 14, "SF": 30, "(SF)": 30}
_GROUNDERS = 0.5  # Of the outs in the field.
_SLOWEST_DOUBLE_PLAYS, _SAVED_BY_SPEED, _FORCE_OUTS = 66, 24, 8  # In a hundred of those.

# Judged: the batters that steady a short record of each kind.
_STEADYING_TIMES_HIT, _STEADYING_MISCUES, _STEADYING_HIT_BATTERS = 50, 200, 500
_RUNNERS_ON = 0.45  # Judged: the share of turns, which are the only ones that a miscue counts in.


def rate_team(
    league_season: LeagueSeason, club: Club, era: Environment, rules: SportsIllustratedRules
) -> Team:
    team = make_team(league_season, club)
    fitted = fitting.fitted_columns(league_season, era, rules.tires, _side_chart_shares(rules))
    faced = fsum(report.pitch.faced for report in league_season.clubs[club])
    for report, player in zip(league_season.clubs[club], team.players, strict=True):
        worth = runs_above_replacement(player, team.habits)
        per_dollar = _PITCHERS_RUNS_PER_DOLLAR if player.is_pitcher else _BATTERS_RUNS_PER_DOLLAR
        ratings = Ratings(
            salary=max(1, round(1 + worth / per_dollar)),
            bunt=player.offense.bunting,
            run=bisect(_RUNNING, player.offense.speed_score),
            tire=fitting.tire(report),
            second_wind=fitting.second_wind(report),
        )
        player.card = Card(
            _batting(report, player, fitted),
            _pitching(report, league_season, fitted),
            ratings,
            _defense(report, league_season, faced),
        )
    return team


def drafted_card(regulars: Mapping[int, Player], sources: Sequence[Team]) -> None:
    """A team has no card of its own: its defense is the sum of whoever is in the field."""


def _side_chart_shares(rules: SportsIllustratedRules) -> SideChartShares:
    yellow_x = rules.charts.column("si_yellow_x", "result")[1:]
    defense = rules.defense_chart.column(sum(_AVERAGE_FIELDER))

    def after_x(result: str) -> float:
        return WAYS[YELLOW_X] * ways_of(yellow_x, result) / ALL_WAYS**2

    def after_d(result: str) -> float:
        return DEFENSE_WAYS * ways_of(defense, result) / ALL_WAYS**2

    return SideChartShares(
        hit_batter=after_x("hit_batter"),
        wild_pitch=after_x("wild_pitch"),
        passed_ball=after_x("passed_ball"),
        balk=after_x("balk"),
        superb=after_d(SUPERB),
        bonehead=after_d(BONEHEAD),
    )


def _rounding(report: PlayerReport, column: str) -> float:
    return crc32(f"{column} {report.club.year} {report.season.id}".encode()) / 2**32


def _batting(
    report: PlayerReport, player: Player, fitted: ColumnFit
) -> tuple[BoxColumn, BoxColumn]:
    rates = fitted.batting_rates[report]
    if player.is_pitcher:  # His card has room for only one batting column.
        column = _batting_column(report, rates, fitted)
        return column, column
    hands = splits.platoon(report.bats, report.club.year, report.lefties_faced)
    right, left = (_batting_column(report, rates.times(hand), fitted) for hand in hands)
    return right, left


def _batting_column(report: PlayerReport, rates: Rates, fitted: ColumnFit) -> BoxColumn:
    """Rare results choose their boxes first. Singles make up what the longer hits rounded off."""
    shares = fitted.swings(report, rates)
    ways, line = Swings._make(ALL_WAYS * share for share in shares), report.whole_bat
    builder = ColumnBuilder(_rounding(report, "batting"))
    hits = builder.give("HR", ways.homer) + builder.give("3", ways.triple)
    builder.give("E", ways.error)
    times_hit = line.hit_by_pitch / (line.plate_appearances + _STEADYING_TIMES_HIT)
    hit_by_pitch = ALL_WAYS * (times_hit - fitted.charts.hit_batter)
    hit_batters = builder.give("H", min(ways.walk, hit_by_pitch))
    hits += builder.share(_DOUBLES, ways.double)
    passes = hit_batters + builder.give("BB", ways.walk - hit_batters)
    hits += builder.share(_SINGLES, ways.hit - hits)
    outs = ALL_WAYS - hits - passes - ways.error - builder.give("SO", ways.strikeout)
    double_plays = _SLOWEST_DOUBLE_PLAYS - _SAVED_BY_SPEED * report.offense.speed_score
    grounders = {"DP": double_plays, "G": _FORCE_OUTS, "G*": 100 - _FORCE_OUTS - double_plays}
    builder.share(grounders, _GROUNDERS * outs)
    return builder.finish(_FLIES)


def _pitching(report: PlayerReport, league_season: LeagueSeason, fitted: ColumnFit) -> BoxColumn:
    """His column when fresh. It is better than he was, by what he loses when tired."""
    shares, fresh = fitted.pitches(report), 1 - fitted.time_tired[report]
    builder = ColumnBuilder(_rounding(report, "pitching"))
    builder.put(YELLOW_X, "X")
    builder.give("D", DEFENSE_WAYS)
    line = report.whole_pitch
    # A passed ball is the catcher's, but only the wildest pitchers have one in their column.
    usual = ratio(_STEADYING_MISCUES, league_season.pitch.faced)
    faced = line.faced + _STEADYING_MISCUES
    wild = (line.wild_pitches + usual * league_season.pitch.wild_pitches) / faced
    balks = (line.balks + usual * league_season.pitch.balks) / faced
    rates = {"WP": wild, "PB": wild / 6, "BK": balks}
    charts = fitted.charts
    from_x = {"WP": charts.wild_pitch, "PB": charts.passed_ball, "BK": charts.balk}
    # The throws that end a turn: all but the yellow X, which mostly has the pitcher throw again.
    pitches = all_pitches = (ALL_WAYS - WAYS[YELLOW_X]) / (1 - charts.hit_batter)
    for code, rate in rates.items():
        pitches -= builder.give(code, all_pitches * rate / _RUNNERS_ON - ALL_WAYS * from_x[code])

    hit_batters = report.season.pitching.hit_batters if report.season.pitching else 0
    expected = report.pitch.faced * ratio(
        league_season.bat.hit_by_pitch, league_season.bat.plate_appearances
    )
    extra_hit_batters = ((hit_batters or 0) - expected) / (
        report.pitch.faced + _STEADYING_HIT_BATTERS
    )
    walks = builder.give("H", pitches * min(shares.walk, extra_hit_batters))
    own_singles = pitches * (shares.single - charts.bonehead)
    singles = builder.give("1+", own_singles)
    builder.give("HR", pitches * shares.gopher_ball)
    walks += builder.give("BB", pitches * shares.walk - walks)
    strikeouts = builder.give("SO", pitches * shares.strikeout / fresh)
    builder.give("K", pitches * shares.hit_or_strikeout - (1 - fresh) * strikeouts)
    # The outs make up what the others rounded off, so that his hits come out right.
    swings = shares.swing + shares.hit_or_strikeout + shares.single + charts.superb
    swings += charts.hit_batter
    outs = pitches * (1 - swings) + (own_singles - singles) * 3
    builder.share({"G": 1, "F": 1}, (outs - walks) / fresh - strikeouts)
    builder.give("(HR)", pitches * shares.no_homer)
    return builder.finish({SWING: 1})


def _defense(report: PlayerReport, league_season: LeagueSeason, faced: float) -> dict[int, int]:
    """From nothing to twice the average at each position, by his range and his errors."""
    numbers = {}
    for line in report.season.fielding:
        if (position := line.position) in DEFENSE:
            glove = report.gloves[position]
            usual = league_season.fielding.errors[position] * faced * report.innings_share[position]
            errors = usual if line.errors is None else line.errors
            hands = (usual + _STEADYING_ERRORS) / (usual + errors + 2 * _STEADYING_ERRORS)
            reach = glove.range_score
            if position == CATCHER:
                reach = (reach + _ARM_SCORES[glove.arm]) / 2
            skill = 0.5 + _RANGE_WEIGHT * (reach - 0.5) + _HANDS_WEIGHT * (hands - 0.5)
            skill = min(1.0, max(0.0, skill))
            numbers[position] = round(2 * _AVERAGE_FIELDER[position] * skill)
    return numbers
