"""Which batch plays each environment's game."""

from typing import Any, Generic, NamedTuple

import numpy as np
from numpy.typing import ArrayLike

from ._env import Array, Played
from ._games import Games, Mask, Moves, Sight


class _Guests(NamedTuple):
    """Game ``i`` plays in environment ``seats[i]`` for as long as ``present[i]`` is true."""

    games: Games[Any]
    seats: Array
    present: Mask

    def overwrite(self, own: Any, theirs: Any) -> None:
        """Puts these games' rows into an array, or into each array of a tuple or dict."""
        if isinstance(own, np.ndarray):
            own[self.seats[self.present]] = theirs[self.present]
            return
        for key in own if isinstance(own, dict) else range(len(own)):
            self.overwrite(own[key], theirs[key])


class Seating(Generic[Played]):
    """One game for each environment, behind the calls of `Games`.

    A batch holds a single level. So the games that the options of a reset start are guests in a
    batch of their own, and their results cover those of the usual games until they are restarted.
    """

    def __init__(self, own: Games[Played]) -> None:
        self._own = own
        self._guests: list[_Guests] = []

    def seat(self, games: Games[Played], seats: Array) -> None:
        """Lets those games play in those environments."""
        self._vacate(seats)
        self._guests.append(_Guests(games, seats, np.ones(len(seats), np.bool_)))

    def restart(self, seats: Array, seeds: Array) -> None:
        """Deals the usual level in those environments."""
        self._own.restart(seats, seeds)
        self._vacate(seats)

    def play(self, actions: ArrayLike) -> Moves:
        """As `Games.play`."""
        moves = self._own.play(actions)
        for guests in self._guests:
            guests.overwrite(moves, guests.games.play(np.asarray(actions)[guests.seats]))
        return moves

    def observe(self) -> Sight:
        """As `Games.observe`."""
        sight = self._own.observe()
        for guests in self._guests:
            guests.overwrite(sight, guests.games.observe())
        return sight

    def action_masks(self) -> Mask:
        """As `Games.action_masks`."""
        masks = self._own.action_masks()
        for guests in self._guests:
            guests.overwrite(masks, guests.games.action_masks())
        return masks

    def get_game(self, seat: int) -> Played:
        """A copy of one environment's game."""
        games, index = self._own, seat
        for guests in self._guests:
            if len(found := (guests.present & (guests.seats == seat)).nonzero()[0]):
                games, index = guests.games, found[0]
        return games.get_game(index)

    def close(self) -> None:
        """Frees every batch."""
        self._own.batch.close()
        self._guests.clear()

    def _vacate(self, seats: Array) -> None:
        for guests in self._guests:
            guests.present[np.isin(guests.seats, seats)] = False
        self._guests = [guests for guests in self._guests if guests.present.any()]
