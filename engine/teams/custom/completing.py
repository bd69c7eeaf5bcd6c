"""Makes a whole season for each player of a roster, from what little the file may say of him."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence

from engine.baseball.field import DESIGNATED_HITTER, PITCHER
from engine.scouting.custom_club import NO_BATTING, NO_PITCHING, CustomPlayer
from engine.scouting.estimates import ratio
from engine.scouting.rates import Rates
from engine.teams.custom import estimates
from engine.teams.custom.estimates import Norms
from engine.teams.custom.players import ParsedPlayer, card_from
from engine.text.words import words_of
from rosters.records import Fielding, PlayerSeason

_USUAL_GAMES = 162
# The share of the club's games for a man with no statistics.
_REGULAR, _RESERVE, _RELIEVER = 0.9, 0.2, 0.3
_NAME = re.compile(r"(.*?) ?((?:(?i:de|del|la|van|von|st\.) )*\S+(?: (?:Jr\.?|Sr\.?|I{2,3}|IV))?)")


def games_played(men: Sequence[ParsedPlayer]) -> int:
    """By the statistics, if they cover the season, which those of a few added men would not."""
    if 2 * sum(bool(man.batting or man.pitching) for man in men) < len(men):
        return _USUAL_GAMES
    return max(
        1,
        sum(man.pitching.get("starts", 0) for man in men),
        sum(man.pitching.get("outs", 0) for man in men) // 27,
        sum(man.batting.get("at_bats", 0) for man in men) // 36,
        *(man.batting.get("games", 0) for man in men),
    )


def completed(men: Sequence[ParsedPlayer], games: int, norms: Norms) -> Iterator[CustomPlayer]:
    """Of the men with no statistics, the first that is listed at a position is its regular."""
    starters = sum(
        man.pitching.get("starts", 0) > 0
        if man.pitching
        else man.pitches and man.starts is not False
        for man in men
    )
    ids, taken = Counter[str](), {PITCHER}
    for man in men:
        # No real id has a hyphen, so nobody is taken for a real man who was traded here.
        ids[id := "-".join(("my", *words_of(man.name)))] += 1
        share = _REGULAR if man.positions and man.positions[0] not in taken else _RESERVE
        taken.update(man.positions[:1])
        outings = games * _RELIEVER if man.starts is False else games / max(1, starters)
        id += f"~{ids[id]}" if ids[id] > 1 else ""
        yield _complete(man, id, max(1, round(games * share)), max(1, round(outings)), norms)


def _complete(man: ParsedPlayer, id: str, games: int, outings: int, norms: Norms) -> CustomPlayer:
    """Where he has no statistics he plays so many `games`, or pitches so many `outings`."""
    estimated, pitching = [], None
    if man.pitching:
        pitching, guessed = estimates.complete_pitching(man.pitching, man.starts, norms)
        estimated += [f"pitching {label}" for label in guessed]
    elif man.pitches:
        starts = man.starts is not False
        pitching = estimates.ordinary_pitching(outings, starts, _pitching_factors(man), norms)
        estimated.append(NO_PITCHING)
    if man.batting:
        batting, guessed = estimates.complete_batting(man.batting, norms)
        estimated += guessed
    else:
        only_pitches = pitching is not None and man.positions == [PITCHER]
        games = pitching.games if pitching and only_pitches else games
        batting = estimates.ordinary_batting(games, only_pitches, _batting_rates(man), norms)
        estimated.append(NO_BATTING)
    if not man.fielding and man.positions not in ([], [PITCHER], [DESIGNATED_HITTER]):
        estimated.append("fielding")
    fielding = tuple(_fielding(man, batting.games, pitching.games if pitching else 0))
    first, last = _first_and_last(man.name)
    return CustomPlayer(
        PlayerSeason(id, first, last, man.bats, man.throws, batting, pitching, fielding),
        man.typed,
        estimated=estimated,
        **man.grades,
    )


def _first_and_last(name: str) -> tuple[str, str]:
    """A name that does not end in a surname is kept whole.

    >>> _first_and_last("Andy Van Slyke"), _first_and_last("Batter A")
    (('Andy', 'Van Slyke'), ('', 'Batter A'))
    """
    parts = _NAME.fullmatch(name)
    if parts and "," not in name and len(parts[2]) > 1 and parts[2][0].isalpha():
        return parts[1], parts[2]
    return "", name


def _fielding(man: ParsedPlayer, games: int, outings: int) -> Iterable[Fielding]:
    """Games that no line accounts for are shared: each position has a third of the last's."""
    known = {PITCHER: outings} | {at: x["games"] for at, x in man.fielding.items() if "games" in x}
    weights = {at: 3.0**-place for place, at in enumerate(man.positions) if at not in known}
    left = max(0, games - sum(known.values()))
    for at in man.positions:
        played = known[at] if at in known else round(left * weights[at] / sum(weights.values()))
        yield Fielding(at, **man.fielding.get(at, {}) | {"games": max(1, played)})


def _batting_rates(man: ParsedPlayer) -> Rates | None:
    found = man.batting_card
    return found[0].parser.batting(found[1]) if found else None


def _pitching_factors(man: ParsedPlayer) -> tuple[float, float]:
    if not (found := man.pitching_card):
        return 1, 1
    book, card = found
    walks, hits = map(ratio, book.parser.pitching(card), book.parser.pitching(card_from(book, {})))
    return walks, hits
