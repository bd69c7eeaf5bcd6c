"""Fills the blanks in a league's records, and says which figures it had to estimate."""

from collections.abc import Callable, Iterable, Sequence
from math import fsum
from typing import NamedTuple, TypeVar

from engine.baseball.regulations import sacrifice_flies_of
from rosters import formulas
from rosters.records import Batting, Pitching, PlayerSeason

# As a list of estimates names them.
CAUGHT_STEALING, BATTERS_FACED = "caught stealing", "batters faced"

# Counted: from Retrosheet's play-by-play of 1927.
_STEAL_SUCCESS = 0.556
_FLIES_THAT_ADVANCE = 0.0149
_HIT_BY_PITCH = 0.005
# Counted: what the leagues' sacrifices gained per batter in 1939, when flies counted again.
_FLIES_THAT_SCORE = 0.0085
# Counted: in 1927 a man's flies for each bunt rose about as his extra bases did, to this exponent.
_FLIES_BY_POWER = 1.2
# Judged: a short record is mixed with these extra bases in these trips, which are a weak hitter's.
_FEW_EXTRA_BASES, _FEW_TRIPS = 2, 40
_ROUNDS = 8  # Judged: enough to bring the league's flies within one of their total.
# Judged: for each batter, in a league that kept no such column.
_STEALS = 0.02
_BUNTS = 0.01
_WILD_PITCHES = 0.0035
_BALKS = 0.0005
# Judged: the intentional share of a league's walks, until each of these years; and of one man's.
_INTENTIONAL_SHARES = ((1920, 0.02), (1946, 0.043))
_LATER_INTENTIONAL_SHARE, _MOST_INTENTIONAL_SHARE = 0.06, 0.3
# Judged: strikeouts per out, as a multiple of the league's.
_PITCHERS_STRIKEOUTS, _HITTERS_STRIKEOUTS = 1.7, 0.92
# Judged: batters' outs for each out made. Runners lost slightly outnumber men safe on errors.
_OUTS_BY_BATTERS = 0.98
# Judged: a record is believed if it reaches this share of what the other records imply.
_CREDIBLE_STRIKEOUTS, _CREDIBLE_BATTERS_FACED, _CREDIBLE_COLUMN = 0.6, 0.9, 0.9
_CREDIBLE_CAUGHT_STEALING = 0.25  # Judged: for each steal. Fewer means zeros in place of blanks.
_FIRST_YEAR_OF_HIT_BATTERS, _LAST_YEAR_OF_FALSE_ZEROS = 1884, 1948
_FIRST_YEAR_OF_SACRIFICES = 1894  # Until then a sacrifice was charged as an at-bat.


class BatLine(NamedTuple):
    """A batting line with no blanks."""

    plate_appearances: float = 0
    chances: float = 0  # At-bats and sacrifice flies.
    hits: float = 0
    doubles: float = 0
    triples: float = 0
    homers: float = 0
    strikeouts: float = 0
    free_passes: float = 0  # Unintentional walks and times hit.
    hit_by_pitch: float = 0
    intentional_walks: float = 0
    bunts: float = 0
    steals: float = 0
    caught_stealing: float = 0
    runs: float = 0

    @property
    def singles(self) -> float:
        return formulas.singles(self)

    @property
    def times_on_first(self) -> float:
        return self.singles + self.free_passes + self.intentional_walks

    @property
    def steal_attempts(self) -> float:
        return self.steals + self.caught_stealing


class PitchLine(NamedTuple):
    """A pitching line with no blanks."""

    faced: float = 0
    chances: float = 0
    outs: float = 0
    hits: float = 0
    homers: float = 0
    strikeouts: float = 0
    free_passes: float = 0
    intentional_walks: float = 0
    wild_pitches: float = 0
    balks: float = 0
    runs: float = 0
    earned_runs: float = 0


StatLine = TypeVar("StatLine", BatLine, PitchLine)


def total(kind: type[StatLine], lines: Iterable[StatLine]) -> StatLine:
    return kind(*map(fsum, zip(*lines, strict=True)))


def within(figure: float, limits: tuple[float, float]) -> float:
    least, most = limits
    return max(least, min(most, figure))


def ratio(part: float, whole: float, default: float = 0.0) -> float:
    return part / whole if whole > 0 else default


