"""The fields of one kind of op, and how a constructor's arguments fill them."""

from __future__ import annotations

import re
from collections.abc import Iterable, Sequence
from typing import Any, TypeVar

from pleat import _core, ir
from pleat.ir.arguments import as_items, as_list, as_type, as_types, as_value, as_values, expect
from pleat.ir.coercion import as_property
from pleat.ir.fields import (MANY, ONE, Field, OperandField, PropertyField, RegionField,
                             ResultField, SuccessorField)

Kind = TypeVar("Kind", bound=Field[Any])

# The parts of a signature, in their order, with the brackets around each.
PARTS = ((OperandField, "(", ")"), (ResultField, "-> (", ")"), (PropertyField, "{", "}"),
         (RegionField, "[", "]"), (SuccessorField, "^(", ")"))
ITEM = re.compile(r"\s*(\w+)(\*?):?\s*(.*?)([?*]?)\s*((?:@|=|by ).*)?")


def snake_case(name: str) -> str:
    return re.sub(r"(?<=[a-z])[A-Z]", r"_\g<0>", name).lower()


class Layout:
    def __init__(self, name: str, fields: Iterable[Field[Any]] = (), traits: int = 0) -> None:
        self.name = name
        self.fields = list(fields)
        self.operands = self.of_kind(OperandField)
        self.results = self.of_kind(ResultField)
        self.properties = self.of_kind(PropertyField)
        self.regions = self.of_kind(RegionField)
        self.successors = self.of_kind(SuccessorField)
        self.by_name = {spelling: field for field in self.fields
                        for spelling in (snake_case(field.name), field.name)}
        varying = sum(field.arity != ONE for field in self.operands)
        self.has_segments = varying > 1 and not traits & _core.PL_EQUAL_SEGMENTS
        # How many values make a whole call, where nothing else is needed.
        self.plain_count = -1 if varying or not name else len(self.operands)

    def of_kind(self, kind: type[Kind]) -> list[Kind]:
        return [field for field in self.fields if isinstance(field, kind)]

    def signature(self) -> str:
        return " ".join(f"{opening}{', '.join(map(str, self.of_kind(kind)))}{closing}"
                        for kind, opening, closing in PARTS if self.of_kind(kind))

    def kind_of(self, name: str) -> str:
        return next((field.constraint for field in self.properties if field.name == name), "any")

    def bind(self, context: ir.Context, arguments: Sequence[Any],
             named: dict[str, Any]) -> _core.PlOpSpec:
        if len(arguments) == self.plain_count and not named:
            for argument in arguments:
                if not isinstance(argument, ir.Value):
                    break
            else:
                return {"name": self.name, "operands": arguments}
        if not self.name:
            raise TypeError("this class is no op of a dialect: use Operation.create")
        return Binding(self, context, arguments, named).spec()

    def generic_spec(self, context: ir.Context, results: object, attributes: object,
                     successors: object) -> _core.PlOpSpec:
        types = [] if results is None else as_types(results, "results", context)
        items = [] if attributes is None else as_items(attributes, "attributes")
        blocks = [] if successors is None else as_list(successors, "successors")
        return {"types": types, "attrs": self.named_attrs(context, items, types),
                "successors": [expect(block, ir.Block, "successors") for block in blocks]}

    def named_attrs(self, context: ir.Context, items: Iterable[tuple[str, object]],
                    types: list[ir.Type]) -> list[_core.PlNamedAttr]:
        first = types[0] if types else None
        attrs = {name: as_property(item, self.kind_of(name), name, context, first)
                 for name, item in items}
        return [{"name": name, "value": attr} for name, attr in attrs.items() if attr is not None]


def read_signature(signature: str) -> list[Field[Any]]:
    """The library has checked the signature, so this only needs to split it."""
    fields = []
    rest = signature.partition(" where ")[0]
    for kind, opening, closing in PARTS:
        if not (rest := rest.lstrip()).startswith(opening):
            continue
        # Only a type that is derived, and an empty default, have brackets of their own.
        inside = re.match(rf"(?:\(\w+\)|\[\]|[^{re.escape(closing)}])*", rest[len(opening):])
        assert inside
        rest = rest[len(opening) + inside.end() + 1:]
        for item in filter(None, map(ITEM.fullmatch, inside[0].split(","))):
            field: Field[Any] = kind(item[3], item[2] or item[4], item[5] or "")
            field.name = item[1]
            fields.append(field)
    return fields


