"""Writes the types of the extension's calls, with which mypy holds the package to the headers."""

import keyword

from facts import HANDLE_CLASSES, PLAIN_TYPES
from headers import Headers, Member
from shapes import Shape, shape_of, shape_of_member

HIDDEN_FORMS = ("VERSION", "USER_DATA")
NULLABLE_FORMS = ("HANDLE", "MIXED", "TEXT", "POINTER", "HOOK")


class Stub:
    def __init__(self, headers: Headers) -> None:
        self.headers = headers
        self.lines: list[str] = []
        self.structs: set[str] = set()

    def python_type(self, shape: Shape, is_input: bool) -> str:
        """What C gives may be null. `| Any` says so without asking for a check at each use."""
        null = " | None" if is_input else " | Any"
        return self.bare_type(shape, is_input) + (null if shape.form in NULLABLE_FORMS else "")

    def bare_type(self, shape: Shape, is_input: bool) -> str:
        if shape.form == "STRING" and is_input:
            return "str | bytes"
        if shape.type in PLAIN_TYPES:
            return PLAIN_TYPES[shape.type][1]
        if shape.form == "HANDLE":
            return HANDLE_CLASSES.get(shape.type, "Handle")
        if shape.form == "STRUCT":
            return self.struct(shape.type) if is_input else "dict[str, Any]"
        if shape.item:
            return self.sequence_type(shape, is_input)
        others = {"HOOK": "Callable[..., object]", "METHODS": "tuple[str, Mapping[str, object]]"}
        return others.get(shape.form, "int")

    def sequence_type(self, shape: Shape, is_input: bool) -> str:
        item_shape = shape_of(self.headers, shape.item)
        item = self.python_type(item_shape, is_input)
        if shape.form == "OUTPUT":
            return "list[Any]"
        if shape.form == "POINTER" and item_shape.form == "STRUCT":
            return f"{item} | Sequence[{item}]" if is_input else item
        return f"Sequence[{item}]" if is_input else f"list[{item}]"

    def declarations(self, members: list[Member]) -> list[str]:
        shapes = {member.name: shape_of_member(self.headers, member) for member in members}
        return [f"{name}{'_' * keyword.iskeyword(name)}: {self.python_type(shape, True)}"
                for name, shape in shapes.items() if shape.form not in HIDDEN_FORMS]

    def struct(self, name: str) -> str:
        if name not in self.structs:
            self.structs.add(name)
            fields = self.declarations(self.headers.structs[name])
            self.lines += [f"class {name}(TypedDict, total=False):", *(f"    {f}" for f in fields)]
        return name

    def call(self, name: str) -> None:
        function = self.headers.calls[name]
        parameters = ", ".join(self.declarations(function.parameters))
        result = self.python_type(shape_of(self.headers, function.result), is_input=False)
        self.lines.append(f"def {name}({parameters}, /) -> {result}: ...")


def write_stub(headers: Headers, calls: list[str], structs: list[str]) -> str:
    stub = Stub(headers)
    for name in structs:
        stub.struct(name)
    for name in calls:
        stub.call(name)
    stub.lines += [f"{name}: int" for name in headers.numbers]
    stub.lines += [f"{name}: str" for name in headers.strings]
    return "\n".join(stub.lines) + "\n"
