"""The native vector environments, against Gymnasium's own vector of the single ones."""

import copy
import pickle

import gymnasium
import numpy as np
import pytest
from gymnasium.utils.env_checker import data_equivalence
from gymnasium.vector import AutoresetMode
from support import FACTORY, other_level, play

import gridgames as gg
import gridgames.gym

pytestmark = pytest.mark.filterwarnings("error")
IDS = ID_2048, ID_MINES, ID_MATCH3 = [
    f"gridgames/{name}" for name in ("2048-v0", "Mines-v1", "Match3-v1")
]
each_env = pytest.mark.parametrize("name", IDS)
COUNT = 5
EXTRA_TIME = """
preset: specials
time_limit_ms: 5000
goal_score: 2500
play_on: yes
finale: yes
piece clock: tile colored broken=time:700
source c: clock chance=20 max=9
sources:
""" + "\n".join(["c " * 9, *[". " * 9] * 8])
CASES = {
    "2048": (ID_2048, {"width": 3, "height": 2}),
    "fibonacci": (ID_2048, {"width": 2, "height": 2, "merge": "fibonacci", "base": 1}),
    "walls": (ID_2048, {"level": "2 # 0\n0 0 4"}),
    "mines": (ID_MINES, {"width": 5, "height": 4, "mines": 3}),
    "lives": (ID_MINES, {"topology": "hex", "extra_lives": 2, "first_click": "any"}),
    "points": (ID_MATCH3, {"move_limit": 6}),
    "pieces": (ID_MATCH3, {"level": FACTORY}),
    "taps": (ID_MATCH3, {"specials": "tap", "colors": 4, "move_limit": 5, "goal_colors": [25]}),
    "timed": (ID_MATCH3, {"preset": "timed", "move_ms": 9000, "goal_score": 400}),
    "extra time": (ID_MATCH3, {"level": EXTRA_TIME}),
    "won by the deal": (ID_MATCH3, {"level": "goal_score: 400\nboard:\nA A A ?" + "\n? ? ? ?" * 3}),
}


class Pair:
    """A native vector and Gymnasium's, which must answer each call alike."""

    def __init__(self, name, mode=AutoresetMode.NEXT_STEP, **keywords):
        self.native = gymnasium.make_vec(name, COUNT, autoreset_mode=mode, **keywords)
        self.plain = gymnasium.make_vec(name, COUNT, "sync", {"autoreset_mode": mode}, **keywords)
        self.random = np.random.default_rng(1)

    def same(self, call):
        ours, theirs = call(self.native), call(self.plain)
        assert data_equivalence(ours, theirs, exact=True)
        return ours

    def reset(self, seed=None, **options):
        return self.same(lambda envs: envs.reset(seed=seed, options=dict(options)))

    def step(self):
        """Takes random actions, two thirds of which are chosen among the legal ones."""
        masks = np.stack(self.same(lambda envs: envs.call("action_masks")))
        weights = self.random.random(masks.shape) + masks * (self.random.random((COUNT, 1)) < 0.67)
        step = self.same(lambda envs: envs.step(weights.argmax(axis=1)))
        assert step[0] in self.native.observation_space
        return step


@pytest.mark.parametrize("mode", AutoresetMode)
@pytest.mark.parametrize(("name", "keywords"), CASES.values(), ids=CASES)
def test_it_returns_what_a_sync_one_does(name, keywords, mode):
    limits = {"max_illegal": 2, "illegal_reward": -1, "max_episode_steps": 20}
    pair = Pair(name, mode, render_mode="ansi", **limits, **keywords)
    assert isinstance(pair.native, gridgames.gym.NativeVectorEnv)
    for attribute in "action_space", "observation_space", "metadata", "autoreset_mode":
        assert getattr(pair.native, attribute) == getattr(pair.plain, attribute)
    pair.reset(7)
    endings = np.zeros(2, int)
    for _ in range(150):
        step = pair.step()
        endings += step[2].sum(), step[3].sum()
        if mode is AutoresetMode.DISABLED and (ended := step[2] | step[3]).any():
            pair.reset(reset_mask=ended)
    assert endings.min() > 3
    pair.same(lambda envs: envs.render())
    pair.reset([5, 1, None, 9, 2**70])
    pair.step()


@each_env
@pytest.mark.parametrize("mode", [AutoresetMode.NEXT_STEP, AutoresetMode.SAME_STEP])
def test_levels_and_positions_mix_with_the_usual_games(name, mode):
    pair = Pair(name, mode, max_episode_steps=9, render_mode="ansi")
    position = type(pair.native.get_attr("game")[0])(seed=3)
    play(position)
    starts = [{"level": other_level(name)}, {"position": position}, {}]
    pair.reset(1, **starts[0])
    for turn in range(60):
        pair.step()
        chosen = pair.random.random(COUNT) < 0.3
        if turn % 2 and chosen.any():
            pair.reset(reset_mask=chosen, **starts[turn % 3])
        pair.same(lambda envs: envs.render())


