"""A mistake raises, says what is wrong, and changes nothing."""

import dataclasses
import inspect
import pickle

import numpy as np
import pytest
from support import SOLVERS

import gridgames as gg
from gridgames import _game2048, _match3, _mines

NOT_INTEGERS = [True, np.True_, 1.0, np.float32(1), "1", b"1", [1], 1j, np.array([1, 2])]
OUT_OF_RANGE = [-1, 2**32, 2**32 + 1, 2**64 + 1, -(2**64), pytest.param(10**5000, id="huge")]
INTEGER_TAKERS = [
    (gg.Game2048, lambda game, n: game.move(n)),
    (gg.Game2048, lambda game, n: game.set_cell(n, 0, 2)),
    (gg.Game2048, lambda game, n: game.cell(0, n)),
    (gg.Game2048, lambda game, n: game.clone(undo_limit=n)),
    (gg.Game2048, lambda game, n: gg.Game2048(start_tiles=n)),
    (gg.Game2048, lambda game, n: gg.Solver2048().hint(game, n)),
    (gg.Mines, lambda game, n: game.reveal(n, 0)),
    (gg.Mines, lambda game, n: game.flag(0, n)),
    (gg.Mines, lambda game, n: game.neighbors(n, 0)),
    (gg.Mines, lambda game, n: game.to_image(n)),
    (gg.Match3, lambda game, n: game.swap(0, 0, 0, n)),
    (gg.Match3, lambda game, n: game.tick(n)),
    (gg.Match3, lambda game, n: game.extend(n)),
    (gg.Match3, lambda game, n: game.set_cell(0, 0, color=n)),
    (gg.Match3, lambda game, n: gg.Match3(goal_colors=[n])),
    (gg.Match3, lambda game, n: gg.Match3Solver().playtest(game, n)),
]


@pytest.mark.parametrize("value", NOT_INTEGERS, ids=repr)
def test_what_is_no_integer_is_refused(value):
    for kind, call in INTEGER_TAKERS:
        # A string may be the name of a direction.
        with pytest.raises((TypeError, gg.ArgumentError) if isinstance(value, str) else TypeError):
            call(kind(seed=1), value)


@pytest.mark.parametrize("value", OUT_OF_RANGE)
def test_an_integer_never_wraps(value):
    for kind, call in INTEGER_TAKERS:
        game = kind(seed=1)
        with pytest.raises(gg.ArgumentError):
            call(game, value)
        assert game.save() == kind(seed=1).save()


def test_seeds_span_64_bits(kind):
    assert kind(seed=2**64 - 1).seed == kind(seed=np.uint64(2**64 - 1)).seed == 2**64 - 1
    for seed in -1, 2**64:
        with pytest.raises(gg.ArgumentError, match="seed"):
            kind(seed=seed)


