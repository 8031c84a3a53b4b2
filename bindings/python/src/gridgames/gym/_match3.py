"""The first environment of match-3, which pays in points."""

from typing import Any, SupportsIndex

import numpy as np
from gymnasium import spaces
from numpy.typing import NDArray

from .._arguments import integer
from .._enums import Specials, State, Terrain, TileKind
from .._errors import ArgumentError
from .._match3 import Match3, Swap
from .._match3_rules import Match3Rules
from ._env import MAX_ILLEGAL, Array, GameEnv, Info, new_metadata
from ._start import open_game

MOVE_LIMIT = 30
_PLANES = ("color", "kind", "terrain", "jelly", "lock", "crate")


def _all_swaps(width: int, height: int) -> list[Swap]:
    across = [Swap(x, y, x + 1, y) for y in range(height) for x in range(width - 1)]
    return across + [Swap(x, y, x, y + 1) for y in range(height - 1) for x in range(width)]


def _highest_kind(game: Match3) -> TileKind:
    """Levels without seekers keep the space of release 1.0, which agents have been saved with."""
    text = game.to_text()  # which has ">" for a seeker on the board, and its name for any other
    may_seek = game.rules.squares or "seeker" in text or ">" in text
    return TileKind.SEEKER if may_seek else TileKind.INGREDIENT


class Match3Env(GameEnv[Match3, Array]):
    """Action ``i`` plays ``swaps[i]`` and its whole cascade, and the reward is the points gained.

    An observation is indexed ``[y, x, plane]``, with planes for colour, kind, terrain, jelly, lock
    and crate. A preset has no move limit, so here it gets one of 30 unless you give another.

    Where a level has goals, putting off the win earns more points. `Match3EnvV1` pays for winning.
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
        if level is None and not isinstance(rules.get("preset"), Match3Rules):
            rules.setdefault("move_limit", MOVE_LIMIT)
        super().__init__(open_game(Match3, level, rules), render_mode, illegal_reward, max_illegal)
        self.swaps = _all_swaps(self.game.width, self.game.height)
        self._actions = {swap: action for action, swap in enumerate(self.swaps)}

    def _count_actions(self, game: Match3) -> int:
        if game.rules.specials is Specials.TAP:
            raise ArgumentError("Match3-v0 has no action for a tap; use Match3-v1")
        return len(_all_swaps(game.width, game.height))

    def _space_for(self, game: Match3) -> spaces.Box:
        highest = [game.rules.colors, _highest_kind(game), max(Terrain), 255, 255, 255]
        high = np.tile(np.array(highest, np.uint8), (game.height, game.width, 1))
        return spaces.Box(0, high, dtype=np.uint8)

    def action_masks(self) -> NDArray[np.bool_]:
        """True for each legal swap."""
        mask = np.zeros(len(self.swaps), np.bool_)
        mask[[self._actions[swap] for swap in self.game.legal_swaps()]] = True
        return mask

    def action_of(self, swap: Swap) -> int:
        """The action that plays a swap, such as a solver's hint."""
        first, second = sorted((swap[:2], swap[2:]))
        return self._actions[Swap(*first, *second)]

    def _begin_episode(self) -> None:
        self.game.settle()

    def _play(self, action: SupportsIndex) -> float | None:
        game, before = self.game, self.game.score
        if not game.swap(*self.swaps[integer(action, "action", len(self.swaps) - 1)]):
            return None
        game.settle()
        return float(game.score - before)

    def _observe(self) -> tuple[Array, Info, bool]:
        game = self.game
        cells, progress, state = game.cells, game.progress, game.state
        planes = np.empty((*cells.shape, len(_PLANES)), np.uint8)
        for plane, name in enumerate(_PLANES):
            planes[..., plane] = cells[name]
        info = {
            "action_mask": self.action_masks().view(np.int8),
            "score": game.score,
            "moves_left": -1 if progress.moves_left is None else progress.moves_left,
            "goals_left": np.array([goal.left for goal in progress.goals], np.int64),
            "is_success": state is State.WON,
        }
        return planes, info, state is not State.PLAYING
