"""Reads the pages of the documentation."""

import re
from pathlib import Path

ROOT = Path(__file__).parents[1]
DOCS = ROOT / "docs"
PAGES = [ROOT / "README.md", ROOT / "rosters" / "README.md", *sorted(DOCS.glob("**/*.md"))]
FENCED = re.compile(r"^```.*?^```", re.MULTILINE | re.DOTALL)


def name_of(page):
    return page.relative_to(ROOT).as_posix()


def read(page):
    return page.read_text(encoding="utf-8")


def prose(page):
    return FENCED.sub("", read(page))


def sections(page):
    """The prose under each heading, with the anchor that GitHub makes for it."""
    _, *parts = re.split(r"^#+ (.+)", prose(page), flags=re.MULTILINE)
    anchors = (re.sub(r"[^\w -]", "", each.lower()).replace(" ", "-") for each in parts[::2])
    return list(zip(anchors, parts[1::2], strict=True))


def examples(page):
    """The `ttt` commands in its blocks of shell commands."""
    blocks = (block for block in FENCED.findall(read(page)) if block.startswith("```sh"))
    return [line for block in blocks for line in re.findall(r"^ttt .*", block, re.MULTILINE)]
