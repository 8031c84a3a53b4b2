"""The environment of match-3 that pays for goals, shows them, and runs the clock."""

from typing import Any, SupportsIndex

import numpy as np
from gymnasium import spaces
from numpy.typing import NDArray

from .._arguments import INT32_MAX, integer
from .._batch import Batch
from .._enums import Specials, State, Terrain, TileKind
from .._errors import ArgumentError
from .._library import ffi, lib
from .._match3 import Match3, Swap
from .._match3_rules import MAX_COLORS, Match3Rules
from .._match3_solver import Match3Solver
from ._env import MAX_ILLEGAL, Array, GameEnv, Info, new_metadata
from ._games import Sight, in_state, row_of, scores_of
from ._match3 import MOVE_LIMIT
from ._start import open_game

Arrays = dict[str, Array]

# Progress adds up to at most 1 in an episode, so any win returns more than any loss.
WIN_REWARD = 2.0

_GOALS_SHAPE = (len(ffi.new("gg_match3_progress *").goals), lib.GG_BATCH_GOAL_COUNTERS)
_HIGHEST_IN_PLANES = (MAX_COLORS, max(TileKind), max(Terrain), *[255] * 7)
_COUNTERS = {
    "moves_made": lib.GG_BATCH_MATCH3_COUNTER_MOVES_MADE,
    "moves_left": lib.GG_BATCH_MATCH3_COUNTER_MOVES_LEFT,
    "time_left_ms": lib.GG_BATCH_MATCH3_COUNTER_TIME_LEFT_MS,
}


def sight_of(batch: Batch[Match3]) -> Sight:
    """What the environments of those games return."""
    cells, counters, legal = batch.observe()
    given = counters[:, lib.GG_BATCH_MATCH3_COUNTER_GOALS :]
    goals = np.zeros((len(cells), *_GOALS_SHAPE), np.int32)
    goals.reshape(len(cells), -1)[:, : given.shape[1]] = given
    numbers = {name: counters[:, index, None].copy() for name, index in _COUNTERS.items()}
    info = {
        "action_mask": legal.view(np.int8),
        "score": scores_of(batch, counters),
        "is_success": in_state(counters, State.WON),
    }
    observations = {"board": cells, "goals": goals, **numbers}
    return Sight(observations, info, ~in_state(counters, State.PLAYING))


def earnings(batch: Batch[Match3], counters: NDArray[np.int32]) -> NDArray[np.float64]:
    """What a reward is the rise of: each game's share of its goals, or its score if it has none."""
    if counters.shape[1] == lib.GG_BATCH_MATCH3_COUNTER_GOALS:
        return scores_of(batch, counters).astype(np.float64)
    return counters[:, lib.GG_BATCH_COUNTER_PROGRESS] / float(Batch.FULL_PROGRESS)


def pass_time(game: Match3, elapsed_ms: SupportsIndex) -> None:
    """Runs the clock, and then the finale that may follow when the time is up."""
    game.tick(elapsed_ms)
    game.settle()


def _open_limited(level: str | None, rules: dict[str, Any]) -> Match3:
    game: Match3 = open_game(Match3, level, rules)
    is_preset = level is None and not isinstance(rules.get("preset"), Match3Rules)
    if is_preset and not game.rules.time_limit_ms:
        game = open_game(Match3, None, {"move_limit": MOVE_LIMIT, **rules})
    return game


