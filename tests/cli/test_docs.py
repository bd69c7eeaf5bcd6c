"""The documentation keeps step with the command line, and its links lead somewhere."""

import re
import shlex
from importlib import import_module
from importlib.util import find_spec
from pkgutil import walk_packages

import pytest

from benchmarks.pictures.tours import TOURS
from tests.app.game_table import stored_game
from tests.manual import DOCS, PAGES, examples, name_of, prose, read, sections
from ttt_tui import cli
from ttt_tui.cli.import_ import KINDS

COMMANDS = [*(name for name in cli.COMMANDS if name != "import"), *(f"import {x}" for x in KINDS)]
FLAG = re.compile(r"(?<![\w-])--[a-z][a-z-]*")
# These need Retrosheet, or a table, a download or a competition of the reader's own.
NEEDS_MORE = re.compile(r"ttt (download|history \S|import|export SAVE)|--from")
# Each of these takes seconds, so only those in the guides are run.
LONG = re.compile(r"ttt (replay|print) ")


def flags_of(ttt, command):
    usage = ttt(*command.split(), "--help").out.partition("\n\n")[0]
    return set(FLAG.findall(usage))


@pytest.mark.parametrize("line", [line for page in PAGES for line in examples(page)])
def test_an_example_parses(line, ttt, monkeypatch):
    parsed = []
    for found in walk_packages(cli.__path__, f"{cli.__name__}."):
        monkeypatch.setattr(import_module(found.name), "run", parsed.append, raising=False)
    result = ttt(*shlex.split(line, comments=True)[1:])
    assert (result.status, result.err, len(parsed)) == (0, "", 1)


@pytest.mark.slow
@pytest.mark.parametrize("page", [page for page in PAGES if examples(page)], ids=name_of)
def test_the_examples_of_a_page_run_in_order(page, ttt, monkeypatch, tmp_path, data_dir):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr("ttt_tui.cli.launch.has_terminal", lambda: True)
    monkeypatch.setattr("ttt_tui.app.TttApp.run", lambda app: None)
    (data_dir / "saves").mkdir(parents=True)
    stored_game(data_dir / "saves")
    for line in examples(page):
        if NEEDS_MORE.search(line) or (page.parent.name != "guides" and LONG.match(line)):
            continue
        briefer = re.sub(r"--games \d+", "--games 2", line)
        result = ttt(*shlex.split(briefer, comments=True)[1:])
        assert result.status == 0, f"{line}: {result.err}"


def test_the_card_in_the_guide_is_what_its_command_prints(ttt):
    page = DOCS / "guides" / "cards.md"
    [command] = examples(page)
    quoted = re.search(r"^```\n(Babe Ruth.*?)```", read(page), re.MULTILINE | re.DOTALL)[1]
    assert quoted in ttt(*command.split()[1:]).out


def test_a_command_in_a_sentence_exists_with_its_flags(ttt):
    text = " ".join(" ".join(map(prose, PAGES)).split())
    for mention in set(re.findall(r"`ttt ([a-z][^`]*)`", text)):
        command = next((each for each in COMMANDS if f"{mention} ".startswith(f"{each} ")), None)
        assert command, mention
        assert set(FLAG.findall(mention)) <= flags_of(ttt, command), mention


@pytest.mark.parametrize("command", COMMANDS)
def test_the_reference_has_a_command_with_exactly_its_flags(command, ttt):
    page = prose(DOCS / "reference" / "command-line.md")
    assert f"| `ttt {command}" in page
    rows = re.findall(r"^\| (`--.*?) \| (.*?) \|", page, re.MULTILINE)
    listed = {flag for flags, by in rows if f"`{command}`" in by for flag in FLAG.findall(flags)}
    assert listed == flags_of(ttt, command)


@pytest.mark.parametrize("page", PAGES, ids=name_of)
def test_every_relative_link_resolves(page):
    for link in re.findall(r"\]\((?!https?:)([^)]+)\)", prose(page)):
        name, _, anchor = link.partition("#")
        target = page.parent / name if name else page
        assert target.exists(), link
        assert not anchor or anchor in dict(sections(target)), link


def test_every_benchmark_that_a_page_names_exists():
    named = {name for page in PAGES for name in re.findall(r"\bbenchmarks(?:\.\w+)+", read(page))}
    assert named
    assert [name for name in named if not find_spec(name)] == []


def test_the_index_lists_every_page():
    listed = re.findall(r"^\| \[.*?\]\((.*?)\)", read(DOCS / "README.md"), re.MULTILINE)
    assert sorted(DOCS / name for name in listed) == sorted(DOCS.glob("*/*.md"))


def test_the_script_takes_exactly_the_pictures_that_the_pages_show():
    shown = {name for page in PAGES for name in re.findall(r"pictures/([\w-]+)\.png", read(page))}
    taken = {step.picture for tour in TOURS.values() for step in tour.steps if step.picture}
    assert shown == taken == {path.stem for path in (DOCS / "pictures").iterdir()}
