"""Shows that an installed package is whole. The argument gridgames.gym checks that extra too."""

import sys
from importlib import metadata, resources
from pathlib import Path

import gridgames

assert Path(gridgames.__file__).is_relative_to(Path(sys.prefix).resolve()), gridgames.__file__
assert gridgames.__version__ == metadata.version("gridgames")
assert resources.files(gridgames).joinpath("py.typed").is_file()
assert gridgames.Game2048.from_text("2 2\n0 0").move("left")
assert gridgames.Mines(seed=1).reveal(4, 4)
assert gridgames.Match3(seed=1).to_image().width > 0

if "gridgames.gym" in sys.argv:
    import gymnasium

    assert gymnasium.make("gridgames.gym:gridgames/2048-v0").reset(seed=1)[0].any()
