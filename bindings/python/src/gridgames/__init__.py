"""The rules of 2048, Minesweeper and match-3, from a C library.

>>> game = Game2048(seed=1)
>>> for event in game.move("left"):
...     print(event.type, event.x, event.y)

``import gridgames.gym`` registers the Gymnasium environments.
"""

from ._actions import Action
from ._batch import Batch, BatchShape, Observation
from ._batch2048 import Batch2048
from ._cells import Cell2048, Match3Cell
from ._enums import (
    ActionType,
    AdviceAction,
    BeatKind,
    BuiltInPiece,
    Counter,
    Direction,
    EventType,
    FindingKind,
    FirstClick,
    GoalKind,
    Layer,
    Match3Preset,
    Merge,
    MinesKind,
    MinesPreset,
    Motion,
    PieceProperty,
    Preset2048,
    Reason,
    Scoring,
    Shape,
    Slot,
    Specials,
    State,
    Status,
    Terrain,
    TileKind,
    Topology,
    Trigger,
    Wish,
    ZiniMethod,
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
from ._events import Beat, Event, Result
from ._game import Game
from ._game2048 import Game2048, Progress2048, Rules2048
from ._library import library_version as _library_version
from ._match3 import Goal, Match3, Match3Progress, Swap
from ._match3_rules import Match3Rules
from ._match3_solver import Match3Solver, Report, Spread
from ._mines import Mines, MinesCell, MinesRules, MinesStats, MinesView
from ._mines_solver import MinesAdvice, MinesHint, MinesSolver
from ._names import (
    DirectionName,
    EndName,
    FirstClickName,
    Match3PresetName,
    MergeName,
    MinesPresetName,
    Preset2048Name,
    ScoringName,
    SpecialsName,
    TerrainName,
    TileKindName,
    TopologyName,
    WishName,
    ZiniMethodName,
)
from ._network import Network2048, Training
from ._pieces import Finding, Piece, Route
from ._replay import Replay
from ._solver import Solver
from ._solver2048 import Solver2048

__version__ = _library_version()
__all__ = [
    "Action",
    "ActionType",
    "AdviceAction",
    "ArgumentError",
    "Batch",
    "Batch2048",
    "BatchShape",
    "Beat",
    "BeatKind",
    "BuiltInPiece",
    "Cell2048",
    "ClosedError",
    "Counter",
    "Direction",
    "DirectionName",
    "EndName",
    "Error",
    "Event",
    "EventType",
    "Finding",
    "FindingKind",
    "FirstClick",
    "FirstClickName",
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
    "Match3PresetName",
    "Match3Progress",
    "Match3Rules",
    "Match3Solver",
    "Merge",
    "MergeName",
    "Mines",
    "MinesAdvice",
    "MinesCell",
    "MinesHint",
    "MinesKind",
    "MinesPreset",
    "MinesPresetName",
    "MinesRules",
    "MinesSolver",
    "MinesStats",
    "MinesView",
    "Motion",
    "Network2048",
    "Observation",
    "OutOfMemoryError",
    "Piece",
    "PieceProperty",
    "Preset2048",
    "Preset2048Name",
    "Progress2048",
    "Reason",
    "ReentryError",
    "Replay",
    "Report",
    "Result",
    "Route",
    "Rules2048",
    "Scoring",
    "ScoringName",
    "Shape",
    "Slot",
    "Solver",
    "Solver2048",
    "Specials",
    "SpecialsName",
    "Spread",
    "State",
    "Status",
    "Swap",
    "Terrain",
    "TerrainName",
    "TileKind",
    "TileKindName",
    "Topology",
    "TopologyName",
    "Training",
    "Trigger",
    "VersionError",
    "Wish",
    "WishName",
    "ZiniMethod",
    "ZiniMethodName",
]
