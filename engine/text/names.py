"""People's names."""

import re
from collections import Counter

_PARTICLE = r"(?i:de|del|la|van|von|st\.)"
_SUFFIX = r"(?:Jr\.?|Sr\.?|I{2,3}|IV)"
_NAME = re.compile(rf"(.*?) ((?:{_PARTICLE} )*\S+(?: {_SUFFIX})?)")


def first_and_last(name: str) -> tuple[str, str]:
    """A name that does not end in a surname is kept whole.

    >>> first_and_last("Andy Van Slyke"), first_and_last("Ken Griffey Jr.")
    (('Andy', 'Van Slyke'), ('Ken', 'Griffey Jr.'))
    >>> first_and_last("Donovan Solano"), first_and_last("Van Mungo")
    (('Donovan', 'Solano'), ('Van', 'Mungo'))
    >>> first_and_last("Griffey Jr.")
    ('', 'Griffey Jr.')
    >>> first_and_last("Smith"), first_and_last("Batter A")
    (('', 'Smith'), ('', 'Batter A'))
    """
    parts = _NAME.fullmatch(name)
    if not parts or "," in name:
        return "", name
    first, last = parts.groups()
    is_surname = len(last) > 1 and last[0].isalpha() and not re.fullmatch(_SUFFIX, last)
    return (first, last) if is_surname else ("", name)


def unused_id(id: str, counts: Counter[str]) -> str:
    """The id for the next man who would have this one. It counts him.

    >>> counts = Counter()
    >>> unused_id("ruthba01", counts), unused_id("ruthba01", counts)
    ('ruthba01', 'ruthba01~2')
    """
    counts[id] += 1
    return id if counts[id] == 1 else f"{id}~{counts[id]}"
