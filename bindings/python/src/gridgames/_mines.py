"""The game of Minesweeper."""

import dataclasses
import functools
from typing import Any, NamedTuple, Self, SupportsIndex, TypedDict, Unpack

import numpy as np
from numpy.typing import ArrayLike, NDArray

from ._arguments import binary, integers, shaped, text_bytes
from ._enums import FirstClick, MinesKind, MinesPreset, Topology
from ._errors import check, check_report
from ._events import Result
from ._game import Game
from ._game_handle import Host
from ._library import api_mines, ffi, lib
from ._names import FirstClickName, MinesPresetName, TopologyName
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
    extra_lives: int = 0


class MinesKeywords(TypedDict, total=False):
    """The fields of `MinesRules`, as keyword arguments."""

    width: SupportsIndex
    height: SupportsIndex
    mines: SupportsIndex
    topology: Topology | TopologyName
    first_click: FirstClick | FirstClickName
    question_marks: bool
    extra_lives: SupportsIndex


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


BOOK = RuleBook(api_mines, "gg_mines", lib.GG_GAME_MINES, MinesRules, MinesPreset)
CELL = dtype_of("gg_mines_cell")
NO_BOARD = "no board without a guess was found; try fewer mines"
# Indexed by a value of Mines.board, so the kinds count back from the end.
_SIGNS = np.array([*".12345678", *reversed("#F? *X!S")])