class Binding:
    """One call of an op's constructor."""

    def __init__(self, layout: Layout, context: ir.Context, arguments: Sequence[Any],
                 named: dict[str, Any]) -> None:
        self.layout, self.context = layout, context
        self.given: dict[Field[Any], Any] = {}
        self.all_results = None
        for name, argument in named.items():
            if name in layout.by_name:
                self.given[layout.by_name[name]] = argument
            elif name == "results":
                self.all_results = argument
            else:
                raise TypeError(f"'{layout.name}' has no field '{name}'")
        for position, argument in enumerate(arguments):
            if (field := self.field_for(argument)) is None:
                raise TypeError(f"'{layout.name}' has no field left for argument {position + 1}, "
                                f"which is {type(argument).__name__}")
            self.given[field] = argument

    def first_free(self, *groups: Sequence[Field[Any]]) -> Field[Any] | None:
        for group in groups:
            for field in group:
                if field not in self.given:
                    return field
        return None

    def field_for(self, argument: object) -> Field[Any] | None:
        layout = self.layout
        sample = argument
        if isinstance(argument, (list, tuple, ir.OperandList)):
            if not argument:
                return self.field_for_nothing()
            sample = argument[0]
        if isinstance(sample, ir.Type):
            return self.first_free(layout.results, layout.properties)
        if isinstance(sample, ir.Value):
            return self.first_free(layout.operands)
        if isinstance(sample, ir.Operation):
            is_symbol = sample.has_trait(ir.Trait.SYMBOL)
            return self.first_free(layout.properties if is_symbol else layout.operands)
        if isinstance(sample, ir.Block):
            return self.first_free(layout.successors)
        if isinstance(sample, str):
            return self.field_for_text(sample)
        if sample is None:
            return self.first_free(layout.operands, layout.properties)
        return self.first_free(layout.properties, layout.operands)

    def field_for_nothing(self) -> Field[Any] | None:
        """An empty list stands for the results if it comes first."""
        result = self.first_free(self.layout.results)
        if result and result.arity != ONE and not self.given:
            return result
        return self.first_free(self.layout.operands, self.layout.properties, self.layout.results)

    def field_for_text(self, text: str) -> Field[Any] | None:
        """Text is the type of a result if it reads as one, unless a property needs text."""
        result = self.first_free(self.layout.results)
        property = self.first_free(self.layout.properties)
        if result is None or property is None:
            return result or property or self.first_free(self.layout.operands)
        takes_text = property.constraint in ("string", "symbol_name", "symbol_ref",
                                             "flat_symbol_ref")
        if takes_text and property.arity == ONE and result.arity != MANY:
            return property
        try:
            as_type(text, result.name, self.context)
        except ir.MLIRError:
            return property
        return result

    def items_of(self, field: Field[Any]) -> list[Any]:
        argument = self.given.get(field)
        if argument is None:
            return []
        is_list = field.arity == MANY and not isinstance(argument, (str, _core.Handle))
        return as_list(argument, field.name) if is_list else [argument]

    def operands_of(self, field: Field[Any]) -> list[ir.Value]:
        argument = self.given.get(field)
        if argument is None and field.arity == ONE:
            raise TypeError(f"'{self.layout.name}' needs the operand '{field.name}'")
        if argument is None:
            return []
        is_many = field.arity == MANY
        return as_values(argument, field.name) if is_many else [as_value(argument, field.name)]

    def spec(self) -> _core.PlOpSpec:
        layout, context = self.layout, self.context
        groups = [self.operands_of(field) for field in layout.operands]
        types = [as_type(item, field.name, context)
                 for field in layout.results for item in self.items_of(field)]
        if self.all_results is not None:
            types = as_types(self.all_results, "results", context)
        items = [(field.name, self.given[field]) for field in layout.properties
                 if field in self.given]
        if layout.has_segments:
            sizes = ir.DenseI32ArrayAttr.get(map(len, groups), context)
            items.append(("operandSegmentSizes", sizes))
        return {"name": layout.name, "types": types,
                "operands": [value for group in groups for value in group],
                "attrs": layout.named_attrs(context, items, types),
                "successors": [expect(item, ir.Block, field.name)
                               for field in layout.successors for item in self.items_of(field)]}
