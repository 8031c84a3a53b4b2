"""Checks what callers pass, so that nothing is silently truncated, wrapped or read past its end."""

import enum
import functools
import operator
import secrets
from typing import Any, SupportsIndex, TypeVar

import numpy as np
from numpy.typing import ArrayLike, NDArray

from ._errors import ArgumentError

INT32_MAX = 2**31 - 1
UINT32_MAX = 2**32 - 1
UINT64_MAX = 2**64 - 1
_BOOLS = (bool, np.bool_)

Member = TypeVar("Member", bound=enum.IntEnum)
Item = TypeVar("Item", bound=np.integer[Any])


def wrong_type(name: str, wanted: str, value: object) -> TypeError:
    """The error for a value of the wrong type."""
    return TypeError(f"{name} must be {wanted}, not {type(value).__name__}")


def _shown(value: object) -> str:
    return "huge" if isinstance(value, int) and value.bit_length() > 128 else repr(value)


def any_integer(value: SupportsIndex, name: str) -> int:
    """A Python or NumPy integer as an ``int``. A bool is taken for a mistake."""
    if isinstance(value, _BOOLS) or not hasattr(value, "__index__"):
        raise wrong_type(name, "an integer", value)
    return operator.index(value)


def integer(value: SupportsIndex, name: str, high: int, low: int = 0) -> int:
    """An integer from ``low`` to ``high``."""
    number = value if type(value) is int else any_integer(value, name)
    if low <= number <= high:
        return number
    raise ArgumentError(f"{name} is {_shown(number)}; it must be from {low} to {high}")


def switch(value: Any, name: str) -> bool:
    """A bool, 0 or 1."""
    if isinstance(value, _BOOLS):
        return bool(value)
    if not hasattr(value, "__index__"):
        raise wrong_type(name, "True or False", value)
    return bool(integer(value, name, 1))


def seed_or_fresh(seed: SupportsIndex | None) -> int:
    """The seed given, or a random one."""
    return secrets.randbits(64) if seed is None else integer(seed, "seed", UINT64_MAX)


@functools.cache
def _spellings(kind: type[enum.IntEnum]) -> dict[object, Any]:
    return {key: member for member in kind for key in (member.name.lower(), member.value)}


def choice(value: SupportsIndex | str, name: str, kind: type[Member]) -> Member:
    """The member of ``kind`` that is given as itself, by number, or by name in any case."""
    key: object
    if type(value) is int or type(value) is kind:
        key = value
    elif isinstance(value, str):
        key = value.lower()
    elif isinstance(value, enum.Enum) or not hasattr(value, "__index__"):
        raise wrong_type(name, f"a {kind.__name__} or its name", value)
    else:
        key = any_integer(value, name)
    member: Member | None = _spellings(kind).get(key)
    if member is None:
        allowed = ", ".join(member.name.lower() for member in kind)
        raise ArgumentError(f"{name} is {_shown(value)}; it must be one of {allowed}")
    return member


def binary(data: bytes | bytearray | memoryview, name: str) -> bytes:
    """A private copy of anything that exposes bytes."""
    try:
        return bytes(memoryview(data))
    except TypeError:
        raise wrong_type(name, "bytes", data) from None


@functools.cache
def limits(item: np.dtype[Any]) -> tuple[int, int]:
    """The highest and lowest value of a NumPy integer type, in the order of `integer`."""
    return int(np.iinfo(item).max), int(np.iinfo(item).min)


def integers(
    values: ArrayLike, name: str, item: type[Item], high: int | None = None
) -> NDArray[Item]:
    """A private, contiguous copy, which no other thread can change after it has been checked."""
    largest, low = limits(np.dtype(item))
    high = largest if high is None else high
    # Without a dtype, NumPy makes floats of an empty list, or of integers on both sides of 2**63.
    array = np.asarray(values, dtype=None if hasattr(values, "__array__") else object)
    if array.dtype == object:
        checked = [integer(value, f"an item of {name}", high, low) for value in array.flat]
        return np.array(checked, item).reshape(array.shape)
    if array.dtype.kind not in "iu":
        raise TypeError(f"{name} must hold integers, not {array.dtype}")
    if array.size:
        integer(int(array.min()), f"an item of {name}", high, low)
        integer(int(array.max()), f"an item of {name}", high, low)
    return array.astype(item, order="C")


def shaped(array: NDArray[Any], name: str, *shape: int) -> NDArray[Any]:
    """The array, which must have this shape or be the same items in a row."""
    if array.shape != shape and array.shape != (np.prod(shape),):
        raise ArgumentError(f"{name} has shape {array.shape}; it must have shape {shape}")
    return array.reshape(shape)


def flat(array: NDArray[Any], name: str) -> NDArray[Any]:
    """The array, which must have one dimension."""
    if array.ndim != 1:
        raise ArgumentError(f"{name} has shape {array.shape}; it must be a flat list")
    return array


def text_bytes(text: str | bytes) -> bytes:
    """A level's text as the library reads it."""
    if not isinstance(text, str | bytes):
        raise wrong_type("text", "str or bytes", text)
    return text.encode(errors="backslashreplace") if isinstance(text, str) else text
