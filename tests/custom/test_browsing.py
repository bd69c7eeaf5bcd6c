"""The files that a half-typed path could mean."""

import os

import pytest

from engine.setup.browsing import as_typed, browse


@pytest.fixture
def folder(tmp_path):
    (tmp_path / "stats" / "Old years").mkdir(parents=True)
    for age, name in enumerate(("new.csv", "old bats.CSV", "old.dat", ".old.csv", "~$old.csv")):
        (path := tmp_path / "stats" / name).touch()
        os.utime(path, (1000 - age, 1000 - age))
    return as_typed(tmp_path / "stats")


@pytest.mark.parametrize(
    ("typed", "labels"),
    [
        ("{}", ["new.csv", "old bats.CSV", f"Old years{os.sep}", "Up one folder"]),
        ("{}OLD", ["old bats.CSV", f"Old years{os.sep}"]),
        ("{}old.dat", ["old.dat"]),
        (" '{}old bats.CSV' ", ["old bats.CSV"]),
        ("{}nowhere/", []),
    ],
)
def test_a_typed_path_lists_what_fits(folder, typed, labels):
    assert [each.label for each in browse(typed.format(folder), [".csv"])] == labels


@pytest.mark.parametrize("quote", ["", "'"])
def test_a_whole_path_may_be_pasted_after_the_folder(tmp_path, quote):
    (table := tmp_path / "my club.csv").touch()
    found = browse(f"{as_typed(tmp_path / 'elsewhere')}{quote}{table}{quote}", [".csv"])
    assert [each.path for each in found] == [table]
