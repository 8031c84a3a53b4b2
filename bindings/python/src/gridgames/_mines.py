"""The game of Minesweeper."""

import dataclasses
import functools
from typing import Any, NamedTuple, Self, SupportsIndex, TypedDict, Unpack

import numpy as np
from numpy.typing import ArrayLike, NDArray

from ._arguments import binary, integers, shaped
from ._enums import FirstClick, MinesKind, MinesPreset, Topology
from ._errors import check
from ._events import Result
from ._game import Game
from ._game_handle import Host
from ._library import api_mines
from ._structs import RuleBook, address, dtype_of, fetch_list, read
from ._tape import RandomBelow


@dataclasses.dataclass(frozen=True)
class MinesRules:
    """The rules of a game of Minesweeper."""

    width: int
    height: int
    mines: int
    topology: Topology
    first_click: FirstClick
    question_marks: bool


class MinesKeywords(TypedDict, total=False):
    """The fields of `MinesRules`, as keyword arguments."""

    width: int
    height: int
    mines: int
    topology: Topology | str
    first_click: FirstClick | str
    question_marks: bool


class MinesCell(NamedTuple):
    """What the player sees of a cell: its kind, and the neighbouring mines if it is open."""

    kind: MinesKind
    adjacent: int


class MinesStats(NamedTuple):
    """The figures that players quote. ``bbbv`` is the 3BV: the fewest reveals that win."""

    bbbv: int
    bbbv_solved: int
    openings: int
    openings_solved: int
    islands: int
    reveal_clicks: int
    flag_clicks: int
    chord_clicks: int


BOOK = RuleBook(api_mines, "gg_mines", MinesRules, MinesPreset)
CELL = dtype_of("gg_mines_cell")
# Indexed by a value of Mines.board, so the kinds count back from the end.
_SIGNS = np.array([*".12345678", *reversed("#F? *X!")])


def places(indices: Any, width: int) -> list[tuple[int, int]]:
    """Row-major indices as ``(x, y)``."""
    return [(index % width, index // width) for index in indices]


class Mines(Game[MinesRules, MinesCell]):
    """Open every cell that hides no mine.

    Keywords named as the fields of `MinesRules` change the preset; `Game` describes the others.
    """

    _book = BOOK
    _cell = MinesCell
    _cell_dtype = CELL

    def __init__(
        self,
        preset: str | MinesPreset | MinesRules = "beginner",
        *,
        seed: SupportsIndex | None = None,
        headless: bool = False,
        undo_limit: int | None = None,
        random_below: RandomBelow | None = None,
        **rules: Unpack[MinesKeywords],
    ) -> None:
        self._create(preset, rules, seed, Host.checked(headless, undo_limit, random_below))

    @classmethod
    def from_mbf(
        cls,
        data: bytes | bytearray | memoryview,
        *,
        headless: bool = False,
        undo_limit: int | None = None,
    ) -> Self:
        """Starts a game on the layout of an MBF file."""
        host = Host.checked(headless, undo_limit, None)
        return cls._decode(api_mines.from_mbf, binary(data, "an MBF file"), host)

    def to_mbf(self) -> bytes | None:
        """The layout as MBF, the community's board file; None before the mines are laid."""
        return self._encode(api_mines.to_mbf, "MBF holds square cells, and sides up to 255")

    def reveal(self, x: SupportsIndex, y: SupportsIndex) -> Result:
        """Opens a cell, and floods from a 0. True also when it loses; false if open or flagged."""
        cause = "no board without a guess was found; try fewer mines"
        return self._handle.act(api_mines.reveal, *self._checked_position(x, y), cause=cause)

    def flag(self, x: SupportsIndex, y: SupportsIndex) -> Result:
        """Cycles a cell from covered to flag, to question mark if enabled, and back."""
        return self._handle.apply(api_mines.flag, self._checked_position(x, y))

    def chord(self, x: SupportsIndex, y: SupportsIndex) -> Result:
        """On an open cell whose flags equal its number, opens the other neighbours."""
        return self._handle.apply(api_mines.chord, self._checked_position(x, y))

    def set_layout(self, layout: ArrayLike) -> Result:
        """Begins a new game with a mine wherever the layout is true or 1."""
        array = np.asarray(layout)
        mines = integers(array.view(np.uint8) if array.dtype == bool else array, "layout", np.uint8)
        mines = shaped(mines, "layout", *self._handle.shape)
        cause = "a layout needs a safe cell"
        return self._handle.act(api_mines.set_layout, address(mines), mines.size, cause=cause)

    @property
    def layout(self) -> NDArray[np.bool_] | None:
        """True on every mine; None before the mines are laid."""
        mines = np.empty(self._handle.shape, np.bool_)
        laid = check(self._handle.call(api_mines.get_layout, address(mines), mines.size))
        return mines if laid else None

    @property
    def board(self) -> NDArray[np.int8]:
        """What the player sees: an open cell's number, or else ``-1 - kind``, so -1 if covered."""
        cells = self.cells
        kind, adjacent = cells["kind"].view(np.int8), cells["adjacent"].view(np.int8)
        return np.where(kind == MinesKind.OPEN.value, adjacent, ~kind)

    @property
    def remaining(self) -> int:
        """Mines minus flags, which may be negative."""
        return self._handle.call(api_mines.remaining)

    @property
    def stats(self) -> MinesStats | None:
        """The 3BV, openings and clicks; None before the mines are laid."""
        stats = self._fetch_struct(api_mines.get_stats, "stats")
        return None if stats is None else read(MinesStats, stats)

    def neighbors(self, x: SupportsIndex, y: SupportsIndex) -> list[tuple[int, int]]:
        """The ``(x, y)`` of a cell's neighbours under the game's topology."""
        position = self._checked_position(x, y)
        call = functools.partial(self._handle.call, api_mines.neighbors, *position)
        return places(fetch_list(call, "uint32_t"), self.width)

    def _summary(self) -> str:
        return f"{super()._summary()} remaining={self.remaining}"

    def _has_staggered_rows(self) -> bool:
        return self.rules.topology is Topology.HEX

    def _grid(self) -> str:
        # The text format would give the mines away.
        indent = " " * self._has_staggered_rows()
        rows = enumerate(_SIGNS[self.board].tolist())
        return "\n".join(indent * (y % 2) + " ".join(row) for y, row in rows)
