"""Draws a board, for notebooks and ``rgb_array``. Each distinct cell is drawn once."""

import functools
from collections.abc import Callable
from typing import Any

import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageDraw, ImageFont

from ._arguments import integer
from ._enums import MinesKind, Terrain, TileKind

_SIDE = 192  # cells are drawn this large and scaled down, which smooths their edges
_LARGEST_PICTURE = 1024
_PAPER, _INK, _GROUND, _STONE = "#f7f5f0", "#23272f", "#dcd8cf", "#4a4f5a"
_COLORS = ("#e5484d", "#3e7be0", "#30a46c", "#f0b400", "#8e4ec6", "#f2761b", "#12a5b8", "#e668b3")


class _Pen:
    """Draws centred shapes on one cell, with sizes as shares of its side."""

    def __init__(self) -> None:
        self.image = Image.new("RGB", (_SIDE, _SIDE), _PAPER)
        self._draw = ImageDraw.Draw(self.image)

    @staticmethod
    def _box(width: float, height: float) -> list[float]:
        return [_SIDE * (1 + offset) / 2 for offset in (-width, -height, width, height)]

    def square(self, color: str, size: float = 0.94) -> None:
        self._draw.rounded_rectangle(self._box(size, size), _SIDE // 10, color)

    def frame(self, color: str, size: float) -> None:
        self._draw.rounded_rectangle(self._box(size, size), _SIDE // 10, None, color, _SIDE // 16)

    def bar(self, color: str, width: float, height: float) -> None:
        self._draw.rectangle(self._box(width, height), color)

    def disc(self, color: str, size: float) -> None:
        self._draw.ellipse(self._box(size, size), color)

    def gem(self, color: str, corners: int) -> None:
        self._draw.regular_polygon((_SIDE // 2, _SIDE // 2, _SIDE * 0.39), corners, 0, color)

    def flag(self, color: str) -> None:
        self.bar(_INK, 0.06, 0.6)
        corners = ((0.53, 0.2), (0.53, 0.56), (0.2, 0.38))
        self._draw.polygon([(x * _SIDE, y * _SIDE) for x, y in corners], color)

    def text(self, color: str, label: object, size: float = 0.6) -> None:
        font = ImageFont.load_default(_SIDE * min(size, 1.3 / len(str(label))))
        centre = (_SIDE / 2, _SIDE / 2)
        self._draw.text(
            centre, str(label), color, font, "mm", stroke_width=int(len(str(label)) < 7)
        )


def _paint_2048(pen: _Pen, value: int) -> None:
    if value <= 0:
        pen.square(_STONE if value else _GROUND)
        return
    rank = value.bit_length()
    pen.square(f"hsl({(80 - 22 * rank) % 360}, 70%, {max(45, 94 - 6 * rank)}%)")
    pen.text(_INK if rank < 7 else _PAPER, value, 0.45)


def _paint_mines(pen: _Pen, kind: int, adjacent: int) -> None:
    covered = kind in (MinesKind.COVERED, MinesKind.FLAG, MinesKind.QUESTION, MinesKind.WRONG_FLAG)
    pen.square(_COLORS[0] if kind == MinesKind.EXPLODED else "#9fb0c8" if covered else "#eae7e0")
    if adjacent:
        pen.text((_COLORS[1], _COLORS[2], _COLORS[0], *_COLORS[4:], _INK)[adjacent - 1], adjacent)
    elif kind == MinesKind.FLAG:
        pen.flag(_COLORS[0])
    elif kind in (MinesKind.QUESTION, MinesKind.WRONG_FLAG):
        pen.text(_INK, "?" if kind == MinesKind.QUESTION else "X")
    elif kind in (MinesKind.MINE, MinesKind.EXPLODED):
        pen.disc(_INK, 0.5)
        pen.bar(_INK, 0.7, 0.07)
        pen.bar(_INK, 0.07, 0.7)


def _paint_tile(pen: _Pen, color: int, kind: int) -> None:
    if kind == TileKind.COLOR_BOMB:
        for ring, shade in enumerate((_INK, *_COLORS[:4])):
            pen.disc(shade, 0.75 - 0.15 * ring)
    elif kind == TileKind.INGREDIENT:
        pen.disc("#7a4a21", 0.7)
        pen.text(_PAPER, "i", 0.5)
    elif color:
        # Each colour has an outline of its own too, for those who cannot tell the colours apart.
        pen.gem(_COLORS[color - 1], (32, 4, 3, 6, 5, 8, 7, 10)[color - 1])
    if kind in (TileKind.ROW_STRIPE, TileKind.COLUMN_STRIPE):
        pen.bar("white", *((0.8, 0.12) if kind == TileKind.ROW_STRIPE else (0.12, 0.8)))
    elif kind in (TileKind.WRAPPED, TileKind.WRAPPED_ARMED):
        pen.frame("white" if kind == TileKind.WRAPPED else _INK, 0.36)


def _paint_match3(
    pen: _Pen, color: int, kind: int, terrain: int, jelly: int, lock: int, crate: int
) -> None:
    if terrain == Terrain.HOLE:
        return
    ground = (_GROUND, "#f6c3dd", "#e995c1")[min(jelly, 2)]
    pen.square(_STONE if terrain == Terrain.WALL else ground)
    _paint_tile(pen, color, kind)
    if crate:
        pen.square("#b98a53", 0.8)
        pen.text(_INK, crate, 0.45)
    if lock:
        pen.frame(_INK, 0.9)


@functools.lru_cache(maxsize=1024)
def _sprite(paint: Callable[..., None], size: int, fields: tuple[int, ...]) -> Any:
    pen = _Pen()
    paint(pen, *fields)
    return np.asarray(pen.image.resize((size, size), Image.Resampling.LANCZOS))


# By each game's C name: its painter, the fields that the painter takes, and the usual cell size.
_STYLES: dict[str, tuple[Callable[..., None], list[str], int]] = {
    "gg_2048": (_paint_2048, ["value"], 80),
    "gg_mines": (_paint_mines, ["kind", "adjacent"], 28),
    "gg_match3": (_paint_match3, ["color", "kind", "terrain", "jelly", "lock", "crate"], 44),
}


def draw(game: str, board: NDArray[np.void], cell_size: int | None, staggered: bool) -> Image.Image:
    """The picture of a board of that game. If ``staggered``, odd rows lie half a cell right."""
    paint, fields, usual = _STYLES[game]
    cells = board[fields]
    height, width = cells.shape
    fitting = max(2, min(usual, _LARGEST_PICTURE // max(cells.shape)))
    size = fitting if cell_size is None else integer(cell_size, "cell_size", _SIDE, 1)
    shift = size // 2 if staggered else 0
    picture = Image.new("RGB", (width * size + shift, height * size), _PAPER)
    for y, row in enumerate(cells):
        strip = np.hstack([_sprite(paint, size, cell) for cell in row.tolist()])
        picture.paste(Image.fromarray(strip), (y % 2 * shift, y * size))
    return picture
