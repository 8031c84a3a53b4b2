"""Many environments of match-3."""

import numpy as np
from numpy.typing import ArrayLike

from .._enums import State, Status
from .._library import lib
from .._match3 import Match3
from ._env import Array
from ._games import AnyGames, Games, Moves, Sight, in_state
from ._match3_v1 import WIN_REWARD, Arrays, Match3EnvV1, earnings, pass_time, sight_of
from ._vector import NativeVectorEnv


class _Match3Games(AnyGames[Match3]):
    def play(self, actions: ArrayLike) -> Moves:
        before = earnings(self.batch, self.batch.observe_counters())
        moved = self._move(actions)["status"] == Status.OK.value
        counters = self.batch.observe_counters()
        won = in_state(counters, State.WON)
        # A deal's own cascade may have won, and then any action collects the reward.
        return earnings(self.batch, counters) - before + WIN_REWARD * won, moved | won

    def observe(self) -> Sight:
        return sight_of(self.batch)

    def _move(self, actions: ArrayLike) -> Array:
        return self.batch.step(actions)


class _TimedGames(_Match3Games):
    """No clock runs in a batch, so each game's time is noted here, and only spent when it is up."""

    def __init__(self, level: Match3, seeds: Array, move_ms: int) -> None:
        super().__init__(level, seeds)
        self._move_ms = move_ms
        self._elapsed_ms = np.zeros(len(seeds), np.int64)

    def observe(self) -> Sight:
        sight = super().observe()
        sight.observations["time_left_ms"][:, 0] -= self._elapsed_ms
        return sight

    def restart(self, indices: Array, seeds: Array) -> None:
        super().restart(indices, seeds)
        self._elapsed_ms[indices] = 0

    def get_game(self, index: int) -> Match3:
        game = super().get_game(index)
        pass_time(game, self._elapsed_ms[index])
        return game

    def _move(self, actions: ArrayLike) -> Array:
        outcomes = super()._move(actions)
        counters = self.batch.observe_counters()
        ticking = (outcomes["status"] == Status.OK.value) & in_state(counters, State.PLAYING)
        self._elapsed_ms[ticking] += self._move_ms
        time_left = counters[:, lib.GG_BATCH_MATCH3_COUNTER_TIME_LEFT_MS]
        for index in (ticking & (self._elapsed_ms >= time_left)).nonzero()[0].tolist():
            self.batch.set_game(index, self.get_game(index))
            self._elapsed_ms[index] = 0
        return outcomes


class Match3VectorEnv(NativeVectorEnv[Match3, Arrays]):
    """Many of `Match3EnvV1`."""

    _single = Match3EnvV1
    _model: Match3EnvV1

    def _open(self, level: Match3, seeds: Array, from_rules: bool) -> Games[Match3]:
        if level.rules.time_limit_ms:
            return _TimedGames(level, seeds, self._model.move_ms)
        return _Match3Games(level, seeds)
