"""Pleat's own dialects, with a module for each. docs/reference lists their ops.

For an op such as "arith.addi", its module has the class `AddiOp`, which builds the op, and the
function `addi`, which builds it and gives its results. An enum has a class too.
"""

import functools
import importlib
import sys
from types import ModuleType
from typing import Any

from pleat.dialects.members import find_member
from pleat.ir.registry import WITH_MODULES, builtin_dialects


def add_module(dialect: str, summary: str) -> None:
    module = ModuleType(f"{__name__}.{dialect}", summary)
    vars(module)["__getattr__"] = functools.partial(find_member, vars(module))
    sys.modules[module.__name__] = module


def add_modules() -> None:
    for dialect, definition in builtin_dialects().items():
        if dialect not in WITH_MODULES:
            add_module(dialect, definition["summary"])


def __getattr__(name: str) -> Any:
    if name not in builtin_dialects():
        raise AttributeError(f"Pleat has no dialect '{name}'")
    return importlib.import_module(f"{__name__}.{name}")


add_modules()
