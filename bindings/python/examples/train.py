#!/usr/bin/env python3
"""Trains Stable-Baselines3's masked PPO on a native vector environment.

    pip install ".[gym]" sb3-contrib
    python bindings/python/examples/train.py

Stable-Baselines3 has an interface of its own for vectors, so `Adapter` stands between the two.
"""

import argparse
from typing import Any

import gymnasium
import numpy as np
from gymnasium.vector import AutoresetMode
from sb3_contrib import MaskablePPO
from stable_baselines3.common.vec_env import VecEnv, VecMonitor, VecNormalize

import gridgames.gym  # noqa: F401

EXAMPLES: dict[str, tuple[str, dict[str, Any]]] = {
    "2048": ("gridgames/2048-v0", {}),
    "mines": ("gridgames/Mines-v1", {"width": 4, "height": 4, "mines": 3}),
    "match3": ("gridgames/Match3-v1", {"move_limit": 10, "goal_colors": [12]}),
}


class Adapter(VecEnv):  # type: ignore[misc, unused-ignore]
    """A native vector environment as Stable-Baselines3 wants it. It takes make_vec's arguments."""

    def __init__(self, name: str, count: int, **keywords: Any) -> None:
        mode = AutoresetMode.SAME_STEP
        self.envs: Any = gymnasium.make_vec(name, count, autoreset_mode=mode, **keywords)
        super().__init__(count, self.envs.single_observation_space, self.envs.single_action_space)

    def reset(self) -> Any:
        """Deals every game, from the seeds that ``seed`` has given."""
        observations, _ = self.envs.reset(seed=self._seeds)
        self._reset_seeds()
        return observations

    def step_async(self, actions: Any) -> None:
        """Keeps the actions for `step_wait`."""
        self._actions = actions

    def step_wait(self) -> Any:
        """Steps, and gives each finished game's ending in a dict of its own."""
        observations, rewards, terminated, truncated, info = self.envs.step(self._actions)
        ended = terminated | truncated
        infos: list[dict[str, Any]] = [{} for _ in ended]
        for index in np.flatnonzero(ended):
            infos[index]["terminal_observation"] = info["final_obs"][index]
            infos[index]["TimeLimit.truncated"] = not terminated[index]
            if "is_success" in info:
                infos[index]["is_success"] = info["final_info"]["is_success"][index]
        return observations, rewards, ended, infos

    def env_method(self, method_name: str, *args: Any, indices: Any = None, **kwargs: Any) -> Any:
        """What a method gives in each of those environments."""
        results = self.envs.call(method_name, *args, **kwargs)
        return [results[index] for index in self._get_indices(indices)]

    def get_attr(self, attr_name: str, indices: Any = None) -> Any:
        """An attribute of each of those environments."""
        return self.env_method(attr_name, indices=indices)

    def set_attr(self, attr_name: str, value: Any, indices: Any = None) -> None:
        """Refuses, since a native vector has no single environments to change."""
        raise AttributeError(f"{attr_name} cannot be set; give it to make_vec")

    def env_is_wrapped(self, wrapper_class: type, indices: Any = None) -> list[bool]:
        """False for each, since a native vector has no wrappers inside it."""
        return [False for _ in self._get_indices(indices)]

    def close(self) -> None:
        """Frees the games."""
        self.envs.close()


def train(name: str, steps: int, **rules: Any) -> MaskablePPO:
    """An agent that has trained for that many steps, and has printed its progress."""
    envs = VecNormalize(VecMonitor(Adapter(name, 256, **rules)), norm_obs=False)
    is_dict = isinstance(envs.observation_space, gymnasium.spaces.Dict)
    policy = "MultiInputPolicy" if is_dict else "MlpPolicy"
    settings = {"n_steps": 16, "batch_size": 512, "n_epochs": 4, "learning_rate": 2e-3}
    agent = MaskablePPO(policy, envs, seed=1, verbose=1, stats_window_size=2000, **settings)
    return agent.learn(steps, log_interval=10)


def main() -> None:
    """Trains on one of the examples."""
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("game", nargs="?", choices=EXAMPLES, default="mines")
    parser.add_argument("--steps", type=int, default=200_000)
    parser.add_argument("--output", help="a file to save the agent in")
    arguments = parser.parse_args()
    name, rules = EXAMPLES[arguments.game]
    agent = train(name, arguments.steps, **rules)
    if arguments.output:
        agent.save(arguments.output)


if __name__ == "__main__":
    main()
