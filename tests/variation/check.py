#!/usr/bin/env python3
"""The check of rules: varies the IR tests, and runs each variation before and after its passes.

It fails if a result is not valid or does not refine the original, and, on all the tests, if a rule
has fired in no trial that could have shown it wrong. docs/testing.md describes the method.
"""

import argparse
import os
import re
import shlex
import subprocess
import sys
import time
from collections import defaultdict
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from rules import EXEMPT, NOT_COMPILED, all_rules

TESTS = Path(__file__).resolve().parent.parent
COMMAND = re.compile(r"^// RUN: pleat-opt ([^|>]*?%s[^|>]*?)(?: \|| \d?>|$)", re.M)
PROGRAMS = "variation-check", "libvariation-runtime.so"
LOWERING = re.compile(r"convert-|lower-|expand|finalize-|generalize")
# The evaluator's index has 64 bits, and a driver cannot call what these options make.
OTHER_TARGET = re.compile(r"index-bitwidth|bare-ptr|generic-functions|use-vector-alignment")


def pass_names(build):
    text = subprocess.run([build / "pleat-opt", "--help"], capture_output=True, text=True).stdout
    return set(re.findall(r"^ +--([\w-]+)", text[text.index("Passes"):], re.M))


def pipelines_of(path, passes):
    """The passes of the first command of each RUN line, as variation-check takes them."""
    found = set()
    for line in COMMAND.findall(re.sub(r"\\\n// RUN:", "", path.read_text("latin-1"))):
        flags = [word.lstrip("-").partition("=") for word in shlex.split(line)]
        text = ",".join(f"{name}{{{options}}}" for name, _, options in flags if name in passes)
        if text and not OTHER_TARGET.search(text) and "print-op-stats" not in text:
            found.add("!" * bool(LOWERING.search(text)) + text)
    return sorted(found)


class Tally:
    def __init__(self):
        self.fired = {"evaluated": defaultdict(set), "compiled": defaultdict(set)}
        self.trials = self.telling = self.failures = 0

    def add(self, path, seed, done):
        for line in done.stdout.splitlines():
            way, first, second = line.split()
            if way == "trials":
                self.trials += int(first)
                self.telling += int(second)
            else:
                self.fired[way][first].add(second)
        if done.returncode != 0:
            self.failures += 1
            print(f"\nFrom {path}, with --seed {seed}:{done.stderr}", flush=True)


def run_files(options, files, seed, tally):
    passes = pass_names(options.build)
    program, runtime = (options.build / "tests" / name for name in PROGRAMS)

    def run(path):
        command = [program, str(seed), str(options.rounds), runtime, path]
        return subprocess.run(command + pipelines_of(path, passes), capture_output=True,
                              encoding="latin-1")

    with ThreadPoolExecutor(options.jobs) as pool:
        for path, done in zip(files, pool.map(run, files)):
            tally.add(path, seed, done)


def report_coverage(tally):
    """Gives the problems."""
    rules, problems, unchecked, compiled = all_rules(), [], [], 0
    for rule in rules:
        is_compiled = rule.is_among(tally.fired["compiled"])
        compiled += rule.is_lowering and is_compiled
        if not is_compiled and not rule.is_among(tally.fired["evaluated"]):
            unchecked.append(rule)
        elif rule.is_lowering and not is_compiled and rule.name not in {**EXEMPT, **NOT_COMPILED}:
            problems.append(f"no trial compiles the result of {rule}")
    problems += [f"no trial checks {rule}" for rule in unchecked if rule.name not in EXEMPT]
    names = {rule.name for rule in rules}
    problems += [f"there is no rule {name}" for name in {**EXEMPT, **NOT_COMPILED}.keys() - names]
    if 20 * len(EXEMPT) >= len(rules):
        problems.append("too many rules are exempt")
    print(f"{len(rules) - len(unchecked)} of {len(rules)} rules are checked; "
          f"{compiled} of {sum(rule.is_lowering for rule in rules)} lowerings also by compiling.")
    return problems


def main():
    parser = argparse.ArgumentParser(description=__doc__,
                                     formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("build", type=Path, help="the folder of pleat-opt and variation-check")
    parser.add_argument("files", type=Path, nargs="*", help="tests to vary, if not all")
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--rounds", type=int, default=3, help="variations of each function")
    parser.add_argument("--seconds", type=int, default=0, help="go on with later seeds this long")
    parser.add_argument("--jobs", type=int, default=os.cpu_count())
    options = parser.parse_intermixed_args()
    options.build = options.build.resolve()
    files = options.files or sorted([*TESTS.glob("ir/*/*.mlir"), *TESTS.glob("variation/*.mlir")])
    tally, seed, end = Tally(), options.seed, time.monotonic() + options.seconds
    while seed == options.seed or time.monotonic() < end:
        run_files(options, files, seed, tally)
        seed += 1
    print(f"{tally.trials} trials, of which {tally.telling} compared a changed program's results.")
    problems = [] if options.files else report_coverage(tally)
    return "\n".join(problems) or int(tally.failures > 0)


if __name__ == "__main__":
    sys.exit(main())
