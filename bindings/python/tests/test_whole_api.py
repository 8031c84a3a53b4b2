"""Nothing in the headers is left unbound."""

import copy
import re
import typing
from pathlib import Path

import pytest
from support import SOLVERS, play

import gridgames as gg
from gridgames import _library
from gridgames._declarations import DECLARATIONS

APIS = {name[4:]: api for name, api in vars(_library).items() if name.startswith("api_")}
RECORDS = {
    "gg_event": gg.Event,
    "gg_2048_rules": gg.Rules2048,
    "gg_2048_cell": gg.Cell2048,
    "gg_2048_progress": gg.Progress2048,
    "gg_mines_rules": gg.MinesRules,
    "gg_mines_cell": gg.MinesCell,
    "gg_mines_stats": gg.MinesStats,
    "gg_mines_hint": gg.MinesHint,
    "gg_match3_rules": gg.Match3Rules,
    "gg_match3_cell": gg.Match3Cell,
    "gg_match3_pair": gg.Swap,
    "gg_match3_goal": gg.Goal,
    "gg_match3_progress": gg.Match3Progress,
    "gg_match3_spread": gg.Spread,
    "gg_match3_report": gg.Report,
    "gg_2048_training": gg.Training,
    "gg_mines_advice": gg.MinesAdvice,
    "gg_match3_piece": gg.Piece,
    "gg_match3_route": gg.Route,
    "gg_match3_finding": gg.Finding,
    "gg_action": gg.Action,
    "gg_batch_shape": gg.BatchShape,
}


def use_what_games_share(kind):
    game = kind(seed=1)
    SOLVERS[kind]().hint(game), SOLVERS[kind](game)
    play(game, 2)
    for name in dir(kind):
        getattr(game, name, None)
    game.copy_from(kind.load(game.clone().save()))
    kind.from_text(game.to_text())
    game.cell(0, 0), game.undo(), game.redo(), game.reseed(), game.restart()
    game.record(), game.draw(2), game.apply(game.legal_actions()[0]).beats()
    replay = gg.Replay(game.save_replay())
    replay.step(), replay.seek(replay.position), replay[0], replay.resume()
    batch = gg.Batch(gg.Game.load(game.save()), [1])
    batch.step([0]), batch.observe(), batch.restart([0], [2]), copy.copy(batch)


def use_what_is_refused():
    for edit in (
        lambda: gg.Game2048().set_cell(0, 0, 3),
        lambda: gg.Game2048().set_board([3] * 16),
        lambda: gg.Mines().set_layout([1] * 81),
        lambda: gg.Match3().set_cell(0, 0, color=9),
        lambda: gg.Match3().set_board([9] * 64),
    ):
        with pytest.raises(gg.ArgumentError):
            edit()


def use_everything():
    for kind in SOLVERS:
        use_what_games_share(kind)
    use_what_is_refused()
    network = copy.copy(gg.Network2048())
    network.train(1), network.trim()
    game, batch = gg.Game2048(), gg.Batch2048([1])
    game.slide(0), game.set_cell(0, 0, 2), game.set_board(game.board)
    batch.step([0]), batch.observe(), batch.restart([0], [2]), batch.afterstates(), copy.copy(batch)
    game = gg.Mines(first_click="any")
    game.flag(0, 0), game.chord(0, 0), game.neighbors(0, 0), game.set_layout(game.layout)
    gg.Mines.from_mbf(game.to_mbf()), gg.MinesSolver().probabilities(game)
    solver = gg.MinesSolver(game)
    game.flag_chord(0, 0), game.move_mines(solver.sample(game)), solver.advise(game)
    solver.zini(game), gg.MinesView.from_text("mines: 1\nview:\n1 ?")
    game = gg.Match3(move_limit=2)
    game.tick(1), game.extend(1), game.shuffle(), game.hit(0, 0), game.step()
    game.preview_swap(0, 0, 0, 1), game.exchange(0, 0, 1, 1), game.spend(), game.piece("lock")
    game.check(), game.end("won"), game.restart()
    game.set_cell(0, 0, color=1), game.set_board(game.board)
    gg.Match3Solver().playtest(game, 1, on_game=repr)


def test_the_public_api_reaches_every_function(monkeypatch):
    unused = set(re.findall(r"\b(gg_\w+)\(", DECLARATIONS))

    def spy(name, function):
        return lambda *arguments: unused.discard(name) or function(*arguments)

    for game, api in APIS.items():
        for name, function in vars(api).items():
            monkeypatch.setattr(api, name, spy(f"gg_{game}_{name}", function))
    use_everything()
    # Of a typed function and its twin for any game, one is enough.
    unused -= {f"gg_game_{name}" for name in vars(APIS["2048"]) if f"gg_2048_{name}" not in unused}
    assert unused == {"gg_version", "gg_status_text"}  # which the next test reaches


def test_the_version_and_status_text_are_the_library_s():
    parts = (getattr(_library.lib, f"GG_VERSION_{part}") for part in ("MAJOR", "MINOR", "PATCH"))
    assert gg.__version__ == ".".join(map(str, parts))
    text = _library.ffi.string(_library.lib.gg_status_text(gg.Status.ARGUMENT)).decode()
    with pytest.raises(gg.ArgumentError, match=text):
        gg.Game2048().set_cell(0, 0, 3)


def test_every_constant_is_bound():
    source = "".join(path.read_text() for path in Path(gg.__file__).parent.glob("*.py"))
    unbound = set(re.findall(r"\bGG_\w+", DECLARATIONS)) - set(re.findall(r"lib\.(\w+)", source))
    assert {name for name in unbound if "_VERSION_" not in name} == {"GG_STATE_INVALID"}


def test_every_field_is_bound():
    structs = set(re.findall(r"typedef struct (\w+) \{", DECLARATIONS))
    assert structs == {*RECORDS, "gg_batch_outcome", "gg_error", "gg_host"}
    for struct, record in RECORDS.items():
        names = typing.get_type_hints(record)
        in_c = {re.sub("_[xy]$", "", name) for name, _ in _library.ffi.typeof(struct).fields}
        here = {re.sub("_[xy]$", "", name) for name in names}
        only_in_c = {"size", "reserved", "reserved2", "goal_count"}
        assert in_c - only_in_c == here - {"proof", "known_mines", "number"}


def test_the_names_that_are_typed_are_those_of_the_constants():
    aliases = [name for name in gg.__all__ if name.endswith("Name") and name != "EndName"]
    assert "DirectionName" in aliases
    for alias in aliases:
        constants = getattr(gg, alias.removesuffix("Name"))
        assert typing.get_args(getattr(gg, alias)) == tuple(map(str, constants))
