#!/usr/bin/env python3
"""Cuts IR files into small seeds for the fuzz targets: `seeds.py FOLDER FILE...`."""

import hashlib
import re
import sys
from collections.abc import Iterator
from pathlib import Path

LONGEST_SEED = 3000


def seeds_of(text: bytes) -> Iterator[bytes]:
    """Each part of a split file, and each function of a part with the aliases that it names."""
    for part in text.split(b"// -----"):
        part = re.sub(rb"(?m)^\s*//.*\n", b"", part)
        functions = re.findall(rb"(?ms)^\w+\.func [^\n]*\{\n.*?^\}\n", part)
        aliases = re.findall(rb"(?m)^(([#!]\w+) = .*\n)", part)
        for function in functions:
            yield b"".join(line for line, name in aliases if name in function) + function
        if len(functions) != 1 or b"@" in part.replace(functions[0], b""):
            yield part


def main() -> None:
    folder = Path(sys.argv[1])
    folder.mkdir(parents=True, exist_ok=True)
    for path in sys.argv[2:]:
        for seed in seeds_of(Path(path).read_bytes()):
            if len(seed) <= LONGEST_SEED:
                (folder / hashlib.sha1(seed).hexdigest()).write_bytes(seed)


if __name__ == "__main__":
    main()
