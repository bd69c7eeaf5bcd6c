"""The menus of substitutions. Each lists only what the rules allow now."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace
from functools import partial

from engine.baseball import changes, substitution
from engine.baseball.field import (
    BASE_NAMES,
    BATTER,
    DEFENSE,
    DESIGNATED_HITTER,
    PITCHER,
    POSITION_LABELS,
)
from engine.baseball.log import NOT_BATTING, Change
from engine.baseball.team import Player
from engine.match.match import Match
from engine.report.players import real_batting, real_pitching
from engine.text.prose import ordinal
from ttt_tui.screens.game.menu_screen import Menu, Pick


def describe(player: Player, pitching: bool) -> str:
    """His hand, his real season and his positions."""
    if pitching and player.workload:
        return f"{player.throws}  {real_pitching(player)}  {player.positions}"
    return f"{player.bats}  {real_batting(player)}  {player.positions}"


class Substitutions:
    def __init__(self, match: Match) -> None:
        self.match, self.game, self.side = match, match.game, match.game.fielding
        self.standing = changes.defense(self.side)
        self.pitcher = self.standing[PITCHER]

    def all(self) -> Menu[Change]:
        vacancies = (substitution.vacancy(self.game, side) for side in self.game.sides)
        reason = next((each.reason for each in vacancies if each), "")
        kinds = list(self._kinds())
        if len(kinds) == 1 and kinds[0].further:
            return replace(kinds[0].further(), note=reason)
        return Menu("Substitutions", kinds, reason)

    def relievers(self) -> Menu[Change]:
        return self._position(PITCHER)

    def _kinds(self) -> Iterator[Pick[Change]]:
        game = self.game
        kinds = [("Pinch hitter", f"for {game.batter.player.name}", self._pinch(BATTER))]
        for base in sorted(game.runners):
            who = f"for {game.runner(base).player.name}, on {BASE_NAMES[base]}"
            kinds.append(("Pinch runner", who, self._pinch(base)))
        kinds += [
            ("Relief pitcher", f"for {self.side.outing.player.name}", self.relievers()),
            ("Fielder", "bring one in, or move one", self._positions()),
            ("Double switch", "a pitcher and a fielder trade batting places", self._switch()),
        ]
        for label, detail, menu in kinds:
            if menu.picks:
                yield Pick(label, detail, further=partial(_itself, menu))

    def _pinch(self, base: int) -> Menu[Change]:
        game = self.game
        bench = sorted(
            game.batting.reserves,
            key=lambda each: (
                each.is_pitcher,
                -each.offense.speed_score if base else -each.usage.plate_appearances,
            ),
        )
        picks = self._legal(bench, partial(changes.pinch, game, base=base))
        return Menu(f"Who {'runs' if base else 'bats'} for {game.runner(base).player.name}?", picks)

    def _positions(self) -> Menu[Change]:
        # Any change settles the whole defence, and would put a pinch hitter on the mound.
        needs_pitcher = self.pitcher.player is not self.side.outing.player
        is_open = self.match.is_human(self.side) and not needs_pitcher
        return Menu("Which position?", self._fielders(self._position) if is_open else [])

    def _fielders(self, then: Callable[[int], Menu[Change]]) -> list[Pick[Change]]:
        return [
            Pick(
                f"{POSITION_LABELS[position]:2}  {man.player.name}",
                f"bats {ordinal(man.slot + 1)}" + (", hurt" if man.hurt else ""),
                further=partial(then, position),
                player=man.player,
            )
            for position in DEFENSE[1:]
            for man in [self.standing[position]]
        ]

    def _position(self, position: int) -> Menu[Change]:
        movable = (man.player for man in self.side.order if man.position != position)
        players = self._suited([*self.side.reserves, *movable], position)
        picks = self._legal(
            players, partial(changes.move_to, self.side, position=position), position
        )
        job = "pitches" if position == PITCHER else f"plays {POSITION_LABELS[position]}"
        return Menu(f"Who {job}?", picks)

    def _switch(self) -> Menu[Change]:
        reserves = self.side.reserves
        is_open = self.pitcher.slot != NOT_BATTING and len(reserves) > 1 and self.relievers().picks
        picks: list[Pick[Change]] = [
            Pick(
                player.name,
                describe(player, True),
                further=partial(self._switch_for, player),
                player=player,
            )
            for player in self._suited(reserves, PITCHER)
        ]
        return Menu("Double switch: who pitches?", picks if is_open else [])

    def _switch_for(self, reliever: Player) -> Menu[Change]:
        def newcomers(position: int) -> Menu[Change]:
            def change(player: Player) -> Change:
                wanted = {PITCHER: reliever, position: player}
                return changes.realign(self.side, wanted, double_switch=True)

            others = (each for each in self.side.reserves if each is not reliever)
            picks = self._legal(self._suited(others, position), change, position)
            slot = ordinal(self.pitcher.slot + 1)
            return Menu(f"Who plays {POSITION_LABELS[position]} and bats {slot}?", picks)

        return Menu(f"Whose batting place does {reliever.name} take?", self._fielders(newcomers))

    def _suited(self, players: Iterable[Player], position: int) -> list[Player]:
        """The bench before men in the game; in each, those who really played there come first."""

        def rank(player: Player) -> tuple[bool, bool, bool, int]:
            games = player.glove_at[position].games
            if position == PITCHER and player.workload:
                games = player.workload.reliefs
            wrong_job = player.is_pitcher != (position == PITCHER)
            return not player.plays(position), wrong_job, player not in self.side.reserves, -games

        return sorted(players, key=rank)

    def _legal(
        self, players: Iterable[Player], make: Callable[[Player], Change], position: int = 0
    ) -> list[Pick[Change]]:
        return [
            Pick(
                player.name,
                describe(player, position == PITCHER) + self._caution(player, position),
                change,
                player=player,
            )
            for player in players
            if self.match.may_change(change := make(player))
        ]

    def _caution(self, player: Player, position: int) -> str:
        now = next((man.position for man in self.side.playing if man.player is player), 0)
        if position and now == DESIGNATED_HITTER:
            return "  (now DH; ends the DH)"
        if position and now:
            return f"  (now {POSITION_LABELS[now]})"
        return "  (out of position)" if position and not player.plays(position) else ""


def _itself(menu: Menu[Change]) -> Menu[Change]:
    return menu
