"""Adds up what each player did in the regular season, for the ratings."""

from collections.abc import Mapping
from typing import NamedTuple

from engine.baseball.field import CATCHER, FIRST, LEFT_FIELDER, PITCHER, SECOND
from engine.imports.retrosheet.events import OUT, ParsedEvent
from engine.imports.retrosheet.following import FollowedGame, FollowedPlay
from engine.scouting.splits import SPLIT_INDEX
from rosters.play_by_play import PlayByPlay, PlayerCounts, RealGame, Results, Starters

ClubCounts = dict[str, PlayerCounts]


class Hands(NamedTuple):
    bats: str = "R"
    throws: str = "R"


_USUAL_HANDS = Hands()


class SeasonTally:
    def __init__(self, year: int, hands: Mapping[str, Hands]) -> None:
        self._year, self._hands = year, hands
        self._clubs: dict[str, ClubCounts] = {}
        self._games: list[RealGame] = []

    def add(self, game: FollowedGame) -> None:
        listing = game.listing
        clubs = [self._clubs.setdefault(side.club, {}) for side in listing.sides]
        for club, players in zip(clubs, game.names, strict=True):
            for player in players:
                if counts := club.get(player):
                    counts.joined = min(counts.joined, listing.day)
                else:
                    club[player] = PlayerCounts(listing.day)
        for play in game.plays:
            offense, defense = clubs[play.home], clubs[not play.home]
            if play.event.result:
                self._count_turn(play, offense, defense)
            if play.runners:
                _count_running(play, offense, defense)
        away, home = (Starters(side.club, side.pitcher, side.order) for side in listing.sides)
        self._games.append(RealGame(listing.day, listing.number, away, home))

    def play_by_play(self) -> PlayByPlay | None:
        """The same, in whatever order the games were added. None if there were none."""
        if not self._games:
            return None
        games = sorted(self._games, key=lambda game: game.key)
        tallies = {club: dict(sorted(own.items())) for club, own in sorted(self._clubs.items())}
        return PlayByPlay(year=self._year, tallies=tallies, games=games)

    def _count_turn(self, play: FollowedPlay, offense: ClubCounts, defense: ClubCounts) -> None:
        throws = play.switched.get("padj", self._hands.get(play.pitcher, _USUAL_HANDS).throws)
        bats = play.switched.get("badj", self._hands.get(play.batter, _USUAL_HANDS).bats)
        southpaw = throws == "L"
        lefty = not southpaw if bats == "B" else bats == "L"
        _credit(offense[play.batter].batting[SPLIT_INDEX[play.home][southpaw]], play.event)
        _credit(defense[play.pitcher].pitching[SPLIT_INDEX[not play.home][lefty]], play.event)


def _count_running(play: FollowedPlay, offense: ClubCounts, defense: ClubCounts) -> None:
    event, runners = play.event, play.runners
    for base in event.stole:
        offense[runners[base]].steals += 1
    for base in event.caught:
        offense[runners[base]].caught_stealing += 1
    pitcher, catcher = play.battery
    for position, pickoffs in (
        (PITCHER, defense[pitcher].on_the_mound),
        (CATCHER, defense[catcher].behind_the_plate),
    ):
        if event.result:
            pickoffs.batters += 1
        pickoffs.runners += event.pickoffs.count(position)

    # These are the runners who would throw for an extra base on the table.
    size = event.hit_bases
    lead = SECOND if size == 1 and SECOND in runners else FIRST
    if size in (1, 2) and lead in runners and not 0 < event.fielder < LEFT_FIELDER:
        advances = offense[runners[lead]].running[0 if lead == SECOND else size]
        end = event.ends.get(lead, lead)
        advances.chances += 1
        if end == OUT:
            advances.thrown_out += 1
        elif end > lead + size:
            advances.taken += 1


def _credit(results: Results, event: ParsedEvent) -> None:
    if event.result in ("W", "HP"):
        results.free_passes += 1
    elif not (event.bunt or event.result in ("I", "IW", "C")):
        results.chances += 1
        if event.result == "K":
            results.strikeouts += 1
        match event.hit_bases:
            case 1:
                results.singles += 1
            case 2:
                results.doubles += 1
            case 3:
                results.triples += 1
            case 4:
                results.homers += 1
