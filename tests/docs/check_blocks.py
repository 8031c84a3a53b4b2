"""Checks the code and the levels in the README and the manual.

A C, C++ or CMake block is a whole program, which must build and exit with 0, or a verbatim excerpt
of a file in the repository. A block marked with a game's name must load as that game's text. The
README's example is also built by the README's commands. The bindings' own tests run the blocks in
their languages. Every link must lead to a file, and the README must link to every page.
"""

import re
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
COMPILERS = {"c": ["cc", "-std=c99"], "cpp": ["c++", "-std=c++11"]}
GAMES = ("2048", "mines", "match3")


def pages() -> list[Path]:
    return [ROOT / "README.md", ROOT / "CHANGELOG.md", *sorted((ROOT / "docs").glob("*.md"))]


def blocks(page: Path) -> Iterator[tuple[int, str, str]]:
    text = page.read_text(encoding="utf-8")
    for found in re.finditer(r"^ *```(\w+)\n(.*?)^ *```$", text, re.MULTILINE | re.DOTALL):
        yield text.count("\n", 0, found.start()) + 1, found[1], found[2]


def without_indentation(code: str) -> str:
    return "\n".join(line.strip() for line in code.strip().splitlines())


def is_excerpt(code: str) -> bool:
    folders = ("include", "src", "examples", "tests", "bench")
    patterns = ("*.[ch]*", "CMakeLists.txt")
    sources = (path for top in folders for name in patterns for path in (ROOT / top).rglob(name))
    wanted = without_indentation(code)
    return any(wanted in without_indentation(path.read_text(errors="replace")) for path in sources)


def run(*command: str | Path, stdin: str = "", cwd: Path = ROOT) -> str | None:
    """Returns the output of a command that fails."""
    done = subprocess.run(command, input=stdin, capture_output=True, text=True, cwd=cwd)
    return f"exit {done.returncode}: {done.stdout}{done.stderr}" if done.returncode else None


def build(language: str, source: Path, library: Path, program: Path) -> str | None:
    warnings = ["-Wall", "-Werror"]
    return run(*COMPILERS[language], *warnings, "-Iinclude", source, library, "-o", program)


def fault_in(language: str, code: str, library: Path, scratch: Path) -> str | None:
    if language in GAMES:
        return run(scratch / "read_text", language, stdin=code)
    if "int main(" not in code:
        return None if is_excerpt(code) else "neither a whole program nor an excerpt of a file"
    source = scratch / f"block.{language}"
    source.write_text(code, encoding="utf-8")
    return build(language, source, library, scratch / "block") or run(scratch / "block")


def linked_files(page: Path) -> set[Path]:
    targets = re.findall(r"\]\((?!https?:)([^)#]+)", page.read_text(encoding="utf-8"))
    return {(page.parent / target).resolve() for target in targets}


def follow_readme(folder: Path) -> str | None:
    """Saves the README's example as hello.c in a copy of the library, and runs its commands."""
    codes = [(language, code) for _, language, code in blocks(ROOT / "README.md")]
    for name in ("docs", "include", "pkgconfig", "src"):
        shutil.copytree(ROOT / name, folder / name)
    for name in ("CMakeLists.txt", "LICENSE"):
        shutil.copy(ROOT / name, folder)
    (folder / "hello.c").write_text(next(code for language, code in codes if language == "c"))
    return run("sh", "-ec", next(code for _, code in codes if "hello.c" in code), cwd=folder)


def check(library: Path, scratch: Path) -> Iterator[str | None]:
    yield build("c", ROOT / "tests/docs/read_text.c", library, scratch / "read_text")
    yield follow_readme(scratch / "checkout")
    readme = ROOT / "README.md"
    listed = {readme, *linked_files(readme)}
    for page in pages():
        yield None if page in listed else f"{page}: the README does not link to it"
        missing = sorted(str(path) for path in linked_files(page) if not path.exists())
        yield f"{page}: links to nothing: {missing}" if missing else None
        for line, language, code in blocks(page):
            if language in (*COMPILERS, *GAMES, "cmake"):
                fault = fault_in(language, code, library, scratch)
                yield fault and f"{page}:{line}: {fault}"


def main() -> int:
    with tempfile.TemporaryDirectory() as scratch:
        results = list(check(Path(sys.argv[1]).resolve(), Path(scratch)))
    faults = [fault for fault in results if fault]
    for fault in faults:
        print(fault, file=sys.stderr)
    print(f"docs: {len(results) - len(faults)} passed, {len(faults)} failed")
    return 1 if faults else 0


if __name__ == "__main__":
    sys.exit(main())
