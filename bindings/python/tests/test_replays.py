"""The golden replays give the same hashes here as in C."""

import pytest
from support import ROOT

import gridgames as gg

KINDS = {"2048": gg.Game2048, "mines": gg.Mines, "match3": gg.Match3}
REPLAYS = sorted(ROOT.glob("tests/data/replays/*.txt"))


def test_every_game_has_a_replay():
    assert {path.name.partition("-")[0] for path in REPLAYS} == set(KINDS)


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
