"""Hints, odds and playtests. A solver's lock is always taken before a game's."""

import contextlib
import copy
import functools
from collections.abc import Callable, Iterator, Mapping
from typing import Any, ClassVar, NamedTuple, SupportsIndex, Unpack

import numpy as np
from numpy.typing import ArrayLike, NDArray

from . import _game2048, _match3, _mines
from ._arguments import (
    INT32_MAX,
    UINT32_MAX,
    UINT64_MAX,
    integer,
    integers,
    seed_or_fresh,
    shaped,
    wrong_type,
)
from ._enums import Direction, Match3Preset, MinesKind, MinesPreset, Preset2048, Reason
from ._errors import LimitError, check
from ._game import handle_of
from ._game_handle import GameHandle, Host
from ._handle import Handle, Resource, create
from ._library import api_2048, api_match3, api_mines, ffi, lib
from ._structs import RuleBook, address, cell_array, fetch_list, read

_HEADLESS = Host(True, 0, None)
_OTHER_SIZE = "the game's board is not the size of the solver's"
_NO_LAYOUT = "no layout of the solver's mines fits the view"


class Solver(Resource):
    """The base of the solvers. Each takes rules as its game does, or ``game.rules``."""

    _book: ClassVar[RuleBook]
    _budget = 0

    def _create(self, preset: object, changes: Mapping[str, object], budget: int) -> None:
        api, rules = self._book.api, self._book.compose(preset, changes)
        c_type = f"{self._book.game}_solver"
        pointer = create(c_type, api.solver_destroy, api.solver_create, rules, ffi.NULL)
        self._handle = Handle(pointer, rules)
        self._rules: object = read(self._book.record, rules)
        self.budget = budget

    @property
    def budget(self) -> int:
        """The bound on the work of each call; 0 is the default. It is counted, not timed."""
        return self._budget

    @budget.setter
    def budget(self, budget: int) -> None:
        budget = integer(budget, "budget", UINT64_MAX)
        check(self._handle.call(self._book.api.solver_set_budget, budget))
        self._budget = budget

    def _consult(self, function: Any, game: object, *arguments: object) -> bool:
        ours, theirs = self._handle, handle_of(game, self._book)
        with ours.lock, theirs.lock:
            return check(function(ours.pointer, theirs.pointer, *arguments), _OTHER_SIZE)

    def __getstate__(self) -> dict[str, Any]:
        return {**vars(self), "_handle": self._handle.shape}

    def __setstate__(self, state: dict[str, Any]) -> None:
        vars(self).update({name: value for name, value in state.items() if name != "_handle"})
        self._create(self._rules, {}, self._budget)


class Solver2048(Solver):
    """Expectimax search for 2048. Its budget counts positions."""

    _book = _game2048.BOOK

    def __init__(
        self,
        preset: str | Preset2048 | _game2048.Rules2048 = "classic",
        *,
        budget: int = 0,
        **rules: Unpack[_game2048.Keywords2048],
    ) -> None:
        self._create(preset, rules, budget)

    def hint(self, game: _game2048.Game2048, depth: SupportsIndex = 2) -> Direction | None:
        """The best move, looking ``depth`` spawns and moves past it; None after the end.

        Test it with ``is None``: `Direction.UP` is 0.
        """
        direction, layers = ffi.new("int32_t *"), integer(depth, "depth", INT32_MAX)
        found = self._consult(api_2048.solver_hint, game, layers, direction)
        return Direction(direction[0]) if found else None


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


class MinesSolver(Solver):
    """Exact odds and explained hints for Minesweeper.

    It is shown only what the player sees: a game, or an array like its ``board`` or ``cells``.
    Every cell that is not open counts as covered, flags too.
    """

    _book = _mines.BOOK

    def __init__(
        self,
        preset: str | MinesPreset | _mines.MinesRules = "beginner",
        *,
        budget: int = 0,
        **rules: Unpack[_mines.MinesKeywords],
    ) -> None:
        self._create(preset, rules, budget)

    def probabilities(self, view: _mines.Mines | ArrayLike) -> NDArray[np.float64]:
        """Each cell's exact chance of hiding a mine. Raises `LimitError` over budget."""
        cells = self._cells(view)
        odds = np.empty(cells.shape)
        arguments = address(cells), cells.size, address(odds)
        status = self._handle.call(api_mines.solver_probabilities, *arguments)
        over_budget = status == LimitError.status
        check(status, "exact odds need a larger budget" if over_budget else _NO_LAYOUT)
        return odds

    def hint(self, view: _mines.Mines | ArrayLike) -> MinesHint | None:
        """The cell to open next; None if there is nothing left to open."""
        handle, cells, hint = self._handle, self._cells(view), ffi.new("gg_mines_hint *")
        arguments = address(cells), cells.size, hint, ffi.sizeof(hint[0])
        with handle.lock:
            if not check(handle.call(api_mines.solver_hint, *arguments), _NO_LAYOUT):
                return None
            proof = fetch_list(functools.partial(handle.call, api_mines.solver_proof), "uint32_t")
        return read(MinesHint, hint, proof=tuple(_mines.places(proof, handle.width)))

    def _cells(self, view: _mines.Mines | ArrayLike) -> NDArray[np.void]:
        shape = self._handle.shape
        if isinstance(view, _mines.Mines):
            return shaped(view.cells, "the game's board", *shape)
        if isinstance(view, np.ndarray) and view.dtype.names:
            return cell_array(view, _mines.CELL, shape, "kind")
        board = shaped(integers(view, "the view", np.int8), "the view", *shape)
        cells = np.zeros(shape, _mines.CELL)
        cells["kind"] = np.where(board < 0, ~board, MinesKind.OPEN.value)
        cells["adjacent"] = board.clip(0)
        return cells


