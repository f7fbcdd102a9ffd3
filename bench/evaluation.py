#!/usr/bin/python3
"""Prints the speed of evaluation beside numpy's, on one core: evaluation.py EVALUATION_BENCH"""

import importlib
import os
import subprocess
import sys
import time
import timeit
from collections.abc import Callable

TRANSPOSE_SIDE = 4096
MATMUL_SIDE = 1024
FLOAT_BYTES = 4
ROUNDS = 5


def best_time(work: Callable[[], object]) -> float:
    return min(timeit.repeat(work, timer=time.process_time, number=1, repeat=ROUNDS))


def numpy_times() -> list[float]:
    # Its BLAS reads this as it is loaded.
    os.environ["OMP_NUM_THREADS"] = os.environ["OPENBLAS_NUM_THREADS"] = "1"
    numpy = importlib.import_module("numpy")
    weights, matrix = (numpy.random.default_rng(0).random((side, side), dtype=numpy.float32)
                       for side in (TRANSPOSE_SIDE, MATMUL_SIDE))
    return [best_time(lambda: numpy.ascontiguousarray(weights.T)),
            best_time(lambda: matrix @ matrix)]


def main(bench: str) -> None:
    output = subprocess.check_output([bench, str(TRANSPOSE_SIDE), str(MATMUL_SIDE)], text=True)
    tasks = [(f"transpose of {TRANSPOSE_SIDE} x {TRANSPOSE_SIDE} f32", "GB/s",
              TRANSPOSE_SIDE**2 * FLOAT_BYTES),
             (f"matmul of {MATMUL_SIDE} x {MATMUL_SIDE} f32", "billion multiply-adds a second",
              MATMUL_SIDE**3)]
    print("| task | unit | Pleat | numpy |\n|---|---|---|---|")
    for (task, unit, work), ours, theirs in zip(tasks, map(float, output.split()), numpy_times()):
        print(f"| {task} | {unit} | {work / ours / 1e9:.1f} | {work / theirs / 1e9:.1f} |")


if __name__ == "__main__":
    main(*sys.argv[1:])
