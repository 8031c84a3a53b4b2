"""Each game's own methods reach the right function with the right arguments."""

import numpy as np
import pytest

import gridgames as gg


@pytest.mark.parametrize("right", ["right", "RIGHT", gg.Direction.RIGHT, 1, np.uint8(1)])
def test_2048_slides_by_name_member_or_number(right):
    game = gg.Game2048.from_text("2 2 4 4\n0 0 0 #")
    assert game.legal_moves() == [gg.Direction.RIGHT, gg.Direction.DOWN, gg.Direction.LEFT]
    assert not game.move("up")
    merges = [event.value for event in game.slide(right) if event.type is gg.EventType.MERGE]
    assert game.board.tolist() == [[0, 0, 4, 8], [0, 0, 0, game.WALL]]
    assert (game.score, sorted(merges)) == (12, [4, 8])
    assert game.progress == (False, 1, 8)


def test_2048_takes_a_board_in_any_layout():
    game, board = gg.Game2048(width=3, height=2), np.array([[2, 4, 8], [0, -1, 64]])
    layouts = board.tolist(), board.ravel(), np.asfortranarray(board), board.astype(">i2")
    for given in (*layouts, board.repeat(2, axis=1)[:, ::2]):
        game.set_board([[2, 0, 0], [0, 0, 0]])
        assert game.set_board(given)
        assert (game.board == board).all()
    assert game.set_cell(0, 1, 2**49)
    assert game.set_board(game.cells[::-1])
    assert game.board.tolist() == [[2**49, -1, 64], [2, 4, 8]]


def test_mines_plays_a_layout():
    game = gg.Mines(width=5, height=1, mines=1)
    assert (game.layout, game.stats, game.to_mbf()) == (None, None, None)
    assert game.set_layout([[False, False, False, False, True]])
    assert game.flag(1, 0)
    assert game.reveal(0, 0)
    assert (game.board.tolist(), str(game), game.remaining) == (
        [[0, -2, -1, -1, -1]],
        ". F # # #",
        0,
    )
    assert game.flag(1, 0)
    assert game.chord(0, 0)
    assert (game.state, game.ended) == (gg.State.WON, True)
    assert (game.stats.bbbv, game.stats.flag_clicks, game.stats.chord_clicks) == (1, 2, 1)
    assert gg.Mines.from_mbf(game.to_mbf()).layout.tolist() == [[False] * 4 + [True]]


def test_mines_shows_a_loss():
    game = gg.Mines.from_text("*..*")
    game.flag(1, 0)
    game.reveal(2, 0)
    game.reveal(0, 0)
    assert str(game) == "X ! 1 *"
    assert game.cell(0, 0).kind is gg.MinesKind.EXPLODED


def test_mines_rules_go_by_name():
    game = gg.Mines("expert", topology="hex", first_click=gg.FirstClick.SAFE, question_marks=True)
    assert game.rules == gg.MinesRules(30, 16, 99, gg.Topology.HEX, gg.FirstClick.SAFE, True)
    assert game.neighbors(0, 1) == [(0, 0), (1, 0), (1, 1), (0, 2), (1, 2)]
    assert game.to_image(10).size == (305, 160)


def test_mines_says_when_no_board_is_free_of_guesses():
    game = gg.Mines(width=2, height=12, mines=5, first_click="no_guess", seed=1)
    with pytest.raises(gg.LimitError, match="without a guess"):
        game.reveal(0, 0)
    assert game.layout is None


def test_match3_swaps_and_settles():
    game = gg.Match3(seed=1, move_limit=1, goal_score=10**6, goal_colors=[0, 500])
    assert game.rules.goal_colors == (0, 500, 0, 0, 0, 0, 0, 0)
    assert not game.settle()
    assert game.swap(*game.legal_swaps()[0])
    assert (game.state, game.legal_swaps()) == (gg.State.RESOLVING, [])
    events = [*game.step(), *game.settle()]
    assert game.score == sum(e.value for e in events if e.type is gg.EventType.SCORE) > 0
    assert game.state is gg.State.LOST
    assert game.extend(moves=3)
    assert game.progress[:3] == (1, 3, None)
    assert game.progress.goals[0] == (gg.GoalKind.SCORE, 0, 10**6, 10**6 - game.score)
    assert game.progress.goals[1][:3] == (gg.GoalKind.COLOR, 2, 500)


def test_match3_refused_swap_is_false_but_has_events():
    game = gg.Match3(seed=1)
    idle = next(s for x in range(7) if (s := (x, 0, x + 1, 0)) not in game.legal_swaps())
    result = game.swap(*idle)
    assert not result
    assert [event.type for event in result] == [gg.EventType.MOVE] * 4


def test_match3_clock_boosters_and_edits():
    game = gg.Match3("timed", seed=1)
    assert game.tick(500)
    assert game.extend(ms=100)
    assert game.progress.time_left_ms == 44_600
    assert game.shuffle()
    assert game.hit(2, 3)
    assert game.board[3, 2] == 0
    assert game.set_cell(2, 3, color=2, kind="wrapped", jelly=1, tag=9)
    assert game.cell(2, 3)[1:] == (2, gg.TileKind.WRAPPED, gg.Terrain.OPEN, 1, 0, 0, 9)
    other = gg.Match3("timed")
    assert other.set_board(game.cells)
    assert other.cell(2, 3)[1:] == game.cell(2, 3)[1:]
    assert other.set_board(game.board.T)
    assert (other.board == game.board.T).all()
