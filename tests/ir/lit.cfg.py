"""Tells lit how to run the IR tests: `lit tests/ir -Dbuild=FOLDER`."""

import os
from pathlib import Path

import lit.formats

# lit defines these two before it reads this file.
config = globals()["config"]
lit_config = globals()["lit_config"]

tests = Path(__file__).resolve().parent
build = Path(lit_config.params.get("build", tests.parent.parent / "build")).resolve()

config.name = "pleat"
config.test_format = lit.formats.ShTest()
config.suffixes = [".mlir"]
config.excludes = ["inputs"]
config.test_source_root = str(tests)
config.test_exec_root = str(build / "lit")
config.environment["PATH"] = os.pathsep.join(
    [str(build), "/usr/lib/llvm-22/bin", os.environ["PATH"]]
)
config.substitutions.append(("%probe", f"--load-dialect-plugin={build}/probe-dialect.so"))
config.substitutions.append(("%fixed", f"--load-dialect-plugin={build}/fixed-dialect.so"))
config.substitutions.append(("%build", str(build)))
runtime = next(Path("/usr/lib/llvm-22/lib").glob("libmlir_c_runner_utils.so*"))
config.substitutions.append(
    ("%run", f"mlir-runner --entry-point-result=void --shared-libs={runtime}")
)
