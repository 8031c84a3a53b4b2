"""Many games of any one level at once."""

from typing import Any, ClassVar, NamedTuple

import numpy as np
from numpy.typing import ArrayLike, NDArray

from ._arguments import integers, shaped, wrong_type
from ._batch_base import BaseBatch, Played
from ._errors import check
from ._game import Game, copy_of
from ._game_handle import HEADLESS, GameHandle
from ._library import api_batch, ffi, lib
from ._structs import address, dtype_of, read

OUTCOME = dtype_of("gg_batch_outcome")

_PLANES = {
    lib.GG_GAME_2048: {"rank": lib.GG_BATCH_2048_PLANE_RANK},
    lib.GG_GAME_MINES: {
        "kind": lib.GG_BATCH_MINES_PLANE_KIND,
        "adjacent": lib.GG_BATCH_MINES_PLANE_ADJACENT,
    },
    lib.GG_GAME_MATCH3: {
        "color": lib.GG_BATCH_MATCH3_PLANE_COLOR,
        "kind": lib.GG_BATCH_MATCH3_PLANE_KIND,
        "terrain": lib.GG_BATCH_MATCH3_PLANE_TERRAIN,
        "jelly": lib.GG_BATCH_MATCH3_PLANE_JELLY,
        "lock": lib.GG_BATCH_MATCH3_PLANE_LOCK,
        "crate": lib.GG_BATCH_MATCH3_PLANE_CRATE,
        "floor": lib.GG_BATCH_MATCH3_PLANE_FLOOR,
        "piece": lib.GG_BATCH_MATCH3_PLANE_PIECE,
        "cover": lib.GG_BATCH_MATCH3_PLANE_COVER,
        "count": lib.GG_BATCH_MATCH3_PLANE_TILE_COUNT,
    },
}
_SHARED_COUNTERS = {
    "state": lib.GG_BATCH_COUNTER_STATE,
    "score": lib.GG_BATCH_COUNTER_SCORE,
    "progress": lib.GG_BATCH_COUNTER_PROGRESS,
}
_OWN_COUNTERS = {
    lib.GG_GAME_2048: {"moves_made": lib.GG_BATCH_2048_COUNTER_MOVES_MADE},
    lib.GG_GAME_MINES: {
        "remaining": lib.GG_BATCH_MINES_COUNTER_REMAINING,
        "safe_left": lib.GG_BATCH_MINES_COUNTER_SAFE_LEFT,
        "lives_left": lib.GG_BATCH_MINES_COUNTER_LIVES_LEFT,
    },
    lib.GG_GAME_MATCH3: {
        "moves_made": lib.GG_BATCH_MATCH3_COUNTER_MOVES_MADE,
        "moves_left": lib.GG_BATCH_MATCH3_COUNTER_MOVES_LEFT,
        "time_left_ms": lib.GG_BATCH_MATCH3_COUNTER_TIME_LEFT_MS,
    },
}
_GOAL_COUNTERS = {
    "left": lib.GG_BATCH_GOAL_LEFT,
    "target": lib.GG_BATCH_GOAL_TARGET,
    "kind": lib.GG_BATCH_GOAL_KIND,
    "subject": lib.GG_BATCH_GOAL_SUBJECT,
    "partner": lib.GG_BATCH_GOAL_PARTNER,
}


class BatchShape(NamedTuple):
    """The lengths of one game's part of each array."""

    actions: int
    width: int
    height: int
    planes: int
    counters: int


class Observation(NamedTuple):
    """What the players see.

    ``cells`` is indexed ``[game, plane, y, x]``, ``counters`` ``[game, counter]``, and ``legal``
    ``[game, action]``.
    """

    cells: NDArray[np.uint8]
    counters: NDArray[np.int32]
    legal: NDArray[np.bool_]


class Batch(BaseBatch[Played]):
    """Headless games of one level, each of which plays as a clone restarted from its seed.

    With ``cell`` as ``y * width + x``, an action is a direction in 2048, and the cell to reveal in
    Minesweeper. In match-3, ``2 * cell`` swaps with the right neighbour, ``2 * cell + 1`` with the
    one below, and ``2 * width * height + cell`` taps. Every cascade is settled, and no clock runs.
    """

    FULL_PROGRESS: ClassVar[int] = lib.GG_BATCH_FULL_PROGRESS
    """The progress of a game that has met every goal."""

    _api = api_batch
    _c_type = "gg_batch"
    _other_level = "the game differs from the batch's level in its rules, pieces, routes or goals"

    def __init__(self, level: Played, seeds: ArrayLike) -> None:
        if not isinstance(level, Game):
            raise wrong_type("level", "a game", level)
        given = level._handle
        with given.lock:
            own: Any = copy_of(given.any_game, HEADLESS)
        self._open(own, seeds)
        shape = ffi.new("gg_batch_shape *")
        check(self._handle.call(api_batch.get_shape, shape, ffi.sizeof(shape[0])))
        self._shape = read(BatchShape, shape)

    def _model(self, level: Played) -> Any:
        return level._handle.any_game

    def _pointer_of(self, game: GameHandle) -> Any:
        return game.any_game

    @property
    def shape(self) -> BatchShape:
        """How many actions, planes and counters each game has, and its board's size."""
        with self._handle.lock:
            return self._shape

    @property
    def planes(self) -> dict[str, int]:
        """The index of each plane, by name."""
        return dict(_PLANES[self._handle.level._book.kind])

    @property
    def counters(self) -> dict[str, int]:
        """The index of each counter, by name. Those of match-3's goals are as ``goal0_left``."""
        first, each = lib.GG_BATCH_MATCH3_COUNTER_GOALS, lib.GG_BATCH_GOAL_COUNTERS
        goals = {
            f"goal{goal}_{name}": start + offset
            for goal, start in enumerate(range(first, self.shape.counters, each))
            for name, offset in _GOAL_COUNTERS.items()
        }
        return _SHARED_COUNTERS | _OWN_COUNTERS[self._handle.level._book.kind] | goals

    def step(self, actions: ArrayLike) -> NDArray[np.void]:
        """Plays one action in each game. An illegal one changes nothing.

        The structured array of outcomes has each game's ``status``, ``state``, ``points``,
        ``progress`` and ``progress_gained``. A game that failed has a negative `Status`.
        """
        handle = self._handle
        checked = integers(actions, "actions", np.uint32, self.shape.actions - 1)
        checked = shaped(checked, "actions", handle.count)
        outcomes = np.empty(handle.count, OUTCOME)
        check(handle.call(api_batch.step, address(checked), address(outcomes)))
        return outcomes

    def observe(self) -> Observation:
        """Each game's cells, counters and legal actions."""
        handle, shape = self._handle, self.shape
        cells = np.empty((handle.count, shape.planes, *handle.shape), np.uint8)
        counters = np.empty((handle.count, shape.counters), np.int32)
        legal = np.empty((handle.count, shape.actions), np.bool_)
        check(handle.call(api_batch.observe, address(cells), address(counters), address(legal)))
        return Observation(cells, counters, legal)

    def observe_counters(self) -> NDArray[np.int32]:
        """Only the counters of `observe`."""
        handle = self._handle
        counters = np.empty((handle.count, self.shape.counters), np.int32)
        check(handle.call(api_batch.observe, ffi.NULL, address(counters), ffi.NULL))
        return counters

    def observe_legal(self) -> NDArray[np.bool_]:
        """Only the legal actions of `observe`."""
        handle = self._handle
        legal = np.empty((handle.count, self.shape.actions), np.bool_)
        check(handle.call(api_batch.observe, ffi.NULL, ffi.NULL, address(legal)))
        return legal
