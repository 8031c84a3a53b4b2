"""Minesweeper as an environment."""

from typing import Any, SupportsIndex

import numpy as np
from gymnasium import spaces
from numpy.typing import NDArray

from .._arguments import integer
from .._enums import MinesKind, State
from .._mines import Mines
from ._env import MAX_ILLEGAL, GameEnv, Info, open_game

_COVERED = -1 - MinesKind.COVERED
_QUESTION = -1 - MinesKind.QUESTION


class MinesEnv(GameEnv[Mines]):
    """Action ``y * width + x`` opens that cell.

    The reward is the share of all safe cells that it opened, so a win sums to 1; a mine gives -1.
    An observation holds each open cell's number, and -1 elsewhere.
    """

    def __init__(
        self,
        *,
        level: str | None = None,
        render_mode: str | None = None,
        illegal_reward: float = 0.0,
        max_illegal: int = MAX_ILLEGAL,
        **rules: Any,
    ) -> None:
        super().__init__(open_game(Mines, level, rules), render_mode, illegal_reward, max_illegal)
        self._cells = self.game.width * self.game.height
        self._safe_cells = self._cells - self.game.rules.mines
        self.action_space = spaces.Discrete(self._cells)
        self.observation_space = spaces.Box(-1, 8, (self.game.height, self.game.width), np.int8)

    def _count_open(self) -> int:
        return int(np.count_nonzero(self.game.cells["kind"] == MinesKind.OPEN.value))

    def _play(self, action: SupportsIndex) -> float | None:
        y, x = divmod(integer(action, "action", self._cells - 1), self.game.width)
        before = self._count_open()
        if not self.game.reveal(x, y):
            return None
        if self.game.state is State.LOST:
            return -1.0
        return (self._count_open() - before) / self._safe_cells

    def _observe(self) -> tuple[NDArray[Any], Info, bool]:
        board, state = self.game.board, self.game.state
        playing = state is State.PLAYING
        mask = ((board == _COVERED) | (board == _QUESTION)).ravel() & playing
        info = {"action_mask": mask.view(np.int8), "is_success": state is State.WON}
        return np.maximum(board, _COVERED), info, not playing
