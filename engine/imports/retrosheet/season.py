"""Builds one year's archive from its event files and game log, and from what is already stored.

A new game is added to the stored ones, or takes the place of the one with its id. So an import
never loses a game.
"""

import re
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field
from pathlib import PurePath
from unicodedata import normalize

from msgspec.structs import replace

from engine.baseball.field import HOME
from engine.errors import MalformedError
from engine.imports.retrosheet.event_file import GameRecords, GameText
from engine.imports.retrosheet.following import follow, heading_of
from engine.imports.retrosheet.game_log import LogLine
from engine.imports.retrosheet.sources import Sources, name_fault
from engine.imports.retrosheet.tallying import Hands, SeasonTally
from engine.text.plain import is_plain, made_plain
from rosters import bundle, season_archive
from rosters.play_by_play import PlayByPlay
from rosters.real_games import ROUNDS, GameKind, ListedGame, ListedPlayer, ListedSide, in_date_order

# Retrosheet's `playoff` is a tie-breaker. All-Star Games and exhibitions are not kept.
_KINDS = {"playoff": GameKind.REGULAR} | {kind.value: kind for kind in GameKind}
# Older postseason and All-Star files say what they are only by name.
_KINDS_BY_FILE = {"AS": None} | {names.event_file: kind for kind, names in ROUNDS.items()}


@dataclass
class SeasonContents:
    """What a year's archive holds."""

    games: list[ListedGame] = field(default_factory=list)
    players: dict[str, ListedPlayer] = field(default_factory=dict)
    play_by_play: PlayByPlay | None = None
    event_texts: dict[str, str] = field(default_factory=dict)
    is_downloaded: bool = False

    def packed(self) -> bytes:
        return season_archive.pack(
            self.games, self.players, self.play_by_play, self.event_texts, self.is_downloaded
        )


@dataclass
class ImportedSeason:
    year: int
    contents: SeasonContents
    added: int  # Games that these files gave.
    kept: int  # Games whose plays or line of the game log were stored, and are not in these files.
    changed: int  # Games whose stored plays were different.
    left_out: int  # Games of other kinds, or of teams that the statistics do not have.
    faults: list[str]  # For each game that could not be read, why not.
    unknown_ids: list[str]  # Ids that the statistics do not have with that team.


def build_season(
    year: int,
    sources: Sources,
    stored: SeasonContents,
    tell: Callable[[int, int], None] = lambda done, total: None,
) -> ImportedSeason:
    """`tell` hears how many games' plays have been read, of how many. It may raise to stop."""
    new = sources.years[year]
    builder = _Builder(year, stored, sources.players(year))
    for line in new.log:
        builder.add_log_line(line)
    for done, game in enumerate(new.games):
        tell(done, len(new.games))
        builder.add_plays(game)
    return builder.finish()


