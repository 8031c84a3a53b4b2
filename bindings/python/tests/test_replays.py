"""Recording and playback. The golden replays give the same hashes here as in C."""

import copy
import pickle
import random

import pytest
from support import ROOT, play

import gridgames as gg

KINDS = {"2048": gg.Game2048, "mines": gg.Mines, "match3": gg.Match3}
REPLAYS = sorted(ROOT.glob("tests/data/replays/*.txt"))
RECORDS = sorted(ROOT.glob("tests/data/records/*.replay"))


def test_every_game_has_a_replay():
    for paths in REPLAYS, RECORDS:
        assert {path.name.partition("-")[0] for path in paths} == set(KINDS)


@pytest.mark.parametrize("path", REPLAYS, ids=lambda path: path.stem)
def test_replay(path):
    text, _, script = path.read_text(encoding="utf-8").partition("\n---\n")
    (_, seed), *calls = (line.split() for line in script.splitlines() if line)
    game = KINDS[path.name.partition("-")[0]].from_text(text, seed=int(seed), undo_limit=8)
    assert any(name == "hash" for name, *_ in calls)
    for name, *arguments in calls:
        if name == "hash":
            assert f"{game.hash:016x}" == arguments[0]
        else:
            assert getattr(game, name)(*map(int, arguments))


@pytest.mark.parametrize("path", RECORDS, ids=lambda path: path.name.partition(".")[0])
def test_record(path):
    data, expected = path.read_bytes(), int(path.suffixes[-2][1:], 16)
    stepped, sought = gg.Replay(data), gg.Replay(data, headless=True)
    while stepped.step():
        pass
    sought.seek(len(sought))
    assert stepped.game.hash == sought.game.hash == expected
    assert stepped.position == len([*stepped]) > 0
    assert type(stepped.game) is KINDS[path.name.partition("-")[0]]
    assert sought.resume().save_replay() == data


@pytest.mark.parametrize("random_below", [None, random.Random(1).randrange])
def test_a_replay_has_the_events_and_the_history(kind, random_below):
    game = kind(seed=1, random_below=random_below)
    assert game.save_replay() is None
    game.record()
    results = [play(game), play(game), game.undo(), game.redo()]
    replay = gg.Replay(game.save_replay())
    assert [list(replay.step()) for _ in replay] == [list(result) for result in results]
    assert not replay.step()
    assert replay[-2] == [gg.Action.undo()]
    resumed = replay.resume(random_below=random_below)
    assert (resumed.hash, resumed.undo_count) == (game.hash, game.undo_count)
    assert play(resumed)
    assert len(gg.Replay(resumed.save_replay())) == 5
    assert replay.seek(0)[0].type is gg.EventType.RESET
    with pytest.raises(IndexError):
        replay[4]


def test_a_server_applies_a_replay_s_actions_to_its_own_game():
    client, server = gg.Match3(seed=7), gg.Match3(seed=7)
    client.record()
    play(client, 2)
    client.apply([gg.Action.hit(0, 0), gg.Action.hit(1, 0), gg.Action.settle()])
    client.set_cell(0, 0, color=1, jelly=2), client.reseed(2**64 - 1), client.shuffle()
    for actions in gg.Replay(client.save_replay()):
        assert server.apply(actions)
    assert server.save() == client.save()


def test_a_replay_copies_and_its_game_outlives_it(kind):
    game = kind(seed=1)
    game.record()
    play(game, 2)
    with gg.Replay(game.save_replay()) as replay:
        replay.step()
        twins, shown = [copy.copy(replay), pickle.loads(pickle.dumps(replay))], replay.game
        play(replay.game)
        assert replay.game.hash == shown.hash
    play(shown)
    for twin in twins:
        assert twin.step()
        assert twin.game.hash == shown.hash == game.hash
