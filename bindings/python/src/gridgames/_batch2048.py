"""Many games of 2048 at once, by the fastest way."""

from typing import Any, Unpack

import numpy as np
from numpy.typing import ArrayLike, NDArray

from ._arguments import integers, shaped
from ._batch_base import BaseBatch
from ._enums import Direction, Preset2048
from ._errors import check
from ._game2048 import BOOK, Game2048, Keywords2048, Rules2048
from ._game_handle import GameHandle
from ._library import api_2048_batch
from ._names import Preset2048Name
from ._structs import address


class Batch2048(BaseBatch[Game2048]):
    """Headless games in step, one for each seed. Each plays exactly as a `Game2048` of its seed.

    It has no walls and keeps no scores, so `get_game` gives a game whose score is 0.
    """

    _api = api_2048_batch
    _c_type = "gg_2048_batch"
    _other_level = "the game must have the batch's rules, and no wall"

    def __init__(
        self,
        seeds: ArrayLike,
        preset: Preset2048Name | Preset2048 | Rules2048 = "classic",
        **rules: Unpack[Keywords2048],
    ) -> None:
        self._open(Game2048(preset, seed=0, headless=True, **rules), seeds)

    def _model(self, level: Game2048) -> Any:
        return BOOK.compose(level.rules, {})

    def _pointer_of(self, game: GameHandle) -> Any:
        return game.pointer

    def step(self, directions: ArrayLike) -> NDArray[np.uint32]:
        """Moves each game in its direction, and gives the points that each gained.

        A blocked direction changes nothing, and a finished game stays until it is restarted.
        """
        handle = self._handle
        ways = integers(directions, "directions", np.uint8, Direction.LEFT.value)
        ways, gained = shaped(ways, "directions", handle.count), np.empty(handle.count, np.uint32)
        check(handle.call(api_2048_batch.step, address(ways), address(gained)))
        return gained

    def observe(self) -> tuple[NDArray[np.uint8], NDArray[np.uint8]]:
        """The ranks, indexed ``[game, y, x]``, and each game's mask of legal directions.

        Rank 0 is empty, and the others count along `Rules2048.ladder` from 1. A finished game's
        mask is 0.
        """
        handle = self._handle
        ranks = np.empty((handle.count, *handle.shape), np.uint8)
        legal = np.empty(handle.count, np.uint8)
        check(handle.call(api_2048_batch.observe, address(ranks), address(legal)))
        return ranks, legal

    def afterstates(self) -> tuple[NDArray[np.uint8], NDArray[np.uint32]]:
        """The ranks after each slide, as ``[game, direction, y, x]``, and the points of each.

        Nothing changes. A direction that is not legal gives the board as it is, and 0 points.
        """
        handle = self._handle
        ranks = np.empty((handle.count, len(Direction), *handle.shape), np.uint8)
        gained = np.empty((handle.count, len(Direction)), np.uint32)
        check(handle.call(api_2048_batch.afterstates, address(ranks), address(gained)))
        return ranks, gained
