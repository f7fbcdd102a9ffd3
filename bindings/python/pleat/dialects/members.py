"""The members of a dialect's module, which are made from its definition when they are asked for."""

from __future__ import annotations

import functools
import keyword
from collections.abc import Callable
from typing import Any

from pleat import _core, ir
from pleat.ir import builder
from pleat.ir.current import state
from pleat.ir.fields import ONE
from pleat.ir.registry import builtin_dialects, builtin_enum, builtin_op, camel_case


def results_of(op: ir.Operation) -> Any:
    """The only result, or several, or the op if it has none."""
    if _core.pl_op_result_count(op) == 1:
        return _core.pl_op_result(op, 0)
    return op.results or op


def can_fold_while_built(op_class: type[ir.Operation]) -> bool:
    layout = op_class._layout
    has_fixed_results = bool(layout.results) and all(each.arity == ONE for each in layout.results)
    return has_fixed_results and not layout.regions and "__new__" not in vars(op_class)


def value_builder(op_name: str) -> Callable[..., Any]:
    op_class = builtin_op(op_name)
    layout, can_fold = op_class._layout, can_fold_while_built(op_class)

    def build(*arguments: Any, loc: ir.Location | None = None, ip: ir.InsertionPoint | None = None,
              **fields: Any) -> Any:
        point = ip or state.stack[-1].point
        if not (can_fold and isinstance(point, ir.InsertionPoint) and point.fold):
            return results_of(op_class(*arguments, loc=loc, ip=ip, **fields))
        spec = layout.bind(point.context, arguments, fields)
        values = builder.build_or_fold(point, spec, len(layout.results), loc)
        return values[0] if len(values) == 1 else ir.ValueList(values)

    build.__name__ = build.__qualname__ = function_name(op_name)
    build.__doc__ = op_class.__doc__
    return build


def function_name(op_name: str) -> str:
    name = op_name.partition(".")[2].replace(".", "_")
    return name + "_" * keyword.iskeyword(name)


@functools.cache
def makers_of(dialect: str) -> dict[str, Callable[[], object]]:
    definition = builtin_dialects()[dialect]
    makers: dict[str, Callable[[], object]] = {}
    for name in definition["enums"]:
        makers[camel_case(name)] = functools.partial(builtin_enum, name)
    for name in definition["ops"]:
        makers[f"{camel_case(name)}Op"] = functools.partial(builtin_op, name)
        makers[function_name(name)] = functools.partial(value_builder, name)
    return makers


def find_member(namespace: dict[str, Any], name: str) -> Any:
    """The `__getattr__` of a dialect's module. MLIR's bindings have `AddIOp` for `AddiOp`."""
    dialect = namespace["__name__"].rpartition(".")[2]
    for known, make in makers_of(dialect).items():
        if known[0] == name[:1] and known.lower() == name.lower():
            return namespace.setdefault(name, make())
    raise AttributeError(f"the dialect '{dialect}' has no '{name}'")
