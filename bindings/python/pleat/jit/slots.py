"""How each argument and result lies in memory. docs/lowering.md has the calling convention."""

from __future__ import annotations

import ctypes
import math
import weakref
from typing import Any

import numpy
from numpy.typing import NDArray

from pleat import ir
from pleat.ir.arguments import wrong_type
from pleat.ir.arrays import Memory, cast, element_of

free = ctypes.CFUNCTYPE(None, ctypes.c_void_p)(("free", ctypes.CDLL(None)))


class Slot:
    """A scalar. It holds nothing of a context, so the function outlives that."""

    def __init__(self, type: ir.Type, name: str) -> None:
        self.name, self.type_text, self.dtype = name, str(type), type.dtype
        self.element_text = str(element_of(type))
        self.shape = type.shape if isinstance(type, ir.ShapedType) else []
        self.layout: numpy.dtype[Any] = self.dtype

    def accept(self, argument: object) -> NDArray[Any]:
        array = cast(argument, self.dtype, self.element_text, self.name)
        allowed = [(size, ir.ShapedType.get_dynamic_size()) for size in array.shape]
        if array.ndim != len(self.shape) or not all(map(tuple.__contains__, allowed, self.shape)):
            raise ValueError(f"'{self.name}' has the shape {array.shape}, which is not that of "
                             f"{self.type_text}")
        return array

    def pack(self, array: NDArray[Any]) -> object:
        return array

    def unpack(self, field: NDArray[Any]) -> object:
        return field[()]


class TensorSlot(Slot):
    """A descriptor: the allocated and the aligned address, the offset, sizes and strides."""

    def __init__(self, type: ir.Type, name: str) -> None:
        super().__init__(type, name)
        self.layout = numpy.dtype((numpy.int64, (3 + 2 * len(self.shape),)))

    def accept(self, argument: object) -> NDArray[Any]:
        return numpy.require(super().accept(argument), requirements=["C", "A"])

    def pack(self, array: NDArray[Any]) -> object:
        address, shape = array.ctypes.data, array.shape
        strides = [math.prod(shape[dim + 1:]) for dim in range(array.ndim)]
        return [address, address, 0, *shape, *strides]

    def unpack(self, field: NDArray[Any]) -> object:
        """The array takes over the allocation, whose elements are in row-major order."""
        allocated, aligned, offset, *sizes_and_strides = field.tolist()
        shape, item_size = sizes_and_strides[:len(self.shape)], self.dtype.itemsize
        memory = Memory(aligned + offset * item_size, math.prod(shape) * item_size, None,
                        is_read_only=False)
        weakref.finalize(memory, free, allocated).atexit = False
        if 0 in shape:
            return numpy.empty(shape, self.dtype)
        return numpy.asarray(memory).view(self.dtype).reshape(shape)


class MemRefSlot(TensorSlot):
    """The function may write to it, so it cannot be a copy."""

    def accept(self, argument: object) -> NDArray[Any]:
        if not isinstance(argument, numpy.ndarray):
            raise wrong_type(argument, "an array", self.name)
        if argument.dtype != self.dtype or not argument.flags.carray:
            raise ValueError(f"'{self.name}' must be a writable, contiguous array of {self.dtype}")
        return super().accept(argument)


def slot_for(type: ir.Type, name: str, is_result: bool) -> Slot:
    if isinstance(type, ir.RankedTensorType):
        return TensorSlot(type, name)
    if isinstance(type, ir.MemRefType) and not (is_result or type.layout or type.memory_space):
        return MemRefSlot(type, name)
    if isinstance(type, (ir.IntegerType, ir.IndexType, ir.FloatType, ir.ComplexType)):
        return Slot(type, name)
    others = "a ranked tensor" if is_result else "a ranked tensor or a plain memref"
    raise TypeError(f"{name} has the type {type}, but must be a number or {others}")


def record_of(slots: list[Slot]) -> numpy.dtype[Any]:
    """It is laid out as LLVM lays out a struct of them."""
    return numpy.dtype([(slot.name, slot.layout) for slot in slots], align=True)
