"""Checks of single ops, for where the library would trust its caller."""

from __future__ import annotations

from collections.abc import Iterable

from pleat import _core, ir


def verify_dominance(op: ir.Operation) -> None:
    for index, operand in enumerate(op.operands):
        if not _core.pl_value_dominates(op.context, operand, op):
            op._raise(f"operand #{index} does not dominate its use")


def verify_alone(op: ir.Operation) -> None:
    """Of the ops inside it, this asks only that there are some."""
    _core.pl_op_verify_alone(op.context, op)
    if type(op) is ir.Operation or op.has_trait(ir.Trait.NO_TERMINATOR):
        return
    if any(block.last_op is None for region in op.regions for block in region):
        op._raise("has a block without a terminator")


def verify_apart(op: ir.Operation, root: ir.Operation) -> None:
    """That an op outside `root` shares no value with it."""
    for inner in op.walk():
        sources = [value.defining_op or _core.pl_value_block(value).owner
                   for value in inner.operands]
        users = [user for value in inner.results for user in value.users]
        if any(other._root() is root for other in sources + users):
            inner._raise("was left outside the IR whose values it shares: insert it or erase it")


class Producers:
    """A fold may follow its operands back through any number of ops, and trusts them to be valid.
    This verifies each of those once, until something is edited."""

    def __init__(self, context: ir.Context) -> None:
        self.context = context
        self.edit_count = context._edit_count
        self.valid: set[ir.Operation] = set()

    def verify(self, values: Iterable[ir.Value | None]) -> None:
        if self.edit_count != self.context._edit_count:
            self.edit_count, self.valid = self.context._edit_count, set()
        pending, found = list(values), set()
        while pending:
            op = _core.pl_value_op(pending.pop())
            if op is not None and op not in self.valid and op not in found:
                _core.pl_op_verify(self.context, op)
                found.add(op)
                pending += op.operands
        self.valid |= found
