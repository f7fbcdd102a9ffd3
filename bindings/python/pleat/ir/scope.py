"""What a hook may change.

The library trusts a hook to leave alone what its driver is standing on, and to leave valid ops
behind. Here that is checked, so that a wrong hook raises an exception and corrupts nothing.
"""

from __future__ import annotations

from types import TracebackType

from pleat import _core, ir
from pleat.ir import validity
from pleat.ir.current import Defaults, state


class Scope:
    """A run of a hook that may change nothing. Entering it makes its context the default."""

    def __init__(self, subject: ir.Operation | ir.Type | ir.Attribute) -> None:
        self.subject = subject
        self.defaults = Defaults(subject.context)

    def __enter__(self) -> None:
        self.subject.context._scope = self
        state.stack.append(self.defaults)

    def __exit__(self, kind: type[BaseException] | None, error: BaseException | None,
                 traceback: TracebackType | None) -> None:
        state.stack.pop()
        if error is not None and hasattr(error, "add_note"):
            error.add_note(f"in a hook on {self.subject!r}")


class VerifyScope(Scope):
    """A run of a verifier, in which printing must not start another."""


class FoldScope(Scope):
    """A run of a fold, whose changes to its own op go through `fold`."""

    def __init__(self, op: ir.Operation, fold: _core.Handle) -> None:
        super().__init__(op)
        self.fold = fold


class BuildScope(Scope):
    """A run of a hook that may build ops at `point`, and change only those."""

    def __init__(self, subject: ir.Operation | ir.Attribute,
                 point: ir.InsertionPoint | None) -> None:
        self.subject = subject
        self.defaults = Defaults(subject.context, point._location() if point else None, point)
        self.has_changed = False
        # Sets, in the order of the changes. A rewired op has a new operand of the old type.
        self.built: dict[ir.Operation, None] = {}
        self.touched: dict[ir.Operation, None] = {}
        self.rewired: dict[ir.Operation, None] = {}
        self.removed: set[ir.Operation] = set()

    def allow(self, op: ir.Operation, removes: bool) -> None:
        if not any(outer in self.built for outer in op._lineage()):
            raise RuntimeError(f"this hook may only build ops, and not change '{op.name}'")

    def allow_building(self, point: ir.InsertionPoint) -> None:
        if point is not self.defaults.point:
            self.allow(point.block.owner, removes=False)

    def rewire(self, user: ir.Operation, keeps_type: bool) -> None:
        self.allow(user, removes=False)
        (self.rewired if keeps_type else self.touched)[user] = None

    def has_placed(self, op: ir.Operation) -> None:
        self.has_changed = True
        self.built[op] = None
        self.removed.discard(op)
        if op.next_op is None:
            self.touch_parent(op)

    def touch_parent(self, op: ir.Operation) -> None:
        """Here the op's parent is new, and so is verified anyway, or is its driver's concern."""

    def changed_ops(self) -> list[ir.Operation]:
        return [op for op in self.built | self.touched | self.rewired if op.is_alive]

    def verify_changes(self) -> None:
        """A driver folds the ops that a hook leaves, and does not verify them first."""
        for op in self.changed_ops():
            self.verify(op)

    def verify(self, op: ir.Operation) -> None:
        if op in self.built or op in self.touched:
            op.verify()
        validity.verify_dominance(op)


