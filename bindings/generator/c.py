"""Writes the plain C that cffi and LuaJIT read, neither of which has a preprocessor."""

import textwrap
from collections.abc import Iterator

from pycparser import c_ast
from pycparser.c_generator import CGenerator

from .api import Api


def block(head: str, lines: list[str], tail: str = "") -> list[str]:
    """The lines, indented between braces."""
    return [f"{head} {{", *(f"    {line}" for line in lines), f"}}{tail};"]


def members(node: c_ast.Struct | c_ast.Union) -> list[str]:
    """One line for each member, which is how the Lua binding finds a struct's fields."""
    return [line for member in node.decls or () for line in declaration(member)]


def declaration(node: c_ast.Node) -> list[str]:
    """The lines of a declaration, at the top level or inside a struct."""
    spell = CGenerator().visit
    match node:
        case c_ast.Decl(type=c_ast.Enum(values=values)):
            constants = "".join(map(spell, values.enumerators)).removesuffix(",\n")
            return block("enum", [line.strip() for line in constants.splitlines()])
        case c_ast.Decl(type=c_ast.Struct() | c_ast.Union() as anonymous):
            return block(type(anonymous).__name__.lower(), members(anonymous))
        case c_ast.Typedef(type=c_ast.TypeDecl(type=c_ast.Struct(decls=list()) as struct)):
            return block(f"typedef struct {struct.name}", members(struct), f" {node.name}")
    return textwrap.wrap(f"{spell(node)};", 100, subsequent_indent="    ")


def write(api: Api) -> Iterator[str]:
    """The lines of every declaration."""
    for node in api.syntax:
        yield from declaration(node)