def places(indices: Any, width: int) -> list[tuple[int, int]]:
    """Row-major indices as ``(x, y)``."""
    return [(index % width, index // width) for index in indices]


def checked_layout(layout: ArrayLike, shape: tuple[int, int]) -> NDArray[np.uint8]:
    """A private copy of a layout that is true or 1 on each mine."""
    array = np.asarray(layout)
    mines = integers(array.view(np.uint8) if array.dtype == bool else array, "layout", np.uint8)
    return shaped(mines, "layout", *shape)


def _board_of(cells: NDArray[np.void]) -> NDArray[np.int8]:
    kind, adjacent = cells["kind"].view(np.int8), cells["adjacent"].view(np.int8)
    return np.where(kind == MinesKind.OPEN.value, adjacent, ~kind)


@dataclasses.dataclass(frozen=True, eq=False)
class MinesView:
    """A position with no layout, for `MinesSolver`. ``cells`` is as `Mines.cells`."""

    rules: MinesRules
    cells: NDArray[np.void]

    @classmethod
    def from_text(cls, text: str | bytes) -> Self:
        """Reads the rules and a grid of what the player sees."""
        data, rules, count = text_bytes(text), ffi.new("gg_mines_rules *"), ffi.new("size_t *")
        error = ffi.new("gg_error *")
        arguments = data, len(data), rules, ffi.sizeof(rules[0])
        check_report(api_mines.view_from_text(*arguments, ffi.NULL, 0, count, error), error)
        cells = np.zeros((rules.height, rules.width), CELL)
        status = api_mines.view_from_text(*arguments, address(cells), cells.size, count, error)
        check_report(status, error)
        return cls(read(MinesRules, rules), cells)

    @property
    def board(self) -> NDArray[np.int8]:
        """The cells as `Mines.board` gives them."""
        return _board_of(self.cells)


class Mines(Game[MinesRules, MinesCell]):
    """Open every cell that hides no mine.

    Keywords named as the fields of `MinesRules` change the preset; `Game` describes the others.
    """

    _book = BOOK
    _cell = MinesCell
    _cell_dtype = CELL
    score = 0
    """Minesweeper has no score. This is for code that treats all games alike."""

    def __init__(
        self,
        preset: MinesPresetName | MinesPreset | MinesRules = "beginner",
        *,
        seed: SupportsIndex | None = None,
        headless: bool = False,
        undo_limit: SupportsIndex | None = None,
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
        undo_limit: SupportsIndex | None = None,
    ) -> Self:
        """Starts a game on the layout of an MBF file."""
        host = Host.checked(headless, undo_limit, None)
        return cls._decode(api_mines.from_mbf, binary(data, "an MBF file"), host)

    def to_mbf(self) -> bytes | None:
        """The layout as MBF, the community's board file; None before the mines are laid."""
        return self._encode(api_mines.to_mbf, "MBF holds square cells, and sides up to 255")

    def reveal(self, x: SupportsIndex, y: SupportsIndex) -> Result:
        """Opens a cell, and floods from a 0. True also when it loses; false if open or flagged."""
        position = self._handle.checked_position(x, y)
        return self._handle.act(api_mines.reveal, *position, cause=NO_BOARD)

    def flag(self, x: SupportsIndex, y: SupportsIndex) -> Result:
        """Cycles a cell from covered to flag, to question mark if enabled, and back."""
        return self._handle.apply(api_mines.flag, self._handle.checked_position(x, y))

    def chord(self, x: SupportsIndex, y: SupportsIndex) -> Result:
        """On an open cell whose flags equal its number, opens the other neighbours."""
        return self._handle.apply(api_mines.chord, self._handle.checked_position(x, y))

    def flag_chord(self, x: SupportsIndex, y: SupportsIndex) -> Result:
        """On an open cell whose covered neighbours must all be mines, flags them."""
        return self._handle.apply(api_mines.flag_chord, self._handle.checked_position(x, y))

    def set_layout(self, layout: ArrayLike) -> Result:
        """Begins a new game with a mine wherever the layout is true or 1. Restarts keep it."""
        mines = checked_layout(layout, self._handle.shape)
        arguments = address(mines), mines.size
        return self._edit(api_mines.set_layout, api_mines.validate_layout, *arguments)

    def move_mines(self, layout: ArrayLike) -> Result:
        """Moves the hidden mines to a layout such as `MinesSolver.sample` gives.

        It joins the last undo step. False before the mines are laid, after the end, or on a layout
        that was given.
        """
        mines = checked_layout(layout, self._handle.shape)
        cause = "the layout must keep the number of mines, and fit every cell that is open"
        return self._handle.apply(api_mines.move_mines, (address(mines), mines.size), cause)

    @property
    def layout(self) -> NDArray[np.bool_] | None:
        """True on every mine; None before the mines are laid."""
        mines = np.empty(self._handle.shape, np.bool_)
        laid = check(self._handle.call(api_mines.get_layout, address(mines), mines.size))
        return mines if laid else None

    @property
    def board(self) -> NDArray[np.int8]:
        """What the player sees: an open cell's number, or else ``-1 - kind``, so -1 if covered."""
        return _board_of(self.cells)

    @property
    def remaining(self) -> int:
        """Mines minus flags and survived mines, which may be negative."""
        return self._handle.call(api_mines.remaining)

    @property
    def lives_left(self) -> int:
        """How many more mines may go off before the one that loses."""
        return self._handle.call(api_mines.lives_left)

    @property
    def stats(self) -> MinesStats | None:
        """The 3BV, openings and clicks; None before the mines are laid."""
        stats = self._fetch_struct(api_mines.get_stats, "stats")
        return None if stats is None else read(MinesStats, stats)

    def neighbors(self, x: SupportsIndex, y: SupportsIndex) -> list[tuple[int, int]]:
        """The ``(x, y)`` of a cell's neighbours under the game's topology."""
        position = self._handle.checked_position(x, y)
        call = functools.partial(self._handle.call, api_mines.neighbors, *position)
        return places(fetch_list(call, "uint32_t"), self.width)

    def _summary(self) -> str:
        return f"{super()._summary()} remaining={self.remaining}"

    def _looks(self) -> list[list[tuple[Any, ...]]]:
        looks: list[list[tuple[Any, ...]]] = self.cells.tolist()
        return looks

    def _has_staggered_rows(self) -> bool:
        return self.rules.topology is Topology.HEX

    def _grid(self) -> str:
        # The text format would give the mines away.
        indent = " " * self._has_staggered_rows()
        rows = enumerate(_SIGNS[self.board].tolist())
        return "\n".join(indent * (y % 2) + " ".join(row) for y, row in rows)
