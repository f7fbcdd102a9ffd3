"""Compiling with llvmlite."""

import ml_dtypes
import numpy
import pytest
from fixed import PROGRAM, fixed
from support import ADD, function

from pleat import Context, Conversion, Module
from pleat.dialects import arith, linalg

pytestmark = pytest.mark.usefixtures("context")

EXP = ("(%x: tensor<?x2xf32>) -> tensor<?x2xf32>",
       "%0 = math.exp %x : tensor<?x2xf32>\nreturn %0 : tensor<?x2xf32>")


def test_dynamic_tensor_in_any_layout():
    exp = function(*EXP).jit()
    array = numpy.arange(6, dtype=numpy.float32).reshape(2, 3).T
    numpy.testing.assert_allclose(exp(array), numpy.exp(array), rtol=1e-6)
    assert exp(numpy.zeros((0, 2))).shape == (0, 2)


def test_scalars_and_several_results():
    f = function("(%b: i1, %h: f16, %t: tensor<i8>, %z: complex<f64>) -> "
                 "(i1, tensor<i8>, f16, complex<f64>)", """
        %square = complex.mul %z, %z : complex<f64>
        return %b, %t, %h, %square : i1, tensor<i8>, f16, complex<f64>""").jit()
    assert f(True, 1.5, -3, 1j) == (True, -3, 1.5, -1)


@pytest.mark.parametrize("element, dtype", [
    ("bf16", ml_dtypes.bfloat16), ("f16", numpy.float16), ("f8E4M3FN", ml_dtypes.float8_e4m3fn),
])
def test_small_floats(element, dtype):
    type = f"tensor<50x{element}>"
    f = function(f"(%x: {type}) -> {type}", f"%0 = arith.mulf %x, %x : {type}\nreturn %0 : {type}")
    array = numpy.linspace(-3, 3, 50).astype(dtype)
    assert (f.jit()(array) == array * array).all()


def test_f64_is_rounded_to_bf16_once():
    f = function("(%x: f64) -> f64", """
        %0 = arith.truncf %x : f64 to bf16
        %1 = arith.extf %0 : bf16 to f64
        return %1 : f64""").jit()
    tie, step, little = 1 + 2**-8, 2**-7, 2**-40
    assert [f(tie - little), f(tie), f(tie + little)] == [1, 1, 1 + step]
    assert [f(-tie - step + little), f(-tie - step)] == [-1 - step, -1 - 2 * step]
    assert [f(1e300), f(1e-300)] == [numpy.inf, 0]
    assert numpy.isnan(f(numpy.nan))


def test_memref_is_written_in_place_and_a_tensor_is_not():
    f = function("(%m: memref<f32>, %t: tensor<f32>) -> tensor<f32>", """
        %one = arith.constant 1.0 : f32
        memref.store %one, %m[] : memref<f32>
        %0 = tensor.insert %one into %t[] : tensor<f32>
        return %0 : tensor<f32>""").jit()
    buffer, tensor = numpy.zeros((), numpy.float32), numpy.zeros((), numpy.float32)
    assert (f(buffer, tensor), buffer, tensor) == (1, 1, 0)
    with pytest.raises(ValueError, match="'argument 0' must be a writable"):
        f(numpy.zeros(()), tensor)


def test_dialect_with_a_lowering_and_a_context_that_is_closed():
    context = Context(fixed)
    module = Module.parse(PROGRAM, context)
    f = module.jit()
    assert "fixed.add" in str(module)
    context.close()
    assert f(3) == 5


def test_own_op_is_lowered_to_linalg_and_compiled():
    lowering = Conversion()
    lowering.add_legal("")
    lowering.add_illegal("nn")

    @lowering.pattern("nn.square")
    def lower(op, rewriter):
        [x] = rewriter.operands
        return linalg.matmul(x, x, outs=[arith.constant(x.type, 0)])

    module = function("(%x: tensor<2x2xf64>) -> tensor<2x2xf64>", """
        %0 = "nn.square"(%x) : (tensor<2x2xf64>) -> tensor<2x2xf64>
        return %0 : tensor<2x2xf64>""")
    assert module.run(lowering).jit()([[1, 2], [3, 4]]).tolist() == [[7, 10], [15, 22]]


def test_function_is_chosen_by_name():
    other = ADD.replace("@f", 'private @"g h"').replace("constant 1", "constant 2")
    module = Module.parse(ADD + other)
    assert (module.jit()(1), module.jit("g h", opt_level=0)(1)) == (2, 3)
    with pytest.raises(ValueError, match="'name'"):
        module.jit("g")


def test_wrong_arguments_are_named():
    exp = function(*EXP).jit()
    with pytest.raises(ValueError, match=r"'argument 0' has the shape \(2, 3\)"):
        exp(numpy.zeros((2, 3)))
    with pytest.raises(TypeError, match="'argument 0' holds complex"):
        exp([[1j, 1]])
    with pytest.raises(TypeError, match="takes 1 arguments"):
        exp()


def test_missing_symbol_raises():
    module = Module.parse("""func.func private @nowhere()
        func.func @f() { call @nowhere() : () -> ()  return }""")
    with pytest.raises(ValueError, match="nowhere"):
        module.jit()
