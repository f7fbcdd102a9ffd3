"""Dialect conversion. docs/conversion.md has the rules."""

from __future__ import annotations

import functools
from collections.abc import Callable, Iterable
from typing import Any, TypeVar

import pleat
from pleat import _core, ir
from pleat.ir.arguments import as_function, as_op_name, as_types, as_value, as_values, expect
from pleat.ir.scope import (ChangeScope, ConversionScope, Scope, will_change, will_drive,
                            will_rewire)
from pleat.rewrite import PatternRewriter, Rewrite, RewritePattern, pattern

Hook = TypeVar("Hook", bound=Callable[..., object])


class ConversionRewriter(PatternRewriter):
    """An op that a conversion pattern replaces stays, with its uses, until the conversion ends."""

    _scope_class = ConversionScope
    _has_declined = False

    @property
    def operands(self) -> list[ir.Value]:
        """The matched op's operands, converted."""
        return [self.converted(operand) for operand in self.current_operation.operands]

    def converted(self, value: ir.ValueLike) -> ir.Value:
        """What stands for the value now, in its converted type."""
        parts = self.converted_parts(value)
        if len(parts) != 1:
            raise ValueError(f"'value' converts to {len(parts)} values: use converted_parts")
        return parts[0]

    def converted_parts(self, value: ir.ValueLike) -> list[ir.Value]:
        parts: list[list[ir.Value]] = [[]]
        _core.pl_converted_parts(self.context, as_value(value, "value"), parts)
        return parts[0]

    def converted_type(self, type: ir.Type) -> ir.Type | None:
        """None unless it converts to exactly one type."""
        return _core.pl_converted_type(self.context, expect(type, ir.Type, "type"))

    def replace_with_parts(self, value: ir.ValueLike, parts: Iterable[ir.ValueLike]) -> None:
        """Replaces a value whose type converts to any number of types."""
        value = as_value(value, "value")
        will_rewire(value, value.type)
        _core.pl_value_replace_with_parts(self.context, value, as_values(parts, "parts"))

    def convert_block(self, block: ir.Block) -> bool:
        """Gives the block arguments of the converted types, if there are such types."""
        will_change(expect(block, ir.Block, "block").owner)
        return _core.pl_block_convert(self.context, block)

    def decline(self, reason: str) -> None:
        """Has the pattern's changes undone. If the conversion fails, its error has the reason."""
        _core.pl_decline(self.context, expect(reason, str, "reason"))
        self._has_declined = True

    def _has_applied(self, scope: ChangeScope) -> bool:
        return scope.has_changed and not self._has_declined


def type_rule(function: Callable[[Any], Any]) -> _core.PlTypeRule:
    def split(_conversion: _core.Handle, type: ir.Type) -> ir.Type | None:
        with Scope(type):
            answer = function(type)
            if answer is None:
                return None
            items = answer if isinstance(answer, (list, tuple)) else [answer]
            return ir.TupleType.get(as_types(items, "the type rule's result"))
    return {"split": split}


def legality_hook(is_legal: Callable[[Any], object]) -> Callable[..., int]:
    def decide(_conversion: _core.Handle, op: ir.Operation) -> int:
        with Scope(op):
            return _core.PL_LEGAL if is_legal(op) else _core.PL_ILLEGAL
    return decide


def names_of(subjects: Iterable[object]) -> list[str]:
    return [subject.name if isinstance(subject, pleat.Dialect) else as_op_name(subject, "ops")
            for subject in subjects]


