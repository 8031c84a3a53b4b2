"""The rules of a game of match-3."""

import dataclasses
from collections.abc import Iterable, Sequence
from typing import Annotated, Any, SupportsIndex, TypedDict

import numpy as np
from numpy.typing import NDArray

from ._arguments import choice, integer, wrong_type
from ._enums import Scoring, Specials
from ._names import ScoringName, SpecialsName
from ._structs import Codec

Integers = Sequence[SupportsIndex] | NDArray[np.integer[Any]]

MAX_COLORS = 8


def _read_specials(number: int) -> bool | Specials:
    return Specials.TAP if number == Specials.TAP else bool(number)


def _write_specials(value: Any, name: str) -> int:
    return int(value if isinstance(value, bool | np.bool_) else choice(value, name, Specials))


def _read_colors(bits: int) -> tuple[int, ...]:
    return tuple(color for color in range(1, MAX_COLORS + 1) if bits >> color - 1 & 1)


def _write_colors(colors: Any, name: str) -> int:
    if isinstance(colors, str) or not isinstance(colors, Iterable):
        raise wrong_type(name, "a sequence of colours", colors)
    checked = {integer(color, f"an item of {name}", MAX_COLORS, 1) for color in colors}
    return sum(1 << color - 1 for color in checked)


@dataclasses.dataclass(frozen=True)
class Match3Rules:
    """The rules of a game of match-3. A limit or goal of 0 is not set.

    ``tile_points`` is for up to 3, 4, 5, 6, and 7 or more tiles. ``goal_colors`` starts with
    colour 1, and ``layer_points`` is for jelly, ingredient, crate and lock. Those two and ``stars``
    may be given short. ``deal_colors`` lists the colours that are dealt; none means all.
    ``specials`` is False, True or `Specials.TAP`.
    """

    width: int
    height: int
    colors: int
    specials: Annotated[bool | Specials, Codec(_read_specials, _write_specials)]
    move_limit: int
    time_limit_ms: int
    scoring: Scoring
    tile_points: tuple[int, int, int, int, int]
    cascade_percent: int
    goal_score: int
    goal_jelly: bool
    goal_crates: bool
    goal_ingredients: int
    goal_colors: tuple[int, ...]
    stars: tuple[int, ...] = (0, 0, 0)
    layer_points: tuple[int, ...] = (0, 0, 0, 0)
    deal_colors: Annotated[tuple[int, ...], Codec(_read_colors, _write_colors)] = ()
    squares: bool = False
    play_on: bool = False
    finale: bool = False


class Match3Keywords(TypedDict, total=False):
    """The fields of `Match3Rules`, as keyword arguments."""

    width: SupportsIndex
    height: SupportsIndex
    colors: SupportsIndex
    specials: bool | Specials | SpecialsName
    move_limit: SupportsIndex
    time_limit_ms: SupportsIndex
    scoring: Scoring | ScoringName
    tile_points: Integers
    cascade_percent: SupportsIndex
    goal_score: SupportsIndex
    goal_jelly: bool
    goal_crates: bool
    goal_ingredients: SupportsIndex
    goal_colors: Integers
    stars: Integers
    layer_points: Integers
    deal_colors: Integers
    squares: bool
    play_on: bool
    finale: bool
