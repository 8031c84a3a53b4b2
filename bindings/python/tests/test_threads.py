"""Threads that share a handle take turns."""

import contextlib
import random
import sys
from concurrent.futures import ThreadPoolExecutor

import pytest
from support import SOLVERS, play

import gridgames as gg


def together(*tasks, rounds=200):
    """Repeats each task on a thread of its own, and gives what each returned."""
    usual = sys.getswitchinterval()
    sys.setswitchinterval(1e-5)
    try:
        with ThreadPoolExecutor(len(tasks)) as pool:
            return list(pool.map(lambda task: [task() for _ in range(rounds)], tasks))
    finally:
        sys.setswitchinterval(usual)


@pytest.mark.parametrize("random_below", [None, random.randrange])
def test_each_thread_gets_the_events_of_its_own_move(random_below):
    game = gg.Game2048(width=16, height=16, random_below=random_below)
    ways = [lambda way=way: game.move(way) for way in gg.Direction]
    results = [result for results in together(*ways) for result in results]
    points = sum(e.value for result in results for e in result if e.type is gg.EventType.SCORE)
    assert game.score == points > 0
    assert game.progress.moves_made == sum(map(bool, results))


def test_copies_in_both_directions_and_a_solver_do_not_deadlock(kind):
    first, second, solver = kind(seed=1), kind(seed=2), SOLVERS[kind](budget=500)
    together(
        lambda: first.copy_from(second),
        lambda: second.copy_from(first),
        lambda: play(first) or first.restart(),
        lambda: solver.hint(first),
        lambda: solver.hint(second),
        lambda: kind.load(first.save()),
    )
    assert kind.load(second.save()).hash == second.hash


def test_closing_or_remaking_under_another_thread_is_safe():
    game, batch = gg.Mines(), gg.Batch2048([1])

    def remake():
        game.close()
        batch.close()
        game.__init__(width=random.randrange(9, 99))
        batch.__init__(range(random.randrange(1, 999)))

    def use():
        with contextlib.suppress(gg.Error):
            game.reveal(0, 0)
            assert game.cells.shape[0] == 9
            batch.step([0] * len(batch.observe()[1]))

    together(remake, use, use)
    assert game.restart()
