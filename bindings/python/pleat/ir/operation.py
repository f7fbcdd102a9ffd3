"""Operations."""

from __future__ import annotations

import os
import sys
from collections.abc import Callable, Iterable, Iterator, Mapping
from pathlib import Path
from typing import IO, Any, ClassVar, NoReturn, TypeVar, cast, overload

from pleat import _core, ir
from pleat.ir import builder, scope
from pleat.ir.arguments import (as_count, as_file, as_function, as_int, as_values, context_of,
                                expect, wrong_type)
from pleat.ir.errors import MLIRError
from pleat.ir.layout import Layout
from pleat.ir.text import bytes_from, text_from
from pleat.ir.traits import Effect, Trait
from pleat.ir.unique import made
from pleat.ir.value import ValueList
from pleat.ir.views import AttributeMap, OperandList
from pleat.ir.walk import WalkOrder, WalkResult, walk

Self = TypeVar("Self", bound="Operation")


class UnregisteredName:
    def __get__(self, op: Operation | None, owner: type) -> str:
        return "" if op is None else _core.pl_op_name(op)


class Operation(_core.Handle):
    """An op. A registered one has a subclass of its own, and calling that class builds one.

    The arguments go to the op's fields by what they are: types to its results, values to its
    operands, blocks to its successors, and the rest to its properties, each in order. Any field
    may also be given by its name.
    """

    name = cast(str, UnregisteredName())
    traits: ClassVar[Trait] = Trait(0)
    # For an op that you define: the fields of a PlOpDef, of which docs/dialects.md has the syntax.
    assembly_format: ClassVar[str | None] = None
    where: ClassVar[str | None] = None
    parent_names: ClassVar[str | None] = None
    implicit_terminator: ClassVar[str | None] = None
    default_dialect: ClassVar[str | None] = None
    _layout: ClassVar[Layout] = Layout("")

    def __new__(cls: type[Self], *arguments: Any, loc: ir.Location | None = None,
                ip: ir.InsertionPoint | None = None, **fields: Any) -> Self:
        context = builder.context_for(ip, loc, arguments)
        return made(cls, builder.build(context, cls._layout.bind(context, arguments, fields),
                                       loc, ip))

    @staticmethod
    def create(name: str, results: Iterable[ir.TypeLike] | None = None,
               operands: Iterable[ir.ValueLike] | None = None,
               attributes: Mapping[str, object] | None = None,
               successors: Iterable[ir.Block] | None = None, regions: int = 0,
               loc: ir.Location | None = None, ip: ir.InsertionPoint | None = None) -> Operation:
        """Builds any op from its parts. Without `results`, their types are inferred."""
        values = as_values(() if operands is None else operands, "operands")
        context = builder.context_for(ip, loc, values)
        layout = context._op_classes[expect(name, str, "name")]._layout
        spec = layout.generic_spec(context, results, attributes, successors)
        spec.update({"name": name, "operands": values})
        spec["region_count"] = as_count(regions, "regions")
        return builder.build(context, spec, loc, ip)

    @classmethod
    def parse(cls: type[Self], source: str | bytes | os.PathLike[str],
              context: ir.Context | None = None, *, source_name: str = "<text>") -> Self:
        """Reads and verifies the text or the bytecode of one op, which is then in no block."""
        context = context_of(context)
        _core.pl_context_set(context, _core.PL_IMPLICIT_MODULE, False)
        try:
            return made(cls, read(source, context, source_name))
        finally:
            _core.pl_context_set(context, _core.PL_IMPLICIT_MODULE, True)

    # Its parts

    @property
    def operation(self: Self) -> Self:
        """The op itself, for code that is written for MLIR's bindings."""
        return self

    opview = operation

    @property
    def location(self) -> ir.Location:
        return _core.pl_op_location(self)

    @location.setter
    def location(self, location: ir.Location) -> None:
        if hook := scope.changing_scope(self.context):
            hook.allow(self, removes=False)
        _core.pl_op_set_location(self.context, self, expect(location, ir.Location, "location"))

    @property
    def operands(self) -> OperandList:
        return OperandList(self)

    @operands.setter
    def operands(self, values: Iterable[ir.ValueLike]) -> None:
        operands = as_values(values, "operands")
        if fold := scope.fold_of(self):
            _core.pl_fold_set_operands(fold, operands)
        else:
            scope.will_change(self)
            _core.pl_op_set_operands(self.context, self, operands)

    @property
    def results(self) -> ValueList:
        count = _core.pl_op_result_count(self)
        return ValueList([_core.pl_op_result(self, i) for i in range(count)])

    @property
    def result(self) -> ir.Value:
        """Its only result."""
        if (count := _core.pl_op_result_count(self)) != 1:
            raise ValueError(f"'{self.name}' has {count} results, not one")
        return _core.pl_op_result(self, 0)

    @property
    def attributes(self) -> AttributeMap:
        return AttributeMap(self)

    properties = attributes

    @property
    def regions(self) -> tuple[ir.Region, ...]:
        return tuple(_core.pl_op_region(self, i) for i in range(_core.pl_op_region_count(self)))

    @property
    def successors(self) -> tuple[ir.Block, ...]:
        count = _core.pl_op_successor_count(self)
        return tuple(_core.pl_op_successor(self, i) for i in range(count))

    def set_successor(self, index: int, block: ir.Block) -> None:
        scope.will_change(self.parent or self)
        _core.pl_op_set_successor(self.context, self, as_int(index, "index"),
                                  expect(block, ir.Block, "block"))

    # Its place

    @property
    def block(self) -> ir.Block | None:
        return _core.pl_op_block(self)

    @property
    def parent(self) -> Operation | None:
        return _core.pl_op_parent(self)

    @property
    def next_op(self) -> Operation | None:
        return _core.pl_op_next(self)

    @property
    def prev_op(self) -> Operation | None:
        return _core.pl_op_previous(self)

    def _lineage(self) -> Iterator[Operation]:
        op: Operation | None = self
        while op is not None:
            yield op
            op = _core.pl_op_parent(op)

    def _root(self) -> Operation:
        *_, root = self._lineage()
        return root

    def _keep_alive(self, target: Operation) -> None:
        """A handle keeps alive the root that it had when it was made. After a move out of that
        root, the root keeps alive the one that the IR has moved to."""
        if (root := target._root()) is not self:
            vars(self).setdefault("_kept", set()).add(root)

    def is_ancestor(self, other: Operation) -> bool:
        """Whether `other` is this op, or is inside it."""
        return self in expect(other, Operation, "other")._lineage()

    def is_before_in_block(self, other: Operation) -> bool:
        return _core.pl_op_is_before(self, expect(other, Operation, "other"))

    def dominates(self, other: Operation) -> bool:
        return _core.pl_op_dominates(self.context, self, expect(other, Operation, "other"))

    @overload
    def walk(self, *, walk_order: WalkOrder = ...) -> Iterator[Operation]: ...

    @overload
    def walk(self, callback: Callable[[Operation], WalkResult | None],
             walk_order: WalkOrder = ...) -> None: ...

    def walk(self, callback: Callable[[Operation], WalkResult | None] | None = None,
             walk_order: WalkOrder | None = None) -> Iterator[Operation] | None:
        """Goes through the op and all that is inside it, passing over what is erased meanwhile.

        Without a callback it gives an iterator, which has parents first, as xDSL's has. A callback
        gets children first, as MLIR's does.
        """
        default = WalkOrder.PRE_ORDER if callback is None else WalkOrder.POST_ORDER
        order = expect(walk_order or default, WalkOrder, "walk_order")
        skipped: set[Operation] = set()
        ops = walk(self, order, skipped)
        if callback is None:
            return ops
        for op in ops:
            answer = as_function(callback, "callback")(op)
            if answer is WalkResult.INTERRUPT:
                break
            if answer is WalkResult.SKIP:
                skipped.add(op)
        return None

    # What it means

    def has_trait(self, trait: Trait) -> bool:
        return expect(trait, Trait, "trait") in self.traits

    @property
    def effects(self) -> Effect:
        """What it may do to memory. An op that does not say may do anything."""
        return Effect(_core.pl_op_effects(self.context, self, None) & sum(Effect))

    @property
    def symbol_name(self) -> str:
        name = _core.pl_op_attr(self, "sym_name")
        if not isinstance(name, ir.StringAttr):
            raise ValueError(f"'{self.name}' is no symbol")
        return name.value

    def lookup_symbol(self, symbol: str | ir.SymbolRefAttr) -> Operation | None:
        """Finds a symbol in the nearest symbol table, which may be this op."""
        if not isinstance(symbol, ir.SymbolRefAttr):
            symbol = ir.SymbolRefAttr.get(expect(symbol, str, "symbol"), self.context)
        is_table = self.has_trait(Trait.SYMBOL_TABLE) and self.regions[0].blocks
        start = self.regions[0].blocks[0].first_op if is_table else self
        return start and _core.pl_op_find_symbol(self.context, start, symbol)

    def verify(self) -> bool:
        """Raises MLIRError unless the op and all that is inside it are valid."""
        _core.pl_op_verify(self.context, self)
        return True

    def _raise(self, message: str) -> NoReturn:
        report = (_core.PL_SEVERITY_ERROR, self.location, f"'{self.name}' op {message}")
        raise MLIRError._from_library([report])

    # Changing it

    def clone(self: Self, ip: ir.InsertionPoint | None = None,
              mapping: ir.IRMapping | None = None) -> Self:
        """Builds a copy with all that is inside it. Without `ip`, the copy is in no block."""
        return cast(Self, builder.build_copy(self, ip, mapping))

    def erase(self) -> None:
        scope.will_remove(self)
        _core.pl_op_erase(self.context, self)

    def replace_with(self, replacement: ir.ValueLike | Iterable[ir.ValueLike]) -> None:
        """Gives the users of its results these values, or this op's results, and erases it."""
        values = as_values(replacement, "replacement")
        scope.will_remove(self)
        for result, value in zip(self.results, values):
            scope.will_rewire(result, value.type)
        _core.pl_op_replace(self.context, self, values)

    def detach_from_parent(self: Self) -> Self:
        """Takes it out of its block. It must then be inserted somewhere, or erased."""
        scope.will_remove(self)
        scope.will_change(self)
        _core.pl_op_detach(self.context, self)
        return self

    detach = detach_from_parent

    def move_before(self, other: Operation) -> None:
        ir.InsertionPoint(expect(other, Operation, "other")).insert(self)

    def move_after(self, other: Operation) -> None:
        ir.InsertionPoint.after(expect(other, Operation, "other")).insert(self)

    # Writing it

    def get_asm(self, *, print_generic_op_form: bool = False, enable_debug_info: bool = False,
                use_local_scope: bool = False, large_elements_limit: int | None = None) -> str:
        # The custom form is only for valid ops, and a verifier must not start another.
        options: _core.PlPrintOptions = {
            "generic": bool(print_generic_op_form) or is_being_verified(self),
            "debug_info": bool(enable_debug_info),
            "local_scope": bool(use_local_scope),
        }
        if large_elements_limit is not None:
            options["elides_elements"] = True
            options["most_elements"] = as_count(large_elements_limit, "large_elements_limit")
        return text_from(lambda output: _core.pl_op_print(self.context, self, options, output))

    def print(self, *, file: IO[str] | None = None, **options: Any) -> None:
        """Writes what `get_asm` gives, by default to standard output."""
        as_file(file or sys.stdout, "file").write(self.get_asm(**options).rstrip("\n") + "\n")

    def to_bytecode(self) -> bytes:
        return bytes_from(lambda output: _core.pl_op_emit_bytecode(self.context, self, output))

    def write_bytecode(self, file: IO[bytes]) -> None:
        as_file(file, "file").write(self.to_bytecode())

    def __str__(self) -> str:
        return self.get_asm().rstrip("\n")

    def __repr__(self) -> str:
        if not self.is_alive:
            return f"<erased {type(self).__name__}>"
        return f"<'{self.name}' op at {self.location}>"


def is_being_verified(op: Operation) -> bool:
    return op.context._scope is False or isinstance(op.context._scope, scope.VerifyScope)


def read(source: object, context: ir.Context, source_name: str) -> Operation:
    if isinstance(source, os.PathLike):
        return read(Path(source).read_bytes(), context, os.fspath(source))
    if not isinstance(source, (str, bytes)):
        raise wrong_type(source, "str, bytes or a path", "source")
    scope.changing_scope(context)
    op = _core.pl_op_parse(context, {"name": expect(source_name, str, "source_name"),
                                     "text": source})
    op._is_owner = True
    return op
