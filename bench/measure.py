"""Runs a tool on a file, and measures the whole process."""

import os
import resource
import subprocess
import time
from dataclasses import dataclass
from pathlib import Path

SIMPLIFY = ["--pass-pipeline=builtin.module(func.func(canonicalize,cse))"]
LOWER = ["--convert-scf-to-cf", "--convert-to-llvm", "--reconcile-unrealized-casts"]


@dataclass
class Run:
    tool: str
    source: Path
    flags: list[str]

    def command(self, output: Path | str) -> list[str]:
        return [self.tool, str(self.source), *self.flags, "-o", str(output)]

    def seconds(self, timeout: float | None = None) -> float:
        output = self.source.with_suffix(".out")
        output.unlink(missing_ok=True)
        # With a timeout of its own, subprocess would poll, and add to the time.
        limit = ["timeout", str(timeout)] if timeout else []
        start = time.perf_counter()
        subprocess.run([*limit, *self.command(output)], check=True)
        return time.perf_counter() - start

    def processor_seconds(self, timeout: float) -> float:
        def spent() -> float:
            usage = resource.getrusage(resource.RUSAGE_CHILDREN)
            return usage.ru_utime + usage.ru_stime

        before = spent()
        self.seconds(timeout)
        return spent() - before

    def peak_mib(self) -> float:
        """Through GNU time, because a child of this process would inherit its peak."""
        done = subprocess.run(["time", "-f", "%M", *self.command(os.devnull)], check=True,
                              capture_output=True)
        return int(done.stderr.split()[-1]) / 1024
