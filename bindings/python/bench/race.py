"""Times Pleat and xDSL as each builds a function of 100 ops and folds a quarter of them."""

import functools
import time
import timeit
from collections.abc import Callable
from importlib.metadata import version

import with_pleat
import with_xdsl

from pleat import Module

STEPS = 25
ROUNDS, BATCHES = 10, 15
TITLES = {False: "built-in ops", True: "an op whose fold is written in Python"}

Builder = Callable[[int, bool], object]
BUILDERS: list[Builder] = [with_pleat.build_and_fold, with_xdsl.build_and_fold]


def ops_left_by(build: Builder, has_own_op: bool) -> list[str]:
    module = Module.parse(str(build(STEPS, has_own_op)), with_pleat.context)
    return sorted(op.name for op in module.walk())


def milliseconds_for(build: Builder, has_own_op: bool) -> float:
    """The mean of the quickest batch, in processor time."""
    task = functools.partial(build, STEPS, has_own_op)
    timer = timeit.Timer(task, "import gc; gc.enable()", time.process_time)
    return min(timer.repeat(BATCHES, ROUNDS)) / ROUNDS * 1000


def main() -> None:
    print(f"| function | Pleat, ms | xDSL {version('xdsl')}, ms | ratio |\n|---|---|---|---|")
    for has_own_op, title in TITLES.items():
        ours, theirs = (ops_left_by(build, has_own_op) for build in BUILDERS)
        if ours != theirs or {"arith.muli", "toy.gcd"} & set(ours):
            raise SystemExit(f"The two have not folded the same ops, with {title}.")
        pleat, xdsl = (milliseconds_for(build, has_own_op) for build in BUILDERS)
        print(f"| {title} | {pleat:.2f} | {xdsl:.2f} | {xdsl / pleat:.1f} |")


if __name__ == "__main__":
    main()
