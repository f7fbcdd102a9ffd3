#!/usr/bin/env python3
"""Runs random programs in three ways, which must all print the same.

1. mlir-opt lowers the program.
2. Pleat's passes transform it, and mlir-opt lowers that.
3. Pleat lowers it: in turn all by itself, and with single passes after mlir-opt has bufferized it.

mlir-runner runs each. Many programs
share a module, since starting the tools costs more than a program does.
"""

import argparse
import subprocess
import sys
from collections.abc import Callable, Sequence
from pathlib import Path

from generate import MARKER, module

LLVM = Path("/usr/lib/llvm-22")
MLIR_OPT = str(LLVM / "bin/mlir-opt")
# LLVM 22 cannot compile some masks for AVX-512.
RUNNER = [str(LLVM / "bin/mlir-runner"), "--entry-point-result=void", "-O0", "--mattr=-avx512f",
          f"--shared-libs={next(LLVM.glob('lib/libmlir_c_runner_utils.so*'))}"]
BATCH_SIZE = 50
SECONDS_PER_STEP = 600

# A program's seed picks one.
PASSES = [
    "--sroa --mem2reg --canonicalize --cse",
    "--cse --loop-invariant-code-motion --canonicalize=region-simplify=aggressive",
    "--sccp --canonicalize=top-down=false --cse --canonicalize",
    "--canonicalize --inline --sccp --cse --loop-invariant-code-motion --symbol-dce",
    "--inline --evaluate-constants=max-growth=-1",
    "--evaluate-constants --canonicalize --inline --evaluate-constants",
    "--arith-unsigned-when-equivalent --int-range-optimizations --remove-dead-values",
    "--remove-dead-values --inline --int-range-optimizations --remove-dead-values",
]
BUFFERIZE = ["--lower-affine", "--lower-vector-multi-reduction",
             "--one-shot-bufferize=bufferize-function-boundaries allow-return-allocs-from-loops"]
LOWER = ("--convert-linalg-to-loops --convert-vector-to-scf --expand-strided-metadata "
         "--lower-affine --arith-expand --convert-scf-to-cf --convert-vector-to-llvm "
         "--convert-to-llvm --reconcile-unrealized-casts").split()


class Disagreement(Exception):
    pass


def pipe(text: str, *commands: Sequence[str]) -> str:
    for command in commands:
        try:
            done = subprocess.run(command, input=text, capture_output=True, text=True,
                                  timeout=SECONDS_PER_STEP)
        except subprocess.TimeoutExpired as error:
            raise Disagreement(str(error)) from error
        if done.returncode != 0:
            raise Disagreement(f"{' '.join(command)} fails:\n{done.stderr[:1000]}")
        text = done.stdout
    return text


def compare(pleat_opt: str, seeds: Sequence[int]) -> None:
    """The seeds must all pick the same passes."""
    source = module(seeds)
    passes = PASSES[seeds[0] // BATCH_SIZE % len(PASSES)]
    mlir_lowers = [MLIR_OPT, *BUFFERIZE, *LOWER]
    expected = pipe(source, mlir_lowers, RUNNER)
    if expected.count(f"{MARKER}\n") != len(seeds):
        raise Disagreement("not every program has run")
    # mlir-opt cannot read a cf.switch that passes `%0#1` by default, as both tools print it.
    pleat_transforms = [pleat_opt, *passes.split(), "--mlir-print-op-generic"]
    if pipe(source, pleat_transforms, mlir_lowers, RUNNER) != expected:
        raise Disagreement(f"it prints something else after {passes}")
    is_alone = seeds[0] // BATCH_SIZE % 2 == 1
    pleat_lowers = ([[pleat_opt, "--lower-to-llvm", "--sroa", "--mem2reg"]] if is_alone
                    else [[MLIR_OPT, *BUFFERIZE], [pleat_opt, *LOWER]])
    if pipe(source, *pleat_lowers, RUNNER) != expected:
        raise Disagreement("it prints something else when Pleat lowers it")


Comparison = Callable[[str, Sequence[int]], None]


def disagreements(compare: Comparison, pleat_opt: str, seeds: Sequence[int]) -> list[str]:
    """Narrows a batch that goes wrong down to single programs."""
    try:
        compare(pleat_opt, seeds)
        return []
    except Disagreement as disagreement:
        if len(seeds) == 1:
            return [f"seed {seeds[0]}: {disagreement}"]
        half = len(seeds) // 2
        found = (disagreements(compare, pleat_opt, seeds[:half])
                 + disagreements(compare, pleat_opt, seeds[half:]))
        return found or [f"seeds {seeds[0]} to {seeds[-1]} together: {disagreement}"]


def main(compare: Comparison, description: str, count: int, writer: str) -> int:
    parser = argparse.ArgumentParser(description=description,
                                     formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("build", type=Path, help="the folder of pleat-opt")
    parser.add_argument("--first", type=int, default=0, help="the first seed")
    parser.add_argument("--count", type=int, default=count)
    options = parser.parse_args()
    batches: dict[int, list[int]] = {}
    for seed in range(options.first, options.first + options.count):
        batches.setdefault(seed // BATCH_SIZE, []).append(seed)
    for seeds in batches.values():
        found = disagreements(compare, str(options.build / "pleat-opt"), seeds)
        if found:
            print(*found, f"{writer} SEED writes a program.", sep="\n")
            return 1
    print(f"{options.count} programs agree.")
    return 0


if __name__ == "__main__":
    sys.exit(main(compare, __doc__, BATCH_SIZE * len(PASSES), "generate.py"))
