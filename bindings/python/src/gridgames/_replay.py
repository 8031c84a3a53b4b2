"""Playing back a record of any game."""

import functools
from collections.abc import Iterator
from typing import Any, SupportsIndex

from ._actions import Action, unpack_actions
from ._arguments import any_integer, binary, integer
from ._errors import LimitError, check
from ._events import Result, collect
from ._game import Game, adopt, copy_of
from ._game_handle import HEADLESS, Host
from ._handle import CLOSED, Handle, Resource, create
from ._library import api_game, api_replay, ffi, lib
from ._structs import fetch_list
from ._tape import RandomBelow

_UNPLAYABLE = "a step is against the game's rules"
_TOO_COSTLY = "that is too much work or history for one call; seek in shorter stretches"


class _ReplayHandle(Handle):
    """The handle of a replay, with the game that it lends and the file that it was opened from."""

    def __init__(self, data: bytes, host: Host) -> None:
        arguments = data, len(data), host.struct()
        pointer = create("gg_replay", api_replay.destroy, api_replay.open, *arguments)
        self.data, self.host, self.lent = data, host, api_replay.game(pointer)
        super().__init__(pointer, api_game.width(self.lent), api_game.height(self.lent))
        self.length: int = api_replay.length(pointer)
        self.cell_type = copy_of(self.lent, HEADLESS)._cell

    def play(self, function: Any, *arguments: object) -> Result:
        """Steps or seeks, and gives the events."""
        with self.lock:
            status = function(self.pointer, *arguments)
            accepted = check(status, _TOO_COSTLY if status == LimitError.status else _UNPLAYABLE)
            return collect(accepted, api_game.events, self.lent, ffi.new("size_t *"))


class Replay(Resource):
    """A record from `Game.save_replay`, with a game that stands at one of its steps.

    A step is one call. ``replay[i]`` lists the actions of step ``i`` without playing them, and
    iterating gives those lists in order.
    """

    MAX_BYTES: int = lib.GG_REPLAY_MAX_BYTES
    _handle: _ReplayHandle = CLOSED

    def __init__(self, data: bytes | bytearray | memoryview, *, headless: bool = False) -> None:
        self._handle = _ReplayHandle(binary(data, "a replay"), Host.checked(headless, None, None))

    @property
    def position(self) -> int:
        """How many steps have been played."""
        return self._handle.call(api_replay.position)

    @property
    def game(self) -> Game[Any, Any]:
        """A copy of the game as it stands, with no history. Its events describe the position."""
        handle = self._handle
        with handle.lock:
            return copy_of(handle.lent, handle.host)

    def step(self) -> Result:
        """Plays the next step, and gives the events that it had. False at the end."""
        return self._handle.play(api_replay.step)

    def seek(self, position: SupportsIndex) -> Result:
        """Goes to where that many steps have been played. The events describe the position."""
        return self._handle.play(api_replay.seek, integer(position, "position", len(self)))

    def resume(
        self,
        *,
        headless: bool = False,
        undo_limit: SupportsIndex | None = None,
        random_below: RandomBelow | None = None,
    ) -> Game[Any, Any]:
        """A live game from here, which has its undo history and goes on with the record.

        It remembers as many actions as the recorded game did, or ``undo_limit`` if that is more.
        """
        host, out = Host.checked(headless, undo_limit, random_below), ffi.new("gg_game **")
        asked = host._replace(undo_limit=0) if undo_limit is None else host
        check(self._handle.call(api_replay.resume, asked.struct(), out))
        return adopt(ffi.gc(out[0], api_game.destroy), host)

    def __len__(self) -> int:
        return self._handle.length

    def __getitem__(self, step: SupportsIndex) -> list[Action]:
        handle = self._handle
        number = range(handle.length)[any_integer(step, "step")]
        listed = functools.partial(handle.call, api_replay.get_actions, number)
        return unpack_actions(fetch_list(listed, "gg_action"), handle.cell_type)

    def __iter__(self) -> Iterator[list[Action]]:
        return map(self.__getitem__, range(len(self)))

    def __getstate__(self) -> dict[str, Any]:
        handle = self._handle
        return {**vars(self), "_handle": (handle.data, handle.host.headless, self.position)}

    def __setstate__(self, state: dict[str, Any]) -> None:
        data, headless, position = state["_handle"]
        vars(self).update(state, _handle=_ReplayHandle(data, Host.checked(headless, None, None)))
        try:
            self.seek(position)
        except LimitError:
            for _ in range(position):
                self.step()

    def _summary(self) -> str:
        return f"{super()._summary()} step {self.position} of {len(self)}"
