"""A build for another system writes the same bytes: `same_output.py BUILD NATIVE_TOOL`."""

import subprocess
import sys
import unittest
from pathlib import Path

TOOLS = Path(sys.argv[1]) / "pleat-opt", sys.argv[2]
IR_TESTS = Path(__file__).resolve().parents[1] / "ir"


def run(tool, text, flags):
    command = [tool, "--allow-unregistered-dialect", "--split-input-file", *flags]
    return subprocess.run(command, input=text, capture_output=True)


def lines_of(done):
    return done.stdout.splitlines() + done.stderr.splitlines()


class SameOutput(unittest.TestCase):
    def compare(self, folders, *flags):
        """One run takes all the files, since an emulator is slow to start."""
        files = sorted(IR_TESTS.glob(f"{folders}/*.mlir"))
        text = b"\n// -----\n".join(file.read_bytes() for file in files)
        ported, native = (run(tool, text, flags) for tool in TOOLS)
        self.assertIn(ported.returncode, (0, 1), ported.stderr[-1000:])
        self.assertGreater(ported.stdout.count(b"\n"), 100)
        for ours, theirs in zip(lines_of(ported), lines_of(native), strict=True):
            self.assertEqual(ours, theirs)
        self.assertEqual(ported.returncode, native.returncode)

    def test_folding(self):
        self.compare("*", "--canonicalize", "--cse", "--mlir-print-debuginfo")

    def test_evaluation(self):
        """Some inputs use up any budget, which takes minutes in an emulator at the default."""
        self.compare("evaluate", "--evaluate-constants=max-steps=100000")

    def test_lowering(self):
        self.compare("lower*", "--lower-to-llvm", "--emit-llvm")

    def test_bytecode(self):
        self.compare("*", "--emit-bytecode")


if __name__ == "__main__":
    unittest.main(argv=sys.argv[:1])
