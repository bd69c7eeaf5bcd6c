"""Notes on a custom roster: what was estimated, and which positions are empty."""

from collections import defaultdict

from engine.baseball.field import DEFENSE, POSITION_LABELS
from engine.baseball.team import Team

_NAMES_SHOWN = 3


def roster_notes(team: Team) -> list[str]:
    """What was estimated and for whom, and which positions nobody plays."""
    whose = defaultdict(list)
    for player in team.players:
        for figure in player.estimated:
            whose[figure].append(player.short_name)
    figures = defaultdict(list)
    for figure, names in whose.items():
        listed = ", ".join(names) if len(names) <= _NAMES_SHOWN else f"{len(names)} players"
        figures[listed].append(figure)
    lines = [f"Estimated for {names}: {', '.join(own)}." for names, own in figures.items()]
    if empty := [at for at in DEFENSE if not any(each.plays(at) for each in team.players)]:
        labels = ", ".join(POSITION_LABELS[at] for at in empty)
        lines.append(f"Nobody plays {labels}, so someone will be out of position.")
    return lines
