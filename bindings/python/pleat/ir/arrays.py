"""Constants as numpy arrays. The rest of the package imports this module only once it is needed."""

from __future__ import annotations

import math
from typing import Any

import ml_dtypes
import numpy
from numpy.typing import NDArray

from pleat import _core, ir
from pleat.ir.attributes import NumericAttr
from pleat.ir.types import SMALL_FLOATS

WIDTHS = (2, 4, 8, 16, 32, 64)

# By the text of the type. Where two types have one dtype, an array gets the first.
DTYPE_NAMES = {
    "i1": "bool",
    **{f"i{width}": f"int{width}" for width in WIDTHS},
    **{f"ui{width}": f"uint{width}" for width in WIDTHS},
    **{f"si{width}": f"int{width}" for width in WIDTHS},
    "index": "int64",
    "bf16": "bfloat16",
    **{f"f{width}": f"float{width}" for width in (16, 32, 64)},
    **{text: f"float{text[1]}_{text[2:].lower()}" for text in SMALL_FLOATS},
    "complex<f32>": "complex64",
    "complex<f64>": "complex128",
}
DTYPES = {text: numpy.dtype(getattr(ml_dtypes, name, name)) for text, name in DTYPE_NAMES.items()}
TYPE_TEXTS = {dtype: text for text, dtype in reversed(DTYPES.items())}


def element_of(type: ir.Type) -> ir.Type:
    return type.element_type if isinstance(type, ir.ShapedType) else type


def dtype_of(type: ir.Type) -> numpy.dtype[Any]:
    element = str(element_of(type))
    if element not in DTYPES:
        raise TypeError(f"numpy has no dtype for {element}")
    return DTYPES[element]


# From constants


class Memory:
    """The base of an array of bytes. It keeps `owner` alive, whose memory that is."""

    def __init__(self, address: int, size: int, owner: object, is_read_only: bool) -> None:
        self.owner = owner
        self.__array_interface__ = {
            "version": 3, "typestr": "|u1", "shape": (size,), "data": (address, is_read_only)}


class Loan:
    """Keeps a constant's memory from being freed, even if its context is closed."""

    def __init__(self, attr: ir.Attribute) -> None:
        self.attr = attr
        attr.context._add_views(1)

    def __del__(self) -> None:
        self.attr.context._add_views(-1)


def view_of(attr: NumericAttr) -> NDArray[Any]:
    loan = Loan(attr)
    type = attr.type
    dtype, shape = dtype_of(type), type.shape if isinstance(type, ir.ShapedType) else []
    if 0 in shape:
        return numpy.empty(shape, dtype)
    memory = _core.memory_of(attr)
    if memory is None:
        raise ValueError(f"the data of {attr} is missing")
    elements = numpy.asarray(Memory(*memory, loan, is_read_only=True)).view(dtype)
    if elements.size == math.prod(shape):
        return elements.reshape(shape)
    return numpy.broadcast_to(elements, shape)


# To constants


def type_for(dtype: numpy.dtype[Any], context: ir.Context, name: str) -> ir.Type:
    text = TYPE_TEXTS.get(dtype if dtype.isnative else dtype.newbyteorder())
    if text is None:
        raise TypeError(f"'{name}' must hold numbers, not {dtype}")
    return ir.Type.parse(text, context)


def rank_of_kind(dtype: numpy.dtype[Any]) -> int:
    """A number may become one of the same rank or a higher one."""
    kinds = (("bool", "int", "uint"), ("float", "bfloat"), ("complex",))
    return next((rank for rank, prefixes in enumerate(kinds) if dtype.name.startswith(prefixes)),
                len(kinds))


def as_array(value: object, name: str) -> NDArray[Any]:
    try:
        return numpy.asarray(value)
    except ValueError as error:
        raise ValueError(f"'{name}' is no array: {error}") from None


def cast(value: object, dtype: numpy.dtype[Any], element: object, name: str) -> NDArray[Any]:
    """Gives an array with the dtype of the type `element`. It wraps integers and rounds floats."""
    array = as_array(value, name)
    if array.size > 0 and rank_of_kind(array.dtype) > rank_of_kind(dtype):
        raise TypeError(f"'{name}' holds {array.dtype}, which cannot become {element}")
    if dtype == bool and array.dtype != bool:
        array = array.astype(numpy.int64) & 1
    with numpy.errstate(over="ignore"):
        return array.astype(dtype, copy=False)


def constant_of_type(value: object, type: ir.Type, name: str) -> ir.Attribute:
    """A single number for a shaped type gives a splat."""
    if isinstance(type, ir.ShapedType) and isinstance(value, (int, float)):
        if not isinstance(type.element_type, ir.ComplexType):
            return ir.DenseElementsAttr.get_splat(type, value)
    array = cast(value, dtype_of(type), element_of(type), name)
    shape = type.shape if isinstance(type, ir.ShapedType) else []
    if array.ndim > 0 and list(array.shape) != shape:
        raise ValueError(f"'{name}' has the shape {array.shape}, which is not that of {type}")
    if isinstance(type, ir.ComplexType):
        parts = [ir.Attribute.of(part, type.element_type) for part in (array.real, array.imag)]
        return ir.ArrayAttr.get(parts)
    if array.size > 0 and not any(array.strides):
        array = array[(0,) * array.ndim + (...,)]
    return from_array(numpy.ascontiguousarray(array), type)


def from_array(array: NDArray[Any], type: ir.Type) -> ir.Attribute:
    width = _core.pl_type_width(element_of(type))
    if 0 < width < 8:
        array = array.view(numpy.uint8) & (2**width - 1)
    return _core.attr_from_memory(type, array.ctypes.data, array.nbytes)


def constant_from(value: object, type: ir.Type | None, context: ir.Context) -> ir.Attribute:
    """Gives a constant with elements. `type` may be theirs, or None."""
    if not isinstance(type, ir.ShapedType):
        value = as_array(value, "array")
        type = ir.RankedTensorType.get(value.shape, type or type_for(value.dtype, context, "array"))
    return constant_of_type(value, type, "array")


def attribute_from(value: object, context: ir.Context) -> ir.Attribute:
    """A numpy scalar gives a number, and an array a tensor."""
    if isinstance(value, numpy.generic):
        return constant_of_type(value, type_for(value.dtype, context, "value"), "value")
    return constant_from(value, None, context)
