"""The named parts of an op. docs/dialects.md has the words for constraints and kinds."""

from __future__ import annotations

from typing import Any, Generic, TypeVar, overload

from pleat import _core, ir
from pleat.ir import scope
from pleat.ir.arguments import as_values, expect

Part = TypeVar("Part")
Self = TypeVar("Self")

ONE, OPTIONAL, MANY = "", "?", "*"


class Field(Generic[Part]):
    """Declares a part in an op's class, and reads it on an op."""

    name = ""

    def __init__(self, constraint: str, arity: str = ONE, suffix: str = "") -> None:
        self.constraint, self.arity = expect(constraint, str, "constraint"), arity
        # What follows the arity in the signature, such as a default or effects.
        self.suffix = suffix

    def __set_name__(self, owner: type, name: str) -> None:
        self.name = self.name or name

    def __str__(self) -> str:
        return f"{self.name}: {self.constraint}{self.arity} {self.suffix}".strip()

    @overload
    def __get__(self: Self, op: None, owner: type) -> Self: ...
    @overload
    def __get__(self, op: ir.Operation, owner: type) -> Part: ...

    def __get__(self, op: ir.Operation | None, owner: type) -> Any:
        return self if op is None else self.read(op)

    def __set__(self, op: ir.Operation, value: object) -> None:
        raise AttributeError(f"'{self.name}' of '{op.name}' cannot be set")

    def read(self, op: ir.Operation) -> Any:
        raise NotImplementedError

    def pack(self, items: list[Any]) -> Any:
        """A list for a part that has many items, and otherwise the item or None."""
        return items if self.arity == MANY else items[0] if items else None


class OperandField(Field[Part]):
    def positions(self, op: ir.Operation) -> range:
        group = _core.pl_op_operand_group(op, self.name)
        return range(group["start"], group["start"] + group["count"])

    def read(self, op: ir.Operation) -> Any:
        return self.pack([_core.pl_op_operand(op, i) for i in self.positions(op)])

    def __set__(self, op: ir.Operation, value: object) -> None:
        values = [] if value is None else as_values(value, self.name)
        if scope.fold_of(op):
            old = self.positions(op)
            op.operands = [*op.operands[:old.start], *values, *op.operands[old.stop:]]
        else:
            scope.will_change(op)
            _core.pl_op_set_operand_group(op.context, op, self.name, values)


class ResultField(Field[Part]):
    def read(self, op: ir.Operation) -> Any:
        group = _core.pl_op_result_group(op, self.name)
        positions = range(group["start"], group["start"] + group["count"])
        return self.pack([_core.pl_op_result(op, i) for i in positions])


class PropertyField(Field[Part]):
    def read(self, op: ir.Operation) -> Any:
        return _core.pl_op_attr(op, self.name)

    def __set__(self, op: ir.Operation, value: object) -> None:
        op.attributes[self.name] = value


class RegionField(Field[Part]):
    def read(self, op: ir.Operation) -> Any:
        return self.pack(list(op.regions[op._layout.regions.index(self):]))


class SuccessorField(Field[Part]):
    def __str__(self) -> str:
        return f"{self.name}{self.arity}" + (f": {self.constraint}" if self.constraint else "")

    def read(self, op: ir.Operation) -> Any:
        return self.pack(list(op.successors[op._layout.successors.index(self):]))


def by_field(op: ir.Operation, items: list[Any]) -> list[Any]:
    """Given an item for each operand, gives an item or a list for each operand field."""
    layout = op._layout
    if layout.plain_count == len(items) or not layout.operands:
        return items
    return [field.pack([items[i] for i in field.positions(op)]) for field in layout.operands]


def spell_effects(effects: ir.Effect | None) -> str:
    return " ".join(f"@{str(effect.name).lower()}" for effect in ir.Effect
                    if effects is not None and effect in effects)


def operand_def(constraint: str = "any", *,
                effects: ir.Effect | None = None) -> OperandField[ir.Value]:
    """One operand. Its constraint is a word such as "i32", "like<float>" or the variable "T"."""
    return OperandField(constraint, ONE, spell_effects(effects))


def opt_operand_def(constraint: str = "any", *,
                    effects: ir.Effect | None = None) -> OperandField[ir.Value | None]:
    return OperandField(constraint, OPTIONAL, spell_effects(effects))


def var_operand_def(constraint: str = "any", *,
                    effects: ir.Effect | None = None) -> OperandField[list[ir.Value]]:
    return OperandField(constraint, MANY, spell_effects(effects))


def result_def(constraint: str = "any", *,
               effects: ir.Effect | None = None) -> ResultField[ir.Value]:
    """One result. Its type is inferred if it is fixed, or is a variable that an operand binds."""
    return ResultField(constraint, ONE, spell_effects(effects))


def opt_result_def(constraint: str = "any") -> ResultField[ir.Value | None]:
    return ResultField(constraint, OPTIONAL)


def var_result_def(constraint: str = "any") -> ResultField[list[ir.Value]]:
    return ResultField(constraint, MANY)


def prop_def(kind: str = "any", *, default: str | int | None = None) -> PropertyField[Any]:
    """A property, of a kind such as "i64", "string", "typed T" or a dialect's enum."""
    spelled = str(default).lower() if isinstance(default, bool) else default
    return PropertyField(kind, ONE, "" if default is None else f"= {spelled}")


def opt_prop_def(kind: str = "any") -> PropertyField[Any]:
    return PropertyField(kind, OPTIONAL)


def region_def(blocks: str = "any") -> RegionField[ir.Region]:
    """A region with "any" number of blocks, one "block", or at most one: "block?"."""
    return RegionField(blocks)


def var_region_def(blocks: str = "any") -> RegionField[list[ir.Region]]:
    return RegionField(blocks, MANY)


def successor_def(operands: str = "") -> SuccessorField[ir.Block]:
    """A successor. `operands` names the group of operands that the op passes to it."""
    return SuccessorField(operands)
