"""Pickles from release 1.0 look for these classes here."""

from ._match3_solver import Match3Solver, Report, Spread
from ._mines_solver import MinesHint, MinesSolver
from ._solver2048 import Solver2048

__all__ = ["Match3Solver", "MinesHint", "MinesSolver", "Report", "Solver2048", "Spread"]
