"""A finished game in two to four sentences."""

from collections.abc import Iterator, Sequence

from engine.baseball.game import Game
from engine.baseball.no_hitters import no_hitter
from engine.baseball.regulations import INNINGS
from engine.baseball.side import Appearance, Side
from engine.report.situation import ROUT
from engine.report.team_names import distinct_nickname, distinct_title
from engine.report.win_impact import PlayImpact
from engine.text.prose import counted, listed, ordinal

_MOST_SENTENCES = 4
_COMEBACK = 2  # Runs, as is the next.
_BIG_INNING = 4
_LONG_SCORELESS = 6  # The inning.
_MANY_HITS = 4
_MANY_STRIKEOUTS = 10


def game_story(game: Game, plays: Sequence[PlayImpact]) -> list[str]:
    """The result, any no-hitter and the deciding play; then what else there is room for."""
    sentences = [
        _result(game, plays),
        *_no_hitters(game),
        deciding_play(game, plays),
        *_big_days(game.winner),
        *_pitching(game),
        *_last_threat(game),
        *_big_inning(game),
    ]
    return sentences[:_MOST_SENTENCES]


def _result(game: Game, plays: Sequence[PlayImpact]) -> str:
    winner, loser = game.winner, game.loser
    deficit = max(-play.lead if play.bottom == winner.home else play.lead for play in plays)
    if deficit >= _COMEBACK:
        verb = f"came from {deficit} runs down to beat"
    elif not loser.runs:
        verb = "shut out"
    elif winner.runs - loser.runs >= ROUT:
        verb = "routed"
    elif winner.runs - loser.runs == 1:
        verb = "edged"
    else:
        verb = "beat"
    length = f" in {game.inning} innings" if game.inning != INNINGS else ""
    winners, losers = distinct_title(game, winner), distinct_title(game, loser)
    return f"The {winners} {verb} the {losers} {winner.runs}-{loser.runs}{length}."


def _no_hitters(game: Game) -> Iterator[str]:
    for side, other in ((game.winner, game.loser), (game.loser, game.winner)):
        if feat := no_hitter(side, other):
            names = [pitcher.short_name for pitcher in feat.pitchers]
            who = listed(names) if len(names) > 1 else feat.who
            yield f"{who} pitched a {feat.name}{'!' if side is game.winner else ', and lost.'}"


def deciding_play(game: Game, plays: Sequence[PlayImpact]) -> str:
    home = game.winner.home
    go_ahead = [
        play for play in plays if play.bottom == home and play.lead <= 0 < play.lead + play.runs
    ]
    play = go_ahead[-1]
    inning = ordinal(play.inning)
    if play is plays[-1] and not game.is_called:
        outs = ("nobody", "one", "two")[play.outs]
        return f"It ended in a walk-off, on {play.what} with {outs} out in the {inning}."
    team = distinct_nickname(game, game.winner)
    if not any(each.runs for each in plays if each.place < play.place):
        if play.inning >= _LONG_SCORELESS:
            return f"The {team} broke a scoreless tie in the {inning}, on {play.what}."
        return f"The {team} scored first, on {play.what} in the {inning}, and were never caught."
    return f"The {team} went ahead for good in the {inning}, on {play.what}."


def _big_days(side: Side) -> Iterator[str]:
    """The side's best day at bat, if any was notable."""

    def merit(man: Appearance) -> tuple[bool, bool, int]:
        return not man.stats.missing_from_cycle, man.stats.homers > 1, man.stats.hits

    man = max(side.appearances, key=merit)
    name, line = man.player.name, man.stats
    if not line.missing_from_cycle:
        yield f"{name} hit for the cycle."
    elif line.homers > 1:
        yield f"{name} hit {line.homers} home runs and drove in {line.runs_batted_in}."
    elif line.hits >= _MANY_HITS:
        yield f"{name} had {line.hits} hits."


def _pitching(game: Game) -> Iterator[str]:
    outings = game.winner.outings
    name, line = outings[0].player.name, outings[0].stats
    if len(outings) == 1 and line.hits:
        struck_out = f" and struck out {line.strikeouts}" if line.strikeouts >= 5 else ""
        yield f"{name} went the distance: he allowed {counted(line.hits, 'hit')}{struck_out}."
    elif line.strikeouts >= _MANY_STRIKEOUTS:
        yield f"{name} struck out {line.strikeouts}."
    elif game.decisions and game.decisions.save:
        save = game.decisions.save
        count = save.outs - save.outs_before
        outs = "out" if count == 1 else f"{count} outs"
        yield f"{save.player.name} got the last {outs} for the save."


def _last_threat(game: Game) -> Iterator[str]:
    if game.batting is game.loser and len(game.runners) >= -game.lead:
        yield f"The {distinct_title(game, game.loser)} left the tying run on base at the end."


def _big_inning(game: Game) -> Iterator[str]:
    side = game.winner
    runs = max(side.line_score)
    if runs >= _BIG_INNING:
        inning = ordinal(side.line_score.index(runs) + 1)
        yield f"The {distinct_nickname(game, side)} scored {runs} runs in the {inning}."
