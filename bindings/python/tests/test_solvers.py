"""The solvers and the batch."""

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
