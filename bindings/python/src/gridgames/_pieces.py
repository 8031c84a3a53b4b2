"""What a match-3 level defines: its pieces and the routes of its tiles; and what is wrong."""

from typing import Annotated, Any, NamedTuple

from ._enums import Direction, FindingKind, PieceProperty, Slot, TileKind, Trigger
from ._errors import ArgumentError
from ._library import ffi
from ._structs import Codec, read

Place = tuple[int, int]
Text = Annotated[str, Codec(lambda chars: ffi.string(chars).decode())]
IndexOrNone = Annotated[int | None, Codec(lambda index: None if index < 0 else index)]


def _triggers_in(bits: int) -> frozenset[Trigger]:
    return frozenset(trigger for trigger in Trigger if bits >> trigger & 1)


class Piece(NamedTuple):
    """A kind of obstacle. ``count`` is its layers where none is given; ``only_color`` may be 0."""

    number: int
    name: Text
    slot: Slot
    width: int
    height: int
    count: int  # type: ignore[assignment]
    only_color: int
    properties: PieceProperty
    triggers: Annotated[frozenset[Trigger], Codec(_triggers_in)]


class Route(NamedTuple):
    """How tiles come to one cell and leave it. Each place is ``(x, y)``, or None.

    ``next`` is where its tile falls, past any holes or through its portal. ``source`` is ``"+"``
    where plain tiles enter, the letter of a source that the level defines, or None.
    """

    next: Place | None
    portal: Place | None
    belt: Place | None
    gravity: Direction
    source: Annotated[str | None, Codec(lambda letter: chr(letter) if letter else None)]
    is_exit: bool


class Finding(NamedTuple):
    """One thing that is wrong with a level. It is ``unwinnable`` only if that is certain.

    It may name a cell, a ``goal`` by its index and a ``piece`` by its number, or else has None.
    """

    kind: FindingKind
    unwinnable: bool
    x: IndexOrNone
    y: IndexOrNone
    goal: IndexOrNone
    piece: Annotated[int | None, Codec(lambda number: number or None)]
    message: Text

    def __str__(self) -> str:
        return self.message


def read_route(struct: Any) -> Route:
    """The record of a ``gg_match3_route``."""

    def place(name: str) -> Place | None:
        x, y = getattr(struct, f"{name}_x"), getattr(struct, f"{name}_y")
        return None if x < 0 else (x, y)

    return read(Route, struct, **{name: place(name) for name in ("next", "portal", "belt")})


# For each slot: the field of a cell that names the piece, and the one that has its count.
_FIELDS = {
    Slot.FLOOR: ("floor", "jelly"),
    Slot.TILE: ("piece", "count"),
    Slot.BLOCK: ("piece", "crate"),
    Slot.COVER: ("cover", "lock"),
}


def fields_that_place(piece: Piece, field: str) -> dict[str, int]:
    """The fields, other than ``field``, that a cell needs to hold the piece at its usual count."""
    right_field, layers = _FIELDS[piece.slot]
    if field != right_field:
        raise ArgumentError(f"{piece.name} is a {piece.slot}; give it as {right_field}=")
    if piece.slot is not Slot.TILE:
        return {layers: piece.count}
    colored = PieceProperty.COLORED in piece.properties
    return {"kind": TileKind.PLAIN if colored else TileKind.INGREDIENT}
