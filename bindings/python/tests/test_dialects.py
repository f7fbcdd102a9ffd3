"""Definitions, folds, fallbacks and materializers."""

import traceback

import numpy
import pytest
from fixed import PROGRAM, FromIntOp, QType, Rounding, UnitOfAttr, fixed
from support import ADD, find, function, names, returned

import pleat
from pleat import (Attribute, Dialect, MLIRError, Module, Operation, Stay, Trait, Type, operand_def,
                   opt_operand_def, prop_def, result_def, var_operand_def)
from pleat.dialects import arith


@pytest.fixture(autouse=True)
def load(context):
    context.load_dialect(fixed)


def test_syntax_comes_from_the_class():
    module = Module.parse(PROGRAM)
    op = find(module, "fixed.from_int")
    op.rounding = Rounding.nearest
    assert isinstance(op, FromIntOp) and op.rounding.value is Rounding.nearest
    assert "fixed.from_int %arg0 <nearest> : !fixed.q<4>" in str(Module.parse(str(module)))


def test_types_and_attributes_have_their_classes():
    assert Type.parse("!fixed.q<8>") is QType.get(8)
    assert QType(8).point.value == 8
    assert Attribute.parse('#fixed.unit_of<"m">').symbol.value == "m"
    assert str(UnitOfAttr("s")) == '#fixed.unit_of<"s">'


@pytest.mark.parametrize("text, words", [
    ("!fixed.q<32>", "from 0 to 31"), ("!fixed.q", "1 parameters"), ('!fixed.q<"a">', "'point'"),
])
def test_parameters_are_verified(text, words):
    with pytest.raises(MLIRError, match=words):
        Type.parse(text)


def test_verifier_gives_an_error_at_the_op():
    with pytest.raises(MLIRError, match="3:8: error: 'fixed.from_int' op has no room"):
        Module.parse(PROGRAM.replace("q<4>", "q<31>"))


@pytest.mark.parametrize("passes", ["canonicalize", "sccp"])
def test_one_fold_serves_each_driver(passes):
    module = function("() -> (i32, !fixed.q<4>)", """
        %x = fixed.constant 21 : !fixed.q<4>
        %sum = fixed.add %x, %x : !fixed.q<4>
        %whole, %fraction = fixed.split %sum : !fixed.q<4>
        return %whole, %fraction : i32, !fixed.q<4>""")
    assert [result.value for result in pleat.evaluate(module["f"])] == [2, 10]
    assert returned(module.run(passes)) == [2, 10]


def test_partial_fold():
    module = function("(%n: i32, %y: !fixed.q<8>) -> (i32, !fixed.q<8>)", """
        %x = fixed.from_int %n : !fixed.q<8>
        %whole, %fraction = fixed.split %x : !fixed.q<8>
        %sum = fixed.add %fraction, %y : !fixed.q<8>
        return %whole, %sum : i32, !fixed.q<8>""")
    split = find(module, "fixed.split")
    assert pleat.fold(split) == [None, Attribute.of(0)]
    assert returned(module.run("canonicalize")) == [split.whole, module["f"].arguments[1]]


def folded_by(context, fold, fields, body):
    """Defines "t.op", and canonicalizes a function that returns its result %r."""
    dialect = Dialect("t")
    dialect.op(type("Op", (Operation,), {"name": "t.op", "result": result_def("i32"), "fold": fold,
                                         **fields}))
    context.load_dialect(dialect)
    module = function("(%x: i32) -> i32", f"%c = arith.constant 5 : i32\n{body}\nreturn %r : i32")
    return module.run("canonicalize")


def test_fold_gets_an_argument_for_each_field(context):
    module = folded_by(
        context, lambda op, first, maybe, rest: (first, maybe) == (None, None) and len(rest),
        {"first": operand_def(), "maybe": opt_operand_def(), "rest": var_operand_def()},
        '%r = "t.op"(%x, %c, %x) <{operandSegmentSizes = array<i32: 1, 0, 2>}> '
        ": (i32, i32, i32) -> i32")
    assert returned(module) == [2]


