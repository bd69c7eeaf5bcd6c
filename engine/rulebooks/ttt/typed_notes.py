"""What an owner should know about how his Top of the Tenth ratings will play."""

from collections import defaultdict
from collections.abc import Iterator
from statistics import fmean

from engine.baseball.team import Player
from engine.rulebooks.ttt.cards import team_card_of
from engine.rulebooks.ttt.strikeouts import Role, SumChart, log_odds, ordinary_grade
from engine.rulebooks.typed_ratings import TypedTeam
from engine.scouting.custom_club import Ratings
from engine.scouting.league_season import LeagueSeason
from engine.text.prose import listed

_PARTS: dict[Role, str] = {"batter": "batting", "pitcher": "pitching"}
_NAMES_SHOWN = 5
# Judged: in log-odds. A real man's splits and opponents move his grade by less than this.
_FAR = 0.5
_OWN_CHART = "If your K ratings have a scale of their own, type its chart: `ttt chart strikeouts`."


def typed_strikeouts(ratings: Ratings) -> Iterator[tuple[Role, str]]:
    """Each K that is typed on any of a man's lines."""
    for role, part in _PARTS.items():
        for name, line in ratings.items():
            if name.startswith(part) and "K" in line:
                yield role, line["K"]


def pivot_notes(typed: TypedTeam) -> list[str]:
    pivot = team_card_of(typed.team).pivot
    if pivot is None or "Pivot" in typed.ratings.get("defense", {}):
        return []
    return [
        f"Pivot {pivot} was supplied, because none is typed. It is our rating for double plays "
        "that the 1st Roll does not signal. Type one in ttt.defense, or play with "
        "--ruleset book, which has none."
    ]


def strikeout_notes(typed: TypedTeam, chart: SumChart, league_season: LeagueSeason) -> list[str]:
    """Warnings of ratings that seem to be meant for another chart."""
    ratings: dict[tuple[Role, Player], list[int]] = defaultdict(list)
    for player, own in typed.players.items():
        for role, text in typed_strikeouts(own):
            ratings[role, player].append(int(text))
    notes = []
    for role in _PARTS:
        low, high = (round(chart.scale * grade) for grade in _real_span(role, league_season))
        margin = chart.scale * _FAR
        far = [
            f"{player.name} (K {max(own, key=abs)})"
            for (own_role, player), own in ratings.items()
            if own_role == role and not low - margin <= fmean(own) <= high + margin
        ]
        if far:
            if len(far) > _NAMES_SHOWN:
                far[_NAMES_SHOWN - 1 :] = [f"{len(far) - _NAMES_SHOWN + 1} others"]
            notes.append(
                f"Warning: K is far from any real {role}'s for {listed(far)}. "
                f"In the {typed.league} it runs from about {low} to {high}."
            )
    every = [rating for own in ratings.values() for rating in own]
    if not notes and len(ratings) > 1 and min(every) >= 0:
        usual = round(chart.scale * ordinary_grade(league_season.rates.strikeout))
        notes.append(
            f"Warning: no typed K is below 0, which is far from real players': {usual} is ordinary "
            f"in the {typed.league}. Two such men meet in a strikeout on half of all throws."
        )
    return [*notes, _OWN_CHART] if notes else []


def _real_span(role: Role, league_season: LeagueSeason) -> tuple[float, float]:
    """The lowest and highest grades among the league's real players."""
    real = [report for report in league_season.reports if not report.club.is_guest]
    rates = [each.batting_rates if role == "batter" else each.pitching_rates for each in real]
    opponent = ordinary_grade(league_season.rates.strikeout)
    grades = [log_odds(each.strikeout) - opponent for each in rates]
    return min(grades), max(grades)
