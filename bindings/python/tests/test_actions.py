"""One interface for all games: actions as data, and lists of them."""

import json
import random

import pytest
from support import play, snapshot

import gridgames as gg
from gridgames import Action

CALLS = {
    gg.Game2048: f"move 3; slide 0; set_cell 0 3 -1; undo; redo; draw 6; reseed {2**64 - 1}",
    gg.Mines: "reveal 4 4; flag 0 0; chord 3 3; flag_chord 3 3",
    gg.Match3: "hit 1 1; step; settle; shuffle; swap 0 0 0 1; exchange 0 0 5 5; spend; settle; "
    "extend 2 30; tick 10; end 4",
}


def test_an_action_is_its_call(kind):
    game, twin = kind(seed=1), kind(seed=1)
    for name, *words in map(str.split, CALLS[kind].split(";")):
        numbers = [*map(int, words)]
        getattr(game, name)(*numbers)
        twin.apply(getattr(Action, name)(*numbers))
        assert snapshot(twin) == snapshot(game)


def test_legal_actions_play_any_game_to_its_end(kind):
    game = kind(seed=1, **({"move_limit": 3} if kind is gg.Match3 else {}))
    choose = random.Random(1).choice
    while legal := game.legal_actions():
        assert game.apply(choose(legal))
    assert game.ended
    assert (game.score > 0) == (kind is not gg.Mines)


def test_a_cross_booster_is_one_undo_step():
    game = gg.Match3(seed=1)
    start = game.hash
    result = game.apply(Action.hit(x, y) for x in range(8) for y in range(8) if 3 in (x, y))
    assert sum(event.type is gg.EventType.REMOVE for event in result) == 15
    assert game.settle()
    assert game.undo_count == 1
    assert game.undo()
    assert game.hash == start


def test_a_list_with_a_refused_member_changes_nothing():
    game = gg.Game2048.from_text("2 0\n0 0")
    before = game.save()
    assert not game.apply([Action.slide("right"), Action.slide("right")])
    assert game.save() == before


def test_a_match3_cell_travels_in_an_action():
    game, cell = gg.Match3(seed=1), gg.Match3Cell(color=2, kind=gg.TileKind.WRAPPED, jelly=1, tag=7)
    assert game.apply(Action.set_cell(2, 3, cell))
    assert game.cell(2, 3)[1:] == cell[1:]


def test_an_action_survives_json():
    action = Action.swap(1, 2, 1, 3)
    assert Action(*json.loads(json.dumps(action))) == action
    assert repr(action) == "Action(ActionType.SWAP, x=1, y=2, x2=1, y2=3)"


@pytest.mark.parametrize(
    ("actions", "error", "message"),
    [
        (Action.hit(0, 0), gg.ArgumentError, "4x4 Game2048 cannot take Action.ActionType.HIT"),
        ([Action.move(3), Action.set_cell(0, 0, 3)], gg.ArgumentError, "doubled"),
        (Action.set_cell(4, 0, 2), gg.ArgumentError, "4, 0"),
        (Action.set_cell(0, 0, gg.Match3Cell()), TypeError, "Cell2048"),
        (Action(gg.ActionType.MOVE, x=1), gg.ArgumentError, "cannot take .*x=1"),
        (Action(gg.ActionType.MOVE, x=2**16), gg.ArgumentError, "x is 65536"),
        ([Action.move(3), Action.undo()], gg.ArgumentError, "stand alone"),
        ([Action.draw(2)] * 4097, gg.LimitError, "4096"),
        ("left", TypeError, "Action"),
        ([3], TypeError, "Action"),
    ],
)
def test_a_bad_action_names_its_cause(actions, error, message):
    game = gg.Game2048(seed=1)
    with pytest.raises(error, match=message):
        game.apply(actions)
    assert game.save() == gg.Game2048(seed=1).save()


def test_a_draw_comes_from_the_game_s_generator(kind):
    game, twin = kind(seed=1), kind(seed=1)
    assert [game.draw(1000) for _ in range(5)] == [twin.draw(1000) for _ in range(5)]
    assert len({game.draw(1000) for _ in range(5)}) > 1
    game = kind(random_below=lambda bound: bound - 1)
    assert game.draw(77) == 76
    game.apply(Action.reseed(1))
    assert game.clone().draw(10**6) == game.draw(10**6) != 10**6 - 1


def test_any_save_loads(kind):
    game = kind(seed=1)
    play(game)
    loaded = gg.Game.load(game.save(), headless=True)
    assert (type(loaded), loaded.hash, len(loaded.events)) == (kind, game.hash, 0)
    with pytest.raises(gg.FormatError):
        gg.Game.load(game.save()[:-1])


def test_events_fall_into_beats():
    result = gg.Game2048.from_text("0 2 2\n0 0 0", seed=1).move("left")
    beats = result.beats()
    assert [str(beat.kind) for beat in beats] == ["slide", "merge", "spawn"]
    assert [event for beat in beats for event in beat.events] == list(result)
    assert gg.Game2048(headless=True).events.beats() == []
