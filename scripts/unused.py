#!/usr/bin/env python3
"""Fails for a function of the library that nothing in the library names.

The compiler finds the unused static functions of a .c file. This finds those that a header
declares or defines. A function that only tests call counts as unused.
"""

import re
import sys
from collections import Counter
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
COMMENT_OR_STRING = re.compile(r'//.*|"(?:\\.|[^"\\\n])*"')
# A declaration or a definition starts at the margin, with a type before the name.
HEAD = re.compile(r"^(?!typedef|return|extern|#)[A-Za-z_][\w *]*?[ *]([a-z]\w*)\(", re.M)
# cmake/tommath.cmake makes libtommath call these.
CALLED_FROM_OUTSIDE = {"tommath_malloc", "tommath_calloc", "tommath_realloc", "tommath_free"}


def code_of(path: Path) -> str:
    return COMMENT_OR_STRING.sub("", path.read_text())


def main() -> int:
    code = {path: code_of(path) for path in (ROOT / "src").rglob("*.[ch]")}
    mentions = Counter(word for text in code.values() for word in re.findall(r"\w+", text))
    mentions.update(CALLED_FROM_OUTSIDE)
    heads = Counter(name for text in code.values() for name in HEAD.findall(text))
    unused = sorted({(str(path.relative_to(ROOT)), name)
                     for path, text in code.items() if path.suffix == ".h"
                     for name in HEAD.findall(text) if mentions[name] == heads[name]})
    for path, name in unused:
        print(f"{path}: nothing calls {name}")
    return 1 if unused else 0


if __name__ == "__main__":
    sys.exit(main())