class Estimator:
    """Completes the lines of one league-season."""

    def __init__(self, year: int, players: Sequence[PlayerSeason]) -> None:
        self._year = year
        self._batting = [player.batting for player in players]
        pitching = [player.pitching for player in players if player.pitching]
        self._trips = sum(line.trips for line in self._batting)
        at_bats = sum(line.at_bats for line in self._batting)
        hits = sum(line.hits for line in self._batting)

        # A hit batter was not given his base until the 1880s.
        usual = _HIT_BY_PITCH if year >= _FIRST_YEAR_OF_HIT_BATTERS else 0.0
        self._hit_by_pitch = self._rate(lambda line: line.hit_by_pitch, usual)
        # Some Negro Leagues have zeros where nobody counted.
        self._has_hit_by_pitch = year > _LAST_YEAR_OF_FALSE_ZEROS or self._hit_by_pitch >= usual / 5
        if not self._has_hit_by_pitch:
            self._hit_by_pitch = usual
        self._steals = self._rate(lambda line: line.steals, _STEALS)
        self._sacrifices = self._rate(lambda line: line.sacrifices, _BUNTS)
        caught = ratio(self._rate(lambda line: line.caught_stealing, 0), self._steals)
        self.has_caught_stealing = self._is_kept(lambda line: line.caught_stealing) and (
            year > _LAST_YEAR_OF_FALSE_ZEROS or caught >= _CREDIBLE_CAUGHT_STEALING
        )
        self._has_intentional_walks = self._is_kept(lambda line: line.intentional_walks)
        self._has_flies = self._is_kept(lambda line: line.sacrifice_flies)

        # The Negro Leagues' batter strikeouts look filled in, but are a twentieth of the truth.
        struck_out = sum(line.strikeouts for line in pitching)
        known = [line for line in self._batting if line.strikeouts is not None]
        recorded = ratio(
            sum(line.strikeouts or 0 for line in known), sum(line.trips for line in known)
        )
        self._has_strikeouts = recorded > _CREDIBLE_STRIKEOUTS * ratio(struck_out, self._trips)
        self._strikeouts_per_out = ratio(struck_out, at_bats - hits)

        self._homers_per_hit = ratio(sum(line.homers for line in self._batting), hits)
        self._fly_odds = self._find_fly_odds()
        self._bunt_share = ratio(
            fsum(self._bunts_and_flies(x)[0] for x in self._batting), self._trips
        )
        self._intentional_share = next(
            (share for until, share in _INTENTIONAL_SHARES if year < until),
            _LATER_INTENTIONAL_SHARE,
        )
        walks = sum(line.walks for line in self._batting)
        self._mean_slugging_squared = ratio(
            fsum(x.walks * _slugging_squared(x) for x in self._batting), walks, 1
        )

    def batting(self, player: PlayerSeason, trusted: bool = False) -> tuple[BatLine, list[str]]:
        """His complete batting line, and the names of the ratings that rest on an estimate.

        A `trusted` man's figures count even in a column that the league did not keep.
        """
        line, estimated = player.batting, []
        trips = line.trips

        def known(name: str, figure: float | None, estimate: float, kept: bool = True) -> float:
            if figure is not None and (kept or trusted):
                return figure
            if trips:
                estimated.append(name)
            return estimate

        hits = max(line.hits, line.doubles + line.triples + line.homers)
        mostly_pitched = player.pitching is not None and player.pitching.games * 2 > line.games
        fanned = max(0, line.at_bats - hits) * self._strikeouts_per_out
        fanned *= _PITCHERS_STRIKEOUTS if mostly_pitched else _HITTERS_STRIKEOUTS
        hit_by_pitch = known(
            "hit by pitch", line.hit_by_pitch, self._hit_by_pitch * trips, self._has_hit_by_pitch
        )
        steals = known("steals", line.steals, self._steals * trips)
        # Those who stole most were caught least: half of the league's outs go by trips, not steals.
        caught = (steals + min(3 * steals + 1, self._steals * trips)) / 2 * (1 / _STEAL_SUCCESS - 1)
        feared = min(
            _MOST_INTENTIONAL_SHARE,
            self._intentional_share * ratio(_slugging_squared(line), self._mean_slugging_squared),
        )
        intentional = known(
            "intentional walks",
            line.intentional_walks,
            feared * line.walks,
            self._has_intentional_walks,
        )
        bunts, flies = self._bunts_and_flies(line)
        if trips and (line.sacrifices is None or (flies and not self._has_flies)):
            estimated.append("sacrifices")
        chances = max(line.at_bats, hits) + flies
        if line.sacrifices is None and self._year < _FIRST_YEAR_OF_SACRIFICES:
            bunts = min(bunts, chances - hits)
            chances -= bunts
        return BatLine(
            plate_appearances=chances + line.walks + hit_by_pitch + bunts,
            chances=chances,
            hits=hits,
            doubles=line.doubles,
            triples=line.triples,
            homers=line.homers,
            strikeouts=known("strikeouts", line.strikeouts, fanned, self._has_strikeouts),
            free_passes=max(0, line.walks - intentional) + hit_by_pitch,
            hit_by_pitch=hit_by_pitch,
            intentional_walks=intentional,
            bunts=bunts,
            steals=steals,
            caught_stealing=known(
                CAUGHT_STEALING, line.caught_stealing, caught, self.has_caught_stealing
            ),
            runs=line.runs,
        ), estimated

    def pitching(self, line: Pitching) -> tuple[PitchLine, list[str]]:
        """His complete pitching line, and the names of the ratings that rest on an estimate."""
        estimated = []

        def known(name: str, figure: float | None, estimate: float) -> float:
            if figure is None:
                estimated.append(name)
            return estimate if figure is None else figure

        implied = _OUTS_BY_BATTERS * line.outs + line.hits + line.walks + (line.hit_batters or 0)
        credible = line.faced is not None and line.faced >= _CREDIBLE_BATTERS_FACED * implied
        faced = known(BATTERS_FACED, line.faced if credible else None, implied)
        hit_batters = known("hit batters", line.hit_batters, self._hit_by_pitch * faced)
        intentional = self._intentional_share * line.walks
        if self._has_intentional_walks and line.intentional_walks is not None:
            intentional = line.intentional_walks
        chances = faced * (1 - self._bunt_share) - line.walks - hit_batters
        return PitchLine(
            faced=faced,
            chances=max(chances, line.hits + line.strikeouts),
            outs=line.outs,
            hits=line.hits,
            homers=known("home runs allowed", line.homers, self._homers_per_hit * line.hits),
            strikeouts=line.strikeouts,
            free_passes=max(0, line.walks - intentional) + hit_batters,
            intentional_walks=intentional,
            wild_pitches=known("wild pitches", line.wild_pitches, _WILD_PITCHES * faced),
            balks=known("balks", line.balks, _BALKS * faced),
            runs=line.runs,
            earned_runs=line.earned_runs,
        ), estimated

    def _bunts_and_flies(self, line: Batting) -> tuple[float, float]:
        """Part the two kinds of sacrifice, which were one column before 1954."""
        sacrifices = self._sacrifices_of(line)
        if self._has_flies and line.sacrifice_flies is not None:
            return sacrifices, line.sacrifice_flies
        flies = _flies_among(sacrifices, self._fly_odds * _power(line))
        return sacrifices - flies, flies

    def _sacrifices_of(self, line: Batting) -> float:
        return self._sacrifices * line.trips if line.sacrifices is None else line.sacrifices

    def _find_fly_odds(self) -> float:
        """The odds that a sacrifice was a fly, for each unit of power, that give the league's."""
        rates = {"never": 0, "run": _FLIES_THAT_SCORE, "advance": _FLIES_THAT_ADVANCE}
        rate = rates[sacrifice_flies_of(self._year)]
        lines = [(self._sacrifices_of(line), line) for line in self._batting]
        flies = fsum(min(sacrifices, rate * line.trips) for sacrifices, line in lines)
        if not flies:
            return 0.0
        bunts = max(1.0, fsum(sacrifices for sacrifices, _ in lines) - flies)
        batters = [(sacrifices, _power(line)) for sacrifices, line in lines if sacrifices]
        odds = 1.0
        for _ in range(_ROUNDS):
            found = fsum(_flies_among(sacrifices, odds * power) for sacrifices, power in batters)
            odds *= flies / bunts * (flies + bunts - found) / found
        return odds

    def _rate(self, column: Callable[[Batting], int | None], default: float) -> float:
        """A column per trip to the plate, among the batters who have it."""
        known = [line for line in self._batting if column(line) is not None]
        return ratio(
            sum(column(line) or 0 for line in known), sum(line.trips for line in known), default
        )

    def _is_kept(self, column: Callable[[Batting], int | None]) -> bool:
        """Whether the league kept a column. A few stray entries, mostly zeros, do not count."""
        known = sum(line.trips for line in self._batting if column(line) is not None)
        return known > _CREDIBLE_COLUMN * self._trips and any(
            column(line) for line in self._batting
        )


def _power(line: Batting) -> float:
    """How likely his sacrifices are to have been flies, beside another man's."""
    extra_bases = line.doubles + 2 * line.triples + 3 * line.homers
    return float(((extra_bases + _FEW_EXTRA_BASES) / (line.trips + _FEW_TRIPS)) ** _FLIES_BY_POWER)


def _flies_among(sacrifices: float, odds: float) -> float:
    return sacrifices * odds / (1 + odds)


def _slugging_squared(line: Batting) -> float:
    """How much a pitcher would rather not face him: the square of his slugging average."""
    return ((formulas.total_bases(line) + 6) / (line.at_bats + 20)) ** 2
