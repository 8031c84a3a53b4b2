"""Runs a game's actions: one at a time, atomically, and keeping their events."""

import functools
import threading
from collections.abc import Callable
from typing import Any, NamedTuple, Self, SupportsIndex

from ._arguments import UINT32_MAX, integer, switch, wrong_type
from ._errors import ReentryError, check, message_of
from ._events import Result, collect
from ._handle import Handle, create
from ._library import api_game, ffi, lib
from ._structs import RuleBook
from ._tape import RandomBelow, Tape, c_callback

DEFAULT_UNDO_LIMIT = 1000
_NO_EVENTS = (Result(False), Result(True))

# Why an action failed, as for `check`; or a function that finds that out from the game's pointer.
Cause = str | Callable[[Any], str]


def validation(validate: Callable[..., int], *arguments: object) -> Callable[[Any], str]:
    """The cause that one of the library's ``validate`` functions gives for an edit."""

    def ask(pointer: Any) -> str:
        error = ffi.new("gg_error *")
        validate(pointer, *arguments, error)
        return message_of(error)

    return ask


class Host(NamedTuple):
    """How a game is run, as opposed to its rules."""

    headless: bool
    undo_limit: int
    random_below: RandomBelow | None

    @classmethod
    def checked(
        cls, headless: bool, undo_limit: SupportsIndex | None, random_below: RandomBelow | None
    ) -> Self:
        """The host that a caller's keywords ask for."""
        headless = switch(headless, "headless")
        if undo_limit is None:
            undo_limit = 0 if headless else DEFAULT_UNDO_LIMIT
        if random_below is not None and not callable(random_below):
            raise wrong_type("random_below", "callable", random_below)
        return cls(headless, integer(undo_limit, "undo_limit", UINT32_MAX), random_below)

    def struct(self) -> Any:
        """The ``gg_host``."""
        flags = lib.GG_HOST_HEADLESS if self.headless else 0
        host = ffi.new("gg_host *", (ffi.sizeof("gg_host"), flags, self.undo_limit))
        if self.random_below is not None:
            host.random_below = c_callback()
        return host


HEADLESS = Host(True, 0, None)


class GameHandle(Handle):
    """The handle of a game.

    The caller's generator never runs under the lock, nor with the game half changed. An action is
    first rehearsed on a headless clone while a tape records the answers, and only then played on
    the game, from the tape. So the generator may raise, block, or read any game.
    """

    def __init__(self, book: RuleBook, pointer: Any, host: Host) -> None:
        self.book, self.host = book, host
        self.any_game = book.api.game(pointer)
        super().__init__(pointer, api_game.width(self.any_game), api_game.height(self.any_game))
        self._count = ffi.new("size_t *")
        self._revision = 0
        self._acting = False
        self._rehearsing: set[int] = set()
        self.result = self._collect(lib.GG_OK)

    @classmethod
    def open(
        cls, book: RuleBook, host: Host, function: Callable[..., int], *arguments: object
    ) -> Self:
        """Makes a game by a function that ends with ``host, game, error``."""
        if host.random_below is not None:
            function = functools.partial(Tape(host.random_below).run, function)
        pointer = create(book.game, book.api.destroy, function, *arguments, host.struct())
        return cls(book, pointer, host)

    @classmethod
    def cloned(cls, book: RuleBook, source: Any, host: Host) -> Self:
        """An independent twin of the game at a pointer."""
        out = ffi.new(f"{book.game} **")
        check(book.api.clone(source, host.struct(), out))
        return cls(book, ffi.gc(out[0], book.api.destroy), host)

    def clone(self, host: Host) -> Self:
        """An independent twin."""
        with self.lock:
            return self.cloned(self.book, self.pointer, host)

    def generic(self, function: Callable[..., int]) -> Callable[..., int]:
        """A function of any game, made to take this kind's pointer."""
        as_any = self.book.api.game
        return lambda pointer, *arguments: function(as_any(pointer), *arguments)

    def act(self, function: Callable[..., int], *arguments: object, cause: Cause = "") -> Result:
        """Runs an action that may draw."""
        random_below = self.host.random_below
        if random_below is None:
            return self.apply(function, arguments, cause)
        tape = Tape(random_below)
        while True:
            revision = self._rehearse(tape, function, arguments)
            with self.lock:
                if revision == self._revision:  # or else another thread has acted meanwhile
                    return self.apply(functools.partial(tape.run, function), arguments, cause)

    def apply(
        self, function: Callable[..., int], arguments: tuple[object, ...], cause: Cause = ""
    ) -> Result:
        """Runs an action that will not call the caller's generator."""
        with self.lock:
            if self._acting or self._rehearsing:
                self.refuse_reentry()
            try:
                self._acting = True
                self._revision += 1
                status = function(self.pointer, *arguments)
                result = self.result = self._collect(status)
            finally:
                self._acting = False
            if status < 0:
                check(status, cause if isinstance(cause, str) else cause(self.pointer))
        return result

    def refuse_reentry(self) -> None:
        """Raises if this thread is inside an action, by its generator or a signal handler."""
        with self.lock:
            if self._acting or threading.get_ident() in self._rehearsing:
                raise ReentryError("a game cannot be changed or closed inside its own action")

    def _rehearse(
        self, tape: Tape, function: Callable[..., int], arguments: tuple[object, ...]
    ) -> int:
        with self.lock:
            self.refuse_reentry()
            revision = self._revision
            twin = self.clone(Host(True, 0, self.host.random_below))
        try:
            self._rehearsing.add(threading.get_ident())
            tape.run(function, twin.pointer, *arguments)
        finally:
            self._rehearsing.discard(threading.get_ident())
        return revision

    def _collect(self, status: int) -> Result:
        if self.host.headless:
            return _NO_EVENTS[not status]
        return collect(not status, self.book.api.events, self.pointer, self._count)
