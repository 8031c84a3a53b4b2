import graphlib
import re
from pathlib import Path

import gridgames as gg


def imported_modules(path):
    found = re.findall(r"^ *from \.(\w*) import (.*)", path.read_text(), re.MULTILINE)
    names = (module or names.partition("#")[0] for module, names in found)
    return set(re.findall(r"\w+", " ".join(names)))


def test_the_modules_import_each_other_in_no_circle():
    imports = {path.stem: imported_modules(path) for path in Path(gg.__file__).parent.glob("*.py")}
    assert "_picture" in imports["_game"]  # an import inside a function counts too
    graphlib.TopologicalSorter(imports).prepare()
