"""Interfaces. An op implements one by deriving from its class. docs/interfaces.md says which pass
asks for which."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from typing import Any, NamedTuple

from pleat import _core, ir
from pleat.define.folds import one_per_result
from pleat.evaluation import Run, RunFailed
from pleat.ir.arguments import as_value, expect
from pleat.ir.coercion import as_constant
from pleat.ir.fields import by_field
from pleat.ir.scope import BuildScope, Scope


class Interface:
    """Derive from it to define an interface. Your passes ask for that with `isinstance`."""

    __slots__ = ()


class DestinationStyle(Interface):
    def init_operands(self) -> range:
        """The positions of the operands that the op writes into."""
        raise NotImplementedError


class Structured(DestinationStyle):
    def indexing_maps(self) -> Iterable[ir.AffineMap]:
        """The op is the linalg.generic that has these maps, one for each operand."""
        raise NotImplementedError


class LoopEntry(Interface):
    def runs_at_least_once(self) -> bool:
        raise NotImplementedError


class IntRanges(Interface):
    def infer_range(self, value: ir.Value, *operands: Any) -> range | None:
        """What a result or a region's argument may be, given the range of each operand. The
        integers are read as signed."""
        raise NotImplementedError


class Evaluable(Interface):
    def evaluate(self, run: Run, *constants: Any) -> object:
        """Gives the op's results, as a fold would, or None. It may run the op's regions."""
        raise NotImplementedError


class BufferUse(NamedTuple):
    """What an op does with the buffer of a tensor operand: a PlBufferUse."""

    reads: bool = True
    writes: bool = False
    is_elementwise: bool = False
    is_view: bool = False
    result: ir.Value | None = None


class Bufferizable(Interface):
    def buffer_use(self, operand: int) -> BufferUse:
        return BufferUse()

    def bufferize(self, operands: list[ir.Value], results: list[Any]) -> None:
        """Builds the op on memrefs, and fills in the items of `results` that are None."""
        raise NotImplementedError


# The library's methods, which call those above.


def inits(op: Any) -> _core.PlRange:
    with Scope(op):
        positions = expect(op.init_operands(), range, "the result of init_operands")
        return {"start": positions.start, "count": len(positions)}


def indexing_maps(op: Any) -> ir.Attribute:
    with Scope(op):
        return ir.ArrayAttr.get(op.indexing_maps())


def is_certain(op: Any) -> bool:
    with Scope(op):
        return bool(op.runs_at_least_once())


def infer_range(op: Any, value: ir.Value, operands: list[Any], bounds: list[Any]) -> bool:
    known = [range(each["signed_min"], each["signed_max"] + 1) if each["width"] else None
             for each in operands]
    with Scope(op):
        answer = op.infer_range(value, *by_field(op, known))
        if answer is None:
            return False
        least, most = expect(answer, range, "the result of infer_range").start, answer.stop - 1
    # A range that does not fit the type wraps around, and so says nothing.
    fits: bool = bounds[0]["signed_min"] <= least <= most <= bounds[0]["signed_max"]
    if fits:
        bounds[0].update(signed_min=least, signed_max=most)
    return fits


def run_op(run: _core.Handle, op: Any) -> bool:
    constants = [_core.pl_run_operand(run, index) for index in range(len(op.operands))]
    try:
        with Scope(op):
            answer = op.evaluate(Run(run, op), *by_field(op, constants))
            if answer is None:
                return _core.pl_run_fail(run, "is declined by its 'evaluate' method")
            results = [None if item is None else as_constant(item, result.type, "the result")
                       for result, item in one_per_result(op, answer)]
    except RunFailed:
        return False
    return all(_core.pl_run_set_result(run, *result) for result in enumerate(results))


def buffer_use(op: Any, operand: int) -> dict[str, Any]:
    with Scope(op):
        use = expect(op.buffer_use(operand), BufferUse, "the result of buffer_use")
        if use.result is not None and use.result not in op.results:
            raise ValueError(f"buffer_use gave {use.result!r}, which is no result of the op")
        return use._asdict()


def bufferize(builder: _core.Handle, op: Any, operands: list[ir.Value], results: list[Any]) -> bool:
    scope = BuildScope(op, ir.InsertionPoint._of(builder))
    with scope:
        filled = list(results)
        op.bufferize(operands, filled)
        results[:] = [as_value(item, "results") for _, item in one_per_result(op, filled)]
        scope.verify_changes()
    return True


# By the class: the library's name for the interface, the struct of its methods, and those.
METHODS: dict[type, tuple[str, str, dict[str, Callable[..., object]]]] = {
    DestinationStyle: (_core.PL_DESTINATION_STYLE, "PlDestinationStyle", {"inits": inits}),
    Structured: (_core.PL_STRUCTURED, "PlStructured", {"indexing_maps": indexing_maps}),
    LoopEntry: (_core.PL_LOOP_ENTRY, "PlLoopEntry", {"is_certain": is_certain}),
    IntRanges: (_core.PL_INT_RANGES, "PlIntRanges", {"infer": infer_range}),
    Evaluable: (_core.PL_EVALUATION, "PlEvaluation", {"run": run_op}),
    Bufferizable: (_core.PL_BUFFERIZABLE, "PlBufferizable",
                   {"use": buffer_use, "rewrite": bufferize}),
}


def implemented_by(op_class: type) -> list[_core.PlInterface]:
    return [{"name": name, "methods": (struct, methods)}
            for interface, (name, struct, methods) in METHODS.items()
            if issubclass(op_class, interface)]


def attach(context: ir.Context, op_name: str, implementation: object) -> None:
    """Gives the op, in this context, a class that derives from the implementation too."""
    if not (isinstance(implementation, type) and issubclass(implementation, Interface)):
        raise TypeError(f"'implementation' must derive from an Interface: {implementation!r}")
    old = context._op_classes[op_name]
    new: Any = type(old.__name__, (implementation, old), {"name": op_name})
    context._op_classes[op_name] = new
    for handle in context._handles():
        if type(handle) is old and handle.is_alive and handle.name == op_name:
            handle.__class__ = new
    for interface in implemented_by(implementation):
        _core.pl_context_attach(context, _core.PL_SUBJECT_OP, op_name, interface)
