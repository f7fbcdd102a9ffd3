"""Asking what an op folds to, and running IR on constants."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

from pleat import _core, ir
from pleat.ir.arguments import as_int, expect
from pleat.ir.coercion import as_constant
from pleat.ir.scope import changing_scope
from pleat.ir.validity import Producers


def fold(op: ir.Operation) -> list[ir.Value | ir.Attribute | None]:
    """Gives what each result folds to, with None for one that stays. It changes nothing."""
    changing_scope(expect(op, ir.Operation, "op").context)
    Producers(op.context).verify(op.operands)
    results: list[Any] = [None] * len(op.results)
    _core.pl_op_fold(op.context, op, True, results, [0])
    return results


def as_arguments(region: ir.Region, given: Sequence[object]) -> list[ir.Attribute | None]:
    if not region.blocks:
        raise ValueError(f"'{region.owner.name}' has no body to run")
    types = region.blocks[0].arguments.types
    if len(given) != len(types):
        raise TypeError(f"'{region.owner.name}' takes {len(types)} arguments, not {len(given)}")
    return [None if item is None else as_constant(item, type, f"argument {index}")
            for index, (item, type) in enumerate(zip(given, types))]


def evaluate(function: ir.Operation, *arguments: object,
             max_steps: int | None = None) -> list[ir.Attribute]:
    """Calls a function on numbers, arrays or constants in Pleat's interpreter."""
    signature = expect(function, ir.Operation, "function").attributes.get("function_type")
    if not (isinstance(signature, ir.TypeAttr) and isinstance(signature.value, ir.FunctionType)):
        raise ValueError(f"'function' must be a function, not '{function.name}'")
    changing_scope(function.context)
    function._root().verify()
    limit = -1 if max_steps is None else as_int(max_steps, "max_steps")
    if any(argument is None for argument in arguments):
        raise TypeError("'arguments' must be numbers, arrays or constants, not None")
    constants = as_arguments(function.regions[0], arguments)
    results: list[Any] = [None] * len(signature.value.results)
    _core.pl_evaluate(function.context, function, constants, limit, results, len(results))
    return results


class RunFailed(Exception):
    """Ends an `evaluate` method. The interpreter knows the cause."""


class Run:
    """One execution of an op that is Evaluable."""

    def __init__(self, handle: _core.Handle, op: ir.Operation) -> None:
        self._handle, self._op = handle, op

    def region(self, region: ir.Region, *arguments: object) -> list[Any]:
        """Runs a region of the op, and gives the operands of its terminator. None is unknown."""
        if expect(region, ir.Region, "region") not in self._op.regions:
            raise ValueError(f"'region' is no region of '{self._op.name}'")
        constants = as_arguments(region, arguments)
        exits = [block.last_op for block in region if not block.successors]
        yielded = [None] * max((len(op.operands) for op in exits if op), default=0)
        index = self._op.regions.index(region)
        if not _core.pl_run_region(self._handle, index, constants, yielded, len(yielded)):
            raise RunFailed
        return yielded
