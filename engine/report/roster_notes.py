"""Notes on a custom roster: what was estimated, and how what was typed has been read."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence

from engine.baseball.field import DEFENSE, POSITION_LABELS
from engine.baseball.team import Team
from engine.rulebooks.rulebook import Rulebook
from engine.rulebooks.typed_ratings import WORKED_OUT, Conditions, TypedTeam, disagreements
from engine.scouting.custom_club import RosterFile

_NAMES_SHOWN = 3


def roster_notes(team: Team) -> list[str]:
    """What was estimated and for whom, and which positions nobody plays."""
    whose = defaultdict(list)
    for player in team.players:
        for figure in player.estimated:
            whose[figure].append(player.short_name)
    lines = [f"Estimated for {names}: {figures}." for names, figures in _by_names(whose)]
    if empty := [at for at in DEFENSE if not any(each.plays(at) for each in team.players)]:
        labels = ", ".join(POSITION_LABELS[at] for at in empty)
        lines.append(f"Nobody plays {labels}, so someone will be out of position.")
    return lines


def typed_notes(
    team: Team, roster_file: RosterFile, book: Rulebook, conditions: Conditions
) -> list[str]:
    """How one game has read the ratings that are typed for it, under its title."""
    players = dict(zip(team.players, roster_file.players, strict=True))
    typed = TypedTeam(
        team,
        roster_file.ratings.get(book.key, {}),
        {
            player: own.ratings[book.key]
            for player, own in players.items()
            if book.key in own.ratings
        },
        f"{roster_file.host.year} {roster_file.host.league}",
    )
    if not (typed.ratings or typed.players):
        return []
    notes = book.parser.notes(typed, conditions) + _worked_out_notes(typed)
    for player, ratings in typed.players.items():
        notes += [
            f"{player.name}: {grade} is {on_card} on his card, which outranks {general}."
            for grade, general, on_card in disagreements(players[player].grades, ratings)
        ]
    return [f"{book.title}:", *(f"  {note}" for note in notes)] if notes else []


def _worked_out_notes(typed: TypedTeam) -> list[str]:
    whose = defaultdict(list)
    owners = [("the team", typed.ratings), *((x.short_name, y) for x, y in typed.players.items())]
    for name, ratings in owners:
        for label in ratings.get(WORKED_OUT, {}):
            whose[label].append(name)
    return [
        f"Worked out from other ratings and statistics, not as typed, for {names}: {labels}."
        for names, labels in _by_names(whose)
    ]


def _by_names(whose: Mapping[str, Sequence[str]]) -> Iterator[tuple[str, str]]:
    """Each set of men, with the figures that they share.

    >>> list(_by_names({"SB": ["Casey", "Flynn"], "CS": ["Casey", "Flynn"]}))
    [('Casey, Flynn', 'SB, CS')]
    """
    figures = defaultdict(list)
    for figure, names in whose.items():
        figures[tuple(names)].append(figure)
    for men, own in figures.items():
        many = f"{len(men)} players, from {men[0]} to {men[-1]}"
        yield many if len(men) > _NAMES_SHOWN else ", ".join(men), ", ".join(own)
