"""Dialects."""

from __future__ import annotations

import builtins
import enum
from collections.abc import Callable
from typing import Any, TypeVar

import pleat
from pleat import _core, ir
from pleat.define import folds, kinds, ops
from pleat.ir.arguments import as_function, expect
from pleat.ir.layout import snake_case
from pleat.passmanager import Pass
from pleat.rewrite import Rewrite, RewritePattern, pattern

Class = TypeVar("Class", bound=type)
Hook = TypeVar("Hook", bound=Callable[..., object])


class Dialect:
    """Collects definitions through its decorators. It may be loaded into any number of contexts.

    A class without a `name` gets one from its own: in "toy", `MatMulOp` is "toy.mat_mul".
    """

    def __init__(self, name: str, *, is_inlinable: bool = False) -> None:
        self.name = expect(name, str, "name")
        self.is_inlinable = bool(is_inlinable)
        # What --convert-to-llvm, and so `Module.jit`, does with the dialect's ops.
        self.llvm_lowering: pleat.Conversion | None = None
        self._ops: list[builtins.type[ir.Operation]] = []
        self._types: list[builtins.type[ir.ParametrizedType]] = []
        self._attributes: list[builtins.type[ir.ParametrizedAttribute]] = []
        self._enums: dict[str, builtins.type[enum.Enum]] = {}
        self._fallbacks: list[folds.Fold] = []
        self._materializer: folds.Materializer | None = None
        self._patterns: list[RewritePattern] = []
        self._passes: list[Pass] = []

    def _name_for(self, given: Any, base: builtins.type[object], suffix: str) -> str:
        if not (isinstance(given, type) and issubclass(given, base)):
            raise TypeError(f"the decorated class must derive from {base.__name__}: {given!r}")
        return f"{self.name}.{snake_case(given.__name__.removesuffix(suffix))}"

    def _add(self, classes: list[Any], given: Class, base: builtins.type[object],
             suffix: str) -> Class:
        default = self._name_for(given, base, suffix)
        setattr(given, "name", expect(vars(given).get("name", default), str, "name"))
        classes.append(given)
        return given

    def op(self, op_class: Class) -> Class:
        """Decorates a subclass of Operation."""
        ops.prepare(self._add(self._ops, op_class, ir.Operation, "Op"))
        return op_class

    def enum(self, cases: Class) -> Class:
        """Decorates an enum of integers, or of flags. A property can have its name as its kind."""
        name = self._name_for(cases, enum.Enum, "")
        setattr(cases, "_dialect_name", name)
        self._enums[name] = cases
        return cases

    def attribute(self, attr_class: Class) -> Class:
        """Decorates a subclass of ParametrizedAttribute."""
        return self._add(self._attributes, attr_class, ir.ParametrizedAttribute, "Attr")

    def fallback(self, function: Hook) -> Hook:
        """Decorates a fold for all the dialect's ops, which is tried after their own."""
        self._fallbacks.append(as_function(function, "function"))
        return function

    def materializer(self, function: Hook) -> Hook:
        """Decorates the function that builds a constant op, given its value and its type."""
        self._materializer = as_function(function, "function")
        return function

    def pattern(self, root: str | builtins.type[ir.Operation], *,
                benefit: int = 1) -> Callable[[Rewrite], RewritePattern]:
        """Decorates a function that `canonicalize` is to apply as a pattern."""
        return lambda function: self.add_pattern(pattern(root, benefit=benefit)(function))

    def add_pattern(self, pattern: RewritePattern) -> RewritePattern:
        self._patterns.append(expect(pattern, RewritePattern, "pattern"))
        return pattern

    def add_pass(self, function: Callable[..., object]) -> Pass:
        """Decorates a pass, which pipelines can name once the dialect is loaded."""
        self._passes.append(function if isinstance(function, Pass) else Pass(function))
        return self._passes[-1]

    def _definition(self) -> _core.PlDialectDef:
        lowering = self.llvm_lowering
        if lowering is not None:
            expect(lowering, pleat.Conversion, "llvm_lowering")
        return {
            "name": self.name,
            "ops": [ops.definition_of(op_class) for op_class in self._ops],
            "types": [kinds.definition_of(kind) for kind in self._types],
            "attributes": [kinds.definition_of(kind) for kind in self._attributes],
            "enums": [kinds.enum_definition(*named) for named in self._enums.items()],
            "fallbacks": [folds.fold_hook(each, is_fallback=True) for each in self._fallbacks],
            "patterns": [each._definition(fence=None) for each in self._patterns],
            "materialize": self._materializer and folds.materialize_hook(self._materializer),
            "is_inlinable": self.is_inlinable,
            "interfaces": [lowering._as_llvm_lowering()] if lowering else [],
        }

    def _load(self, context: ir.Context) -> None:
        context._expect_hooks()
        _core.pl_context_add_dialect(context, self._definition())
        context._op_classes.update({each.name: each for each in self._ops})
        context._type_classes.update({each.name: each for each in self._types})
        context._attr_classes.update({each.name: each for each in self._attributes})
        context._enums.update(self._enums)
        for each in self._passes:
            context.register_pass(each)

    def type(self, type_class: Class) -> Class:
        """Decorates a subclass of ParametrizedType."""
        return self._add(self._types, type_class, ir.ParametrizedType, "Type")
