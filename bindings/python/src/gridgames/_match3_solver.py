"""Hints and playtests for match-3."""

import contextlib
import copy
from collections.abc import Callable, Iterator
from typing import Any, ClassVar, NamedTuple, SupportsIndex, Unpack

from ._arguments import INT32_MAX, UINT32_MAX, integer, seed_or_fresh, wrong_type
from ._enums import Match3Preset
from ._errors import check
from ._game import handle_of
from ._game_handle import HEADLESS, GameHandle
from ._handle import Handle
from ._library import api_match3, ffi, lib
from ._match3 import BOOK, Match3, Swap
from ._match3_rules import Match3Keywords, Match3Rules
from ._names import Match3PresetName
from ._records import Extended
from ._solver import OTHER_SIZE, Solver
from ._structs import read


class Spread(NamedTuple):
    """How a figure was distributed over the games of a playtest."""

    mean: float
    deviation: float
    min: int
    p10: int
    median: int
    p90: int
    max: int


class _ReportTuple(NamedTuple):
    games: int
    wins: int
    unfinished: int
    win_rate: float
    win_rate_low: float
    win_rate_high: float
    moves: Spread
    score: Spread


class Report(Extended, _ReportTuple):
    """The result of a playtest, with the 95% Wilson interval of its win rate.

    By name only, ``stars`` counts the games that ended with 0, 1, 2 and 3 stars, and ``stars_won``
    those of them that were won. Both are empty if the level has no stars.
    """

    stars: tuple[int, ...] = ()
    stars_won: tuple[int, ...] = ()


class Match3Solver(Solver):
    """Hints and playtests for match-3. Its budget counts the cascade steps tried for one hint.

    Effort 0 plays at random, 1 is greedy for the goals, and more looks ahead.
    """

    PLAYTEST_MOVE_MS: ClassVar[int] = lib.GG_MATCH3_PLAYTEST_MOVE_MS
    """The time that each move of a playtest takes, against a time limit."""

    _book = BOOK

    def __init__(
        self,
        preset: Match3PresetName | Match3Preset | Match3Rules | Match3 = "classic",
        *,
        budget: SupportsIndex = 0,
        **rules: Unpack[Match3Keywords],
    ) -> None:
        self._create(preset, rules, budget)

    def hint(self, game: Match3, effort: SupportsIndex = 1) -> Swap | None:
        """A legal swap; None unless the game is playing."""
        swap, depth = ffi.new("gg_match3_pair *"), integer(effort, "effort", INT32_MAX)
        found = self._consult(api_match3.solver_hint, game, depth, swap)
        return read(Swap, swap) if found else None

    def playtest(
        self,
        level: Match3,
        games: SupportsIndex = 100,
        *,
        effort: SupportsIndex = 1,
        seed: SupportsIndex | None = None,
        on_game: Callable[[Match3], object] | None = None,
    ) -> Report:
        """Plays fresh deals of a level by its own hints. The same seed gives the same report.

        ``on_game`` gets each game as it is finished. If it raises, the playtest stops and raises.
        """
        report = ffi.new("gg_match3_report *")
        amounts = integer(effort, "effort", INT32_MAX), integer(games, "games", UINT32_MAX, 1)
        # The playtest runs on copies, so other threads and `on_game` may use the originals.
        twin, player = handle_of(level, self._book).clone(HEADLESS), copy.copy(self)._handle
        no_stars = {} if any(level.rules.stars) else {"stars": (), "stars_won": ()}
        arguments = twin.pointer, *amounts, seed_or_fresh(seed), report, ffi.sizeof(report[0])
        with _observing(player, on_game):
            check(player.call(api_match3.solver_playtest, *arguments), OTHER_SIZE)
        return read(Report, report, **no_stars)


@contextlib.contextmanager
def _observing(solver: Handle, on_game: Callable[[Match3], object] | None) -> Iterator[None]:
    """C cannot be unwound, so an exception ends the playtest, and is raised after it."""
    if on_game is None:
        yield
        return
    if not callable(on_game):
        raise wrong_type("on_game", "callable", on_game)
    failures: list[BaseException] = []

    def observe(_user: object, lent: Any) -> int:
        game = Match3.__new__(Match3)
        game._handle = GameHandle.cloned(BOOK, lent, HEADLESS)
        on_game(game)
        return 0

    def keep(_kind: object, failure: BaseException, traceback: Any) -> None:
        failures.append(failure.with_traceback(traceback))

    observer = ffi.callback("int32_t(void *, const gg_match3 *)", observe, error=1, onerror=keep)
    check(solver.call(api_match3.solver_set_observer, observer, ffi.NULL))
    yield
    if failures:
        raise failures[0]
