"""Values, and their uses."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from typing import NamedTuple, TypeAlias

from pleat import _core, ir
from pleat.ir.arguments import as_function, as_list, as_type, as_value
from pleat.ir.scope import will_change, will_rewire


class OpOperand(NamedTuple):
    """One use of a value."""

    owner: ir.Operation
    operand_number: int


class Value(_core.Handle):
    """The result of an op, or the argument of a block."""

    __slots__ = ()

    @property
    def type(self) -> ir.Type:
        return _core.pl_value_type(self)

    def set_type(self, type: ir.TypeLike) -> None:
        """Changes the type in place. Its op and its users must then be made to agree."""
        type = as_type(type, "type", self.context)
        will_change(self.defining_op or _core.pl_value_block(self).owner)
        will_rewire(self, type)
        _core.pl_value_set_type(self.context, self, type)

    @property
    def owner(self) -> ir.Operation | ir.Block:
        return self.defining_op or _core.pl_value_block(self)

    @property
    def defining_op(self) -> ir.Operation | None:
        """None for a block's argument."""
        return _core.pl_value_op(self)

    @property
    def index(self) -> int:
        """Its place among the results of its op, or the arguments of its block."""
        return _core.pl_value_index(self)

    @property
    def location(self) -> ir.Location:
        return _core.pl_value_location(self)

    @property
    def constant(self) -> ir.Attribute | None:
        """Its value, if a constant-like op defines it."""
        return _core.pl_value_constant(self)

    @property
    def uses(self) -> list[OpOperand]:
        return [OpOperand(*use) for use in _core.uses_of(self)]

    @property
    def users(self) -> list[ir.Operation]:
        """Each op that uses it, once."""
        return list(dict.fromkeys(op for op, _ in _core.uses_of(self)))

    def replace_all_uses_with(self, other: ValueLike) -> None:
        other = as_value(other, "other")
        will_rewire(self, other.type)
        _core.pl_value_replace_uses(self.context, self, other)

    def replace_uses_with_if(self, other: ValueLike,
                             predicate: Callable[[OpOperand], object]) -> None:
        other = as_value(other, "other")
        for use in list(filter(as_function(predicate, "predicate"), self.uses)):
            use.owner.operands[use.operand_number] = other

    def replace_all_uses_except(self, other: ValueLike,
                                exceptions: ir.Operation | Iterable[ir.Operation]) -> None:
        is_one = isinstance(exceptions, ir.Operation)
        spared = [exceptions] if is_one else as_list(exceptions, "exceptions")
        self.replace_uses_with_if(other, lambda use: use.owner not in spared)

    def __repr__(self) -> str:
        if not self.is_alive:
            return f"<erased {type(self).__name__}>"
        op = self.defining_op
        place = f"result {self.index} of '{op.name}'" if op else f"block argument {self.index}"
        return f"<{place}: {self.type}>"


class OpResult(Value):
    __slots__ = ()

    @property
    def owner(self) -> ir.Operation:
        return _core.pl_value_op(self)

    result_number = Value.index


class BlockArgument(Value):
    __slots__ = ()

    @property
    def owner(self) -> ir.Block:
        return _core.pl_value_block(self)

    arg_number = Value.index


class ValueList(tuple[Value, ...]):
    __slots__ = ()

    @property
    def types(self) -> list[ir.Type]:
        return [value.type for value in self]


ValueLike: TypeAlias = "Value | ir.Operation"
