"""2048 as an environment."""

from typing import Any, SupportsIndex

import numpy as np
from gymnasium import spaces
from numpy.typing import NDArray

from .._arguments import choice
from .._enums import Direction
from .._game2048 import Game2048, Rules2048
from .._library import api_2048
from .._structs import address
from ._env import MAX_ILLEGAL, Array, GameEnv, Info, new_metadata
from ._start import open_game

# The action mask for each value of Game2048.legal_mask.
MASKS = np.array([[legal >> way & 1 for way in Direction] for legal in range(16)], np.int8)
_MASK_ROWS = tuple(MASKS)


def wall_rank(rules: Rules2048) -> int:
    """What a wall is observed as: one more than the highest tile."""
    return len(rules.ladder()) + 1


class _RankReader:
    """Reads a game's board as ranks, through buffers that are made once."""

    def __init__(self, rules: Rules2048) -> None:
        self._rules = rules
        cells = np.zeros((rules.height, rules.width), Game2048._cell_dtype)
        self._cells, self._count = address(cells), cells.size
        # Read as unsigned, a wall sorts after every tile.
        self._values = cells["value"].view(np.uint64)
        self._rank_of = np.array([0, *rules.ladder()], np.uint64).searchsorted

    def read(self, game: Any) -> Any:
        api_2048.get_board(game, self._cells, self._count)
        return self._rank_of(self._values).astype(np.uint8)

    def __reduce__(self) -> tuple[type, tuple[Rules2048]]:
        return _RankReader, (self._rules,)


class Env2048(GameEnv[Game2048, Array]):
    """An action is a `Direction`, and the reward is the points gained.

    An observation holds ranks: 0 is empty, 1 the base, and so on along `Rules2048.ladder`. A wall
    comes after the last, which makes it 50 where pairs merge.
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
        super().__init__(
            open_game(Game2048, level, rules), render_mode, illegal_reward, max_illegal
        )

    def _count_actions(self, game: Game2048) -> int:
        return len(Direction)

    def _space_for(self, game: Game2048) -> spaces.Box:
        return spaces.Box(0, wall_rank(game.rules), (game.height, game.width), np.uint8)

    def _note_rules(self) -> None:
        self._reader = _RankReader(self.game.rules)

    def action_masks(self) -> NDArray[np.bool_]:
        """True for each direction that would move a tile."""
        return np.array(_MASK_ROWS[self.game.legal_mask], np.bool_)

    # These two call the library directly: the game's properties would double the cost of a step.

    def _play(self, action: SupportsIndex) -> float | None:
        handle = self.game._handle
        with handle.lock:
            before = api_2048.score(handle.pointer)
            if not handle.apply(api_2048.move, (choice(action, "action", Direction),)).accepted:
                return None
            return float(api_2048.score(handle.pointer) - before)

    def _observe(self) -> tuple[Array, Info, bool]:
        handle = self.game._handle
        with handle.lock:
            ranks = self._reader.read(handle.pointer)
            legal, score = api_2048.legal_mask(handle.pointer), api_2048.score(handle.pointer)
        return ranks, {"action_mask": _MASK_ROWS[legal].copy(), "score": score}, not legal
