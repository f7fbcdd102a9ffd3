"""Builds and folds a function with xDSL. with_pleat.py does the same with Pleat."""

import math
from collections.abc import Sequence

from xdsl.builder import ImplicitBuilder
from xdsl.context import Context
from xdsl.dialects import arith, func
from xdsl.dialects.builtin import IntegerAttr, ModuleOp, i64
from xdsl.interfaces import HasFolderInterface
from xdsl.ir import Attribute, Dialect, SSAValue
from xdsl.irdl import IRDLOperation, irdl_op_definition, operand_def, result_def, traits_def
from xdsl.traits import ConstantLike, Pure
from xdsl.transforms.canonicalize import CanonicalizePass


@irdl_op_definition
class GcdOp(IRDLOperation, HasFolderInterface):
    name = "toy.gcd"
    lhs = operand_def(i64)
    rhs = operand_def(i64)
    result = result_def(i64)
    traits = traits_def(Pure())

    def __init__(self, lhs: SSAValue, rhs: SSAValue) -> None:
        super().__init__(operands=[lhs, rhs], result_types=[i64])

    def fold(self) -> Sequence[Attribute] | None:
        lhs, rhs = map(ConstantLike.get_constant_value, self.operands)
        if isinstance(lhs, IntegerAttr) and isinstance(rhs, IntegerAttr):
            return [IntegerAttr(math.gcd(lhs.value.data, rhs.value.data), i64)]
        return None


context = Context()
context.load_dialect(arith.Arith)
context.load_dialect(Dialect("toy", [GcdOp], [], [arith.ArithConstantMaterializationInterface()]))
canonicalize = CanonicalizePass()


def build_and_fold(steps: int, has_own_op: bool) -> ModuleOp:
    folding_op = GcdOp if has_own_op else arith.MuliOp
    function = func.FuncOp("f", ([i64], [i64]))
    module = ModuleOp([function])
    with ImplicitBuilder(function.body):
        x: SSAValue = function.args[0]
        for step in range(steps):
            k = arith.ConstantOp(IntegerAttr(step + 2, i64)).result
            folded = folding_op(k, k).results[0]
            x = arith.XOrIOp(arith.AddiOp(x, folded).result, x).result
        func.ReturnOp(x)
    canonicalize.apply(context, module)
    return module
