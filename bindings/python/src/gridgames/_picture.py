"""Draws a board, for notebooks and ``rgb_array``. Each distinct cell is drawn once."""

import functools
import zlib
from collections.abc import Callable
from typing import Any, SupportsIndex

import numpy as np
from PIL import Image, ImageDraw, ImageFont

from ._arguments import integer
from ._enums import Direction, MinesKind, Terrain, TileKind
from ._looks import Look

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

    def badge(self, color: str, label: object, x: float, y: float) -> None:
        """A small label on a disc, centred at those shares of the side."""
        self._draw.regular_polygon((x * _SIDE, y * _SIDE, _SIDE * 0.17), 32, 0, color)
        font = ImageFont.load_default(_SIDE * min(0.28, 0.5 / len(str(label))))
        self._draw.text((x * _SIDE, y * _SIDE), str(label), _PAPER, font, "mm", stroke_width=1)

    def arrow(self, color: str, direction: Direction) -> None:
        """An arrowhead at the edge that it points to."""
        across, down = ((0, -1), (1, 0), (0, 1), (-1, 0))[direction]
        centre = _SIDE * (0.5 + 0.37 * across), _SIDE * (0.5 + 0.37 * down)
        self._draw.regular_polygon((centre, _SIDE * 0.13), 3, -90 * direction, color)


def _paint_2048(pen: _Pen, value: int) -> None:
    if value <= 0:
        pen.square(_STONE if value else _GROUND)
        return
    rank = value.bit_length()
    pen.square(f"hsl({(80 - 22 * rank) % 360}, 70%, {max(45, 94 - 6 * rank)}%)")
    pen.text(_INK if rank < 7 else _PAPER, value, 0.45)


def _paint_mines(pen: _Pen, kind: int, adjacent: int) -> None:
    covered = kind in (MinesKind.COVERED, MinesKind.FLAG, MinesKind.QUESTION, MinesKind.WRONG_FLAG)
    gone_off = {MinesKind.EXPLODED.value: _COLORS[0], MinesKind.SURVIVED.value: _COLORS[3]}
    pen.square(gone_off.get(kind, "#9fb0c8" if covered else "#eae7e0"))
    if adjacent:
        pen.text((_COLORS[1], _COLORS[2], _COLORS[0], *_COLORS[4:], _INK)[adjacent - 1], adjacent)
    elif kind == MinesKind.FLAG:
        pen.flag(_COLORS[0])
    elif kind in (MinesKind.QUESTION, MinesKind.WRONG_FLAG):
        pen.text(_INK, "?" if kind == MinesKind.QUESTION else "X")
    elif kind == MinesKind.MINE or kind in gone_off:
        pen.disc(_INK, 0.5)
        pen.bar(_INK, 0.7, 0.07)
        pen.bar(_INK, 0.07, 0.7)


def _shade_of(name: str, lightness: int) -> str:
    """A colour for a piece, which is the same in every level that has that name."""
    return f"hsl({zlib.crc32(name.lower().encode()) % 360}, 45%, {lightness}%)"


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
    elif kind:
        pen.disc(_STONE, 0.78)  # a special that is tapped has no colour
    if kind in (TileKind.ROW_STRIPE, TileKind.COLUMN_STRIPE):
        pen.bar("white", *((0.8, 0.12) if kind == TileKind.ROW_STRIPE else (0.12, 0.8)))
    elif kind in (TileKind.WRAPPED, TileKind.WRAPPED_ARMED):
        pen.frame("white" if kind == TileKind.WRAPPED else _INK, 0.36)
    elif kind == TileKind.SEEKER:
        pen.disc("white", 0.36)
        pen.disc(_INK, 0.16)


def _paint_piece(pen: _Pen, look: Look) -> None:
    """A tile or block that the level defines shows the start of its name, and its count."""
    if look.crate:
        pen.square(_shade_of(look.piece, 35), 0.84)
    elif look.color:
        _paint_tile(pen, look.color, look.kind)
    else:
        pen.disc(_shade_of(look.piece, 35), 0.78)
    pen.text(_INK if look.color else _PAPER, look.piece[:3], 0.3)
    if (count := look.crate or look.tile_count) > 1:
        pen.badge(_INK, count, 0.8, 0.8)


def _paint_ground(pen: _Pen, look: Look) -> None:
    if look.terrain == Terrain.WALL:
        pen.square(_STONE)
    elif look.floor:
        pen.square(_shade_of(look.floor, 75 if look.jelly == 1 else 62))
    else:
        pen.square((_GROUND, "#f6c3dd", "#e995c1")[min(look.jelly, 2)])


def _paint_route(pen: _Pen, look: Look) -> None:
    if look.gravity is not Direction.DOWN:
        pen.arrow("#8b8f98", look.gravity)
    if look.belt is not None:
        pen.arrow(_INK, look.belt)
    if look.portal:
        pen.badge(_COLORS[4], look.portal, 0.2, 0.8)
    if look.source:
        pen.badge(_COLORS[2], look.source, 0.2, 0.2)


def _paint_match3(pen: _Pen, look: Look) -> None:
    if look.terrain == Terrain.HOLE:
        return
    _paint_ground(pen, look)
    if look.piece:
        _paint_piece(pen, look)
    elif look.crate:
        pen.square("#b98a53", 0.8)
        pen.text(_INK, look.crate, 0.45)
    else:
        _paint_tile(pen, look.color, look.kind)
    if look.lock:
        pen.frame(_shade_of(look.cover, 45) if look.cover else _INK, 0.9)
    if look.cover:
        pen.badge(
            _shade_of(look.cover, 35), look.cover[0] + str(look.lock) * (look.lock > 1), 0.8, 0.2
        )
    _paint_route(pen, look)


@functools.lru_cache(maxsize=1024)
def _sprite(paint: Callable[..., None], size: int, fields: tuple[Any, ...]) -> Any:
    pen = _Pen()
    paint(pen, *fields)
    return np.asarray(pen.image.resize((size, size), Image.Resampling.LANCZOS))


# By each game's C name: its painter, and the usual cell size.
_STYLES: dict[str, tuple[Callable[..., None], int]] = {
    "gg_2048": (_paint_2048, 80),
    "gg_mines": (_paint_mines, 28),
    "gg_match3": (_paint_match3, 44),
}


def draw(
    game: str, looks: list[list[tuple[Any, ...]]], cell_size: SupportsIndex | None, staggered: bool
) -> Image.Image:
    """The picture of a board of that game. If ``staggered``, odd rows lie half a cell right."""
    paint, usual = _STYLES[game]
    height, width = len(looks), len(looks[0])
    fitting = max(2, min(usual, _LARGEST_PICTURE // max(width, height)))
    size = fitting if cell_size is None else integer(cell_size, "cell_size", _SIDE, 1)
    shift = size // 2 if staggered else 0
    picture = Image.new("RGB", (width * size + shift, height * size), _PAPER)
    for y, row in enumerate(looks):
        strip = np.hstack([_sprite(paint, size, cell) for cell in row])
        picture.paste(Image.fromarray(strip), (y % 2 * shift, y * size))
    return picture
