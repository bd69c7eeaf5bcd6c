"""What is told when a game ends: who won, the story, the stars and the biggest swings."""

from collections.abc import Sequence
from typing import NamedTuple

from engine.baseball.game import Game
from engine.baseball.no_hitters import no_hitter
from engine.baseball.stats import Stats, write_innings
from engine.baseball.team import Player
from engine.match.match import Match
from engine.report.background import Background
from engine.report.box_score import BoxScore, box_score
from engine.report.commentary import commentary
from engine.report.endings import Endings, both_endings
from engine.report.game_story import game_story
from engine.report.situation import half_inning
from engine.report.team_names import distinct_title
from engine.report.win_impact import PlayImpact, chance_added, play_impacts

_SWINGS = 3
_STARS = 3
_LEAST_ADDED = 0.005  # Judged: any less would be shown as 0 points.


class Star(NamedTuple):
    player: Player
    line: str  # Such as `2 for 4, HR, 3 RBI`.
    added: float  # To his team's chance of winning.


class BigSwing(NamedTuple):
    number: int  # Of the play, from 0.
    when: str
    what: str
    commentary: str
    before: float
    after: float


class WrapUp(NamedTuple):
    """Chances are those of the side that `viewpoint` gives."""

    headline: str  # Such as `You win`.
    is_defeat: bool  # For the one person who managed.
    score: str
    box: BoxScore
    story: list[str]
    stars: list[Star]  # The winners' best, the star of the game first.
    whose_chance: str
    chances: list[float]  # Before the first play, and after each one.
    innings: list[int]  # Of each play.
    swings: list[BigSwing]  # The biggest first.
    endings: Endings | None = None  # For a real game that was taken over.


def wrap_up(match: Match, background: Background | None = None) -> WrapUp:
    """The game must be over."""
    game, side = match.game, match.viewpoint
    plays = play_impacts(match.setup.rules, game)
    remarks = commentary(game, match.setup.rules.charts.readings, background)

    def ours(home_chance: float) -> float:
        return home_chance if side.home else 1 - home_chance

    thrown = list(enumerate(plays))[-len(match.plays) :]  # Not the real ones, in a real game.
    biggest = sorted(thrown, key=lambda each: -abs(each[1].gain))[:_SWINGS]
    scores = (f"{each.team.short_title} {each.runs}" for each in (game.winner, game.loser))
    return WrapUp(
        _headline(match),
        side is game.loser,
        ", ".join(scores),
        box_score(game, background),
        game_story(game, plays),
        stars_of(game, plays),
        "your chance" if match.has_one_player else f"chance for the {distinct_title(game, side)}",
        [ours(plays[0].before), *(ours(play.after) for play in plays)],
        [play.inning for play in plays],
        [
            BigSwing(
                number,
                half_inning(play.inning, play.bottom),
                play.what[0].upper() + play.what[1:],
                remarks[play.place].text,
                ours(play.before),
                ours(play.after),
            )
            for number, play in biggest
        ],
        both_endings(match),
    )


def _headline(match: Match) -> str:
    winner = match.game.winner
    if match.has_one_player:
        return "You win" if match.is_human(winner) else "You lose"
    ours, theirs = (side.team.short_name for side in (winner, match.game.loser))
    if ours != theirs:
        return f"{ours} win"
    return "Home team wins" if winner.home else "Visitors win"


def stars_of(game: Game, plays: Sequence[PlayImpact]) -> list[Star]:
    side = game.winner
    batted = chance_added(plays, side.home, pitching=False)
    pitched = chance_added(plays, side.home, pitching=True)
    batting = {man.player: man.stats for man in side.appearances if man.stats.plate_appearances}
    pitching = {outing.player: outing.stats for outing in side.outings}
    stars = []
    for player in batted | pitched:
        lines = []
        if player in pitched:
            lines.append(pitching_line(pitching[player]))
        if player not in pitched or batted.get(player, 0) > max(0, pitched[player]):
            ran = next(man.stats for man in side.appearances if man.player is player)
            lines.append(batting_line(batting.get(player, ran)))
        stars.append(Star(player, "; ".join(lines), batted.get(player, 0) + pitched.get(player, 0)))
    stars.sort(key=lambda star: -star.added)
    feat = no_hitter(side, game.loser)
    if feat and not feat.is_combined:  # In a rout it adds little to the chance of winning.
        stars.sort(key=lambda star: star.player is not side.outing.player)
    return [stars[0], *(star for star in stars[1:_STARS] if star.added >= _LEAST_ADDED)]


def batting_line(line: Stats) -> str:
    """
    >>> batting_line(Stats(at_bats=4, hits=2, homers=1, runs_batted_in=3))
    '2 for 4, HR, 3 RBI'
    """
    counts = {
        "HR": line.homers, "3B": line.triples, "2B": line.doubles, "RBI": line.runs_batted_in,
        "BB": line.walks, "SB": line.steals,
    }  # fmt: skip
    extras = (label if n == 1 else f"{n} {label}" for label, n in counts.items() if n)
    return ", ".join([f"{line.hits} for {line.at_bats}", *extras])


def pitching_line(line: Stats) -> str:
    return (
        f"{write_innings(line.outs)} IP, {line.hits} H, {line.runs} R, "
        f"{line.walks} BB, {line.strikeouts} SO"
    )
