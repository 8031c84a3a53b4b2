"""What the three games share."""

import functools
import io
from collections.abc import Iterable, Mapping
from typing import TYPE_CHECKING, Any, ClassVar, Generic, Self, SupportsIndex, TypeVar, cast

import numpy as np
from numpy.typing import NDArray

from ._actions import Action, pack_actions, unpack_actions
from ._arguments import UINT32_MAX, binary, integer, seed_or_fresh, text_bytes, wrong_type
from ._enums import ActionType, State
from ._errors import check
from ._events import Result
from ._game_handle import HEADLESS, GameHandle, Host, validation
from ._handle import CLOSED, Resource, create
from ._library import api_game, ffi, lib
from ._structs import RuleBook, address, fetch_bytes, fetch_list, read
from ._tape import RandomBelow

if TYPE_CHECKING:
    from PIL.Image import Image

Rules = TypeVar("Rules")
Cell = TypeVar("Cell")

_STATES = {state.value: state for state in State}


class Game(Resource, Generic[Rules, Cell]):
    """The base of `Game2048`, `Mines` and `Match3`.

    A cell is ``(x, y)``: column and row from 0, row 0 on top. An array is indexed ``[y, x]``.

    Every way of making a game takes these keywords:

    - ``headless``: no events and no tile ids, for simulation. The play is the same.
    - ``undo_limit``: actions remembered; 1,000 by default, or none if headless.
    - ``random_below``: your own generator, such as ``random.randrange``, in place of the seed.
    """

    _book: ClassVar[RuleBook]
    _cell: ClassVar[type]
    _cell_dtype: np.dtype[np.void]
    _handle: GameHandle = CLOSED
    _seed: int | None = None

    def _create(
        self, preset: object, changes: Mapping[str, object], seed: SupportsIndex | None, host: Host
    ) -> None:
        rules, number = self._book.compose(preset, changes), seed_or_fresh(seed)
        self._handle = GameHandle.open(self._book, host, self._book.api.create, rules, number)
        self._seed = number

    @classmethod
    def _decode(cls, function: Any, data: bytes, host: Host, *arguments: object) -> Self:
        game = cls.__new__(cls)
        game._handle = GameHandle.open(cls._book, host, function, data, len(data), *arguments)
        return game

    @classmethod
    def load(
        cls,
        data: bytes | bytearray | memoryview,
        *,
        headless: bool = False,
        undo_limit: SupportsIndex | None = None,
        random_below: RandomBelow | None = None,
    ) -> Self:
        """Resumes a game from `save`. ``Game.load`` opens the save of any game."""
        host, data = Host.checked(headless, undo_limit, random_below), binary(data, "a save")
        if hasattr(cls, "_book"):
            return cls._decode(cls._book.api.load, data, host)
        pointer = create("gg_game", api_game.destroy, api_game.load, data, len(data), host.struct())
        return cast("Self", adopt(pointer, host))

    @classmethod
    def from_text(
        cls,
        text: str | bytes,
        *,
        seed: SupportsIndex | None = None,
        headless: bool = False,
        undo_limit: SupportsIndex | None = None,
        random_below: RandomBelow | None = None,
    ) -> Self:
        """Starts a game from the text of a level: rules, a board, or both."""
        data = text_bytes(text)
        host, number = Host.checked(headless, undo_limit, random_below), seed_or_fresh(seed)
        game = cls._decode(cls._book.api.from_text, data, host, number)
        game._seed = number
        return game

    def save(self) -> bytes:
        """The whole game, generator included, but not its history."""
        return self._encode(self._book.api.save) or b""

    def to_text(self) -> str:
        """The rules and the board, as `from_text` reads them."""
        return (self._encode(self._book.api.to_text) or b"").rstrip(b"\0").decode()

    def _encode(self, function: Any, cause: str = "") -> bytes | None:
        handle = self._handle
        with handle.lock:
            return fetch_bytes(functools.partial(handle.call, function), cause)

    def record(self) -> None:
        """Begins a record of play from this position, and drops the undo history.

        A new game on this object begins a new record. Copies and pickles do not record.
        """
        self._handle.apply(self._handle.generic(api_game.record), ())

    def save_replay(self) -> bytes | None:
        """The record so far, which `Replay` opens; None if `record` has not been called."""
        return self._encode(self._handle.generic(api_game.save_replay))

    def apply(self, actions: Action | Iterable[Action]) -> Result:
        """Plays an action, or several as one: all or none, with one result and one undo step."""
        handle = self._handle
        function, listed = handle.generic(api_game.apply), _listed(actions)
        packed = pack_actions(listed, self._cell)
        cause = functools.partial(self._explain_refusal, listed, packed)
        if len(listed) != 1 or packed[0].type != ActionType.RESEED:
            return handle.act(function, packed, len(listed), cause=cause)
        with handle.lock:
            result = handle.apply(function, (packed, 1), cause)
            handle.host = handle.host._replace(random_below=None)
        return result

    def _explain_refusal(self, actions: list[Action], packed: Any, pointer: Any) -> str:
        """Finds the action at fault by trying each alone, on a copy."""
        twin = GameHandle.cloned(self._book, pointer, HEADLESS)
        for action, struct in zip(actions, packed, strict=True):
            if api_game.apply(twin.any_game, ffi.addressof(struct), 1) != lib.GG_ERR_ARGUMENT:
                continue
            if action.cell is not None:
                cell = ffi.cast(f"{self._book.game}_cell *", struct.cell)
                return validation(self._book.api.validate_cell, struct.x, struct.y, cell)(pointer)
            return f"a {twin.width}x{twin.height} {type(self).__name__} cannot take {action}"
        return "undo, redo, tick and reseed must stand alone, and a list has a limit on its work"

    def legal_actions(self) -> list[Action]:
        """The moves, reveals or swaps that the player may make; one ``step`` while resolving."""
        handle = self._handle
        with handle.lock:
            listed = functools.partial(api_game.legal_actions, handle.any_game)
            return unpack_actions(fetch_list(listed, "gg_action"), self._cell)

    def draw(self, bound: SupportsIndex) -> int:
        """A number below ``bound`` from the game's generator, for a mechanic of your own.

        The draw joins the last undo step, and a replay keeps it.
        """
        handle, number = self._handle, ffi.new("uint32_t *")
        handle.act(handle.generic(api_game.draw), integer(bound, "bound", UINT32_MAX, 1), number)
        return int(number[0])

    def clone(
        self,
        *,
        headless: bool | None = None,
        undo_limit: SupportsIndex | None = None,
        random_below: RandomBelow | None = None,
    ) -> Self:
        """An independent twin with no history. A keyword left out is as in this game."""
        handle = self._handle
        with handle.lock:
            own = handle.host
            headless = own.headless if headless is None else headless
            if undo_limit is None and headless == own.headless:
                undo_limit = own.undo_limit
            random_below = own.random_below if random_below is None else random_below
            cloned = handle.clone(Host.checked(headless, undo_limit, random_below))
        twin = type(self).__new__(type(self))
        vars(twin).update(vars(self), _handle=cloned)
        return twin

    def copy_from(self, source: Self) -> Result:
        """Becomes a twin of a game of the same size, and drops its history. Faster than `clone`."""
        ours, theirs = self._handle, handle_of(source, self._book)
        # Locks are taken in one order, so two games can be copied to each other at once.
        first, second = sorted((ours, theirs), key=id)
        with first.lock, second.lock:
            result = ours.apply(self._book.api.copy, (theirs.pointer,), "the boards differ in size")
            self._seed = source._seed
        return result

    def restart(self, seed: SupportsIndex | None = None) -> Result:
        """Begins a new game with the same rules and start position, by default on a fresh seed."""
        number = seed_or_fresh(seed)
        result = self._handle.act(self._book.api.restart, number)
        self._seed = number
        return result

    def reseed(self, seed: SupportsIndex | None = None) -> Result:
        """Keeps the position, and from here on draws from the built-in generator at ``seed``."""
        number, handle = seed_or_fresh(seed), self._handle
        with handle.lock:
            result = handle.apply(self._book.api.reseed, (number,))
            handle.host = handle.host._replace(random_below=None)
        return result

    def undo(self) -> Result:
        """Takes back the last action. False if there is none."""
        return self._handle.apply(self._book.api.undo, ())

    def redo(self) -> Result:
        """Restores the result of the last undone action. False if there is none."""
        return self._handle.apply(self._book.api.redo, ())

    def close(self) -> None:
        """Frees the game now, without waiting for the collector. Closing twice is harmless."""
        handle = self._handle
        if handle is not CLOSED:
            handle.refuse_reentry()
        super().close()

    @property
    def seed(self) -> int | None:
        """The seed that the game was created or last restarted with; None after `load`."""
        return self._seed

    @property
    def width(self) -> int:
        """Columns."""
        return self._handle.width

    @property
    def height(self) -> int:
        """Rows."""
        return self._handle.height

    @property
    def rules(self) -> Rules:
        """The rules, which any constructor takes in place of a preset."""
        rules: Rules = read(
            self._book.record, self._fetch_struct(self._book.api.get_rules, "rules")
        )
        return rules

    @property
    def state(self) -> State:
        """Where the game stands."""
        return _STATES[self._handle.call(self._book.api.state)]

    @property
    def ended(self) -> bool:
        """Whether the game is won, lost or over."""
        return self.state >= State.WON

    @property
    def score(self) -> int:
        """The points earned so far."""
        return self._handle.call(self._book.api.score)

    @property
    def events(self) -> Result:
        """The last action's result. A new game's events describe its whole position."""
        return self._handle.result

    @property
    def hash(self) -> int:
        """A digest of the position that is the same on every platform and in every release."""
        return self._handle.call(self._book.api.hash)

    @property
    def undo_count(self) -> int:
        """How many actions can be undone."""
        return self._handle.call(self._book.api.undo_count)

    @property
    def redo_count(self) -> int:
        """How many undone actions can be redone."""
        return self._handle.call(self._book.api.redo_count)

    @property
    def cells(self) -> NDArray[np.void]:
        """A copy of the board as a structured array, with the fields of `cell`."""
        handle = self._handle
        cells = np.empty(handle.shape, self._cell_dtype)
        check(handle.call(self._book.api.get_board, address(cells), cells.size))
        return cells

    def cell(self, x: SupportsIndex, y: SupportsIndex) -> Cell:
        """One cell."""
        struct = ffi.new(f"{self._book.game}_cell *")
        check(
            self._handle.call(self._book.api.get_cell, *self._handle.checked_position(x, y), struct)
        )
        cell: Cell = read(self._cell, struct)
        return cell

    def _edit(self, function: Any, validate: Any, *arguments: object) -> Result:
        """Runs an edit. If its arguments are impossible, ``validate`` gives the cause."""
        return self._handle.act(function, *arguments, cause=validation(validate, *arguments))

    def _fetch_struct(self, function: Any, name: str) -> Any:
        """The sized struct that a getter fills, or None if it is rejected."""
        struct = ffi.new(f"{self._book.game}_{name} *")
        return struct if check(self._handle.call(function, struct, ffi.sizeof(struct[0]))) else None

    def to_image(self, cell_size: SupportsIndex | None = None) -> "Image":
        """A picture of the board, at ``cell_size`` pixels a cell or at a size that suits it."""
        from . import _picture  # Pillow is slow to import, and most programs never draw

        return _picture.draw(self._book.game, self._looks(), cell_size, self._has_staggered_rows())

    def _looks(self) -> list[list[tuple[Any, ...]]]:
        """For each cell, the arguments of this game's painter."""
        raise NotImplementedError

    def _has_staggered_rows(self) -> bool:
        return False

    def _repr_png_(self) -> bytes | None:
        if self.closed:
            return None
        file = io.BytesIO()
        self.to_image().save(file, "PNG")
        return file.getvalue()

    def _summary(self) -> str:
        return f"{super()._summary()} {self.state} seed={self.seed}"

    def _grid(self) -> str:
        return self.to_text().partition("board:\n")[2].rstrip()

    def __str__(self) -> str:
        return repr(self) if self.closed else self._grid()

    def __copy__(self) -> Self:
        return self.clone()

    def __getstate__(self) -> dict[str, Any]:
        return {**vars(self), "_handle": (self.save(), *self._handle.host)}

    def __setstate__(self, state: dict[str, Any]) -> None:
        data, *host = state["_handle"]
        loaded = self._decode(self._book.api.load, binary(data, "a save"), Host.checked(*host))
        vars(self).update(state, _handle=loaded._handle)


