"""Contexts."""

from __future__ import annotations

import enum
import sys
import warnings
from collections.abc import Callable
from typing import Any, Generic, TypeVar, overload

import pleat
from pleat import _core, ir
from pleat.ir import attributes, current, registry, types
from pleat.ir.arguments import as_function, as_int, as_op_name, expect
from pleat.ir.errors import Diagnostic, DiagnosticSeverity

Value = TypeVar("Value")
Hook = TypeVar("Hook", bound=Callable[..., object])


class Setting(Generic[Value]):
    def __init__(self, code: int, default: Value, summary: str) -> None:
        self.code, self.default, self.__doc__ = code, default, summary

    def __set_name__(self, owner: type, name: str) -> None:
        self.name = name

    @overload
    def __get__(self, context: None, owner: type) -> Setting[Value]: ...
    @overload
    def __get__(self, context: Context, owner: type) -> Value: ...

    def __get__(self, context: Context | None, owner: type) -> Any:
        return self if context is None else vars(context).get(self.name, self.default)

    def __set__(self, context: Context, value: Value) -> None:
        number = as_int(value, self.name)
        if not 0 <= number < 2**64:
            raise ValueError(f"'{self.name}' is out of range: {number}")
        _core.pl_context_set(context, self.code, number)
        vars(context)[self.name] = value


class Listeners:
    """Hands on the diagnostics that are no errors. Errors become exceptions."""

    def __init__(self) -> None:
        self.handlers: list[Callable[[Diagnostic], object]] = []
        self.is_in_error = False

    def __call__(self, severity: int, location: ir.Location, message: str) -> None:
        if severity != DiagnosticSeverity.NOTE:
            self.is_in_error = severity == DiagnosticSeverity.ERROR
        if self.is_in_error:
            return
        diagnostic = Diagnostic(DiagnosticSeverity(severity), location, message)
        for handler in self.handlers or [show]:
            handler(diagnostic)


def show(diagnostic: Diagnostic) -> None:
    if diagnostic.severity == DiagnosticSeverity.WARNING:
        warnings.warn(str(diagnostic), stacklevel=2)
    else:
        print(diagnostic, file=sys.stderr)


class Context(_core.Context):
    """Owns types, attributes and IR. It has all of Pleat's dialects and passes, and `dialects`.

    `with context:` makes it the default. It is freed once nothing refers to it or to what was made
    in it, or by `close`. Threads may share it, and then take turns.

    Passes use up to `threads` threads, until the context gets a hook that is written in Python.
    Each other keyword sets the attribute of its name.
    """

    allow_unregistered_dialects = Setting(
        _core.PL_ALLOW_UNREGISTERED, False, "Whether unknown dialects are allowed.")
    explain_folds = Setting(
        _core.PL_EXPLAIN_FOLDS, False, "Whether each fold and pattern gives a remark.")
    check_folds = Setting(
        _core.PL_CHECK_FOLDS, False, "Whether each fold is checked against the whole contract.")
    fold_limit = Setting(
        _core.PL_FOLD_LIMIT, 256 << 20, "The most bytes in a constant that Pleat's folds build.")
    max_rewrites = Setting(
        _core.PL_MAX_REWRITES, 2**64 - 1, "How many more folds and patterns apply, for bisection.")

    def __init__(self, *dialects: pleat.Dialect, threads: int = 1, **settings: int) -> None:
        self._op_classes = registry.OpClasses()
        self._type_classes = registry.Classes(types.CLASSES, ir.ParametrizedType)
        self._attr_classes = registry.Classes(attributes.CLASSES, ir.ParametrizedAttribute)
        self._attr_classes[_core.PL_ATTR_AFFINE_MAP] = ir.AffineMap
        self._enums: dict[str, type[enum.Enum]] = {}
        # Those of the hooks that are running, and may change IR.
        self._fences: list[ir.Operation] = []
        self._edit_count = 0
        self._has_hooks = False
        self._listeners = Listeners()
        _core.pl_context_set_handler(self, self._listeners)
        if as_int(threads, "threads") < 1:
            raise ValueError(f"'threads' must be 1 or more, not {threads}")
        _core.pl_context_set(self, _core.PL_THREADS, int(threads))
        for name, value in settings.items():
            if not isinstance(getattr(Context, name, None), Setting):
                raise TypeError(f"a Context has no setting '{name}'")
            setattr(self, name, value)
        for dialect in dialects:
            self.load_dialect(dialect)

    def __enter__(self) -> Context:
        current.push(self)
        return self

    def __exit__(self, *exception: object) -> None:
        current.pop()

    def load_dialect(self, dialect: pleat.Dialect) -> None:
        """Adds a dialect that is defined in Python, with its passes."""
        expect(dialect, pleat.Dialect, "dialect")._load(self)

    def register_pass(self, pass_: pleat.Pass) -> None:
        """Lets pipelines name a pass that is written in Python."""
        expect(pass_, pleat.Pass, "pass_")._register(self)

    def fallback(self, prefix: str) -> Callable[[Hook], Hook]:
        """Decorates a fold for all ops, registered or not, whose names start with `prefix`."""
        return self._adder(pleat.define.folds.add_fallback, prefix)

    def materializer(self, prefix: str) -> Callable[[Hook], Hook]:
        """Decorates the function that builds the constants to which those ops fold."""
        return self._adder(pleat.define.folds.add_materializer, prefix)

    def attach(self, op: str | type[ir.Operation]) -> Callable[[Hook], Hook]:
        """Decorates a class that implements interfaces for an op that anyone may have defined."""
        return self._adder(pleat.define.interfaces.attach, as_op_name(op, "op"))

    def _adder(self, add: Callable[[Context, str, Any], None], name: str) -> Callable[[Hook], Hook]:
        def decorate(hook: Hook) -> Hook:
            self._expect_hooks()
            add(self, name, as_function(hook, "hook"))
            return hook
        expect(name, str, "prefix")
        return decorate

    def attach_diagnostic_handler(self, handler: Callable[[Diagnostic], object]) -> None:
        """Sends warnings, remarks and their notes to `handler`.

        Without one, a warning goes to the `warnings` module, and the rest to standard error.
        """
        self._listeners.handlers.append(as_function(handler, "handler"))

    def _enum_class(self, name: str) -> type[enum.Enum]:
        return self._enums.get(name) or registry.builtin_enum(name)

    def _expect_hooks(self) -> None:
        """The extension runs a hook only on the thread of the call that led to it."""
        if not self._has_hooks:
            _core.pl_context_set(self, _core.PL_THREADS, 1)
            pleat.passmanager.allow_unnamed_passes(self)
            self._has_hooks = True
