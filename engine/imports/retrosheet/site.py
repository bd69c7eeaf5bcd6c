"""A polite client for Retrosheet's site. Nothing else in the program uses the network."""

from collections.abc import Callable
from email.utils import parsedate_to_datetime
from importlib.metadata import PackageNotFoundError, version
from threading import Event
from time import time

import httpx

from engine.errors import CancelledError, DownloadError
from engine.imports.retrosheet.address import VARIABLE, base_address

LARGEST_DOWNLOAD = 32 * 2**20  # A season's plays come to under 3 MB.
TIMEOUT = 20  # Seconds, to connect and for each read.
WAITS = (1, 2, 4)  # Seconds before each further try, unless the site asks for longer.
LONGEST_WAIT = 60

_MISSING = (httpx.codes.NOT_FOUND, httpx.codes.GONE)
_TOO_MANY_REQUESTS = httpx.codes.TOO_MANY_REQUESTS
_LOOPBACK = ("localhost", "127.0.0.1", "::1")

# Hears a note, the bytes that have come, and the file's size or 0 if that is not known.
FileListener = Callable[[str, int, int], None]


class Site:
    """Makes one request at a time. Close it afterwards."""

    def __init__(self, stop: Event) -> None:
        self._base, self._stop = base_address(), stop
        try:
            self._client = httpx.Client(
                headers={"User-Agent": _user_agent(), "Accept-Encoding": "identity"},
                timeout=TIMEOUT,
                follow_redirects=True,
                # A proxy cannot reach a server on this computer.
                trust_env=httpx.URL(self._base).host not in _LOOPBACK,
            )
        except httpx.InvalidURL as error:
            raise DownloadError(f"{VARIABLE} is not a web address: {error}.") from error
        except (ValueError, ImportError, OSError) as error:
            raise DownloadError(
                f"This computer's proxy or certificate settings cannot be used: {error}."
            ) from error

    def close(self) -> None:
        self._client.close()

    def address_of(self, path: str) -> str:
        return f"{self._base}/{path}"

    def fetch(self, path: str, tell: FileListener) -> bytes | None:
        """A file's content, or None if the site has no such file."""
        address, waits = self.address_of(path), list(WAITS)
        while True:
            tell("", 0, 0)
            try:
                with self._client.stream("GET", address) as response:
                    if response.status_code in _MISSING:
                        return None
                    if response.status_code == httpx.codes.OK:
                        return _body(response, address, tell)
            except (httpx.HTTPError, httpx.InvalidURL, UnicodeError) as error:
                raise DownloadError(_cause(error, address)) from error
            answer = f"{address} answered {response.status_code} {_reason(response)}".rstrip()
            is_temporary = response.is_server_error or response.status_code == _TOO_MANY_REQUESTS
            if not (is_temporary and waits):
                raise DownloadError(f"{answer}.")
            wait = max(waits.pop(0), _wait_asked_for(response))
            if wait > LONGEST_WAIT:
                raise DownloadError(f"{answer}, and asks for a wait of {wait:,} seconds.")
            tell(f"the site is busy; trying again in {wait} s", 0, 0)
            if self._stop.wait(wait):
                raise CancelledError


def _body(response: httpx.Response, address: str, tell: FileListener) -> bytes:
    size = int(response.headers.get("Content-Length", 0))
    too_large = f"{address} is over {LARGEST_DOWNLOAD // 2**20} MB, far more than a season has."
    if size > LARGEST_DOWNLOAD:
        raise DownloadError(too_large)
    if response.headers.get("Content-Encoding", "identity") != "identity":
        size = 0  # It is the size before unpacking.
    content = bytearray()
    for chunk in response.iter_bytes():
        content += chunk
        if len(content) > LARGEST_DOWNLOAD:
            raise DownloadError(too_large)
        tell("", len(content), size)
    return bytes(content)


def _cause(error: Exception, address: str) -> str:
    match error:
        case httpx.ConnectError() | httpx.ConnectTimeout() | httpx.ProxyError():
            return f"Cannot reach {address} ({error}). Check your connection."
        case httpx.TimeoutException():
            return f"{address} sent nothing for {TIMEOUT} seconds."
        case httpx.RemoteProtocolError() | httpx.NetworkError():
            return f"The connection broke before all of {address} had come."
    return f"Cannot fetch {address}: {str(error).rstrip('.')}."


def _reason(response: httpx.Response) -> str:
    """The standard words, since the server's own could hold anything."""
    return httpx.codes.get_reason_phrase(response.status_code)


def _wait_asked_for(response: httpx.Response) -> int:
    """`Retry-After` is a number of seconds, or a date."""
    asked = response.headers.get("Retry-After", "0")
    try:
        if asked.isdigit():
            return int(asked)
        return round(parsedate_to_datetime(asked).timestamp() - time())
    except (ValueError, OverflowError):
        return 0


def _user_agent() -> str:
    try:
        release = version("ttt")
    except PackageNotFoundError:  # It is being run from its source.
        release = "unknown"
    return f"ttt/{release} (Top of the Tenth, a dice baseball game)"
