from argparse import ArgumentParser, RawDescriptionHelpFormatter
from pathlib import Path

import benchmarks.real_games
from benchmarks.real_games.checking import CHECKS, PLAYABLE, Findings, check_season
from benchmarks.seasons import COUNTED, LEFT_OUT, event_files


def main() -> None:
    about = benchmarks.real_games.__doc__
    parser = ArgumentParser(description=about, formatter_class=RawDescriptionHelpFormatter)
    parser.add_argument("site", type=Path, help="a folder with events and gamelogs in it")
    parser.add_argument("--years", type=int, nargs="+", default=sorted((*COUNTED, *LEFT_OUT)))
    parser.add_argument("--every", type=int, default=1, metavar="N", help="take one game in N")
    parser.add_argument("--show", type=int, default=0, metavar="N", help="list N differences")
    parser.add_argument("--cache", type=Path, help="a folder to keep Chadwick's box scores in")
    args = parser.parse_args()
    event_files(parser, args.site / "events", args.years)

    print(f"| Season | Games | {' | '.join(CHECKS)} |\n|---|{'---:|' * (len(CHECKS) + 1)}")
    total = Findings()
    for year in args.years:
        findings = check_season(args.site, year, args.every, args.cache)
        total.add(findings)
        print(_row(str(year), findings), flush=True)
    print(_row("All", total))
    for check in CHECKS:
        differences = total.differences[check]
        print(f"\n{check}: {len(differences):,} differences in {total.cases[check]:,}")
        for difference in differences[: args.show]:
            print(f"  {difference}")


def _row(label: str, findings: Findings) -> str:
    shares = " | ".join(f"{findings.share(check):.2%}" for check in CHECKS)
    return f"| {label} | {findings.cases[PLAYABLE]:,} | {shares} |"


if __name__ == "__main__":
    main()
