"""Blocks and regions. Their lists are snapshots, so the IR may change in a loop over one."""

from __future__ import annotations

from collections.abc import Iterable, Iterator

from pleat import _core, ir
from pleat.ir.arguments import as_int, as_type, as_types, as_values, expect
from pleat.ir.scope import will_change, will_rewire
from pleat.ir.value import ValueList


class Block(_core.Handle):
    __slots__ = ()

    @staticmethod
    def create_at_start(parent: Region, arg_types: Iterable[ir.TypeLike] = ()) -> Block:
        """Adds the entry block of a region that is empty."""
        if expect(parent, Region, "parent").blocks:
            raise ValueError("'parent' has an entry block already: use blocks.append")
        return parent.add_block(arg_types)

    @property
    def region(self) -> Region:
        return _core.pl_block_region(self)

    @property
    def owner(self) -> ir.Operation:
        region = self.region
        if region is None:
            raise ir.ErasedError("the block has been erased")
        return region.owner

    @property
    def arguments(self) -> ValueList:
        count = _core.pl_block_argument_count(self)
        return ValueList(_core.pl_block_argument(self, i) for i in range(count))

    @property
    def operations(self) -> tuple[ir.Operation, ...]:
        ops = []
        op = _core.pl_block_first_op(self)
        while op is not None:
            ops.append(op)
            op = _core.pl_op_next(op)
        return tuple(ops)

    args = arguments
    ops = operations

    def __iter__(self) -> Iterator[ir.Operation]:
        return iter(self.operations)

    @property
    def first_op(self) -> ir.Operation | None:
        return _core.pl_block_first_op(self)

    @property
    def last_op(self) -> ir.Operation | None:
        return _core.pl_block_last_op(self)

    @property
    def predecessors(self) -> list[Block]:
        """The block at the start of each edge that leads here."""
        return [op.block for op, _ in _core.uses_of(self) if op.block is not None]

    @property
    def successors(self) -> list[Block]:
        return list(self.last_op.successors) if self.last_op else []

    def append(self, op: ir.Operation) -> None:
        """Moves an op to the end of the block."""
        ir.InsertionPoint(self).insert(op)

    add_op = append

    def add_argument(self, type: ir.TypeLike, loc: ir.Location | None = None) -> ir.Value:
        will_change(self.owner)
        value = _core.pl_block_add_argument(self.context, self, as_type(type, "type", self.context))
        if loc is not None:
            _core.pl_value_set_location(self.context, value, expect(loc, ir.Location, "loc"))
        return value

    def erase_argument(self, index: int) -> None:
        will_change(self.owner)
        _core.pl_block_erase_argument(self.context, self, as_int(index, "index"))

    def split_before(self, op: ir.Operation) -> Block:
        """Moves an op and those after it to a new block just after this one."""
        if expect(op, ir.Operation, "op").block is not self:
            raise ValueError("'op' must stand in the block")
        will_change(self.owner)
        return _core.pl_block_split(self.context, op)

    def inline(self, ip: ir.InsertionPoint, arguments: Iterable[ir.ValueLike] = ()) -> None:
        """Replaces the block's arguments, moves its ops to `ip`, and erases it."""
        values = as_values(arguments, "arguments")
        will_change(self.owner)
        will_change(expect(ip, ir.InsertionPoint, "ip").block.owner)
        for argument, value in zip(self.arguments, values):
            will_rewire(argument, value.type)
        source = self.owner._root()
        _core.pl_builder_inline(ip._builder, self, values)
        source._keep_alive(ip.block.owner)

    def erase(self) -> None:
        will_change(self.owner)
        _core.pl_block_erase(self.context, self)

    def __repr__(self) -> str:
        if not self.is_alive or self.region is None:
            return "<erased Block>"
        return f"<block {self.region.blocks.index(self)} of '{self.owner.name}'>"


class BlockList(tuple[Block, ...]):
    region: Region

    def append(self, *arg_types: ir.TypeLike) -> Block:
        """Adds a last block to the region."""
        return self.region.add_block(arg_types)


class Region(_core.Handle):
    __slots__ = ()

    @property
    def owner(self) -> ir.Operation:
        return _core.pl_region_op(self)

    @property
    def blocks(self) -> BlockList:
        found = []
        block = _core.pl_region_first_block(self)
        while block is not None:
            found.append(block)
            block = _core.pl_block_next(block)
        blocks = BlockList(found)
        blocks.region = self
        return blocks

    def __iter__(self) -> Iterator[Block]:
        return iter(self.blocks)

    @property
    def block(self) -> Block:
        """Its only block."""
        blocks = self.blocks
        if len(blocks) != 1:
            raise ValueError(f"the region has {len(blocks)} blocks, not one")
        return blocks[0]

    def add_block(self, arg_types: Iterable[ir.TypeLike] = ()) -> Block:
        types = as_types(arg_types, "arg_types", self.context)
        will_change(self.owner)
        return _core.pl_region_add_block(self.context, self, types)

    def move_blocks(self, target: Region) -> None:
        """Moves all its blocks to the end of another region."""
        will_change(self.owner)
        will_change(expect(target, Region, "target").owner)
        source = self.owner._root()
        _core.pl_region_move_blocks(self.context, self, target)
        source._keep_alive(target.owner)

    def clone_into(self, target: Region, mapping: ir.IRMapping | None = None) -> None:
        """Copies all its blocks to the end of another region."""
        will_change(expect(target, Region, "target").owner)
        _core.pl_region_copy_blocks(self.context, self, target, ir.IRMapping._handle_of(mapping))

    def __repr__(self) -> str:
        if not self.is_alive:
            return "<erased Region>"
        return f"<region {self.owner.regions.index(self)} of '{self.owner.name}'>"
