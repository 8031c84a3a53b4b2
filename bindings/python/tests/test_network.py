"""The 2048 network."""

import copy
import gc
import pickle
from concurrent.futures import ThreadPoolExecutor

import pytest

import gridgames as gg


@pytest.fixture(scope="module")
def trained():
    network, reports = gg.Network2048(seed=1), []
    return network, network.train(250_000, on_progress=reports.append), reports


def hints(solver, moves=60):
    game, played = gg.Game2048(seed=1), []
    while len(played) < moves and (direction := solver.hint(game, depth=1)) is not None:
        played.append(direction)
        game.move(direction)
    return played


def test_training_reports_its_slices_and_their_sum(trained):
    network, total, reports = trained
    assert len(reports) == 3
    assert total.moves == reports[-1].moves == network.moves >= 250_000
    assert total.games == sum(report.games for report in reports)
    assert reports[0].mean_score < total.mean_score < reports[-1].mean_score


def test_interrupted_training_goes_on_from_a_pickle(trained):
    def interrupt(report):
        raise KeyboardInterrupt

    network = gg.Network2048(seed=1)
    with pytest.raises(KeyboardInterrupt):
        network.train(10**12, on_progress=interrupt)
    network = pickle.loads(pickle.dumps(network))
    network.train(150_000)
    assert network.save() == trained[0].save()


def test_a_solver_keeps_its_network(trained):
    network = copy.copy(trained[0])
    solver = gg.Solver2048(network=network)
    expected = hints(solver)
    assert expected != hints(gg.Solver2048())
    network.trim()
    assert len(network.save()) < len(trained[0].save())
    assert copy.copy(solver).network is network
    assert hints(pickle.loads(pickle.dumps(solver))) == expected
    network.close()
    gc.collect()
    assert hints(solver) == expected
    solver.network = None
    assert hints(solver) == hints(gg.Solver2048())


def test_a_network_for_other_rules_is_refused(trained):
    solver = gg.Solver2048(merge="triples")
    with pytest.raises(gg.ArgumentError, match="merge"):
        solver.network = trained[0]
    assert solver.network is None


def test_threads_may_ask_for_hints_while_it_trains():
    network, alone = gg.Network2048(seed=1), gg.Network2048(seed=1)
    with ThreadPoolExecutor(2) as pool:
        asked = [pool.submit(hints, gg.Solver2048(network=network), 30) for _ in range(8)]
        for _ in range(10):
            network.train(1000), network.trim(), alone.train(1000), alone.trim()
    assert [len(future.result()) for future in asked] == [30] * 8
    assert network.save() == alone.save()