class _Builder:
    def __init__(
        self, year: int, stored: SeasonContents, rostered: Mapping[str, ListedPlayer]
    ) -> None:
        self._year, self._stored = year, stored
        self._known = _hands_by_club(year)
        self._players = {
            key: ListedPlayer(each.name, each.bats, each.throws)
            for key, each in (*stored.players.items(), *rostered.items())
        }
        hands = {key: own for club in self._known.values() for key, own in club.items()}
        hands |= {key: Hands(x.bats, x.throws) for key, x in self._players.items() if x.bats}
        self._tally = SeasonTally(year, hands)

        self._logged: dict[str, ListedGame] = {}
        self._followed: dict[str, ListedGame] = {}
        self._unfollowed: dict[str, ListedGame] = {}
        self._texts: dict[str, GameText] = {}
        self._appeared: dict[str, tuple[Iterable[str], Iterable[str]]] = {}
        self._homers: dict[str, list[str]] = {}  # Who hit them, in each regular-season game.
        self._left_out: set[str] = set()
        self._faults: list[str] = []

    def add_log_line(self, line: LogLine) -> None:
        try:
            game, names = line.read()
        except MalformedError as error:
            self._faults.append(str(error))
            return
        if not self._is_between_known_clubs(game):
            self._left_out.add(game.id)
        elif self._logged.setdefault(game.id, game) == game:
            self._learn(names)
        else:
            self._faults.append(
                f"{game.id}: {line.file}, line {line.line}: Another game has the same home team, "
                "date and number. Remove one of the two."
            )

    def add_plays(self, game: GameText, kind: GameKind | None = None) -> None:
        try:
            records = game.records()
            kind = kind or _kind_of(records)
            if kind and self._is_between_known_clubs(heading := heading_of(records, kind)):
                self._follow(game, records, heading)
            else:
                self._left_out.add(game.id)
        except MalformedError as error:
            self._faults.append(name_fault(game, error))

    def finish(self) -> ImportedSeason:
        stored = self._stored
        added = self._logged.keys() | self._followed.keys()
        changed = [
            key
            for key, text in stored.event_texts.items()
            if key in self._followed and text.strip() != self._texts[key].text.strip()
        ]
        kept = self._keep_what_was_stored()
        games = sorted(self._listings(), key=in_date_order)
        self._index_players(games)
        play_by_play = self._tally.play_by_play()
        texts = {key: game.text for key, game in self._texts.items()}
        return ImportedSeason(
            self._year,
            SeasonContents(games, self._players, play_by_play, texts, stored.is_downloaded),
            added=len(added),
            kept=kept,
            changed=len(changed),
            left_out=len(self._left_out),
            faults=self._faults,
            unknown_ids=self._unknown_ids(play_by_play) if play_by_play else [],
        )

    def _is_between_known_clubs(self, game: ListedGame) -> bool:
        return len({game.away.club, game.home.club} & self._known.keys()) == 2

    def _follow(self, game: GameText, records: GameRecords, heading: ListedGame) -> None:
        key = heading.id
        if key in self._followed:
            first = self._texts[key]
            if first.text.strip() == game.text.strip():
                return
            message = f"The game is also in {first.file}, line {first.line}. Remove one of the two"
            raise records.fault(records.heading, message)
        self._texts[key] = game
        try:
            followed = follow(records, heading)
        except MalformedError as error:
            self._unfollowed[key] = replace(heading, fault=str(error))
            raise
        self._followed[key] = followed.listing
        self._appeared[key] = followed.names
        for names in followed.names:
            self._learn(names)
        if heading.is_regular:
            self._tally.add(followed)
            self._homers[key] = [x.batter for x in followed.plays if x.event.hit_bases == HOME]

    def _keep_what_was_stored(self) -> int:
        """Also a game whose new plays could not be followed. Returns the number of games."""
        kept = set()
        for game in self._stored.games:
            if game.in_game_log and game.id not in self._logged:
                self._logged[game.id] = game
                kept.add(game.id)
            text = self._stored.event_texts.get(game.id)
            has_new = game.id in self._followed or (game.id in self._texts and not game.has_plays)
            if text and not has_new:
                self.add_plays(GameText(f"The stored {game.id}", 1, text), game.kind)
                kept.add(game.id)
        return len(kept)

    def _listings(self) -> Iterable[ListedGame]:
        """The game log's figures are the official ones, so they are used where there are both."""
        with_plays = self._unfollowed | self._followed
        games = dict(with_plays)
        for key, logged in self._logged.items():
            own = with_plays.get(key)
            has_plays, fault = (own.has_plays, own.fault) if own else (False, "")
            games[key] = replace(logged, has_plays=has_plays, fault=fault)
        return games.values()

    def _learn(self, names: Mapping[str, str]) -> None:
        for key, name in names.items():
            if key not in self._players:
                self._players[key] = ListedPlayer(name)

    def _index_players(self, games: Iterable[ListedGame]) -> None:
        for game in games:
            appeared = self._appeared.get(game.id) or map(_starters, game.sides)
            for side, players in zip(game.sides, appeared, strict=True):
                for key in players:
                    self._players[key].games.setdefault(side.club, []).append(game.id)
            for key in self._homers.get(game.id, ()):
                self._players[key].homers.append(game.id)
        for player in self._players.values():
            if not is_plain(player.name):
                player.name = made_plain(player.name)
            player.name = normalize("NFC", player.name)

    def _unknown_ids(self, season: PlayByPlay) -> list[str]:
        clubs = season.tallies.items()
        return sorted({key for club, own in clubs for key in own.keys() - self._known[club]})


def _starters(side: ListedSide) -> set[str]:
    return {side.pitcher, *(player for player, _ in side.order)} - {""}


def _kind_of(game: GameRecords) -> GameKind | None:
    if written := game.fact("gametype", ""):
        return _KINDS.get(written.lower())
    name = PurePath(game.file).name.upper()
    for pattern, kind in _KINDS_BY_FILE.items():
        if re.fullmatch(rf"[0-9]{{4}}{pattern}\.EVE", name):
            return kind
    return GameKind.REGULAR


def _hands_by_club(year: int) -> dict[str, dict[str, Hands]]:
    return {
        roster.club.retro_code: {
            each.retro_id: Hands(each.bats, each.throws) for each in roster.players
        }
        for roster in bundle.season(year)
        if roster.club.retro_code
    }
