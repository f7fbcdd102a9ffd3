"""Writes the C tables that describe the API to the extension. core/shape.h defines them."""

import re

from facts import FALLIBLE_RECEIVERS, HANDLE_CLASSES, KEEPING_CALLS, LENGTHS, LONG_CALLS
from headers import Function, Headers, Member
from shapes import Shape, shape_of, shape_of_member


def identifier(c_type: str) -> str:
    return "_".join(re.findall(r"\w+", c_type.replace("*", " pointer")))


def with_result(function: Function) -> list[Member]:
    has_result = function.result != "void"
    return function.parameters + [Member("returned", function.result)] * has_result


def declare(member: Member) -> str:
    return f"{member.type} {member.name}"


class Tables:
    def __init__(self, headers: Headers) -> None:
        self.headers = headers
        self.lines = ['#include "hook.h"']
        self.written: set[str] = set()

    def shape(self, shape: Shape) -> str:
        """Gives the address of the shape, which it writes after all that it refers to."""
        if shape.type in HANDLE_CLASSES:
            return f"&shape_of_{shape.type.strip(' *')}"
        name = f"{shape.form.lower()}_{identifier(shape.type)}"
        if name not in self.written:
            self.written.add(name)
            size = {"NOTHING": "0", "HOOK": "sizeof(Trampoline)"}.get(shape.form)
            self.lines.append(f'static const Shape {name} = {{FORM_{shape.form}, "{shape.type}", '
                              f'{size or f"sizeof({shape.type})"}, {self.details(shape)}}};')
        return f"&{name}"

    def details(self, shape: Shape) -> str:
        if shape.item:
            return f".item = {self.shape(shape_of(self.headers, shape.item))}"
        if shape.form == "STRUCT":
            return f".members = {self.members(shape.type, self.headers.structs[shape.type])}"
        if shape.form == "HOOK":
            return self.hook(shape.type)
        return self.destroyer(shape.type) if shape.form == "HANDLE" else ""

    def members(self, owner: str, members: list[Member], record: str = "") -> str:
        record = record or owner
        rows = []
        for member in members:
            length = "NULL"
            if expression := LENGTHS.get(f"{owner}.{member.name}"):
                length = f"length_of_{owner}_{member.name}"
                self.lines.append(f"static size_t {length}(const void *record) "
                                  f"{{ const {record} *it = record; return {expression}; }}")
            rows.append(f'{{"{member.name}", {self.shape(shape_of_member(self.headers, member))}, '
                        f"offsetof({record}, {member.name}), {length}}}, ")
        self.lines.append(f"static const Member members_of_{owner}[] = {{{''.join(rows)}{{0}}}};")
        return f"members_of_{owner}"

    def frame(self, name: str, function: Function) -> str:
        """Writes the struct that holds a function's arguments and its result."""
        fields = "".join(f"{declare(member)}; " for member in with_result(function))
        self.lines += [f"typedef struct {{ {fields}}} frame_{name};",
                       f'_Static_assert(sizeof(frame_{name}) <= sizeof(Frame), "{name}");']
        result = self.shape(shape_of(self.headers, function.result))
        offset = "0" if function.result == "void" else f"offsetof(frame_{name}, returned)"
        return (f".members = {self.members(name, function.parameters, f'frame_{name}')}, "
                f'.result = {{"the result", {result}, {offset}}}')

    def hook(self, name: str) -> str:
        function = self.headers.hooks[name]
        details = self.frame(name, function)
        self.lines += [
            f"static const Shape hook_{name};",
            f"static {function.result} enter_{name}"
            f"({', '.join(map(declare, function.parameters))}) {{",
            f"    frame_{name} frame = {{{', '.join(p.name for p in function.parameters)}}};",
            f"    run_hook(&hook_{name}, &frame);",
            "}" if function.result == "void" else "    return frame.returned;\n}",
        ]
        field = name.partition("_")[2]
        return f'{details}, .field = "{field}", .trampoline = (Trampoline)enter_{name}'

    def destroyer(self, c_type: str) -> str:
        name = f"pl_{c_type.strip(' *').removeprefix('Pl').lower()}_destroy"
        if name not in self.headers.calls:
            return ""
        self.lines.append(f"static void call_{name}(void *handle) {{ {name}(handle); }}")
        return f".destroy = call_{name}"

    def call(self, name: str) -> str:
        function = self.headers.calls[name]
        details = self.frame(name, function)
        arguments = ", ".join(f"it->{parameter.name}" for parameter in function.parameters)
        assignment = "" if function.result == "void" else "it->returned = "
        self.lines.append(f"static void call_{name}(void *frame) "
                          f"{{ frame_{name} *it = frame; {assignment}{name}({arguments}); }}")
        may_fail = function.parameters[0].type in FALLIBLE_RECEIVERS
        return (f'{{"{name}", call_{name}, {details}, .may_fail = {may_fail:d}, '
                f".is_long = {name in LONG_CALLS:d}, .keeps = {name.startswith(KEEPING_CALLS):d}}}")

    def table(self, declaration: str, rows: list[str], end: str = "{0}") -> None:
        self.lines += [f"const {declaration}[] = {{", *(f"    {row}," for row in rows), end, "};"]


def write_tables(headers: Headers, calls: list[str], structs: list[str]) -> str:
    tables = Tables(headers)
    tables.table("Function api_functions", [tables.call(name) for name in calls])
    tables.table("Shape *const api_structs",
                 [tables.shape(shape_of(headers, name)) for name in structs], "NULL")
    tables.table("Constant api_constants",
                 [f'{{"{name}", .number = {name}}}' for name in headers.numbers] +
                 [f'{{"{name}", .text = {name}}}' for name in headers.strings])
    return "\n".join(tables.lines) + "\n"
