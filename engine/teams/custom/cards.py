"""Applies a roster file's typed ratings to the cards that were rated from its statistics."""

from msgspec.structs import replace

from engine.baseball.team import Player, RealLine, Team
from engine.rulebooks.rulebook import Rulebook
from engine.scouting.custom_club import NO_BATTING, NO_PITCHING, CustomPlayer, RosterFile

# The place among his peers that the manager and the other games take a typed grade to mean.
_SPEED_SCORES = {"SUP": 0.97, "AAR": 0.85, "--": 0.5, "SLO": 0.1}
_RANGE_SCORES = {"SD": 0.92, "--": 0.5, "LD": 0.08}
_BATTING_FIGURES = ("at_bats", "hits", "homers", "runs_batted_in", "steals", "on_base", "slugging")
_PITCHING_FIGURES = ("wins", "losses", "saves", "outs", "earned_runs")


def as_typed(team: Team, roster_file: RosterFile, book: Rulebook) -> Team:
    """Typed ratings are used unchanged, whatever era the rest were rated for."""
    team.nickname = roster_file.nickname
    if typed := roster_file.typed.get(book.key):
        written = book.parser.merge_team(book.notation.write_team_card(team.card), typed)
        team.card = book.notation.read_team_card(written)
    for player, own in zip(team.players, roster_file.players, strict=True):
        _grade(player, own)
        _hide_estimated_stats(player, own)
        if typed := own.typed.get(book.key):
            written = book.parser.merge(book.notation.write_card(player.card), typed)
            player.card = book.notation.read_card(written)
    return team


def _grade(player: Player, own: CustomPlayer) -> None:
    if own.speed:
        player.offense = replace(
            player.offense, speed=own.speed, speed_score=_SPEED_SCORES[own.speed]
        )
    if own.bunt:
        player.offense = replace(player.offense, bunting=own.bunt)
    for at in (glove.position for glove in player.gloves):
        if reach := own.ranges.get(at):
            glove = replace(player.glove_at[at], range=reach, range_score=_RANGE_SCORES[reach])
            player.glove_at[at] = glove
        if arm := own.arms.get(at):
            player.glove_at[at] = replace(player.glove_at[at], arm=arm)
    player.gloves = tuple(player.glove_at[glove.position] for glove in player.gloves)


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
