"""Fills in the statistics that a roster leaves out, from those of its league."""

from collections.abc import Sequence
from typing import NamedTuple

from msgspec.structs import replace

from engine.scouting.estimates import ratio
from engine.scouting.rates import Rates
from engine.teams.custom.stat_lines import BATTING, PITCHING, Figures
from rosters import bundle, imports
from rosters.records import Batting, Club, Pitching

_BATTING = ("at_bats", "hits", "doubles", "triples", "homers", "walks", "runs")
_PITCHING = ("outs", "hits", "runs", "earned_runs", "walks", "strikeouts")
_LONG_HITS = ("homers", "doubles", "triples")
_AT_BATS_A_GAME = 3.6
_OUTS_PER_START, _OUTS_IN_RELIEF = 19, 4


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
        return {name: sum(getattr(line, name) for line in lines) for name in names}

    hitters = totals([player.batting for player in players if not player.pitching], _BATTING)
    weak = {name: round(0.55 * total) for name, total in hitters.items()}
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
        {"games": games, "starts": games * starts, "outs": outs}, starts, norms
    )
    walks, hits = factors
    runs = (0.25 * walks + 0.75 * hits) ** 2
    return replace(
        line,
        walks=round(line.walks * walks),
        hits=round(line.hits * hits),
        runs=round(line.runs * runs),
        earned_runs=round(line.earned_runs * runs),
    )
