"""Hints for 2048."""

import contextlib
from typing import Any, SupportsIndex, Unpack

from ._arguments import INT32_MAX, integer, wrong_type
from ._enums import Direction, Preset2048
from ._errors import check
from ._game2048 import BOOK, Game2048, Keywords2048, Rules2048
from ._library import api_2048, ffi
from ._names import Preset2048Name
from ._network import Network2048, NetworkHandle
from ._solver import Solver


class Solver2048(Solver):
    """Expectimax search for 2048. Its budget counts positions."""

    _book = BOOK
    _network: Network2048 | None = None
    # The library only borrows the network, so this keeps its memory even if it is closed.
    _borrowed: NetworkHandle | None = None

    def __init__(
        self,
        preset: Preset2048Name | Preset2048 | Rules2048 | Game2048 = "classic",
        *,
        budget: SupportsIndex = 0,
        network: Network2048 | None = None,
        **rules: Unpack[Keywords2048],
    ) -> None:
        self._create(preset, rules, budget)
        self.network = network

    @property
    def network(self) -> Network2048 | None:
        """The network that judges boards; None for the built-in appraisal."""
        with self._handle.lock:
            return self._network

    @network.setter
    def network(self, network: Network2048 | None) -> None:
        if network is not None and not isinstance(network, Network2048):
            raise wrong_type("network", "a Network2048 or None", network)
        handle, borrowed = self._handle, None if network is None else network._handle
        cause = "the network was made for another size, merge or merge_cap than the solver"
        with handle.lock:
            pointer = ffi.NULL if borrowed is None else borrowed.pointer
            check(handle.call(api_2048.solver_set_network, pointer), cause)
            self._network, self._borrowed = network, borrowed

    def hint(self, game: Game2048, depth: SupportsIndex = 2) -> Direction | None:
        """The best move, looking ``depth`` spawns and moves past it; None after the end.

        Test it with ``is None``: `Direction.UP` is 0.
        """
        direction, layers = ffi.new("int32_t *"), integer(depth, "depth", INT32_MAX)
        with self._handle.lock:
            borrowed = self._borrowed
            with contextlib.nullcontext() if borrowed is None else borrowed.reading():
                found = self._consult(api_2048.solver_hint, game, layers, direction)
        return Direction(direction[0]) if found else None

    def __getstate__(self) -> dict[str, Any]:
        return {**super().__getstate__(), "_borrowed": None}

    def __setstate__(self, state: dict[str, Any]) -> None:
        super().__setstate__(state)
        self.network = self._network
