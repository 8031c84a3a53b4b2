"""Odds, hints, advice, random layouts and ZiNi for Minesweeper."""

import functools
from typing import Any, NamedTuple, SupportsIndex, Unpack

import numpy as np
from numpy.typing import ArrayLike, NDArray

from ._arguments import choice, integers, seed_or_fresh, shaped, wrong_type
from ._enums import AdviceAction, MinesKind, MinesPreset, Reason, Wish, ZiniMethod
from ._errors import ArgumentError, LimitError, check
from ._library import api_mines, ffi
from ._mines import BOOK, CELL, Mines, MinesKeywords, MinesRules, MinesView, checked_layout, places
from ._names import MinesPresetName, WishName, ZiniMethodName
from ._solver import Solver
from ._structs import address, cell_array, fetch_list, read

View = Mines | MinesView | ArrayLike

_NO_LAYOUT = "no layout of the solver's mines fits the view"


def _check_count(status: int) -> bool:
    over_budget = status == LimitError.status
    return check(
        status, "counting the layouts needs a larger budget" if over_budget else _NO_LAYOUT
    )


class MinesHint(NamedTuple):
    """The cell to open next, its chance of a mine, and the open cells that prove it safe.

    The chance is ``estimated`` if the budget ran out before it was exact.
    """

    x: int
    y: int
    probability: float
    estimated: bool
    reason: Reason
    proof: tuple[tuple[int, int], ...]


class MinesAdvice(NamedTuple):
    """What a teacher would say next, with the fields of `MinesHint`.

    ``known_mines`` are the mines that its proof relies on.
    """

    action: AdviceAction
    x: int
    y: int
    probability: float
    estimated: bool
    reason: Reason
    proof: tuple[tuple[int, int], ...]
    known_mines: tuple[tuple[int, int], ...]


class MinesSolver(Solver):
    """Exact odds, and explained hints and advice, for Minesweeper.

    It is shown only what the player sees: a game, a `MinesView`, or an array like a game's
    ``board`` or ``cells``. It never takes a flag on trust.
    """

    _book = BOOK

    def __init__(
        self,
        preset: MinesPresetName | MinesPreset | MinesRules | Mines = "beginner",
        *,
        budget: SupportsIndex = 0,
        **rules: Unpack[MinesKeywords],
    ) -> None:
        self._create(preset, rules, budget)

    def probabilities(self, view: View) -> NDArray[np.float64]:
        """Each cell's exact chance of hiding a mine. Raises `LimitError` over budget."""
        cells = self._cells(view)
        odds = np.empty(cells.shape)
        arguments = address(cells), cells.size, address(odds)
        _check_count(self._handle.call(api_mines.solver_probabilities, *arguments))
        return odds

    def hint(self, view: View) -> MinesHint | None:
        """The cell to open next; None if there is nothing left to open."""
        hint = ffi.new("gg_mines_hint *")
        proof = self._prove(api_mines.solver_hint, self._cells(view), hint)
        return None if proof is None else read(MinesHint, hint, proof=tuple(proof))

    def advise(
        self, view: View, near: tuple[SupportsIndex, SupportsIndex] | None = None
    ) -> MinesAdvice | None:
        """The cell to open, flag or unflag next; None if there is nothing left to open.

        The simplest reason wins, and among equals the cell nearest to ``near``. Give the player's
        last cell; the default is the middle of the board.
        """
        handle, cells, advice = self._handle, self._cells(view), ffi.new("gg_mines_advice *")
        if near is None:
            near = handle.width // 2, handle.height // 2
        elif not hasattr(near, "__len__") or len(near) != 2:
            raise wrong_type("near", "a cell as (x, y)", near)
        listed = self._prove(
            api_mines.solver_advise, cells, advice, *handle.checked_position(*near)
        )
        if listed is None:
            return None
        numbers = tuple((x, y) for x, y in listed if cells["kind"][y, x] == MinesKind.OPEN)
        return read(MinesAdvice, advice, proof=numbers, known_mines=tuple(listed[len(numbers) :]))

    def _prove(
        self, function: Any, cells: NDArray[np.void], answer: Any, *near: int
    ) -> list[tuple[int, int]] | None:
        """Fills the struct of a hint or advice, and gives its proof; None if there is no answer."""
        handle = self._handle
        arguments = address(cells), cells.size, *near, answer, ffi.sizeof(answer[0])
        with handle.lock:
            if not check(handle.call(function, *arguments), _NO_LAYOUT):
                return None
            proof = fetch_list(functools.partial(handle.call, api_mines.solver_proof), "uint32_t")
        return places(proof, handle.width)

    def sample(
        self,
        view: View,
        x: SupportsIndex = 0,
        y: SupportsIndex = 0,
        wish: Wish | WishName = "any",
        *,
        seed: SupportsIndex | None = None,
    ) -> NDArray[np.bool_] | None:
        """A uniformly random layout that fits the view and makes ``(x, y)`` as wished, or None."""
        handle, cells = self._handle, self._cells(view)
        wanted = *handle.checked_position(x, y), choice(wish, "wish", Wish), seed_or_fresh(seed)
        layout = np.empty(handle.shape, np.bool_)
        arguments = address(cells), cells.size, *wanted, address(layout)
        status = handle.call(api_mines.solver_sample, *arguments)
        return layout if _check_count(status) else None

    def zini(
        self, layout: Mines | ArrayLike, method: ZiniMethod | ZiniMethodName = "greedy"
    ) -> int:
        """The clicks in which the method clears a layout, or a game's, with flags and chords."""
        handle, clicks = self._handle, ffi.new("int32_t *")
        given = layout.layout if isinstance(layout, Mines) else layout
        if given is None:
            raise ArgumentError("there is no layout; a game lays its mines at the first reveal")
        mines, how = checked_layout(given, handle.shape), choice(method, "method", ZiniMethod)
        check(handle.call(api_mines.solver_zini, address(mines), mines.size, how, clicks))
        return int(clicks[0])

    def _cells(self, view: View) -> NDArray[np.void]:
        shape = self._handle.shape
        if isinstance(view, Mines | MinesView):
            return cell_array(shaped(view.cells, "the game's board", *shape), CELL, shape, "kind")
        if isinstance(view, np.ndarray) and view.dtype.names:
            return cell_array(view, CELL, shape, "kind")
        board = shaped(integers(view, "the view", np.int8), "the view", *shape)
        cells = np.zeros(shape, CELL)
        cells["kind"] = np.where(board < 0, ~board, MinesKind.OPEN.value)
        cells["adjacent"] = board.clip(0)
        return cells
