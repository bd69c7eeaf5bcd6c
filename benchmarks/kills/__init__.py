"""Kills the app at random moments, and checks that nothing that it had shown is lost.

    python -m benchmarks.kills [--kills N] [--seed N] [--only KIND ...]

Each round starts the real app in a child process with no terminal, and presses keys as fast as it
takes them. After each, the child reports how far it has got. Once it has been killed, its files
must open at once, hold all that was reported, and agree with ones that were never disturbed.
Downloads come from a server that this process runs on loopback.
"""

import os
import shutil
import subprocess
import sys
import time
from collections import Counter
from itertools import cycle, islice
from pathlib import Path
from random import Random
from unittest.mock import patch

from benchmarks.kills.kinds import KINDS, site_files
from engine.errors import TttError
from engine.imports.retrosheet import address
from engine.storage import locks
from rosters import imports
from tests.network import Site

LONGEST_LIFE = 0.6  # Seconds, from the child's first report.


def kill_once(name, random):
    """The last progress that the child reported."""
    command = [sys.executable, "-m", "benchmarks.kills", "--child", name]
    root = Path(__file__).parents[2]
    with subprocess.Popen(command, stdout=subprocess.PIPE, encoding="utf-8", cwd=root) as child:
        try:
            reports = [child.stdout.readline()]
            time.sleep(random.uniform(0, LONGEST_LIFE))
            if child.poll() is not None or not reports[0]:
                raise RuntimeError(f"The app ended by itself, in a {name}.")
        finally:
            child.kill()
        reports += [line for line in child.stdout if line.endswith("\n")]
    return tuple(map(int, reports[-1].split()))


def use_data_dir(folder):
    locks.release_all()
    os.environ["TTT_DATA_DIR"] = str(folder)
    imports.refresh()


def run(kills, seed, scratch, names=tuple(KINDS)):
    """The faults found, and a count of what was put to the test."""
    with Site() as site, patch.dict(os.environ, {address.VARIABLE: site.address}):
        site.files = site_files()
        kinds = {name: KINDS[name]() for name in names}
        for name, kind in kinds.items():
            use_data_dir(scratch / "fresh" / name)
            kind.prepare()
        return kill_in_turn(kinds, kills, Random(seed), scratch)


def kill_in_turn(kinds, kills, random, scratch):
    faults, tally = [], Counter()
    for number, (name, kind) in enumerate(islice(cycle(kinds.items()), kills), 1):
        if not (folder := scratch / name).exists():
            shutil.copytree(scratch / "fresh" / name, folder)
        use_data_dir(folder)
        reported = kill_once(name, random)
        tally[f"kills in a {name}"] += 1
        if strays := list(folder.rglob(".*.tmp")):
            tally["in the middle of a write"] += 1
        try:
            found = list(kind.faults(reported))
        except TttError as error:
            found = [str(error)]
        locks.release_all()
        faults += [f"Kill {number}, in a {name}: {each}" for each in found]
        for stray in strays:  # So that the next round does not count it again.
            stray.unlink(missing_ok=True)
        if found or kind.is_over:
            if not found:
                tally[f"{name}s taken to the end"] += 1
            shutil.rmtree(folder)
    return faults, tally
