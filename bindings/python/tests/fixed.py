"""A dialect of fixed-point numbers, with every kind of definition."""

import enum

import pleat
from pleat import (Conversion, Dialect, IntegerAttr, Operation, ParametrizedType, Trait,
                   VerifyException, operand_def, param_def, prop_def, result_def)
from pleat.dialects import arith

fixed = Dialect("fixed")


@fixed.type
class QType(ParametrizedType):
    point = param_def(IntegerAttr)

    @staticmethod
    def verify_(point):
        if not 0 <= point.value < 32:
            raise VerifyException("needs a point from 0 to 31")


@fixed.attribute
class UnitOfAttr(pleat.ParametrizedAttribute):
    symbol = param_def(pleat.StringAttr)


@fixed.enum
class Rounding(enum.IntEnum):
    down = 0
    nearest = 1


@fixed.op
class ConstantOp(Operation):
    result = result_def("fixed.q")
    value = prop_def("i32")
    traits = Trait.PURE | Trait.CONSTANT_LIKE
    assembly_format = "$value attr-dict `:` qualified(type($result))"


@fixed.op
class AddOp(Operation):
    lhs = operand_def("T")
    rhs = operand_def("T")
    result = result_def("T")
    where = "T: fixed.q"
    traits = Trait.PURE | Trait.COMMUTATIVE
    assembly_format = "$lhs `,` $rhs attr-dict `:` qualified(type($result))"

    def fold(self, lhs, rhs):
        if lhs and rhs:
            return lhs.value + rhs.value
        return self.lhs if rhs and rhs.value == 0 else None


@fixed.op
class FromIntOp(Operation):
    input = operand_def("i32")
    result = result_def("fixed.q")
    rounding = prop_def("fixed.rounding", default="down")
    traits = Trait.PURE
    assembly_format = "$input ($rounding^)? attr-dict `:` qualified(type($result))"

    def verify_(self):
        if self.result.type.point.value == 31:
            raise VerifyException("has no room for a whole part")


@fixed.op
class SplitOp(Operation):
    input = operand_def("T")
    whole = result_def("i32")
    fraction = result_def("T")
    traits = Trait.PURE
    assembly_format = "$input attr-dict `:` qualified(type($input))"

    def fold(self, bits):
        if bits:
            return divmod(bits.value, 1 << self.input.type.point.value)
        return [None, 0] if isinstance(self.input.owner, FromIntOp) else None


@fixed.materializer
def materialize(value, type):
    return ConstantOp(type, value.value) if isinstance(type, QType) else arith.constant(value)


def new_lowering():
    lowering = Conversion()
    lowering.add_illegal(fixed)
    lowering.type_rule(lambda type: "i32" if isinstance(type, QType) else None)
    lowering.pattern(ConstantOp)(lambda op, rewriter: arith.constant(op.value))
    lowering.pattern(AddOp)(lambda op, rewriter: arith.addi(*rewriter.operands))

    @lowering.pattern(FromIntOp)
    def lower_from_int(op, rewriter):
        return arith.shli(rewriter.converted(op.input),
                          arith.constant("i32", op.result.type.point.value))

    @lowering.pattern(SplitOp)
    def lower_split(op, rewriter):
        bits, point = rewriter.converted(op.input), op.input.type.point.value
        return [arith.shrsi(bits, arith.constant("i32", point)),
                arith.andi(bits, arith.constant("i32", (1 << point) - 1))]

    return lowering


fixed.llvm_lowering = new_lowering()

PROGRAM = """
func.func @f(%n: i32) -> i32 {
  %x = fixed.from_int %n : !fixed.q<4>
  %y = fixed.constant 40 : !fixed.q<4>
  %sum = fixed.add %x, %y : !fixed.q<4>
  %whole, %fraction = fixed.split %sum : !fixed.q<4>
  return %whole : i32
}
"""
