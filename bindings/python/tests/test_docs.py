"""Each block of Python in the manual is a program that runs, or an excerpt of a file."""

import re
import subprocess
import sys

import pytest
from support import ROOT

BLOCKS = [
    pytest.param(block, id=f"{page.name}-{number}")
    for page in sorted([*ROOT.glob("README.md"), *ROOT.glob("docs/*.md")])
    for number, block in enumerate(
        re.findall(r"^```python\n(.*?)^```", page.read_text(encoding="utf-8"), re.M | re.S), 1
    )
]


@pytest.mark.parametrize("block", BLOCKS)
def test_block(block, tmp_path):
    sources = (path.read_text(encoding="utf-8") for path in ROOT.glob("bindings/**/*.py"))
    if not any(block in source for source in sources):
        subprocess.run([sys.executable, "-W", "error", "-c", block], cwd=tmp_path, check=True)


def test_the_manual_has_blocks():
    assert BLOCKS
