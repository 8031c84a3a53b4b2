"""What the solvers share. A solver's lock is always taken before a game's."""

import functools
from collections.abc import Mapping
from typing import Any, ClassVar, SupportsIndex

from ._arguments import UINT64_MAX, integer
from ._errors import check
from ._game import Game, handle_of
from ._handle import Handle, Resource, create
from ._library import ffi
from ._structs import RuleBook, read

OTHER_SIZE = "the game's board is not the size of the solver's"


class Solver(Resource):
    """The base of the solvers. Each takes rules as its game does, or a game for its rules."""

    _book: ClassVar[RuleBook]
    _budget = 0

    def _create(self, preset: object, changes: Mapping[str, object], budget: SupportsIndex) -> None:
        book = self._book
        make = functools.partial(create, f"{book.game}_solver", book.api.solver_destroy)
        if isinstance(preset, Game) and not changes:
            game = handle_of(preset, book)
            with game.lock:
                pointer = make(book.api.solver_create_for, game.pointer, ffi.NULL)
                self._rules: Any = preset.rules
        else:
            rules = book.compose(preset.rules if isinstance(preset, Game) else preset, changes)
            pointer = make(book.api.solver_create, rules, ffi.NULL)
            self._rules = read(book.record, rules)
        self._handle = Handle(pointer, self._rules.width, self._rules.height)
        self.budget = budget

    @property
    def budget(self) -> int:
        """The bound on the work of each call; 0 is the default. It is counted, not timed."""
        return self._budget

    @budget.setter
    def budget(self, budget: SupportsIndex) -> None:
        budget = integer(budget, "budget", UINT64_MAX)
        check(self._handle.call(self._book.api.solver_set_budget, budget))
        self._budget = budget

    def _consult(self, function: Any, game: object, *arguments: object) -> bool:
        ours, theirs = self._handle, handle_of(game, self._book)
        with ours.lock, theirs.lock:
            return check(function(ours.pointer, theirs.pointer, *arguments), OTHER_SIZE)

    def __getstate__(self) -> dict[str, Any]:
        return {**vars(self), "_handle": self._handle.shape}

    def __setstate__(self, state: dict[str, Any]) -> None:
        vars(self).update({name: value for name, value in state.items() if name != "_handle"})
        self._create(self._rules, {}, self._budget)
