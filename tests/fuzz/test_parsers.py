"""Damaged text gives a clean result or a `TttError`, and what is read can be written and used."""

import re
import shutil
from functools import cache
from pathlib import Path
from random import Random

import pytest

from engine.baseball.notation import read_play, write_play
from engine.errors import IllegalError, StorageError
from engine.match.match import Match
from engine.match.setup import Setup
from engine.match.simulation import simulate
from engine.report.commentary import commentary
from engine.report.live import LiveReporter
from engine.rulebooks.charts import Source
from engine.rulebooks.registry import RULEBOOKS
from engine.storage import files, log_format
from engine.storage.draft_file import read_draft
from engine.storage.game_file import GameFile
from engine.storage.project_folder import ProjectFolder
from engine.storage.saves import list_saves, saves_dir
from engine.storage.settings import Settings, load_settings, save_settings, settings_path
from tests.clubs import real_setup
from tests.fuzz.mangling import mangle, mangle_document, refused_or_clean, rounds
from tests.fuzz.uses import use_game, use_project

FIXTURES = Path(__file__).parents[1] / "fixtures"
every_game = pytest.mark.parametrize("game", RULEBOOKS)


@cache
def setup_of(game):
    return real_setup(game=game)


@cache
def finished(game):
    match = Match(setup_of(game), (False, False))
    while not match.game.over:
        match.autoplay()
    return match


@every_game
@rounds(1000)
def test_a_damaged_card_is_refused_or_reads_back_the_same(game, seeds):
    book, team = setup_of(game).book, setup_of(game).away.team
    for random in map(Random, seeds):
        read, write, card = (
            book.notation.read_card,
            book.notation.write_card,
            random.choice(team.players).card,
        )
        if random.random() < 0.1 and book.notation.write_team_card(team.card):
            read, write, card = (
                book.notation.read_team_card,
                book.notation.write_team_card,
                team.card,
            )
        written = write(card)
        line = random.choice(list(written))
        written[line] = mangle(written[line], random)
        with refused_or_clean(written[line]):
            written = write(read(written))
            assert write(read(written)) == written


@rounds(2000)
def test_a_damaged_play_line_is_refused_or_reads_back_the_same(seeds):
    lines = [write_play(turn.play) for game in RULEBOOKS for turn in finished(game).turns]
    for random in map(Random, seeds):
        with refused_or_clean(line := mangle(random.choice(lines), random)):
            play = read_play(line)
            assert read_play(write_play(play)) == play


@every_game
@rounds(60)
def test_a_damaged_log_is_refused_or_can_be_told(game, seeds):
    setup, whole = setup_of(game), log_format.write_log(finished(game).game).split("\n")
    for random in map(Random, seeds):
        lines = whole[: random.randrange(1, len(whole))]
        number = max(0, len(lines) - random.randint(1, 3))
        lines[number] = mangle(lines[number], random)
        with refused_or_clean(lines[number]):
            read = log_format.read_log("\n".join(lines), setup.away, setup.home, setup.regulations)
            commentary(read, setup.rules.charts.readings)
            LiveReporter(Match(setup, (True, True), read.log)).report()


@every_game
@rounds(60)
def test_a_damaged_chart_is_refused_or_plays(game, seeds):
    setup = setup_of(game)
    for random in map(Random, seeds):
        name, text = random.choice(list(setup.rules.charts.sources.items()))
        text, damage = mangle_document(text, random)
        with refused_or_clean((name, damage)):
            rules = setup.book.rules({}, {name: Source(text, name)})
            simulate(Setup(setup.book, rules, setup.regulations, setup.away, setup.home, 1))


@every_game
@rounds(12, 50)
def test_a_damaged_save_is_refused_or_plays_to_its_end(game, seeds):
    path = saves_dir() / "game.toml"
    GameFile(path, Match(setup_of(game), (True, True), finished(game).game.log[:30])).save()
    before, chart, rest = files.read_text(path).partition("\n[charts]")
    charts, progress, log = rest.partition("\n[progress]")
    for seed in seeds:
        text, damage = mangle_document(before + progress + log, Random(seed))
        path.write_text(text + chart + charts, encoding="utf-8")
        with refused_or_clean(damage):
            assert path in [each.path for each in list_saves()]
            use_game(GameFile.open(path), thorough=seed % 12 == 0)


@rounds(8, 50)
def test_a_damaged_project_is_refused_or_plays_to_its_end(seeds, tmp_path):
    for seed, random in zip(seeds, map(Random, seeds), strict=True):
        folder = shutil.copytree(FIXTURES / "project-format-1", tmp_path / str(seed))
        path = folder / random.choice(["project.toml", "games/0001.toml", "cards/0.toml"] * 2)
        text, damage = mangle_document(files.read_text(path), random)
        path.write_text(text, encoding="utf-8")
        with refused_or_clean((path.name, damage)):
            use_project(ProjectFolder.open(folder), folder / "out")
        shutil.rmtree(folder)


@rounds(100)
def test_a_damaged_draft_is_refused_or_gives_clubs(seeds, tmp_path):
    whole, path = files.read_text(FIXTURES / "draft-format-1.toml"), tmp_path / "draft.toml"
    for random in map(Random, seeds):
        text, damage = mangle_document(whole, random)
        path.write_text(text, encoding="utf-8")
        with refused_or_clean(damage):
            read_draft(path).clubs("1961-draft")


@rounds(40)
def test_damaged_settings_are_refused_or_can_be_changed(seeds):
    save_settings(Settings().with_options({"rare_plays": "on"}))
    whole = files.read_text(settings_path())
    for random in map(Random, seeds):
        text, damage = mangle_document(whole, random)
        settings_path().write_text(text, encoding="utf-8")
        with refused_or_clean(damage):
            load_settings()
            save_settings(Settings(theme="light"))
            assert load_settings() == Settings(theme="light")


@pytest.mark.parametrize(
    ("name", "pattern", "damage"),
    [
        ("project.toml", r"(?m)^player = \d+", "player = 1313"),
        ("project.toml", r"(?m)^player = \d+", "player = -99"),
        ("project.toml", r"active = \[", "active = [1414, "),
        ("project.toml", r"active = .*", "active = [1]"),
        ("project.toml", r"(opening_day = .?)\d{4}", r"\g<1>9999"),
        ("games/0001.toml", r'(fixture = \["1", 0, )\d', r"\g<1>77"),
        ("cards/0.toml", r'habits = "games \d+', 'habits = "games 0'),
        ("cards/0.toml", r"league_runs [\d.]+", "league_runs 99999"),
        ("cards/0.toml", r"on_base [\d.]+", "on_base nan"),
    ],
)
def test_damage_that_would_crash_a_later_game_is_refused_at_once(name, pattern, damage, tmp_path):
    folder = shutil.copytree(FIXTURES / "project-format-1", tmp_path / "project")
    text, count = re.subn(pattern, damage, files.read_text(folder / name))
    assert count
    (folder / name).write_text(text, encoding="utf-8")
    with pytest.raises(StorageError, match=f"{Path(name).name} is damaged"):
        ProjectFolder.open(folder)


def test_a_game_that_cannot_end_is_given_up(monkeypatch):
    setup, strikeout = setup_of("ttt"), read_play("strikeout Bx1(2)")
    monkeypatch.setattr(setup.rules, "play", lambda *_: strikeout)
    with pytest.raises(IllegalError, match="will not end"):
        simulate(setup)
