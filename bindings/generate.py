#!/usr/bin/env python3
"""Turns the public headers into the declarations that cffi and LuaJIT read.

Neither has a preprocessor, so comments, directives and export marks are dropped. The layout is
normalised, so only a change to the API changes the output.
"""

import argparse
import re
import sys
import textwrap
from collections.abc import Iterator
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
NOTICE = "Generated from the headers by bindings/generate.py. Do not edit."
TEMPLATES = {
    "bindings/python/src/gridgames/_declarations.py": '"""{}"""\n\nDECLARATIONS = """\n{}\n"""\n',
    "bindings/lua/gridgames/declarations.lua": "-- {}\nreturn [[\n{}\n]]\n",
}


def read_header(path: Path, seen: set[Path]) -> str:
    """The plain C of a header, after that of the headers it includes, each taken once."""
    if path in seen:
        return ""
    seen.add(path)
    text = re.sub(r"/\*.*?\*/|//[^\n]*", " ", path.read_text(encoding="utf-8"), flags=re.DOTALL)
    names = re.findall(r'^#include "(.+)"', text, flags=re.MULTILINE)
    included = [read_header(path.parent / name, seen) for name in names]
    text = re.sub(r"#ifdef __cplusplus.*?#endif", "", text, flags=re.DOTALL)
    return "".join(included) + re.sub(r"^#.*|\bGG_API\b", "", text, flags=re.MULTILINE)


def lay_out(code: str) -> Iterator[str]:
    """Gives one line to each member, and wraps functions as the line length demands."""
    for match in re.finditer(r"([^;{]+)(?:\{([^}]*)\}([^;]*))?;", " ".join(code.split())):
        head, body, tail = match.groups()
        if body is None:
            yield from textwrap.wrap(f"{head.strip()};", 100, subsequent_indent="    ")
            continue
        members = re.findall(r"[^,]+,?" if "enum" in head.split() else r"[^;]+;", body.strip())
        yield f"{head.strip()} {{"
        yield from (f"    {member.strip()}" for member in members)
        yield f"}}{tail};"


def main() -> int:
    """Writes the copies, or checks them. Returns the exit status."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--check", action="store_true", help="fail if a copy is stale; write none")
    checking = parser.parse_args().check
    declarations = "\n".join(lay_out(read_header(ROOT / "include/gridgames/gridgames.h", set())))
    status = 0
    for name, template in TEMPLATES.items():
        path, text = ROOT / name, template.format(NOTICE, declarations)
        if not checking:
            path.write_text(text, encoding="utf-8", newline="\n")
        elif not path.exists() or path.read_text(encoding="utf-8") != text:
            print(f"{name} is stale; run bindings/generate.py", file=sys.stderr)
            status = 1
    return status


if __name__ == "__main__":
    sys.exit(main())
