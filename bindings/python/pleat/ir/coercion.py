"""Turning Python's own objects into attributes."""

from __future__ import annotations

import enum
from collections.abc import Mapping
from typing import Any

from pleat import ir
from pleat.ir.arguments import as_ints, wrong_type

NUMBER_KINDS = {"i8", "i32", "i64", "index"}
DENSE_ARRAY_KINDS = {"i64s": "i64", "i32s": "i32", "bools": "i1"}


def as_attribute(value: Any, name: str, context: ir.Context) -> ir.Attribute:
    if isinstance(value, ir.Attribute):
        return value
    if isinstance(value, enum.Enum) and hasattr(value, "_dialect_name"):
        return ir.EnumAttr.get(getattr(value, "_dialect_name"), value.value, context)
    if isinstance(value, (str, bytes)):
        return ir.StringAttr.get(value, context)
    if isinstance(value, ir.Type):
        return ir.TypeAttr.get(value)
    if isinstance(value, ir.Location):
        return value.attr
    if isinstance(value, (list, tuple)):
        return ir.ArrayAttr.get([as_attribute(item, name, context) for item in value], context)
    if isinstance(value, Mapping):
        return ir.DictAttr.get(value, context)
    if hasattr(value, "__array__"):
        from pleat.ir.arrays import attribute_from
        return attribute_from(value, context)
    return number_attribute(value, name, context)


def number_attribute(value: object, name: str, context: ir.Context) -> ir.Attribute:
    if isinstance(value, bool):
        return ir.BoolAttr.get(value, context)
    if isinstance(value, float):
        return ir.FloatAttr.get(ir.F64Type.get(context), value)
    if not isinstance(value, int):
        raise wrong_type(value, "Attribute, or something that can become one", name)
    if not -2**63 <= value < 2**63:
        raise ValueError(f"'{name}' does not fit i64, so it needs a type: {value}")
    return ir.IntegerAttr.get(ir.IntegerType.get(64, context), value)


def as_constant(value: Any, type: ir.Type, name: str) -> ir.Attribute:
    """A dialect's own type has no builtin constants, so a number for it is an i64 or an f64."""
    if isinstance(value, ir.Attribute):
        return value
    is_integer = isinstance(type, (ir.IntegerType, ir.IndexType))
    if is_integer and isinstance(value, int):
        return ir.IntegerAttr.get(type, value)
    if isinstance(type, ir.FloatType) and isinstance(value, (int, float)):
        return ir.FloatAttr.get(type, value)
    if not is_integer and not isinstance(type, (ir.FloatType, ir.ComplexType, ir.ShapedType)):
        return as_attribute(value, name, type.context)
    from pleat.ir.arrays import constant_of_type
    return constant_of_type(value, type, name)


def as_property(value: Any, kind: str, name: str, context: ir.Context,
                result_type: ir.Type | None) -> ir.Attribute | None:
    """`kind` is the property's, as a signature spells it. None leaves the property out."""
    if value is None or isinstance(value, ir.Attribute):
        return value
    if kind.startswith("typed ") and result_type is not None:
        return as_constant(value, result_type, name)
    if kind in NUMBER_KINDS:
        return as_constant(value, ir.Type.parse(kind, context), name)
    if kind in DENSE_ARRAY_KINDS:
        return ir.DenseArrayAttr.get(as_ints(value, name), DENSE_ARRAY_KINDS[kind], context)
    if kind == "unit" and isinstance(value, bool):
        return ir.UnitAttr.get(context) if value else None
    if kind == "type":
        return ir.TypeAttr.get(value, context)
    if kind.endswith("symbol_ref"):
        is_symbol = isinstance(value, ir.Operation)
        return ir.SymbolRefAttr.get(value.symbol_name if is_symbol else value, context)
    if "." in kind and isinstance(value, (str, int)) and not isinstance(value, enum.Enum):
        return ir.EnumAttr.get(kind, value, context)
    return as_attribute(value, name, context)
