"""Many environments of 2048, stepped by one call into the library."""

from collections.abc import Sequence
from typing import Any

import numpy as np
from gymnasium import error, spaces
from gymnasium.utils import seeding
from gymnasium.vector import AutoresetMode, VectorEnv
from gymnasium.vector.utils import batch_space
from numpy.typing import ArrayLike, NDArray

from .._arguments import INT32_MAX, integer
from .._batch2048 import Batch2048
from .._enums import Direction
from .._errors import ArgumentError
from .._game2048 import Game2048
from ._env import MAX_ILLEGAL, METADATA, Info, checked_render_mode, next_seed, open_game, render
from ._env2048 import MASKS, face_values, rank_space

Array = NDArray[Any]
# Each row of MASKS as one word, because NumPy gathers words much faster than rows.
_PACKED_MASKS = MASKS.view(np.uint32).ravel()


class VectorEnv2048(VectorEnv[Array, Any, Array]):
    """What ``gymnasium.make_vec`` gives for 2048.

    It returns what a ``SyncVectorEnv`` of `Env2048` would, in every autoreset mode. It takes no
    ``level``: for one, pass ``vectorization_mode="sync"``.
    """

    def __init__(
        self,
        num_envs: int = 1,
        *,
        autoreset_mode: AutoresetMode | str = AutoresetMode.NEXT_STEP,
        max_episode_steps: int | None = None,
        render_mode: str | None = None,
        illegal_reward: float = 0.0,
        max_illegal: int = MAX_ILLEGAL,
        **rules: Any,
    ) -> None:
        if "level" in rules:
            raise ArgumentError(
                "a batch takes no level; pass vectorization_mode='sync' to make_vec"
            )
        self.num_envs = count = integer(num_envs, "num_envs", 2**24, 1)
        self.autoreset_mode = AutoresetMode(autoreset_mode)
        self.metadata = {**METADATA, "autoreset_mode": self.autoreset_mode}
        self.render_mode = checked_render_mode(render_mode)
        self._max_steps = max_episode_steps and integer(
            max_episode_steps, "max_episode_steps", INT32_MAX
        )
        self._illegal_reward = float(illegal_reward)
        self._max_illegal = integer(max_illegal, "max_illegal", INT32_MAX, 1)

        self._easel = open_game(Game2048, None, rules)
        self._batch = Batch2048(np.zeros(count, np.uint64), self._easel.rules)
        self.single_action_space = spaces.Discrete(len(Direction))
        self.single_observation_space = rank_space(self._easel.rules)
        self.action_space = batch_space(self.single_action_space, count)
        self.observation_space = batch_space(self.single_observation_space, count)

        self._generators: dict[int, np.random.Generator] = {}
        self._everyone = np.ones(count, np.bool_)
        self._scores = np.zeros(count, np.int64)
        self._steps = np.zeros(count, np.int32)
        self._illegal_runs = np.zeros(count, np.int32)
        self._legal = np.zeros(count, np.uint8)
        self._ended = np.zeros(count, np.bool_)

    def reset(
        self, *, seed: int | Sequence[int | None] | None = None, options: Info | None = None
    ) -> tuple[Array, Info]:
        """Deals new games: all, or those where ``options["reset_mask"]`` is true.

        One seed gives ``seed + i`` to environment ``i``; a list gives each its own.
        """
        seeds = self._spread(seed)
        chosen = np.array((options or {}).get("reset_mask", self._everyone))
        if chosen.dtype != np.bool_ or chosen.shape != (self.num_envs,):
            raise ArgumentError(f"reset_mask must be an array of {self.num_envs} bools")
        indices = chosen.nonzero()[0]
        self._generators |= {
            index: seeding.np_random(seeds[index])[0]
            for index in indices.tolist()
            if seeds[index] is not None or index not in self._generators
        }
        self._restart(indices)
        return self._observe(), self._info(chosen)

    def step(self, actions: ArrayLike) -> tuple[Array, Array, Array, Array, Info]:
        """Plays one action in each environment."""
        if len(self._generators) < self.num_envs:
            raise error.ResetNeeded("reset every environment before the first step")
        waiting = self._ended.nonzero()[0]
        if len(waiting) and self.autoreset_mode is AutoresetMode.DISABLED:
            raise error.ResetNeeded(f"environments {waiting} have ended; pass them in reset_mask")
        rewards = self._play(actions)
        if len(waiting):
            self._restart(waiting)
            rewards[waiting] = 0
        ranks = self._observe()
        terminated = self._legal == 0
        terminated[waiting] = False
        truncated = self._illegal_runs >= self._max_illegal
        if self._max_steps:
            truncated |= self._steps >= self._max_steps
        self._ended = terminated | truncated
        endings = {}
        if self.autoreset_mode is AutoresetMode.SAME_STEP and self._ended.any():
            endings = self._endings(ranks)
            self._restart(self._ended.nonzero()[0])
            ranks = self._observe()
        info = self._info() | endings
        return ranks, rewards, terminated, truncated, info

    def action_masks(self) -> NDArray[np.bool_]:
        """True for each legal action, indexed ``[environment, action]``."""
        return _PACKED_MASKS.take(self._legal).view(np.bool_).reshape(self.num_envs, -1)

    def render(self) -> tuple[Any, ...] | None:
        """A frame for each environment."""
        if self.render_mode is None:
            return None
        frames = []
        for board in face_values(self._easel.rules)[self._batch.observe()[0]]:
            self._easel.set_board(board)
            frames.append(render(self._easel, self.render_mode))
        return tuple(frames)

    def close_extras(self, **kwargs: Any) -> None:
        """Frees the batch."""
        self._batch.close()

    def _spread(self, seed: int | Sequence[int | None] | None) -> Sequence[int | None]:
        if seed is None:
            return [None] * self.num_envs
        if not isinstance(seed, Sequence):
            super().reset(seed=seed)
            return range(seed, seed + self.num_envs)
        if len(seed) != self.num_envs:
            raise ArgumentError(f"there are {len(seed)} seeds for {self.num_envs} environments")
        return seed

    def _play(self, actions: ArrayLike) -> Array:
        gained = self._batch.step(actions)
        illegal = self._legal >> np.asarray(actions, np.uint8) & 1 == 0
        self._illegal_runs += 1
        self._illegal_runs *= illegal
        self._steps += 1
        self._scores += gained
        rewards = gained.astype(np.float64)
        if self._illegal_reward:
            rewards[illegal] = self._illegal_reward
        return rewards

    def _restart(self, indices: Array) -> None:
        seeds = [next_seed(self._generators[index]) for index in indices.tolist()]
        self._batch.restart(indices, np.array(seeds, np.uint64))
        self._scores[indices] = self._steps[indices] = self._illegal_runs[indices] = 0
        self._ended[indices] = False

    def _observe(self) -> Array:
        ranks, self._legal = self._batch.observe()
        return ranks

    def _info(self, present: Array | None = None) -> Info:
        masks, scores = self.action_masks().view(np.int8), self._scores.copy()
        if present is None:
            present = self._everyone.copy()
        else:
            masks[~present] = scores[~present] = 0
        return {"action_mask": masks, "_action_mask": present, "score": scores, "_score": present}

    def _endings(self, ranks: Array) -> Info:
        ended, last = self._ended.copy(), np.full(self.num_envs, None, object)
        for index in ended.nonzero()[0]:
            last[index] = ranks[index]
        info = self._info(ended)
        return {"final_obs": last, "_final_obs": ended, "final_info": info, "_final_info": ended}
