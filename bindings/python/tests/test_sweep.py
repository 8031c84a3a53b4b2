"""The example that sweeps levels."""

import subprocess
import sys
from concurrent.futures import ProcessPoolExecutor
from multiprocessing import get_context
from pathlib import Path

import pytest
import sweep
from distributed import LocalCluster
from PIL import Image

import gridgames as gg

LEVELS = Path(sweep.__file__).with_name("levels")


def run(*arguments):
    command = [sys.executable, sweep.__file__, *arguments]
    return subprocess.run(command, capture_output=True, text=True, check=False)


def test_more_moves_win_more():
    with ProcessPoolExecutor(2, get_context("spawn")) as pool:
        curves = sweep.sweep(pool, sweep.read_levels(LEVELS), [60, 2], games=20)
    assert len(curves) == 3
    for curve in curves.values():
        assert [*curve] == [2, 60]
        assert curve[2].win_rate < 0.2 < 0.8 < curve[60].win_rate


def test_a_dask_cluster_gives_what_a_process_pool_does(tmp_path):
    arguments = LEVELS, "--limits", "10", "20", "--games", "20", "--output", tmp_path / "plot.png"
    on_pool = run(*arguments)
    with LocalCluster(
        n_workers=2, threads_per_worker=1, host="127.0.0.1", dashboard_address="127.0.0.1:0"
    ) as cluster:
        on_cluster = run(*arguments, "--dask", cluster.scheduler_address)
    assert (on_pool.returncode, on_cluster.returncode) == (0, 0), on_pool.stderr + on_cluster.stderr
    assert on_pool.stdout == on_cluster.stdout
    assert "6/6" in on_cluster.stderr
    assert Image.open(tmp_path / "plot.png").width > 0


@pytest.mark.parametrize(
    "text",
    [
        b"???\n???\n???",
        b"\xef\xbb\xbfMOVE_LIMIT : 3\rwidth: 5",
        b"A title\n// move_limit: 3\nwidth: 5",
    ],
)
def test_the_move_limit_is_replaced_or_added(text):
    assert gg.Match3.from_text(sweep.with_move_limit(text, 12)).rules.move_limit == 12


def test_a_bad_level_is_named(tmp_path):
    (tmp_path / "broken.txt").write_text("width: wide")
    done = run(tmp_path)
    assert done.returncode == 1
    assert "broken.txt: line 1, column 8" in done.stderr
