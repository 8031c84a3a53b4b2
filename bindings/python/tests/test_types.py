"""What a user's type checker makes of the package."""

import re

from support import type_errors

HEAD = """\
import numpy as np
import gridgames as gg
import gridgames.gym
game, mines, match3, n = gg.Game2048(), gg.Mines(), gg.Match3(), np.int64(1)
"""
RIGHT = [
    'game.move("left"), game.move(gg.Direction.UP), game.move(3), game.move(n)',
    "game.move(np.argmax([1, 2])), game.set_cell(n, np.uint8(1), np.int32(2)), game.restart(n)",
    'gg.Mines("expert", seed=np.uint64(1), width=np.int16(40), topology="hex").reveal(n, n)',
    'gg.Match3(specials="tap", goal_colors=np.array([5, 5]), undo_limit=n).tick(n)',
    'match3.swap(n, n, n, n - 1), match3.set_cell(n, n, color=n, kind="wrapped")',
    'game.apply([gg.Action.move("up"), gg.Action.set_cell(n, n, 2)]), match3.end("won")',
    "gg.Solver2048(game, budget=n).hint(game, n), gg.MinesSolver(mines).advise(mines, (n, n))",
    "gg.Batch(mines, np.arange(3)).get_game(n).reveal(n, n), gg.Batch2048([1]).step([n])",
    "gridgames.gym.Match3EnvV1(move_ms=n).reset()[0]['board'].sum()",
    "gridgames.gym.MinesVectorEnv(n).reset(seed=n)[0].sum()",
]
WRONG = [
    'game.move("lfet")',
    'gg.Action.slide("lfet")',
    "game.move(gg.Solver2048().hint(game))",
    "mines.reveal(1.5, 0)",
    'gg.Mines("exprt")',
    'gg.Mines(topology="hexagonal")',
    "gg.Match3(colours=5)",
    'match3.end("playing")',
    'gg.MinesSolver().sample(mines, 0, 0, "sfae")',
    "gg.Batch(mines, [1]).set_game(0, game)",
]


def test_mistakes_are_caught_and_nothing_else(tmp_path):
    program = HEAD + "\n".join(RIGHT + WRONG)
    report = "\n".join(type_errors({"user": program}, tmp_path))
    numbers = re.findall(r"^user\.py:(\d+): error", report, re.M)
    assert {program.splitlines()[int(number) - 1] for number in numbers} == set(WRONG), report


def test_what_is_accepted_runs():
    exec(HEAD + "\n".join(RIGHT))
