"""Opens the C library that is packed beside this file."""

import sys
from pathlib import Path
from types import SimpleNamespace
from typing import Any

import cffi

from ._declarations import DECLARATIONS


def _find_library() -> str:
    name = "libgridgames" + {"darwin": ".dylib", "win32": ".dll"}.get(sys.platform, ".so")
    # An editable install spreads the package over two folders.
    for folder in sys.modules[__name__.rpartition(".")[0]].__path__:
        if (path := Path(folder, name)).exists():
            return str(path)
    raise ImportError(f"{name} is missing; build it by running 'pip install .' in the checkout")


ffi: Any = cffi.FFI()
ffi.cdef(DECLARATIONS)
lib: Any = ffi.dlopen(_find_library())


def _functions(prefix: str) -> SimpleNamespace:
    names = (name for name in dir(lib) if name.startswith(prefix))
    return SimpleNamespace(**{name.removeprefix(prefix): getattr(lib, name) for name in names})


# Each game's functions without their prefix, so that what the games share is written once.
api_2048 = _functions("gg_2048_")
api_2048_batch = _functions("gg_2048_batch_")
api_mines = _functions("gg_mines_")
api_match3 = _functions("gg_match3_")
api_game = _functions("gg_game_")
api_replay = _functions("gg_replay_")
api_batch = _functions("gg_batch_")
api_beat = _functions("gg_beat_")


def library_version() -> str:
    """The version of the C library, as ``major.minor.patch``."""
    packed = lib.gg_version()
    return f"{packed >> 16}.{packed >> 8 & 255}.{packed & 255}"
