"""Constants and numpy."""

import gc

import ml_dtypes
import numpy
import pytest
from support import function

import pleat
from pleat import Attribute, Context, DenseElementsAttr, Module
from pleat.ir.arrays import DTYPES

pytestmark = pytest.mark.usefixtures("context")


@pytest.mark.parametrize("element", DTYPES)
def test_each_element_type_comes_back_and_agrees_with_the_parser(element):
    array = numpy.array([[1, 1], [1, 0 if "E8M0" not in element else 2]]).astype(DTYPES[element])
    attr = DenseElementsAttr.get(array, element)
    assert str(attr.type) == f"tensor<2x2x{element}>"
    assert Attribute.parse(str(attr)) is attr
    assert attr[0] in (1, (1, 0))
    assert attr.to_numpy().dtype == array.dtype
    assert (attr.to_numpy() == array).all()


def test_narrow_integers_keep_their_sign():
    array = numpy.array([-8, -1, 7], ml_dtypes.int4)
    assert str(DenseElementsAttr.get(array)) == "dense<[-8, -1, 7]> : tensor<3xi4>"
    assert (Attribute.parse("dense<[-8, -1, 7]> : tensor<3xi4>").to_numpy() == array).all()


def test_array_is_a_read_only_view():
    attr = DenseElementsAttr.get(numpy.arange(100_000, dtype=numpy.float32))
    first, second = numpy.asarray(attr), numpy.asarray(attr)
    assert first.ctypes.data == second.ctypes.data
    with pytest.raises(ValueError, match="read-only"):
        first[0] = 1
    assert numpy.array(attr).flags.writeable


def test_splat_is_never_expanded():
    array = Attribute.parse("dense<2.0> : tensor<100000x100000xf32>").to_numpy()
    assert array.shape == (100_000, 100_000) and array[5, 7] == 2
    assert DenseElementsAttr.get(array).get_splat_value().value == 2


@pytest.mark.parametrize("array", [
    numpy.arange(6).reshape(2, 3).T, numpy.arange(6)[::-2], numpy.arange(3, dtype=">i4"),
    numpy.zeros((0, 3)), numpy.array(2.5),
])
def test_any_layout_is_read(array):
    numpy.testing.assert_array_equal(DenseElementsAttr.get(array), array)


def test_resource():
    module = Module.parse('''"a.b"() {value = dense_resource<r> : tensor<2xi16>} : () -> ()
        {-# dialect_resources: {builtin: {r: "0x0200000001000200"}} #-}''')
    assert module.body.first_op.attributes["value"].to_numpy().tolist() == [1, 2]


def test_array_outlives_its_context():
    context = Context()
    array = DenseElementsAttr.get(numpy.arange(1_000_000), context=context).to_numpy()
    context.close()
    del context
    gc.collect()
    assert array.sum() == 999_999 * 500_000


def test_large_constant_outlives_the_hook_that_saw_it(context):
    seen = []

    @context.fallback("np")
    def fold(op, *constants):
        seen.extend(map(numpy.asarray, constants))
        return constants[0].to_numpy() + 1 if constants else numpy.arange(500_000)

    module = function("() -> tensor<500000xi64>", """
        %0 = "np.iota"() : () -> tensor<500000xi64>
        %1 = "np.next"(%0) : (tensor<500000xi64>) -> tensor<500000xi64>
        %2 = "np.next"(%1) : (tensor<500000xi64>) -> tensor<500000xi64>
        return %2 : tensor<500000xi64>""").run("canonicalize")
    assert [array[-1] for array in seen] == [499_999, 500_000]
    assert pleat.evaluate(module["f"])[0][-1] == 500_001


@pytest.mark.parametrize("value, type, error", [
    ([1.5], "i32", TypeError), (["a"], None, TypeError), ([1, 2], "tensor<3xi32>", ValueError),
    ([1], "tensor<?xi32>", ValueError), ([[1], [1, 2]], None, ValueError),
])
def test_wrong_array_is_named(value, type, error):
    with pytest.raises(error, match="'array'"):
        DenseElementsAttr.get(value, type)
