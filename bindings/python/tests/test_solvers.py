"""The solvers, and what Minesweeper has for them."""

import pickle

import numpy as np
import pytest
from support import SOLVERS, play

import gridgames as gg


def test_a_solver_pickles_with_its_rules_and_budget(kind):
    game = kind(seed=1, width=6)
    play(game, 2)
    solver = SOLVERS[kind](game.rules, budget=10_000)
    twin = pickle.loads(pickle.dumps(solver))
    assert twin.budget == 10_000
    assert twin.hint(game) == solver.hint(game) is not None


def test_2048_hints_play_well_and_stop_at_the_end():
    game, solver = gg.Game2048(seed=1, target=512, stop_at_target=True), gg.Solver2048()
    while (direction := solver.hint(game, depth=1)) is not None:
        assert game.move(direction)
    assert game.state is gg.State.WON


def test_mines_hints_come_with_their_proof():
    solver = gg.MinesSolver(width=4, height=1, mines=1)
    assert solver.hint([[-1, 1, -1, -1]]) == (3, 0, 0.0, False, gg.Reason.MINE_TOTAL, ((1, 0),))
    assert solver.probabilities([[-2, 1, -1, -1]]).tolist() == [[0.5, 0, 0.5, 0]]
    assert solver.hint([[-1, 1, 0, 0]]) is None


def test_mines_odds_are_the_same_from_a_game_its_board_or_its_cells():
    game = gg.Mines("expert", seed=1)
    game.reveal(15, 8)
    solver = gg.MinesSolver(game.rules)
    odds = solver.probabilities(game)
    assert odds.sum() == pytest.approx(99)
    assert (solver.probabilities(game.board) == odds).all()
    assert (solver.probabilities(np.asfortranarray(game.cells)) == odds).all()
    solver.budget = 1
    with pytest.raises(gg.LimitError, match="budget"):
        solver.probabilities(game)


def test_match3_hints_are_legal_and_playtests_repeat():
    level = gg.Match3(seed=1, move_limit=10, goal_score=6000)
    solver = gg.Match3Solver(level.rules)
    assert solver.hint(level, effort=2) in level.legal_swaps()
    report = solver.playtest(level, 50, seed=1)
    assert report == solver.playtest(level, 50, seed=1)
    assert report.win_rate_low < report.win_rate == report.wins / 50 < report.win_rate_high
    assert report.score.min < report.score.mean < report.score.max
    play(level)
    assert solver.hint(level) is None


def test_a_playtest_hands_over_each_game():
    level, solver, games = gg.Match3(move_limit=10, goal_score=6000), gg.Match3Solver(), []
    report = solver.playtest(level, 20, seed=1, on_game=games.append)
    assert report == solver.playtest(level, 20, seed=1)
    assert sum(game.state is gg.State.WON for game in games) == report.wins
    assert np.mean([game.score for game in games]) == report.score.mean


def test_on_game_may_use_and_close_the_solver_and_the_level():
    level, solver = gg.Match3(move_limit=3), gg.Match3Solver()
    expected = solver.playtest(level, 5, seed=1)

    def meddle(game):
        if not solver.closed:
            solver.playtest(game, 2), solver.close(), level.close()

    assert solver.playtest(level, 5, seed=1, on_game=meddle) == expected


def test_an_exception_stops_a_playtest_at_once():
    games = []

    def interrupt(game):
        games.append(game)
        raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        gg.Match3Solver().playtest(gg.Match3(move_limit=3), 1000, on_game=interrupt)
    assert len(games) == 1
    with pytest.raises(TypeError, match="on_game"):
        gg.Match3Solver().playtest(gg.Match3(), on_game=3)


def test_a_solver_is_made_from_a_game(kind):
    game = kind(seed=1, width=6)
    play(game, 2)
    assert SOLVERS[kind](game).hint(game) == SOLVERS[kind](game.rules).hint(game) is not None
    assert repr(SOLVERS[kind](game, height=5)).endswith("6x5>")


def test_advice_flags_and_opens_by_one_number():
    view = gg.MinesView.from_text("mines: 3\nview:\n23?1\n????\n2???")
    solver = gg.MinesSolver(view.rules)
    first = solver.advise(view, near=(0, 0))
    assert first == (gg.AdviceAction.FLAG, 0, 1, 1, False, gg.Reason.ONE_NUMBER, ((0, 0),), ())
    board = view.board
    board[1, :2] = -2
    last = solver.advise(board, near=(0, 2))
    assert (last.action, last.x, last.y) == (gg.AdviceAction.OPEN, 1, 2)
    assert (last.proof, set(last.known_mines)) == (((0, 2),), {(0, 1), (1, 1)})


def test_fair_guesses_win_any_board():
    game = gg.Mines(seed=1, mines=20)
    solver = gg.MinesSolver(game)
    game.reveal(4, 4)
    while hint := solver.hint(game):
        assert game.move_mines(solver.sample(game, hint.x, hint.y, "safe", seed=1))
        game.reveal(hint.x, hint.y)
    assert game.state is gg.State.WON
    assert solver.sample(game, 4, 4, "mine") is None


def test_zini_counts_flags_and_chords():
    game = gg.Mines.from_text("...\n.*.\n...")
    solver = gg.MinesSolver(game)
    assert (game.stats.bbbv, solver.zini(game), solver.zini(game.layout, "human")) == (8, 5, 6)


def test_lives_and_the_flag_chord():
    game = gg.Mines.from_text("extra_lives: 1\nboard:\n*.*..")
    assert game.reveal(0, 0)
    assert (game.lives_left, game.cell(0, 0).kind, game.board[0, 0]) == (
        0,
        gg.MinesKind.SURVIVED,
        -8,
    )
    game.reveal(1, 0)
    assert game.flag_chord(1, 0)
    assert str(game) == "S 2 F # #"
