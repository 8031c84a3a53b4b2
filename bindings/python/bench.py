#!/usr/bin/env python3
"""Times the environments beside their peers, in one run.

    pip install ".[gym]" envpool open_spiel pgx tile-match-gym
    python bindings/python/bench.py [PEER...]

Every task plays random legal actions, gets an observation and the legal actions at each step, and
starts again when a game ends. Rates are steps for each second of CPU time, over all threads.
"""

import itertools
import random
import statistics
import sys
import time
from collections.abc import Iterator
from typing import Any

import gymnasium
import numpy as np

import gridgames.gym  # noqa: F401

# A task yields the number of steps that it has just made.
Task = Iterator[int]
# The work, our task, a peer's name, and its task.
Row = tuple[str, Task, str, Task]

ROUNDS = 15
SECONDS = 0.1
SIZES_OF_2048 = (64, 1024, 16384)
SIZE = 256


def single(name: str, **rules: Any) -> Task:
    """One of our environments, without the wrappers that check how it is called."""
    env = gymnasium.make(name, **rules).unwrapped
    _, info = env.reset(seed=1)
    while True:
        legal = info["action_mask"].nonzero()[0].tolist()
        _, _, terminated, truncated, info = env.step(random.choice(legal))
        if terminated or truncated:
            _, info = env.reset()
        yield 1


def pick(legal: Any, noise: Any) -> Any:
    """A random legal action for each game. The same expression serves NumPy and JAX."""
    return (legal * noise).argmax(axis=1)


def noise_tables(*shape: int) -> list[Any]:
    """Random weights for `pick`, made ahead so that neither side pays for a generator."""
    return [*np.random.default_rng(1).integers(1, 128, (61, *shape), np.int8)]


def vector(name: str, count: int, **rules: Any) -> Task:
    """What ``make_vec`` gives for one of our ids. Steps that only reset a game are not counted."""
    envs = gymnasium.make_vec(name, count, **rules)
    _, info = envs.reset(seed=1)
    for noise in itertools.cycle(noise_tables(*info["action_mask"].shape)):
        _, _, terminated, _, info = envs.step(pick(info["action_mask"], noise))
        yield count - int(np.count_nonzero(terminated))


def envpool_mines(count: int) -> Task:
    """EnvPool's Minesweeper, which has 10 mines on 10 by 10, with one worker thread."""
    import envpool

    envs = envpool.make_gymnasium("Minesweeper-v0", num_envs=count, num_threads=1)
    seen, _ = envs.reset()
    for noise in itertools.cycle(noise_tables(count, 100)):
        cells = pick(seen["action_mask"].reshape(count, -1), noise)
        seen, _, terminated, _, _ = envs.step(np.stack(np.divmod(cells, 10), 1, dtype=np.int32))
        yield count - int(np.count_nonzero(terminated))


def open_spiel() -> Task:
    """OpenSpiel's 2048 through its C++ state, which is faster than its ``rl_environment``."""
    import pyspiel

    game = pyspiel.load_game("2048")
    while True:
        state = game.new_initial_state()
        while not state.is_terminal():
            if state.is_chance_node():
                state.apply_action(random.choices(*zip(*state.chance_outcomes(), strict=True))[0])
                continue
            state.observation_tensor()
            state.apply_action(random.choice(state.legal_actions()))
            state.rewards()
            yield 1


def pgx_2048(count: int) -> Task:
    """Pgx's 2048 on the CPU, with the choice of action, the step and the reset compiled as one."""
    import jax
    import pgx
    from pgx.experimental import auto_reset

    jax.config.update("jax_platforms", "cpu")
    env = pgx.make("2048")
    step = jax.vmap(auto_reset(env.step, env.init))

    def advance(state: Any, key: Any, noise: Any) -> Any:
        keys = jax.random.split(key, count + 1)
        return step(state, pick(state.legal_action_mask, noise), keys[1:]), keys[0]

    compiled, key = jax.jit(advance), jax.random.PRNGKey(1)
    state = jax.jit(jax.vmap(env.init))(jax.random.split(key, count))
    for noise in itertools.cycle([*map(jax.numpy.asarray, noise_tables(count, 4))]):
        state, key = jax.block_until_ready(compiled(state, key, noise))
        yield count


def tile_match_gym() -> Task:
    """Tile-match-gym on the board of our ``specials`` preset."""
    from tile_match_gym.tile_match_env import TileMatchEnv

    env = TileMatchEnv(9, 9, 6, 30, ["cookie"], ["vertical_laser", "horizontal_laser", "bomb"])
    _, info = env.reset(seed=1)
    while True:
        _, _, ended, _, info = env.step(random.choice(info["effective_actions"]))
        if ended:
            _, info = env.reset()
        yield 1


def rate(task: Task) -> float:
    """Steps a second, over one round."""
    steps, calls, start = 0, 1, time.process_time()
    while (elapsed := time.process_time() - start) < SECONDS:
        steps += sum(itertools.islice(task, calls))
        calls += calls // 4 + 1
    return steps / elapsed


def compare(work: str, ours: Task, peer: str, theirs: Task) -> None:
    """Prints one row. The first round only warms up."""
    rounds = [(rate(ours), rate(theirs)) for _ in range(1 + ROUNDS)][1:]
    our_rate, their_rate = map(statistics.median, zip(*rounds, strict=True))
    ratio = statistics.median(mine / other for mine, other in rounds)
    print(f"{work:<40}{our_rate:>12,.0f}  {peer:<16}{their_rate:>10,.0f}{ratio:>8.1f}x", flush=True)


def beside_sync(work: str, game: str, **rules: Any) -> Row:
    """A native vector beside the ``SyncVectorEnv`` that the game's first version gets."""
    native, sync = (vector(f"gridgames/{game}-{v}", SIZE, **rules) for v in ("v1", "v0"))
    return f"{work}, {SIZE} environments", native, f"{game}-v0", sync


def rows() -> Iterator[Row]:
    """Every comparison. A task does nothing until it is timed."""
    yield "2048, one environment", single("gridgames/2048-v0"), "open_spiel", open_spiel()
    for n in SIZES_OF_2048:
        yield f"2048, {n} environments", vector("gridgames/2048-v0", n), "pgx", pgx_2048(n)
    mines = vector("gridgames/Mines-v1", SIZE, width=10, height=10, mines=10, first_click="any")
    yield f"Minesweeper, 10x10, {SIZE} environments", mines, "envpool", envpool_mines(SIZE)
    yield beside_sync("Minesweeper, beginner", "Mines")
    yield beside_sync("Minesweeper, expert", "Mines", preset="expert")
    match3 = single("gridgames/Match3-v1", preset="specials")
    yield "Match-3, specials, one environment", match3, "tile-match-gym", tile_match_gym()
    yield beside_sync("Match-3, specials", "Match3", preset="specials")
    yield beside_sync("Match-3, timed", "Match3", preset="timed")


def main() -> None:
    """Runs every comparison, or those whose peers are named on the command line."""
    print(f"{'Steps a second':<40}{'gridgames':>12}  Peer")
    for work, ours, peer, theirs in rows():
        if peer in (sys.argv[1:] or [peer]):
            compare(work, ours, peer, theirs)


if __name__ == "__main__":
    main()
