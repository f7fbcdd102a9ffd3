"""Integer and floating-point arithmetic."""

from __future__ import annotations

from typing import Any

from pleat import _core, ir
from pleat.dialects.members import find_member
from pleat.ir import builder
from pleat.ir.arguments import as_type
from pleat.ir.coercion import as_attribute, as_constant
from pleat.ir.registry import builtin
from pleat.ir.unique import made


def __getattr__(name: str) -> Any:
    return find_member(globals(), name)


@builtin
class ConstantOp(ir.Operation):
    """`ConstantOp(type, value)`, or `ConstantOp(value)` for an attribute or a numpy array."""

    name = "arith.constant"

    def __new__(cls, result: object = None, value: object = None, *, loc: ir.Location | None = None,
                ip: ir.InsertionPoint | None = None) -> ConstantOp:
        context = builder.context_for(ip, loc, (result, value))
        if result is None or value is None:
            attr = as_attribute(result if value is None else value, "value", context)
            types = []
        else:
            types = [as_type(result, "result", context)]
            attr = as_constant(value, types[0], "value")
        spec: _core.PlOpSpec = {"name": cls.name, "types": types,
                                "attrs": [{"name": "value", "value": attr}]}
        return made(cls, builder.build(context, spec, loc, ip))


def constant(result: object = None, value: object = None, *, loc: ir.Location | None = None,
             ip: ir.InsertionPoint | None = None) -> ir.Value:
    """Builds a ConstantOp, and gives its result."""
    return _core.pl_op_result(ConstantOp(result, value, loc=loc, ip=ip), 0)
