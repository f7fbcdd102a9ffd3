"""Building ops, and the places where they go."""

from __future__ import annotations

from collections.abc import Iterable
from functools import cached_property
from typing import Any, TypeVar

from pleat import _core, ir
from pleat.ir import current, scope
from pleat.ir.arguments import as_value, context_of, expect, wrong_type
from pleat.ir.current import state
from pleat.ir.validity import Producers

Self = TypeVar("Self", bound="InsertionPoint")


class InsertionPoint:
    """The place just before an op, or at the end of a block. `with point:` builds ops there.

    It follows the IR: it goes along with the op if that moves, and on to the next if it is erased.
    With `fold`, functions such as `arith.addi` fold each op as they build it, and give the values
    that stand for its results.
    """

    def __init__(self, place: ir.Block | ir.Operation, *, fold: bool = False) -> None:
        if not isinstance(place, (ir.Block, ir.Operation)):
            raise wrong_type(place, "Block or Operation", "place")
        block, op = (place, None) if isinstance(place, ir.Block) else (place.block, place)
        if block is None:
            raise ValueError("'place' stands in no block")
        self._builder: _core.Handle = _core.pl_builder_create(place.context)
        _core.pl_builder_move(self._builder, block, op)
        self._place = place  # It keeps the IR from being freed.
        self.fold = fold

    @classmethod
    def _of(cls: type[Self], builder: _core.Handle) -> Self:
        point = cls.__new__(cls)
        point._builder, point.fold = builder, False
        return point

    @staticmethod
    def before(op: ir.Operation, *, fold: bool = False) -> InsertionPoint:
        return InsertionPoint(expect(op, ir.Operation, "op"), fold=fold)

    @staticmethod
    def after(op: ir.Operation, *, fold: bool = False) -> InsertionPoint:
        return InsertionPoint(expect(op, ir.Operation, "op").next_op or op.block or op, fold=fold)

    @staticmethod
    def at_block_begin(block: ir.Block, *, fold: bool = False) -> InsertionPoint:
        return InsertionPoint(expect(block, ir.Block, "block").first_op or block, fold=fold)

    @staticmethod
    def at_block_terminator(block: ir.Block, *, fold: bool = False) -> InsertionPoint:
        last = expect(block, ir.Block, "block").last_op
        if last is None or not last.has_trait(ir.Trait.TERMINATOR):
            raise ValueError("'block' has no terminator")
        return InsertionPoint(last, fold=fold)

    @property
    def context(self) -> ir.Context:
        return self._builder.context

    @property
    def block(self) -> ir.Block:
        if (block := _core.pl_builder_block(self._builder)) is None:
            raise ir.ErasedError("the block of the insertion point has been erased")
        return block

    @property
    def ref_operation(self) -> ir.Operation | None:
        """The op just after it, or None at the end of the block."""
        return _core.pl_builder_next_op(self._builder)

    @cached_property
    def _producers(self) -> Producers:
        return Producers(self.context)

    def _location(self) -> ir.Location:
        return _core.pl_builder_location(self._builder)

    def insert(self, op: ir.Operation) -> None:
        """Moves an op here, from another place or from none."""
        source, owner = expect(op, ir.Operation, "op")._root(), self.block.owner
        scope.will_remove(op)
        hook = will_build(self)
        _core.pl_builder_insert(self._builder, op)
        op._is_owner = False
        source._keep_alive(owner)
        if hook:
            hook.has_placed(op)
            hook.rewired.update((user, None) for value in op.results for user in value.users)

    def __enter__(self: Self) -> Self:
        current.push(self.context, point=self)
        return self

    def __exit__(self, *exception: object) -> None:
        current.pop()


class Nowhere(InsertionPoint):
    """Its ops stand in no block, and are erased when nothing refers to them."""

    def __init__(self, context: ir.Context) -> None:
        self._builder, self.fold = _core.pl_builder_create(context), False


class IRMapping:
    """Says which values stand for which in a copy, and learns the copy of each one it sees."""

    def __init__(self, context: ir.Context | None = None) -> None:
        self._handle = _core.pl_mapping_create(context_of(context))

    @staticmethod
    def _handle_of(mapping: IRMapping | None) -> _core.Handle | None:
        return None if mapping is None else expect(mapping, IRMapping, "mapping")._handle

    def __setitem__(self, original: ir.ValueLike, copy: ir.ValueLike) -> None:
        _core.pl_mapping_set(self._handle, as_value(original, "original"), as_value(copy, "copy"))

    def __getitem__(self, original: ir.ValueLike) -> ir.Value:
        if (copy := _core.pl_mapping_get(self._handle, as_value(original, "original"))) is None:
            raise KeyError(original)
        return copy


def context_for(point: InsertionPoint | None, location: ir.Location | None,
                arguments: Iterable[object]) -> ir.Context:
    if point is not None:
        return expect(point, InsertionPoint, "ip").context
    return state.stack[-1].context or context_of(None, location, *arguments)


def point_or_default(context: ir.Context, point: InsertionPoint | None,
                     location: ir.Location | None) -> InsertionPoint:
    """Also gives the point the location of its next op."""
    defaults = state.stack[-1]
    if defaults.context is context:
        point = point or defaults.point
        location = defaults.location if location is None else expect(location, ir.Location, "loc")
    point = point or Nowhere(context)
    _core.pl_builder_set_location(point._builder, location)
    return point


def will_build(point: InsertionPoint) -> scope.BuildScope | None:
    hook = scope.changing_scope(point.context)
    if hook and not isinstance(point, Nowhere):
        hook.allow_building(point)
    return hook


def build(context: ir.Context, spec: _core.PlOpSpec, location: ir.Location | None,
          point: InsertionPoint | None) -> ir.Operation:
    point = point_or_default(context, point, location)
    hook = context._scope is not None and will_build(point)
    op = _core.pl_build(point._builder, spec)
    if type(point) is Nowhere:
        op._is_owner = True
    if hook:
        hook.has_placed(op)
    return op


def build_copy(op: ir.Operation, point: InsertionPoint | None,
               mapping: IRMapping | None) -> ir.Operation:
    point = Nowhere(op.context) if point is None else expect(point, InsertionPoint, "ip")
    hook = will_build(point)
    copy = _core.pl_build_mapped_copy(point._builder, op, IRMapping._handle_of(mapping))
    copy._is_owner = type(point) is Nowhere
    if hook:
        hook.has_placed(copy)
    return copy


def build_or_fold(point: InsertionPoint, spec: _core.PlOpSpec, result_count: int,
                  location: ir.Location | None) -> list[ir.Value]:
    point_or_default(point.context, point, location)
    hook = will_build(point)
    point._producers.verify(spec.get("operands", ()))
    results: list[Any] = [None] * result_count
    _core.pl_build_or_fold(point._builder, spec, results, result_count)
    if hook:
        for op in filter(None, (result.defining_op for result in results)):
            hook.has_changed, hook.rewired[op] = True, None
    return results
