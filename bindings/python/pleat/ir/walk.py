"""Going through nested ops."""

from __future__ import annotations

import enum
from collections.abc import Iterator

from pleat import _core, ir


class WalkOrder(enum.Enum):
    PRE_ORDER = enum.auto()
    POST_ORDER = enum.auto()


class WalkResult(enum.Enum):
    ADVANCE = enum.auto()
    INTERRUPT = enum.auto()
    SKIP = enum.auto()


def walk(root: ir.Operation, order: WalkOrder,
         skipped: set[ir.Operation]) -> Iterator[ir.Operation]:
    """The caller adds to `skipped` the ops whose insides it does not want."""
    if not root.is_alive:
        raise ir.ErasedError("'op' has been erased")
    pending = [(root, False)]
    while pending:
        op, is_entered = pending.pop()
        if order is WalkOrder.POST_ORDER and not is_entered:
            pending.append((op, True))
        elif op.is_alive:
            yield op
        if not is_entered and op.is_alive and op not in skipped and _core.pl_op_region_count(op):
            inner = [child for region in op.regions for block in region for child in block]
            pending += [(child, False) for child in reversed(inner)]