def test_fold_changes_its_op_in_place(context):
    def fold(op, constants):
        op.offset = op.offset.value + sum(each.value for each in constants if each)
        op.terms = [term for term, constant in zip(op.terms, constants) if constant is None]

    module = folded_by(context, fold, {"terms": var_operand_def(), "offset": prop_def("i32")},
                       '%r = "t.op"(%c, %x, %c) <{offset = 1 : i32}> : (i32, i32, i32) -> i32')
    assert '"t.op"(%arg0) <{offset = 11 : i32}>' in str(module)


def test_op_may_stay(context):
    module = folded_by(context, lambda op: Stay(7), {}, '%r = "t.op"() : () -> i32')
    assert returned(module) == [7] and "t.op" in names(module)


@pytest.mark.parametrize("fold, error, words", [
    (lambda op: [1, 2], ValueError, "has 1 results"),
    (lambda op: 1.5, TypeError, "the fold's result"),
    (lambda op: False, TypeError, "return None to keep it"),
    (lambda op: op.next_op.result, ValueError, "does not dominate"),
    (lambda op: op.erase(), RuntimeError, "only a pass"),
    (lambda op: arith.constant(1), RuntimeError, "only a pass"),
    (lambda op: op.context.close(), RuntimeError, "cannot close"),
])
def test_fold_that_breaks_the_contract_raises(context, fold, error, words):
    with pytest.raises(error, match=words):
        folded_by(context, fold, {}, '%r = "t.op"() : () -> i32\n%s = "u.op"() : () -> i32')


def test_exception_comes_out_with_its_traceback(context):
    def divide(op):
        return 1 // 0

    with pytest.raises(ZeroDivisionError) as caught:
        folded_by(context, divide, {}, '%r = "t.op"() : () -> i32')
    assert traceback.extract_tb(caught.tb)[-1].name == "divide"
    assert names(Module.parse(ADD).run("canonicalize"))[1] == "arith.addi"


def test_fallback_and_materializer_of_unregistered_ops(context):
    @context.fallback("np")
    def evaluate(op, *constants):
        if constants and None not in constants:
            return getattr(numpy, op.name.removeprefix("np."))(*constants)

    @context.materializer("np")
    def materialize(value, type):
        constant = arith.ConstantOp(value)
        constant.attributes["from_numpy"] = True
        return constant

    module = function("() -> tensor<2xf32>", """
        %0 = arith.constant dense<[4.0, 9.0]> : tensor<2xf32>
        %1 = "np.sqrt"(%0) : (tensor<2xf32>) -> tensor<2xf32>
        return %1 : tensor<2xf32>""").run("canonicalize")
    assert "{from_numpy = true} dense<[2.000000e+00, 3.000000e+00]>" in str(module)


def test_dialect_has_fallbacks_and_patterns_and_passes(context):
    dialect = Dialect("t")

    @dialect.op
    class TwiceOp(Operation):
        input = operand_def("i32")
        result = result_def("i32")
        traits = Trait.PURE

    dialect.fallback(lambda op, constant: constant and 2 * constant.value)
    dialect.pattern(TwiceOp)(lambda op, rewriter: arith.addi(op.input, op.input))

    @dialect.add_pass
    def mark_module(op):
        op.attributes["t.marked"] = True

    context.load_dialect(dialect)
    module = function("(%x: i32) -> (i32, i32)", """
        %c = arith.constant 4 : i32
        %0 = "t.twice"(%c) : (i32) -> i32
        %1 = "t.twice"(%x) : (i32) -> i32
        return %0, %1 : i32, i32""").run("canonicalize,mark-module")
    assert returned(module) == [8, find(module, "arith.addi").result]
    assert module.attributes["t.marked"]


def test_wrong_definitions_are_refused(context):
    dialect = Dialect("t")
    with pytest.raises(TypeError, match="must derive from Operation"):
        dialect.op(int)
    with pytest.raises(ValueError, match="would hide Operation.parent"):
        Dialect("u").op(type("AOp", (Operation,), {"parent": operand_def()}))
    dialect.op(type("BOp", (Operation,), {"input": operand_def("nonsense")}))
    with pytest.raises(MLIRError, match="t.b.*nonsense"):
        context.load_dialect(dialect)
