"""The kit's page as plain text, for a reader who has no browser. It adds no word of its own."""

import re
from html.parser import HTMLParser

_BEFORE = {"h1": "\n\n# ", "h2": "\n\n## ", "h3": "\n\n### ", "h4": "\n", "caption": "\n"}
_BEFORE |= dict.fromkeys(("p", "tr", "div"), "\n")
_AFTER = {"td": " | ", "th": " | ", "small": " ", "span": "; ", "i": ": ", "caption": ":"}


class _TextTaker(HTMLParser):
    def __init__(self) -> None:
        super().__init__()
        self.parts: list[str] = []
        self._is_hidden = False

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        self._is_hidden = tag in ("style", "title")
        self.parts.append(_BEFORE.get(tag, ""))

    def handle_endtag(self, tag: str) -> None:
        self._is_hidden = False
        self.parts.append(_AFTER.get(tag, ""))

    def handle_data(self, data: str) -> None:
        if not self._is_hidden:
            self.parts.append(re.sub(r"\s+", " ", data))


def plain_text(page: str) -> str:
    """
    >>> print(plain_text("<h2>Steals</h2><tr><th>10</th><td>safe</td></tr>"), end="")
    ## Steals
    10 | safe
    """
    taker = _TextTaker()
    taker.feed(page)
    lines = (" ".join(line.split()).rstrip("|; ") for line in "".join(taker.parts).splitlines())
    spaced = (f"\n{line}" if line.startswith("#") else line for line in lines if line)
    return "\n".join(spaced).lstrip() + "\n"
