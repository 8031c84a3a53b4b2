"""Lets the library draw from the caller's generator, and brings back what that raises."""

import threading
from collections.abc import Callable
from typing import Any, SupportsIndex

from ._arguments import any_integer
from ._errors import ArgumentError
from ._library import ffi

RandomBelow = Callable[[int], SupportsIndex]


class Tape:
    """The answers that a caller's generator gives to one action, kept so that it can be run again.

    An exception cannot pass through C. Once the generator has raised one, it is asked no more and
    every draw is 0. The exception is raised again when the library returns.
    """

    def __init__(self, random_below: RandomBelow) -> None:
        self._random_below = random_below
        self._draws: list[tuple[int, int]] = []
        self._position = 0
        self.failure: BaseException | None = None

    def run(self, function: Callable[..., int], *arguments: object) -> int:
        """Calls into the library, which draws from the start of the tape."""
        outer = getattr(_running, "tape", None)
        self._position = 0
        try:
            _running.tape = self
            status = function(*arguments)
        finally:
            _running.tape = outer
        if self.failure is not None:
            raise self.failure
        return status

    def draw(self, bound: int) -> int:
        """The recorded answer if the same question was asked here before; otherwise a new one."""
        if self.failure is not None:
            return 0
        position = self._position
        self._position += 1
        if position == len(self._draws) or self._draws[position][0] != bound:
            self._draws[position:] = [(bound, self._ask(bound))]
        return self._draws[position][1]

    def _ask(self, bound: int) -> int:
        answer = any_integer(self._random_below(bound), "what random_below returns")
        if answer < 0:
            raise ArgumentError(f"random_below({bound}) is negative; it must be 0 to {bound - 1}")
        return answer % bound


_running = threading.local()
_callbacks: dict[str, Any] = {}


def _draw(_user: object, bound: int) -> Any:
    return _running.tape.draw(bound)


def _keep_failure(_kind: object, failure: BaseException, traceback: Any) -> None:
    _running.tape.failure = failure.with_traceback(traceback)


def c_callback() -> Any:
    """The one function that C calls for every game, which lives as long as the process.

    It is made on first use, because a hardened system may refuse the executable memory.
    """
    if not _callbacks:
        signature = "uint32_t(void *, uint32_t)"
        _callbacks.setdefault("draw", ffi.callback(signature, _draw, onerror=_keep_failure))
    return _callbacks["draw"]
