"""Match-3 as an environment."""

from typing import Any, SupportsIndex

import numpy as np
from gymnasium import spaces
from numpy.typing import NDArray

from .._arguments import integer
from .._enums import State, Terrain, TileKind
from .._match3 import Match3, Swap
from .._match3_rules import Match3Rules
from ._env import MAX_ILLEGAL, GameEnv, Info, open_game

_MOVE_LIMIT = 30
_PLANES = ("color", "kind", "terrain", "jelly", "lock", "crate")


def _all_swaps(width: int, height: int) -> list[Swap]:
    across = [Swap(x, y, x + 1, y) for y in range(height) for x in range(width - 1)]
    return across + [Swap(x, y, x, y + 1) for y in range(height - 1) for x in range(width)]


class Match3Env(GameEnv[Match3]):
    """Action ``i`` plays ``swaps[i]`` and its whole cascade, and the reward is the points gained.

    An observation is indexed ``[y, x, plane]``, with planes for colour, kind, terrain, jelly, lock
    and crate. A preset has no move limit, so here it gets one of 30 unless you give another.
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
        if level is None and not isinstance(rules.get("preset"), Match3Rules):
            rules.setdefault("move_limit", _MOVE_LIMIT)
        super().__init__(open_game(Match3, level, rules), render_mode, illegal_reward, max_illegal)
        width, height = self.game.width, self.game.height
        self.swaps = _all_swaps(width, height)
        self._actions = {swap: action for action, swap in enumerate(self.swaps)}
        self.action_space = spaces.Discrete(len(self.swaps))
        highest = [self.game.rules.colors, max(TileKind), max(Terrain), 255, 255, 255]
        high = np.tile(np.array(highest, np.uint8), (height, width, 1))
        self.observation_space = spaces.Box(0, high, dtype=np.uint8)

    def action_of(self, swap: Swap) -> int:
        """The action that plays a swap, such as a solver's hint."""
        first, second = sorted((swap[:2], swap[2:]))
        return self._actions[Swap(*first, *second)]

    def _restart(self, seed: int) -> None:
        self.game.restart(seed)
        self.game.settle()

    def _play(self, action: SupportsIndex) -> float | None:
        game, before = self.game, self.game.score
        if not game.swap(*self.swaps[integer(action, "action", len(self.swaps) - 1)]):
            return None
        game.settle()
        return float(game.score - before)

    def _observe(self) -> tuple[NDArray[Any], Info, bool]:
        game = self.game
        cells, progress, state = game.cells, game.progress, game.state
        planes = np.empty((*cells.shape, len(_PLANES)), np.uint8)
        for plane, name in enumerate(_PLANES):
            planes[..., plane] = cells[name]
        mask = np.zeros(len(self.swaps), np.int8)
        mask[[self._actions[swap] for swap in game.legal_swaps()]] = 1
        info = {
            "action_mask": mask,
            "score": game.score,
            "moves_left": -1 if progress.moves_left is None else progress.moves_left,
            "goals_left": np.array([goal.left for goal in progress.goals], np.int64),
            "is_success": state is State.WON,
        }
        return planes, info, state is not State.PLAYING
