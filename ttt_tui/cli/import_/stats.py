"""`ttt import stats PATH…` makes a roster from tables of statistics."""

from argparse import ArgumentParser, Namespace

from engine.disk import user_path
from engine.imports.roster_files import new_roster
from engine.imports.stats.corrections import read_corrections
from engine.imports.stats.preview import Preview, TablePreview
from engine.imports.stats.roster import preview_of, require_no_faults, roster_from
from engine.report.columns import table_text
from engine.report.tables import Table, TableRow, text_columns
from engine.setup.check import rate_and_note
from engine.setup.table_import import TableImport
from ttt_tui.cli.options import positive
from ttt_tui.cli.roster import add_out


def configure(parser: ArgumentParser) -> None:
    parser.add_argument(
        "paths",
        nargs="+",
        type=user_path,
        metavar="PATH",
        help="a file of tables, or a folder of them",
    )
    parser.add_argument("--name", help="the team's name (default: the first file's)")
    parser.add_argument("--year", type=positive, help="the real season to rate the team against")
    parser.add_argument("--league", metavar="L", help="that season's league (default: NL)")
    parser.add_argument(
        "--team", default="", help="take only the rows with this in the Team column"
    )
    parser.add_argument(
        "--preview", action="store_true", help="show how each column and row reads; write nothing"
    )
    parser.add_argument(
        "--column",
        action="append",
        default=[],
        metavar="HEADING=MEANING",
        help="correct a column, by its heading or its number in the preview: Hits=H, 1.7=none",
    )
    add_out(parser)


def run(args: Namespace) -> None:
    paths = args.paths
    corrections = read_corrections(args.column, preview_of(paths).tables) if args.column else {}
    if args.preview:
        _print_preview(preview_of(paths, args.team, corrections))
        return
    name = args.name or TableImport(tuple(paths), args.team).name
    top = {"name": name, "year": args.year, "league": args.league}
    text, notes = roster_from(paths, top, args.team, corrections)
    club = new_roster(text, name, args.out)
    print(f"Wrote the {club.title}, with {club.players} players, to {club.roster_file.place}")
    for line in (*notes, *rate_and_note(club)):
        print(line)


def _print_preview(preview: Preview) -> None:
    for table in preview.tables:
        print(f"Table {table.number}: {table.place} ({table.kind})", end="\n\n")
        print(table_text(_columns(table)), table_text(_rows(table)), sep="\n\n", end="\n\n")
    for note in preview.notes:
        print(note)
    require_no_faults(preview)
    print(f"It would make a team of {len(preview.players)} players. Nothing was written.")


def _columns(table: TablePreview) -> Table:
    rows = [
        (f"{table.number}.{x.number}", x.heading, x.meaning or "-", ", ".join(x.examples), x.note)
        for x in table.columns
    ]
    headings = text_columns("Column", "Heading", "Read as", "Begins", "Note")
    return Table("", list(headings), [TableRow(row) for row in rows])


def _rows(table: TablePreview) -> Table:
    rows = []
    for row in table.rows:
        if row.is_read:
            read_as = f"{row.figures} ({row.note})" if row.note else row.figures
        else:
            read_as = f"{'FAULT' if row.is_fault else 'left out'}: {row.note}"
        rows.append(TableRow((row.line, row.name, read_as)))
    return Table("", list(text_columns("Line", "Name", "Read as")), rows)
