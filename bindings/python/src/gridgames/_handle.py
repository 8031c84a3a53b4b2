"""Ownership of what the library allocates.

cffi lets go of the interpreter's lock during a call, so every handle has a lock of its own. Closing
only drops a reference: a thread in the middle of a call still holds one, and the memory is freed
when that goes too.
"""

import threading
from collections.abc import Callable
from typing import Any, NoReturn, Self, SupportsIndex, cast

from ._arguments import integer
from ._errors import ClosedError, check_report
from ._library import ffi


def create(
    c_type: str, destroy: Callable[[Any], None], function: Callable[..., int], *arguments: object
) -> Any:
    """Calls ``function(*arguments, &pointer, &error)``, and gives a pointer that frees itself."""
    out, error = ffi.new(f"{c_type} **"), ffi.new("gg_error *")
    try:
        status = function(*arguments, out, error)
    finally:
        # If the caller's generator raised, a game was made all the same.
        pointer = ffi.gc(out[0], destroy)
    check_report(status, error)
    return pointer


class Handle:
    """A pointer with the size of its board, which never changes, and its lock."""

    def __init__(self, pointer: Any, width: int, height: int) -> None:
        self.pointer = pointer
        self.width, self.height = width, height
        self.shape = (self.height, self.width)
        self.lock = threading.RLock()

    def checked_position(self, x: SupportsIndex, y: SupportsIndex) -> tuple[int, int]:
        """A cell that must be on the board."""
        return integer(x, "x", self.width - 1), integer(y, "y", self.height - 1)

    def call(self, function: Callable[..., int], *arguments: object) -> int:
        """Calls a function whose first argument is the handle."""
        with self.lock:
            return function(self.pointer, *arguments)


class _Closed:
    def __getattr__(self, name: str) -> NoReturn:
        if name.startswith("__"):
            raise AttributeError(name)
        raise ClosedError("it is closed, or its __init__ has not run")


# A closed object keeps this in place of its handle, so calls on an open one need no check.
CLOSED = cast("Any", _Closed())


class Resource:
    """Something that holds a handle until it is closed or collected."""

    _handle: Handle = CLOSED

    @property
    def closed(self) -> bool:
        """Whether `close` has been called."""
        return self._handle is CLOSED

    def close(self) -> None:
        """Frees it now, without waiting for the collector. Closing twice is harmless."""
        self._handle = CLOSED

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *exception: object) -> None:
        self.close()

    def _summary(self) -> str:
        return f"{self._handle.width}x{self._handle.height}"

    def __repr__(self) -> str:
        return f"<{type(self).__name__} {'closed' if self.closed else self._summary()}>"
