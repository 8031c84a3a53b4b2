import subprocess
import sys
from pathlib import Path

import numpy as np

import gridgames as gg

ROOT = Path(__file__).resolve().parents[3]
SOLVERS = {gg.Game2048: gg.Solver2048, gg.Mines: gg.MinesSolver, gg.Match3: gg.Match3Solver}
FACTORY = """
preset: specials
move_limit: 8
piece moss: block hurt=beside+blast unhurt=put:moss
piece ice: cover count=2 hurt=match+beside+blast
piece fuse: tile colored count=9 turn=count zero=lose
piece jam: floor
source s: fuse chance=20 max=2
goal_pieces: moss all
goal_fired: wrapped+bomb 1
portal: 0,4 > 5,0
belt: 1,2 2,2 3,2
pieces:
. fuse . . . .
. . . . ice .
. . . . . .
. . jam . . .
. . . . . .
moss moss . . . .
sources:
+ + s + + +
. . . . . .
. . . . . .
. . . . . .
. . . . . .
. . . . . .
"""


def other_level(name):
    """A level with other rules than an environment's default ones, which fits its spaces."""
    if "2048" in name:
        return "base: 3\nboard:\n3 3 0 0\n0 # 0 0\n0 0 6 0\n0 0 0 0"
    return "mines: 14" if "Mines" in name else "time_limit_ms: 7000\ngoal_colors: A 9"


def type_errors(programs, folder):
    """The lines that ``mypy --strict`` prints about those programs, which are given by name."""
    for name, program in programs.items():
        (folder / f"{name}.py").write_text(program, encoding="utf-8")
    cache = ROOT / ".build/python/mypy-users"
    command = [sys.executable, "-m", "mypy", "--strict", "--no-error-summary", "--cache-dir", cache]
    done = subprocess.run([*command, "."], cwd=folder, capture_output=True, text=True, check=False)
    return (done.stdout + done.stderr).splitlines()


def next_action(game):
    """An action that is legal now, and that draws if it is a game's first."""
    if isinstance(game, gg.Game2048):
        return game.move, (*game.legal_moves(), "up")[:1]
    if isinstance(game, gg.Match3):
        swaps = game.legal_swaps()
        return (game.swap, swaps[0]) if swaps else (game.settle, ())
    layout = game.layout
    safe = np.argwhere((game.board == -1) & (True if layout is None else ~layout))
    return game.reveal, safe[0][::-1] if len(safe) else (0, 0)


def play(game, actions=1):
    for _ in range(actions):
        action, arguments = next_action(game)
        result = action(*arguments)
    return result


def snapshot(game):
    return game.save(), game.undo_count, game.redo_count, list(game.events)
