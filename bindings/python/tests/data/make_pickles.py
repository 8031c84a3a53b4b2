"""Writes the pickles of the installed release, which every later one must open: one file a release.

Never write a release's file again. Each entry holds an object and what `describe` made of it.
"""

import dataclasses
import pickle
from pathlib import Path

import gymnasium
import numpy as np

import gridgames as gg
import gridgames.gym


def describe(thing):
    """What an object holds and does next, in plain values."""
    if isinstance(thing, gymnasium.Env):
        action = int(thing.unwrapped.action_masks().argmax())
        steps = thing.step(action), thing.reset()
        return [thing.observation_space.high.tolist(), *map(describe, steps)]
    if isinstance(thing, gg.Game):
        return [thing.save(), thing.seed, thing.cells.tolist(), str(thing)]
    if isinstance(thing, gg.Solver):
        return [thing.budget, repr(thing)]
    if isinstance(thing, gg.Result):
        return [bool(thing), thing.array.tolist(), [describe(event) for event in thing]]
    if dataclasses.is_dataclass(thing):
        return describe(vars(thing))
    if isinstance(thing, dict):
        return {name: describe(value) for name, value in thing.items()}
    if isinstance(thing, tuple):
        return [describe(item) for item in thing]
    return thing.tolist() if isinstance(thing, np.ndarray) else repr(thing)


def played_env(name):
    env = gymnasium.make(name).unwrapped
    env.reset(seed=1)
    env.step(int(env.action_masks().argmax()))
    return env


def things():
    game, mines = gg.Game2048(seed=1), gg.Mines(seed=1, topology="hex")
    match3 = gg.Match3("specials", seed=1, move_limit=5, goal_colors=[9])
    yield from (game.move("left"), mines.reveal(4, 4)[-1], match3.swap(*match3.legal_swaps()[0]))
    for each in game, mines, match3:
        yield from (each, each.rules, each.cell(1, 1))
    yield from (game.progress, mines.stats, match3.progress, gg.Swap(0, 0, 1, 0), gg.State.WON)
    solvers = gg.Solver2048(budget=9), gg.MinesSolver(mines.rules), gg.Match3Solver(match3.rules)
    yield from (*solvers, solvers[1].hint(mines), solvers[2].playtest(match3, 3, seed=1))
    yield from (played_env(f"gridgames/{name}-v0") for name in ("2048", "Mines", "Match3"))


if __name__ == "__main__":
    entries = [(pickle.dumps(thing, 4), describe(thing)) for thing in things()]
    with Path(__file__).with_name(f"{gridgames.__version__}.pickle").open("xb") as file:
        pickle.dump(entries, file, 4)
