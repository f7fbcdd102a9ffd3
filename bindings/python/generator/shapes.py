"""Sorts the C types into the forms of core/shape.h."""

import re
from dataclasses import dataclass

from facts import HANDLE_CLASSES, NAMED_FORMS, PLAIN_TYPES
from headers import Headers, Member


@dataclass(frozen=True)
class Shape:
    type: str
    form: str
    # The C type of what a list holds, or of what a pointer points to.
    item: str = ""


def shape_of(headers: Headers, c_type: str) -> Shape:
    if c_type in PLAIN_TYPES:
        return Shape(c_type, PLAIN_TYPES[c_type][0])
    if c_type in headers.enums:
        return Shape(c_type, "UNSIGNED")
    if c_type in headers.hooks:
        return Shape(c_type, "HOOK")
    if c_type in headers.structs:
        members = headers.structs[c_type]
        if [member.name for member in members] == ["items", "count"]:
            return Shape(c_type, "LIST", shape_of(headers, members[0].type).item)
        return Shape(c_type, "STRUCT")
    if c_type in HANDLE_CLASSES or re.sub(r"^const | \*$", "", c_type) in headers.opaque_types:
        return Shape(c_type, "HANDLE")
    if pointer := re.fullmatch(r"(.*\*)const \*|const (\w+) \*", c_type):
        return Shape(c_type, "POINTER", pointer[1] or pointer[2])
    if c_type.endswith("*"):
        return Shape(c_type, "OUTPUT", c_type[:-1].strip())
    raise ValueError(f"the Python binding has no form for the type '{c_type}'")


def shape_of_member(headers: Headers, member: Member) -> Shape:
    if member.name in NAMED_FORMS:
        return Shape(member.type, NAMED_FORMS[member.name])
    return shape_of(headers, member.type)
