"""The two kinds of batch."""

import copy
import pickle

import numpy as np
import pytest
from support import FACTORY, play

import gridgames as gg

LEVELS = [
    gg.Game2048.from_text("2 0 0\n0 # 0\n0 0 4"),
    gg.Mines(extra_lives=2),
    gg.Match3.from_text(FACTORY),
]
each_level = pytest.mark.parametrize("level", LEVELS, ids=lambda level: type(level).__name__)
TWINS = copy.copy, copy.deepcopy, lambda thing: pickle.loads(pickle.dumps(thing))


def test_a_batch_plays_as_single_games():
    seeds, rules = [0, 1, 2**63, 2**64 - 1], {"width": 3, "height": 5, "base": 3}
    batch, games = gg.Batch2048(seeds, **rules), [gg.Game2048(seed=s, **rules) for s in seeds]
    points = np.zeros(len(batch), np.int64)
    batch.restart([], [])
    batch.restart([1], [7])
    games[1].restart(7)
    for directions in np.random.default_rng(1).integers(4, size=(4, 100)).T:
        points += batch.step(directions)
        for game, direction in zip(games, directions, strict=True):
            game.move(direction)
    ranks, legal = batch.observe()
    assert (3 * 2 ** ranks.astype(int) // 2 * (ranks > 0) == [game.board for game in games]).all()
    assert legal.tolist() == [game.legal_mask for game in games]
    assert points.tolist() == [game.score for game in games]


@pytest.mark.parametrize("merge", gg.Merge)
def test_afterstates_are_the_slides(merge):
    batch, game = gg.Batch2048([1], merge=merge), gg.Game2048(seed=1, merge=merge)
    values = np.array([0, *game.rules.ladder()])
    for turn in range(20):
        batch.step([turn % 4]), game.move(turn % 4)
        ranks, gained = batch.afterstates()
        for direction in gg.Direction:
            after = game.clone()
            after.slide(direction)
            assert (values[ranks[0, direction]] == after.board).all()
            assert gained[0, direction] == after.score - game.score
    assert game.score > 0


@pytest.mark.parametrize("merge", gg.Merge)
@pytest.mark.parametrize("base", [1, 255])
def test_the_ladder_is_the_library_s(merge, base):
    game = gg.Game2048(merge=merge, base=base)
    ladder = game.rules.ladder()
    for rank, value in enumerate(ladder, 1):
        game.set_board(np.full((4, 4), value))
        assert gg.Batch(game, [0]).observe().cells[0, 0, 0, 0] == rank
    beyond = {"pairs": 2 * ladder[-1], "triples": 3 * ladder[-1], "fibonacci": sum(ladder[-2:])}
    with pytest.raises(gg.ArgumentError):
        game.set_cell(0, 0, beyond[str(merge)])


@each_level
def test_a_batch_of_any_level_plays_as_its_clones(level):
    batch, game = gg.Batch(level, [3, 4]), level.clone()
    game.restart(4)
    while not game.ended:
        if game.state is gg.State.PLAYING:
            assert batch.get_game(1).hash == game.hash
            cells, counters, legal = batch.observe()
            assert (legal == batch.observe_legal()).all()
            assert legal[1].sum() == len(game.legal_actions())
            assert counters[1, batch.counters["score"]] == game.score
            outcomes = batch.step(legal.argmax(axis=1))
            assert outcomes["status"][1] == gg.Status.OK
        game.apply(game.legal_actions()[0])
    assert outcomes["state"][1] == game.state
    assert sorted(batch.planes.values()) == [*range(cells.shape[1])]
    assert sorted(batch.counters.values()) == [*range(batch.shape.counters)]


def test_planes_and_counters_have_their_names():
    batch = gg.Batch(LEVELS[2], [1])
    game, (cells, counters, _) = batch.get_game(0), batch.observe()
    for name, plane in batch.planes.items():
        assert (cells[0, plane] == game.cells[name]).all()
    assert counters[0, batch.counters["goal0_subject"]] == game.piece("moss").number
    assert counters[0, batch.counters["moves_left"]] == 8


@each_level
def test_a_game_visits_a_batch_until_a_restart(level):
    batch, game = gg.Batch(level, [1]), level.clone()
    start = batch.get_game(0).hash
    play(game, 2)
    batch.set_game(0, game)
    assert batch.get_game(0).hash == game.hash
    batch.restart([0], [1])
    assert batch.get_game(0).hash == start


@pytest.mark.parametrize("twin_of", TWINS)
@pytest.mark.parametrize("level", [*LEVELS, None], ids=lambda level: type(level).__name__)
def test_a_twin_is_independent_and_has_the_same_future(level, twin_of):
    batch = gg.Batch(level, range(5)) if level else gg.Batch2048(range(5), width=3, height=2)
    actions = np.random.default_rng(1).integers(batch.shape.actions if level else 4, size=(60, 5))

    def run(each, steps):
        gains = [each.step(row).tolist() for row in steps]
        each.restart([0], [9])
        return gains, [array.tolist() for array in each.observe()]

    run(batch, actions[:20])
    twin = twin_of(batch)
    assert run(twin, actions[20:]) == run(batch, actions[20:])
