"""Where a C compiler puts each member of a struct."""

from dataclasses import dataclass

from .api import Array, Scalar, Struct, Type

SCALAR_SIZES = {
    "char": 1,
    "float": 4,
    "double": 8,
    **{f"{sign}int{bits}_t": bits // 8 for sign in ("", "u") for bits in (8, 16, 32, 64)},
}


@dataclass(frozen=True)
class Field:
    """A named member, at its offset in bytes."""

    name: str
    type: Type
    offset: int


@dataclass(frozen=True)
class Layout:
    """How a type lies in memory. The members of an anonymous struct or union count as fields."""

    size: int
    alignment: int
    fields: tuple[Field, ...] = ()


def round_up(size: int, alignment: int) -> int:
    """The first multiple of ``alignment`` from ``size`` on."""
    return size + -size % alignment


def layout_of(c_type: Type, pointer_size: int) -> Layout:
    """The layout on a platform that aligns every number and pointer to its own size."""
    match c_type:
        case Struct():
            return layout_of_struct(c_type, pointer_size)
        case Array(item, length):
            one = layout_of(item, pointer_size)
            return Layout(one.size * length, one.alignment)
        case Scalar(name) if name in SCALAR_SIZES:
            return Layout(SCALAR_SIZES[name], SCALAR_SIZES[name])
    return Layout(pointer_size, pointer_size)


def layout_of_struct(struct: Struct, pointer_size: int) -> Layout:
    """Members follow each other in a struct, and all start at 0 in a union."""
    fields, end, alignment = [], 0, 1
    for member in struct.members:
        inner = layout_of(member.type, pointer_size)
        offset = 0 if struct.is_union else round_up(end, inner.alignment)
        if member.name:
            fields.append(Field(member.name, member.type, offset))
        else:
            fields += [Field(f.name, f.type, offset + f.offset) for f in inner.fields]
        end, alignment = max(end, offset + inner.size), max(alignment, inner.alignment)
    return Layout(round_up(end, alignment), alignment, tuple(fields))
