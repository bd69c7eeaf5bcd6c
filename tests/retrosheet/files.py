"""Made-up game logs and zips, laid out as Retrosheet's are."""

import io
from zipfile import ZIP_DEFLATED, ZipFile

from rosters import imports
from tests.retrosheet.events import HOSTS, POSITIONS, VISITORS, event_file

LOG, PLAYS, POSTSEASON = "gamelogs/gl1927.zip", "events/1927eve.zip", "events/1927post.zip"
SERIES_LOG = "gamelogs/glws.zip"


def log_line(day="19270502", visitors="PHA", number=0, has_orders=True, changes=()):
    """A 3-5 game in New York. The fields are counted from 1, as Retrosheet counts them."""
    fields = dict.fromkeys(range(1, 162), "")
    fields |= {1: day, 2: number, 4: visitors, 7: "NYA", 10: 3, 11: 5, 12: 51, 13: "D"}
    fields |= {17: "NYC16", 18: 25000, 20: "000300000", 21: "20000021x"}
    fields |= {22: 33, 23: 7, 26: 1, 33: -1, 46: 2, 50: 31, 51: 9, 54: 3, 74: 0}
    fields |= {94: "hoytw101", 96: "grovl101"}
    fields |= {102: "grovl101", 103: "Lefty Grove", 104: "hoytw101", 105: "Waite Hoyt"}
    for first, order in ((106, VISITORS), (133, HOSTS)) if has_orders else ():
        for place, (player, position) in enumerate(zip(order.split(), POSITIONS, strict=True)):
            at = first + 3 * place
            fields |= {at: player, at + 1: "José Peña", at + 2: position}
    fields.update(changes)
    return ",".join(f'"{x}"' if isinstance(x, str) else str(x) for x in fields.values()) + "\n"


def zip_of(files):
    with ZipFile(packed := io.BytesIO(), "w", ZIP_DEFLATED) as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return packed.getvalue()


def site_files():
    """Two games of 1927, of which one has plays, and one game of its World Series."""
    series = log_line("19271007", "PIT") + log_line("19281004", "SLN")
    return {
        LOG: zip_of({"gl1927.txt": log_line() + log_line("19270503")}),
        PLAYS: zip_of({"1927NYA.EVA": event_file("colle101 S8"), "TEAM1927": ""}),
        POSTSEASON: zip_of({"1927WS.EVE": event_file(day="1927/10/07", visitors="PIT")}),
        SERIES_LOG: zip_of({"GLWS.TXT": series}),
    }


def stored_files():
    """The content of each, without what a killed process was writing."""
    return {path.name: path.read_bytes() for path in imports.folder().glob("[!.]*")}
