"""What Match3-v1 pays for and shows."""

import gymnasium
import numpy as np
import pytest
from support import FACTORY

import gridgames as gg
import gridgames.gym

pytestmark = pytest.mark.filterwarnings("error")


def make(**keywords):
    return gymnasium.make("gridgames/Match3-v1", **keywords).unwrapped


def episode(env, seed, effort=1):
    """The steps of an episode that a solver plays."""
    solver, steps = gg.Match3Solver(env.game), []
    env.reset(seed=seed)
    while not env.game.ended:
        steps.append(env.step(env.action_of(solver.hint(env.game, effort))))
        assert steps[-1][0] in env.observation_space
    return steps


@pytest.mark.parametrize("ending", [{}, {"finale": True}, {"play_on": True}])
def test_every_win_returns_more_than_any_loss(ending):
    env = make(preset="specials", move_limit=12, goal_colors=[18, 18], **ending)
    returns = {True: [], False: []}
    for seed in range(40):
        steps = episode(env, seed, effort=seed % 2)
        returns[steps[-1][4]["is_success"]].append(sum(step[1] for step in steps))
    assert returns[True] == pytest.approx([3] * len(returns[True]))
    assert 0 < min(returns[False]) <= max(returns[False]) < 1 < min(returns[True])


def test_a_deal_that_wins_by_itself_is_paid_once():
    env = make(level="goal_score: 100\nboard:\nA A A\nB C D\nC D B")
    assert env.reset(seed=1)[1]["is_success"]
    assert [env.step(0)[1:3] for _ in range(3)] == [(2, True), (0, True), (0, True)]


def test_points_are_paid_past_the_range_of_a_counter():
    env = make(tile_points=[10**6] * 5, cascade_percent=1000, colors=4, move_limit=99)
    steps = episode(env, 1)
    assert sum(step[1] for step in steps) == steps[-1][4]["score"] == env.game.score > 2**31


def test_goals_and_moves_are_observed():
    env = make(move_limit=5, goal_score=9000, goal_colors=[0, 40])
    seen = episode(env, 1)[1][0]
    assert (seen["moves_made"], seen["moves_left"], seen["time_left_ms"]) == (2, 3, -1)
    seen, goals = env.reset()[0], env.game.progress.goals
    assert seen["goals"][:2].tolist() == [[g.left, g.target, g.kind, g.color, 0] for g in goals]
    assert not seen["goals"][2:].any()


def test_pieces_are_observed():
    env = make(level=FACTORY)
    board, cells = env.reset(seed=1)[0]["board"], env.game.cells
    for name, plane in gg.Batch(env.game, [0]).planes.items():
        assert (board[plane] == cells[name]).all()
    assert all(cells[name].any() for name in ("floor", "piece", "cover", "count"))


def test_the_clock_runs_on_legal_moves():
    env = make(preset="timed", move_ms=10_000, goal_score=10**6)
    mask = env.reset(seed=1)[1]["action_mask"]
    assert env.step(mask.argmin())[0]["time_left_ms"] == 45_000
    steps = episode(env, 1)
    assert [step[0]["time_left_ms"] for step in steps] == [35_000, 25_000, 15_000, 5000, 0]
    assert (steps[-1][2], env.game.state) == (True, gg.State.LOST)


def test_only_a_preset_with_no_limit_gets_one():
    keywords = {}, {"preset": "timed"}, {"move_limit": 0}, {"preset": gg.Match3().rules}
    assert [make(**each).game.rules.move_limit for each in keywords] == [30, 0, 0, 0]


def test_actions_and_swaps_correspond():
    env = make(level="specials: tap\nboard:\n? ? ? ?\n? * ? ?\n? ? ? ?")
    env.reset(seed=1)
    legal = [env.swap_of(action) for action in np.flatnonzero(env.action_masks())]
    assert sorted(legal) == sorted(env.game.legal_swaps())
    assert env.action_of(gg.Swap(1, 1, 1, 1)) == 24 + 5
    assert env.action_of(gg.Swap(1, 1, 1, 0)) == 3
    assert env.swap_of(6) is env.swap_of(17) is None
    for swap in (3, 0, 4, 0), (0, 0, 1, 1), (0, 0, 2, 0), (0, 9, 0, 9), (-1, 0, 0, 0):
        with pytest.raises(gg.ArgumentError, match="no action"):
            env.action_of(gg.Swap(*swap))
    assert env.step(24 + 5)[1] > 0
