"""The cells that an action can set."""

from typing import TYPE_CHECKING, NamedTuple, Self, SupportsIndex, TypedDict, Unpack

from ._enums import Terrain, TileKind
from ._names import TerrainName, TileKindName
from ._records import Extended


class Cell2048(NamedTuple):
    """A tile's face value, 0 if empty or `Game2048.WALL`, and its id."""

    value: int
    tile: int = 0


class CellKeywords(TypedDict, total=False):
    """The fields of `Match3Cell`, as keyword arguments. ``tile`` is ignored."""

    tile: SupportsIndex
    color: SupportsIndex
    kind: TileKind | TileKindName
    terrain: Terrain | TerrainName
    jelly: SupportsIndex
    lock: SupportsIndex
    crate: SupportsIndex
    tag: SupportsIndex
    floor: SupportsIndex | str
    piece: SupportsIndex | str
    cover: SupportsIndex | str
    count: SupportsIndex


class _Match3CellTuple(NamedTuple):
    tile: int = 0
    color: int = 0
    kind: TileKind = TileKind.EMPTY
    terrain: Terrain = Terrain.OPEN
    jelly: int = 0
    lock: int = 0
    crate: int = 0
    tag: int = 0


class Match3Cell(Extended, _Match3CellTuple):
    """One cell. Colours count from 1; ``jelly``, ``lock`` and ``crate`` count layers.

    Four more fields are by name only, and are 0 but for the pieces that a level defines. They are
    the numbers of the ``floor``, the tile or block ``piece`` and the ``cover``, and a tile's
    ``count``.
    """

    floor: int = 0
    piece: int = 0
    cover: int = 0
    count: int = 0  # type: ignore[assignment]

    if TYPE_CHECKING:

        def __new__(cls, *values: int, **fields: Unpack[CellKeywords]) -> Self: ...
