"""Which games are worth telling, and why."""

from collections.abc import Iterable, Iterator
from heapq import nlargest

from engine.baseball.regulations import INNINGS
from engine.competition.formats.draw import TIE_BREAKER
from engine.competition.formats.fixtures import GameResult
from engine.competition.formats.standings import division_of, race_place
from engine.competition.projects.game_records import GameRecord, excitement_of
from engine.competition.projects.project import Project
from engine.competition.projects.statistics import Phase, Statistics
from engine.competition.projects.stints import PlayerKey
from engine.report.news.races import final_series
from engine.report.pages import Linked
from engine.report.projects.links import player_words
from engine.report.wrap_up import batting_line, pitching_line
from engine.text.prose import write_chance

# Judged: what these add to a game's excitement, which is about 2.8 in an ordinary game.
_NO_HITTER, _OTHER_FEAT, _PLAYOFF = 6.0, 1.5, 1.0
NEWSWORTHY = 4.0  # Judged: about one game in eight.
_VERY_LONG, _MOST_VERY_LONG = 13, 2  # Innings, and games.
_CLOSE_FINISH = 1  # Games ahead.
_COMEBACK = 3  # Runs.
_LONG_ODDS = 0.15  # Judged: a chance so low that winning from it is worth a word.


def merit(project: Project, result: GameResult) -> float:
    """The result must have a log."""
    score = excitement_of(project.totals.records[result.fixture.key])
    if result.fixture.series:
        score += _PLAYOFF
    if any(feat.is_no_hitter for feat in result.feats):
        return score + _NO_HITTER
    return score + _OTHER_FEAT if result.feats else score


def best_games(project: Project, results: Iterable[GameResult], count: int) -> list[GameResult]:
    logged = (each for each in results if each.has_log)
    return nlargest(count, logged, key=lambda each: merit(project, each))


def games_to_remember(figures: Statistics, count: int) -> list[GameResult]:
    """Of a finished competition: those that settled it, and then the best of the rest.

    The chance of winning swings most in the longest games, so only a few of those are taken.
    """
    project = figures.project
    chosen = [x for x in dict.fromkeys(_deciding_games(figures)) if x.has_log][: count // 2]
    very_long = 0
    for result in best_games(project, figures.results(), len(project.results)):
        if result.innings >= _VERY_LONG:
            very_long += 1
            if very_long > _MOST_VERY_LONG:
                continue
        if result not in chosen:
            chosen.append(result)
        if len(chosen) >= count:
            break
    return chosen


def _deciding_games(figures: Statistics) -> Iterator[GameResult]:
    """The best game of the final, and the last of each team that barely finished first."""
    project, draw = figures.project, figures.project.draw
    if final := final_series(project):
        yield from best_games(project, final.results, 1)
    for series in draw.series.values():
        if series.round == TIE_BREAKER:
            yield from series.results
    for club in draw.division_winners:
        rivals = [draw.standings[x] for x in division_of(project.config.entries, club) if x != club]
        if 0 < race_place(draw.standings[club], rivals).gap <= _CLOSE_FINISH:
            yield figures.results(Phase.SCHEDULED, club)[-1]


def highlights(record: GameRecord) -> list[str]:
    """A few words for each thing that set a game apart, the rarest first."""
    result = record.result
    feats: dict[str, list[str]] = {}
    for feat in sorted(result.feats, key=lambda each: not each.is_no_hitter):
        who = feat.who if feat.club == result.winner else f"{feat.who}, in defeat"
        feats.setdefault(who, []).append(feat.what)
    words = [f"{who}: {' and '.join(what)}" for who, what in feats.items()]
    if record.comeback >= _COMEBACK:
        words.append(f"{record.comeback}-run comeback")
    elif record.lowest_chance <= _LONG_ODDS:
        words.append(f"won from a chance of {write_chance(record.lowest_chance)}")
    if result.innings > INNINGS:
        words.append(f"{result.innings} innings")
    if record.is_walk_off:
        words.append("walk-off")
    return words


def star(project: Project, record: GameRecord, club: int) -> tuple[Linked, str]:
    """One team's no-hit pitcher, or else who added most to its chance of winning; and his line."""
    lines = record.side_of(club).lines
    for feat in record.result.feats:
        if feat.club == club and feat.is_no_hitter and feat.place is not None:
            pitching = lines[feat.place].pitching
            assert pitching
            return player_words(project, PlayerKey(club, feat.place)), pitching_line(pitching)
    best = max(lines.values(), key=lambda line: line.batting_wpa + line.pitching_wpa)
    name = player_words(project, PlayerKey(club, best.place))
    if best.pitching and best.pitching_wpa >= best.batting_wpa:
        return name, pitching_line(best.pitching)
    return name, batting_line(best.batting)
