#!/usr/bin/env python3
"""Times pleat-opt beside mlir-opt 22: whole process, text in and text out, default flags.

The two run in turn, and a speed-up is the median over the pairs.
"""

import argparse
import statistics
import tempfile
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from chart import bar_chart
from convnet import convnet
from measure import LOWER, SIMPLIFY, Run
from workloads import generate

REFERENCE = "mlir-opt-22"


@dataclass
class Race:
    text: Callable[[], str]
    flags: list[str]
    is_in_mean: bool = True


RACES = {
    **{name: Race(partial(generate, name), SIMPLIFY)
       for name in ("chain", "loops", "cfg", "dense", "tiles")},
    "lower": Race(partial(generate, "loops"), LOWER),
    "tiny": Race(partial(generate, "tiny"), SIMPLIFY, is_in_mean=False),
    "pipeline": Race(partial(generate, "pipeline"), SIMPLIFY, is_in_mean=False),
    "convnet": Race(lambda: "\n".join(convnet(megabytes=200)), ["--canonicalize", "--cse"],
                    is_in_mean=False),
}


def run_race(name: str, tool: str, source: Path, pair_count: int) -> float:
    """Prints a row of the table, and gives the speed-up."""
    source.write_text(RACES[name].text())
    runs = [Run(each, source, RACES[name].flags) for each in (tool, REFERENCE)]
    pairs = [[run.seconds() for run in runs] for _ in range(pair_count)]
    speedup = statistics.median(theirs / ours for ours, theirs in pairs)
    milliseconds = [f"{statistics.median(column) * 1e3:.1f}" for column in zip(*pairs)]
    mebibytes = [f"{run.peak_mib():.0f}" for run in runs]
    print("|", " | ".join([name, f"{speedup:.1f}", *milliseconds, *mebibytes]), "|", flush=True)
    return speedup


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("tool")
    parser.add_argument("races", nargs="*", default=list(RACES), help=", ".join(RACES))
    parser.add_argument("--pairs", type=int, default=5)
    parser.add_argument("--chart", type=Path, metavar="SVG", help="where to draw the speed-ups")
    arguments = parser.parse_args()
    print("| race | speed-up | ms | mlir-opt's ms | MiB | mlir-opt's MiB |\n" + "|---" * 6 + "|")
    with tempfile.TemporaryDirectory() as folder:
        speedups = {name: run_race(name, arguments.tool, Path(folder, "in.mlir"), arguments.pairs)
                    for name in arguments.races}
    counted = {name: speedup for name, speedup in speedups.items() if RACES[name].is_in_mean}
    if counted:
        mean = statistics.geometric_mean(counted.values())
        print(f"\nThe geometric mean of {', '.join(counted)} is {mean:.1f}.")
    if arguments.chart:
        arguments.chart.write_text(bar_chart("Times as fast as mlir-opt 22", speedups))


if __name__ == "__main__":
    main()
