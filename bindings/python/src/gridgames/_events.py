"""What an action returns."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple, overload

import numpy as np
from numpy.typing import NDArray

from ._enums import EventType
from ._structs import dtype_of

EVENT = dtype_of("gg_event")


class _EventTuple(NamedTuple):
    type: EventType
    kind: int
    beat: int
    tile: int
    other: int
    x: int
    y: int
    from_x: int
    from_y: int
    value: int
    group: int


class Event(_EventTuple):
    """One thing to show. Fields that a type does not use are 0.

    ``piece`` is read by name only, so that an event always unpacks into the same eleven fields.
    """

    piece: int = 0


class Result(Sequence[Event]):
    """The events of one action, and true if the rules accepted it.

    It holds its own copy, so it stays valid after later actions and after the game is closed.
    """

    __slots__ = ("_accepted", "_records")

    def __init__(self, accepted: bool, records: bytes = b"") -> None:
        self._accepted = accepted
        self._records = records

    @property
    def accepted(self) -> bool:
        """Whether the rules accepted the action. A refused swap may still have events."""
        return self._accepted

    @property
    def array(self) -> NDArray[np.void]:
        """The events as a read-only structured array, for floods too large to iterate."""
        return np.frombuffer(self._records, EVENT)

    def __bool__(self) -> bool:
        return self._accepted

    def __len__(self) -> int:
        return len(self._records) // EVENT.itemsize

    def __iter__(self) -> Iterator[Event]:
        return map(_event, self.array.tolist())

    @overload
    def __getitem__(self, index: int) -> Event: ...
    @overload
    def __getitem__(self, index: slice) -> list[Event]: ...
    def __getitem__(self, index: int | slice) -> Event | list[Event]:
        found = self.array[index].tolist()
        return [*map(_event, found)] if isinstance(index, slice) else _event(found)

    def __repr__(self) -> str:
        return f"<Result {'accepted' if self else 'rejected'}, {len(self)} events>"


def _event(fields: Sequence[int]) -> Event:
    event = Event(EventType(fields[0]), *fields[1:-1])
    if piece := fields[-1]:
        event.piece = piece
    return event
