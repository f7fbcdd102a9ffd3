"""Locations."""

from __future__ import annotations

from collections.abc import Iterable
from typing import Any

from pleat import _core, ir
from pleat.ir import current
from pleat.ir.arguments import as_int, as_list, context_of, expect
from pleat.ir.text import decode


class Location(_core.Handle):
    """Where an op comes from. `with location:` gives it to the ops that are built inside."""

    __slots__ = ()

    @staticmethod
    def unknown(context: ir.Context | None = None) -> Location:
        return _core.pl_location_from_parts(context_of(context), {})

    @staticmethod
    def file(filename: str, line: int, col: int, context: ir.Context | None = None) -> Location:
        return _core.pl_location_in_file(context_of(context), expect(filename, str, "filename"),
                                         as_int(line, "line"), as_int(col, "col"))

    @staticmethod
    def name(name: str, child: Location | None = None,
             context: ir.Context | None = None) -> Location:
        child = child if child is None else expect(child, Location, "child")
        return _core.pl_location_from_parts(context_of(context, child), {
            "kind": _core.PL_LOCATION_NAME, "name": expect(name, str, "name"),
            "children": [child], "child_count": 1})

    @staticmethod
    def callsite(callee: Location, frames: Iterable[Location]) -> Location:
        """`callee` as it is called from `frames`, of which the innermost comes first."""
        *inner, location = [expect(callee, Location, "callee"), *as_locations(frames, "frames")]
        for frame in reversed(inner):
            location = _core.pl_location_from_parts(callee.context, {
                "kind": _core.PL_LOCATION_CALL_SITE,
                "children": [frame, location], "child_count": 2})
        return location

    @staticmethod
    def fused(locations: Iterable[Location], metadata: ir.Attribute | None = None,
              context: ir.Context | None = None) -> Location:
        children = as_locations(locations, "locations")
        return _core.pl_location_from_parts(context_of(context, *children), {
            "kind": _core.PL_LOCATION_FUSED, "metadata": metadata,
            "children": children, "child_count": len(children)})

    @property
    def place(self) -> tuple[str, int, int] | None:
        """The first file, line and column that it holds, at any depth."""
        file: list[Any] = [None]
        line, column = [0], [0]
        has_place = _core.pl_location_place(self.context, self, file, line, column)
        return (file[0], line[0], column[0]) if has_place else None

    @property
    def label(self) -> str:
        """The name of a named location, or the file of a place."""
        return decode(_core.pl_location_parts(self.context, self)["name"])

    @property
    def children(self) -> list[Location]:
        """What it names or fuses, or a call site's callee and caller."""
        return list(_core.pl_location_parts(self.context, self)["children"])

    @property
    def attr(self) -> ir.Attribute:
        return _core.pl_attr_of_location(self.context, self)

    def emit_warning(self, message: str) -> None:
        _core.pl_report(self.context, _core.PL_SEVERITY_WARNING, self, message)

    def emit_remark(self, message: str) -> None:
        _core.pl_report(self.context, _core.PL_SEVERITY_REMARK, self, message)

    def __enter__(self) -> Location:
        current.push(self.context, location=self)
        return self

    def __exit__(self, *exception: object) -> None:
        current.pop()

    def __str__(self) -> str:
        return str(self.attr)

    def __repr__(self) -> str:
        return str(self) if self.is_alive else "<Location of a closed context>"


def as_locations(items: object, name: str) -> list[Location]:
    return [expect(item, Location, name) for item in as_list(items, name)]
