"""Downloads seasons from Retrosheet, and stores them as an import would.

Importing this module imports httpx, so leave that until the player has asked for a download.
"""

from codecs import BOM_UTF8
from collections.abc import Iterable, Iterator
from contextlib import closing
from functools import partial
from pathlib import PurePosixPath
from threading import Event

from engine.errors import CancelledError, DownloadError, MalformedError, StorageError
from engine.imports import source_files
from engine.imports.retrosheet import importing
from engine.imports.retrosheet.address import round_logs, season_files
from engine.imports.retrosheet.importing import Listener, Progress
from engine.imports.retrosheet.season import ImportedSeason
from engine.imports.retrosheet.site import Site
from engine.imports.retrosheet.sources import Sources
from engine.imports.retrosheet.years import write_years


def download_seasons(
    years: Iterable[int],
    tell: Listener = lambda progress: None,
    stop: Event | None = None,
) -> Iterator[ImportedSeason]:
    """Fetch and store each year in turn, and give it once it is stored.

    A year is stored whole or not at all. Setting `stop`, from any thread, raises `CancelledError`.
    A failure raises `DownloadError` at once; a year that cannot be had does so after the others.
    """
    stop = stop or Event()
    missing: list[int] = []
    without_statistics = []
    with closing(Site(stop)) as site:
        download = _Download(site, tell, stop)
        for year in dict.fromkeys(years):
            sources = None if _is_past_the_last(year, missing) else download.fetch(year)
            if not sources:
                missing.append(year)
            elif not importing.has_statistics(year):
                without_statistics.append(year)
            else:
                yield download.store(year, sources)
    reasons = [importing.no_statistics(year) for year in without_statistics]
    if missing:
        reasons.append(
            f"{site.address_of('')} has no files for {write_years(missing)}. Check the year. "
            "Retrosheet adds each season in the winter after it. If you have the files, "
            "run `ttt import retrosheet PATH`."
        )
    if reasons:
        raise DownloadError(" ".join(reasons))


def _is_past_the_last(year: int, missing: Iterable[int]) -> bool:
    """If neither the site nor the statistics have a year, they have no later one either."""
    return any(each < year and not importing.has_statistics(each) for each in missing)


class _Download:
    def __init__(self, site: Site, tell: Listener, stop: Event) -> None:
        self._site, self._listener, self._stop = site, tell, stop
        self._round_logs: dict[str, bytes | None] = {}  # Each serves every year.

    def fetch(self, year: int) -> Sources | None:
        """None if the site has nothing of that year. It is usual for it to lack some files."""
        sources = Sources()
        for path, holds in season_files(year).items():
            if (content := self._fetch(year, path, holds)) is not None:
                before = sources.count(year)
                self._unpack(year, path, content, sources)
                if sources.count(year) == before:
                    cause = f"{self._site.address_of(path)} holds no game of {year}."
                    raise _with_advice(cause, year, path)
        if not sources.years:
            return None
        for path in round_logs(year):
            if path not in self._round_logs:
                self._round_logs[path] = self._fetch(year, path, "postseason's game logs")
            if (content := self._round_logs[path]) is not None:
                self._unpack(year, path, content, sources)
        return sources

    def store(self, year: int, sources: Sources) -> ImportedSeason:
        try:
            season = importing.import_year(year, sources, self._tell, is_download=True)
        except MalformedError as error:
            raise DownloadError(f"{error} Nothing was changed for {year}.") from error
        season.faults += sources.faults
        return season

    def _fetch(self, year: int, path: str, holds: str) -> bytes | None:
        try:
            return self._site.fetch(path, partial(self._tell_of_file, year, holds))
        except DownloadError as error:
            raise _with_advice(str(error), year, path) from error

    def _unpack(self, year: int, path: str, content: bytes, sources: Sources) -> None:
        address = self._site.address_of(path)
        if content.removeprefix(BOM_UTF8).lstrip().startswith(b"<"):
            cause = f"{address} sent a web page, not a zip. Your network may want you to sign in."
            raise _with_advice(cause, year, path)
        try:
            sources.add(source_files.members_of_zip(address, content))
        except StorageError as error:
            cause = f"{address} came cut short or damaged, or is not Retrosheet's zip."
            raise _with_advice(cause, year, path) from error

    def _tell_of_file(self, year: int, holds: str, note: str, done: int, total: int) -> None:
        self._tell(Progress(f"{year}: {note or f'fetching the {holds}'}", done, total))

    def _tell(self, progress: Progress) -> None:
        if self._stop.is_set():
            raise CancelledError
        self._listener(progress)


def _with_advice(cause: str, year: int, path: str) -> DownloadError:
    return DownloadError(
        f"{cause} Nothing was changed for {year}. Try again later, or save the file with a browser "
        f"and run `ttt import retrosheet {PurePosixPath(path).name}`."
    )
