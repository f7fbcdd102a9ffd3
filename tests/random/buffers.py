#!/usr/bin/env python3
"""Checks bufferization and deallocation on random programs whose tensors alias.

What a program must print comes from a bufferization that copies before each write and frees
nothing, and so decides nothing. The version under test runs under AddressSanitizer, which finds
leaks and double frees. mlir-opt cannot bufferize these programs; compare.py has some that it can.
"""

import re
import sys
import tempfile
from collections.abc import Sequence

from aliasing import module
from compare import BATCH_SIZE, LLVM, LOWER, RUNNER, Disagreement, main, pipe
from generate import MARKER

ONE_SHOT = "--one-shot-bufferize=bufferize-function-boundaries allow-return-allocs-from-loops"
REFERENCE = ["--convert-elementwise-to-linalg", f"{ONE_SHOT} copy-before-write", *LOWER]
FREE = ["--buffer-deallocation-pipeline", "--convert-bufferization-to-memref"]
# A batch's seeds pick one.
PIPELINES = [
    ["--lower-to-llvm"],
    ["--convert-elementwise-to-linalg", "--cse", ONE_SHOT, *FREE, "--lower-to-llvm"],
    ["--convert-elementwise-to-linalg", "--eliminate-empty-tensors",
     f"{ONE_SHOT} analysis-heuristic=top-down", "--drop-equivalent-buffer-results",
     "--buffer-hoisting", "--buffer-loop-hoisting", "--fold-memref-alias-ops",
     "--buffer-deallocation-pipeline=private-function-dynamic-ownership", "--lower-to-llvm"],
    ["--inline", "--convert-elementwise-to-linalg", "--linalg-fuse-elementwise-ops", "--cse",
     f"{ONE_SHOT} analysis-heuristic=bottom-up-from-terminators",
     "--convert-linalg-to-affine-loops", *FREE, "--lower-to-llvm"],
]
RUNTIME = r"""
#include <stdio.h>
void printI64(long long number) { printf("%lld", number); }
void printU64(unsigned long long number) { printf("%llu", number); }
void printNewline(void) { putchar('\n'); }
void run_programs(void);
int main(void) { run_programs(); }
"""


def run_sanitized(llvm_ir: str) -> str:
    llvm_ir = re.sub(r"(?m)^(define .*\)) \{$", r"\1 sanitize_address {", llvm_ir)
    with tempfile.TemporaryDirectory() as folder:
        with open(f"{folder}/programs.ll", "w") as file:
            file.write(llvm_ir.replace("@main(", "@run_programs("))
        pipe(RUNTIME, [str(LLVM / "bin/clang"), "-w", "-fsanitize=address", f"{folder}/programs.ll",
                       "-xc", "-", "-o", f"{folder}/programs"])
        return pipe("", [f"{folder}/programs"])


def compare(pleat_opt: str, seeds: Sequence[int]) -> None:
    source = module(seeds)
    passes = PIPELINES[seeds[0] // BATCH_SIZE % len(PIPELINES)]
    expected = pipe(source, [pleat_opt, *REFERENCE], RUNNER)
    if expected.count(f"{MARKER}\n") != len(seeds):
        raise Disagreement("not every program has run")
    if run_sanitized(pipe(source, [pleat_opt, *passes, "--emit-llvm"])) != expected:
        raise Disagreement(f"it prints something else after {' '.join(passes)}")


if __name__ == "__main__":
    sys.exit(main(compare, __doc__, BATCH_SIZE * len(PIPELINES), "aliasing.py"))
