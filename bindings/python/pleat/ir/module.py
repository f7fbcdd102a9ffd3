"""Modules."""

from __future__ import annotations

import os
from collections.abc import Iterator
from typing import TYPE_CHECKING, Any

import pleat
from pleat import _core, ir
from pleat.ir import builder
from pleat.ir.arguments import context_of, expect
from pleat.ir.operation import Operation, read
from pleat.ir.registry import builtin_op
from pleat.ir.text import text_from
from pleat.ir.unique import made

if TYPE_CHECKING:
    from pleat.jit import CompiledFunction


class Module(Operation):
    """`builtin.module`. It is freed when nothing refers to it or to anything inside it."""

    name = "builtin.module"

    def __new__(cls, *arguments: Any, **fields: Any) -> Module:
        """Builds a module with its block, at the insertion point if there is one."""
        module = super().__new__(builtin_op(cls.name), *arguments, **fields)
        module.regions[0].add_block()
        return made(cls, module)

    @staticmethod
    def create(loc: ir.Location | None = None,  # type: ignore[override]
               context: ir.Context | None = None) -> Module:
        """Makes an empty module, in no block."""
        return Module(loc=loc, ip=builder.Nowhere(context_of(context, loc)))

    @classmethod
    def parse(cls, source: str | bytes | os.PathLike[str], context: ir.Context | None = None, *,
              source_name: str = "<text>") -> Module:
        """Reads and verifies text, bytecode, or the file at a `Path`."""
        return made(cls, read(source, context_of(context), source_name))

    @property
    def body(self) -> ir.Block:
        return self.regions[0].block

    def __getitem__(self, name: str) -> Any:
        """Gives the symbol of this name."""
        if (symbol := self.lookup_symbol(expect(name, str, "name"))) is None:
            raise KeyError(name)
        return symbol

    def __iter__(self) -> Iterator[Operation]:
        return iter(self.body)

    def run(self, *passes: pleat.PassLike) -> Module:
        """Runs passes on it, as in `run("canonicalize,cse")`, and gives it back."""
        pleat.PassManager().add(*passes).run(self)
        return self

    def to_llvm_ir(self) -> str:
        """Writes a module in the llvm dialect as LLVM IR."""
        return text_from(lambda output: _core.pl_op_emit_llvm(self.context, self, output))

    def jit(self, name: str | None = None, *, opt_level: int = 2) -> CompiledFunction:
        """Compiles a function, by default its only public one, with llvmlite. The result takes and
        returns numpy arrays. The module is not changed."""
        from pleat.jit import CompiledFunction
        return CompiledFunction(self, name, opt_level)
