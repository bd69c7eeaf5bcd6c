"""Applies a roster file's typed ratings to the cards that were rated from its statistics."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from typing import cast

from msgspec.structs import replace

from engine.baseball.field import POSITION_LABELS
from engine.baseball.profile import Arm, Bunting, Glove, Offense, Range, Speed
from engine.baseball.team import Player, RealLine, Team
from engine.errors import MalformedError
from engine.rulebooks.house import grades
from engine.rulebooks.rulebook import Rulebook
from engine.rulebooks.typed_ratings import (
    ARM,
    PROFILE,
    RANGE,
    WALL,
    Conditions,
    card_lines,
    overlaid,
)
from engine.scouting.custom_club import NO_BATTING, NO_PITCHING, CustomPlayer, Ratings, RosterFile

# Judged: the place among his peers, from 0 to 1, that the manager takes a typed grade to mean.
_SPEED_SCORES = {"SUP": 0.97, "AAR": 0.85, "--": 0.5, "SLO": 0.1}
_RANGE_SCORES = {"SD": 0.92, "--": 0.5, "LD": 0.08}
_BATTING_FIGURES = ("at_bats", "hits", "homers", "runs_batted_in", "steals", "on_base", "slugging")
_PITCHING_FIGURES = ("wins", "losses", "saves", "outs", "earned_runs")


def as_typed(team: Team, roster_file: RosterFile, book: Rulebook, conditions: Conditions) -> Team:
    """Typed ratings are used unchanged, whatever era the rest were rated for."""
    team.nickname = roster_file.nickname
    if card_lines(ratings := roster_file.ratings.get(book.key, {})):
        with _naming(roster_file.place):
            _type_over_team(team, book.parser.for_conditions(ratings, conditions), book)
    for player, own in zip(team.players, roster_file.players, strict=True):
        if not own.real:
            _hide_estimated_stats(player, own)
        ratings = own.ratings.get(book.key, {})
        # A grade on another game's card holds in this one too, if nothing else is said.
        _grade(player, overlaid(*own.ratings.values(), own.grades, ratings))
        if card_lines(ratings):
            with _naming(f"{roster_file.place}, {player.name}"):
                _type_over(player, book.parser.for_conditions(ratings, conditions), book)
    return team


def grades_of(player: Player) -> dict[str, str]:
    """His grades that are on no line of a card, as a roster file writes them."""
    gloves = {POSITION_LABELS[glove.position]: glove for glove in player.gloves}
    return {
        "speed": player.offense.speed,
        "bunt": player.offense.bunting,
        "range": " ".join(f"{label} {glove.range}" for label, glove in gloves.items()),
        "arm": " ".join(f"{label} {glove.arm}" for label, glove in gloves.items()),
    }


@contextmanager
def _naming(place: str) -> Iterator[None]:
    try:
        yield
    except MalformedError as error:
        raise MalformedError(f"{place}: {error}") from error


def _type_over_team(team: Team, ratings: Ratings, book: Rulebook) -> None:
    written = book.parser.merge_team(book.notation.write_team_card(team.card), card_lines(ratings))
    team.card = book.notation.read_team_card(written)


def _type_over(player: Player, ratings: Ratings, book: Rulebook) -> None:
    written = book.parser.merge(book.notation.write_card(player.card), card_lines(ratings))
    player.card = book.notation.read_card(written)


def _grade(player: Player, ratings: Ratings) -> None:
    profile = ratings.get(PROFILE, {})
    player.offense = _graded_offense(player.offense, profile)
    player.set_gloves([_graded_glove(glove, ratings) for glove in player.gloves])
    if "steals" in profile:
        player.offense = replace(player.offense, steals=int(profile["steals"]))
        player.real = replace(player.real, steals=int(profile["steals"]))
    if "saves" in profile and player.workload:
        player.workload = replace(player.workload, saves=int(profile["saves"]))
        player.real = replace(player.real, saves=int(profile["saves"]))


def _graded_offense(offense: Offense, profile: Mapping[str, str]) -> Offense:
    """His score moves only if a typed grade differs from the one that it gives."""
    speed = cast(Speed, profile.get("speed", offense.speed))
    score = offense.speed_score if speed == offense.speed else _SPEED_SCORES[speed]
    if "running" in profile and int(profile["running"]) != grades.running_rating(score):
        score = grades.speed_score_for(int(profile["running"]))
    bunting = cast(Bunting, profile.get("bunt", offense.bunting))
    return replace(offense, speed=speed, speed_score=score, bunting=bunting)


def _graded_glove(glove: Glove, ratings: Ratings) -> Glove:
    def typed(line: str, dealt: str) -> str:
        return ratings.get(line, {}).get(POSITION_LABELS[glove.position], dealt) or "--"

    reach, arm = cast(Range, typed(RANGE, glove.range)), cast(Arm, typed(ARM, glove.arm))
    score = glove.range_score if reach == glove.range else _RANGE_SCORES[reach]
    at_the_wall = typed(WALL, grades.range_grade(score))
    if at_the_wall != grades.range_grade(score):
        score = grades.range_score_for(at_the_wall)
    return replace(glove, range=reach, range_score=score, arm=arm)


def _hide_estimated_stats(player: Player, own: CustomPlayer) -> None:
    """Figures that were made up to rate him are not shown as his own."""
    pitched = own.season.pitching is not None and NO_PITCHING not in own.estimated
    kept: list[str] = []
    if NO_BATTING not in own.estimated:
        kept += _BATTING_FIGURES
    if pitched:
        kept += _PITCHING_FIGURES
    player.real = RealLine(**{name: getattr(player.real, name) for name in kept})
    scouted = player.estimated if kept else [each for each in player.estimated if "hand" in each]
    player.estimated = (*own.estimated, *scouted)
