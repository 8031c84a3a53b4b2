"""Reads the public headers."""

import operator
import re
from collections.abc import Callable
from pathlib import Path

from pycparser import CParser, c_ast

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
from .layout import SCALAR_SIZES

STANDARD_TYPEDEFS = [name for name in (*SCALAR_SIZES, "size_t") if name.endswith("_t")]
OPERATORS: dict[str, Callable[[int, int], int]] = {
    "<<": operator.lshift,
    "|": operator.or_,
    "+": operator.add,
    "-": operator.sub,
    "*": operator.mul,
}


def plain_c(path: Path, seen: set[Path]) -> str:
    """A header without comments, directives or marks, after the headers that it includes.

    Lines keep their numbers, so that an error points into the header.
    """
    if path in seen:
        return ""
    seen.add(path)

    def blank(pattern: str, text: str) -> str:
        return re.sub(pattern, lambda found: " " + "\n" * found[0].count("\n"), text)

    text = blank(r"(?s)/\*.*?\*/|//[^\n]*", path.read_text(encoding="utf-8"))
    names = re.findall(r'(?m)^#include "(.+)"', text)
    included = "".join(plain_c(path.parent / name, seen) for name in names)
    text = blank(r"(?s)#ifdef __cplusplus.*?#endif", text)
    text = blank(r"(?m)^#(.*\\\n)*.*|\bGG_API\b|\bGG_EXTENSION\b", text)
    return f'{included}#line 1 "{path.name}"\n{text}'


class Reader:
    """Turns syntax into an Api, and remembers the names that later declarations may use."""

    def __init__(self, syntax: list[c_ast.Node]) -> None:
        self.api = Api(syntax)
        self.constants: dict[str, int] = {}
        self.types: dict[str, Type] = {n: Scalar(n) for n in (*SCALAR_SIZES, "size_t", "void")}

    def declare(self, node: c_ast.Node) -> None:
        """Takes in one declaration at the top level."""
        match node:
            case c_ast.Decl(type=c_ast.Enum() as enum):
                self.api.enums.append(self.enum(enum))
            case c_ast.Decl(name=str(name), type=c_ast.FuncDecl() as function):
                self.api.functions[name] = self.function(function)
            case c_ast.Typedef():
                named = self.types[node.name] = self.type(node.type)
                if isinstance(named, Handle) and named not in self.api.handles:
                    self.api.handles.append(named)
                elif isinstance(named, Struct) and named not in self.api.structs:
                    self.api.structs.append(named)
            case _:
                raise unsupported(node, "declaration")

    def enum(self, node: c_ast.Enum) -> dict[str, int]:
        """The constants of an enum."""
        values, value = {}, -1
        for constant in node.values.enumerators:
            value = self.number(constant.value) if constant.value else value + 1
            values[constant.name] = self.constants[constant.name] = value
        return values

    def number(self, node: c_ast.Node) -> int:
        """The value of a constant expression."""
        match node:
            case c_ast.Constant(type="int", value=digits):
                return int(digits, 0)
            case c_ast.ID(name=name):
                return self.constants[name]
            case c_ast.UnaryOp(op="-", expr=operand):
                return -self.number(operand)
            case c_ast.BinaryOp(op=sign, left=left, right=right) if sign in OPERATORS:
                return OPERATORS[sign](self.number(left), self.number(right))
        raise unsupported(node, "constant")

    def type(self, node: c_ast.Node) -> Type:
        """The type that a declarator spells."""
        match node:
            case c_ast.TypeDecl():
                return self.type(node.type)
            case c_ast.IdentifierType(names=[name]) if name in self.types:
                return self.types[name]
            case c_ast.PtrDecl():
                return Pointer(self.type(node.type))
            case c_ast.ArrayDecl(type=c_ast.TypeDecl() as item, dim=length) if length:
                return Array(self.type(item), self.number(length))
            case c_ast.FuncDecl():
                return self.function(node)
            case c_ast.Struct(name=str(name), decls=None):
                return Handle(name)
            case c_ast.Struct(decls=list(members)) | c_ast.Union(decls=list(members)):
                variables = tuple(map(self.variable, members))
                return Struct(node.name or "", variables, isinstance(node, c_ast.Union))
        raise unsupported(node, "type")

    def variable(self, node: c_ast.Node) -> Variable:
        """A member or a parameter."""
        if not isinstance(node, c_ast.Decl) or node.bitsize:
            raise unsupported(node, "member or parameter")
        return Variable(node.name or "", self.type(node.type))

    def function(self, node: c_ast.FuncDecl) -> Function:
        """A signature. It may pass only numbers and pointers, which every language passes alike."""
        match node.args:
            case c_ast.ParamList(params=[c_ast.Typename(type=only)]) if self.type(only) == Scalar(
                "void"
            ):
                parameters: tuple[Variable, ...] = ()
            case c_ast.ParamList(params=declared):
                parameters = tuple(map(self.variable, declared))
            case _:
                raise unsupported(node, "function")
        result = self.type(node.type)
        if not all(
            isinstance(t, Scalar | Pointer) for t in (result, *(p.type for p in parameters))
        ):
            raise unsupported(node, "function")
        return Function(result, parameters)


def unsupported(node: c_ast.Node, what: str) -> UnsupportedError:
    """The error for a piece of syntax that the bindings cannot express."""
    return UnsupportedError(f"{node.coord}: no binding can express this {what}")


def read_api(header: Path) -> Api:
    """Everything that a header declares, with the headers that it includes."""
    # The parser must know which words are types, but not what they stand for.
    preamble = "".join(f"typedef int {name};\n" for name in STANDARD_TYPEDEFS)
    syntax = CParser().parse(preamble + plain_c(header, set())).ext
    reader = Reader(list(syntax[len(STANDARD_TYPEDEFS) :]))
    for node in reader.api.syntax:
        reader.declare(node)
    return reader.api