@each_env
def test_call_and_get_attr(name):
    pair = Pair(name, disable_env_checker=True)
    assert pair.native.np_random_seed == pair.native.np_random_seed
    pair.reset(7)
    pair.step()
    assert pair.same(lambda envs: envs.np_random_seed) == (7, 8, 9, 10, 11)
    pair.same(lambda envs: envs.get_attr("render_mode"))
    pair.same(lambda envs: [generator.random() for generator in envs.get_attr("np_random")])
    pair.same(lambda envs: [str(game) for game in envs.get_attr("game")])
    pair.same(lambda envs: [spec.id for spec in envs.get_attr("spec")])
    assert pair.native.get_attr("observation_space") == pair.plain.get_attr("observation_space")
    assert pair.native.action_masks().dtype == bool
    with pytest.raises(AttributeError):
        pair.native.get_attr("nothing")
    with pytest.raises(gg.ArgumentError, match="use step"):
        pair.native.call("step", 0)


def test_a_game_that_is_taken_out_has_its_clock():
    pair = Pair(ID_MATCH3, preset="timed")
    pair.reset(1)
    for _ in range(5):
        pair.step()
    pair.same(lambda envs: [game.save() for game in envs.get_attr("game")])
    assert pair.native.call("action_of", gg.Swap(0, 0, 0, 1)) == (1,) * COUNT


@each_env
def test_there_may_be_no_limit_on_steps(name):
    spec = copy.deepcopy(gymnasium.spec(name))
    spec.max_episode_steps = 1
    for keywords, truncated in ({}, True), ({"max_episode_steps": -1}, False):
        pair = Pair(spec, **keywords)
        pair.reset(1)
        assert pair.step()[3].tolist() == [truncated] * COUNT


@each_env
@pytest.mark.parametrize(
    "twin_of", [copy.copy, copy.deepcopy, lambda envs: pickle.loads(pickle.dumps(envs))]
)
def test_a_copy_or_pickle_plays_on_alike(name, twin_of):
    pair = Pair(name, max_episode_steps=6)
    pair.reset(1)
    pair.reset(reset_mask=np.arange(COUNT) < 2, level=other_level(name))
    for _ in range(15):
        pair.step()
        original, pair.native = pair.native, twin_of(pair.native)
        original.close()


@each_env
def test_gymnasium_s_wrappers_and_specs_work(name):
    envs = gymnasium.make_vec(gymnasium.make_vec(name, 3, max_episode_steps=2).spec)
    envs = gymnasium.wrappers.vector.RecordEpisodeStatistics(envs)
    envs.reset(seed=np.int64(1))
    infos = [envs.step(np.zeros(3, int))[4] for _ in range(2)]
    assert infos[1]["episode"]["l"].tolist() == [2, 2, 2]


def test_the_first_versions_still_take_wrappers():
    for name in "gridgames/Mines-v0", "gridgames/Match3-v0":
        envs = gymnasium.make_vec(name, 2, wrappers=[gymnasium.wrappers.FlattenObservation])
        assert envs.reset(seed=1)[0].ndim == 2


@each_env
def test_a_bad_call_is_refused_and_loses_nothing(name):
    pair = Pair(name)
    with pytest.raises(gymnasium.error.ResetNeeded):
        pair.native.step([0] * COUNT)
    pair.reset(1, level=other_level(name))
    for actions in [0], [0, 0, 0, 0, 1000], np.full(COUNT, -256):
        with pytest.raises(gg.ArgumentError):
            pair.native.step(actions)
    for options in {"reset_mask": [1] * COUNT}, {"level": "width: 5"}:
        with pytest.raises(gg.ArgumentError):
            pair.native.reset(seed=9, options=options)
    with pytest.raises(gymnasium.error.Error):
        pair.native.reset(seed=[1, 2, 3, 4, -5])
    pair.step()
    pair.reset()
    pair.native.close()
    with pytest.raises(gg.ClosedError):
        pair.native.step([0] * COUNT)


def test_a_board_that_cannot_be_laid_raises_and_asks_for_a_reset():
    envs = gymnasium.make_vec(ID_MINES, 1, width=2, height=12, mines=5, first_click="no_guess")
    envs.reset(seed=1)
    with pytest.raises(gg.LimitError, match="fewer mines"):
        envs.step([0])
    with pytest.raises(gymnasium.error.ResetNeeded):
        envs.step([0])
