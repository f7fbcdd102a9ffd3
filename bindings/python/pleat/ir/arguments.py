"""Checking what users pass, and turning it into what the library takes."""

from __future__ import annotations

import operator
from collections.abc import Iterable, Mapping
from typing import Any, TypeVar

from pleat import _core, ir
from pleat.ir.current import context_or_default

Wanted = TypeVar("Wanted")


def wrong_type(value: object, wanted: str, name: str) -> TypeError:
    return TypeError(f"'{name}' must be {wanted}, not {type(value).__name__}")


def expect(value: object, wanted: type[Wanted], name: str) -> Wanted:
    if not isinstance(value, wanted):
        raise wrong_type(value, wanted.__name__, name)
    return value


def as_int(value: Any, name: str) -> int:
    try:
        return operator.index(value)
    except TypeError:
        raise wrong_type(value, "int", name) from None


def as_count(value: Any, name: str) -> int:
    if not 0 <= (count := as_int(value, name)) < 2**63:
        raise ValueError(f"'{name}' is out of range: {count}")
    return count


def as_position(index: Any, count: int) -> int:
    """A negative index counts from the end."""
    if not -count <= as_int(index, "index") < count:
        raise IndexError(f"'index' is {index}, but there are {count} items")
    return int(index) % count


def as_list(items: object, name: str) -> list[Any]:
    if isinstance(items, (str, bytes)) or not isinstance(items, Iterable):
        raise wrong_type(items, "a list", name)
    return list(items)


def as_ints(items: object, name: str) -> list[int]:
    return [as_int(item, name) for item in as_list(items, name)]


def as_items(mapping: object, name: str) -> list[tuple[str, Any]]:
    if not isinstance(mapping, Mapping):
        raise wrong_type(mapping, "a dict", name)
    return [(expect(key, str, name), value) for key, value in mapping.items()]


def as_type(value: object, name: str, context: ir.Context | None = None) -> ir.Type:
    """A type may be given as its text."""
    if isinstance(value, str):
        return _core.pl_type_parse(context_or_default(context), value)
    return expect(value, ir.Type, name)


def as_types(items: object, name: str, context: ir.Context | None = None) -> list[ir.Type]:
    return [as_type(item, name, context) for item in as_list(items, name)]


def as_value(value: object, name: str) -> ir.Value:
    """An op stands for its only result."""
    if isinstance(value, ir.Operation):
        return value.result
    return expect(value, ir.Value, name)


def as_values(values: object, name: str) -> list[ir.Value]:
    """An op stands for all its results, and a value for a list of itself."""
    if isinstance(values, ir.Operation):
        return list(values.results)
    if isinstance(values, ir.Value):
        return [values]
    return [as_value(value, name) for value in as_list(values, name)]


def as_file(file: Wanted, name: str) -> Wanted:
    if not hasattr(file, "write"):
        raise wrong_type(file, "a file", name)
    return file


def as_op_name(op: object, name: str) -> str:
    """An op may be given by its class."""
    if isinstance(op, type) and issubclass(op, ir.Operation):
        return op.name
    if not isinstance(op, str):
        raise wrong_type(op, "the name or the class of an op", name)
    return op


def as_function(function: Wanted, name: str) -> Wanted:
    if not callable(function):
        raise wrong_type(function, "callable", name)
    return function


def name_of(function: object) -> str:
    return str(getattr(function, "__name__", type(function).__name__))


def summary_of(definition: object) -> str:
    """The first line of its docstring."""
    return (definition.__doc__ or "").strip().partition("\n")[0]


def context_of(context: ir.Context | None, *parts: object) -> ir.Context:
    """The context that is given, or else that of the first part that has one, or the default."""
    if context is None:
        context = next((part.context for part in parts if isinstance(part, _core.Handle)), None)
    return context_or_default(context)
