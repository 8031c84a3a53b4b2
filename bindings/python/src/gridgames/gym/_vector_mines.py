"""Many environments of Minesweeper."""

import numpy as np
from numpy.typing import ArrayLike

from .._enums import State, Status
from .._errors import check
from .._library import lib
from .._mines import NO_BOARD, Mines
from ._env import Array
from ._games import AnyGames, Games, Moves, Sight, in_state
from ._mines import MINE_REWARD, MinesEnvV1, observation_of
from ._vector import NativeVectorEnv


class _MinesGames(AnyGames[Mines]):
    def __init__(self, level: Mines, seeds: Array) -> None:
        super().__init__(level, seeds)
        self._safe_cells = level.width * level.height - level.rules.mines

    def play(self, actions: ArrayLike) -> Moves:
        before = self._count_safe_left()
        statuses = self.batch.step(actions)["status"]
        check(int(statuses.min()), NO_BOARD)
        opened = before - self._count_safe_left()
        rewards = np.where(opened, opened / self._safe_cells, MINE_REWARD)
        return rewards, statuses == Status.OK.value

    def observe(self) -> Sight:
        cells, counters, legal = self.batch.observe()
        kinds = cells[:, lib.GG_BATCH_MINES_PLANE_KIND]
        adjacent = cells[:, lib.GG_BATCH_MINES_PLANE_ADJACENT]
        info = {"action_mask": legal.view(np.int8), "is_success": in_state(counters, State.WON)}
        return Sight(observation_of(kinds, adjacent), info, ~in_state(counters, State.PLAYING))

    def _count_safe_left(self) -> Array:
        return self.batch.observe_counters()[:, lib.GG_BATCH_MINES_COUNTER_SAFE_LEFT]


class MinesVectorEnv(NativeVectorEnv[Mines, Array]):
    """Many of `MinesEnvV1`."""

    _single = MinesEnvV1

    def _open(self, level: Mines, seeds: Array, from_rules: bool) -> Games[Mines]:
        return _MinesGames(level, seeds)
