#!/usr/bin/env python3
"""Builds pleat-opt with itself: self_host.py BUILD_FOLDER

Clang compiles the source without optimizing it, mlir-translate imports that as one module, and the
folder's pleat-opt transforms the module and writes LLVM IR. The program that comes of it is left in
BUILD_FOLDER/self-host, beside the plug-ins that the IR tests load.
"""

import os
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
PASSES = "--sroa --mem2reg --inline --canonicalize --cse --sccp --symbol-dce".split()
# -O0 would mark each function as one to leave alone.
COMPILE = ["clang-22", "-std=c11", "-O1", "-Xclang", "-disable-llvm-passes", "-ffp-contract=off",
           "-fPIE", "-fvisibility=hidden", "-D_GNU_SOURCE", "-DNDEBUG", f"-I{ROOT}/include",
           f"-I{ROOT}/src", "-w", "-c", "-emit-llvm"]


def run(*command: str | Path) -> None:
    subprocess.run(command, check=True)


def compile_sources(build: Path, folder: Path) -> list[Path]:
    version = subprocess.check_output([build / "pleat-opt", "--version"], text=True)
    release = version.split()[1].rstrip(",")

    def compile_one(source: Path) -> Path:
        target = folder / ("-".join(source.relative_to(ROOT).with_suffix(".bc").parts))
        run(*COMPILE, f'-DPLEAT_RELEASE="{release}"', source, "-o", target)
        return target

    sources = sorted([*ROOT.glob("src/**/*.c"), *ROOT.glob("tools/pleat-opt/*.c")])
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        return list(pool.map(compile_one, sources))


def main(build: Path) -> None:
    folder = build / "self-host"
    folder.mkdir(exist_ok=True)
    whole, module, result = (folder / name for name in ("whole.bc", "whole.mlir", "result.ll"))
    run("llvm-link-22", *compile_sources(build, folder), "-o", whole)
    run("mlir-translate-22", "--import-llvm", whole, "-o", module)
    start = time.monotonic()
    run(build / "pleat-opt", module, *PASSES, "--emit-llvm", "-o", result)
    seconds = time.monotonic() - start
    print(f"{len(module.read_bytes().splitlines())} lines went through Pleat in {seconds:.1f} s",
          flush=True)
    run("clang-22", "-w", result, build / "libtommath.a", "-rdynamic", "-lm", "-o",
        folder / "pleat-opt")
    for plugin in [*build.glob("*-plugin.so"), *build.glob("*-dialect.so")]:
        (folder / plugin.name).unlink(missing_ok=True)
        (folder / plugin.name).symlink_to(plugin)


if __name__ == "__main__":
    main(Path(sys.argv[1]).resolve())