@pytest.mark.parametrize(
    ("call", "error", "message"),
    [
        (lambda: gg.Game2048(widht=4), TypeError, "no 'widht' .did you mean 'width'"),
        (lambda: gg.Game2048(size=4), TypeError, "it has width, height"),
        (lambda: gg.Game2048(1), TypeError, "preset must be"),
        (lambda: gg.Game2048(width=99), gg.ArgumentError, "width is 99.*16"),
        (lambda: gg.Game2048(stop_at_target="no"), TypeError, "True or False"),
        (lambda: gg.Game2048(random_below=3), TypeError, "callable"),
        (lambda: gg.Game2048().move("sideways"), gg.ArgumentError, "up, right, down, left"),
        (lambda: gg.Game2048().move(gg.State.WON), TypeError, "Direction"),
        (lambda: gg.Game2048().set_cell(0, 0, 3), gg.ArgumentError, "3 is no tile"),
        (lambda: gg.Game2048().set_board(np.zeros((4, 4))), TypeError, "not float64"),
        (lambda: gg.Game2048().set_board(np.zeros((2, 8), int)), gg.ArgumentError, "shape"),
        (lambda: gg.Game2048().set_board([[2, 2], [2]]), TypeError, "integer"),
        (lambda: gg.Game2048().set_board(None), TypeError, "integer"),
        (lambda: gg.Game2048().set_board(gg.Mines().cells), gg.ArgumentError, "no field 'kind'"),
        (lambda: gg.Game2048.load("text"), TypeError, "bytes"),
        (lambda: gg.Game2048.load(8), TypeError, "bytes"),
        (lambda: gg.Game2048.load(b""), gg.FormatError, "save"),
        (lambda: gg.Game2048.load(gg.Mines().save()), gg.FormatError, "2048"),
        (lambda: gg.Game2048.from_text(None), TypeError, "str or bytes"),
        (lambda: gg.Game2048.from_text("2 2\n2 \ud800"), gg.FormatError, "line 2, column 3"),
        (lambda: gg.Mines("hard"), gg.ArgumentError, "beginner, intermediate, expert"),
        (lambda: gg.Mines(gg.Match3().rules), TypeError, "MinesRules"),
        (lambda: gg.Mines().reveal(9, 0), gg.ArgumentError, "x is 9; it must be from 0 to 8"),
        (lambda: gg.Mines().set_layout(np.full((9, 9), 256)), gg.ArgumentError, "256"),
        (lambda: gg.Mines().set_layout(np.ones((9, 9), bool)), gg.ArgumentError, "must be safe"),
        (lambda: gg.Match3(tile_points=[1]), gg.ArgumentError, "must have 5"),
        (lambda: gg.Match3(goal_colors=[1] * 9), gg.ArgumentError, "at most 8"),
        (lambda: gg.Match3(goal_colors={1: 20}), TypeError, "sequence"),
        (lambda: gg.Match3().set_cell(0, 0, colour=1), TypeError, "did you mean 'color'"),
        (lambda: gg.Solver2048().hint(gg.Mines()), TypeError, "not Mines"),
        (lambda: gg.Solver2048().hint(gg.Game2048(width=5)), gg.ArgumentError, "size"),
        (lambda: gg.MinesSolver().hint(gg.Mines("expert")), gg.ArgumentError, "shape"),
        (lambda: gg.MinesSolver().hint(np.full((9, 9), 8)), gg.ArgumentError, "no layout"),
        (lambda: gg.Batch2048([]), gg.ArgumentError, "."),
        (lambda: gg.Batch2048(8), gg.ArgumentError, "flat list"),
        (lambda: gg.Batch2048([1, -1]), gg.ArgumentError, "seeds is -1"),
        (lambda: gg.Batch2048([1, 2]).step([0]), gg.ArgumentError, "shape"),
        (lambda: gg.Batch2048([1, 2]).step(np.array([0, 256])), gg.ArgumentError, "256"),
        (lambda: gg.Batch2048([1, 2]).restart([2], [0]), gg.ArgumentError, "from 0 to 1"),
        (lambda: gg.Batch2048([1, 2]).restart([0, 1], [0]), gg.ArgumentError, "shape"),
        (lambda: gg.Batch2048([1, 2]).restart([True, False], [0, 0]), TypeError, "bool"),
        (lambda: gg.Batch2048([1]).set_game(0, gg.Game2048(base=3)), gg.ArgumentError, "rules"),
        (lambda: gg.Batch("level", [1]), TypeError, "a game"),
        (lambda: gg.Batch(gg.Mines(), [1]).step([81]), gg.ArgumentError, "0 to 80"),
        (lambda: gg.Batch(gg.Mines(), [1]).get_game(1), gg.ArgumentError, "index is 1"),
        (lambda: gg.Batch(gg.Mines(), [1]).set_game(0, gg.Match3()), TypeError, "a Mines"),
        (lambda: gg.Game2048(merge="triples", base=3).set_cell(0, 0, 6), gg.ArgumentError, "9, 27"),
        (lambda: gg.Match3().set_cell(0, 0, color=7), gg.ArgumentError, "colou?r"),
        (lambda: gg.Match3().set_board(np.eye(8, k=7, dtype=int) * 9), gg.ArgumentError, "7, 0"),
        (lambda: gg.Match3().set_cell(0, 0, piece="moss"), gg.ArgumentError, "it has jelly"),
        (lambda: gg.Match3().set_cell(0, 0, piece="lock"), gg.ArgumentError, "as cover="),
        (lambda: gg.Match3().piece("lock\0"), gg.ArgumentError, "no piece"),
        (lambda: gg.Match3().end("playing"), gg.ArgumentError, "won, lost, over"),
        (lambda: gg.Match3(deal_colors=[0, 1]), gg.ArgumentError, "from 1 to 8"),
        (lambda: gg.MinesSolver().zini(gg.Mines()), gg.ArgumentError, "no layout"),
        (lambda: gg.MinesSolver().advise(gg.Mines(), 3), TypeError, "near"),
        (lambda: gg.MinesSolver(gg.Match3()), TypeError, "a Mines"),
        (lambda: gg.MinesView.from_text("1 ?\n? %"), gg.FormatError, "line 2"),
        (lambda: gg.Network2048(width=5), gg.ArgumentError, "4"),
        (lambda: gg.Network2048.load(gg.Game2048().save()), gg.FormatError, "network"),
        (lambda: gg.Solver2048(network="file"), TypeError, "Network2048"),
        (lambda: gg.Replay(gg.Mines().save()), gg.FormatError, "replay"),
    ],
)
def test_the_message_names_the_cause(call, error, message):
    with pytest.raises(error, match=message):
        call()


