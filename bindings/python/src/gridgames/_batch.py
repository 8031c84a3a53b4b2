"""Many games of 2048 at once."""

from typing import Any, NoReturn, Unpack

import numpy as np
from numpy.typing import ArrayLike, NDArray

from ._arguments import integers, shaped
from ._enums import Direction, Preset2048
from ._errors import ArgumentError, check
from ._game2048 import BOOK, Keywords2048, Rules2048
from ._handle import CLOSED, Handle, Resource, create
from ._library import api_2048, ffi
from ._structs import address


class _BatchHandle(Handle):
    """The library takes the length of a batch's arrays on trust, so it stays with the pointer."""

    def __init__(self, rules: Any, seeds: NDArray[np.uint64]) -> None:
        arguments = rules, address(seeds), len(seeds), ffi.NULL
        pointer = create("gg_2048_batch", api_2048.batch_destroy, api_2048.batch_create, *arguments)
        super().__init__(pointer, rules)
        self.count = len(seeds)


def _row(values: NDArray[Any], name: str) -> NDArray[Any]:
    if values.ndim != 1:
        raise ArgumentError(f"{name} has shape {values.shape}; it must be a flat list")
    return values


class Batch2048(Resource):
    """Headless games in step, one for each seed. Each plays exactly as a `Game2048` of its seed."""

    _handle: _BatchHandle = CLOSED

    def __init__(
        self,
        seeds: ArrayLike,
        preset: str | Preset2048 | Rules2048 = "classic",
        **rules: Unpack[Keywords2048],
    ) -> None:
        checked = _row(integers(seeds, "seeds", np.uint64), "seeds")
        self._handle = _BatchHandle(BOOK.compose(preset, rules), checked)

    def step(self, directions: ArrayLike) -> NDArray[np.uint32]:
        """Moves each game in its direction, and gives the points that each gained.

        A blocked direction changes nothing, and a finished game stays until it is restarted.
        """
        handle = self._handle
        ways = integers(directions, "directions", np.uint8, Direction.LEFT.value)
        ways, gained = shaped(ways, "directions", handle.count), np.empty(handle.count, np.uint32)
        check(handle.call(api_2048.batch_step, address(ways), address(gained)))
        return gained

    def observe(self) -> tuple[NDArray[np.uint8], NDArray[np.uint8]]:
        """The ranks, indexed ``[game, y, x]``, and each game's mask of legal directions.

        Rank 0 is empty, 1 is the base and 2 its double. A finished game's mask is 0.
        """
        handle = self._handle
        ranks = np.empty((handle.count, *handle.shape), np.uint8)
        legal = np.empty(handle.count, np.uint8)
        check(handle.call(api_2048.batch_observe, address(ranks), address(legal)))
        return ranks, legal

    def restart(self, indices: ArrayLike, seeds: ArrayLike) -> None:
        """Restarts game ``indices[i]`` from ``seeds[i]``."""
        handle = self._handle
        games = _row(integers(indices, "indices", np.uint32, handle.count - 1), "indices")
        checked = shaped(integers(seeds, "seeds", np.uint64), "seeds", len(games))
        check(handle.call(api_2048.batch_restart, address(games), address(checked), len(games)))

    def __len__(self) -> int:
        return self._handle.count

    def __getstate__(self) -> NoReturn:
        raise TypeError("a batch cannot be copied or pickled; make another from the same seeds")

    def _summary(self) -> str:
        return f"{super()._summary()} games={len(self)}"
