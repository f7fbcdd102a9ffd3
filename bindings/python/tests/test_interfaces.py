"""What an op's methods and interfaces tell the passes."""

import pytest
from support import ADD, find, function, names, returned

import pleat
from pleat import (AffineMap, Dialect, Effect, Flow, MLIRError, Module, Operation, Trait,
                   operand_def, prop_def, region_def, result_def, successor_def, var_operand_def,
                   var_result_def)
from pleat.dialects import arith, memref

t = Dialect("t", is_inlinable=True)


@t.op
class YieldOp(Operation):
    values = var_operand_def()
    traits = Trait.PURE | Trait.TERMINATOR | Trait.RETURN_LIKE


@t.op
class PeekOp(Operation):
    buffer = operand_def("memref")
    result = result_def()
    assembly_format = "$buffer attr-dict `:` type($buffer)"

    @staticmethod
    def infer_types(buffer):
        return [buffer.element_type]

    def get_effects(self):
        return [(Effect.READ, self.buffer)]


@t.op
class HalveOp(Operation):
    input = operand_def("i32")
    result = result_def("i32")
    traits = Trait.NO_EFFECTS

    def is_speculatable(self):
        return "safe" in self.attributes


@t.op
class BranchOp(Operation):
    flag = operand_def("i1")
    yes_values = var_operand_def()
    no_values = var_operand_def()
    yes = successor_def("yes_values")
    no = successor_def("no_values")
    traits = Trait.PURE | Trait.TERMINATOR | Trait.EQUAL_SEGMENTS

    def taken_successor(self, flag, *others):
        return None if flag is None else self.yes if flag.value else self.no


@t.op
class OnceOp(Operation):
    outputs = var_result_def()
    body = region_def("block")
    traits = Trait.RECURSIVE_EFFECTS

    def flows(self, source, constants):
        return [Flow(self.body) if source is self else Flow(None, range(len(source.operands)))]


@t.op
class CallOp(Operation):
    inputs = var_operand_def()
    outputs = var_result_def()
    callee = prop_def("flat_symbol_ref")
    callee_field = "callee"


@t.op
class RepeatOp(Operation, pleat.Evaluable, pleat.LoopEntry):
    initial = operand_def("T")
    result = result_def("T")
    count = prop_def("i64")
    body = region_def("block")
    traits = Trait.RECURSIVE_EFFECTS | Trait.LOOP

    def evaluate(self, run, value):
        for _ in range(self.count.value):
            [value] = run.region(self.body, value)
        return value

    def runs_at_least_once(self):
        return self.count.value > 0


@t.op
class DigitOp(Operation, pleat.IntRanges):
    result = result_def("i32")

    def infer_range(self, value):
        return range(10)


@t.op
class CloneOp(Operation, pleat.Bufferizable):
    input = operand_def("T")
    result = result_def("T")
    traits = Trait.PURE

    def bufferize(self, operands, results):
        memref.copy(operands[0], results[0])


@t.op
class TransposeOp(Operation, pleat.Structured):
    inputs = var_operand_def()
    outputs = var_operand_def()
    transposed = var_result_def()
    body = region_def("block")

    def init_operands(self):
        return range(1, 2)

    def indexing_maps(self):
        return [AffineMap.get_permutation([1, 0]), AffineMap.get_identity(2)]


@pytest.fixture(autouse=True)
def load(context):
    context.load_dialect(t)


def test_inferred_types_and_effects():
    module = function("(%m: memref<f32>) -> (f32, f32)", """
        %0 = t.peek %m : memref<f32>
        %1 = t.peek %m : memref<f32>
        return %0, %1 : f32, f32""")
    assert names(module.run("cse")) == ["t.peek", "func.return"]
    peek = PeekOp(module["f"].arguments[0])
    assert str(peek.result.type) == "f32" and peek.effects == Effect.READ


