"""The example that sweeps levels."""

import subprocess
import sys
from concurrent.futures import ProcessPoolExecutor
from multiprocessing import get_context

import pytest
import sweep
from distributed import LocalCluster
from PIL import Image
from support import ROOT

import gridgames as gg

LEVELS = ROOT / "examples/levels"


def run(*arguments):
    command = [sys.executable, sweep.__file__, *arguments]
    return subprocess.run(command, capture_output=True, text=True, check=False)


def test_more_moves_win_more():
    with ProcessPoolExecutor(2, get_context("spawn")) as pool:
        curves = sweep.sweep(pool, sweep.read_levels(LEVELS), [100, 2], games=20)
    assert len(curves) == 24
    for name, curve in curves.items():
        assert [*curve] == [2, 100]
        assert curve[2].win_rate < 0.2 < curve[100].win_rate
        assert curve[100].win_rate > 0.8 or name == "rush-hour"  # where the clock runs out first


def test_a_dask_cluster_gives_what_a_process_pool_does(tmp_path):
    arguments = LEVELS, "--limits", "10", "20", "--games", "20", "--output", tmp_path / "plot.png"
    on_pool = run(*arguments)
    with LocalCluster(
        n_workers=2, threads_per_worker=1, host="127.0.0.1", dashboard_address="127.0.0.1:0"
    ) as cluster:
        on_cluster = run(*arguments, "--dask", cluster.scheduler_address)
    assert (on_pool.returncode, on_cluster.returncode) == (0, 0), on_pool.stderr + on_cluster.stderr
    assert on_pool.stdout == on_cluster.stdout
    assert "48/48" in on_cluster.stderr
    assert Image.open(tmp_path / "plot.png").width > 0


@pytest.mark.parametrize(
    "text",
    [
        b"???\n???\n???",
        b"\xef\xbb\xbfMOVE_LIMIT : 3\rwidth: 5",
        b"Caf\xe9\n// move_limit: 3\nwidth: 5",
        "move_limit: 3\r\nwidth: 5".encode("utf-16"),
    ],
)
def test_the_move_limit_is_replaced_or_added(text, tmp_path):
    (tmp_path / "level.txt").write_bytes(text)
    changed = sweep.with_move_limit(sweep.read_level(tmp_path / "level.txt"), 12)
    assert gg.Match3.from_text(changed).rules.move_limit == 12


def test_a_bad_level_is_named(tmp_path):
    (tmp_path / "broken.txt").write_text("width: wide")
    done = run(tmp_path)
    assert done.returncode == 1
    assert "broken.txt: line 1, column 8" in done.stderr
