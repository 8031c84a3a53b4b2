"""Many environments of 2048."""

import numpy as np
from numpy.typing import ArrayLike

from .._batch2048 import Batch2048
from .._enums import State, Status
from .._game2048 import Game2048
from .._library import lib
from ._env import Array
from ._env2048 import MASKS, Env2048, wall_rank
from ._games import AnyGames, Games, Mask, Moves, Sight, in_state, scores_of
from ._vector import NativeVectorEnv

# Each row of MASKS as one word, because NumPy gathers words much faster than rows.
_PACKED_MASKS = MASKS.view(np.uint32).ravel()


class _FastGames(Games[Game2048]):
    """Games on the batch that has vector code, but no walls, start position or scores."""

    batch: Batch2048

    def __init__(self, level: Game2048, seeds: Array) -> None:
        self.batch = Batch2048(seeds, level.rules)
        self._scores = np.zeros(len(seeds), np.int64)
        # Every step and reset ends with an observation, which brings this up to date.
        self._legal = self.batch.observe()[1]

    def play(self, actions: ArrayLike) -> Moves:
        gained = self.batch.step(actions)
        self._scores += gained
        legal = self._legal >> np.asarray(actions, np.uint8) & 1
        return gained.astype(np.float64), legal.view(np.bool_)

    def observe(self) -> Sight:
        ranks, self._legal = self.batch.observe()
        info = {"action_mask": self.action_masks().view(np.int8), "score": self._scores.copy()}
        return Sight(ranks, info, self._legal == 0)

    def action_masks(self) -> Mask:
        return _PACKED_MASKS.take(self._legal).view(np.bool_).reshape(len(self._legal), -1)

    def restart(self, indices: Array, seeds: Array) -> None:
        super().restart(indices, seeds)
        self._scores[indices] = 0


class _LevelGames(AnyGames[Game2048]):
    """Games that may have walls or a start position."""

    def __init__(self, level: Game2048, seeds: Array) -> None:
        super().__init__(level, seeds)
        self._wall = wall_rank(level.rules)

    def play(self, actions: ArrayLike) -> Moves:
        outcomes = self.batch.step(actions)
        return outcomes["points"].astype(np.float64), outcomes["status"] == Status.OK.value

    def observe(self) -> Sight:
        cells, counters, legal = self.batch.observe()
        ranks = np.minimum(cells[:, lib.GG_BATCH_2048_PLANE_RANK], self._wall)
        info = {"action_mask": legal.view(np.int8), "score": scores_of(self.batch, counters)}
        return Sight(ranks, info, ~in_state(counters, State.PLAYING))


class VectorEnv2048(NativeVectorEnv[Game2048, Array]):
    """Many of `Env2048`. It is fastest with rules, rather than a ``level``."""

    _single = Env2048

    def _open(self, level: Game2048, seeds: Array, from_rules: bool) -> Games[Game2048]:
        return _FastGames(level, seeds) if from_rules else _LevelGames(level, seeds)
