"""Programs and pickles from earlier releases keep working."""

import copy
import pickle
from pathlib import Path

import pytest
from data.make_pickles import describe

import gridgames as gg

ENTRIES = [
    pytest.param(*entry, id=f"{path.stem}-{number}")
    for path in sorted(Path(__file__).parent.glob("data/*.pickle"))
    for number, entry in enumerate(pickle.loads(path.read_bytes()))
]


@pytest.mark.parametrize(("data", "expected"), ENTRIES)
def test_a_pickle_opens_and_plays_on(data, expected):
    assert describe(pickle.loads(data)) == expected


def test_old_rules_and_solvers_serve_new_games():
    things = [pickle.loads(entry.values[0]) for entry in ENTRIES]
    rules, solver = (
        next(thing for thing in things if isinstance(thing, kind))
        for kind in (gg.Match3Rules, gg.Solver2048)
    )
    assert gg.Match3(rules).rules == rules
    assert hash(gg.Match3(rules).rules) == hash(rules)
    assert solver.network is None
    assert solver.hint(gg.Game2048(seed=1)) is not None


def test_tuples_keep_their_length():
    game = gg.Match3(seed=1, move_limit=3, goal_score=100, stars=[50])
    assert game.progress == (0, 3, None, ((gg.GoalKind.SCORE, 0, 100, 100),))
    assert len(game.cell(0, 0)) == len(game.cells[0, 0]) == 8
    assert len(game.events[0]) == len(game.events.array[0]) == 11
    assert len(gg.Match3Solver(game).playtest(game, 1)) == 8


def test_rules_keep_their_positional_arguments():
    assert gg.Rules2048(4, 4, 2, 10, 2, 2048, False, 0) == gg.Game2048().rules
    assert gg.MinesRules(9, 9, 10, 0, gg.FirstClick.OPENING, False) == gg.Mines().rules


def test_specials_are_still_true_or_false():
    for given, read in (True, True), (1, True), ("on", True), (False, False), (0, False):
        assert gg.Match3(specials=given).rules.specials is read
    assert gg.Match3(specials="tap").rules.specials is gg.Specials.TAP


def test_a_field_by_name_only_is_kept_and_compared():
    cell = gg.Match3Cell(crate=2, piece=5)
    for twin in copy.copy(cell), pickle.loads(pickle.dumps(cell)), gg.Match3Cell(**cell._asdict()):
        assert (twin, twin.piece, hash(twin)) == (cell, 5, hash(cell))
    assert cell._replace(crate=1).piece == 5
    assert cell != cell._replace(piece=0) == tuple(cell) == cell
    assert repr(cell).endswith("tag=0, piece=5)")
