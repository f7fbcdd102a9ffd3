"""Binds the calls and structs of the public headers that the Python package names.

Usage: generate.py HEADER_FOLDER OUTPUT_FOLDER
"""

import re
import sys
from pathlib import Path

from headers import read_headers
from stub import write_stub
from tables import write_tables

BINDING = Path(__file__).resolve().parent.parent


def main(header_folder: str, output_folder: str) -> None:
    headers = read_headers(Path(header_folder))
    package = "".join(path.read_text(encoding="utf-8") for path in BINDING.glob("pleat/**/*.py"))
    calls = sorted(set(re.findall(r"\b_core\.(pl_\w+)", package)))
    structs = sorted(set(re.findall(r"\bPl\w+", package)) & headers.structs.keys())
    by_hand = (BINDING / "core/module.pyi").read_text(encoding="utf-8")
    Path(output_folder, "api.c").write_text(write_tables(headers, calls, structs))
    Path(output_folder, "_core.pyi").write_text(by_hand + write_stub(headers, calls, structs))


if __name__ == "__main__":
    main(*sys.argv[1:])
