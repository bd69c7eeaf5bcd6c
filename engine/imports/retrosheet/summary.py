"""Says what an import or a download has stored."""

from collections.abc import Iterator, Sequence

from engine.imports.retrosheet.season import ImportedSeason
from engine.scouting.observed import is_covered
from engine.scouting.stored_seasons import format_1_season
from engine.text.plain import made_plain
from engine.text.prose import counted, some_of
from rosters import bundle
from rosters.real_games import ListedGame

_NAMED = 5  # Ids, teams or seasons that are named one by one.
_FAULTS_NAMED = 20


def headline(season: ImportedSeason) -> str:
    """Such as `1927: 1,240 games, 16 teams, 548 players.`"""
    contents = season.contents
    clubs = {side.club for game in contents.games for side in game.sides}
    players = [each for each in contents.players.values() if each.games]
    counts = counted(len(contents.games), "game"), counted(len(clubs), "team")
    return f"{season.year}: {', '.join(counts)}, {counted(len(players), 'player')}."


def coverage(games: Sequence[ListedGame]) -> str:
    """Which of a year's games there are, and how many of those have their plays."""
    regular = [game for game in games if game.is_regular]
    postseason = [game for game in games if not game.is_regular]
    return f"Regular season: {with_plays(regular)}. Postseason: {with_plays(postseason)}."


def unread_games(games: Sequence[ListedGame]) -> str:
    """Nothing, if all the plays could be followed."""
    unread = [game.id for game in games if game.fault]
    return f"The plays of {_some(unread)} could not be followed." if unread else ""


def in_brief(season: ImportedSeason) -> str:
    games = season.contents.games
    return f"Stored {season.year}. {coverage(games)} {unread_games(games)}".strip()


def import_lines(seasons: Sequence[ImportedSeason]) -> Iterator[str]:
    """A paragraph for each season. A postseason log has a century of them, so those share one."""
    bare = [each for each in seasons if _has_only_postseason_scores(each)]
    if len(bare) > _NAMED:
        years = f"{len(bare)} seasons from {bare[0].year} to {bare[-1].year}"
        yield f"Imported only the postseason, without plays, of {years}."
        yield ""
        seasons = [each for each in seasons if each not in bare]
    for season in seasons:
        yield f"Imported {headline(season)}"
        yield from details(season)
        yield ""


def details(season: ImportedSeason) -> Iterator[str]:
    yield coverage(season.contents.games)
    if season.kept:
        yield f"Kept what was already stored of {counted(season.kept, 'game')}."
    if season.changed:
        yield f"Replaced the stored plays of {counted(season.changed, 'game')}, which differed."
    if older := format_1_season(season.year):
        games = counted(len(older.games), "game")
        yield f"Kept an earlier ttt's import of {games} too, as these files lack the plays of some."
    if season.left_out:
        games = counted(season.left_out, "game")
        yield f"Left out {games}: exhibitions, or not between that year's teams."
    yield from fault_lines(season.faults)
    if season.unknown_ids:
        yield f"Not with the same team in the statistics, so not used: {_some(season.unknown_ids)}."
    if play_by_play := season.contents.play_by_play:
        yield "New Top of the Tenth cards will use real left/right, home/road and running records."
        clubs = [each.club for each in bundle.season(season.year)]
        clubs = [club for club in clubs if club.retro_code in play_by_play.tallies]
        if short := [club.retro_code for club in clubs if not is_covered(club, play_by_play)]:
            yield f"Some games of {_some(short)} have no plays."
    elif any(game.is_regular for game in season.contents.games):
        splits = "The splits are still the earlier import's." if older else "Splits need the plays."
        yield f"A game log gives the real schedule and starters. {splits}"
    elif not older:
        yield f"For the regular season, get and import its game log, gl{season.year}.zip."


def fault_lines(faults: Sequence[str]) -> Iterator[str]:
    if faults:
        yield "Left out, because it could not be read:"
    for fault in faults[:_FAULTS_NAMED]:
        yield f"  {fault}"
    if len(faults) > _FAULTS_NAMED:
        yield f"  And {len(faults) - _FAULTS_NAMED:,} more."


def with_plays(games: Sequence[ListedGame]) -> str:
    if not games:
        return "no games"
    count = len([game for game in games if game.has_plays])
    if count == len(games):
        return f"{counted(count, 'game')}, with plays"
    if count == 0:
        return f"{counted(len(games), 'game')}, without plays"
    return f"{counted(len(games), 'game')}, {count:,} with plays"


def _has_only_postseason_scores(season: ImportedSeason) -> bool:
    has_more = any(game.is_regular or game.has_plays for game in season.contents.games)
    return not (has_more or season.faults or season.left_out)


def _some(names: Sequence[str]) -> str:
    return made_plain(some_of(names, _NAMED))
