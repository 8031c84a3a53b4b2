"""Each block of Python in the manual is an excerpt of a file, or a typed program that runs."""

import re
import subprocess
import sys

import pytest
from support import ROOT, type_errors

SOURCES = [path.read_text(encoding="utf-8") for path in ROOT.glob("bindings/python/**/*.py")]
PROGRAMS = {
    f"{page.stem.replace('-', '_')}_{number}": block
    for page in sorted([*ROOT.glob("README.md"), *ROOT.glob("docs/*.md")])
    for number, block in enumerate(
        re.findall(r"^```python\n(.*?)^```", page.read_text(encoding="utf-8"), re.M | re.S), 1
    )
    if not any(block in source for source in SOURCES)
}


@pytest.mark.parametrize("program", PROGRAMS.values(), ids=PROGRAMS)
def test_it_runs(program, tmp_path):
    subprocess.run([sys.executable, "-W", "error", "-c", program], cwd=tmp_path, check=True)


def test_mypy_accepts_them_all(tmp_path):
    assert PROGRAMS
    assert type_errors(PROGRAMS, tmp_path) == []
