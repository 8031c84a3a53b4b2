"""Writes the P/Invoke declarations. They keep to C# 7 and need no marshalling, to suit Unity."""

from collections.abc import Iterable, Iterator

from .api import (
    Api,
    Array,
    Function,
    Handle,
    Pointer,
    Scalar,
    Struct,
    Type,
    UnsupportedError,
    Variable,
)
from .layout import Field, layout_of

SCALARS = {
    "char": "byte",
    "int8_t": "sbyte",
    "uint8_t": "byte",
    "int16_t": "short",
    "uint16_t": "ushort",
    "int32_t": "int",
    "uint32_t": "uint",
    "int64_t": "long",
    "uint64_t": "ulong",
    "size_t": "UIntPtr",
}
# The keywords of C# that C lacks, and so may use as names.
KEYWORDS = """
    abstract as base bool byte catch checked class decimal delegate event explicit false finally
    fixed foreach implicit in interface internal is lock namespace new null object operator out
    override params private protected public readonly ref sbyte sealed stackalloc string this throw
    true try typeof uint ulong unchecked unsafe ushort using virtual
"""
LIBRARY = """\
// Where a program cannot load a library, the library is linked into the program.
#if ((UNITY_IOS || UNITY_TVOS || UNITY_WEBGL) && !UNITY_EDITOR) || GODOT_IOS || __IOS__
public const string Library = "__Internal";
#else
public const string Library = "gridgames";
#endif
"""


def block(head: str, lines: Iterable[str]) -> list[str]:
    """The lines, indented between braces."""
    return [head, "{", *(f"    {line}".rstrip() for line in lines), "}"]


def escape(name: str) -> str:
    """A name of C as an identifier of C#."""
    return f"@{name}" if name in KEYWORDS.split() else name


def spell(c_type: Type) -> str:
    """A type of C as the type of C# that has the same bytes."""
    match c_type:
        case Scalar(name):
            return SCALARS.get(name, name)
        case Struct(name) | Handle(name):
            return name
        case Pointer(Function()):
            return "IntPtr"
        case Pointer(target):
            return f"{spell(target)}*"
    raise UnsupportedError(f"C# has no type for {c_type}")


def signature(name: str, function: Function) -> str:
    """What follows the modifiers of a method or a delegate."""
    parameters = ", ".join(f"{spell(p.type)} {escape(p.name)}" for p in function.parameters)
    return f"{spell(function.result)} {name}({parameters});"


def write_field(field: Field) -> str:
    """A fixed buffer holds only numbers, so an array of structs has a type of its own."""
    match field.type:
        case Array(Scalar() as item, length):
            return f"public fixed {spell(item)} {escape(field.name)}[{length}];"
        case Array():
            return f"public {field.name}_array {escape(field.name)};"
    return f"public {spell(field.type)} {escape(field.name)};"


def write_array(name: str, array: Array) -> list[str]:
    """A struct with one field for each item, and an indexer."""
    item = spell(array.item)
    check = f"if ((uint)index >= {array.length}) throw new IndexOutOfRangeException();"
    place = f"fixed ({item}* items = &item0)"
    accessors = [
        *block("get", [check, f"{place} return items[index];"]),
        *block("set", [check, f"{place} items[index] = value;"]),
    ]
    items = [f"public {item} item{index};" for index in range(array.length)]
    indexer = block(f"public {item} this[int index]", accessors)
    head = f"public struct {name}_array"
    return ["", "[StructLayout(LayoutKind.Sequential)]", *block(head, [*items, "", *indexer])]


def write_struct(struct: Struct) -> list[str]:
    """The runtime lays out a plain struct for its platform. One with a union needs offsets."""
    layout = layout_of(struct, pointer_size=8)
    if all(member.name for member in struct.members) and not struct.is_union:
        kind, lines = "Sequential", [write_field(field) for field in layout.fields]
    elif layout.fields == layout_of(struct, pointer_size=4).fields:
        kind = f"Explicit, Size = {layout.size}"
        lines = [f"[FieldOffset({f.offset})] {write_field(f)}" for f in layout.fields]
    else:
        raise UnsupportedError(f"{struct.name} has a union, so it may hold no pointer or size_t")
    for field in layout.fields:
        if isinstance(field.type, Array) and not isinstance(field.type.item, Scalar):
            lines += write_array(field.name, field.type)
    head = f"public unsafe struct {struct.name}"
    return [f"[StructLayout(LayoutKind.{kind})]", *block(head, lines), ""]


def write_callbacks(owner: str, variables: Iterable[Variable]) -> Iterator[str]:
    """A delegate type for each pointer to a function, named after the place that takes it."""
    for variable in variables:
        if isinstance(variable.type, Pointer) and isinstance(variable.type.target, Function):
            name = f"{owner.removesuffix(f'_set_{variable.name}')}_{variable.name}"
            yield "[UnmanagedFunctionPointer(CallingConvention.Cdecl)]"
            yield f"public unsafe delegate {signature(name, variable.type.target)}"
            yield ""


def write_class(api: Api) -> Iterator[str]:
    """The members of the class that holds the constants and functions."""
    yield from LIBRARY.splitlines()
    for enum in api.enums:
        yield ""
        yield from (f"public const int {name} = {value};" for name, value in enum.items())
    for name, function in api.functions.items():
        yield ""
        yield "[DllImport(Library, CallingConvention = CallingConvention.Cdecl)]"
        yield f"public static extern {signature(name, function)}"


def write_namespace(api: Api) -> Iterator[str]:
    """Every type, and then the class."""
    yield "// Handles, which are only ever pointed at."
    yield from (f"public struct {handle.name} {{ }}" for handle in api.handles)
    yield ""
    for struct in api.structs:
        yield from write_struct(struct)
        yield from write_callbacks(struct.name, struct.members)
    for name, function in api.functions.items():
        yield from write_callbacks(name, function.parameters)
    yield from block("public static unsafe class Native", write_class(api))


def write(api: Api) -> Iterator[str]:
    """The lines of the file."""
    yield "// The names are those of C, so the headers are the reference. It needs unsafe code."
    yield from ("using System;", "using System.Runtime.InteropServices;", "")
    yield from block("namespace GridGames", write_namespace(api))