class Match3EnvV1(GameEnv[Match3, Arrays]):
    """An action is numbered as in a `Batch`. It plays its whole cascade, and takes ``move_ms``.

    The reward is the share of the goals that it met, and 2 more for a win. With no goals it is the
    points gained. An observation is a dict of the ``board``, the ``goals``, ``moves_made``,
    ``moves_left`` and ``time_left_ms``. A preset with no limit gets one of 30 moves.
    """

    metadata = new_metadata()
    _refuses_unknown_options = True

    def __init__(
        self,
        *,
        level: str | None = None,
        render_mode: str | None = None,
        illegal_reward: float = 0.0,
        max_illegal: int = MAX_ILLEGAL,
        move_ms: SupportsIndex = Match3Solver.PLAYTEST_MOVE_MS,
        **rules: Any,
    ) -> None:
        self.move_ms = integer(move_ms, "move_ms", INT32_MAX)
        super().__init__(_open_limited(level, rules), render_mode, illegal_reward, max_illegal)
        self._begin_episode()

    def _count_actions(self, game: Match3) -> int:
        return (3 if game.rules.specials is Specials.TAP else 2) * game.width * game.height

    def _space_for(self, game: Match3) -> spaces.Space[Any]:
        planes = np.array(_HIGHEST_IN_PLANES, np.uint8)[:, None, None]
        board = spaces.Box(0, np.tile(planes, (1, game.height, game.width)), dtype=np.uint8)
        goals = spaces.Box(0, INT32_MAX, _GOALS_SHAPE, np.int32)
        numbers = {name: spaces.Box(-1, INT32_MAX, (1,), np.int32) for name in _COUNTERS}
        return spaces.Dict({"board": board, "goals": goals, **numbers})

    def _note_rules(self) -> None:
        self._viewer = Batch(self.game, [0])

    def _begin_episode(self) -> None:
        self.game.settle()
        self._earned, self._win_is_paid = self._count_earnings(), False

    def action_masks(self) -> NDArray[np.bool_]:
        """True for each legal swap or tap."""
        return self._view().observe_legal().ravel()

    def action_of(self, swap: Swap) -> int:
        """The action that plays a swap or tap, such as a solver's hint."""
        (x1, y1), (x2, y2) = sorted((swap[:2], swap[2:]))
        width, height = self.game.width, self.game.height
        cell = y1 * width + x1
        action = 2 * width * height + cell if (x1, y1) == (x2, y2) else 2 * cell + y2 - y1
        if not 0 <= action < self._viewer.shape.actions or self.swap_of(action) != (x1, y1, x2, y2):
            raise ArgumentError(f"no action plays {swap}")
        return int(action)

    def swap_of(self, action: SupportsIndex) -> Swap | None:
        """The swap or tap that an action plays; None if it would cross the edge of the board."""
        number = integer(action, "action", self._viewer.shape.actions - 1)
        width, height = self.game.width, self.game.height
        if (tapped := number - 2 * width * height) >= 0:
            y, x = divmod(tapped, width)
            return Swap(x, y, x, y)
        cell, down = divmod(number, 2)
        y, x = divmod(cell, width)
        swap = Swap(x, y, x + 1 - down, y + down)
        return swap if swap.x2 < width and swap.y2 < height else None

    def _view(self) -> Batch[Match3]:
        """A batch of this game alone, so that the library builds its arrays as for a vector."""
        self._viewer.set_game(0, self.game)
        return self._viewer

    def _count_earnings(self) -> float:
        viewer = self._view()
        return float(earnings(viewer, viewer.observe_counters())[0])

    def _play(self, action: SupportsIndex) -> float | None:
        game, swap = self.game, self.swap_of(action)
        moved = swap is not None and game.swap(*swap)
        if moved:
            game.settle()
            pass_time(game, self.move_ms)
        # A deal's own cascade may have won, and then any action collects the reward.
        wins = game.state is State.WON and not self._win_is_paid
        if not moved and not wins:
            return None
        before, self._earned = self._earned, self._count_earnings()
        self._win_is_paid = wins
        return self._earned - before + WIN_REWARD * wins

    def _observe(self) -> tuple[Arrays, Info, bool]:
        observations, info, ended = sight_of(self._view())
        own = {name: rows[0] if rows.ndim > 1 else rows.item() for name, rows in info.items()}
        return row_of(observations, 0), own, ended.item()
