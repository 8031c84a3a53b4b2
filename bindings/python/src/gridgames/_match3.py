"""The game of match-3."""

import functools
from typing import Any, NamedTuple, SupportsIndex, Unpack

import numpy as np
from numpy.typing import ArrayLike, NDArray

from ._actions import checked_ending
from ._arguments import UINT32_MAX, integer
from ._cells import CellKeywords, Match3Cell
from ._enums import BuiltInPiece, GoalKind, Match3Preset, State, TileKind
from ._errors import ArgumentError, check
from ._events import Result
from ._game import Game
from ._game_handle import Host
from ._library import api_match3, ffi, lib
from ._looks import match3_looks
from ._match3_rules import Match3Keywords, Match3Rules
from ._names import EndName, Match3PresetName
from ._pieces import Finding, Piece, Route, fields_that_place, read_route
from ._records import Extended
from ._structs import RuleBook, address, cell_array, dtype_of, fetch_list, read, write
from ._tape import RandomBelow


class Swap(NamedTuple):
    """Two neighbouring cells, as `Match3.swap` takes them. A tap is one cell twice."""

    x1: int
    y1: int
    x2: int
    y2: int


class _GoalTuple(NamedTuple):
    kind: GoalKind
    color: int
    target: int
    left: int


class Goal(Extended, _GoalTuple):
    """One goal: how much was needed at the start, and how much is left.

    By name only, it has the number of its ``piece``, or the ``special`` to fire and its ``partner``
    in a combo. `TileKind.ROW_STRIPE` stands for either stripe.
    """

    piece: int = 0
    special: TileKind = TileKind.EMPTY
    partner: TileKind = TileKind.EMPTY


class _ProgressTuple(NamedTuple):
    moves_made: int
    moves_left: int | None
    time_left_ms: int | None
    goals: tuple[Goal, ...]


class Match3Progress(Extended, _ProgressTuple):
    """How far a game has come. What has no limit is None.

    By name only, it has the ``stars`` earned, and whether the game is ``in_finale``.
    """

    stars: int = 0
    in_finale: bool = False


BOOK = RuleBook(api_match3, "gg_match3", lib.GG_GAME_MATCH3, Match3Rules, Match3Preset)
_CELL_WITH_PIECES = dtype_of("gg_match3_cell")
_PLAIN_CELL = dtype_of("gg_match3_cell", Match3Cell._fields)


