"""The exceptions. Each is also the built-in one that a caller would think of catching."""

from typing import Any, ClassVar

from ._enums import Status
from ._library import ffi, lib


class Error(Exception):
    """The base of this package's exceptions. ``status`` is what the C library calls it."""

    status: ClassVar[Status] = Status.ARGUMENT


class ArgumentError(Error, ValueError):
    """A value is out of range, a cell is off the board, or rules cannot hold."""


class FormatError(Error, ValueError):
    """A file or text is malformed. In a text, ``line`` and ``column`` count from 1."""

    status = Status.FORMAT

    def __init__(self, message: str, line: int = 0, column: int = 0) -> None:
        super().__init__(message, line, column)
        self.message, self.line, self.column = message, line, column

    def __str__(self) -> str:
        place = f"line {self.line}, column {self.column}: " if self.line else ""
        return place + self.message


class VersionError(Error, ValueError):
    """A save, replay or network comes from a newer release."""

    status = Status.VERSION


class LimitError(Error):
    """A stated limit on size or work was reached."""

    status = Status.LIMIT


class OutOfMemoryError(Error, MemoryError):
    """The library could not allocate. The game is as it was."""

    status = Status.MEMORY


class ClosedError(Error, ValueError):
    """A game, or anything else that closes, was used after ``close()``, or before ``__init__``."""


class ReentryError(Error, RuntimeError):
    """A game was changed or closed from inside one of its own actions."""


_BY_STATUS: dict[int, type[Error]] = {
    kind.status: kind for kind in (FormatError, VersionError, LimitError, OutOfMemoryError)
}


def check(status: int, cause: str = "") -> bool:
    """Whether a call was accepted; raises if it failed.

    ``cause`` says what a bad argument or a limit means for this call.
    """
    if status >= 0:
        return not status
    message = ffi.string(lib.gg_status_text(status)).decode()
    if cause and status != Status.MEMORY:
        message += f": {cause}"
    raise _BY_STATUS.get(status, ArgumentError)(message)


def message_of(error: Any) -> str:
    """What a ``gg_error`` says."""
    message: str = ffi.string(error.message).decode(errors="replace")
    return message


def check_report(status: int, error: Any) -> None:
    """Raises what a ``gg_error`` describes, if the call that filled it failed."""
    if status >= 0:
        return
    message = message_of(error)
    if status == Status.FORMAT:
        raise FormatError(message, error.line, error.column)
    raise _BY_STATUS.get(status, ArgumentError)(message)
