"""The commentary on a real game, with what its plays meant to the season or the series."""

from collections import Counter
from collections.abc import Iterator

from engine.baseball.log import Turn
from engine.baseball.play import Event
from engine.baseball.team import Player
from engine.competition.ready_made import round_name
from engine.history.games import HistoricGame
from engine.history.listings import Listing, listings_of
from engine.report.commentary import Remark, commentary
from engine.report.commentary.phrases import line, plainest
from engine.scouting.stored_seasons import real_players
from engine.text.prose import ordinal
from rosters import bundle


def real_remarks(real: HistoricGame) -> list[Remark]:
    """A remark for each step of the log."""
    remarks = commentary(real.game, {})
    is_regular = real.listing.game.is_regular
    additions = _homer_counts(real) if is_regular else [(-1, _series_news(real.listing))]
    for place, news in additions:
        remarks[place] = remarks[place]._replace(text=f"{remarks[place].text} {news}".strip())
    return remarks


def _homer_counts(real: HistoricGame) -> Iterator[tuple[int, str]]:
    """Each comes with its place in the log."""
    today = Counter[Player]()
    for place, (before, step) in enumerate(real.game.history()):
        if isinstance(step, Turn) and step.play.event is Event.HOME_RUN:
            batter = before.batter.player
            today[batter] += 1
            if (earlier := _earlier_homers(batter, real.listing)) is not None:
                nth = ordinal(earlier + today[batter])
                said = line("homer_count", player=batter.short_name, nth=nth, span="season")
                yield place, plainest(said)


def _earlier_homers(batter: Player, listing: Listing) -> int | None:
    """None, unless the stored plays have all that he hit that season."""
    game, year = listing.game.id, listing.game.day.year
    man = real_players(year).get(batter.retro_id)
    lines = (each for roster in bundle.season(year) for each in roster.players)
    total = sum(each.batting.homers for each in lines if each.retro_id == batter.retro_id)
    if man and game in man.homers and len(man.homers) == total:
        return man.homers.index(game)
    return None


def _series_news(listing: Listing) -> str:
    """How a series stands after this game. Nothing, unless all its results are stored."""
    series = listing.series
    if not (series and listing.winner):
        return ""
    postseason = (each for each in listings_of(series.year).values() if each.number_in_series)
    games = [each for each in postseason if each.winner and each.series == series]
    if len(games) != series.wins + series.losses:
        return ""
    wins = Counter(each.winner for each in games[: games.index(listing) + 1])
    behind, ahead = sorted((listing.away, listing.home), key=wins.__getitem__)
    score = f"{wins[ahead]}-{wins[behind]}"
    if wins[ahead] == wins[behind]:
        return plainest(line("series_tied", games=score))
    if listing == games[-1]:
        return f"The {ahead.nickname} win the {round_name(series)}, {score}!"
    return plainest(line("series_led", team=ahead.nickname, games=score))
