"""What the tests of the project as a whole share. Each takes the build folder as its argument."""

import subprocess
import sys
import tempfile
import unittest
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
BUILD = Path(sys.argv[1]).resolve()
PRIMES = (ROOT / "examples/calc/primes.calc").read_text()


class ProjectTest(unittest.TestCase):
    """Each test runs its commands in a new folder outside the checkout."""

    maxDiff = None

    def setUp(self):
        self.folder = Path(self.enterContext(tempfile.TemporaryDirectory()))

    def attempt(self, *command, **options):
        options = {"cwd": self.folder, "input": "", **options}
        return subprocess.run(command, capture_output=True, text=True, **options)

    def output_of(self, *command, **options):
        result = self.attempt(*command, **options)
        self.assertEqual(result.returncode, 0, f"{command}\n{result.stdout}{result.stderr}")
        return result.stdout

    def compile_and_run(self, compiler, source, numbers="", **options):
        """What a program prints once an example's compiler and clang have compiled it."""
        llvm_ir = self.output_of(compiler, input=source, **options)
        self.output_of("clang-22", "-Wno-override-module", "-xir", "-", "-o", "program",
                       input=llvm_ir)
        return self.output_of("./program", input=numbers).split()


def main():
    unittest.main(argv=sys.argv[:1] + sys.argv[2:])
