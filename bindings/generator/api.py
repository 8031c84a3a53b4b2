"""What the headers declare, in terms that suit any language."""

from dataclasses import dataclass, field

from pycparser import c_ast


@dataclass(frozen=True)
class Scalar:
    """A number, ``char`` or ``void``, by its name in C. A typedef is replaced by what it means."""

    name: str


@dataclass(frozen=True)
class Handle:
    """A struct whose members are private."""

    name: str


@dataclass(frozen=True)
class Pointer:
    """A pointer to data or to a function."""

    target: "Type"


@dataclass(frozen=True)
class Array:
    """An array inside a struct."""

    item: "Type"
    length: int


@dataclass(frozen=True)
class Variable:
    """A member or a parameter. An anonymous struct or union is a member with an empty name."""

    name: str
    type: "Type"


@dataclass(frozen=True)
class Struct:
    """A struct or a union."""

    name: str
    members: tuple[Variable, ...]
    is_union: bool


@dataclass(frozen=True)
class Function:
    """The signature of a function or a callback."""

    result: "Type"
    parameters: tuple[Variable, ...]


Type = Scalar | Handle | Pointer | Array | Struct | Function


@dataclass
class Api:
    """Every declaration, in the order of the headers. ``syntax`` has them as they were parsed."""

    syntax: list[c_ast.Node]
    enums: list[dict[str, int]] = field(default_factory=list)
    handles: list[Handle] = field(default_factory=list)
    structs: list[Struct] = field(default_factory=list)
    functions: dict[str, Function] = field(default_factory=dict)


class UnsupportedError(Exception):
    """The headers use a part of C that a binding cannot express."""
