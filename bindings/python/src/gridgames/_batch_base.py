"""What the two kinds of batch share. A batch's lock is always taken before a game's."""

from collections.abc import Callable
from typing import Any, ClassVar, Generic, SupportsIndex, TypeVar

import numpy as np
from numpy.typing import ArrayLike

from ._arguments import flat, integer, integers, shaped
from ._errors import check
from ._game import Game, handle_of
from ._game_handle import GameHandle
from ._handle import CLOSED, Handle, Resource, create
from ._library import ffi
from ._structs import address

Played = TypeVar("Played", bound=Game[Any, Any])


class BatchHandle(Handle):
    """The library takes the length of a batch's arrays on trust, so it stays with the pointer."""

    def __init__(self, pointer: Any, level: Game[Any, Any], count: int) -> None:
        super().__init__(pointer, level.width, level.height)
        self.level: Any = level
        self.count = count


class BaseBatch(Resource, Generic[Played]):
    """Headless games in step. A finished game stays until it is restarted."""

    _api: ClassVar[Any]
    _c_type: ClassVar[str]
    _other_level: ClassVar[str]
    _handle: BatchHandle = CLOSED

    def _open(self, level: Played, seeds: ArrayLike) -> None:
        """Starts the games. ``level`` must be the batch's own, since it is kept."""
        checked = flat(integers(seeds, "seeds", np.uint64), "seeds")
        arguments = self._model(level), address(checked), len(checked), ffi.NULL
        pointer = create(self._c_type, self._api.destroy, self._api.create, *arguments)
        self._handle = BatchHandle(pointer, level, len(checked))

    def _model(self, level: Played) -> Any:
        """What the library makes this kind of batch from."""
        raise NotImplementedError

    def _pointer_of(self, game: GameHandle) -> Any:
        """The name of a game that this kind of batch takes."""
        raise NotImplementedError

    def restart(self, indices: ArrayLike, seeds: ArrayLike) -> None:
        """Restarts game ``indices[i]`` from ``seeds[i]``."""
        handle = self._handle
        games = flat(integers(indices, "indices", np.uint32, handle.count - 1), "indices")
        checked = shaped(integers(seeds, "seeds", np.uint64), "seeds", len(games))
        check(handle.call(self._api.restart, address(games), address(checked), len(games)))

    def get_game(self, index: SupportsIndex) -> Played:
        """A headless copy of one game. It has the game's generator, and so knows its future."""
        game: Played = self._handle.level.clone()
        self._exchange(self._api.get_game, index, game)
        return game

    def set_game(self, index: SupportsIndex, game: Played) -> None:
        """Puts a copy of a game with the batch's rules in one place, until that is restarted."""
        self._exchange(self._api.set_game, index, game)

    def _exchange(self, function: Callable[..., int], index: SupportsIndex, game: Played) -> None:
        ours = self._handle
        place, theirs = integer(index, "index", ours.count - 1), handle_of(game, ours.level._book)
        with ours.lock, theirs.lock:
            check(function(ours.pointer, place, self._pointer_of(theirs)), self._other_level)

    def __len__(self) -> int:
        return self._handle.count

    def __getstate__(self) -> dict[str, Any]:
        handle = self._handle
        with handle.lock:
            saves = [self.get_game(index).save() for index in range(handle.count)]
        return {**vars(self), "_handle": (handle.level, saves)}

    def __setstate__(self, state: dict[str, Any]) -> None:
        level, saves = state["_handle"]
        vars(self).update(state, _handle=CLOSED)
        self._open(level, np.zeros(len(saves), np.uint64))
        for index, save in enumerate(saves):
            self.set_game(index, level.load(save, headless=True))

    def _summary(self) -> str:
        return f"{super()._summary()} games={len(self)}"
