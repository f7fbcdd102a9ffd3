"""The definitions of types, attributes and enums, from their classes."""

from __future__ import annotations

import enum
from collections.abc import Callable
from typing import Any, Generic, TypeVar, overload

from pleat import _core, ir
from pleat.ir.arguments import summary_of
from pleat.ir.scope import VerifyScope

Kind = type[ir.ParametrizedType] | type[ir.ParametrizedAttribute]
Held = TypeVar("Held", bound=ir.Attribute)


class Parameter(Generic[Held]):
    """Declares a parameter in the class of a type or an attribute, and reads it."""

    def __init__(self, kind: type[Held]) -> None:
        self.kind = kind

    def __set_name__(self, owner: type, name: str) -> None:
        self.name = name

    @overload
    def __get__(self, instance: None, owner: type) -> Parameter[Held]: ...
    @overload
    def __get__(self, instance: object, owner: type) -> Held: ...

    def __get__(self, instance: Any, owner: type) -> Any:
        return self if instance is None else instance.parameters[parameters_of(owner).index(self)]


def param_def(kind: type[Held]) -> Parameter[Held]:
    """A parameter that is an attribute of this class, such as IntegerAttr."""
    if not (isinstance(kind, type) and issubclass(kind, ir.Attribute)):
        raise TypeError(f"'kind' must be a class of attributes, not {kind!r}")
    return Parameter(kind)


def parameters_of(kind: type) -> list[Parameter[Any]]:
    return [member for base in reversed(kind.__mro__) for member in vars(base).values()
            if isinstance(member, Parameter)]


def verify_parameters(kind: Kind, given: list[ir.Attribute]) -> None:
    declared = parameters_of(kind)
    if len(given) != len(declared):
        raise ir.VerifyException(f"needs {len(declared)} parameters, but has {len(given)}")
    for parameter, value in zip(declared, given):
        if not isinstance(value, parameter.kind):
            raise ir.VerifyException(
                f"needs {parameter.kind.__name__} for '{parameter.name}', but has {value}")
    if hasattr(kind, "verify_"):
        kind.verify_(*given)


def checker(kind: Kind) -> Callable[[ir.ArrayAttr], str | None]:
    def check(parameters: ir.ArrayAttr) -> str | None:
        try:
            with VerifyScope(parameters):
                verify_parameters(kind, list(parameters))
        except ir.VerifyException as error:
            return str(error)
        return None
    return check


def definition_of(kind: Kind) -> _core.PlKindDef:
    return {"name": kind.name, "summary": summary_of(kind), "check": checker(kind)}


def enum_definition(name: str, cases: type[enum.Enum]) -> _core.PlEnumDef:
    return {
        "name": name,
        "cases": [{"name": text, "value": case.value} for text, case in cases.__members__.items()],
        "separator": ", " if issubclass(cases, enum.Flag) else None,
    }
