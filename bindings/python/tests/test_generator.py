"""The caller's generator."""

import copy
import gc
import random
import threading

import pytest
from support import next_action, play, snapshot

import gridgames as gg


class Dice:
    """A generator that can be told to do something else instead."""

    def __init__(self):
        self.random, self.instead, self.bounds = random.Random(1), None, []

    def __call__(self, bound):
        self.bounds.append(bound)
        return self.instead(bound) if self.instead else self.random.randrange(bound)


def about_to_draw(kind, **host):
    """A game whose next action draws, with something to redo where it has a history."""
    dice = Dice()
    game = kind(random_below=dice, **host)
    if kind is gg.Match3:
        play(game)
    else:
        play(game)
        game.undo() or game.restart(1)
    return game, dice


def fail(bound):
    raise KeyboardInterrupt


def test_each_draw_is_asked_once_and_used():
    answers, bounds = iter([0, 99, 14, 0, 3 + 14 * 2**70, 50]), []
    game = gg.Game2048(random_below=lambda bound: bounds.append(bound) or next(answers))
    gc.collect()
    assert game.move("left")
    assert game.board.tolist() == [[2, 0, 0, 0], [2, 0, 0, 0], [0] * 4, [4, 0, 0, 0]]
    assert game.undo()
    assert game.redo()
    assert bounds == [16, 100, 15, 100, 14, 100]


@pytest.mark.parametrize("headless", [False, True])
@pytest.mark.parametrize(
    ("instead", "error"),
    [
        (fail, KeyboardInterrupt),
        (lambda bound: None, TypeError),
        (lambda bound: 0.5, TypeError),
        (lambda bound: -1, gg.ArgumentError),
    ],
)
def test_a_failure_is_raised_and_changes_nothing(kind, headless, instead, error, capfd):
    game, dice = about_to_draw(kind, headless=headless)
    before, asked = snapshot(game), len(dice.bounds)
    dice.instead = instead
    with pytest.raises(error):
        play(game)
    assert snapshot(game) == before
    assert len(dice.bounds) == asked + 1
    assert capfd.readouterr().err == ""
    dice.instead = None
    assert play(game)


def test_a_failure_in_the_deal_is_raised():
    with pytest.raises(KeyboardInterrupt):
        gg.Match3(random_below=fail)
    with pytest.raises(KeyboardInterrupt):
        gg.Game2048.from_text("width: 3", random_below=fail)


@pytest.mark.parametrize(
    "intrude", [play, gg.Game.undo, gg.Game.close, gg.Game.reseed, lambda g: g.copy_from(g)]
)
def test_it_cannot_change_or_close_its_own_game(kind, intrude):
    game, dice = about_to_draw(kind)
    before = snapshot(game)
    dice.instead = lambda bound: intrude(game)
    with pytest.raises(gg.ReentryError):
        play(game)
    assert snapshot(game) == before


def test_it_sees_its_game_as_before_the_action_and_may_play_others(kind):
    game, dice = about_to_draw(kind)
    other, before, seen = gg.Game2048(random_below=Dice()), game.hash, set()

    def look(bound):
        seen.add(game.hash)
        play(other)
        return dice.random.randrange(bound)

    dice.instead = look
    assert play(game)
    assert seen == {before}
    assert other.undo_count > 0


def test_while_it_blocks_another_thread_may_use_the_game():
    game, dice = about_to_draw(gg.Game2048)
    action, arguments = next_action(game)

    def wait_for_an_edit(bound):
        dice.instead = None
        editor = threading.Thread(target=game.set_cell, args=(3, 3, game.WALL))
        editor.start()
        editor.join()
        return 0

    dice.instead = wait_for_an_edit
    action(*arguments)
    assert game.board[3, 3] == game.WALL


def test_copy_shares_it_deepcopy_copies_it_and_reseed_drops_it(kind):
    game, dice = about_to_draw(kind)
    shared, copied, reseeded = copy.copy(game), copy.deepcopy(game), game.clone()
    reseeded.reseed(1)
    asked = len(dice.bounds)
    play(copied)
    play(reseeded)
    play(reseeded.clone(), 2)
    assert len(dice.bounds) == asked
    play(shared)
    assert len(dice.bounds) > asked
    assert shared.hash == copied.hash
