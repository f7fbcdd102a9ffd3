#!/usr/bin/env python3
"""Times pleat-opt beside mlir-opt 22: whole process, text in and text out, default flags.

The two run in turn, and a speed-up is the median over the pairs. The bare loop of
bare_loop.c, which must lie beside the tool, shows what the text alone costs.
"""

import argparse
import statistics
import subprocess
import tempfile
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from pathlib import Path

import imported
from chart import bar_chart
from convnet import convnet
from decoder import decoder
from measure import LOWER, SIMPLIFY, Run
from workloads import generate

REFERENCE = "mlir-opt-22"
MOST_SECONDS = 10  # after which a race starts no more pairs

PROMOTE = ["--sroa", "--mem2reg"]
CLEAN = ["--canonicalize", "--cse"]
BUFFERIZE = ["--eliminate-empty-tensors", "--one-shot-bufferize=bufferize-function-boundaries",
             "--buffer-deallocation-pipeline", "--convert-bufferization-to-memref"]
FROM_MEMREFS = [*CLEAN, "--convert-linalg-to-loops", "--convert-vector-to-scf",
                "--expand-strided-metadata", "--lower-affine", "--convert-scf-to-cf",
                "--convert-vector-to-llvm", "--convert-to-llvm", "--reconcile-unrealized-casts"]
FROM_TENSORS = [*CLEAN, "--linalg-fuse-elementwise-ops", *BUFFERIZE, *FROM_MEMREFS]


@dataclass
class Race:
    text: Callable[[], str]
    flags: list[str]


def decoder_on_memrefs() -> str:
    return subprocess.check_output([REFERENCE, *BUFFERIZE], input=decoder(layers=28), text=True)


WHOLE = {
    "c": Race(imported.unoptimized, [*PROMOTE, *CLEAN]),
    "again": Race(imported.unoptimized, [*PROMOTE, *CLEAN * 9]),
    "debug": Race(imported.with_debug_information, [*CLEAN, "--mlir-print-debuginfo"]),
    "model": Race(partial(decoder, layers=28), FROM_TENSORS),
    "decode": Race(decoder_on_memrefs, FROM_MEMREFS),
}
GENERATED = {
    **{name: Race(partial(generate, name), SIMPLIFY)
       for name in ("chain", "loops", "cfg", "dense", "tiles")},
    "lower": Race(partial(generate, "loops"), LOWER),
}
EXTREMES = {
    **{name: Race(partial(generate, name), SIMPLIFY) for name in ("tiny", "pipeline")},
    "convnet": Race(lambda: "\n".join(convnet(megabytes=200)), CLEAN),
}
RACES = WHOLE | GENERATED | EXTREMES
COLUMNS = ["race", "speed-up", "ms", "mlir-opt's ms", "bare loop's ms", "MiB", "mlir-opt's MiB"]


def print_row(cells: list[str]) -> None:
    print("|", " | ".join(cells), "|", flush=True)


def run_race(name: str, tool: str, source: Path, pair_count: int) -> float:
    """Prints a row of the table, and gives the speed-up."""
    source.write_text(RACES[name].text())
    runs = [Run(each, source, RACES[name].flags) for each in (tool, REFERENCE)]
    bare_loop = Run(str(Path(tool).resolve().with_name("bare-loop-bench")), source, [])
    rounds: list[list[float]] = []
    while len(rounds) < pair_count and sum(sum(times) for times in rounds) < MOST_SECONDS:
        rounds.append([run.seconds() for run in (*runs, bare_loop)])
    speedup = statistics.median(theirs / ours for ours, theirs, _ in rounds)
    milliseconds = [f"{statistics.median(column) * 1e3:.1f}" for column in zip(*rounds)]
    mebibytes = [f"{run.peak_mib():.0f}" for run in runs]
    print_row([name, f"{speedup:.1f}", *milliseconds, *mebibytes])
    return speedup


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("tool")
    parser.add_argument("races", nargs="*", default=list(RACES), help=", ".join(RACES))
    parser.add_argument("--pairs", type=int, default=5)
    parser.add_argument("--chart", type=Path, metavar="SVG", help="where to draw the speed-ups")
    arguments = parser.parse_args()
    print_row(COLUMNS)
    print("|---" * len(COLUMNS) + "|")
    with tempfile.TemporaryDirectory() as folder:
        speedups = {name: run_race(name, arguments.tool, Path(folder, "in.mlir"), arguments.pairs)
                    for name in arguments.races}
    for group in (WHOLE, GENERATED):
        counted = {name: speedup for name, speedup in speedups.items() if name in group}
        if counted:
            mean = statistics.geometric_mean(counted.values())
            print(f"\nThe geometric mean of {', '.join(counted)} is {mean:.1f}.")
    if arguments.chart:
        arguments.chart.write_text(bar_chart("Times as fast as mlir-opt 22", speedups))


if __name__ == "__main__":
    main()
