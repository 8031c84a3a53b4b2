"""Gymnasium environments. Importing this module registers them.

They are ``gridgames/2048-v0``, ``gridgames/Mines-v1`` and ``gridgames/Match3-v1``, for which
``make_vec`` is native, and the earlier ``gridgames/Mines-v0`` and ``gridgames/Match3-v0``.
"""

try:
    import gymnasium
except ModuleNotFoundError as missing:
    missing.add_note("gridgames.gym needs Gymnasium, which the extra named gym installs.")
    raise

from ._env2048 import Env2048
from ._match3 import Match3Env
from ._match3_v1 import Match3EnvV1
from ._mines import MinesEnv, MinesEnvV1
from ._vector import NativeVectorEnv
from ._vector_2048 import VectorEnv2048
from ._vector_match3 import Match3VectorEnv
from ._vector_mines import MinesVectorEnv

__all__ = [
    "Env2048",
    "Match3Env",
    "Match3EnvV1",
    "Match3VectorEnv",
    "MinesEnv",
    "MinesEnvV1",
    "MinesVectorEnv",
    "NativeVectorEnv",
    "VectorEnv2048",
]


def _register(name: str, single: type, vector: type | None = None) -> None:
    gymnasium.register(
        f"gridgames/{name}",
        f"{__name__}:{single.__name__}",
        vector_entry_point=None if vector is None else f"{__name__}:{vector.__name__}",
    )
    # Gymnasium warns of any id that has a later version under the same name, which would stop
    # programs that treat warnings as errors. So a later version is filed under a name of its own.
    spec = gymnasium.spec(f"gridgames/{name}")
    if spec.version:
        spec.name = name


_register("2048-v0", Env2048, VectorEnv2048)
_register("Mines-v0", MinesEnv)
_register("Mines-v1", MinesEnvV1, MinesVectorEnv)
_register("Match3-v0", Match3Env)
_register("Match3-v1", Match3EnvV1, Match3VectorEnv)
