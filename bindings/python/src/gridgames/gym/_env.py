"""What the three environments share."""

import abc
from typing import Any, Generic, SupportsIndex, TypeVar

import gymnasium
import numpy as np
from numpy.typing import NDArray

from .._arguments import INT32_MAX, integer
from .._errors import ArgumentError
from .._game import Game

Played = TypeVar("Played", bound=Game[Any, Any])
Info = dict[str, Any]

METADATA: dict[str, Any] = {"render_modes": ["ansi", "rgb_array"], "render_fps": 4}
MAX_ILLEGAL = 100


def checked_render_mode(mode: str | None) -> str | None:
    """The mode, if it is one that `render` knows."""
    if mode is not None and mode not in METADATA["render_modes"]:
        raise ArgumentError(f"render_mode is {mode!r}; it must be None, 'ansi' or 'rgb_array'")
    return mode


def render(game: Game[Any, Any], mode: str) -> Any:
    """One frame."""
    return f"{game}\n" if mode == "ansi" else np.array(game.to_image())


def next_seed(generator: np.random.Generator) -> int:
    """The seed of an environment's next game."""
    return generator.bit_generator.random_raw()


def open_game(kind: Any, level: str | None, rules: dict[str, Any]) -> Any:
    """A headless game, from the text of a level or from rules."""
    for name in {"seed", "headless", "undo_limit", "random_below"} & rules.keys():
        raise TypeError(f"an environment takes no {name}; it is headless, and reset() seeds it")
    if level is None:
        return kind(seed=0, headless=True, **rules)
    if rules:
        raise ArgumentError(f"a level holds its own rules; write {', '.join(rules)} into its text")
    return kind.from_text(level, seed=0, headless=True)


class GameEnv(gymnasium.Env[NDArray[Any], Any], Generic[Played], abc.ABC):
    """An environment around one game, which is there to be read as ``game``.

    An illegal action changes nothing and earns ``illegal_reward``. After ``max_illegal`` of them in
    a row the episode is truncated, so that a policy that is stuck cannot go on for ever.
    """

    metadata = METADATA

    def __init__(
        self, game: Played, render_mode: str | None, illegal_reward: float, max_illegal: int
    ) -> None:
        self.game = game
        self.render_mode = checked_render_mode(render_mode)
        self._illegal_reward = float(illegal_reward)
        self._max_illegal = integer(max_illegal, "max_illegal", INT32_MAX, 1)
        self._illegal_run = 0

    @abc.abstractmethod
    def _play(self, action: SupportsIndex) -> float | None:
        """Takes an action, and gives its reward, or None if it is illegal."""

    @abc.abstractmethod
    def _observe(self) -> tuple[NDArray[Any], Info, bool]:
        """The observation, the info, and whether the game has ended."""

    def _restart(self, seed: int) -> None:
        self.game.restart(seed)

    def reset(
        self, *, seed: int | None = None, options: Info | None = None
    ) -> tuple[NDArray[Any], Info]:
        """Deals a new game, from a seed that ``np_random`` gives."""
        super().reset(seed=seed)
        self._restart(next_seed(self.np_random))
        self._illegal_run = 0
        return self._observe()[:2]

    def step(self, action: SupportsIndex) -> tuple[NDArray[Any], float, bool, bool, Info]:
        """Plays one action."""
        reward = self._play(action)
        if reward is None:
            reward = self._illegal_reward
            self._illegal_run += 1
        else:
            self._illegal_run = 0
        observation, info, ended = self._observe()
        return observation, reward, ended, self._illegal_run >= self._max_illegal, info

    def action_masks(self) -> NDArray[np.bool_]:
        """True for each legal action. ``info["action_mask"]`` is the same, as ``int8``."""
        mask: NDArray[np.int8] = self._observe()[1]["action_mask"]
        return mask.view(np.bool_)

    def render(self) -> Any:
        """The board as text or as an RGB array, as ``render_mode`` says."""
        return render(self.game, self.render_mode) if self.render_mode else None
