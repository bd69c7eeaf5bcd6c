"""The manual keeps step with the command line, and its links lead somewhere."""

import re
import shlex
from importlib import import_module
from pathlib import Path
from pkgutil import walk_packages

import pytest

from ttt_tui import cli
from ttt_tui.cli.import_ import KINDS

ROOT = Path(__file__).parents[2]
PAGES = [ROOT / "README.md", ROOT / "rosters" / "README.md", *sorted(ROOT.glob("docs/**/*.md"))]
COMMANDS = [*(name for name in cli.COMMANDS if name != "import"), *(f"import {x}" for x in KINDS)]
FENCED = re.compile(r"^```.*?^```", re.MULTILINE | re.DOTALL)
FLAG = re.compile(r"(?<![\w-])--[a-z][a-z-]*")


def read(page):
    return page.read_text(encoding="utf-8")


def prose(page):
    return FENCED.sub("", read(page))


def anchors(page):
    """As GitHub makes them."""
    headings = re.findall(r"^#+ (.+)", prose(page), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", each.lower()).replace(" ", "-") for each in headings}


def flags_of(ttt, command):
    usage = ttt(*command.split(), "--help").out.partition("\n\n")[0]
    return set(FLAG.findall(usage))


def examples():
    blocks = (block for page in PAGES for block in FENCED.findall(read(page)))
    return [line for block in blocks for line in re.findall(r"^ttt .*", block, re.MULTILINE)]


@pytest.mark.parametrize("line", examples())
def test_an_example_parses(line, ttt, monkeypatch):
    parsed = []
    for found in walk_packages(cli.__path__, f"{cli.__name__}."):
        monkeypatch.setattr(import_module(found.name), "run", parsed.append, raising=False)
    result = ttt(*shlex.split(line, comments=True)[1:])
    assert (result.status, result.err, len(parsed)) == (0, "", 1)


def test_a_command_in_a_sentence_exists_with_its_flags(ttt):
    text = " ".join(" ".join(map(prose, PAGES)).split())
    for mention in set(re.findall(r"`ttt ([a-z][^`]*)`", text)):
        command = next((each for each in COMMANDS if f"{mention} ".startswith(f"{each} ")), None)
        assert command, mention
        assert set(FLAG.findall(mention)) <= flags_of(ttt, command), mention


@pytest.mark.parametrize("command", COMMANDS)
def test_the_reference_has_a_command_with_exactly_its_flags(command, ttt):
    page = prose(ROOT / "docs" / "reference" / "command-line.md")
    assert f"| `ttt {command}" in page
    rows = re.findall(r"^\| (`--.*?) \| (.*?) \|", page, re.MULTILINE)
    listed = {flag for flags, by in rows if f"`{command}`" in by for flag in FLAG.findall(flags)}
    assert listed == flags_of(ttt, command)


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.relative_to(ROOT).as_posix())
def test_every_relative_link_resolves(page):
    for link in re.findall(r"\]\((?!https?:)([^)]+)\)", prose(page)):
        name, _, anchor = link.partition("#")
        target = page.parent / name if name else page
        assert target.exists(), link
        assert not anchor or anchor in anchors(target), link


def test_the_index_lists_every_page():
    docs = ROOT / "docs"
    listed = re.findall(r"^\| \[.*?\]\((.*?)\)", read(docs / "README.md"), re.MULTILINE)
    assert sorted(docs / name for name in listed) == sorted(docs.glob("*/*.md"))