def uses_of(thing, game):
    """Every public property and method, with the game or 1 for each argument that it needs."""
    for name, member in inspect.getmembers(type(thing)):
        if name.startswith("_") or name in ("close", "closed", "seed", "budget"):
            continue
        if isinstance(member, property):
            yield lambda name=name: getattr(thing, name)
        elif inspect.isfunction(member):
            needed = [
                p for p in inspect.signature(member).parameters.values() if p.default is p.empty
            ]
            names = [p.name for p in needed[1:] if p.kind is p.POSITIONAL_OR_KEYWORD]
            given = [game if name in ("game", "source", "level", "view") else 1 for name in names]
            yield lambda member=member, given=given: member(thing, *given)


def recorded():
    game = gg.Game2048()
    game.record()
    return game.save_replay()


ARGUMENTS = {gg.Batch2048: [[1]], gg.Batch: [gg.Game2048(), [1]], gg.Replay: [recorded()]}


@pytest.mark.parametrize("cls", [*SOLVERS, *SOLVERS.values(), *ARGUMENTS, gg.Network2048])
def test_nothing_works_after_close_or_before_init(cls):
    with cls(*ARGUMENTS.get(cls, ())) as used:
        assert not used.closed
    game = next((kind for kind, solver in SOLVERS.items() if cls in (kind, solver)), gg.Game2048)()
    for thing in used, cls.__new__(cls):
        thing.close()
        assert repr(thing) == str(thing) == f"<{cls.__name__} closed>"
        for use in uses_of(thing, game):
            with pytest.raises(gg.ClosedError):
                use()


def test_a_closed_game_is_no_argument(kind):
    closed = kind()
    closed.close()
    for call in kind().copy_from, SOLVERS[kind]().hint, pickle.dumps:
        with pytest.raises(gg.ClosedError):
            call(closed)


@pytest.mark.parametrize(
    ("keywords", "book"),
    [
        (_game2048.Keywords2048, _game2048.BOOK),
        (_mines.MinesKeywords, _mines.BOOK),
        (_match3.Match3Keywords, _match3.BOOK),
    ],
)
def test_the_typed_keywords_are_the_rules(keywords, book):
    assert [*keywords.__annotations__] == [field.name for field in dataclasses.fields(book.record)]
