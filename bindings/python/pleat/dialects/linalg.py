"""Structured ops. The function of a named op builds its body too: `matmul(a, b, outs=[c])`."""

from __future__ import annotations

import functools
from collections.abc import Iterable, Mapping
from typing import Any

from pleat import ir
from pleat.dialects.members import find_member, results_of
from pleat.ir import builder
from pleat.ir.arguments import as_values
from pleat.ir.coercion import as_property
from pleat.ir.registry import builtin_dialects, builtin_op

OPS_WITH_WRITTEN_BODIES = ("linalg.generic", "linalg.map", "linalg.reduce")
# The properties that custom syntax has before the operands, and after them.
LEADING, TRAILING = ("kind", "indexing_maps"), ("permutation", "dimensions")


def __getattr__(name: str) -> Any:
    op_name = f"linalg.{name}"
    is_op = op_name in builtin_dialects()["linalg"]["ops"]
    if is_op and builtin_op(op_name)._layout.regions and op_name not in OPS_WITH_WRITTEN_BODIES:
        return functools.partial(build_named_op, op_name)
    return find_member(globals(), name)


def spell_operands(values: list[ir.Value], first: int) -> str:
    names = ", ".join(f"%{first + index}" for index in range(len(values)))
    return f"{names} : {', '.join(str(value.type) for value in values)}"


def spell_op(name: str, inputs: list[ir.Value], outputs: list[ir.Value],
             attrs: Mapping[str, Any]) -> str:
    leading = [f"{key} = {attrs[key]}" for key in LEADING if key in attrs]
    trailing = [f"{key} = {list(attrs[key])}" for key in TRAILING if key in attrs]
    others = [f"{key} = {attrs[key]}" for key in attrs if key not in LEADING + TRAILING]
    tensors = [str(value.type) for value in outputs if isinstance(value.type, ir.RankedTensorType)]
    return " ".join([
        name, *leading, f"{{{', '.join(others)}}}" if others else "",
        f"ins({spell_operands(inputs, 0)}) outs({spell_operands(outputs, len(inputs))})",
        *trailing, f"-> {', '.join(tensors)}" if tensors and not trailing else ""])


def parse_model(text: str, operands: list[ir.Value]) -> ir.Operation:
    parameters = ", ".join(f"%{index}: {value.type}" for index, value in enumerate(operands))
    module = ir.Module.parse(f"func.func @model({parameters}) {{\n{text}\nreturn }}",
                             operands[0].context, source_name="<linalg>")
    model: ir.Operation = module["model"].entry_block.first_op
    return model


def build_named_op(name: str, *ins: ir.ValueLike, outs: Iterable[ir.ValueLike],
                   loc: ir.Location | None = None, ip: ir.InsertionPoint | None = None,
                   **properties: object) -> Any:
    """The library derives a named op's body when it parses the op, so this copies a parsed one."""
    inputs, outputs = as_values(ins, "ins"), as_values(outs, "outs")
    if not inputs or not outputs:
        raise ValueError(f"'{name}' needs both 'ins' and 'outs'")
    context, layout = builder.context_for(ip, loc, inputs), builtin_op(name)._layout
    attrs = {key: as_property(value, layout.kind_of(key), key, context, None)
             for key, value in properties.items() if value is not None}
    model = parse_model(spell_op(name, inputs, outputs, attrs), inputs + outputs)
    mapping = ir.IRMapping(context)
    for parameter, value in zip(model.operands, inputs + outputs):
        mapping[parameter] = value
    point = builder.point_or_default(context, ip, loc)
    op = model.clone(point, mapping)
    for each in op.walk():
        each.location = point._location()
    return results_of(op)
