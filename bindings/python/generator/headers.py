"""Reads the declarations of Pleat's public headers.

The headers keep to a small part of C. The compiler checks all that is made of this reading, since
the generated code includes the same headers.
"""

import re
from dataclasses import dataclass, field
from pathlib import Path


@dataclass(frozen=True)
class Member:
    """A field of a struct, or a parameter."""

    name: str
    type: str


@dataclass(frozen=True)
class Function:
    result: str
    parameters: list[Member]


@dataclass
class Headers:
    opaque_types: set[str] = field(default_factory=set)
    enums: set[str] = field(default_factory=set)
    numbers: list[str] = field(default_factory=list)
    strings: list[str] = field(default_factory=list)
    structs: dict[str, list[Member]] = field(default_factory=dict)
    calls: dict[str, Function] = field(default_factory=dict)
    # A function pointer in a struct gets a type of its own, such as `PlPattern_rewrite`.
    hooks: dict[str, Function] = field(default_factory=dict)


def read_members(declaration: str) -> list[Member]:
    """`uint32_t line, column` declares two."""
    match = re.fullmatch(r"(.*?)(\w+(?:, \w+)*)", declaration.strip())
    assert match, declaration
    return [Member(name, match[1].strip()) for name in match[2].split(", ")]


def read_function(result: str, parameters: str) -> Function:
    declarations = [] if parameters == "void" else parameters.split(",")
    return Function(result.strip(), [read_members(text)[0] for text in declarations])


def read_struct(headers: Headers, name: str, body: str) -> list[Member]:
    members = []
    for declaration in body.split(";")[:-1]:
        if match := re.fullmatch(r"(.*)\(\*(\w+)\)\((.*)\)", declaration.strip()):
            field_name, hook = match[2], read_function(match[1], match[3])
        elif (declared := read_members(declaration))[0].type in headers.hooks:
            field_name, hook = declared[0].name, headers.hooks[declared[0].type]
        else:
            members += declared
            continue
        members.append(Member(field_name, f"{name}_{field_name}"))
        headers.hooks[members[-1].type] = hook
    return members


def read_headers(folder: Path) -> Headers:
    text = "".join(path.read_text(encoding="utf-8") for path in sorted(folder.glob("*.h")))
    headers = Headers(numbers=["PL_DYNAMIC"], strings=re.findall(r'#define (\w+) "', text))
    text = re.sub(r"//.*|^#.*", "", text.replace("\\\n", ""), flags=re.MULTILINE)
    text = " ".join(text.split())

    headers.opaque_types.update(re.findall(r"typedef (?:const )?struct \w+ (\w+);", text))
    for name, body in re.findall(r"\benum (\w*) ?\{(.*?)\}", text):
        headers.enums.add(name)
        headers.numbers += re.findall(r"(?:^|,) (PL_\w+)", body)
    for result, name, parameters in re.findall(r"typedef ([\w *]+)\(\*(\w+)\)\((.*?)\);", text):
        headers.hooks[name] = read_function(result, parameters)
    for name, body in re.findall(r"typedef struct (\w+) \{(.*?)\}", text):
        headers.structs[name] = read_struct(headers, name, body)
    for result, name, parameters in re.findall(r"PL_API ([\w *]+?)(\w+)\((.*?)\);", text):
        headers.calls[name] = read_function(result, parameters)
    return headers
