"""A batch of games as a vector environment needs it: with rewards, observations and infos."""

import abc
from typing import Any, Generic, NamedTuple

import numpy as np
from numpy.typing import ArrayLike, NDArray

from .._arguments import INT32_MAX
from .._batch import Batch
from .._batch_base import BaseBatch
from .._enums import State
from .._library import lib
from ._env import Array, Info, Played

Mask = NDArray[np.bool_]
Moves = tuple[NDArray[np.float64], Mask]


class Sight(NamedTuple):
    """New arrays with a row for each game. The observations may be a dict of them."""

    observations: Any
    info: Info
    ended: Mask


def row_of(observations: Any, index: int) -> Any:
    """One game's observation."""
    if isinstance(observations, dict):
        return {name: array[index] for name, array in observations.items()}
    return observations[index]


def in_state(counters: NDArray[np.int32], state: State) -> Mask:
    """True for each game that is in that state."""
    found: Mask = counters[:, lib.GG_BATCH_COUNTER_STATE] == state.value
    return found


def scores_of(batch: Batch[Any], counters: NDArray[np.int32]) -> NDArray[np.int64]:
    """Each game's score, even where its counter has stopped at the top."""
    scores = counters[:, lib.GG_BATCH_COUNTER_SCORE].astype(np.int64)
    for index in (scores == INT32_MAX).nonzero()[0]:
        scores[index] = batch.get_game(index).score
    return scores


class Games(Generic[Played], abc.ABC):
    """Games of one level, each of which pays and is observed as in its single environment."""

    batch: BaseBatch[Played]

    @abc.abstractmethod
    def play(self, actions: ArrayLike) -> Moves:
        """Takes an action in each game. Gives the rewards, and which actions were legal."""

    @abc.abstractmethod
    def observe(self) -> Sight:
        """How the games stand."""

    @abc.abstractmethod
    def action_masks(self) -> Mask:
        """The legal actions alone."""

    def restart(self, indices: Array, seeds: Array) -> None:
        """Deals those games anew."""
        self.batch.restart(indices, seeds)

    def get_game(self, index: int) -> Played:
        """A copy of one game."""
        return self.batch.get_game(index)


class AnyGames(Games[Played]):
    """Games on the batch that takes any level."""

    batch: Batch[Played]

    def __init__(self, level: Played, seeds: Array) -> None:
        self.batch = Batch(level, seeds)

    def action_masks(self) -> Mask:
        """The legal actions alone."""
        return self.batch.observe_legal()
