"""Pleat and mlir-opt read each other's bytecode, for all the ops of the IR tests.

An op's properties are stored with no names, in an order that follows from its signature. So this
also holds each signature to the layout that the files of earlier releases have.
"""

import re
import subprocess
from concurrent.futures import ThreadPoolExecutor

from common import BUILD, ROOT, ProjectTest, main

PLEAT, MLIR = BUILD / "pleat-opt", "mlir-opt-22"
FLAGS = ["--allow-unregistered-dialect", "--mlir-print-op-generic", "--mlir-print-local-scope",
         "--mlir-disable-threading"]
OP_NAME = re.compile(rb'"(\w+\.[\w.]+)"\(')


def run(tool, data, *flags):
    return subprocess.run([tool, *FLAGS, *flags], input=data, capture_output=True)


def valid_parts(path):
    output = run(PLEAT, path.read_bytes(), "--split-input-file").stdout
    return [part for part in output.split(b"// -----\n") if part.strip()]


def check(text):
    """None if mlir-opt refuses the text, and otherwise the ways that went wrong."""
    theirs = run(MLIR, text, "--emit-bytecode")
    if theirs.returncode != 0:
        return None
    wanted = run(MLIR, theirs.stdout).stdout
    ours = run(PLEAT, text, "--emit-bytecode").stdout
    results = {"reading": run(PLEAT, theirs.stdout), "writing": run(MLIR, ours)}
    return {way: done.stderr for way, done in results.items() if done.stdout != wanted}


class Bytecode(ProjectTest):
    def test_each_op_with_properties(self):
        signatures = self.output_of(BUILD / "tests/list-ops", "--signatures").splitlines()
        left = {line.split()[0].encode() for line in signatures if "{" in line}
        with ThreadPoolExecutor() as pool:
            found = pool.map(valid_parts, sorted((ROOT / "tests/ir").rglob("*.mlir")))
            parts = [(set(OP_NAME.findall(part)), part) for parts in found for part in parts]
        for names, part in sorted(parts, key=lambda pair: -len(pair[0] & left)):
            if names & left and (faults := check(part)) is not None:
                self.assertEqual(faults, {}, part[:4000].decode("latin-1"))
                left -= names
        self.assertEqual(left, set())


if __name__ == "__main__":
    main()