class Conversion:
    """A target, type rules and patterns. It belongs to no context, and it is a pass.

    An op or a dialect is given by its name, its class or its Dialect, and "" means all other ops.
    A `full` conversion fails unless each op ends up legal, and any other only if one is illegal.
    """

    def __init__(self, *, full: bool = False) -> None:
        self.full = full
        # Each fills in a PlConversion, given the op that it will work in if that is known.
        self._steps: list[Callable[[_core.Handle, ir.Operation | None], None]] = []
        self._has_type_rules = False

    def _for_each(self, ops: Iterable[object], call: Callable[..., None], *others: object) -> None:
        for name in names_of(ops):
            self._add_step(call, name, *others)

    def _add_step(self, call: Callable[..., None], *arguments: object) -> None:
        self._steps.append(lambda handle, _root: call(handle, *arguments))

    def add_legal(self, *ops: str | type[ir.Operation] | pleat.Dialect,
                  when: Callable[[Any], object] | None = None) -> None:
        """With `when`, each op is legal if that holds of it, and illegal if not."""
        if when is None:
            self._for_each(ops, _core.pl_conversion_mark, _core.PL_LEGAL)
        else:
            decide = legality_hook(as_function(when, "when"))
            self._for_each(ops, _core.pl_conversion_mark_dynamically, decide)

    def add_recursively_legal(self, *ops: str | type[ir.Operation] | pleat.Dialect) -> None:
        self._for_each(ops, _core.pl_conversion_mark, _core.PL_RECURSIVELY_LEGAL)

    def add_illegal(self, *ops: str | type[ir.Operation] | pleat.Dialect) -> None:
        self._for_each(ops, _core.pl_conversion_mark, _core.PL_ILLEGAL)

    def add_signatures(self, *ops: str | type[ir.Operation] | pleat.Dialect) -> None:
        """Converts the types of ops that only forward values, such as those of "func" and "scf"."""
        self._for_each(ops, _core.pl_conversion_add_signatures)

    def type_rule(self, function: Hook) -> Hook:
        """Decorates a function that gives a type's replacement, or a list of them. None leaves the
        type to the earlier rules, and a type that no rule takes stays as it is."""
        self._has_type_rules = True
        self._add_step(_core.pl_conversion_add_type_rule,
                       type_rule(as_function(function, "function")))
        return function

    def cast_rule(self, function: Hook) -> Hook:
        """Decorates a pattern for the casts between old and new types that are left at the end."""
        def materialize(builder: _core.Handle, cast: ir.Operation, *_original: ir.Type) -> bool:
            return ConversionRewriter._run(function, None, builder, cast)
        as_function(function, "function")
        self._add_step(_core.pl_conversion_add_type_rule,
                       {"materialize_source": materialize, "materialize_target": materialize})
        return function

    def pattern(self, root: str | type[ir.Operation], *,
                benefit: int = 1) -> Callable[[Rewrite], RewritePattern]:
        """Decorates a function of an op and a ConversionRewriter."""
        return lambda function: self.add_pattern(pattern(root, benefit=benefit)(function))

    def add_pattern(self, pattern: RewritePattern) -> RewritePattern:
        define = functools.partial(expect(pattern, RewritePattern, "pattern")._definition,
                                   rewriter=ConversionRewriter)
        self._steps.append(
            lambda handle, root: _core.pl_conversion_add_patterns(handle, [define(root)], True))
        return pattern

    def apply(self, root: ir.Operation) -> None:
        """Converts the ops inside `root`. After an error the IR is unchanged."""
        will_drive(expect(root, ir.Operation, "root"))
        root.context._expect_hooks()
        handle = _core.pl_conversion_create(root.context)
        if self._has_type_rules:
            _core.pl_conversion_add_type_rule(handle, type_rule(lambda type: [type]))
        for step in self._steps:
            step(handle, root)
        mode = _core.PL_CONVERT_FULL if self.full else _core.PL_CONVERT_PARTIAL
        _core.pl_conversion_apply(handle, root, mode)

    __call__ = apply

    def _as_llvm_lowering(self) -> _core.PlInterface:
        def populate(handle: _core.Handle) -> bool:
            for step in self._steps:
                step(handle, None)
            return True
        return {"name": _core.PL_LLVM_LOWERING,
                "methods": ("PlLlvmLowering", {"populate": populate})}
