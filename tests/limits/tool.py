"""Runs the pleat-opt in the build folder that is the script's first argument."""

import resource
import subprocess
import sys
import unittest
from pathlib import Path

PLEAT_OPT = str(Path(sys.argv[1]) / "pleat-opt")
IS_EMULATED = Path(sys.argv[1]).name == "emulated"
# Only so that a hang ends the test.
SECONDS_PER_RUN = 300


def run(text, *flags, limits=None, stdout=subprocess.PIPE):
    """`limits` maps the resources of setrlimit to their values."""
    def set_limits():
        for kind, value in (limits or {}).items():
            resource.setrlimit(kind, (value, value))

    return subprocess.run([PLEAT_OPT, "--allow-unregistered-dialect", *flags], input=text,
                          text=True, stdout=stdout, stderr=subprocess.PIPE, preexec_fn=set_limits,
                          timeout=SECONDS_PER_RUN)


class ToolTest(unittest.TestCase):
    def output_of(self, text, *flags, **options):
        done = run(text, *flags, **options)
        self.assertEqual(done.returncode, 0, done.stderr[:2000])
        return done.stdout

    def assert_refused(self, message, text, *flags, **options):
        done = run(text, *flags, **options)
        self.assertEqual(done.returncode, 1, done.stderr[:2000])
        self.assertIn(message, done.stderr[:2000])

    def assert_count(self, text, part, count):
        """Unlike assertIn, it does not show a text of many megabytes."""
        self.assertEqual(text.count(part), count, part)


def main():
    unittest.main(argv=[sys.argv[0], *sys.argv[2:]])
