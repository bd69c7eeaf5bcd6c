"""The endings of a real game that was taken over: the real one, and those of the dice."""

from collections import Counter
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from engine.baseball.game import Game
from engine.baseball.regulations import INNINGS
from engine.match.match import Match
from engine.match.setup import Setup
from engine.report.box_score import BoxScore, box_score
from engine.report.columns import grid_text, wrap_indented
from engine.report.game_story import deciding_play
from engine.report.situation import facing_line, half_inning, situation_line
from engine.report.win_impact import PlayImpact, play_impacts
from engine.text.prose import counted, listed

_USUAL_SCORES = 3


class Ending(NamedTuple):
    box: BoxScore
    story: str


class Endings(NamedTuple):
    occasion: str
    taken_over: str  # Such as `bottom 10th`.
    verdict: str
    dice: Ending
    real: Ending


def real_game(setup: Setup) -> Game:
    assert setup.takeover
    return Game.from_log(setup.away, setup.home, setup.regulations, setup.takeover.log)


def both_endings(match: Match) -> Endings | None:
    """For a finished game, if it was taken over."""
    setup, game = match.setup, match.game
    if not setup.takeover:
        return None
    real, start = real_game(setup), setup.new_game()
    if real.is_tied or real.winner.home != game.winner.home:
        verdict = "You changed history" if match.has_one_player else "History is changed"
    elif _runs(real) == _runs(game):
        verdict = "History repeats itself, to the run"
    else:
        verdict = "The same winner, by another score"
    dice, history = (_ending(each, play_impacts(setup.rules, each), start) for each in (game, real))
    when = half_inning(start.inning, start.batting.home).lower()
    return Endings(setup.takeover.occasion, when, verdict, dice, history)


def takeover_heading(setup: Setup) -> str:
    assert setup.takeover
    start = setup.new_game()
    teams = f"{setup.away.team.name} at {setup.home.team.name}"
    lines = (f"{teams}, {setup.takeover.occasion}", situation_line(start), facing_line(start))
    return "\n".join(lines)


def real_result(setup: Setup) -> str:
    return f"Really: {_score(real_game(setup))}"


def endings_summary(setup: Setup, games: Iterable[Game]) -> str:
    """How often each side wins from the place where the game was taken over."""
    real, start = real_game(setup), setup.new_game()
    wins, scores, longer = [0, 0], Counter[str](), 0
    for game in games:
        wins[game.winner.home] += 1
        scores[_final_score(game)] += 1
        if game.inning > max(start.inning, game.last_inning):
            longer += 1
    played = sum(wins)
    rows = [
        (side.team.title, f"{wins[side.home]:,}", f"{wins[side.home] / played:.1%}")
        for side in start.sides
    ]
    share = f"{wins[start.loser.home]:,} of {counted(played, 'game')}"
    usual = [
        f"{score} ({count / played:.1%})" for score, count in scores.most_common(_USUAL_SCORES)
    ]
    sentences = [
        f"The {start.loser.team.short_name} come back in {share}." if not start.is_tied else "",
        f"The likeliest scores are {listed(usual)}.",
        f"{longer / played:.1%} need a further extra inning."
        if start.inning > start.last_inning
        else f"{longer / played:.1%} go to extra innings.",
    ]
    blocks = (
        takeover_heading(setup),
        grid_text([("From here", "Wins", "Share"), *rows]),
        "\n".join(line for each in sentences if each for line in wrap_indented(each.split())),
        f"{real_result(setup)}. That score came up {counted(scores[_final_score(real)], 'time')}.",
    )
    return "\n\n".join(blocks)


def _runs(game: Game) -> tuple[int, int]:
    return game.away.runs, game.home.runs


def _final_score(game: Game) -> str:
    return f"{game.winner.team.short_name} {game.winner.runs}-{game.loser.runs}"


def _score(game: Game) -> str:
    score = ", ".join(f"{x.team.short_name} {x.runs}" for x in (game.winner, game.loser))
    return score if game.inning == INNINGS else f"{score}, in {counted(game.inning, 'inning')}"


def _ending(game: Game, plays: Sequence[PlayImpact], start: Game) -> Ending:
    """What decided it, if that came after the takeover; or else how the lead was kept."""
    if game.is_tied:
        return Ending(box_score(game), "The game was called, and nobody won.")
    since = [play for play in plays if play.place >= len(start.log)]
    home = game.winner.home
    if any(play.bottom == home and play.lead <= 0 for play in since):
        return Ending(box_score(game), deciding_play(game, plays))
    story = f"The {game.winner.team.short_name} kept their lead."
    if game.is_called:
        return Ending(box_score(game), f"{story} The game was called.")
    return Ending(box_score(game), f"{story} It ended on {since[-1].what}.")
