"""Many environments of one game, stepped by one call into the library."""

import abc
import copy
from collections.abc import Callable, Sequence
from typing import Any, ClassVar, Generic, Self, SupportsIndex

import numpy as np
from gymnasium import error
from gymnasium.utils import seeding
from gymnasium.vector import AutoresetMode, VectorEnv
from gymnasium.vector.utils import batch_space
from numpy.typing import ArrayLike

from .._arguments import INT32_MAX, any_integer, integer
from .._errors import ArgumentError, LimitError
from ._env import Array, GameEnv, Info, Observed, Played, next_seed, render
from ._games import Games, Mask, Sight, row_of
from ._seating import Seating
from ._start import Start, checked_options

Seeds = SupportsIndex | Sequence[SupportsIndex | None] | Array | None
# What ``seeding.np_random`` gives: a generator, and the seed that it began from.
Stream = tuple[np.random.Generator, int]


class NativeVectorEnv(VectorEnv[Observed, Any, Array], Generic[Played, Observed], abc.ABC):
    """The base of what ``gymnasium.make_vec`` gives.

    It returns what a ``SyncVectorEnv`` of the single environment would, in every autoreset mode,
    and takes that environment's keywords. There is no checker for ``disable_env_checker`` to stop.
    """

    _single: ClassVar[Callable[..., GameEnv[Any, Any]]]

    def __init__(
        self,
        num_envs: SupportsIndex = 1,
        *,
        autoreset_mode: AutoresetMode | str = AutoresetMode.NEXT_STEP,
        max_episode_steps: SupportsIndex | None = None,
        disable_env_checker: bool | None = None,
        **keywords: Any,
    ) -> None:
        self.num_envs = count = integer(num_envs, "num_envs", 2**24, 1)
        self.autoreset_mode = AutoresetMode(autoreset_mode)
        steps = -1 if max_episode_steps is None else max_episode_steps
        self._max_steps = integer(steps, "max_episode_steps", INT32_MAX, -1)

        # One single environment, which never plays, holds all that the environments have in common.
        self._model = model = type(self)._single(**keywords)
        self.metadata = {**copy.deepcopy(model.metadata), "autoreset_mode": self.autoreset_mode}
        self.render_mode = model.render_mode
        self.single_action_space = model.action_space
        self.single_observation_space = model.observation_space
        self.action_space = batch_space(model.action_space, count)
        self.observation_space = batch_space(model.observation_space, count)

        from_rules = keywords.get("level") is None
        self._seating = Seating(self._open(model.game, np.zeros(count, np.uint64), from_rules))
        self._streams: dict[int, Stream] = {}
        self._everyone = np.ones(count, np.bool_)
        self._not_reset = set(range(count))
        self._steps = np.zeros(count, np.int32)
        self._illegal_runs = np.zeros(count, np.int32)
        self._ended = np.zeros(count, np.bool_)

    @abc.abstractmethod
    def _open(self, level: Played, seeds: Array, from_rules: bool) -> Games[Played]:
        """Deals a game for each seed. A level that is ``from_rules`` has no start position."""

    def reset(self, *, seed: Seeds = None, options: Info | None = None) -> tuple[Observed, Info]:
        """Deals new games: all, or those where ``options["reset_mask"]`` is true.

        One seed gives ``seed + i`` to environment ``i``; a list gives each its own. The other
        options are the single environment's.
        """
        seeds, options = self._spread(seed), checked_options(options)
        chosen = np.array(options.pop("reset_mask", self._everyone))
        if chosen.dtype != np.bool_ or chosen.shape != (self.num_envs,):
            raise ArgumentError(f"reset_mask must be an array of {self.num_envs} bools")
        start, indices = self._model._read_start(options), chosen.nonzero()[0]
        self._streams |= {
            index: seeding.np_random(seeds[index])
            for index in indices.tolist()
            if seeds[index] is not None or index not in self._streams
        }
        if isinstance(seeds, range):
            super().reset(seed=seeds.start)
        if len(indices):
            self._restart(indices, start)
        self._not_reset.difference_update(indices.tolist())
        sight = self._seating.observe()
        return sight.observations, self._info(sight, chosen)

    def step(self, actions: ArrayLike) -> tuple[Observed, Array, Array, Array, Info]:
        """Plays one action in each environment."""
        if self._not_reset:
            raise error.ResetNeeded("reset every environment before a step")
        waiting = self._ended.nonzero()[0]
        if len(waiting) and self.autoreset_mode is AutoresetMode.DISABLED:
            raise error.ResetNeeded(f"environments {waiting} have ended; pass them in reset_mask")
        rewards = self._play(actions)
        if len(waiting):
            self._restart(waiting)
            rewards[waiting] = 0
        sight = self._seating.observe()
        terminated = sight.ended
        terminated[waiting] = False
        truncated = self._illegal_runs >= self._model._max_illegal
        if self._max_steps > 0:
            truncated |= self._steps >= self._max_steps
        self._ended = terminated | truncated
        endings = {}
        if self.autoreset_mode is AutoresetMode.SAME_STEP and self._ended.any():
            endings = self._endings(sight)
            self._restart(self._ended.nonzero()[0])
            sight = self._seating.observe()
        return sight.observations, rewards, terminated, truncated, self._info(sight) | endings

    def action_masks(self) -> Mask:
        """True for each legal action, indexed ``[environment, action]``."""
        return self._seating.action_masks()

    def render(self) -> tuple[Any, ...] | None:
        """A frame for each environment."""
        return None if self.render_mode is None else self.call("render")

    @property
    def np_random_seed(self) -> tuple[int, ...]:  # type: ignore[override]
        """The seed of each environment."""
        return self.get_attr("np_random_seed")

    def call(self, name: str, *arguments: Any, **keywords: Any) -> tuple[Any, ...]:
        """For each environment, what its method of that name returns, or its attribute.

        Each ``game`` is a copy, so changing it does not change the environment.
        """
        indices = range(self.num_envs)
        match name:
            case "action_masks":
                return tuple(self.action_masks())
            case "game":
                return tuple(map(self._seating.get_game, indices))
            case "render":
                return tuple(render(game, self.render_mode) for game in self.call("game"))
            case "np_random":
                return tuple(self._stream(index)[0] for index in indices)
            case "np_random_seed":
                return tuple(self._stream(index)[1] for index in indices)
            case "reset" | "step" | "close":
                raise ArgumentError(f"call cannot {name} the environments; use {name}() itself")
        found = getattr(self if name == "spec" else self._model, name)
        return tuple(found(*arguments, **keywords) if callable(found) else found for _ in indices)

    def get_attr(self, name: str) -> tuple[Any, ...]:
        """The same as `call` with no arguments."""
        return self.call(name)

    def close_extras(self, **kwargs: Any) -> None:
        """Frees the games."""
        self._seating.close()

    def __copy__(self) -> Self:
        return copy.deepcopy(self)

    def _spread(self, seed: Seeds) -> Sequence[int | None]:
        if seed is None:
            return [None] * self.num_envs
        if not isinstance(seed, Sequence | np.ndarray):
            first = any_integer(seed, "seed")
            return range(first, first + self.num_envs)
        if len(seed) != self.num_envs:
            raise ArgumentError(f"there are {len(seed)} seeds for {self.num_envs} environments")
        return [None if each is None else any_integer(each, "a seed") for each in seed]

    def _stream(self, index: int) -> Stream:
        if index not in self._streams:
            self._streams[index] = seeding.np_random()
        return self._streams[index]

    def _play(self, actions: ArrayLike) -> Array:
        try:
            rewards, legal = self._seating.play(actions)
        except LimitError:
            # One game has failed while the others moved, and their results cannot be returned.
            self._not_reset = set(range(self.num_envs))
            raise
        illegal = ~legal
        self._illegal_runs += 1
        self._illegal_runs *= illegal
        self._steps += 1
        rewards[illegal] = self._model._illegal_reward
        return rewards

    def _restart(self, indices: Array, start: Start | None = None) -> None:
        streams = self._streams
        seeds = np.array([next_seed(streams[index][0]) for index in indices.tolist()], np.uint64)
        if start is None:
            self._seating.restart(indices, seeds)
        else:
            self._seating.seat(self._start_games(start, seeds), indices)
        self._steps[indices] = self._illegal_runs[indices] = 0
        self._ended[indices] = False

    def _start_games(self, start: Start, seeds: Array) -> Games[Played]:
        games = self._open(start.game, seeds, from_rules=False)
        if start.is_position:
            for index, seed in enumerate(seeds.tolist()):
                start.game.reseed(seed)
                games.batch.set_game(index, start.game)
        return games

    def _info(self, sight: Sight, present: Mask | None = None) -> Info:
        """Gymnasium pairs each key with a mask of the environments that have it."""
        if present is None:
            present = self._everyone.copy()
        else:
            for values in sight.info.values():
                values[~present] = 0
        return sight.info | {f"_{name}": present for name in sight.info}

    def _endings(self, sight: Sight) -> Info:
        ended, last = self._ended.copy(), np.full(self.num_envs, None, object)
        for index in ended.nonzero()[0].tolist():
            last[index] = row_of(sight.observations, index)
        info = self._info(sight, ended)
        return {"final_obs": last, "_final_obs": ended, "final_info": info, "_final_info": ended}
