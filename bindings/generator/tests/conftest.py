import shutil
import subprocess
import sys
from pathlib import Path

import pytest

HERE = Path(__file__).resolve().parent
ROOT = HERE.parents[2]
FOLDERS = ["python/src/gridgames", "lua/gridgames", "js/src", "csharp"]


class Checkout:
    """A copy of the headers and the generator, which a test may change."""

    def __init__(self, root):
        self.root = root
        shutil.copytree(ROOT / "include", root / "include")
        shutil.copytree(ROOT / "bindings/generator", root / "bindings/generator")
        shutil.copy(ROOT / "bindings/generate.py", root / "bindings")
        for folder in FOLDERS:
            (root / "bindings" / folder).mkdir(parents=True)

    def add_to_headers(self, code):
        with (self.root / "include/gridgames/gridgames.h").open("a") as header:
            header.write(code)

    def generate(self, *arguments):
        command = [sys.executable, self.root / "bindings/generate.py", *arguments]
        return subprocess.run(command, capture_output=True, text=True, check=False)


@pytest.fixture
def checkout(tmp_path):
    return Checkout(tmp_path)


@pytest.fixture(scope="session")
def generated(tmp_path_factory):
    """The root of a checkout whose copies were generated from the headers and awkward.h."""
    copy = Checkout(tmp_path_factory.mktemp("generated"))
    copy.add_to_headers((HERE / "awkward.h").read_text())
    copy.generate().check_returncode()
    return copy.root