@pytest.mark.parametrize("count, op, is_hoisted", [
    (0, '"t.halve"(%x) : (i32) -> i32', False),
    (0, '"t.halve"(%x) {safe} : (i32) -> i32', True),
    (0, "tensor.extract %t[%i] : tensor<4xi32>", False),
    (1, "tensor.extract %t[%i] : tensor<4xi32>", True),
])
def test_hoisting(count, op, is_hoisted):
    module = function("(%x: i32, %t: tensor<4xi32>, %i: index)", f"""
        "t.repeat"(%x) <{{count = {count}}}> ({{ ^body(%y: i32):
          %0 = {op}
          "t.yield"(%0) : (i32) -> ()
        }}) : (i32) -> i32
        return""").run("loop-invariant-code-motion")
    assert (names(module)[0] != "t.repeat") == is_hoisted


def test_constants_go_through_branches_and_regions():
    module = function("(%x: i32) -> i32", """
        %false = arith.constant false
        %c = "t.once"() ({
          %0 = arith.constant 3 : i32
          "t.yield"(%0) : (i32) -> ()
        }) : () -> i32
        "t.branch"(%false, %x, %c)[^yes, ^end] : (i1, i32, i32) -> ()
      ^end(%r: i32):
        return %r : i32
      ^yes(%s: i32):
        cf.br ^end(%s : i32)""")
    assert returned(module.run("sccp")) == [3]


def test_call_is_inlined():
    module = Module.parse(ADD.replace("@f", "@g") + """
        func.func @f(%x: i32) -> i32 {
          %0 = "t.call"(%x) <{callee = @g}> : (i32) -> i32
          return %0 : i32
        }""")
    assert "arith.addi" in names(module.run("inline"))


def test_evaluation_of_a_loop():
    module = function("(%x: i32) -> i32", """
        %0 = "t.repeat"(%x) <{count = 5}> ({ ^body(%y: i32):
          %1 = arith.addi %y, %y : i32
          "t.yield"(%1) : (i32) -> ()
        }) : (i32) -> i32
        return %0 : i32""")
    assert pleat.evaluate(module["f"], 3)[0].value == 96
    with pytest.raises(MLIRError, match="steps"):
        pleat.evaluate(module["f"], 3, max_steps=4)


def test_ranges():
    module = function("() -> i1", """
        %0 = "t.digit"() : () -> i32
        %ten = arith.constant 10 : i32
        %1 = arith.cmpi slt, %0, %ten : i32
        return %1 : i1""")
    assert returned(module.run("int-range-optimizations")) == [True]


def test_bufferization_and_structured_ops():
    module = function("(%x: tensor<1x2xf32>) -> tensor<2x1xf32>", """
        %0 = "t.clone"(%x) : (tensor<1x2xf32>) -> tensor<1x2xf32>
        %1 = tensor.empty() : tensor<2x1xf32>
        %2 = "t.transpose"(%0, %1) <{operandSegmentSizes = array<i32: 1, 1>}> ({
        ^body(%in: f32, %out: f32):
          linalg.yield %in : f32
        }) : (tensor<1x2xf32>, tensor<2x1xf32>) -> tensor<2x1xf32>
        return %2 : tensor<2x1xf32>""")
    assert module.jit()([[1, 2]]).tolist() == [[1], [2]]


def test_own_interface_is_attached_in_one_context(context):
    class Cost(pleat.Interface):
        def cost(self):
            raise NotImplementedError

    add = find(Module.parse(ADD), "arith.addi")

    @context.attach(arith.AddiOp)
    class AddCost(Cost):
        def cost(self):
            return self.result.type.width

    assert isinstance(add, Cost) and isinstance(add, arith.AddiOp) and add.cost() == 32
    assert not isinstance(find(Module.parse(ADD, pleat.Context()), "arith.addi"), Cost)


def test_interface_is_attached_to_an_unregistered_op(context):
    @context.attach("u.answer")
    class Answer(pleat.Evaluable):
        def evaluate(self, run):
            return 42

    module = function("() -> i32", '%0 = "u.answer"() : () -> i32\nreturn %0 : i32')
    assert pleat.evaluate(module["f"])[0].value == 42


def test_type_is_inferred_from_a_value_that_is_defined_later():
    module = function("() -> f32", """
        cf.br ^first
      ^second:
        %0 = t.peek %m : memref<f32>
        return %0 : f32
      ^first:
        %m = memref.alloca() : memref<f32>
        cf.br ^second""")
    assert find(module, "t.peek").buffer.owner.name == "memref.alloca"
