"""The games that ttt can play."""

from engine.errors import MalformedError
from engine.rulebooks.ei.book import ExtraInnings
from engine.rulebooks.rulebook import Rulebook
from engine.rulebooks.si.book import SportsIllustrated
from engine.rulebooks.ttt.book import TopOfTheTenth

RULEBOOKS: dict[str, Rulebook] = {
    book.key: book for book in (TopOfTheTenth(), ExtraInnings(), SportsIllustrated())
}
DEFAULT_GAME = TopOfTheTenth.key


def rulebook(key: str) -> Rulebook:
    if key not in RULEBOOKS:
        raise MalformedError(f"There is no game {key!r}. Choose from: {', '.join(RULEBOOKS)}.")
    return RULEBOOKS[key]
