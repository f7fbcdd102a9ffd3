"""Functions and calls."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from typing import Any

from pleat import ir
from pleat.dialects.members import find_member
from pleat.ir import builder
from pleat.ir.arguments import as_function, as_values, expect, name_of, wrong_type
from pleat.ir.registry import builtin
from pleat.ir.unique import made

Signature = ir.FunctionType | str | tuple[Iterable[ir.Type | str], Iterable[ir.Type | str]]


def __getattr__(name: str) -> Any:
    return find_member(globals(), name)


@builtin
class FuncOp(ir.Operation):
    """A function. It is a declaration until it gets its entry block."""

    name = "func.func"

    def __new__(cls, name: str, type: Signature, *, visibility: str | None = None,
                loc: ir.Location | None = None, ip: ir.InsertionPoint | None = None) -> FuncOp:
        if isinstance(type, tuple) and len(type) == 2:
            type = ir.FunctionType.get(*type, context=builder.context_for(ip, loc, ()))
        if not isinstance(type, (ir.FunctionType, str)):
            raise wrong_type(type, "FunctionType, or the inputs and the results", "type")
        return super().__new__(cls, sym_name=expect(name, str, "name"), function_type=type,
                               sym_visibility=visibility, loc=loc, ip=ip)

    @classmethod
    def from_py_func(cls, *inputs: ir.TypeLike, name: str | None = None,
                     fold: bool = False) -> Callable[[Callable[..., object]], FuncOp]:
        """Decorates a function that builds the body from its arguments, and returns its results."""
        def decorate(build_body: Callable[..., object]) -> FuncOp:
            function = cls(name or name_of(as_function(build_body, "function")), (inputs, ()))
            with ir.InsertionPoint(function.add_entry_block(), fold=fold):
                answer = build_body(*function.arguments)
                results = as_values(() if answer is None else answer, "the function's result")
                ir.Operation.create("func.return", operands=results)
            types = [result.type for result in results]
            function.attributes["function_type"] = ir.FunctionType.get(inputs, types)
            return function
        return decorate

    @property
    def type(self) -> ir.FunctionType:
        return made(ir.FunctionType, self.attributes["function_type"].value)

    @property
    def is_external(self) -> bool:
        return not self.regions[0].blocks

    @property
    def entry_block(self) -> ir.Block:
        if self.is_external:
            raise ValueError(f"@{self.symbol_name} has no body: call add_entry_block")
        return self.regions[0].blocks[0]

    def add_entry_block(self) -> ir.Block:
        return ir.Block.create_at_start(self.regions[0], self.type.inputs)

    @property
    def arguments(self) -> ir.ValueList:
        return self.entry_block.arguments


@builtin
class CallOp(ir.Operation):
    """`CallOp(function, operands)`, or `CallOp(result_types, name, operands)`."""

    name = "func.call"

    def __new__(cls, *arguments: Any, **fields: Any) -> CallOp:
        if arguments and isinstance(arguments[0], FuncOp):
            fields["results"] = arguments[0].type.results
        return super().__new__(cls, *arguments, **fields)
