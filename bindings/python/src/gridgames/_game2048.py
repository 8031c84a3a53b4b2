"""The game of 2048."""

import dataclasses
from typing import Any, NamedTuple, SupportsIndex, TypedDict, Unpack

import numpy as np
from numpy.typing import ArrayLike, NDArray

from ._arguments import choice, integer
from ._cells import Cell2048
from ._enums import Direction, Merge, Preset2048
from ._events import Result
from ._game import Game
from ._game_handle import Host
from ._library import api_2048, ffi, lib
from ._names import DirectionName, MergeName, Preset2048Name
from ._structs import RuleBook, address, cell_array, dtype_of, read, write
from ._tape import RandomBelow


@dataclasses.dataclass(frozen=True)
class Rules2048:
    """The rules of a game of 2048. A ``target`` or ``merge_cap`` of 0 is not set."""

    width: int
    height: int
    base: int
    double_percent: int
    start_tiles: int
    target: int
    stop_at_target: bool
    merge_cap: int
    merge: Merge = Merge.PAIRS

    def ladder(self) -> tuple[int, ...]:
        """The values that a tile can have, from the base up. Rank ``r`` is ``ladder()[r - 1]``."""
        base, merge = integer(self.base, "base", 255, 1), choice(self.merge, "merge", Merge)
        if merge is Merge.PAIRS:
            return tuple(base << doublings for doublings in range(49))
        values = [base, base * (3 if merge is Merge.TRIPLES else 2)]
        while values[-1] < 2**63:
            values.append(3 * values[-1] if merge is Merge.TRIPLES else values[-1] + values[-2])
        return tuple(values[:-1])


class Keywords2048(TypedDict, total=False):
    """The fields of `Rules2048`, as keyword arguments."""

    width: SupportsIndex
    height: SupportsIndex
    base: SupportsIndex
    double_percent: SupportsIndex
    start_tiles: SupportsIndex
    target: SupportsIndex
    stop_at_target: bool
    merge_cap: SupportsIndex
    merge: Merge | MergeName


class Progress2048(NamedTuple):
    """How far a game of 2048 has come."""

    target_reached: bool
    moves_made: int
    largest_tile: int


BOOK = RuleBook(api_2048, "gg_2048", lib.GG_GAME_2048, Rules2048, Preset2048)
_DIRECTIONS = [[way for way in Direction if mask >> way & 1] for mask in range(16)]


class Game2048(Game[Rules2048, Cell2048]):
    """Slide tiles, and merge equal ones.

    Keywords named as the fields of `Rules2048` change the preset; `Game` describes the others.
    """

    WALL: int = lib.GG_2048_WALL
    _book = BOOK
    _cell = Cell2048
    _cell_dtype = dtype_of("gg_2048_cell")

    def __init__(
        self,
        preset: Preset2048Name | Preset2048 | Rules2048 = "classic",
        *,
        seed: SupportsIndex | None = None,
        headless: bool = False,
        undo_limit: SupportsIndex | None = None,
        random_below: RandomBelow | None = None,
        **rules: Unpack[Keywords2048],
    ) -> None:
        self._create(preset, rules, seed, Host.checked(headless, undo_limit, random_below))

    def move(self, direction: SupportsIndex | DirectionName) -> Result:
        """Slides and merges every tile, then spawns one. False if nothing can move that way."""
        return self._handle.act(api_2048.move, choice(direction, "direction", Direction))

    def slide(self, direction: SupportsIndex | DirectionName) -> Result:
        """Moves without spawning, which leaves the afterstate."""
        return self._handle.apply(api_2048.slide, (choice(direction, "direction", Direction),))

    def set_board(self, board: ArrayLike) -> Result:
        """Begins a new game from a start position, given as `board` or `cells` gives one."""
        cells = cell_array(board, self._cell_dtype, self._handle.shape, "value")
        return self._edit(api_2048.set_board, api_2048.validate_board, address(cells), cells.size)

    def set_cell(self, x: SupportsIndex, y: SupportsIndex, value: SupportsIndex) -> Result:
        """Changes one cell, for a mechanic of your own, as part of the last undo step."""
        cell = ffi.new("gg_2048_cell *")
        write(cell, Cell2048, {"value": value})
        position = self._handle.checked_position(x, y)
        return self._edit(api_2048.set_cell, api_2048.validate_cell, *position, cell)

    @property
    def board(self) -> NDArray[np.int64]:
        """A copy of the face values: 0 where empty, `WALL` on a wall."""
        return self.cells["value"].copy()

    @property
    def progress(self) -> Progress2048:
        """The moves made, the largest tile, and whether it has met the target."""
        return read(Progress2048, self._fetch_struct(api_2048.get_progress, "progress"))

    @property
    def legal_mask(self) -> int:
        """Bit ``1 << direction`` for each direction that `move` would accept."""
        return self._handle.call(api_2048.legal_mask)

    def legal_moves(self) -> list[Direction]:
        """The directions that `move` would accept."""
        return _DIRECTIONS[self.legal_mask].copy()

    def _looks(self) -> list[list[tuple[Any, ...]]]:
        return [[(value,) for value in row] for row in self.board.tolist()]

    def _summary(self) -> str:
        return f"{super()._summary()} score={self.score}"
