"""Types. Wherever one is expected, its text will do too, as in "tensor<2xf32>"."""

from __future__ import annotations

from collections.abc import Iterable
from typing import TYPE_CHECKING, Any, ClassVar, TypeAlias, TypeVar

from pleat import _core, ir
from pleat.ir.arguments import as_int, as_ints, as_list, as_type, as_types, context_of, expect
from pleat.ir.text import text_from
from pleat.ir.unique import Unique, made

if TYPE_CHECKING:
    import numpy

Self = TypeVar("Self", bound="Type")
TypeLike: TypeAlias = "Type | str"


class Type(Unique):
    __slots__ = ()

    @classmethod
    def parse(cls: type[Self], asm: str, context: ir.Context | None = None) -> Self:
        return made(cls, as_type(expect(asm, str, "asm"), "asm", context))

    @classmethod
    def _from_parts(cls: type[Self], context: ir.Context | None, parts: _core.PlTypeParts) -> Self:
        context = context_of(context, parts.get("element"))
        return made(cls, _core.pl_type_from_parts(context, parts))

    @classmethod
    def _is_of_family(cls, other: object) -> bool:
        return isinstance(other, Type) and not issubclass(cls, (ComplexType, ParametrizedType))

    @property
    def dtype(self) -> numpy.dtype[Any]:
        """The numpy type of a number, or of the elements of a shaped type."""
        from pleat.ir.arrays import dtype_of
        return dtype_of(self)

    def __str__(self) -> str:
        return text_from(lambda output: _core.pl_type_print(self.context, self, output))


class IntegerType(Type):
    __slots__ = ()

    @classmethod
    def _get(cls, width: int, signedness: int, context: ir.Context | None) -> IntegerType:
        return cls._from_parts(context, {"kind": _core.PL_TYPE_INTEGER, "signedness": signedness,
                                         "width": as_int(width, "width")})

    @classmethod
    def get_signless(cls, width: int, context: ir.Context | None = None) -> IntegerType:
        return cls._get(width, _core.PL_SIGNLESS, context)

    @classmethod
    def get_signed(cls, width: int, context: ir.Context | None = None) -> IntegerType:
        return cls._get(width, _core.PL_SIGNED, context)

    @classmethod
    def get_unsigned(cls, width: int, context: ir.Context | None = None) -> IntegerType:
        return cls._get(width, _core.PL_UNSIGNED, context)

    get = get_signless

    @property
    def width(self) -> int:
        return _core.pl_type_width(self)

    @property
    def is_signless(self) -> bool:
        return _core.pl_type_signedness(self) == _core.PL_SIGNLESS

    @property
    def is_signed(self) -> bool:
        return _core.pl_type_signedness(self) == _core.PL_SIGNED

    @property
    def is_unsigned(self) -> bool:
        return _core.pl_type_signedness(self) == _core.PL_UNSIGNED


class SingleType(Type):
    """A class with one type in it."""

    __slots__ = ()
    _text: ClassVar[str]

    @classmethod
    def get(cls: type[Self], context: ir.Context | None = None) -> Self:
        return cls.parse(getattr(cls, "_text"), context)


class IndexType(SingleType):
    _text = "index"


class NoneType(SingleType):
    _text = "none"


class FloatType(Type):
    """Any float type. Those without a class of their own come from `parse("f8E4M3FN")`."""

    __slots__ = ()

    @property
    def width(self) -> int:
        return _core.pl_type_width(self)


class BF16Type(FloatType, SingleType):
    _text = "bf16"


class F16Type(FloatType, SingleType):
    _text = "f16"


class F32Type(FloatType, SingleType):
    _text = "f32"


class F64Type(FloatType, SingleType):
    _text = "f64"


class ComplexType(Type):
    __slots__ = ()

    @classmethod
    def get(cls, element_type: TypeLike, context: ir.Context | None = None) -> ComplexType:
        element = as_type(element_type, "element_type", context)
        return cls._from_parts(context, {"kind": _core.PL_TYPE_COMPLEX, "element": element})

    @property
    def element_type(self) -> Type:
        return _core.pl_type_element(self)


class TupleType(Type):
    __slots__ = ()

    @classmethod
    def get_tuple(cls, elements: Iterable[TypeLike],
                  context: ir.Context | None = None) -> TupleType:
        members = as_types(elements, "elements", context)
        return made(cls, _core.pl_type_tuple(context_of(context, *members), members))

    get = get_tuple

    @property
    def types(self) -> list[Type]:
        return _core.pl_type_inputs(self)


class FunctionType(Type):
    __slots__ = ()

    @classmethod
    def get(cls, inputs: Iterable[TypeLike], results: Iterable[TypeLike],
            context: ir.Context | None = None) -> FunctionType:
        taken, given = as_types(inputs, "inputs", context), as_types(results, "results", context)
        return made(cls, _core.pl_type_function(context_of(context, *taken, *given), taken, given))

    @property
    def inputs(self) -> list[Type]:
        return _core.pl_type_inputs(self)

    @property
    def results(self) -> list[Type]:
        return _core.pl_type_results(self)


