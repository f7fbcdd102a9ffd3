"""Folds, fallbacks and materializers. docs/folding.md has the contract."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from pleat import _core, ir
from pleat.ir.arguments import name_of, wrong_type
from pleat.ir.coercion import as_constant
from pleat.ir.fields import by_field
from pleat.ir.scope import BuildScope, FoldScope

Fold = Callable[..., object]
Materializer = Callable[[Any, Any], object]


@dataclass(frozen=True)
class Stay:
    """A fold returns this to replace results, and keep the op for the sake of its side effects."""

    replacements: object


def one_per_result(op: ir.Operation, answer: object) -> list[tuple[ir.Value, Any]]:
    """Pairs each result with its item of a hook's answer, which needs no list for one result."""
    results = op.results
    items = answer if isinstance(answer, (list, tuple)) else [answer]
    if len(items) != len(results):
        raise ValueError(f"'{op.name}' has {len(results)} results, but the hook gave {len(items)}")
    return list(zip(results, items))


def is_boolean(type: ir.Type) -> bool:
    element = type.element_type if isinstance(type, ir.ShapedType) else type
    return isinstance(element, ir.IntegerType) and element.width == 1


def as_replacement(op: ir.Operation, result: ir.Value, item: object) -> ir.Value | ir.Attribute:
    value = item.result if isinstance(item, ir.Operation) else item
    if isinstance(value, bool) and not is_boolean(result.type):
        raise TypeError(f"the fold's result is {value}, but has the type {result.type}: return "
                        f"None to keep it")
    if not isinstance(value, ir.Value):
        return as_constant(value, result.type, "the fold's result")
    is_near = value in op.operands or value.defining_op is op
    if not is_near and not _core.pl_value_dominates(op.context, value, op):
        raise ValueError(f"the fold gave {value!r}, which does not dominate '{op.name}'")
    return value


def apply_answer(fold: _core.Handle, op: ir.Operation, answer: object) -> None:
    if isinstance(answer, Stay):
        _core.pl_fold_stay(fold)
        answer = answer.replacements
    for index, (result, item) in enumerate(one_per_result(op, answer)):
        if item is not None:
            _core.pl_fold_set_result(fold, index, as_replacement(op, result, item))


def fold_hook(function: Fold, is_fallback: bool) -> _core.PlFoldHook:
    """A fallback gets a constant for each operand, and an op's own fold one for each field."""
    def run(fold: _core.Handle, op: ir.Operation) -> None:
        constants = [_core.pl_fold_constant(fold, i) for i in range(_core.pl_op_operand_count(op))]
        with FoldScope(op, fold):
            answer = function(op, *(constants if is_fallback else by_field(op, constants)))
            if answer is not None:
                apply_answer(fold, op, answer)
    return {"name": name_of(function), "per_result": run}


def as_built_op(answer: object) -> ir.Operation | None:
    op = answer.defining_op if isinstance(answer, ir.Value) else answer
    if op is not None and not isinstance(op, ir.Operation):
        raise wrong_type(op, "Operation, Value or None", "the materializer's result")
    return op


def materialize_hook(function: Materializer) -> Callable[..., ir.Operation | None]:
    def run(builder: _core.Handle, constant: ir.Attribute, type: ir.Type) -> ir.Operation | None:
        scope = BuildScope(constant, ir.InsertionPoint._of(builder))
        with scope:
            op = as_built_op(function(constant, type))
            if op is not None and op not in scope.built:
                raise ValueError(f"the materializer gave {op!r}, which it has not built")
            scope.verify_changes()
        return op
    return run


def add_fallback(context: ir.Context, prefix: str, function: Fold) -> None:
    _core.pl_context_add_fallback(context, prefix, fold_hook(function, is_fallback=True))


def add_materializer(context: ir.Context, prefix: str, function: Materializer) -> None:
    _core.pl_context_add_materializer(context, prefix, materialize_hook(function))
