"""A judge of 2048 boards that learns by playing."""

import contextlib
import functools
import threading
from collections.abc import Callable, Iterator
from typing import Any, NamedTuple, Self, SupportsIndex, Unpack

from ._arguments import UINT64_MAX, binary, integer, seed_or_fresh, wrong_type
from ._enums import Preset2048
from ._errors import check
from ._game2048 import BOOK, Keywords2048, Rules2048
from ._handle import CLOSED, Handle, Resource, create
from ._library import api_2048, ffi
from ._names import Preset2048Name
from ._structs import fetch_bytes, read

# Ctrl-C takes effect between two calls into the library, and this many moves are a moment's work.
_MOVES_IN_A_SLICE = 100_000


class Training(NamedTuple):
    """How training is going. Its games look no move ahead, so hints score far more than they do.

    ``moves`` counts from the network's creation. The rest is about the games just played.
    """

    moves: int
    games: int
    mean_score: float
    largest_tile: int


def _combined(earlier: Training, later: Training) -> Training:
    games = earlier.games + later.games
    points = earlier.games * earlier.mean_score + later.games * later.mean_score
    largest = max(earlier.largest_tile, later.largest_tile)
    return Training(later.moves, games, points / max(games, 1), largest)


class NetworkHandle(Handle):
    """The handle of a network, which many hints may read at once, but none while it changes."""

    def __init__(self, function: Callable[..., int], *arguments: object) -> None:
        destroy = api_2048.network_destroy
        super().__init__(create("gg_2048_network", destroy, function, *arguments, ffi.NULL), 4, 4)
        self._readers = 0
        self._reader_left = threading.Condition()

    @contextlib.contextmanager
    def reading(self) -> Iterator[None]:
        """Keeps the network as it is for the time of a hint."""
        with self.lock, self._reader_left:
            self._readers += 1
        try:
            yield
        finally:
            with self._reader_left:
                self._readers -= 1
                self._reader_left.notify()

    def change(self, function: Callable[..., int], *arguments: object) -> None:
        """Calls a function that changes the network, once the hints under way are done."""
        with self.lock, self._reader_left:
            self._reader_left.wait_for(lambda: not self._readers)
            check(function(self.pointer, *arguments))


class Network2048(Resource):
    """An n-tuple network for `Solver2048`, which knows nothing until it is trained.

    It serves 4x4 boards that merge pairs or triples. ``seed`` picks the games that it trains on.
    """

    _handle: NetworkHandle = CLOSED

    def __init__(
        self,
        preset: Preset2048Name | Preset2048 | Rules2048 = "classic",
        *,
        seed: SupportsIndex | None = None,
        **rules: Unpack[Keywords2048],
    ) -> None:
        arguments = BOOK.compose(preset, rules), seed_or_fresh(seed)
        self._handle = NetworkHandle(api_2048.network_create, *arguments)

    @classmethod
    def load(cls, data: bytes | bytearray | memoryview) -> Self:
        """Makes a network from `save`."""
        network, data = cls.__new__(cls), binary(data, "a network")
        network._handle = NetworkHandle(api_2048.network_load, data, len(data))
        return network

    def save(self) -> bytes:
        """The whole network, in a form that any platform reads."""
        handle = self._handle
        with handle.lock:
            return fetch_bytes(functools.partial(handle.call, api_2048.network_save)) or b""

    def train(
        self, moves: SupportsIndex, *, on_progress: Callable[[Training], object] | None = None
    ) -> Training:
        """Learns from about that many more moves of its own play.

        ``on_progress`` gets a report of every 100,000 moves. If it raises, or on Ctrl-C, training
        stops and keeps what it has learned. How the moves are divided among calls does not matter.
        """
        if on_progress is not None and not callable(on_progress):
            raise wrong_type("on_progress", "callable", on_progress)
        total, wanted = self._train_slice(0), integer(moves, "moves", UINT64_MAX)
        for done in range(0, wanted, _MOVES_IN_A_SLICE):
            report = self._train_slice(min(_MOVES_IN_A_SLICE, wanted - done))
            total = _combined(total, report)
            if on_progress is not None:
                on_progress(report)
        return total

    def _train_slice(self, moves: int) -> Training:
        report = ffi.new("gg_2048_training *")
        self._handle.change(api_2048.network_train, moves, report, ffi.sizeof(report[0]))
        return read(Training, report)

    def trim(self) -> None:
        """Frees what only training needs, which more than halves a save. Hints stay the same."""
        self._handle.change(api_2048.network_trim)

    @property
    def moves(self) -> int:
        """The moves that it has learned from."""
        return self._train_slice(0).moves

    def __getstate__(self) -> dict[str, Any]:
        return {**vars(self), "_handle": self.save()}

    def __setstate__(self, state: dict[str, Any]) -> None:
        vars(self).update(state, _handle=Network2048.load(state["_handle"])._handle)

    def _summary(self) -> str:
        return f"{super()._summary()} moves={self.moves}"
