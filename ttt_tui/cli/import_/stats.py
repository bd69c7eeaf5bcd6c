"""`ttt import stats PATH…` makes a roster from tables of statistics."""

from argparse import ArgumentParser, Namespace

from engine.disk import user_path
from engine.imports.stats.advice import Advice
from engine.imports.stats.corrections import read_corrections
from engine.imports.stats.preview import Preview, TablePreview
from engine.imports.stats.roster import preview_of
from engine.report.columns import table_text
from engine.report.tables import Table, TableRow, text_columns
from engine.setup.check import rate_and_note
from engine.setup.table_import import TableImport
from ttt_tui.cli.options import positive
from ttt_tui.cli.roster import add_out

_ADVICE = Advice(
    correct_column="Correct one's meaning (--column HEADING=MEANING), or add the column.",
    leave_out_column="Leave one out, as with --column {column}=none.",
    choose_team="Choose one team with --team.",
    choose_no_team="Leave out --team.",
    choose_year="--year chooses another.",
    see_all_faults="--preview lists them.",
)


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
    tables = TableImport(tuple(args.paths), args.team, advice=_ADVICE)
    if args.column:
        corrections = read_corrections(args.column, preview_of(tables.paths).tables)
        tables = tables._replace(corrections=corrections)
    top = {"name": args.name, "year": args.year, "league": args.league}
    if args.preview:
        _print_preview(preview := tables.preview(top))
        tables.require_no_faults(preview)
        print(f"It would make a team of {preview.headcount}. Nothing was written.")
        return
    club, notes = tables.write(top, args.out)
    print(f"Wrote the {club.title}, with {club.players} players, to {club.roster_file.place}")
    for line in (*notes, *rate_and_note(club)):
        print(line)


def _print_preview(preview: Preview) -> None:
    for table in preview.tables:
        print(f"Table {table.number}: {table.place} ({table.kind})", end="\n\n")
        print(table_text(_columns(table)), table_text(_rows(table)), sep="\n\n", end="\n\n")
    for note in preview.notes:
        print(note)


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