class ChangeScope(BuildScope):
    """A run of a hook that may change what is inside `fence`, and IR on which no driver works."""

    def __init__(self, op: ir.Operation, point: ir.InsertionPoint | None,
                 fence: ir.Operation) -> None:
        super().__init__(op, point)
        self.fence = fence

    def __enter__(self) -> None:
        super().__enter__()
        self.fence.context._fences.append(self.fence)

    def __exit__(self, kind: type[BaseException] | None, error: BaseException | None,
                 traceback: TracebackType | None) -> None:
        self.fence.context._fences.pop()
        super().__exit__(kind, error, traceback)

    def covers(self, op: ir.Operation, removes: bool) -> bool:
        if op is self.fence:
            return not removes
        for outer in op._lineage():
            if outer is self.fence or outer in self.built:
                return True
        return all(outer is not fence._root() for fence in op.context._fences)

    def allow(self, op: ir.Operation, removes: bool) -> None:
        self.has_changed = True
        if not self.covers(op, removes):
            raise RuntimeError(f"this hook may change only what is inside '{self.fence.name}', "
                               f"which '{op.name}' is not")

    def touch_parent(self, op: ir.Operation) -> None:
        """A symbol, or the last op of a block, bears on whether the op around it is valid."""
        if (parent := op.parent) is not None:
            self.touched[parent] = None

    def allow_building(self, point: ir.InsertionPoint) -> None:
        """It may also add a symbol, such as a declaration, to a table around its fence."""
        owner = point.block.owner
        if not (owner.has_trait(ir.Trait.SYMBOL_TABLE) and owner.is_ancestor(self.fence)):
            self.allow(owner, removes=False)

    def verify_changes(self) -> None:
        root = self.fence._root()
        for op in self.changed_ops():
            if op._root() is root:
                self.verify(op)
            else:
                validity.verify_apart(op, root)


class PassScope(ChangeScope):
    def verify(self, op: ir.Operation) -> None:
        """The pipeline verifies the op that the pass has run on."""
        if not self.fence.is_ancestor(op):
            super().verify(op)


class ConversionScope(ChangeScope):
    """Until a conversion ends, replaced ops keep their users, and new ops may hold old ones."""

    def rewire(self, user: ir.Operation, keeps_type: bool) -> None:
        self.allow(user, removes=False)

    def touch_parent(self, op: ir.Operation) -> None:
        """A new terminator stands beside the old one for now."""

    def verify(self, op: ir.Operation) -> None:
        if not self.removed.isdisjoint(op._lineage()):
            return
        # A terminator is valid only at the end of its block, where the one that it replaces is.
        while op.has_trait(ir.Trait.TERMINATOR) and (old := op.next_op) and old in self.removed:
            op.move_after(old)
        if op in self.built or op in self.touched:
            validity.verify_alone(op)


def changing_scope(context: ir.Context) -> BuildScope | None:
    """None outside a hook. In a hook that may change nothing, it raises."""
    scope = context._scope
    if scope is None or isinstance(scope, BuildScope):
        return scope
    raise RuntimeError("only a pass, a pattern or another hook that builds may change the IR; a "
                       "fold may set the operands and attributes of its own op")


def editing_scope(context: ir.Context) -> BuildScope | None:
    """The same, before a change that may make a valid op invalid."""
    context._edit_count += 1
    return changing_scope(context)


def will_change(op: ir.Operation | None) -> None:
    """Comes before a change to an op, or to the blocks of its regions."""
    if op is not None and (scope := editing_scope(op.context)):
        scope.allow(op, removes=False)
        scope.touched[op] = None


def will_remove(op: ir.Operation) -> None:
    """Comes before an op leaves its place."""
    if scope := editing_scope(op.context):
        scope.allow(op, removes=True)
        scope.removed.add(op)
        if op.next_op is None or op.has_trait(ir.Trait.SYMBOL):
            scope.touch_parent(op)


def will_rewire(old: ir.Value, new_type: ir.Type) -> None:
    """Comes before the users of a value get another one, or see it change its type."""
    if scope := editing_scope(old.context):
        for user in old.users:
            scope.rewire(user, old.type is new_type)


def will_drive(root: ir.Operation) -> None:
    """Comes before a driver, which may erase anything inside its root, or fail half-way."""
    if scope := changing_scope(root.context):
        if isinstance(scope, ConversionScope):
            raise RuntimeError("a conversion pattern cannot run passes, patterns or conversions")
        will_change(root)


def fold_of(op: ir.Operation) -> _core.Handle | None:
    """The handle of the fold that is being asked about this op, if any."""
    scope = op.context._scope
    return scope.fold if isinstance(scope, FoldScope) and scope.subject is op else None