class ShapedType(Type):
    """A vector, a tensor or a memref. In a shape, None also stands for a dynamic size."""

    __slots__ = ()

    @classmethod
    def _get(cls: type[Self], element_type: TypeLike, shape: Iterable[int | None],
             context: ir.Context | None, parts: _core.PlTypeParts) -> Self:
        sizes = [_core.PL_DYNAMIC if size is None else size for size in as_list(shape, "shape")]
        parts["shape"] = as_ints(sizes, "shape")
        parts["element"] = as_type(element_type, "element_type", context)
        return cls._from_parts(context, parts)

    @staticmethod
    def get_dynamic_size() -> int:
        return _core.PL_DYNAMIC

    @property
    def element_type(self) -> Type:
        return _core.pl_type_element(self)

    @property
    def has_rank(self) -> bool:
        return not isinstance(self, (UnrankedTensorType, UnrankedMemRefType))

    @property
    def shape(self) -> list[int]:
        if not self.has_rank:
            raise ValueError(f"{self} has no rank")
        return _core.pl_type_shape(self)

    @property
    def rank(self) -> int:
        return len(self.shape)

    @property
    def has_static_shape(self) -> bool:
        return self.has_rank and _core.PL_DYNAMIC not in self.shape

    def get_dim_size(self, dim: int) -> int:
        return self.shape[as_int(dim, "dim")]

    def is_dynamic_dim(self, dim: int) -> bool:
        return self.get_dim_size(dim) == _core.PL_DYNAMIC

    def _part(self, name: str) -> ir.Attribute | None:
        part: ir.Attribute | None = _core.pl_type_parts(self)[name]
        return part


class VectorType(ShapedType):
    __slots__ = ()

    @classmethod
    def get(cls, shape: Iterable[int], element_type: TypeLike, *,
            scalable: Iterable[bool] | None = None,
            context: ir.Context | None = None) -> VectorType:
        sizes = as_ints(shape, "shape")
        flags = [False] * len(sizes) if scalable is None else as_list(scalable, "scalable")
        if len(flags) != len(sizes):
            raise ValueError(f"'scalable' must have {len(sizes)} items, not {len(flags)}")
        return cls._get(element_type, sizes, context,
                        {"kind": _core.PL_TYPE_VECTOR, "scalable": flags})

    @property
    def scalable_dims(self) -> list[bool]:
        return _core.pl_type_parts(self)["scalable"] or [False] * self.rank


class RankedTensorType(ShapedType):
    __slots__ = ()

    @classmethod
    def get(cls, shape: Iterable[int | None], element_type: TypeLike,
            encoding: ir.Attribute | None = None,
            context: ir.Context | None = None) -> RankedTensorType:
        return cls._get(element_type, shape, context,
                        {"kind": _core.PL_TYPE_TENSOR, "encoding": encoding})

    @property
    def encoding(self) -> ir.Attribute | None:
        return self._part("encoding")


class UnrankedTensorType(ShapedType):
    __slots__ = ()

    @classmethod
    def get(cls, element_type: TypeLike, context: ir.Context | None = None) -> UnrankedTensorType:
        return cls._get(element_type, [], context, {"kind": _core.PL_TYPE_UNRANKED_TENSOR})


class MemRefType(ShapedType):
    __slots__ = ()

    @classmethod
    def get(cls, shape: Iterable[int | None], element_type: TypeLike,
            layout: ir.Attribute | None = None, memory_space: ir.Attribute | None = None,
            context: ir.Context | None = None) -> MemRefType:
        return cls._get(element_type, shape, context, {
            "kind": _core.PL_TYPE_MEMREF, "layout": layout, "memory_space": memory_space})

    @property
    def layout(self) -> ir.Attribute | None:
        """None for the identity."""
        return self._part("layout")

    @property
    def memory_space(self) -> ir.Attribute | None:
        return self._part("memory_space")


class UnrankedMemRefType(ShapedType):
    __slots__ = ()

    @classmethod
    def get(cls, element_type: TypeLike, memory_space: ir.Attribute | None = None,
            context: ir.Context | None = None) -> UnrankedMemRefType:
        return cls._get(element_type, [], context, {
            "kind": _core.PL_TYPE_UNRANKED_MEMREF, "memory_space": memory_space})

    @property
    def memory_space(self) -> ir.Attribute | None:
        return self._part("memory_space")


class ParametrizedType(Type):
    """A dialect's type, which is a list of attributes. Derive from it to define one."""

    name: ClassVar[str]

    @classmethod
    def get(cls: type[Self], *parameters: object, context: ir.Context | None = None) -> Self:
        context = context_of(context, *parameters)
        attrs = [ir.Attribute.of(parameter, context=context) for parameter in parameters]
        return made(cls, _core.pl_type_custom(context, getattr(cls, "name"), attrs))

    @property
    def parameters(self) -> list[ir.Attribute]:
        return _core.pl_type_parameters(self)


SMALL_FLOATS = ("f8E5M2", "f8E4M3", "f8E4M3FN", "f8E5M2FNUZ", "f8E4M3FNUZ", "f8E4M3B11FNUZ",
                "f8E3M4", "f8E8M0FNU", "f6E2M3FN", "f6E3M2FN", "f4E2M1FN")

# By the keys of core/classes.c.
CLASSES: dict[str | int, type[Type]] = {
    _core.PL_TYPE_INTEGER: IntegerType,
    _core.PL_TYPE_INDEX: IndexType,
    _core.PL_TYPE_NONE: NoneType,
    _core.PL_TYPE_COMPLEX: ComplexType,
    _core.PL_TYPE_TUPLE: TupleType,
    _core.PL_TYPE_FUNCTION: FunctionType,
    _core.PL_TYPE_VECTOR: VectorType,
    _core.PL_TYPE_TENSOR: RankedTensorType,
    _core.PL_TYPE_UNRANKED_TENSOR: UnrankedTensorType,
    _core.PL_TYPE_MEMREF: MemRefType,
    _core.PL_TYPE_UNRANKED_MEMREF: UnrankedMemRefType,
    _core.PL_TYPE_OPAQUE: Type,
    **{single._text: single for single in (BF16Type, F16Type, F32Type, F64Type)},
    **dict.fromkeys((*SMALL_FLOATS, "tf32", "f80", "f128"), FloatType),
}
