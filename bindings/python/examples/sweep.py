#!/usr/bin/env python3
"""Playtests a folder of match-3 levels at several move limits, and plots the win rates.

`sweep` takes any ``concurrent.futures`` executor, so the same code runs on a process pool or on a
cluster. A job is a level's text and a few numbers, and its answer depends on nothing else.
"""

import argparse
import codecs
import contextlib
import re
import sys
from collections.abc import Iterable, Iterator, Mapping
from concurrent.futures import Executor, ProcessPoolExecutor, as_completed
from pathlib import Path

from matplotlib.figure import Figure
from matplotlib.ticker import MaxNLocator, PercentFormatter
from tqdm import tqdm

import gridgames

Curves = dict[str, dict[int, gridgames.Report]]


def read_level(path: Path) -> str:
    """A level's text, checked here so that a mistake stops the sweep at once."""
    data = path.read_bytes()
    try:
        gridgames.Match3.from_text(data)
    except gridgames.Error as problem:
        raise ValueError(f"{path}: {problem}") from problem
    is_utf16 = data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE))
    return data.decode("utf-16" if is_utf16 else "utf-8-sig", errors="replace")


def read_levels(folder: Path) -> dict[str, str]:
    """The text of each level, by name."""
    levels = {path.stem: read_level(path) for path in sorted(folder.glob("*.txt"))}
    if not levels:
        raise ValueError(f"{folder} holds no level; a level is a file named *.txt")
    return levels


def with_move_limit(text: str, limit: int) -> str:
    """The level with this move limit in place of its own."""
    lines = [line for line in text.splitlines() if not re.match(r"(?i)\s*move_limit\s*:", line)]
    return "\n".join([*lines, f"move_limit: {limit}"])


def playtest(text: str, limit: int, games: int, effort: int, seed: int) -> gridgames.Report:
    """One job."""
    level = gridgames.Match3.from_text(with_move_limit(text, limit), seed=seed, headless=True)
    return gridgames.Match3Solver(level.rules).playtest(level, games, effort=effort, seed=seed)


def sweep(
    executor: Executor,
    levels: Mapping[str, str],
    limits: Iterable[int],
    *,
    games: int = 200,
    effort: int = 1,
    seed: int = 1,
) -> Curves:
    """The report of each level at each move limit."""
    jobs = {
        executor.submit(playtest, text, limit, games, effort, seed): (name, limit)
        for limit in sorted(set(limits))
        for name, text in levels.items()
    }
    try:
        for job in tqdm(as_completed(jobs), "Playtesting", len(jobs), unit="job"):
            job.result()  # raises at the first failure
    finally:
        for job in jobs:
            job.cancel()
    curves: Curves = {name: {} for name in levels}
    for job, (name, limit) in jobs.items():
        curves[name][limit] = job.result()
    return curves


def plot(curves: Curves, path: Path) -> None:
    """Draws win rate against move limit, with a band for the 95% interval."""
    figure = Figure(figsize=(7, 4.5), layout="constrained")
    axes = figure.subplots()
    for name, curve in curves.items():
        limits, reports = [*curve], curve.values()
        (line,) = axes.plot(limits, [report.win_rate for report in reports], "o-", label=name)
        low, high = [r.win_rate_low for r in reports], [r.win_rate_high for r in reports]
        axes.fill_between(limits, low, high, color=line.get_color(), alpha=0.15, linewidth=0)
    axes.set(xlabel="Move limit", ylabel="Win rate", ylim=(-0.02, 1.02))
    axes.xaxis.set_major_locator(MaxNLocator(integer=True))
    axes.yaxis.set_major_formatter(PercentFormatter(1))
    axes.grid(alpha=0.3)
    axes.legend()
    figure.savefig(path, dpi=120)


@contextlib.contextmanager
def open_executor(scheduler: str | None, workers: int | None) -> Iterator[Executor]:
    """A process pool, or the Dask cluster of this scheduler."""
    if scheduler is None:
        with ProcessPoolExecutor(workers) as pool:
            yield pool
        return
    from distributed import Client

    with Client(scheduler) as client:  # type: ignore[no-untyped-call]
        yield client.get_executor()


def positive(text: str) -> int:
    """Parses a count."""
    if int(text) < 1:
        raise argparse.ArgumentTypeError(f"{text} is not 1 or more")
    return int(text)


def main() -> None:
    """Runs a sweep from the command line."""
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("folder", type=Path, help="holds the levels, as *.txt")
    parser.add_argument("--limits", type=positive, nargs="+", default=range(5, 45, 5), metavar="N")
    parser.add_argument("--games", type=positive, default=200, help="games for each point")
    parser.add_argument(
        "--effort", type=int, default=1, help="0 is random, 1 greedy, more looks ahead"
    )
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--workers", type=positive, help="processes; one for each CPU by default")
    parser.add_argument("--dask", metavar="ADDRESS", help="use this Dask scheduler instead")
    parser.add_argument(
        "--output", type=Path, default=Path("sweep.png"), help="where the plot goes"
    )
    given = parser.parse_args()
    try:
        levels = read_levels(given.folder)
        with open_executor(given.dask, given.workers) as executor:
            curves = sweep(
                executor,
                levels,
                given.limits,
                games=given.games,
                effort=given.effort,
                seed=given.seed,
            )
        for name, curve in curves.items():
            print(
                name,
                *(f"{limit}: {report.win_rate:.0%}" for limit, report in curve.items()),
                sep="\t",
            )
        plot(curves, given.output)
    except (OSError, ValueError) as problem:
        sys.exit(f"sweep: {problem}")
    print(f"The plot is in {given.output}.")


if __name__ == "__main__":
    main()
