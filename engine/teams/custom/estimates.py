"""Makes a whole season for each player of a roster, estimating what it omits from the league's."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from math import fsum
from typing import NamedTuple

from msgspec.structs import replace

from engine.baseball.field import DESIGNATED_HITTER, PITCHER
from engine.scouting.custom_club import NO_BATTING, NO_PITCHING, CustomPlayer
from engine.scouting.estimates import ratio
from engine.scouting.rates import Rates
from engine.teams.custom.players import ParsedPlayer
from engine.teams.custom.stat_lines import BATTING, PITCHING, Figures
from engine.teams.custom.typed import card_from
from engine.text.names import first_and_last, unused_id
from engine.text.words import words_of
from rosters import bundle, imports
from rosters.records import Batting, Club, Fielding, Pitching, PlayerSeason

_BATTING = ("at_bats", "hits", "doubles", "triples", "homers", "walks", "runs")
_PITCHING = ("outs", "hits", "runs", "earned_runs", "walks", "strikeouts")
_LONG_HITS = ("homers", "doubles", "triples")
_USUAL_GAMES = 162

# Judged: round figures for an ordinary season, for a man whose roster gives none.
_AT_BATS_A_GAME = 3.6
_OUTS_PER_START, _OUTS_IN_RELIEF = 19, 4
_PITCHERS_HITTING = 0.55  # As a share of the other batters' hits, walks and runs.
_REGULAR, _RESERVE, _RELIEVER = 0.9, 0.2, 0.3  # Shares of the team's games.
_NEXT_POSITION = 1 / 3  # His games at a position, as a share of those at the one listed before.
# Judged: a walk is worth about a third of a hit, in the runs that a pitcher allows.
_WALKS_SHARE_OF_RUNS = 0.25


class Norms(NamedTuple):
    """A league's totals: of its hitters, of its pitchers at bat, and of its pitching."""

    hitters: Figures
    pitchers_at_bat: Figures
    pitching: Figures
    complete_games: float  # Per start.


