"""Minesweeper as an environment."""

from typing import Any, SupportsIndex

import numpy as np
from gymnasium import spaces
from numpy.typing import NDArray

from .._arguments import integer
from .._enums import MinesKind, State
from .._mines import Mines
from ._env import MAX_ILLEGAL, Array, GameEnv, Info, new_metadata
from ._start import open_game

MINE_REWARD = -1.0
_OPEN, _SURVIVED = MinesKind.OPEN.value, MinesKind.SURVIVED.value
_CAN_OPEN = np.array([kind in (MinesKind.COVERED, MinesKind.QUESTION) for kind in MinesKind])


def observation_of(kinds: NDArray[np.uint8], adjacent: NDArray[np.uint8]) -> NDArray[np.int8]:
    """What is observed of cells, from their fields. ``adjacent`` is 0 unless a cell is open."""
    seen: NDArray[np.int8] = adjacent.view(np.int8) - (kinds != _OPEN) - (kinds == _SURVIVED)
    return seen


class MinesEnv(GameEnv[Mines, Array]):
    """Action ``y * width + x`` opens that cell.

    The reward is the share of all safe cells that it opened, which sums to 1; a mine gives -1.
    An observation holds each open cell's number, -2 for a mine that took an extra life, and -1
    elsewhere.
    """

    metadata = new_metadata()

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

    def _count_actions(self, game: Mines) -> int:
        return game.width * game.height

    def _space_for(self, game: Mines) -> spaces.Box:
        lowest = -2 if game.rules.extra_lives else -1
        return spaces.Box(lowest, 8, (game.height, game.width), np.int8)

    def _note_rules(self) -> None:
        self._cells = self._count_actions(self.game)
        self._safe_cells = self._cells - self.game.rules.mines

    def action_masks(self) -> NDArray[np.bool_]:
        """True for each cell that can be opened."""
        return _legal(self.game.cells, self.game.state)

    def _count_open(self) -> int:
        return int(np.count_nonzero(self.game.cells["kind"] == _OPEN))

    def _play(self, action: SupportsIndex) -> float | None:
        y, x = divmod(integer(action, "action", self._cells - 1), self.game.width)
        before = self._count_open()
        if not self.game.reveal(x, y):
            return None
        opened = self._count_open() - before
        return opened / self._safe_cells if opened else MINE_REWARD

    def _observe(self) -> tuple[Array, Info, bool]:
        cells, state = self.game.cells, self.game.state
        info = {"action_mask": _legal(cells, state).view(np.int8), "is_success": state is State.WON}
        return observation_of(cells["kind"], cells["adjacent"]), info, state is not State.PLAYING


class MinesEnvV1(MinesEnv):
    """It plays as `MinesEnv` does, but refuses an unknown option, and has a native vector."""

    metadata = new_metadata()
    _refuses_unknown_options = True


def _legal(cells: NDArray[np.void], state: State) -> NDArray[np.bool_]:
    legal: NDArray[np.bool_] = _CAN_OPEN.take(cells["kind"].ravel())
    return legal & (state is State.PLAYING)
