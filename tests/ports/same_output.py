"""A build for another system writes the same bytes: `same_output.py BUILD NATIVE_TOOL`."""

import subprocess
import sys
import unittest
from pathlib import Path

TOOLS = Path(sys.argv[1]) / "pleat-opt", sys.argv[2]
IR_TESTS = Path(__file__).resolve().parents[1] / "ir"


def run(tool, text, flags):
    command = [tool, "--allow-unregistered-dialect", "--split-input-file", *flags]
    done = subprocess.run(command, input=text, capture_output=True)
    return done.returncode, done.stdout.splitlines(), done.stderr.splitlines()


class SameOutput(unittest.TestCase):
    def compare(self, folders, *flags):
        line_count = 0
        for folder in sorted({file.parent for file in IR_TESTS.glob(f"{folders}/*.mlir")}):
            text = b"\n// -----\n".join(map(Path.read_bytes, sorted(folder.glob("*.mlir"))))
            ported, native = (run(tool, text, flags) for tool in TOOLS)
            with self.subTest(folder.name):
                self.assertIn(ported[0], (0, 1), ported[2][-3:])
                for ours, theirs in zip(ported[1] + ported[2], native[1] + native[2], strict=True):
                    self.assertEqual(ours, theirs)
                self.assertEqual(ported[0], native[0])
            line_count += len(ported[1])
        self.assertGreater(line_count, 100)

    def test_folding(self):
        self.compare("*", "--canonicalize", "--cse", "--mlir-print-debuginfo")

    def test_evaluation(self):
        self.compare("evaluate", "--evaluate-constants")

    def test_lowering(self):
        self.compare("lower*", "--lower-to-llvm", "--emit-llvm")

    def test_bytecode(self):
        self.compare("*", "--emit-bytecode")


if __name__ == "__main__":
    unittest.main(argv=sys.argv[:1])
