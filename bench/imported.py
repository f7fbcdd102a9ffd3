"""Pleat's own source as a module of the llvm dialect, by way of clang and mlir-translate."""

import os
import subprocess
import tempfile
from concurrent.futures import ThreadPoolExecutor
from functools import cache
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
COMPILE = ["clang-22", "-std=c11", "-D_GNU_SOURCE", "-DNDEBUG", f"-I{ROOT}/include",
           f"-I{ROOT}/src", "-w", "-c", "-emit-llvm"]
# -O0 would mark each function as one to leave alone.
UNOPTIMIZED = ["-O1", "-Xclang", "-disable-llvm-passes"]


def import_sources(folders: list[str], flags: list[str]) -> str:
    sources = sorted(source for name in folders for source in ROOT.glob(f"src/{name}/**/*.c"))
    with tempfile.TemporaryDirectory() as scratch, ThreadPoolExecutor(os.cpu_count()) as pool:
        def compile_one(number: int) -> Path:
            target = Path(scratch, f"{number}.bc")
            subprocess.run([*COMPILE, *flags, sources[number], "-o", target], check=True)
            return target

        whole = Path(scratch, "whole.bc")
        subprocess.run(["llvm-link-22", *pool.map(compile_one, range(len(sources))), "-o", whole],
                       check=True)
        locations = ["--mlir-print-debuginfo"] if "-g" in flags else []
        return subprocess.check_output(["mlir-translate-22", "--import-llvm", *locations, whole],
                                       text=True)


@cache
def unoptimized() -> str:
    """As a front end leaves it, with a stack slot for each variable."""
    return import_sources(["ir", "text"], UNOPTIMIZED)


def with_debug_information() -> str:
    return import_sources(["ir"], ["-O2", "-g"])
