"""A pitcher's rest and stamina, in words."""

from engine.baseball.lineup import Lineup
from engine.baseball.profile import is_mainly_starter
from engine.baseball.side import Outing
from engine.baseball.stats import write_innings
from engine.baseball.team import Player
from engine.manager.usage.rest import days_off_needed
from engine.report.background import PastOuting, ToDate
from engine.report.players import pitching_to_date
from engine.rulebooks.rules import Rules
from engine.text.prose import counted


def stamina(rules: Rules, lineup: Lineup, outing: Outing) -> str:
    """As the rules count it; or if they do not, the batters that he really faced in this role."""
    return rules.stamina_note(lineup, outing) or usual_stamina(outing.player, not outing.number)


def usual_stamina(pitcher: Player, is_start: bool) -> str:
    load = pitcher.workload
    if load is None:
        return ""
    batters = load.batters_per_start if is_start and load.starts else load.batters_per_relief
    return f"usually faces {batters:.0f}" if batters else ""


def recent_work(pitcher: Player, to_date: ToDate) -> str:
    """His rest, his work in the last week and his usual stamina."""
    load, last = pitcher.workload, to_date.last_outing
    if load is None:
        return ""
    parts = ["Has not pitched"]
    if last:
        parts = [
            f"{counted(last.days_off, 'day')} off since {write_innings(last.outs)} IP",
            f"{write_innings(to_date.recent_outs)} IP in the last week",
        ]
        if not pitcher.is_pitcher:  # The list beside this has only his batting.
            parts.insert(0, pitching_to_date(to_date.pitching))
    if usual := usual_stamina(pitcher, is_mainly_starter(load.games, load.starts)):
        parts.append(f"{usual} batters")
    return "; ".join(parts)


def short_rest(pitcher: Player, to_date: ToDate) -> str:
    """Why he is not ready to start; or nothing, if he is."""
    load, last = pitcher.workload, to_date.last_outing
    if load is None or last is None:
        return ""
    needed = days_off_needed(last.batters, last.was_start, load.days_off)
    if last.days_ago > needed:
        return ""
    faced = f"He faced {counted(last.batters, 'batter')} {_when(last)}"
    if not needed:
        return f"{faced}."
    if not last.days_off:
        return f"{faced}, and needs {counted(needed, 'day')} off."
    return f"{faced}, and has had {last.days_off} of the {needed} days off that he needs."


def short_rotation(rotation: list[Player]) -> str:
    """A warning if, with a game every day, each man would be two or more days short of rest."""
    days_off = len(rotation) - 1
    needed = max((each.workload.days_off for each in rotation if each.workload), default=0)
    if not rotation or days_off >= needed - 1:
        return ""
    return f"A rotation of {len(rotation)} starts on short rest: each man needs {needed} days off."


def _when(outing: PastOuting) -> str:
    return {0: "earlier today", 1: "yesterday"}.get(outing.days_ago, f"{outing.days_ago} days ago")
