"""Attributes."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping
from typing import TYPE_CHECKING, Any, ClassVar, SupportsFloat, SupportsIndex, TypeVar

from pleat import _core, ir
from pleat.ir.arguments import (as_int, as_ints, as_items, as_list, as_position, as_type,
                                context_of, expect, wrong_type)
from pleat.ir.text import decode, text_from
from pleat.ir.types import FloatType, IndexType, IntegerType, ShapedType, Type, TypeLike
from pleat.ir.unique import Unique, made

if TYPE_CHECKING:
    from builtins import type as Class

    from numpy.typing import ArrayLike, DTypeLike, NDArray

Self = TypeVar("Self", bound="Attribute")


class Attribute(Unique):
    __slots__ = ()

    @classmethod
    def parse(cls: Class[Self], asm: str, context: ir.Context | None = None) -> Self:
        return made(cls, _core.pl_attr_parse(context_of(context), expect(asm, str, "asm")))

    @staticmethod
    def of(value: object, type: TypeLike | None = None,
           context: ir.Context | None = None) -> Attribute:
        """Makes the attribute for a number, an array, a string, a type, a list, a dict or an enum.

        With `type`, a number or an array becomes a constant of that type.
        """
        from pleat.ir.coercion import as_attribute, as_constant
        if type is None:
            return as_attribute(value, "value", context_of(context, value))
        return as_constant(value, as_type(type, "type", context), "value")

    @classmethod
    def _from_parts(cls: Class[Self], kind: int, type: Type | None, parts: list[Attribute],
                    context: ir.Context | None = None) -> Self:
        context = context_of(context, type, *parts)
        return made(cls, _core.pl_attr_from_parts(context, kind, type, parts))

    @classmethod
    def _is_of_family(cls, other: object) -> bool:
        return isinstance(other, Attribute) and not issubclass(cls, ParametrizedAttribute)

    def _parts(self) -> list[Any]:
        return [_core.pl_attr_part(self, i) for i in range(_core.pl_attr_part_count(self))]

    @property
    def type(self) -> Type | None:
        """The type of a number, of a constant with elements, or of a dense array's items."""
        return _core.pl_attr_type(self)

    def __str__(self) -> str:
        return text_from(lambda output: _core.pl_attr_print(self.context, self, output))


class NumericAttr(Attribute):
    """A constant that numpy's functions take as they take an array."""

    __slots__ = ()

    @property
    def type(self) -> Type:
        return _core.pl_attr_type(self)

    def to_numpy(self) -> NDArray[Any]:
        """Gives a read-only array that looks at the constant's own memory."""
        from pleat.ir.arrays import view_of
        return view_of(self)

    def __array__(self, dtype: DTypeLike | None = None, copy: bool | None = None) -> NDArray[Any]:
        array = self.to_numpy()
        return array.astype(array.dtype if dtype is None else dtype, copy=bool(copy))

    @classmethod
    def _construct(cls, *arguments: Any, **keywords: Any) -> object:
        """Takes the value first, as xDSL does, or the type first."""
        if len(arguments) == 2 and isinstance(arguments[1], (Type, str)):
            return Attribute.of(*arguments, **keywords)
        return super()._construct(*arguments, **keywords)


