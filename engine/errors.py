"""Errors whose messages are written for the player: they name the cause and what to do."""


class TttError(Exception):
    """Something that the player can put right. Show its message, never a traceback."""


class MalformedError(TttError, ValueError):
    """Text that cannot be read: a rating, a throw, a play or a file."""


class IllegalError(TttError):
    """A call, lineup or substitution that reads well but that the rules forbid."""


class TeamError(TttError):
    """A team or player that is unknown or ambiguous, or a club that cannot field nine."""


class StorageError(TttError):
    """A file that cannot be read or written."""


class WriteError(StorageError):
    """A write that failed, and that may succeed later: the disk is full, say."""


class InUseError(WriteError):
    """A save that another copy of the app has open."""


class NewerError(StorageError):
    """A file from a later version, which is not damaged and must be left alone."""


class DownloadError(TttError):
    """A season that could not be fetched. What was stored is as it was."""


class CancelledError(TttError):
    """A long job that the player stopped."""
