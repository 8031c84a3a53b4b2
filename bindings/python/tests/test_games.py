"""What holds for every game."""

import copy
import gc
import io
import pickle
import weakref
from concurrent.futures import ProcessPoolExecutor
from multiprocessing import get_context

import pytest
from PIL import Image
from support import play, snapshot

import gridgames as gg


class Named(gg.Game2048):
    def __init__(self, name):
        super().__init__(seed=3, width=5)
        self.names = [name]


def test_a_seed_repeats_a_game_and_the_default_is_fresh(kind):
    first, second = kind(), kind()
    again = kind(seed=first.seed)
    for game in first, second, again:
        play(game, 3)
    assert first.hash == again.hash
    assert first.seed != second.seed


def test_a_result_outlives_later_calls_and_the_game(kind):
    game = kind(seed=1)
    assert game.events[0].type is gg.EventType.RESET
    result, board = play(game), game.board
    expected = kind(seed=1)
    events = list(play(expected))
    play(game, 5)
    game.close()
    assert result
    assert list(result) == result[:] == events
    assert len(result) == len(result.array) == len(events) > 0
    assert result[-1] == events[-1]
    assert (board == expected.board).all()
    assert list(pickle.loads(pickle.dumps(result))) == events


def test_undo_is_on_unless_headless(kind):
    game, headless = kind(seed=1), kind(seed=1, headless=True)
    start = game.hash
    assert not game.undo()
    play(game)
    result = play(headless)
    assert (bool(result), len(result), headless.undo_count) == (True, 0, 0)
    assert game.undo()
    assert (game.hash, game.undo_count, game.redo_count) == (start, 0, 1)
    assert game.redo()
    assert game.hash == headless.hash


@pytest.mark.parametrize(
    "twin_of",
    [
        copy.copy,
        copy.deepcopy,
        lambda game: game.clone(headless=True),
        lambda game: pickle.loads(pickle.dumps(game)),
        lambda game: type(game).load(bytearray(game.save())),
    ],
)
def test_a_twin_is_independent_and_has_the_same_future(kind, twin_of):
    game = kind(seed=1)
    play(game)
    twin, before = twin_of(game), snapshot(game)
    play(twin, 4)
    assert snapshot(game) == before
    play(game, 4)
    assert game.hash == twin.hash


def test_copy_from_takes_only_the_same_game_at_the_same_size(kind):
    source, target = kind(seed=1), kind(seed=2)
    play(source)
    assert target.copy_from(source)
    assert target.copy_from(target)
    assert target.save() == source.save()
    with pytest.raises(gg.ArgumentError, match="differ in size"):
        target.copy_from(kind(width=12))
    with pytest.raises(TypeError):
        target.copy_from(gg.Mines() if kind is gg.Match3 else gg.Match3())


def test_games_cross_to_another_process_with_their_host():
    games = [gg.Game2048(seed=1, undo_limit=2), gg.Mines(seed=1), gg.Match3(seed=1, headless=True)]
    with ProcessPoolExecutor(1, get_context("spawn")) as pool:
        back = list(pool.map(copy.copy, games))
        failure = pool.submit(gg.Game2048.from_text, "2 2\n2 x").exception()
    assert [game.save() for game in back] == [game.save() for game in games]
    play(back[0], 5)
    assert back[0].undo_count == 2
    assert len(play(back[2])) == 0
    assert (type(failure), failure.line, failure.column) == (gg.FormatError, 2, 3)


def test_restart_text_and_rules_give_the_game_back(kind):
    game = kind(seed=1, width=7)
    play(game, 2)
    assert (kind.from_text(game.to_text()).board == game.board).all()
    assert game.restart(5)
    assert game.seed == 5
    assert game.hash == kind(game.rules, seed=5).hash
    assert kind(game.rules, height=6).board.shape == (6, 7)


def test_cell_and_cells_agree(kind):
    game = kind(seed=1, width=7, height=6)
    play(game)
    assert game.cells.dtype.names == game.cell(0, 0)._fields
    assert game.cells.tolist() == [[game.cell(x, y) for x in range(7)] for y in range(6)]


def test_a_subclass_keeps_its_type_and_attributes():
    game = Named("mine")
    for twin in copy.copy(game), copy.deepcopy(game), pickle.loads(pickle.dumps(game)):
        assert (type(twin), twin.names, twin.hash) == (Named, ["mine"], game.hash)
    assert copy.deepcopy(game).names is not game.names
    assert type(Named.load(game.save())) is Named


def test_a_game_is_freed_without_the_cycle_collector(kind):
    gc.disable()
    try:
        game = kind(random_below=lambda bound: bound // 2)
        play(game, 2)
        pointer = weakref.ref(game._handle.pointer)
        del game
        assert pointer() is None
    finally:
        gc.enable()


def test_a_game_shows_itself(kind):
    game = kind(seed=1, width=7, height=6)
    assert repr(game).startswith(f"<{kind.__name__} 7x6 playing seed=1 ")
    assert [len(row.split()) for row in str(game).splitlines()] == [7] * 6
    assert game.to_image(10).size == (70, 60)
    before = Image.open(io.BytesIO(game._repr_png_()))
    play(game)
    assert game.to_image().size == before.size
    assert game.to_image().tobytes() != before.tobytes()


def test_constants_print_as_names_and_count_as_numbers():
    left = gg.Direction.LEFT
    assert (repr(left), f"{left}", f"{left:>5}", f"{left:d}") == (
        "Direction.LEFT",
        "left",
        " left",
        "3",
    )
