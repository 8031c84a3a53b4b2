"""The single Gymnasium environments."""

import copy
import pickle

import gymnasium
import numpy as np
import pytest
from gymnasium.utils.env_checker import check_env, data_equivalence
from support import other_level

import gridgames as gg
import gridgames.gym

pytestmark = pytest.mark.filterwarnings("error")
IDS = [f"gridgames/{n}" for n in ("2048-v0", "Mines-v0", "Mines-v1", "Match3-v0", "Match3-v1")]
each_env = pytest.mark.parametrize("name", IDS)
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


@each_env
def test_the_mask_is_found_without_an_observation(name, monkeypatch):
    env = gymnasium.make(name).unwrapped
    mask = env.reset(seed=1)[1]["action_mask"]
    monkeypatch.setattr(env, "_observe", None)
    assert env.action_masks().dtype == bool
    assert (env.action_masks() == mask).all()


@each_env
def test_a_copy_or_pickle_plays_on_alike(name):
    env = gymnasium.make(name)
    action = env.reset(seed=1)[1]["action_mask"].argmax()
    envs = env, copy.deepcopy(env), pickle.loads(pickle.dumps(env))
    first, *others = [(each.step(action), each.reset()) for each in envs]
    assert all(data_equivalence(first, other, exact=True) for other in others)


def test_each_environment_has_its_own_metadata():
    envs = [gymnasium.make(name).unwrapped for name in IDS * 2]
    owners = {*envs, *map(type, envs)}
    assert len({id(owner.metadata) for owner in owners}) == len(owners)
    gymnasium.make_vec(ID_2048, 1, "sync")
    assert not any("autoreset_mode" in owner.metadata for owner in owners)


@pytest.mark.parametrize(("merge", "wall"), [("triples", 41), ("fibonacci", 92)])
def test_2048_observes_ranks_under_any_merge_rule(merge, wall):
    ladder = gg.Game2048(base=1, merge=merge).rules.ladder()
    level = f"base: 1\nmerge: {merge}\nboard:\n{ladder[2]} #\n0 {ladder[-1]}"
    env = gymnasium.make(ID_2048, level=level)
    assert env.reset()[0].tolist() == [[3, wall], [0, wall - 1]]
    assert env.observation_space.high.max() == wall


def test_a_mine_that_takes_a_life_costs_one_and_shows():
    env = gymnasium.make("gridgames/Mines-v1", level="extra_lives: 1\nboard:\n.*.*.")
    env.reset()
    steps = [env.step(action) for action in (1, 0, 3)]
    assert [step[1:3] for step in steps] == [(-1, False), (1 / 3, False), (-1, True)]
    assert steps[1][0].tolist() == [[1, -2, -1, -1, -1]]
    assert steps[1][0] in env.observation_space


def test_match3_v0_keeps_its_space_unless_there_may_be_seekers():
    def highest_kind(**keywords):
        return gymnasium.make("gridgames/Match3-v0", **keywords).observation_space.high[0, 0, 1]

    assert highest_kind(preset="specials") == gg.TileKind.INGREDIENT
    assert highest_kind(preset="specials", squares=True) == gg.TileKind.SEEKER
    for level in "A> ? ?\n? ? ?\n? ? ?", "piece egg: tile colored broken=leave:Seeker":
        assert highest_kind(level=level) == gg.TileKind.SEEKER
    with pytest.raises(gg.ArgumentError, match="Match3-v1"):
        highest_kind(specials="tap")


@each_env
def test_a_level_or_position_lasts_one_episode(name):
    env, level = gymnasium.make(name), other_level(name)
    usual = env.reset(seed=1)
    made_for_it = gymnasium.make(name, level=level)
    env.reset(seed=2, options={"level": level})
    made_for_it.reset(seed=2)
    assert env.unwrapped.game.save() == made_for_it.unwrapped.game.save()
    action = env.unwrapped.action_masks().argmax()
    assert data_equivalence(env.step(action), made_for_it.step(action), exact=True)
    position = made_for_it.unwrapped.game
    before = position.save()
    env.reset(options={"position": position})
    assert env.unwrapped.game.hash == position.hash
    assert env.unwrapped.game.save() != before == position.save()
    assert data_equivalence(env.reset(seed=1), usual, exact=True)


@each_env
def test_a_bad_option_is_refused_and_changes_nothing(name):
    env = gymnasium.make(name).unwrapped
    env.reset(seed=1)
    before, kind = pickle.dumps(env), type(env.game)
    for options, error, message in [
        ({"level": "no such key: 1\nnor this: 2"}, gg.FormatError, "line 1"),
        ({"position": kind(width=5)}, gg.ArgumentError, "keep its size"),
        ({"position": env.game.board}, TypeError, kind.__name__),
        ({"position": env.game, "level": ""}, gg.ArgumentError, "not both"),
        ("level", TypeError, "a dict"),
    ]:
        with pytest.raises(error, match=message):
            env.reset(seed=2, options=options)
    assert pickle.dumps(env) == before


def test_a_start_must_fit_the_spaces_and_be_unfinished():
    with pytest.raises(gg.ArgumentError, match="other spaces"):
        gymnasium.make("gridgames/Match3-v1").reset(options={"level": "specials: tap"})
    over = gg.Game2048.from_text("2 4\n4 2")
    with pytest.raises(gg.ArgumentError, match="nothing left to play"):
        gymnasium.make(ID_2048, width=2, height=2).reset(options={"position": over})


@each_env
def test_an_unknown_option_is_refused_but_only_warns_in_the_first_versions(name):
    noticed = pytest.warns if name.endswith("v0") else pytest.raises
    with noticed(UserWarning if name.endswith("v0") else gg.ArgumentError, match="'levle'"):
        gymnasium.make(name).reset(options={"levle": ""})
