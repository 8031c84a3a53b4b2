"""A C compiler confirms what each language makes of its copy: constants, sizes, offsets, types."""

import re
import runpy
import subprocess
from pathlib import Path

import cffi
import pytest

HERE = Path(__file__).resolve().parent
WASM_TYPES = {"float32": "float", "float64": "double", "char": "char"}


def confirm(root, conditions, *flags):
    # These show that the conditions reach the end of the copy, and inside its unions.
    assert "GG_AWKWARD_BOTH == 19" in conditions
    assert "offsetof(gg_overlaid, high) == 8" in conditions
    code = "".join(f'_Static_assert({condition}, "{condition}");\n' for condition in conditions)
    headers = ["-I", root / "include", "-include", "gridgames/gridgames.h"]
    command = ["clang", *flags, *headers, "-fsyntax-only", "-xc", "-"]
    subprocess.run(command, input=code, text=True, check=True)


def output_of(*command, **options):
    return subprocess.check_output(command, text=True, **options).splitlines()


def typescript_field(struct, name, offset, kind, length):
    member = f"(({struct} *)0)->{name}"
    item = f"{member}[0]" if length else member
    yield f"offsetof({struct}, {name}) == {offset}"
    yield f"sizeof({member}) == {length or 1} * sizeof({item})"
    if kind == "pointer":
        yield f"__builtin_classify_type({item}) == __builtin_classify_type((void *)0)"
    else:
        c_type = kind if kind.startswith("gg_") else WASM_TYPES.get(kind, f"{kind}_t")
        yield f"_Generic({item}, {c_type}: 1, size_t: {int(kind == 'uint32')})"


def typescript_conditions(root):
    text = (root / "bindings/js/src/declarations.ts").read_text()
    for name, value in re.findall(r"export const (GG_\w+) = (.+);", text):
        yield f"{name} == {value}"
    for struct, size, body in re.findall(r"(?s)(\w+): \{\n +size: (\d+),(.*?)\n  \},", text):
        yield f"sizeof({struct}) == {size}"
        for field in re.findall(
            r'(\w+): \{ offset: (\d+), type: "(\w+)"(?:, length: (\d+))?', body
        ):
            yield from typescript_field(struct, *field)


@pytest.fixture(scope="module")
def ffi(generated):
    ffi = cffi.FFI()
    copy = generated / "bindings/python/src/gridgames/_declarations.py"
    ffi.cdef(runpy.run_path(copy)["DECLARATIONS"])
    return ffi


def structs_of(ffi):
    return {name: fields for name in ffi.list_types()[1] if (fields := ffi.typeof(name).fields)}


def constants_of(ffi):
    lib = ffi.dlopen(None)
    return {name: getattr(lib, name) for name in dir(lib) if name.startswith("GG_")}


def test_typescript_on_wasm32(generated):
    confirm(generated, [*typescript_conditions(generated)], "--target=wasm32-wasi")


def test_a_wrong_layout_would_be_noticed(generated):
    with pytest.raises(subprocess.CalledProcessError):
        confirm(
            generated,
            [*typescript_conditions(generated)],
            "--target=x86_64-linux-gnu",
            "-ffreestanding",
        )


def test_csharp_on_mono(generated):
    program, copy = generated / "describe.exe", generated / "bindings/csharp/GridGames.cs"
    output_of("mcs", "-unsafe", "-warnaserror", f"-out:{program}", copy, HERE / "Describe.cs")
    confirm(generated, output_of("mono", program))


def test_python(generated, ffi):
    conditions = [f"{name} == {value}" for name, value in constants_of(ffi).items()]
    for struct, fields in structs_of(ffi).items():
        conditions.append(f"sizeof({struct}) == {ffi.sizeof(struct)}")
        conditions += [f"offsetof({struct}, {name}) == {field.offset}" for name, field in fields]
    confirm(generated, conditions)


def test_lua(generated, ffi):
    asked = {name: f"ffi.C.{name}" for name in constants_of(ffi)}
    for struct, fields in structs_of(ffi).items():
        asked[f"sizeof({struct})"] = f'ffi.sizeof "{struct}"'
        asked |= {f"offsetof({struct}, {n})": f'ffi.offsetof("{struct}", "{n}")' for n, _ in fields}
    script = 'local ffi = require "ffi"; ffi.cdef(require "declarations")\n'
    script += "".join(f'print("{in_c} == " .. {in_lua})\n' for in_c, in_lua in asked.items())
    confirm(
        generated, output_of("luajit", "-", input=script, cwd=generated / "bindings/lua/gridgames")
    )
