import argparse
import asyncio
import sys
import tempfile
from pathlib import Path

from benchmarks import kills
from benchmarks.kills.kinds import KINDS
from ttt_tui.app import TttApp


async def play_until_killed(kind):
    async with TttApp(kind.open()).run_test() as pilot:
        await pilot.pause()
        async for progress in kind.play(pilot):
            print(*progress, flush=True)
        await asyncio.Event().wait()


def main():
    parser = argparse.ArgumentParser(description=kills.__doc__.partition("\n")[0])
    parser.add_argument("--kills", type=int, default=200, metavar="N")
    parser.add_argument("--seed", type=int, default=1, metavar="N")
    parser.add_argument("--only", nargs="+", choices=KINDS, default=KINDS)
    parser.add_argument("--child", choices=KINDS, help=argparse.SUPPRESS)
    args = parser.parse_args()
    if args.child:
        asyncio.run(play_until_killed(KINDS[args.child]()))
        return
    with tempfile.TemporaryDirectory() as scratch:
        faults, tally = kills.run(args.kills, args.seed, Path(scratch), args.only)
    for words, count in tally.items():
        print(f"{count:4} {words}")
    print(*faults, f"{len(faults)} faults in {args.kills} kills", sep="\n")
    sys.exit(bool(faults))


if __name__ == "__main__":
    main()
