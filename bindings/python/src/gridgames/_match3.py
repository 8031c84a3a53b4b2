"""The game of match-3."""

import dataclasses
from collections.abc import Sequence
from typing import NamedTuple, SupportsIndex, TypedDict, Unpack

import numpy as np
from numpy.typing import ArrayLike, NDArray

from ._arguments import UINT32_MAX, integer
from ._enums import GoalKind, Match3Preset, Scoring, Terrain, TileKind
from ._errors import check
from ._events import Result
from ._game import Game
from ._game_handle import Host
from ._library import api_match3, ffi
from ._structs import RuleBook, address, cell_array, dtype_of, read, write
from ._tape import RandomBelow


@dataclasses.dataclass(frozen=True)
class Match3Rules:
    """The rules of a game of match-3. A limit or goal of 0 is not set.

    ``tile_points`` is for up to 3, 4, 5, 6, and 7 or more tiles. ``goal_colors`` starts with
    colour 1, and may be given short.
    """

    width: int
    height: int
    colors: int
    specials: bool
    move_limit: int
    time_limit_ms: int
    scoring: Scoring
    tile_points: tuple[int, int, int, int, int]
    cascade_percent: int
    goal_score: int
    goal_jelly: bool
    goal_crates: bool
    goal_ingredients: int
    goal_colors: tuple[int, ...]


class Match3Keywords(TypedDict, total=False):
    """The fields of `Match3Rules`, as keyword arguments."""

    width: int
    height: int
    colors: int
    specials: bool
    move_limit: int
    time_limit_ms: int
    scoring: Scoring | str
    tile_points: Sequence[int]
    cascade_percent: int
    goal_score: int
    goal_jelly: bool
    goal_crates: bool
    goal_ingredients: int
    goal_colors: Sequence[int]


class Match3Cell(NamedTuple):
    """One cell. Colours count from 1; ``jelly``, ``lock`` and ``crate`` count layers."""

    tile: int
    color: int
    kind: TileKind
    terrain: Terrain
    jelly: int
    lock: int
    crate: int
    tag: int


class CellKeywords(TypedDict, total=False):
    """The fields of `Match3Cell`, as keyword arguments. ``tile`` is ignored."""

    tile: int
    color: int
    kind: TileKind | str
    terrain: Terrain | str
    jelly: int
    lock: int
    crate: int
    tag: int


class Swap(NamedTuple):
    """Two neighbouring cells, in the order that `Match3.swap` takes them."""

    x1: int
    y1: int
    x2: int
    y2: int


class Goal(NamedTuple):
    """One goal: how much was needed at the start, and how much is left."""

    kind: GoalKind
    color: int
    target: int
    left: int


class Match3Progress(NamedTuple):
    """How far a game has come. What has no limit is None."""

    moves_made: int
    moves_left: int | None
    time_left_ms: int | None
    goals: tuple[Goal, ...]


BOOK = RuleBook(api_match3, "gg_match3", Match3Rules, Match3Preset)


class Match3(Game[Match3Rules, Match3Cell]):
    """Swap neighbours to make lines of three, with specials, obstacles and goals.

    Keywords named as the fields of `Match3Rules` change the preset; `Game` describes the others.
    """

    _book = BOOK
    _cell = Match3Cell
    _cell_dtype = dtype_of("gg_match3_cell")

    def __init__(
        self,
        preset: str | Match3Preset | Match3Rules = "classic",
        *,
        seed: SupportsIndex | None = None,
        headless: bool = False,
        undo_limit: int | None = None,
        random_below: RandomBelow | None = None,
        **rules: Unpack[Match3Keywords],
    ) -> None:
        self._create(preset, rules, seed, Host.checked(headless, undo_limit, random_below))

    def swap(
        self, x1: SupportsIndex, y1: SupportsIndex, x2: SupportsIndex, y2: SupportsIndex
    ) -> Result:
        """Swaps two neighbours, and leaves the game resolving: `step` or `settle` comes next.

        A swap that matches nothing is false, yet lists the moves there and back.
        """
        first, second = self._checked_position(x1, y1), self._checked_position(x2, y2)
        return self._handle.act(api_match3.swap, *first, *second)

    def step(self) -> Result:
        """Runs one step of the cascade: clear, fall, refill. False at rest."""
        return self._handle.act(api_match3.step)

    def settle(self) -> Result:
        """Runs all remaining steps. False at rest."""
        return self._handle.act(api_match3.settle)

    def tick(self, elapsed_ms: SupportsIndex) -> Result:
        """Reports that time has passed. It is no undo step."""
        return self._handle.act(api_match3.tick, integer(elapsed_ms, "elapsed_ms", UINT32_MAX))

    def hit(self, x: SupportsIndex, y: SupportsIndex) -> Result:
        """Booster: strikes one cell as a blast would. Falling waits for `step`."""
        return self._handle.act(api_match3.hit, *self._checked_position(x, y))

    def shuffle(self) -> Result:
        """Booster: rearranges the tiles."""
        return self._handle.act(api_match3.shuffle)

    def extend(self, moves: SupportsIndex = 0, ms: SupportsIndex = 0) -> Result:
        """Booster: adds to the game's limits, and revives a game that ran out of them."""
        amounts = integer(moves, "moves", UINT32_MAX), integer(ms, "ms", UINT32_MAX)
        return self._handle.act(api_match3.extend, *amounts)

    def set_board(self, board: ArrayLike) -> Result:
        """Begins a new game from a start position, given as `board` or `cells` gives one.

        Empty open cells without a crate are dealt.
        """
        cells = cell_array(board, self._cell_dtype, self._handle.shape, "color")
        cause = "a cell is impossible under these rules, or the board cannot meet the goals"
        return self._handle.act(api_match3.set_board, address(cells), cells.size, cause=cause)

    def set_cell(self, x: SupportsIndex, y: SupportsIndex, **cell: Unpack[CellKeywords]) -> Result:
        """Replaces one cell, as part of the last undo step. A field left out is 0."""
        struct = ffi.new("gg_match3_cell *")
        write(struct, Match3Cell, cell)
        cause = f"no cell can be {cell} under these rules"
        return self._handle.act(
            api_match3.set_cell, *self._checked_position(x, y), struct, cause=cause
        )

    @property
    def board(self) -> NDArray[np.uint8]:
        """A copy of the colours, from 1; 0 where there is none. `cells` has the rest."""
        return self.cells["color"].copy()

    @property
    def score(self) -> int:
        """The points earned so far."""
        return self._handle.call(api_match3.score)

    @property
    def progress(self) -> Match3Progress:
        """The moves, time and goals that are left."""
        found = self._fetch_struct(api_match3.get_progress, "progress")
        moves, time = (
            None if left < 0 else left for left in (found.moves_left, found.time_left_ms)
        )
        goals = tuple(read(Goal, goal) for goal in found.goals[0 : found.goal_count])
        return Match3Progress(found.moves_made, moves, time, goals)

    def legal_swaps(self) -> list[Swap]:
        """Every swap that `swap` would accept, each pair once; empty unless it is playing."""
        handle, count = self._handle, ffi.new("size_t *")
        swaps = np.empty((2 * handle.width * handle.height, len(Swap._fields)), np.int16)
        check(handle.call(api_match3.legal_swaps, address(swaps), len(swaps), count))
        return [*map(Swap._make, swaps[: count[0]].tolist())]

    def _summary(self) -> str:
        return f"{super()._summary()} score={self.score}"
