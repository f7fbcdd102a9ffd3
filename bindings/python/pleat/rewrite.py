"""Patterns, and the greedy driver."""

from __future__ import annotations

import functools
import inspect
from collections.abc import Callable, Iterable
from typing import Any

from pleat import _core, ir
from pleat.ir.arguments import as_function, as_int, as_list, as_op_name, expect, name_of
from pleat.ir.scope import ChangeScope, will_drive

Rewrite = Callable[[Any, Any], object]


class PatternRewriter(ir.InsertionPoint):
    """The place before the matched op, where a pattern's new ops go by default.

    Any change to the IR is noticed, so its methods are only other spellings of an op's own.
    """

    current_operation: ir.Operation
    _scope_class = ChangeScope

    def replace_op(self, op: ir.Operation,
                   replacement: ir.ValueLike | Iterable[ir.ValueLike]) -> None:
        expect(op, ir.Operation, "op").replace_with(replacement)

    def erase_op(self, op: ir.Operation) -> None:
        expect(op, ir.Operation, "op").erase()

    def replace_matched_op(self, replacement: ir.ValueLike | Iterable[ir.ValueLike]) -> None:
        self.current_operation.replace_with(replacement)

    def erase_matched_op(self) -> None:
        self.current_operation.erase()

    @classmethod
    def _run(cls, rewrite: Rewrite, fence: ir.Operation | None, builder: _core.Handle,
             op: ir.Operation) -> bool:
        rewriter = cls._of(builder)
        rewriter.current_operation = op
        scope = cls._scope_class(op, rewriter, fence or nearest_isolated(op))
        with scope:
            answer: Any = rewrite(op, rewriter)
            if answer is not None and not isinstance(answer, bool):
                op.replace_with(answer)
            if not rewriter._has_applied(scope):
                return False
            scope.verify_changes()
        return True

    def _has_applied(self, scope: ChangeScope) -> bool:
        return scope.has_changed


def nearest_isolated(op: ir.Operation) -> ir.Operation:
    """No driver's root is nearer to the op than this."""
    while (parent := op.parent) is not None:
        op = parent
        if op.has_trait(ir.Trait.ISOLATED):
            break
    return op


class RewritePattern:
    """Derive from it, or decorate a function with `pattern`.

    It applies to the ops that `root` names, or else to those of the class with which the `op` of
    `match_and_rewrite` is annotated, or else to all.
    """

    root: str | type[ir.Operation] | None = None
    benefit = 1

    def match_and_rewrite(self, op: Any, rewriter: Any) -> object:
        """Changes the IR, or returns what replaces the op, or does neither."""
        raise NotImplementedError

    def _root_name(self) -> str | None:
        if self.root is not None:
            return as_op_name(self.root, "root")
        first, *_ = inspect.signature(self.match_and_rewrite, eval_str=True).parameters.values()
        wanted = first.annotation
        if wanted in (first.empty, Any):
            return None
        return as_op_name(wanted, f"the annotation of {first.name}") or None

    def _name(self) -> str:
        return type(self).__name__

    def _definition(self, fence: ir.Operation | None,
                    rewriter: type[PatternRewriter] = PatternRewriter) -> _core.PlPattern:
        return {
            "name": self._name(),
            "root": self._root_name(),
            "benefit": as_int(self.benefit, "benefit"),
            "rewrite": functools.partial(rewriter._run, self.match_and_rewrite, fence),
        }


class FunctionPattern(RewritePattern):
    def __init__(self, function: Rewrite, root: str, benefit: int) -> None:
        self.function, self.root, self.benefit = as_function(function, "function"), root, benefit

    def match_and_rewrite(self, op: Any, rewriter: Any) -> object:
        return self.function(op, rewriter)

    def _name(self) -> str:
        return name_of(self.function)


def pattern(root: str | type[ir.Operation], *,
            benefit: int = 1) -> Callable[[Rewrite], RewritePattern]:
    """Decorates a function of an op and a rewriter. A higher benefit is tried earlier."""
    name = as_op_name(root, "root")
    return lambda function: FunctionPattern(function, name, benefit)


def apply_patterns(root: ir.Operation, patterns: Iterable[RewritePattern] = (), *,
                   canonicalize: bool = False, max_iterations: int = 10) -> bool:
    """Folds the ops inside `root`, applies the patterns and erases dead code, and gives whether
    that came to an end in time. With `canonicalize`, the patterns of that pass apply too."""
    context = expect(root, ir.Operation, "root").context
    options: _core.PlGreedyOptions = {
        "patterns": [expect(each, RewritePattern, "patterns")._definition(root)
                     for each in as_list(patterns, "patterns")],
        "canonicalizes": bool(canonicalize),
        "max_iterations": as_int(max_iterations, "max_iterations"),
    }
    will_drive(root)
    context._expect_hooks()
    has_converged = [False]
    _core.pl_apply_patterns_with(context, root, options, has_converged)
    return has_converged[0]
