"""Carries C structs to and from records and arrays, by the names of their fields."""

import dataclasses
import difflib
import enum
import functools
import typing
from collections.abc import Callable, Mapping, Sequence
from typing import Any, NamedTuple, TypeVar

import numpy as np
from numpy.typing import NDArray

from ._arguments import choice, integer, integers, limits, shaped, switch, wrong_type
from ._errors import ArgumentError, check
from ._library import api_game, ffi

Record = TypeVar("Record")

_ANY_POINTER = ffi.typeof("void *")


class Codec(NamedTuple):
    """Annotates a field that is not spelled as in C. ``write`` takes a value and its name."""

    read: Callable[[Any], Any]
    write: Callable[[Any, str], int] | None = None


def _hints(record: type) -> dict[str, Any]:
    """The type of each field, or its codec."""
    hints = typing.get_type_hints(record, include_extras=True).items()
    return {name: getattr(hint, "__metadata__", [hint])[0] for name, hint in hints}


_fields: Callable[[Any], dict[str, Any]] = functools.cache(_hints)


def _item_type(c_type: Any) -> np.dtype[Any]:
    name: str = c_type.cname
    return np.dtype(name.removesuffix("_t"))


def dtype_of(struct: str, names: Sequence[str] | None = None) -> np.dtype[np.void]:
    """The structured dtype with the layout of a C struct of integers, and all or some fields."""
    fields = {
        name: (_item_type(field.type), field.offset)
        for name, field in ffi.typeof(struct).fields
        if name != "reserved" and (names is None or name in names)
    }
    formats, offsets = zip(*fields.values(), strict=True)
    return np.dtype(
        {"names": [*fields], "formats": formats, "offsets": offsets, "itemsize": ffi.sizeof(struct)}
    )


def address(array: NDArray[Any]) -> Any:
    """A pointer to a contiguous array, which C accepts for any type of item."""
    return ffi.from_buffer(_ANY_POINTER, array)


def cell_array(
    board: Any, dtype: np.dtype[np.void], shape: tuple[int, int], main_field: str
) -> NDArray[np.void]:
    """A checked copy, in the layout of C, of a structured array or of one field's plain values.

    Fields that are not given are zero.
    """
    names = board.dtype.names if isinstance(board, np.ndarray) else None
    fields = {name: board[name] for name in names} if names else {main_field: board}
    cells = np.zeros(shape, dtype)
    for name, values in fields.items():
        if name not in (dtype.names or ()):
            raise ArgumentError(f"a cell has no field {name!r}; it has {dtype.names}")
        cells[name] = shaped(integers(values, "the board", dtype[name].type), "the board", *shape)
    return cells


def _read_field(kind: Any, value: Any) -> Any:
    if isinstance(kind, Codec):
        return kind.read(value)
    if isinstance(value, int | float):
        return kind(value)
    return tuple(value) if typing.get_origin(kind) is tuple else read(kind, value)


def read(record: type[Record], struct: Any, **given: object) -> Record:
    """The record whose fields, those not ``given``, are the struct's of the same names."""
    fields = _fields(record).items()
    found = {n: _read_field(kind, getattr(struct, n)) for n, kind in fields if n not in given}
    return record(**found, **given)


def _checked_list(value: Any, name: str, kind: Any, c_type: Any) -> list[int]:
    """A ``tuple[int, ...]`` may be short, and is filled with zeros."""
    if isinstance(value, str) or not isinstance(value, Sequence | np.ndarray):
        raise wrong_type(name, "a sequence of integers", value)
    bounds = limits(_item_type(c_type.item))
    items = [integer(item, f"an item of {name}", *bounds) for item in value]
    missing, may_be_short = c_type.length - len(items), ... in typing.get_args(kind)
    if missing < 0 or (missing and not may_be_short):
        wanted = f"at most {c_type.length}" if may_be_short else c_type.length
        raise ArgumentError(f"{name} has {len(items)} items; it must have {wanted}")
    return items + [0] * missing


def _checked_field(value: Any, name: str, kind: Any, c_type: Any) -> int | list[int]:
    if isinstance(kind, Codec) and kind.write:
        return kind.write(value, name)
    if c_type.kind == "array":
        return _checked_list(value, name, kind, c_type)
    if kind is bool:
        return switch(value, name)
    if issubclass(kind, enum.IntEnum):
        return int(choice(value, name, kind))
    return integer(value, name, *limits(_item_type(c_type)))


def write(struct: Any, record: type, values: Mapping[str, object]) -> None:
    """Sets fields through a pointer to a struct, checked against the record that mirrors it."""
    kinds, c_fields = _fields(record), dict(ffi.typeof(struct).item.fields)
    for name, value in values.items():
        if name not in kinds:
            guess = "".join(
                f" (did you mean {n!r}?)" for n in difflib.get_close_matches(name, kinds, 1)
            )
            raise TypeError(f"{record.__name__} has no {name!r}{guess}; it has {', '.join(kinds)}")
        setattr(struct, name, _checked_field(value, name, kinds[name], c_fields[name].type))


def fetch_list(call: Callable[..., int], item: str, cause: str = "") -> Any:
    """The C array that ``call(buffer, capacity, count)`` fills, or None if it is rejected."""
    count = ffi.new("size_t *")
    if not check(call(ffi.NULL, 0, count), cause):
        return None
    items = ffi.new(f"{item}[]", count[0])
    check(call(items, len(items), count), cause)
    return items


def fetch_bytes(call: Callable[..., int], cause: str = "") -> bytes | None:
    """As `fetch_list`, for a file."""
    data = fetch_list(call, "char", cause)
    return None if data is None else bytes(ffi.buffer(data))


@dataclasses.dataclass(frozen=True)
class RuleBook:
    """How one game and its rules are spelled, in C and here."""

    api: Any
    game: str
    kind: int
    record: type
    presets: type[enum.IntEnum]

    @functools.cached_property
    def struct(self) -> str:
        """The C type of the rules."""
        return f"{self.game}_rules"

    def typed(self, any_game: Any) -> Any:
        """The typed name of a ``gg_game`` of this kind."""
        return getattr(api_game, self.game.replace("gg_", "as_"))(any_game)

    def compose(self, preset: Any, changes: Mapping[str, object]) -> Any:
        """The C rules of a preset or a whole record, with changes."""
        rules = ffi.new(f"{self.struct} *")
        if isinstance(preset, self.record):
            preset, changes = next(iter(self.presets)), {**vars(preset), **changes}
        elif not isinstance(preset, str | self.presets):
            wanted = f"a name, a {self.presets.__name__} or a {self.record.__name__}"
            raise wrong_type("preset", wanted, preset)
        number = choice(preset, "preset", self.presets)
        check(self.api.rules_init(rules, ffi.sizeof(self.struct), number))
        write(rules, self.record, changes)
        return rules