@imports.cached(8)
def norms_of(host: Club) -> Norms:
    rosters = [each for each in bundle.season(host.year) if each.club.league == host.league]
    players = [player for roster in rosters for player in roster.players]
    staff = [player.pitching for player in players if player.pitching]

    def totals(lines: Sequence[Batting | Pitching], names: Sequence[str]) -> Figures:
        # Whole numbers.
        return {name: sum(getattr(line, name) for line in lines) for name in names}

    hitters = totals([player.batting for player in players if not player.pitching], _BATTING)
    weak = {name: round(_PITCHERS_HITTING * total) for name, total in hitters.items()}
    weak |= {"at_bats": hitters["at_bats"], "homers": hitters["homers"] // 8}
    finished = totals(staff, ("complete_games", "starts"))
    return Norms(hitters, weak, totals(staff, _PITCHING), ratio(*finished.values()))


def complete_batting(given: Figures, norms: Norms) -> tuple[Batting, list[str]]:
    """A whole line from AB or more, and the headings of what was estimated."""
    league, figures = norms.hitters, dict(given)
    usual = round(given["at_bats"] * ratio(league["hits"], league["at_bats"]))
    hits = figures.setdefault("hits", max(usual, sum(given.get(name, 0) for name in _LONG_HITS)))
    for name in _LONG_HITS:
        singles = hits - sum(figures.get(each, 0) for each in _LONG_HITS)
        figures.setdefault(name, min(singles, round(hits * ratio(league[name], league["hits"]))))
    figures.setdefault("walks", round(given["at_bats"] * ratio(league["walks"], league["at_bats"])))
    scoring = ratio(league["runs"], league["hits"] + league["walks"])
    figures.setdefault("runs", max(figures["homers"], round(scoring * (hits + figures["walks"]))))
    figures.setdefault("games", max(1, round(given["at_bats"] / _AT_BATS_A_GAME)))
    return Batting(**figures), [BATTING[name] for name in figures if name not in given]


def complete_pitching(
    given: Figures, starts: bool | None, norms: Norms
) -> tuple[Pitching, list[str]]:
    """A whole line from IP or more. `starts` is whether the roster calls him a starter."""
    league, figures, outs = norms.pitching, dict(given), given["outs"]
    earned = ratio(league["earned_runs"], league["runs"], 1)
    if "earned_runs" in given:
        figures.setdefault("runs", round(ratio(given["earned_runs"], earned)))
    elif "runs" in given:
        figures["earned_runs"] = round(given["runs"] * earned)
    for name in _PITCHING:
        figures.setdefault(name, round(outs * ratio(league[name], league["outs"])))
    if starts is None:
        starts = outs > 10 * given["games"] if "games" in given else outs >= 300
    most = given.get("games", outs + 1)
    figures.setdefault("starts", min(most, max(1, round(outs / _OUTS_PER_START))) if starts else 0)
    in_relief = max(0, outs - (_OUTS_PER_START + 3) * figures["starts"])
    figures.setdefault("games", max(1, figures["starts"] + round(in_relief / _OUTS_IN_RELIEF)))
    figures.setdefault("complete_games", round(norms.complete_games * figures["starts"]))
    return Pitching(**figures), [PITCHING[name] for name in figures if name not in given]


def ordinary_batting(games: int, pitches: bool, rates: Rates | None, norms: Norms) -> Batting:
    """A line for a man who has none: at these rates if his ratings imply any, or the league's."""
    league = norms.pitchers_at_bat if pitches else norms.hitters
    at_bats = round(games * (1 if pitches else _AT_BATS_A_GAME))
    figures = {name: round(at_bats * ratio(league[name], league["at_bats"])) for name in league}
    if rates:
        figures["walks"] = round(at_bats * rates.walk / (1 - min(0.5, rates.walk)))
        long_hits = {"homers": rates.homer, "triples": rates.triple, "doubles": rates.double}
        figures |= {name: int(at_bats * rate) for name, rate in long_hits.items()}
        figures["hits"] = round(at_bats * rates.hit)
    return Batting(games=games, **figures)


def ordinary_pitching(
    games: int, starts: bool, factors: tuple[float, float], norms: Norms
) -> Pitching:
    """A line for a man who has none. `factors` are his walks and hits over an ordinary man's."""
    outs = games * (
        _OUTS_PER_START + round(9 * norms.complete_games) if starts else _OUTS_IN_RELIEF
    )
    line, _ = complete_pitching(
        {"games": games, "starts": games if starts else 0, "outs": outs}, starts, norms
    )
    walks, hits = factors
    runs = (_WALKS_SHARE_OF_RUNS * walks + (1 - _WALKS_SHARE_OF_RUNS) * hits) ** 2
    return replace(
        line,
        walks=round(line.walks * walks),
        hits=round(line.hits * hits),
        runs=round(line.runs * runs),
        earned_runs=round(line.earned_runs * runs),
    )


def games_played(men: Sequence[ParsedPlayer]) -> int:
    """By the statistics, if they cover the season, which those of a few added men would not."""
    if 2 * sum(bool(man.batting or man.pitching) for man in men) < len(men):
        return _USUAL_GAMES
    return max(
        1,
        sum(man.pitching.get("starts", 0) for man in men),
        sum(man.pitching.get("outs", 0) for man in men) // 27,
        sum(man.batting.get("at_bats", 0) for man in men) // 36,
        *(man.batting.get("games", 0) for man in men),
    )


def completed(men: Sequence[ParsedPlayer], games: int, norms: Norms) -> Iterator[CustomPlayer]:
    """Each man with a full season. Of those with no statistics, the first at a position starts."""
    starters = sum(
        man.pitching.get("starts", 0) > 0
        if man.pitching
        else man.pitches and man.starts is not False
        for man in men
    )
    ids, taken = Counter[str](), {PITCHER}
    for man in men:
        # No real id has a hyphen, so nobody is taken for a real man who was traded here.
        id = unused_id("-".join(("my", *words_of(man.name))), ids)
        share = _REGULAR if man.positions and man.positions[0] not in taken else _RESERVE
        taken.update(man.positions[:1])
        outings = games * _RELIEVER if man.starts is False else games / max(1, starters)
        yield _complete(man, id, max(1, round(games * share)), max(1, round(outings)), norms)


def _complete(man: ParsedPlayer, id: str, games: int, outings: int, norms: Norms) -> CustomPlayer:
    """Where he has no statistics he plays so many `games`, or pitches so many `outings`."""
    estimated, pitching = [], None
    if man.pitching:
        pitching, guessed = complete_pitching(man.pitching, man.starts, norms)
        estimated += [f"pitching {label}" for label in guessed]
    elif man.pitches:
        starts = man.starts is not False
        pitching = ordinary_pitching(outings, starts, _pitching_factors(man), norms)
        estimated.append(NO_PITCHING)
    if man.batting:
        batting, guessed = complete_batting(man.batting, norms)
        estimated += guessed
    else:
        only_pitches = pitching is not None and man.positions == [PITCHER]
        games = pitching.games if pitching and only_pitches else games
        batting = ordinary_batting(games, only_pitches, _batting_rates(man), norms)
        estimated.append(NO_BATTING)
    if not man.fielding and man.positions not in ([], [PITCHER], [DESIGNATED_HITTER]):
        estimated.append("fielding")
    fielding = tuple(_fielding(man, batting.games, pitching.games if pitching else 0))
    first, last = first_and_last(man.name)
    return CustomPlayer(
        PlayerSeason(id, first, last, man.bats, man.throws, batting, pitching, fielding),
        man.typed.lines,
        man.typed.ratings,
        man.grades,
        estimated,
        man.real,
        man.spot,
        man.turn,
    )


def _fielding(man: ParsedPlayer, games: int, outings: int) -> Iterable[Fielding]:
    """Share the games that no line covers among his positions."""
    known = {PITCHER: outings} | {at: x["games"] for at, x in man.fielding.items() if "games" in x}
    weights = {
        at: _NEXT_POSITION**place for place, at in enumerate(man.positions) if at not in known
    }
    left = max(0, games - sum(known.values()))
    for at in man.positions:
        played = known[at] if at in known else round(left * weights[at] / fsum(weights.values()))
        yield Fielding(at, **man.fielding.get(at, {}) | {"games": max(1, played)})


def _batting_rates(man: ParsedPlayer) -> Rates | None:
    found = man.batting_card
    return found[0].parser.batting(found[1]) if found else None


def _pitching_factors(man: ParsedPlayer) -> tuple[float, float]:
    if not (found := man.pitching_card):
        return 1, 1
    book, card = found
    walks, hits = map(ratio, book.parser.pitching(card), book.parser.pitching(card_from(book, {})))
    return walks, hits
