"""A moment of a game in words: all that a person at the table would see or remember."""

from engine.baseball.field import BASE_NAMES, DEFENSE, POSITION_LABELS, occupied
from engine.baseball.game import Game
from engine.baseball.log import Call, Depth, TagUp
from engine.baseball.play import GOOD_LEAD, POOR_LEAD, Ball, Event, Play
from engine.rulebooks.rules import Rules
from engine.text.prose import counted, in_words, ordinal

_CALLS = {
    Call.DOUBLE_STEAL: "Steal, by the two lead runners",
    Call.TRIPLE_STEAL: "Steal, by all three runners",
    Call.GOOD_LEAD: "Try for a good lead (answer good_lead or poor_lead)",
    Call.FATIGUE_TEST: "The pitcher's throw at the start of the inning (answer fresh or tired)",
}
_DEPTHS = {Depth.BACK: "back", Depth.HALF_WAY: "half way", Depth.IN: "all the way in"}
_TAG_UPS = {TagUp.SEND: "on any fly", TagUp.DEEP_ONLY: "on deep flies only", TagUp.HOLD: "never"}
_LEADS = {GOOD_LEAD: "the runner got a good lead", POOR_LEAD: "the runner failed to get a lead"}


def scene(rules: Rules, game: Game, call: Call) -> list[str]:
    offense, defense = game.batting, game.fielding
    half, park = ("Bottom", "at home") if offense.home else ("Top", "on the road")
    runners = [f"{BASE_NAMES[x]}, {game.runner(x).player.name}" for x in occupied(game.bases)]
    fielders = [f"{POSITION_LABELS[x]} {defense.fielders[x].player.name}" for x in DEFENSE[1:]]
    lines = [
        f"{half} of the {ordinal(game.inning)}, {game.outs} out. At bat, {park}: "
        f"{offense.team.short_title} {offense.runs}. In the field: "
        f"{defense.team.short_title} {defense.runs}.",
        f"Batter: {game.batter.player.name}. Pitcher: {_pitcher(rules, game)}.",
        f"Runners: {'; '.join(runners) or 'none'}.",
        f"Fielders: {', '.join(fielders)}.",
    ]
    if orders := _orders(rules, game):
        lines.append(f"Orders: {'; '.join(orders)}.")
    if earlier := [_earlier(play) for play in game.at_bat if not play.form or play.moves]:
        lines.append(f"Earlier in this turn at bat: {', then '.join(earlier)}.")
    return [*lines, f"Call: {_CALLS.get(call) or in_words(call)}."]


def _pitcher(rules: Rules, game: Game) -> str:
    outing = game.fielding.outing
    words, charts = [outing.player.name], rules.charts.charts
    if "si_cards" in charts:
        words.append("who is tired" if outing.tired else "who is fresh")
    if "closer_stamina" in charts or "fatigue" in charts:
        role = f"came in with a lead of {outing.lead}" if outing.number else "started"
        words += [f"who {role}", "is rested", f"has faced {counted(outing.faced, 'batter')}"]
    if "closer_stamina" in charts:
        if outing.closing:
            words.append("has already been in a save situation")
        if outing.last_on:
            words.append(f"and last let his {ordinal(outing.last_on)} reach")
        if outing.tired:
            words.append("and is already fatigued")
    return ", ".join(words)


def _orders(rules: Rules, game: Game) -> list[str]:
    orders, defense = [], game.fielding
    if rules.depths(game):
        orders.append(f"infield {_DEPTHS[game.depth]}")
    if rules.tag_ups(game):
        orders.append(f"tag up {_TAG_UPS[game.batting.tag_up]}")
    if rules.guards(game) or defense.holds_runner or defense.corners_in:
        orders.append("runner held" if defense.holds_runner else "runner not held")
        orders.append("corners in" if defense.corners_in else "corners back")
    return orders


def _earlier(play: Play) -> str:
    if play.event is Event.FOUL and play.ball is Ball.BUNT:
        return "a bunt ended in the chart's foul result"
    if play.event is Event.FOUL:
        return "a foul pop was dropped" if play.error else "a pitch was fouled off"
    return _LEADS.get(play.note) or ("a runner moved" if play.moves else "no play")
