"""What the single environments share."""

import abc
import copy
from typing import Any, ClassVar, Generic, SupportsIndex, TypeVar

import gymnasium
import numpy as np
from gymnasium import spaces
from numpy.typing import NDArray

from .._arguments import INT32_MAX, integer
from .._errors import ArgumentError
from .._game import Game
from ._start import Start, checked_options, read_start

Played = TypeVar("Played", bound=Game[Any, Any])
Observed = TypeVar("Observed")
Array = NDArray[Any]
Info = dict[str, Any]

MAX_ILLEGAL = 100
_RENDER_MODES = ("ansi", "rgb_array")


def new_metadata() -> dict[str, Any]:
    """The metadata of one class of environment."""
    return {"render_modes": [*_RENDER_MODES], "render_fps": 4}


def render(game: Game[Any, Any], mode: str | None) -> Any:
    """One frame, or None if there is no mode."""
    if mode is None:
        return None
    return f"{game}\n" if mode == "ansi" else np.array(game.to_image())


def next_seed(generator: np.random.Generator) -> int:
    """The seed of an environment's next game."""
    return generator.bit_generator.random_raw()


class GameEnv(gymnasium.Env[Observed, Any], Generic[Played, Observed], abc.ABC):
    """An environment around one game, which is there to be read as ``game``.

    An illegal action changes nothing and earns ``illegal_reward``. After ``max_illegal`` of them in
    a row the episode is truncated, so that a policy that is stuck cannot go on for ever.
    """

    # Release 1.0 ignored all options, so its environments only warn of an unknown one.
    _refuses_unknown_options: ClassVar[bool] = False
    # The environment's own level waits here during an episode that options started.
    _own_level: Played | None = None

    def __init__(
        self, game: Played, render_mode: str | None, illegal_reward: float, max_illegal: int
    ) -> None:
        if render_mode not in (None, *_RENDER_MODES):
            raise ArgumentError(
                f"render_mode is {render_mode!r}; it must be None, 'ansi' or 'rgb_array'"
            )
        self.game = game
        self.render_mode = render_mode
        # Older releases of Gymnasium write a vector's autoreset mode into this.
        self.metadata = copy.deepcopy(self.metadata)
        self.action_space = spaces.Discrete(self._count_actions(game))
        self.observation_space = self._space_for(game)
        self._illegal_reward = float(illegal_reward)
        self._max_illegal = integer(max_illegal, "max_illegal", INT32_MAX, 1)
        self._illegal_run = 0
        self._note_rules()

    @abc.abstractmethod
    def _count_actions(self, game: Played) -> int:
        """How many actions such a game has."""

    @abc.abstractmethod
    def _space_for(self, game: Played) -> spaces.Space[Observed]:
        """The space of such a game's observations."""

    @abc.abstractmethod
    def _play(self, action: SupportsIndex) -> float | None:
        """Takes an action, and gives its reward, or None if it is illegal."""

    @abc.abstractmethod
    def _observe(self) -> tuple[Observed, Info, bool]:
        """The observation, the info, and whether the game has ended."""

    @abc.abstractmethod
    def action_masks(self) -> NDArray[np.bool_]:
        """True for each legal action. ``info["action_mask"]`` is the same, as ``int8``."""

    def _note_rules(self) -> None:
        """Works out whatever follows from the game's rules, each time that they change."""

    def _begin_episode(self) -> None:
        """Makes a game that has just been dealt or copied ready for its first action."""

    def reset(
        self, *, seed: int | None = None, options: Info | None = None
    ) -> tuple[Observed, Info]:
        """Deals a new game, from a seed that ``np_random`` gives.

        For this one episode, ``options`` may give the text of a ``level`` to deal, or a game whose
        ``position`` to play on from, with new draws. Either must fit the environment's spaces.
        """
        start = self._read_start(checked_options(options))
        super().reset(seed=seed)
        self._take_up(start)
        begin = self.game.reseed if start and start.is_position else self.game.restart
        begin(next_seed(self.np_random))
        self._illegal_run = 0
        self._begin_episode()
        return self._observe()[:2]

    def step(self, action: SupportsIndex) -> tuple[Observed, float, bool, bool, Info]:
        """Plays one action."""
        reward = self._play(action)
        if reward is None:
            reward = self._illegal_reward
            self._illegal_run += 1
        else:
            self._illegal_run = 0
        observation, info, ended = self._observe()
        return observation, reward, ended, self._illegal_run >= self._max_illegal, info

    def render(self) -> Any:
        """The board as text or as an RGB array, as ``render_mode`` says."""
        return render(self.game, self.render_mode)

    def _read_start(self, options: Info) -> Start | None:
        start = read_start(options, type(self.game), strict=self._refuses_unknown_options)
        if start is not None:
            self._check_fit(start.game)
        return start

    def _check_fit(self, other: Played) -> None:
        own = self.game
        if (other.width, other.height) != (own.width, own.height):
            sizes = f"{other.width}x{other.height}, not {own.width}x{own.height}"
            raise ArgumentError(f"the board must keep its size, but that one is {sizes}")
        same_actions = self._count_actions(other) == self._count_actions(own)
        if not same_actions or self._space_for(other) != self._space_for(own):
            raise ArgumentError(
                "those rules need other spaces than this environment's; make one for that level"
            )

    def _take_up(self, start: Start | None) -> None:
        """Makes the game a copy of the start, or else of the environment's own level."""
        own = self._own_level
        if start is not None:
            self._own_level = self.game.clone() if own is None else own
            self.game.copy_from(start.game)
            self._note_rules()
        elif own is not None:
            self._own_level = None
            self.game.copy_from(own)
            self._note_rules()
