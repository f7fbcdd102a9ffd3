"""Structured control flow. These ops are built with their blocks, which you end with `yield_`."""

from __future__ import annotations

from collections.abc import Iterable
from typing import Any

from pleat import ir
from pleat.dialects.members import find_member
from pleat.ir.arguments import as_list, as_value, as_values
from pleat.ir.registry import builtin


def __getattr__(name: str) -> Any:
    return find_member(globals(), name)


@builtin
class ForOp(ir.Operation):
    name = "scf.for"

    def __new__(cls, lower_bound: ir.ValueLike, upper_bound: ir.ValueLike, step: ir.ValueLike,
                iter_args: Iterable[ir.ValueLike] = (), *, loc: ir.Location | None = None,
                ip: ir.InsertionPoint | None = None) -> ForOp:
        start, initial = as_value(lower_bound, "lower_bound"), as_values(iter_args, "iter_args")
        types = [value.type for value in initial]
        loop = super().__new__(cls, start, as_value(upper_bound, "upper_bound"),
                               as_value(step, "step"), initial, results=types, loc=loc, ip=ip)
        loop.regions[0].add_block([start.type, *types])
        return loop

    @property
    def body(self) -> ir.Block:
        return self.regions[0].block

    @property
    def induction_variable(self) -> ir.Value:
        return self.body.arguments[0]

    @property
    def inner_iter_args(self) -> ir.ValueList:
        return ir.ValueList(self.body.arguments[1:])


@builtin
class IfOp(ir.Operation):
    """One that has results has an else block."""

    name = "scf.if"

    def __new__(cls, cond: ir.ValueLike, results_: Iterable[ir.TypeLike] = (), *,
                has_else: bool = False, loc: ir.Location | None = None,
                ip: ir.InsertionPoint | None = None) -> IfOp:
        types = as_list(results_, "results_")
        branch = super().__new__(cls, as_value(cond, "cond"), results=types, loc=loc, ip=ip)
        for region in branch.regions if has_else or types else branch.regions[:1]:
            region.add_block()
        return branch

    @property
    def then_block(self) -> ir.Block:
        return self.regions[0].block

    @property
    def else_block(self) -> ir.Block:
        return self.regions[1].block
