"""Gymnasium environments. Importing this module registers them.

They are ``gridgames/2048-v0``, ``gridgames/Mines-v0`` and ``gridgames/Match3-v0``.
"""

try:
    import gymnasium
except ModuleNotFoundError as missing:
    missing.add_note("gridgames.gym needs Gymnasium, which the extra named gym installs.")
    raise

from ._env2048 import Env2048
from ._match3 import Match3Env
from ._mines import MinesEnv
from ._vector import VectorEnv2048

__all__ = ["Env2048", "Match3Env", "MinesEnv", "VectorEnv2048"]

gymnasium.register(
    "gridgames/2048-v0", f"{__name__}:Env2048", vector_entry_point=f"{__name__}:VectorEnv2048"
)
gymnasium.register("gridgames/Mines-v0", f"{__name__}:MinesEnv")
gymnasium.register("gridgames/Match3-v0", f"{__name__}:Match3Env")
