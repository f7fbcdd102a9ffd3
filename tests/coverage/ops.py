"""Fails for an op that its dialect's syntax test does not parse, print and read back.

Usage: ops.py BUILD_FOLDER [DIALECT...]
"""

import re
import subprocess
import sys
from collections import defaultdict
from pathlib import Path

IR_TESTS = Path(__file__).resolve().parent.parent / "ir"
GENERIC = "--mlir-print-op-generic"

# How many ops MLIR 22 has, in the dialects that Pleat has whole.
OP_COUNTS = {
    "affine": 16,
    "arith": 51,
    "builtin": 2,
    "cf": 4,
    "complex": 29,
    "func": 5,
    "index": 26,
    "llvm": 284,
    "math": 46,
    "memref": 32,
    "scf": 12,
    "tensor": 21,
    "ub": 2,
    "vector": 39,
}


def output_of(command, text=""):
    return subprocess.run(command, input=text, stdout=subprocess.PIPE, text=True, check=True).stdout


def problems_of(build, dialect, ops):
    if len(ops) != OP_COUNTS.get(dialect, len(ops)):
        yield f"{dialect} has {len(ops)} ops, but MLIR's has {OP_COUNTS[dialect]}"
    tool = [build / "pleat-opt", "--allow-unregistered-dialect", "--split-input-file"]
    covered = set()
    for path in sorted((IR_TESTS / dialect).glob("syntax*.mlir")):
        source = path.read_text()
        generic = output_of([*tool, GENERIC], source)
        for form, text in (("custom", output_of(tool, source)), ("generic", generic)):
            if output_of([*tool, GENERIC], text) != generic:
                yield f"the {form} form of {path} reads back as something else"
        covered.update(re.findall(r'"([\w.]+)"\(', generic))
    for op in sorted(ops - covered):
        yield f"{op} is not in {IR_TESTS / dialect}/syntax*.mlir"


def main(build, *dialects):
    build = Path(build).resolve()
    ops = defaultdict(set)
    for op in output_of([build / "tests" / "list-ops"]).split():
        ops[op.partition(".")[0]].add(op)
    problems = [
        problem
        for dialect in dialects or sorted({*ops, *OP_COUNTS})
        for problem in problems_of(build, dialect, ops[dialect])
    ]
    return "\n".join(problems) or 0


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