def _listed(actions: Action | Iterable[Action]) -> list[Action]:
    if isinstance(actions, Action):
        return [actions]
    if isinstance(actions, str) or not isinstance(actions, Iterable):
        raise wrong_type("actions", "an Action or several", actions)
    return list(actions)


def _class_of(kind: int) -> type[Game[Any, Any]]:
    return next(cls for cls in Game.__subclasses__() if cls._book.kind == kind)


def _wrap(cls: type[Game[Any, Any]], handle: GameHandle) -> Game[Any, Any]:
    game = cls.__new__(cls)
    game._handle = handle
    return game


def adopt(any_game: Any, host: Host) -> Game[Any, Any]:
    """The game of the right class for a ``gg_game`` that frees itself, which it takes over."""
    cls = _class_of(api_game.kind(any_game))
    ffi.gc(any_game, None)
    pointer = ffi.gc(cls._book.typed(any_game), cls._book.api.destroy)
    return _wrap(cls, GameHandle(cls._book, pointer, host))


def copy_of(any_game: Any, host: Host) -> Game[Any, Any]:
    """An independent twin, of the right class, of a ``gg_game`` that the library lends."""
    cls = _class_of(api_game.kind(any_game))
    return _wrap(cls, GameHandle.cloned(cls._book, cls._book.typed(any_game), host))


def handle_of(game: object, book: RuleBook) -> GameHandle:
    """The handle of an argument that must be a game of this kind."""
    if not isinstance(game, Game) or game._book is not book:
        raise wrong_type("the game", f"a {_class_of(book.kind).__name__}", game)
    return game._handle
