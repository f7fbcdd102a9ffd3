"""The operands and the attributes of an op, as containers that read and write the op itself."""

from __future__ import annotations

from collections.abc import Iterator, MutableMapping, Sequence
from typing import Any, overload

from pleat import _core, ir
from pleat.ir.arguments import as_position, as_value, expect
from pleat.ir.coercion import as_property
from pleat.ir.scope import fold_of, will_change


class OperandList(Sequence["ir.Value"]):
    __slots__ = ("_op",)

    def __init__(self, op: ir.Operation) -> None:
        self._op = op

    def __len__(self) -> int:
        return _core.pl_op_operand_count(self._op)

    def __iter__(self) -> Iterator[ir.Value]:
        return iter([_core.pl_op_operand(self._op, i) for i in range(len(self))])

    @overload
    def __getitem__(self, index: int) -> ir.Value: ...
    @overload
    def __getitem__(self, index: slice) -> list[ir.Value]: ...

    def __getitem__(self, index: int | slice) -> ir.Value | list[ir.Value]:
        if isinstance(index, slice):
            return list(self)[index]
        return _core.pl_op_operand(self._op, as_position(index, len(self)))

    def __setitem__(self, index: int, value: ir.ValueLike) -> None:
        position, value = as_position(index, len(self)), as_value(value, "value")
        if fold := fold_of(self._op):
            _core.pl_fold_set_operands(fold, [*self[:position], value, *self[position + 1:]])
        else:
            will_change(self._op)
            _core.pl_op_set_operand(self._op.context, self._op, position, value)

    @property
    def types(self) -> list[ir.Type]:
        return [value.type for value in self]

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Sequence) and list(self) == list(other)

    def __repr__(self) -> str:
        return repr(list(self))


class AttributeMap(MutableMapping[str, Any]):
    """Has the op's properties too. It gives attributes, and takes whatever can become one."""

    __slots__ = ("_op",)

    def __init__(self, op: ir.Operation) -> None:
        self._op = op

    def __iter__(self) -> Iterator[str]:
        return iter(ir.DictAttr(_core.pl_op_attrs(self._op.context, self._op)))

    def __len__(self) -> int:
        return len(list(iter(self)))

    def __getitem__(self, name: str) -> Any:
        if (attr := _core.pl_op_attr(self._op, expect(name, str, "name"))) is None:
            raise KeyError(name)
        return attr

    def __setitem__(self, name: str, value: object) -> None:
        op = self._op
        kind = op._layout.kind_of(expect(name, str, "name"))
        result_type = next(iter(op.results.types), None)
        attr = as_property(value, kind, name, op.context, result_type)
        if fold := fold_of(op):
            _core.pl_fold_set_attr(fold, name, attr)
        else:
            will_change(op)
            _core.pl_op_set_attr(op.context, op, name, attr)

    def __delitem__(self, name: str) -> None:
        if name not in self:
            raise KeyError(name)
        self[name] = None

    def __repr__(self) -> str:
        return repr(dict(self))