class Spread(NamedTuple):
    """How a figure was distributed over the games of a playtest."""

    mean: float
    deviation: float
    min: int
    p10: int
    median: int
    p90: int
    max: int


class Report(NamedTuple):
    """The result of a playtest, with the 95% Wilson interval of its win rate."""

    games: int
    wins: int
    unfinished: int
    win_rate: float
    win_rate_low: float
    win_rate_high: float
    moves: Spread
    score: Spread


class Match3Solver(Solver):
    """Hints and playtests for match-3. Its budget counts the cascade steps tried for one hint.

    Effort 0 plays at random, 1 is greedy for the goals, and more looks ahead.
    """

    PLAYTEST_MOVE_MS: ClassVar[int] = lib.GG_MATCH3_PLAYTEST_MOVE_MS
    """The time that each move of a playtest takes, against a time limit."""

    _book = _match3.BOOK

    def __init__(
        self,
        preset: str | Match3Preset | _match3.Match3Rules = "classic",
        *,
        budget: int = 0,
        **rules: Unpack[_match3.Match3Keywords],
    ) -> None:
        self._create(preset, rules, budget)

    def hint(self, game: _match3.Match3, effort: SupportsIndex = 1) -> _match3.Swap | None:
        """A legal swap; None unless the game is playing."""
        swap, depth = ffi.new("gg_match3_pair *"), integer(effort, "effort", INT32_MAX)
        found = self._consult(api_match3.solver_hint, game, depth, swap)
        return read(_match3.Swap, swap) if found else None

    def playtest(
        self,
        level: _match3.Match3,
        games: SupportsIndex = 100,
        *,
        effort: SupportsIndex = 1,
        seed: SupportsIndex | None = None,
        on_game: Callable[[_match3.Match3], object] | None = None,
    ) -> Report:
        """Plays fresh deals of a level by its own hints. The same seed gives the same report.

        ``on_game`` gets each game as it is finished. If it raises, the playtest stops and raises.
        """
        report = ffi.new("gg_match3_report *")
        amounts = integer(effort, "effort", INT32_MAX), integer(games, "games", UINT32_MAX, 1)
        # The playtest runs on copies, so other threads and `on_game` may use the originals.
        twin, player = handle_of(level, self._book).clone(_HEADLESS), copy.copy(self)._handle
        arguments = twin.pointer, *amounts, seed_or_fresh(seed), report, ffi.sizeof(report[0])
        with _observing(player, on_game):
            check(player.call(api_match3.solver_playtest, *arguments), _OTHER_SIZE)
        return read(Report, report)


@contextlib.contextmanager
def _observing(
    solver: Handle, on_game: Callable[[_match3.Match3], object] | None
) -> Iterator[None]:
    """C cannot be unwound, so an exception ends the playtest, and is raised after it."""
    if on_game is None:
        yield
        return
    if not callable(on_game):
        raise wrong_type("on_game", "callable", on_game)
    failures: list[BaseException] = []

    def observe(_user: object, lent: Any) -> int:
        game = _match3.Match3.__new__(_match3.Match3)
        game._handle = GameHandle.cloned(_match3.BOOK, lent, _HEADLESS)
        on_game(game)
        return 0

    def keep(_kind: object, failure: BaseException, traceback: Any) -> None:
        failures.append(failure.with_traceback(traceback))

    observer = ffi.callback("int32_t(void *, const gg_match3 *)", observe, error=1, onerror=keep)
    check(solver.call(api_match3.solver_set_observer, observer, ffi.NULL))
    yield
    if failures:
        raise failures[0]
