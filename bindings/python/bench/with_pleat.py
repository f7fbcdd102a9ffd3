"""Builds and folds a function with Pleat. with_xdsl.py does the same with xDSL."""

import math

from pleat import (Context, Dialect, InsertionPoint, IntegerAttr, IntegerType, Module, Operation,
                   PassManager, Trait, operand_def, result_def)
from pleat.dialects import arith, func

toy = Dialect("toy")


@toy.op
class GcdOp(Operation):
    lhs = operand_def("i64")
    rhs = operand_def("i64")
    result = result_def("i64")
    traits = Trait.PURE

    def fold(self, lhs: IntegerAttr | None, rhs: IntegerAttr | None) -> int | None:
        return math.gcd(lhs.value, rhs.value) if lhs and rhs else None


context = Context(toy)
i64 = IntegerType.get(64, context)
canonicalize = PassManager().add("canonicalize")


def build_and_fold(steps: int, has_own_op: bool) -> Module:
    folding_op = GcdOp if has_own_op else arith.MuliOp
    module = Module.create(context=context)
    function = func.FuncOp("f", ([i64], [i64]), ip=InsertionPoint(module.body))
    with InsertionPoint(function.add_entry_block()):
        [x] = function.arguments
        for step in range(steps):
            k = arith.ConstantOp(i64, step + 2).result
            folded = folding_op(k, k).result
            x = arith.XoriOp(arith.AddiOp(x, folded).result, x).result
        func.ReturnOp([x])
    canonicalize.run(module)
    return module
