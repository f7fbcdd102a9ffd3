"""The definition of an op, from the fields and the methods of its class.

Most hooks of a PlOpDef get no user data, so one function serves all ops, and calls the op's method.
"""

from __future__ import annotations

import inspect
from collections.abc import Callable
from typing import Any, NamedTuple

from pleat import _core, ir
from pleat.define import interfaces
from pleat.define.folds import fold_hook
from pleat.ir.arguments import as_list, as_types, expect, summary_of
from pleat.ir.current import Defaults, state
from pleat.ir.fields import ONE, Field, by_field
from pleat.ir.layout import Layout
from pleat.ir.scope import Scope, VerifyScope


class Flow(NamedTuple):
    """An edge of control flow, to a region of the op or, for None, out of the op.

    It forwards these operands of its source. They become the arguments of the region or the results
    of the op, starting at `first_input`.
    """

    target: ir.Region | None
    operands: range = range(0)
    first_input: int = 0


def verifier(method: str) -> Callable[[ir.Operation], bool]:
    def verify(op: ir.Operation) -> bool:
        try:
            with VerifyScope(op):
                getattr(op, method)()
        except ir.VerifyException as error:
            message = f"'{op.name}' op {error}"
            _core.pl_report(op.context, _core.PL_SEVERITY_ERROR, op.location, message)
            return False
        return True
    return verify


def infer_types(op_state: _core.Handle) -> bool:
    context = op_state.context
    op_class: Any = context._op_classes[_core.pl_state_def(op_state)["name"]]
    properties = {field.name: _core.pl_state_attr(op_state, field.name)
                  for field in op_class._layout.properties}
    operand_types = [value.type for value in _core.pl_state_operands(op_state)]
    state.stack.append(Defaults(context))
    try:
        types = as_types(op_class.infer_types(*operand_types, **properties), "the inferred types")
    finally:
        state.stack.pop()
    for type in types:
        _core.pl_state_add_type(op_state, type)
    return True


def declare_effects(effects: _core.Handle, op: Any) -> None:
    with Scope(op):
        for kinds, value in as_list(op.get_effects(), "the effects"):
            for kind in ir.Effect:
                if kind & expect(kinds, ir.Effect, "effect"):
                    _core.pl_effects_add(effects, kind, value)


def is_speculatable(op: Any) -> bool:
    with Scope(op):
        return bool(op.is_speculatable())


def taken_successor(op: Any, constants: list[ir.Attribute | None]) -> int:
    with Scope(op):
        block = op.taken_successor(*by_field(op, constants))
        if block is not None and block not in op.successors:
            raise ValueError(f"taken_successor gave {block!r}, which is no successor of the op")
        return -1 if block is None else int(op.successors.index(block))


def declare_flows(flows: _core.Handle, op: Any, source: ir.Operation,
                  constants: list[ir.Attribute | None]) -> None:
    with Scope(op):
        for flow in as_list(op.flows(source, constants), "the flows"):
            target, operands, first_input = expect(flow, Flow, "flow")
            count = len(expect(operands, range, "operands"))
            _core.pl_flows_add(flows, target, operands.start, count, first_input)


def callee(op: Any) -> object:
    return getattr(op, op.callee_field)


# By the name of the class's member: the field of PlOpDef, and its hook.
HOOKS: dict[str, tuple[str, Callable[..., object]]] = {
    "verify_": ("verify", verifier("verify_")),
    "verify_regions": ("verify_regions", verifier("verify_regions")),
    "verify_symbol_uses": ("verify_symbol_uses", verifier("verify_symbol_uses")),
    "infer_types": ("infer_types", infer_types),
    "get_effects": ("effects", declare_effects),
    "is_speculatable": ("is_speculatable", is_speculatable),
    "taken_successor": ("taken_successor", taken_successor),
    "flows": ("flows", declare_flows),
    "callee_field": ("callee", callee),
}


def fields_of(op_class: type[ir.Operation]) -> list[Field[Any]]:
    members = {name: member for base in reversed(op_class.__mro__)
               for name, member in vars(base).items()}
    fields = [member for member in members.values() if isinstance(member, Field)]
    for field in fields:
        if field.name != "result" and hasattr(ir.Operation, field.name):
            raise ValueError(f"the field '{field.name}' of {op_class.__name__} needs another name, "
                             f"since it would hide Operation.{field.name}")
    return fields


def check_callee_field(layout: Layout, name: str) -> None:
    symbols = [field for field in layout.properties if field.constraint.endswith("symbol_ref")]
    fields = [*symbols, *layout.operands[:1]]
    if not any(field.name == name and field.arity == ONE for field in fields):
        raise ValueError(f"'callee_field' of '{layout.name}' must name a symbol reference or the "
                         f"first operand, not {name!r}")


def prepare(op_class: type[ir.Operation]) -> None:
    if inspect.getattr_static(op_class, "verify") is not ir.Operation.verify:
        raise TypeError(f"the verifier of {op_class.__name__} must be named 'verify_'")
    traits = expect(op_class.traits, ir.Trait, "traits")
    op_class._layout = Layout(op_class.name, fields_of(op_class), traits)
    if hasattr(op_class, "callee_field"):
        check_callee_field(op_class._layout, op_class.callee_field)


def definition_of(op_class: type[ir.Operation]) -> _core.PlOpDef:
    constraints = f" where {op_class.where}" if op_class.where else ""
    fold = getattr(op_class, "fold", None)
    hooks: Any = dict(HOOKS[method] for method in HOOKS if hasattr(op_class, method))
    definition: _core.PlOpDef = {
        "name": op_class.name,
        "summary": summary_of(op_class),
        "signature": op_class._layout.signature() + constraints,
        "format": op_class.assembly_format,
        "traits": op_class.traits,
        "parent": op_class.parent_names,
        "implicit_terminator": op_class.implicit_terminator,
        "default_dialect": op_class.default_dialect,
        "folds": [fold_hook(fold, is_fallback=False)] if fold else [],
        "interfaces": interfaces.implemented_by(op_class),
    }
    definition.update(hooks)
    return definition
