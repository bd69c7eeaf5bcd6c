"""Downloads seasons from Retrosheet, and stores them as an import would.

Importing this module imports httpx, so leave that until the player has asked for a download.
"""

from collections.abc import Callable, Iterable, Iterator
from contextlib import closing
from functools import partial
from pathlib import PurePosixPath
from threading import Event
from typing import NamedTuple

from engine.errors import CancelledError, DownloadError, MalformedError, StorageError
from engine.imports import source_files
from engine.imports.retrosheet import importing
from engine.imports.retrosheet.address import round_logs, season_files, write_years
from engine.imports.retrosheet.season import ImportedSeason, build_season
from engine.imports.retrosheet.site import Site
from engine.imports.retrosheet.sources import Sources


class Progress(NamedTuple):
    step: str  # Such as `1927: fetching the plays`.
    done: int = 0  # Bytes or games.
    total: int = 0  # Or 0, if it is not known.


def download_seasons(
    years: Iterable[int],
    tell: Callable[[Progress], None] = lambda progress: None,
    stop: Event | None = None,
) -> Iterator[ImportedSeason]:
    """Fetch and store each year in turn, and give it once it is stored.

    A year is stored whole or not at all. Setting `stop`, from any thread, raises `CancelledError`.
    A failure raises `DownloadError` at once; a year that cannot be had does so after the others.
    """
    stop = stop or Event()
    missing, without_statistics = [], []
    with closing(Site(stop)) as site:
        download = _Download(site, tell, stop)
        for year in dict.fromkeys(years):
            if not (sources := download.fetch(year)):
                missing.append(year)
            elif not importing.has_statistics(year):
                without_statistics.append(year)
            else:
                yield download.store(year, sources)
    reasons = [importing.no_statistics(year) for year in without_statistics]
    if missing:
        reasons.append(
            f"{site.address_of('')} has no files for {write_years(missing)}. Check the year. "
            "Retrosheet's seasons begin with 1871, and it adds each new one the next winter."
        )
    if reasons:
        raise DownloadError(" ".join(reasons))


class _Download:
    def __init__(self, site: Site, tell: Callable[[Progress], None], stop: Event) -> None:
        self._site, self._listener, self._stop = site, tell, stop
        self._round_logs: dict[str, bytes | None] = {}  # Each serves every year.

    def fetch(self, year: int) -> Sources | None:
        """None if the site has nothing of that year. It is usual for it to lack some files."""
        sources = Sources()
        for path, holds in season_files(year).items():
            if (content := self._fetch(year, path, holds)) is not None:
                self._unpack(year, path, content, sources)
        if not sources.years:
            return None
        for path in round_logs(year):
            if path not in self._round_logs:
                self._round_logs[path] = self._fetch(year, path, "postseason's game logs")
            if (content := self._round_logs[path]) is not None:
                self._unpack(year, path, content, sources, is_its_own=False)
        return sources

    def store(self, year: int, sources: Sources) -> ImportedSeason:
        def tell(done: int, total: int) -> None:
            self._tell(Progress(f"{year}: reading the games", done, total))

        season = build_season(year, sources, importing.stored_contents(year), tell)
        season.faults += sources.faults
        if not season.added:
            cause = season.faults[0] if season.faults else importing.no_games(year)
            raise DownloadError(f"{cause} Nothing was changed for {year}.")
        self._tell(Progress(f"{year}: storing the season"))
        importing.keep_season(season)
        return season

    def _fetch(self, year: int, path: str, holds: str) -> bytes | None:
        try:
            return self._site.fetch(path, partial(self._tell_of_file, year, holds))
        except DownloadError as error:
            raise _with_advice(str(error), year, path) from error

    def _unpack(
        self, year: int, path: str, content: bytes, sources: Sources, is_its_own: bool = True
    ) -> None:
        address, before = self._site.address_of(path), sources.count(year)
        if content.lstrip(b"\xef\xbb\xbf \t\r\n").startswith(b"<"):
            cause = f"{address} sent a web page, not a zip. Your network may want you to sign in."
            raise _with_advice(cause, year, path)
        try:
            sources.add(source_files.members_of_zip(address, content))
        except (StorageError, MalformedError) as error:
            cause = f"{address} came cut short or damaged, or is not Retrosheet's zip."
            raise _with_advice(cause, year, path) from error
        if is_its_own and sources.count(year) == before and "post" not in path:
            raise _with_advice(f"{address} holds no game of {year}.", year, path)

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
