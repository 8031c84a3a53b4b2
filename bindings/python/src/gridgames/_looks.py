"""What a picture shows of each match-3 cell, with nothing in it that differs between like cells."""

from collections.abc import Sequence
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from ._enums import Direction
from ._pieces import Piece, Place, Route


class Look(NamedTuple):
    """A cell's fields, with the names of the level's own pieces in place of their numbers.

    ``belt`` is the way to the belt's next cell, ``portal`` the number of a portal that starts or
    ends here, and ``source`` the letter of a source that the level defines.
    """

    color: int
    kind: int
    terrain: int
    jelly: int
    lock: int
    crate: int
    floor: str
    piece: str
    cover: str
    tile_count: int
    gravity: Direction
    belt: Direction | None
    portal: int
    source: str


def _way_to(place: Place, x: int, y: int) -> Direction:
    across, down = place[0] - x, place[1] - y
    if abs(across) >= abs(down):
        return Direction.RIGHT if across > 0 else Direction.LEFT
    return Direction.DOWN if down > 0 else Direction.UP


def _number_portals(routes: list[list[Route]]) -> dict[Place, int]:
    ends = [
        ((x, y), route.portal)
        for y, row in enumerate(routes)
        for x, route in enumerate(row)
        if route.portal
    ]
    return {place: number for number, pair in enumerate(ends, 1) for place in pair}


def match3_looks(
    cells: NDArray[np.void], pieces: Sequence[Piece], routes: list[list[Route]]
) -> list[list[tuple[Any, ...]]]:
    """The arguments of the painter for each cell: one `Look`."""
    names, portals = ["", *(piece.name for piece in pieces)], _number_portals(routes)

    def look_at(x: int, y: int, route: Route) -> Look:
        _, color, kind, terrain, jelly, lock, crate, _, floor, piece, cover, count = rows[y][x]
        layers = jelly, lock, crate, names[floor], names[piece], names[cover], count
        belt = None if route.belt is None else _way_to(route.belt, x, y)
        ways = route.gravity, belt, portals.get((x, y), 0), (route.source or "").strip("+")
        return Look(color, kind, terrain, *layers, *ways)

    rows = cells.tolist()
    return [[(look_at(x, y, r),) for x, r in enumerate(row)] for y, row in enumerate(routes)]