class Match3(Game[Match3Rules, Match3Cell]):
    """Swap neighbours to make lines of three, with specials, obstacles and goals.

    Keywords named as the fields of `Match3Rules` change the preset; `Game` describes the others.
    """

    _book = BOOK
    _cell = Match3Cell
    _cell_dtype = _CELL_WITH_PIECES

    def __init__(
        self,
        preset: Match3PresetName | Match3Preset | Match3Rules = "classic",
        *,
        seed: SupportsIndex | None = None,
        headless: bool = False,
        undo_limit: SupportsIndex | None = None,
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
        first, second = self._handle.checked_position(x1, y1), self._handle.checked_position(x2, y2)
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
        return self._handle.act(api_match3.hit, *self._handle.checked_position(x, y))

    def shuffle(self) -> Result:
        """Booster: rearranges the tiles."""
        return self._handle.act(api_match3.shuffle)

    def extend(self, moves: SupportsIndex = 0, ms: SupportsIndex = 0) -> Result:
        """Booster: adds to the game's limits, and revives a game that ran out of them."""
        amounts = integer(moves, "moves", UINT32_MAX), integer(ms, "ms", UINT32_MAX)
        return self._handle.act(api_match3.extend, *amounts)

    def exchange(
        self, x1: SupportsIndex, y1: SupportsIndex, x2: SupportsIndex, y2: SupportsIndex
    ) -> Result:
        """For a mechanic of your own: makes any two loose tiles change places, for no move."""
        first, second = self._handle.checked_position(x1, y1), self._handle.checked_position(x2, y2)
        return self._handle.act(api_match3.exchange, *first, *second)

    def spend(self) -> Result:
        """For a mechanic of your own: counts a move. Call it after the mechanic's other actions."""
        return self._handle.act(api_match3.spend)

    def end(self, state: State | EndName) -> Result:
        """For a goal of your own: ends the game as won, lost or over."""
        return self._handle.act(api_match3.end, checked_ending(state))

    def set_board(self, board: ArrayLike) -> Result:
        """Begins a new game from a start position, given as `board` or `cells` gives one.

        Empty open cells without a crate are dealt. The level's pieces, routes and goals stay.
        """
        cells = cell_array(board, _CELL_WITH_PIECES, self._handle.shape, "color")
        arguments = address(cells), cells.size
        return self._edit(api_match3.set_board, api_match3.validate_board, *arguments)

    def set_cell(self, x: SupportsIndex, y: SupportsIndex, **cell: Unpack[CellKeywords]) -> Result:
        """Replaces one cell, as part of the last undo step. A field left out is 0.

        ``floor``, ``piece`` and ``cover`` take a piece's number or name, and bring its usual count.
        """
        position, struct = self._handle.checked_position(x, y), ffi.new("gg_match3_cell *")
        write(struct, Match3Cell, self._with_pieces_placed(dict(cell)))
        return self._edit(api_match3.set_cell, api_match3.validate_cell, *position, struct)

    def _with_pieces_placed(self, cell: dict[str, Any]) -> dict[str, Any]:
        for field in "floor", "piece", "cover":
            if cell.get(field):
                piece = self.piece(cell[field])
                number = piece.number if piece.number > max(BuiltInPiece) else 0
                cell = fields_that_place(piece, field) | cell | {field: number}
        return cell

    def piece(self, which: SupportsIndex | str) -> Piece:
        """The piece of that number, or of that name in any letter case."""
        handle, struct = self._handle, ffi.new("gg_match3_piece *")
        with handle.lock:
            if not isinstance(which, str):
                number = integer(which, "piece", handle.call(api_match3.piece_count), 1)
            elif not (number := handle.call(api_match3.find_piece, ascii(which)[1:-1].encode())):
                names = ", ".join(piece.name for piece in self.pieces)
                raise ArgumentError(f"the level has no piece {which!r}; it has {names}")
            check(handle.call(api_match3.get_piece, number, struct, ffi.sizeof(struct[0])))
        return read(Piece, struct, number=number)

    @property
    def pieces(self) -> tuple[Piece, ...]:
        """The four built-in pieces and then the level's own. Their numbers count from 1."""
        handle = self._handle
        with handle.lock:
            return tuple(map(self.piece, range(1, handle.call(api_match3.piece_count) + 1)))

    @property
    def routes(self) -> list[list[Route]]:
        """The route of each cell, indexed ``[y][x]``."""
        handle = self._handle
        routes = ffi.new(f"gg_match3_route[{handle.height}][{handle.width}]")
        check(handle.call(api_match3.get_routes, routes[0], handle.height * handle.width))
        return [[read_route(route) for route in row] for row in routes]

    @property
    def cells(self) -> NDArray[np.void]:
        """A copy of the board as a structured array, with the fields of `cell`.

        It has ``floor``, ``piece``, ``cover`` and ``count`` only if the level defines pieces.
        """
        with self._handle.lock:
            cells = super().cells
            return cells if self._defines_pieces() else cells.view(_PLAIN_CELL)

    def _defines_pieces(self) -> bool:
        return self._handle.call(api_match3.piece_count) > len(BuiltInPiece)

    @property
    def board(self) -> NDArray[np.uint8]:
        """A copy of the colours, from 1; 0 where there is none. `cells` has the rest."""
        return self.cells["color"].copy()

    @property
    def progress(self) -> Match3Progress:
        """The moves, time and goals that are left."""
        found = self._fetch_struct(api_match3.get_progress, "progress")
        moves, time = (
            None if left < 0 else left for left in (found.moves_left, found.time_left_ms)
        )
        goals = tuple(read(Goal, goal) for goal in found.goals[0 : found.goal_count])
        return read(Match3Progress, found, moves_left=moves, time_left_ms=time, goals=goals)

    def legal_swaps(self) -> list[Swap]:
        """Every swap that `swap` would accept, each pair once; empty unless it is playing."""
        handle, count = self._handle, ffi.new("size_t *")
        swaps = np.empty((3 * handle.width * handle.height, len(Swap._fields)), np.int16)
        check(handle.call(api_match3.legal_swaps, address(swaps), len(swaps), count))
        return [*map(Swap._make, swaps[: count[0]].tolist())]

    def preview_swap(
        self, x1: SupportsIndex, y1: SupportsIndex, x2: SupportsIndex, y2: SupportsIndex
    ) -> NDArray[np.bool_] | None:
        """True where the first step after a swap would strike; None if it would be refused."""
        cells = *self._handle.checked_position(x1, y1), *self._handle.checked_position(x2, y2)
        struck = np.empty(self._handle.shape, np.bool_)
        status = self._handle.call(api_match3.preview_swap, *cells, address(struck), struck.size)
        return struck if check(status) else None

    def check(self) -> list[Finding]:
        """What is wrong with the level, as it starts. One with no finding may still be too hard."""
        handle = self._handle
        with handle.lock:
            listed = functools.partial(handle.call, api_match3.check)
            found = fetch_list(listed, "gg_match3_finding")
        return [read(Finding, finding) for finding in found]

    def _looks(self) -> list[list[tuple[Any, ...]]]:
        with self._handle.lock:
            return match3_looks(super().cells, self.pieces, self.routes)

    def _summary(self) -> str:
        return f"{super()._summary()} score={self.score}"
