#!/usr/bin/env python3
"""Shows how each pass's processor time grows when an input of an awkward shape grows tenfold.

A factor near 10 is linear, and one near 100 quadratic. Reading and writing are included.
"""

import argparse
import tempfile
from pathlib import Path
from subprocess import CalledProcessError

from measure import LOWER, Run
from shapes import SHAPES

PASSES = {
    "canonicalize": ["--canonicalize"],
    "aggressive": ["--canonicalize=region-simplify=aggressive"],
    "cse": ["--cse"],
    "sccp": ["--sccp"],
    "licm": ["--loop-invariant-code-motion"],
    "inline": ["--inline", "--symbol-dce"],
    "lower": ["--lower-affine", *LOWER, "--emit-llvm"],
}
SECONDS_PER_RUN = 60


def growth(tool: str, sources: list[Path], flags: list[str]) -> str:
    runs = [Run(tool, source, [*flags, "--threads=1"]) for source in sources]
    try:
        small, large = (run.processor_seconds(SECONDS_PER_RUN) for run in runs)
    except CalledProcessError:
        return "failed"
    return f"{large / small:.0f} ({large:.2f} s)"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("tool")
    parser.add_argument("shapes", nargs="*", default=list(SHAPES), help=", ".join(SHAPES))
    parser.add_argument("--size", type=int, default=100_000, help="of the larger input")
    arguments = parser.parse_args()
    print("| shape |", " | ".join(PASSES), "|\n" + "|---" * (len(PASSES) + 1) + "|")
    with tempfile.TemporaryDirectory() as folder:
        sources = [Path(folder, "small.mlir"), Path(folder, "large.mlir")]
        for name in arguments.shapes:
            for source, size in zip(sources, (arguments.size // 10, arguments.size)):
                source.write_text(SHAPES[name](size))
            cells = (growth(arguments.tool, sources, flags) for flags in PASSES.values())
            print(f"| {name} |", " | ".join(cells), "|", flush=True)


if __name__ == "__main__":
    main()