class IntegerAttr(NumericAttr):
    __slots__ = ()

    @staticmethod
    def get(type: TypeLike, value: SupportsIndex) -> IntegerAttr:
        """The value is wrapped to the width of the type."""
        type, number = as_type(type, "type"), as_int(value, "value")
        if not isinstance(type, (IntegerType, IndexType)):
            raise ValueError(f"'type' must be an integer type or index, not {type}")
        if -2**63 <= number < 2**63:
            return made(IntegerAttr, _core.pl_attr_integer(type.context, type, number))
        width = _core.pl_type_width(type)
        data = (number % 2**width).to_bytes((width + 7) // 8, "little")
        return made(IntegerAttr, _core.pl_attr_from_bytes(type.context, type, data))

    @property
    def value(self) -> int:
        """It is read as signed, unless its type is unsigned."""
        number = [0]
        if _core.pl_attr_as_integer(self, number) and number[0] >= 0:
            return number[0]
        bits, width = self.unsigned_value, _core.pl_type_width(self.type)
        is_unsigned = _core.pl_type_signedness(self.type) == _core.PL_UNSIGNED
        return bits if is_unsigned else bits - (bits >> (width - 1) << width)

    @property
    def unsigned_value(self) -> int:
        data = [b""]
        _core.pl_attr_as_bytes(self, data)
        return int.from_bytes(data[0], "little")

    def __index__(self) -> int:
        return int(self.value)


class BoolAttr(IntegerAttr):
    """An integer of type i1. It is true or false as its value is, so compare it with None."""

    __slots__ = ()

    @staticmethod
    def get(value: bool, context: ir.Context | None = None) -> BoolAttr:  # type: ignore[override]
        bit = IntegerType.get(1, context)
        return made(BoolAttr, IntegerAttr.get(bit, expect(value, bool, "value")))

    @property
    def value(self) -> bool:
        return self.unsigned_value != 0

    def __bool__(self) -> bool:
        return self.value


class FloatAttr(NumericAttr):
    __slots__ = ()

    @staticmethod
    def get(type: TypeLike, value: SupportsFloat) -> FloatAttr:
        """The value is rounded to the nearest one of the type."""
        type = as_type(type, "type")
        if not isinstance(type, FloatType):
            raise ValueError(f"'type' must be a float type, not {type}")
        if not hasattr(value, "__float__"):
            raise wrong_type(value, "float", "value")
        try:
            number = float(value)
        except OverflowError:
            raise ValueError("'value' is too large for a Python float") from None
        return made(FloatAttr, _core.pl_attr_float(type.context, type, number))

    @property
    def value(self) -> float:
        number = [0.0]
        _core.pl_attr_as_float(self, number)
        return number[0]

    def __float__(self) -> float:
        return self.value


class DenseElementsAttr(NumericAttr):
    """A constant vector or tensor."""

    __slots__ = ()

    @staticmethod
    def get(array: ArrayLike, type: TypeLike | None = None,
            context: ir.Context | None = None) -> DenseElementsAttr:
        """Makes a tensor of the array's shape and dtype, or else a constant of `type`.

        `type` may be a shaped type, or only that of the elements.
        """
        from pleat.ir.arrays import constant_from
        wanted = None if type is None else as_type(type, "type", context)
        return made(DenseElementsAttr, constant_from(array, wanted, context_of(context, wanted)))

    @classmethod
    def get_splat(cls, shaped_type: TypeLike, element: object) -> DenseElementsAttr:
        shaped = expect(as_type(shaped_type, "shaped_type"), ShapedType, "shaped_type")
        parts = [Attribute.of(element, shaped.element_type)]
        return cls._from_parts(_core.PL_ATTR_DENSE, shaped, parts)

    @property
    def type(self) -> ShapedType:
        return made(ShapedType, _core.pl_attr_type(self))

    @property
    def is_splat(self) -> bool:
        memory = _core.memory_of(self)
        return memory is not None and 0 < memory[1] == element_size(self.type.element_type)

    def get_splat_value(self) -> Attribute:
        if not self.is_splat:
            raise ValueError("the constant is no splat")
        return _core.pl_attr_part(self, 0)

    def __len__(self) -> int:
        return _core.pl_attr_part_count(self)

    def __bool__(self) -> bool:
        return True

    def __getitem__(self, index: int) -> Any:
        """Gives an element as a Python number, by its place in row-major order."""
        element = _core.pl_attr_part(self, as_position(index, len(self)))
        if isinstance(element, ArrayAttr):
            return tuple(getattr(part, "value") for part in element)
        return getattr(element, "value")


def element_size(element: Type) -> int:
    if isinstance(element, ir.ComplexType):
        return 2 * element_size(element.element_type)
    return max(1, (_core.pl_type_width(element) + 7) // 8)


class DenseResourceElementsAttr(NumericAttr):
    """A constant whose bytes a file keeps in its section of resources."""

    __slots__ = ()


class StringAttr(Attribute):
    __slots__ = ()

    @staticmethod
    def get(value: str | bytes, context: ir.Context | None = None) -> StringAttr:
        if not isinstance(value, (str, bytes)):
            raise wrong_type(value, "str or bytes", "value")
        return made(StringAttr, _core.pl_attr_string(context_of(context), value))

    @property
    def value(self) -> str:
        return decode(self.value_bytes)

    @property
    def value_bytes(self) -> bytes:
        return _core.pl_attr_as_string(self)


class UnitAttr(Attribute):
    __slots__ = ()

    @staticmethod
    def get(context: ir.Context | None = None) -> UnitAttr:
        return made(UnitAttr, _core.pl_attr_unit(context_of(context)))


class TypeAttr(Attribute):
    __slots__ = ()

    @staticmethod
    def get(value: TypeLike, context: ir.Context | None = None) -> TypeAttr:
        held = as_type(value, "value", context)
        return made(TypeAttr, _core.pl_attr_of_type(held.context, held))

    @property
    def value(self) -> Type:
        return _core.pl_attr_as_type(self)


class ArrayAttr(Attribute):
    __slots__ = ()

    @staticmethod
    def get(attributes: Iterable[object], context: ir.Context | None = None) -> ArrayAttr:
        items = as_list(attributes, "attributes")
        context = context_of(context, *items)
        elements = [Attribute.of(item, context=context) for item in items]
        return made(ArrayAttr, _core.pl_attr_array(context, elements))

    def __len__(self) -> int:
        return _core.pl_attr_part_count(self)

    def __getitem__(self, index: int) -> Attribute:
        return _core.pl_attr_part(self, as_position(index, len(self)))

    def __iter__(self) -> Iterator[Attribute]:
        return iter(_core.pl_attr_elements(self))


class DictAttr(Attribute):
    __slots__ = ()

    @staticmethod
    def get(value: Mapping[str, object], context: ir.Context | None = None) -> DictAttr:
        items = as_items(value, "value")
        context = context_of(context, *value.values())
        return made(DictAttr, _core.pl_attr_dictionary(context, [
            {"name": name, "value": Attribute.of(item, context=context)} for name, item in items]))

    def keys(self) -> list[str]:
        names: list[str] = []
        while (name := _core.pl_attr_entry_name(self, len(names))) is not None:
            names.append(name)
        return names

    def __getitem__(self, name: str) -> Attribute:
        if (entry := _core.pl_attr_entry(self, name)) is None:
            raise KeyError(name)
        return entry

    def __iter__(self) -> Iterator[str]:
        return iter(self.keys())

    def __len__(self) -> int:
        return len(self.keys())


class SymbolRefAttr(Attribute):
    """`@name`, or `@outer::@name`."""

    __slots__ = ()

    @classmethod
    def get(cls, symbols: str | Iterable[str], context: ir.Context | None = None) -> SymbolRefAttr:
        names = [symbols] if isinstance(symbols, str) else as_list(symbols, "symbols")
        parts: list[Attribute] = [StringAttr.get(name, context) for name in names]
        return cls._from_parts(_core.PL_ATTR_SYMBOL_REF, None, parts, context)

    @property
    def value(self) -> str:
        """The last name."""
        return decode(_core.pl_attr_as_string(self))

    @property
    def path(self) -> list[str]:
        return [part.value for part in self._parts()]


class DenseArrayAttr(Attribute):
    """`array<i64: 1, 2>`."""

    __slots__ = ()

    @classmethod
    def get(cls, values: Iterable[float], type: TypeLike = "i64",
            context: ir.Context | None = None) -> DenseArrayAttr:
        element = as_type(type, "type", context)
        parts = [Attribute.of(value, element) for value in as_list(values, "values")]
        return cls._from_parts(_core.PL_ATTR_DENSE_ARRAY, element, parts)

    def __len__(self) -> int:
        return _core.pl_attr_part_count(self)

    def __getitem__(self, index: int) -> Any:
        return getattr(_core.pl_attr_part(self, as_position(index, len(self))), "value")


class DenseI32ArrayAttr:
    @staticmethod
    def get(values: Iterable[int], context: ir.Context | None = None) -> DenseArrayAttr:
        return DenseArrayAttr.get(values, "i32", context)


class StridedLayoutAttr(Attribute):
    __slots__ = ()

    @classmethod
    def get(cls, offset: int, strides: Iterable[int],
            context: ir.Context | None = None) -> StridedLayoutAttr:
        parts = [DenseArrayAttr.get(as_ints(strides, "strides"), context=context),
                 Attribute.of(as_int(offset, "offset"), context=context)]
        return cls._from_parts(_core.PL_ATTR_STRIDED, None, parts)

    @property
    def strides(self) -> list[int]:
        return list(self._parts()[0])

    @property
    def offset(self) -> int:
        return int(self._parts()[1])


class EnumAttr(Attribute):
    """A case, or several flags, of a dialect's enum."""

    __slots__ = ()

    @classmethod
    def get(cls, name: str, value: str | int, context: ir.Context | None = None) -> Attribute:
        """Takes the enum's full name, and a number or the names of cases: "nsw, nuw". Some enums,
        such as the predicates of arith, are kept as integers."""
        if isinstance(value, str):
            return _core.pl_attr_enum(context_of(context), name, value)
        parts = [StringAttr.get(name, context), Attribute.of(as_int(value, "value"), None, context)]
        return Attribute._from_parts(_core.PL_ATTR_ENUM, None, parts)

    @property
    def value(self) -> Any:
        """A member of the enum's Python class."""
        name, number = self._parts()
        return self.context._enum_class(name.value)(number.unsigned_value)


class ParametrizedAttribute(Attribute):
    """A dialect's attribute, which is a list of others. Derive from it to define one."""

    name: ClassVar[str]

    @classmethod
    def get(cls: Class[Self], *parameters: object, type: TypeLike | None = None,
            context: ir.Context | None = None) -> Self:
        context = context_of(context, type, *parameters)
        attrs = [Attribute.of(parameter, context=context) for parameter in parameters]
        own_type = None if type is None else as_type(type, "type", context)
        return made(cls, _core.pl_attr_custom(context, getattr(cls, "name"), attrs, own_type))

    @property
    def parameters(self) -> list[Attribute]:
        return _core.pl_attr_elements(self)


# Other names that MLIR's bindings have for these.
DenseIntElementsAttr = DenseFPElementsAttr = DenseElementsAttr
DenseI64ArrayAttr = DenseArrayAttr
FlatSymbolRefAttr = SymbolRefAttr

# By the keys of core/classes.c.
CLASSES: dict[str | int, type[Attribute]] = {
    **dict.fromkeys(range(_core.PL_ATTR_CUSTOM), Attribute),
    "bool": BoolAttr,
    _core.PL_ATTR_UNIT: UnitAttr,
    _core.PL_ATTR_INTEGER: IntegerAttr,
    _core.PL_ATTR_FLOAT: FloatAttr,
    _core.PL_ATTR_STRING: StringAttr,
    _core.PL_ATTR_TYPE: TypeAttr,
    _core.PL_ATTR_ARRAY: ArrayAttr,
    _core.PL_ATTR_DICTIONARY: DictAttr,
    _core.PL_ATTR_SYMBOL_REF: SymbolRefAttr,
    _core.PL_ATTR_DENSE_ARRAY: DenseArrayAttr,
    _core.PL_ATTR_DENSE: DenseElementsAttr,
    _core.PL_ATTR_RESOURCE: DenseResourceElementsAttr,
    _core.PL_ATTR_STRIDED: StridedLayoutAttr,
    _core.PL_ATTR_ENUM: EnumAttr,
}
