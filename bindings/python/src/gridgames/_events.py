"""What an action returns."""

from collections.abc import Callable, Iterator, Sequence
from typing import Any, NamedTuple, overload

import numpy as np
from numpy.typing import NDArray

from ._enums import BeatKind, EventType
from ._library import api_beat, ffi
from ._records import Extended
from ._structs import dtype_of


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


class Event(Extended, _EventTuple):
    """One thing to show. Fields that a type does not use are 0. ``piece`` is by name only."""

    piece: int = 0


EVENT = dtype_of("gg_event")
_EVENT_SIZE = EVENT.itemsize
_UNPACKED_EVENT = dtype_of("gg_event", Event._fields)


class Beat(NamedTuple):
    """Events that play together, and what sort of beat they make."""

    kind: BeatKind
    events: list[Event]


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
        return np.frombuffer(self._records, _UNPACKED_EVENT)

    @property
    def pieces(self) -> NDArray[np.uint32]:
        """The ``piece`` of each event in `array`."""
        return np.frombuffer(self._records, EVENT)["piece"]

    def beats(self) -> list[Beat]:
        """The events in the groups that a view plays one after another."""
        events, length = ffi.from_buffer("gg_event[]", self._records), ffi.new("size_t *")
        beats, start = [], 0
        while start < len(events):
            kind = BeatKind(api_beat.kind(events + start, len(events) - start, length))
            beats.append(Beat(kind, self[start : start + length[0]]))
            start += length[0]
        return beats

    def __bool__(self) -> bool:
        return self._accepted

    def __len__(self) -> int:
        return len(self._records) // EVENT.itemsize

    def __iter__(self) -> Iterator[Event]:
        return map(_event, np.frombuffer(self._records, EVENT).tolist())

    @overload
    def __getitem__(self, index: int) -> Event: ...
    @overload
    def __getitem__(self, index: slice) -> list[Event]: ...
    def __getitem__(self, index: int | slice) -> Event | list[Event]:
        found = np.frombuffer(self._records, EVENT)[index].tolist()
        return [*map(_event, found)] if isinstance(index, slice) else _event(found)

    def __repr__(self) -> str:
        return f"<Result {'accepted' if self else 'rejected'}, {len(self)} events>"


def collect(accepted: bool, events_of: Callable[..., Any], game: Any, count: Any) -> Result:
    """Copies a game's events. ``count`` is a ``size_t *`` that the caller may use again."""
    events = events_of(game, count)
    return Result(accepted, ffi.buffer(events, count[0] * _EVENT_SIZE)[:])


def _event(fields: Sequence[int]) -> Event:
    event = Event._make((EventType(fields[0]), *fields[1:-1]))
    if piece := fields[-1]:
        event.piece = piece
    return event
