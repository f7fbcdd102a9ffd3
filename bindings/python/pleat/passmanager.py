"""Passes and pipelines."""

from __future__ import annotations

import inspect
import re
from collections.abc import Callable
from functools import cached_property
from typing import Any, TypeAlias
from weakref import WeakValueDictionary

from pleat import _core, ir
from pleat.ir.arguments import as_function, as_op_name, context_of, expect, name_of, summary_of
from pleat.ir.current import state
from pleat.ir.scope import PassScope, will_drive
from pleat.ir.text import text_from

# A pipeline's text, a Pass, or a function of the op that the pipeline runs on.
PassLike: TypeAlias = "str | Callable[..., object]"

OPTION_KINDS = {bool: "bool", int: "int", str: "text"}


def spell(name: str) -> str:
    """As a pipeline has it."""
    return "-".join(re.findall("[a-z0-9]+", name.lower()))


def options_of(function: Callable[..., object]) -> dict[str, bool | int | str]:
    parameters = inspect.signature(function).parameters.values()
    options = {each.name: each.default for each in parameters if each.kind is each.KEYWORD_ONLY}
    for name, default in options.items():
        if type(default) not in OPTION_KINDS:
            raise TypeError(f"the option '{name}' needs a default that is a bool, an int or a str")
    return options


class Pass:
    """Decorates a function of an op. `fold_more` becomes the pass "fold-more", and its keyword-only
    parameters become options. `Pass.on` makes one that runs on each op of some kind."""

    def __init__(self, function: Callable[..., object], *, name: str | None = None,
                 anchor: str | type[ir.Operation] | None = None) -> None:
        self.function = as_function(function, "function")
        self.name = spell(name_of(function)) if name is None else expect(name, str, "name")
        self.anchor = None if anchor is None else as_op_name(anchor, "anchor")

    @classmethod
    def on(cls, anchor: str | type[ir.Operation]) -> Callable[[Callable[..., object]], Pass]:
        return lambda function: cls(function, anchor=anchor)

    def __call__(self, op: ir.Operation, **options: object) -> object:
        return self.function(op, **options)

    @cached_property
    def _options(self) -> dict[str, bool | int | str]:
        return options_of(self.function)

    def _option(self, handle: _core.Handle, name: str) -> object:
        kind = type(self._options[name])
        read = _core.pl_pass_text if kind is str else _core.pl_pass_number
        return kind(read(handle, spell(name)))

    def _run_on(self, op: ir.Operation, options: dict[str, object]) -> None:
        if self.anchor not in (None, op.name):
            children = [child for region in op.regions for block in region for child in block]
            for child in children:
                if child.has_trait(ir.Trait.ISOLATED):
                    self._run_on(child, options)
            return
        scope = PassScope(op, None, op)
        with scope:
            self.function(op, **options)
            scope.verify_changes()

    def _run(self, handle: _core.Handle, op: ir.Operation) -> bool:
        self._run_on(op, {name: self._option(handle, name) for name in self._options})
        return True

    def _register(self, context: ir.Context) -> None:
        options: list[_core.PlPassOption] = [
            {"name": spell(option), "kind": OPTION_KINDS[type(default)],
             "default_value": default if isinstance(default, str) else str(default).lower()}
            for option, default in self._options.items()]
        context._expect_hooks()
        _core.pl_context_add_pass(context, {
            "name": self.name, "summary": summary_of(self.function), "anchor": self.anchor,
            "options": options, "run": self._run})


# A context keeps a registered pass for good. So the passes that a PassManager is handed are not
# registered: one pass, "python", finds them here by their ids.
unnamed_passes: WeakValueDictionary[int, Pass] = WeakValueDictionary()


def run_unnamed_pass(handle: _core.Handle, op: ir.Operation) -> bool:
    pass_ = unnamed_passes.get(_core.pl_pass_number(handle, "id"))
    if pass_ is None:
        raise ValueError("the 'id' of the pass 'python' is that of no pass in this process")
    pass_._run_on(op, {})
    return True


def allow_unnamed_passes(context: ir.Context) -> None:
    _core.pl_context_add_pass(context, {
        "name": "python", "summary": "Runs a Python function.", "run": run_unnamed_pass,
        "options": [{"name": "id", "kind": "int", "default_value": "0"}]})


def as_step(given: PassLike) -> str | Pass:
    return given if isinstance(given, (str, Pass)) else Pass(as_function(given, "passes"))


def text_for(step: str | Pass, context: ir.Context) -> str:
    if isinstance(step, str):
        return step
    context._expect_hooks()
    unnamed_passes[id(step)] = step
    return f"python{{id={id(step)}}}"


class PassManager:
    """A pipeline for ops named `anchor`. It runs in any context, and verifies after each pass."""

    def __init__(self, anchor: str | type[ir.Operation] = "any") -> None:
        self.anchor = as_op_name(anchor, "anchor")
        self._steps: list[str | Pass] = []
        self._pipeline: Any = None

    @classmethod
    def parse(cls, pipeline: str, context: ir.Context | None = None) -> PassManager:
        """Reads "builtin.module(canonicalize,cse)", and checks it if there is a context."""
        match = re.fullmatch(r"(?s)\s*([\w.]+)\((.*)\)\s*", expect(pipeline, str, "pipeline"))
        if not match:
            raise ValueError("'pipeline' must start with its anchor, as in 'builtin.module(cse)'")
        manager = cls(match[1]).add(match[2])
        if context or state.stack[-1].context:
            manager._pipeline_in(context_of(context))
        return manager

    def add(self, *passes: PassLike) -> PassManager:
        self._steps += map(as_step, passes)
        self._pipeline = None
        return self

    def _pipeline_in(self, context: ir.Context) -> _core.Handle:
        pipeline: _core.Handle | None = self._pipeline
        if pipeline is None or pipeline.context is not context:
            pipeline = _core.pl_pipeline_create(context, self.anchor)
            for step in self._steps:
                _core.pl_pipeline_add(pipeline, text_for(step, context))
            self._pipeline = pipeline
        return pipeline

    def run(self, op: ir.Operation) -> None:
        will_drive(expect(op, ir.Operation, "op"))
        _core.pl_pipeline_run(self._pipeline_in(op.context), op)

    def get_asm(self, context: ir.Context | None = None) -> str:
        """The pipeline with all its options, as `parse` and pleat-opt take it."""
        pipeline = self._pipeline_in(context_of(context, self._pipeline))
        return text_from(lambda output: _core.pl_pipeline_print(pipeline, output))
