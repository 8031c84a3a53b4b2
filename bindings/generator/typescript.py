"""Writes the TypeScript that describes the WebAssembly module."""

from collections.abc import Iterator

from .api import Api, Array, Function, Scalar, Struct, Type
from .layout import Field, layout_of

POINTER_SIZE = 4

PREAMBLE = """
/** An address in the module's memory, or a callback's index in its table. NULL is 0. */
export type Pointer = number;
/** WebAssembly returns every integer as signed, so read a result of this type with `>>> 0`. */
export type Uint32 = number;
/** Likewise, read a result of this type with `BigInt.asUintN(64, result)`. */
export type Uint64 = bigint;
"""
PASSED_AS = {
    "void": "void",
    "uint32_t": "Uint32",
    "size_t": "Uint32",
    "int64_t": "bigint",
    "uint64_t": "Uint64",
}


def stored_as(c_type: Type) -> str:
    """A field's type: the name of a struct, "pointer", "char", or a number as DataView calls it."""
    match c_type:
        case Struct(name):
            return name
        case Scalar(name):
            renamed = {"size_t": "uint32", "float": "float32", "double": "float64"}
            return renamed.get(name, name.removesuffix("_t"))
    return "pointer"


def passed_as(c_type: Type) -> str:
    """The type of a parameter or a result."""
    return PASSED_AS.get(c_type.name, "number") if isinstance(c_type, Scalar) else "Pointer"


def describe(field: Field) -> str:
    """A field's entry in the table of its struct."""
    if isinstance(field.type, Array):
        what = f'type: "{stored_as(field.type.item)}", length: {field.type.length}'
    else:
        what = f'type: "{stored_as(field.type)}"'
    return f"{field.name}: {{ offset: {field.offset}, {what} }},"


def signature(function: Function) -> str:
    """The type of an exported function."""
    parameters = ", ".join(f"{p.name}: {passed_as(p.type)}" for p in function.parameters)
    return f"({parameters}) => {passed_as(function.result)}"


def write_constants(api: Api) -> Iterator[str]:
    """Each constant alone, and then with the others of its enum."""
    for enum in api.enums:
        yield from (f"export const {name} = {value};" for name, value in enum.items())
    yield "\n/** The constants of each enum, under the name of its first, which never changes. */"
    yield "export const enums = {"
    for enum in api.enums:
        yield f"  {next(iter(enum))}: {{"
        yield from (f"    {name}," for name in enum)
        yield "  },"
    yield "} as const;"


def write_structs(api: Api) -> Iterator[str]:
    """The size and fields of each struct."""
    yield "\n/** Sizes and offsets in bytes, on wasm32. The members of a union share an offset. */"
    yield "export const structs = {"
    for struct in api.structs:
        layout = layout_of(struct, POINTER_SIZE)
        yield from (f"  {struct.name}: {{", f"    size: {layout.size},", "    fields: {")
        yield from (f"      {describe(field)}" for field in layout.fields)
        yield from ("    },", "  },")
    yield "} as const;"


def write(api: Api) -> Iterator[str]:
    """The lines of the file."""
    yield PREAMBLE
    yield from write_constants(api)
    yield from write_structs(api)
    yield "\n/** The library's functions, as the module exports them. */"
    yield "export interface Functions {"
    yield from (f"  {name}: {signature(function)};" for name, function in api.functions.items())
    yield "}"
