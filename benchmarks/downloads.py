"""What `ttt download` costs, as a multiple of an earlier release's import of the plays alone.

The download comes from a folder that is served on loopback, never from Retrosheet.
"""

import argparse
import os
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from threading import Thread

from engine.imports.retrosheet.address import VARIABLE

LIMIT = 2
_THIS_RELEASE = Path(__file__).parent.parent


class _QuietHandler(SimpleHTTPRequestHandler):
    def log_message(self, *words: object) -> None:
        pass


@contextmanager
def serving(folder: Path) -> Iterator[str]:
    handler = partial(_QuietHandler, directory=str(folder))
    with ThreadingHTTPServer(("127.0.0.1", 0), handler) as server:
        Thread(target=server.serve_forever, daemon=True).start()
        yield f"http://127.0.0.1:{server.server_port}"
        server.shutdown()


def cpu_seconds(release: Path, *words: str) -> float:
    """Of one command, start-up included, with nothing stored. `os.wait4` needs Linux or macOS."""
    with (
        tempfile.TemporaryDirectory() as folder,
        tempfile.TemporaryFile("w+", encoding="utf-8") as output,
    ):
        child = subprocess.Popen(
            [sys.executable, "-m", "ttt_tui", *words],
            cwd=release,
            env=os.environ | {"TTT_DATA_DIR": folder},
            stdout=output,
            stderr=output,
        )
        _, status, used = os.wait4(child.pid, 0)
        if status:
            output.seek(0)
            sys.exit(f"`ttt {' '.join(words)}` failed in {release}:\n{output.read()}")
    return used.ru_utime + used.ru_stime


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("site", type=Path, help="a folder with Retrosheet's events and gamelogs")
    parser.add_argument("release", type=Path, help="a checkout of the release to compare with")
    parser.add_argument("--years", nargs="+", type=int, default=[1927, 1961, 2019])
    parser.add_argument("--rounds", type=int, default=3, help="how many runs to take the best of")
    args = parser.parse_args()
    if args.rounds < 1:
        parser.error("--rounds must be at least 1")
    if not (args.release / "ttt_tui").is_dir():  # Python would then run the installed release.
        parser.error(f"{args.release} is not a checkout of ttt")

    ratios = []
    with serving(args.site) as address, tempfile.TemporaryDirectory() as bytecode:
        # Both releases run from cached bytecode after their first run, as installed ones do.
        os.environ.update({VARIABLE: address, "PYTHONPYCACHEPREFIX": bytecode})
        os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
        for year in args.years:
            plays = str(args.site.resolve() / "events" / f"{year}eve.zip")
            imports, downloads = [], []
            for _ in range(args.rounds):  # In turn, so that any drift in speed touches both alike.
                imports.append(cpu_seconds(args.release, "import", "retrosheet", plays))
                downloads.append(cpu_seconds(_THIS_RELEASE, "download", str(year)))
            old, new = min(imports), min(downloads)
            ratios.append(new / old)
            print(f"{year}: import {old:.2f} s, download {new:.2f} s, {new / old:.2f} times")
    if max(ratios) > LIMIT:
        sys.exit(f"The limit is {LIMIT} times.")


if __name__ == "__main__":
    main()
