"""The classes of ops and enums of Pleat's own dialects, which are made from their definitions."""

from __future__ import annotations

import enum
import functools
import importlib
import re
from collections.abc import Mapping
from typing import Any, TypeVar

from pleat import _core, ir
from pleat.ir.layout import Layout, read_signature

Class = TypeVar("Class")

# The dialects that have a module of their own in pleat.dialects, with classes written by hand.
WITH_MODULES = ("arith", "func", "linalg", "scf")


class Classes(dict[str | int, Class]):
    """The classes of types or of attributes, with one for those of dialects that have none."""

    def __init__(self, known: Mapping[str | int, Class], other: Class) -> None:
        super().__init__(known)
        self.other = other

    def __missing__(self, key: str | int) -> Class:
        return self.other


class OpClasses(dict[str, "type[ir.Operation]"]):
    def __missing__(self, name: str) -> type[ir.Operation]:
        dialect = name.partition(".")[0]
        is_builtin = name in builtin_dialects().get(dialect, {"ops": ()})["ops"]
        self[name] = builtin_op(name) if is_builtin else ir.Operation
        return self[name]


@functools.cache
def builtin_dialects() -> dict[str, dict[str, Any]]:
    """Each PlDialectDef as a dict, in which the ops and the enums go by their names."""
    context = _core.Context()
    dialects: dict[str, dict[str, Any]] = {}
    while dialect := _core.pl_context_dialect(context, len(dialects)):  # type: ignore[arg-type]
        for part in ("ops", "enums"):
            dialect[part] = {item["name"]: item for item in dialect[part] or ()}
        dialects[dialect["name"]] = dialect
    return dialects


def camel_case(name: str) -> str:
    """Leaves out the dialect: "scf.execute_region" gives "ExecuteRegion"."""
    return "".join(word.capitalize() for word in re.split("[._]", name)[1:])


op_classes: dict[str, type[ir.Operation]] = {}


def builtin(op_class: type[Class]) -> type[Class]:
    """Makes a class that of the op that it names, and gives it the fields that it lacks."""
    assert issubclass(op_class, ir.Operation)
    name = op_class.name
    definition = builtin_dialects()[name.partition(".")[0]]["ops"][name]
    signature = definition["signature"] or ""
    op_class.traits = ir.Trait(definition["traits"])
    op_class._layout = Layout(name, read_signature(signature), op_class.traits)
    op_class.__doc__ = vars(op_class).get("__doc__") or f"{definition['summary']}\n\n{signature}"
    for spelling, field in op_class._layout.by_name.items():
        if not hasattr(op_class, spelling):
            setattr(op_class, spelling, field)
    return op_classes.setdefault(name, op_class)  # type: ignore[return-value]


def builtin_op(name: str) -> type[ir.Operation]:
    dialect = name.partition(".")[0]
    if dialect in WITH_MODULES:
        importlib.import_module(f"pleat.dialects.{dialect}")
    if name == ir.Module.name and name not in op_classes:
        return builtin(ir.Module)
    namespace = {"name": name, "__module__": f"pleat.dialects.{dialect}"}
    return op_classes.get(name) or builtin(
        type(f"{camel_case(name)}Op", (ir.Operation,), namespace))


@functools.cache
def builtin_enum(name: str) -> type[enum.Enum]:
    dialect = name.partition(".")[0]
    definition = builtin_dialects()[dialect]["enums"][name]
    base: Any = enum.IntFlag if definition["separator"] else enum.IntEnum
    cases = {case["name"]: case["value"] for case in definition["cases"]}
    enum_class: type[enum.Enum] = base(camel_case(name), cases, module=f"pleat.dialects.{dialect}")
    setattr(enum_class, "_dialect_name", name)
    return enum_class
