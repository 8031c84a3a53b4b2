"""The rules of 2048, Minesweeper and match-3, from a C library.

>>> game = Game2048(seed=1)
>>> for event in game.move("left"):
...     print(event.type, event.x, event.y)

``import gridgames.gym`` registers the Gymnasium environments.
"""

from ._batch import Batch2048
from ._enums import (
    Counter,
    Direction,
    EventType,
    FirstClick,
    GoalKind,
    Layer,
    Match3Preset,
    MinesKind,
    MinesPreset,
    Motion,
    Preset2048,
    Reason,
    Scoring,
    Shape,
    State,
    Status,
    Terrain,
    TileKind,
    Topology,
)
from ._errors import (
    ArgumentError,
    ClosedError,
    Error,
    FormatError,
    LimitError,
    OutOfMemoryError,
    ReentryError,
    VersionError,
)
from ._events import Event, Result
from ._game import Game
from ._game2048 import Cell2048, Game2048, Progress2048, Rules2048
from ._library import library_version as _library_version
from ._match3 import Goal, Match3, Match3Cell, Match3Progress, Match3Rules, Swap
from ._mines import Mines, MinesCell, MinesRules, MinesStats
from ._solvers import Match3Solver, MinesHint, MinesSolver, Report, Solver, Solver2048, Spread

__version__ = _library_version()
__all__ = [
    "ArgumentError",
    "Batch2048",
    "Cell2048",
    "ClosedError",
    "Counter",
    "Direction",
    "Error",
    "Event",
    "EventType",
    "FirstClick",
    "FormatError",
    "Game",
    "Game2048",
    "Goal",
    "GoalKind",
    "Layer",
    "LimitError",
    "Match3",
    "Match3Cell",
    "Match3Preset",
    "Match3Progress",
    "Match3Rules",
    "Match3Solver",
    "Mines",
    "MinesCell",
    "MinesHint",
    "MinesKind",
    "MinesPreset",
    "MinesRules",
    "MinesSolver",
    "MinesStats",
    "Motion",
    "OutOfMemoryError",
    "Preset2048",
    "Progress2048",
    "Reason",
    "ReentryError",
    "Report",
    "Result",
    "Rules2048",
    "Scoring",
    "Shape",
    "Solver",
    "Solver2048",
    "Spread",
    "State",
    "Status",
    "Swap",
    "Terrain",
    "TileKind",
    "Topology",
    "VersionError",
]
