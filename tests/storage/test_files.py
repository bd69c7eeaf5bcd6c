import errno
import io
import os
from pathlib import Path

import pytest

from engine.errors import StorageError, WriteError
from engine.storage import files, paths
from engine.storage.draft_file import read_draft


class HalfWriter:
    """A file on a disk that fills up half-way through a write."""

    def __init__(self, stream):
        self._stream = stream

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self._stream.close()

    def write(self, content):
        self._stream.write(content[: len(content) // 2])
        self._stream.flush()
        raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))


def test_a_write_that_fails_half_way_leaves_the_old_file(tmp_path, monkeypatch):
    path = tmp_path / "game.toml"
    files.write_atomically(path, "the old game")
    real_open = io.open
    with monkeypatch.context() as patch:
        # Both `os.fdopen` and `Path.open` go through this.
        patch.setattr(io, "open", lambda *args, **kw: HalfWriter(real_open(*args, **kw)))
        with pytest.raises(WriteError, match="No space left"):
            files.write_atomically(path, "a new game, longer than the old one")
    assert path.read_text(encoding="utf-8") == "the old game"
    assert list(tmp_path.iterdir()) == [path]


def test_the_old_file_stands_until_the_new_one_is_on_the_disk(tmp_path, monkeypatch):
    path, seen = tmp_path / "game.toml", []
    files.write_atomically(path, "old")
    monkeypatch.setattr(os, "fsync", lambda handle: seen.append(path.read_text(encoding="utf-8")))
    files.write_atomically(path, "new")
    assert (seen, path.read_text(encoding="utf-8")) == (["old"], "new")


def test_a_move_that_fails_says_so(tmp_path):
    with pytest.raises(WriteError, match="Cannot move"):
        paths.move(tmp_path / "missing.toml", tmp_path / "new.toml")


def test_a_draft_without_its_end_is_called_damaged(tmp_path):
    whole = (Path(__file__).parents[1] / "fixtures/draft-format-1.toml").read_text(encoding="utf-8")
    path = tmp_path / "draft.toml"
    path.write_text(whole.partition("[end]")[0], encoding="utf-8")
    with pytest.raises(StorageError, match="is damaged, and may have been cut short"):
        read_draft(path)
