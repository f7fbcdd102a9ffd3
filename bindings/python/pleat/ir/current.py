"""What the `with` statements around the running code have made the default."""

from __future__ import annotations

import threading
from typing import NamedTuple

from pleat import ir


class Defaults(NamedTuple):
    context: ir.Context | None = None
    location: ir.Location | None = None
    point: ir.InsertionPoint | None = None


class ThreadState(threading.local):
    def __init__(self) -> None:
        self.stack = [Defaults()]


state = ThreadState()


def push(context: ir.Context, location: ir.Location | None = None,
         point: ir.InsertionPoint | None = None) -> None:
    """What is left out stays as it is, unless it is of another context."""
    outer = state.stack[-1]
    if outer.context is context:
        location, point = location or outer.location, point or outer.point
    state.stack.append(Defaults(context, location, point))


def pop() -> None:
    state.stack.pop()


def context_or_default(context: ir.Context | None) -> ir.Context:
    if context is None:
        context = state.stack[-1].context
    if context is None:
        raise ValueError("'context' is needed: pass one, or call this inside `with Context():`")
    if not isinstance(context, ir.Context):
        raise TypeError(f"'context' must be Context, not {type(context).__name__}")
    return context
