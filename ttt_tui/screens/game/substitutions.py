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
from engine.baseball.log import NOT_BATTING, STEALS_FROM, Change
from engine.baseball.side import Appearance, Outing
from engine.baseball.team import Player
from engine.manager.odds.calls import odds
from engine.manager.odds.chances import with_runner
from engine.match.match import Match
from engine.report import rest
from engine.report.background import Background, ToDate
from engine.report.card_chances import GameOpposition
from engine.report.player_lists import ListedPlayer
from engine.report.situation import situation_line
from engine.text.prose import ordinal
from ttt_tui.screens.game.menu_screen import Menu, Pick

_STEALS = {base: call for call, base in STEALS_FROM.items()}
_MOST_POSITIONS = 3  # That a row has room for.


class Substitutions:
    """Each list of candidates starts on the present man, so Enter alone changes nothing."""

    def __init__(self, match: Match, background: Background | None = None) -> None:
        self._background = background
        self.match, self.game, self.side = match, match.game, match.game.fielding
        self.standing = changes.defense(self.side)
        self.pitcher = self.standing[PITCHER]
        self._for_batting_side = GameOpposition(match.setup, self.game, self.game.batting.home)
        self._for_fielding_side = GameOpposition(match.setup, self.game, self.side.home)

    def all(self) -> Menu[Change]:
        vacancies = (substitution.vacancy(self.game, side) for side in self.game.sides)
        reason = next((each.reason for each in vacancies if each), "")
        kinds = list(self._kinds())
        menu = Menu("Substitutions", kinds)
        if len(kinds) == 1 and kinds[0].further:
            menu = kinds[0].further()
        return replace(menu, note=reason, situation=situation_line(self.game))

    def relievers(self) -> Menu[Change]:
        return replace(self._position(PITCHER), situation=situation_line(self.game))

    def _kinds(self) -> Iterator[Pick[Change]]:
        game = self.game
        if (hitters := self._pinch(BATTER)).picks:
            who = f"for {game.batter.player.name}"
            yield Pick("Pinch hitter", who, further=partial(_itself, hitters))
        for base in sorted(game.runners):
            if (runners := self._pinch(base)).picks:
                who = f"for {game.runner(base).player.name}, on {BASE_NAMES[base]}"
                yield Pick("Pinch runner", who, further=partial(self._with_steals, runners, base))
        kinds = [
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
        present = game.runner(base)
        title = f"Who {'runs' if base else 'bats'} for {present.player.name}?"
        return self._candidates(title, present, picks)

    def _with_steals(self, runners: Menu[Change], base: int) -> Menu[Change]:
        """Each man's chance of stealing the next base, if he could try now."""
        rules, steal = self.match.setup.rules, _STEALS.get(base)

        def with_steal(pick: Pick[Change]) -> Pick[Change]:
            if not (steal and pick.man):
                return pick
            game = with_runner(self.game, base, pick.man.player)
            chance = odds(rules, game, steal) if rules.allows(game, steal) else None
            remark = f"steal {chance.chance:.0%} safe" if chance else ""
            return replace(pick, man=replace(pick.man, remark=remark))

        return replace(runners, picks=[with_steal(pick) for pick in runners.picks])

    def _positions(self) -> Menu[Change]:
        # Any change settles the whole defence, and would put a pinch hitter on the mound.
        needs_pitcher = self.pitcher.player is not self.side.outing.player
        is_open = self.match.is_human(self.side) and not needs_pitcher
        return Menu("Which position?", self._fielders(self._position) if is_open else [])

    def _fielders(self, then: Callable[[int], Menu[Change]]) -> list[Pick[Change]]:
        return [
            Pick(
                f"{POSITION_LABELS[position]:2}  {man.player.name}",
                further=partial(then, position),
                man=ListedPlayer(
                    man.player,
                    False,
                    self._for_fielding_side,
                    POSITION_LABELS[position],
                    f"bats {ordinal(man.slot + 1)}" + (", hurt" if man.hurt else ""),
                    to_date=self._to_date(man.player),
                ),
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
        return self._candidates(f"Who {job}?", self.standing[position], picks, position)

    def _switch(self) -> Menu[Change]:
        reserves = self.side.reserves
        is_open = self.pitcher.slot != NOT_BATTING and len(reserves) > 1 and self.relievers().picks
        picks: list[Pick[Change]] = [
            Pick(
                player.name,
                further=partial(self._switch_for, player),
                man=self._listed(player, PITCHER),
            )
            for player in self._suited(reserves, PITCHER)
        ]
        title = "Double switch: who pitches?"
        return self._candidates(title, self.pitcher, picks if is_open else [], PITCHER)

    def _switch_for(self, reliever: Player) -> Menu[Change]:
        def newcomers(position: int) -> Menu[Change]:
            def change(player: Player) -> Change:
                wanted = {PITCHER: reliever, position: player}
                return changes.realign(self.side, wanted, double_switch=True)

            others = (each for each in self.side.reserves if each is not reliever)
            picks = self._legal(self._suited(others, position), change, position)
            slot = ordinal(self.pitcher.slot + 1)
            title = f"Who plays {POSITION_LABELS[position]} and bats {slot}?"
            return self._candidates(title, self.standing[position], picks, position)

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
            Pick(player.name, result=change, man=self._listed(player, position))
            for player in players
            if self.match.may_change(change := make(player))
        ]

    def _candidates(
        self, title: str, present: Appearance, picks: list[Pick[Change]], position: int = 0
    ) -> Menu[Change]:
        """The picks, if there are any, under a row that changes nothing."""
        if not picks:
            return Menu(title, [])
        must_go = present.hurt or (position and present.position != position)
        label = "Wait" if must_go else "Keep"
        player = self.side.outing.player if position == PITCHER else present.player
        remark = (position == PITCHER and self._stamina(player)) or "no change"
        man = replace(self._listed(player, position), label=label, remark=remark, stays_first=True)
        # It does not close the menu, or an Enter held down would go on to play the game.
        refusal = "Nothing has changed. Press ↓ to choose another man, or Esc to go back."
        return Menu(title, [Pick(f"{label} {player.name}", man=man, refusal=refusal), *picks])

    def _listed(self, player: Player, position: int) -> ListedPlayer:
        """A candidate for a position; or with none, to pinch-hit or pinch-run."""
        opposition = self._for_fielding_side if position else self._for_batting_side
        positions = "-".join(player.positions.split("-")[:_MOST_POSITIONS])
        stamina = self._stamina(player) if position == PITCHER else ""
        remark = self._caution(player, position) or stamina or positions
        return ListedPlayer(
            player, position == PITCHER, opposition, remark=remark, to_date=self._to_date(player)
        )

    def _to_date(self, player: Player) -> ToDate | None:
        return self._background.so_far(self.game, player) if self._background else None

    def _stamina(self, player: Player) -> str:
        side = self.side
        so_far = (outing for outing in side.outings if outing.player is player)
        outing = next(so_far, Outing(player, len(side.outings)))
        return rest.stamina(self.match.setup.rules, side.lineup, outing)

    def _caution(self, player: Player, position: int) -> str:
        now = next((man.position for man in self.side.playing if man.player is player), 0)
        if position and now == DESIGNATED_HITTER:
            return "ends the DH"
        if position and now:
            return f"now {POSITION_LABELS[now]}"
        if position and not player.plays(position):
            return f"never played {POSITION_LABELS[position]}"
        return ""


def _itself(menu: Menu[Change]) -> Menu[Change]:
    return menu
