"""The Gymnasium environments."""

import copy

import gymnasium
import numpy as np
import pytest
from gymnasium.utils.env_checker import check_env, data_equivalence
from gymnasium.vector import AutoresetMode

import gridgames as gg
import gridgames.gym

pytestmark = pytest.mark.filterwarnings("error")
each_env = pytest.mark.parametrize(
    "name", [f"gridgames/{n}-v0" for n in ("2048", "Mines", "Match3")]
)
ID_2048 = "gridgames/2048-v0"


@each_env
def test_check_env(name):
    check_env(gymnasium.make(name).unwrapped)


@each_env
def test_the_mask_is_exactly_the_actions_that_change_the_game(name):
    env = gymnasium.make(name, illegal_reward=-7).unwrapped
    env.action_space.seed(1)
    _, info = env.reset(seed=1)
    info = env.step(env.action_space.sample(info["action_mask"]))[4]
    assert (env.action_masks() == info["action_mask"]).all()
    for action, legal in enumerate(env.action_masks()):
        trial = copy.deepcopy(env)
        reward = trial.step(action)[1]
        assert (trial.game.hash != env.game.hash) == (reward != -7) == legal


@each_env
def test_legal_play_ends_by_itself(name):
    env = gymnasium.make(name)
    env.action_space.seed(1)
    (_, info), total, terminated = env.reset(seed=1), 0, False
    while not terminated:
        action = env.action_space.sample(info["action_mask"])
        observation, reward, terminated, truncated, info = env.step(action)
        assert observation in env.observation_space
        assert not truncated
        total += reward
    assert not info["action_mask"].any()
    assert total == info["score"] if "score" in info else total < 0


@each_env
def test_a_stuck_policy_is_truncated(name):
    env = gymnasium.make(name, max_illegal=3)
    env.reset(seed=1)
    endings = [env.step(0)[2:4] for _ in range(40)]
    assert endings[:2] == [(False, False)] * 2
    assert endings[-1] == (False, True)


@each_env
def test_an_action_outside_the_space_raises(name):
    env = gymnasium.make(name).unwrapped
    env.reset(seed=1)
    for action in -1, env.action_space.n:
        with pytest.raises(gg.ArgumentError):
            env.step(action)


@each_env
def test_rendering(name):
    envs = [gymnasium.make(name, render_mode=mode) for mode in ("ansi", "rgb_array")]
    for env in envs:
        env.reset(seed=1)
    assert envs[0].render() == f"{envs[0].unwrapped.game}\n"
    assert (envs[1].render() == np.array(envs[1].unwrapped.game.to_image())).all()


def test_2048_observes_ranks_on_a_level():
    env = gymnasium.make(ID_2048, level=f"base: 3\nboard:\n3 6 #\n0 {3 * 2**48} 12")
    assert env.reset()[0].tolist() == [[1, 2, 50], [0, 49, 3]]


def test_mines_rewards_sum_to_one_on_a_win():
    env = gymnasium.make("gridgames/Mines-v0", level="..*..")
    env.reset()
    steps = [env.step(0), env.step(4)]
    assert [step[1:3] for step in steps] == [(0.5, False), (0.5, True)]
    assert steps[1][0].tolist() == [[0, 1, -1, 1, 0]]
    assert steps[1][4]["is_success"]


def test_match3_plays_a_solver_s_hint():
    env = gymnasium.make("gridgames/Match3-v0", goal_colors=[50]).unwrapped
    observation, _ = env.reset(seed=1)
    assert (observation[..., 0] == env.game.board).all()
    _, reward, _, _, info = env.step(env.action_of(gg.Match3Solver().hint(env.game)))
    assert reward >= 300
    assert (info["moves_left"], info["goals_left"].shape) == (29, (1,))


@pytest.mark.parametrize("mode", AutoresetMode)
@pytest.mark.parametrize("seed", [7, [5, 1, 9, 9, 2**70]])
def test_the_vector_env_returns_what_a_sync_one_does(mode, seed):
    options = {"width": 3, "height": 2, "max_illegal": 3, "illegal_reward": -1}
    options |= {"max_episode_steps": 20, "render_mode": "ansi"}
    native = gymnasium.make_vec(ID_2048, 5, autoreset_mode=mode, **options)
    plain = gymnasium.make_vec(ID_2048, 5, "sync", {"autoreset_mode": mode}, **options)
    assert isinstance(native, gridgames.gym.VectorEnv2048)
    assert (native.action_space, native.observation_space) == (
        plain.action_space,
        plain.observation_space,
    )
    assert data_equivalence(native.reset(seed=seed), plain.reset(seed=seed), exact=True)
    endings = np.zeros(2, int)
    for actions in np.random.default_rng(1).integers(4, size=(300, 5)):
        step = native.step(actions)
        assert data_equivalence(step, plain.step(actions), exact=True)
        endings += step[2].sum(), step[3].sum()
        if mode is AutoresetMode.DISABLED and (ended := step[2] | step[3]).any():
            resets = [envs.reset(options={"reset_mask": ended}) for envs in (native, plain)]
            assert data_equivalence(*resets, exact=True)
    assert endings.min() > 10
    assert native.render() == plain.render()
    assert data_equivalence(native.reset(), plain.reset(), exact=True)


def test_the_vector_env_refuses_a_bad_step_and_loses_nothing():
    envs, twin = gymnasium.make_vec(ID_2048, 2), gymnasium.make_vec(ID_2048, 2)
    with pytest.raises(gymnasium.error.ResetNeeded):
        envs.step([0, 0])
    envs.reset(seed=1)
    twin.reset(seed=1)
    for actions in [0], [0, 4], np.array([0, -256]):
        with pytest.raises(gg.ArgumentError):
            envs.step(actions)
    assert data_equivalence(envs.step([1, 2]), twin.step([1, 2]), exact=True)
    envs.close()
    with pytest.raises(gg.ClosedError):
        envs.step([0, 0])
