"""Writes the text of one function, and keeps track of the values that are in scope."""

import math
import random
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, replace
from typing import TypeVar

Item = TypeVar("Item")
Shape = tuple[int, ...]


def commas(items: Iterable[object]) -> str:
    return ", ".join(map(str, items))


@dataclass(frozen=True)
class Type:
    """`shape` holds the true sizes, also of the dimensions that are written as `?`."""

    element: str
    kind: str = "scalar"
    shape: Shape = ()
    dynamic: frozenset[int] = frozenset()
    layout: str = ""

    def __str__(self) -> str:
        if self.kind == "scalar":
            return self.element
        sizes = "".join("?x" if i in self.dynamic else f"{n}x" for i, n in enumerate(self.shape))
        return f"{self.kind}<{sizes}{self.element}{self.layout}>"

    @property
    def rank(self) -> int:
        return len(self.shape)

    @property
    def count(self) -> int:
        return math.prod(self.shape)

    def of(self, element: str) -> "Type":
        return replace(self, element=element)


BOOL, I32, INDEX, F32 = Type("i1"), Type("i32"), Type("index"), Type("f32")
WIDTHS = {"i1": 1, "i8": 8, "i32": 32, "i64": 64, "index": 64}
FLOATS = ["0.0", "-0.0", "1.0", "-1.0", "2.0", "0.1", "-2.5", "3.0e38", "1.0e-40", "0x7F800000",
          "0xFF800000", "0x7FC00000"]


@dataclass(eq=False)
class Value:
    name: str
    type: Type
    is_used: bool = False
    # For an index that is known to be at least 0 and below this.
    bound: int | None = None
    # Whether it is small, and may be an operand of an affine op.
    is_affine: bool = False

    def __str__(self) -> str:
        self.is_used = True
        return self.name


def typed(values: Sequence[Value]) -> str:
    return f"{commas(values)} : {commas(value.type for value in values)}" if values else ""


Statement = Callable[["Builder"], object]


class Builder:
    def __init__(self, seed: int, statements: Sequence[Statement]) -> None:
        self.random = random.Random(seed)
        # A few kinds at a time meet each other far more often than all of them would.
        self.statements = self.random.sample(statements, self.random.randint(3, 9))
        self.lines: list[str] = []
        self.scope: list[Value] = []
        self.name_count = 0
        self.depth = 0
        # The types for which the module needs a function that prints them.
        self.shown: set[Type] = set()

    # Choosing

    def chance(self, probability: float) -> bool:
        return self.random.random() < probability

    def between(self, least: int, most: int) -> int:
        return self.random.randint(least, most)

    def one_of(self, items: Sequence[Item]) -> Item:
        return self.random.choice(items)

    def word(self, words: str) -> str:
        return self.one_of(words.split())

    def shape(self, most_rank: int) -> Shape:
        rank = self.between(1, most_rank)
        return tuple(self.between(1, 4 if rank < 3 else 2) for _ in range(rank))

    def find(self, test: Callable[[Value], bool]) -> Value | None:
        """Mostly one of the latest values that pass the test; at times none."""
        found = [value for value in self.scope if test(value)]
        if not found or self.chance(0.15):
            return None
        return self.one_of(found[-2:] if self.chance(0.6) else found)

    # Writing

    def line(self, text: str) -> None:
        self.lines.append("  " * (self.depth + 1) + text)

    def fresh(self, type: Type) -> Value:
        self.name_count += 1
        return Value(f"%v{self.name_count}", type)

    def op(self, type: Type, text: str) -> Value:
        value = self.fresh(type)
        self.line(f"{value.name} = {text}")
        self.scope.append(value)
        return value

    def start(self, types: Sequence[Type], text: str) -> list[Value]:
        """Writes an op's first line. The caller puts the results in scope where the op ends."""
        results = [self.fresh(type) for type in types]
        self.line(f"{commas(value.name for value in results)} = {text}" if results else text)
        return results

    @contextmanager
    def region(self, arguments: Sequence[Value], closing: str = "}") -> Iterator[None]:
        outer = self.scope
        self.scope = [*outer, *arguments]
        self.depth += 1
        yield
        self.depth -= 1
        self.scope = outer
        self.line(closing)

    def fill(self, most_statements: int) -> None:
        for _ in range(self.between(0, most_statements if self.depth < 3 else 0)):
            self.one_of(self.statements)(self)

    # Values

    def literal(self, element: str) -> str:
        if element == "f32":
            return self.one_of(FLOATS)
        if element == "i1":
            return self.word("true false")
        half = 1 << (WIDTHS[element] - 1)
        edges = [0, 0, 1, 1, -1, 2, half - 1, 1 - half]
        return str(self.one_of(edges) if self.chance(0.5) else self.between(-100, 100))

    def constant(self, type: Type, literal: object) -> Value:
        if type.kind != "scalar":
            return self.op(type, f"arith.constant dense<{literal}> : {type}")
        return self.op(type, f"arith.constant {literal}" + ("" if type == BOOL else f" : {type}"))

    def elements(self, element: str, shape: Shape) -> str:
        if not shape:
            return self.literal(element)
        return f"[{commas(self.elements(element, shape[1:]) for _ in range(shape[0]))}]"

    def value(self, type: Type) -> Value:
        """A scalar, a vector or a tensor of just this type."""
        found = self.find(lambda value: value.type == type)
        if found:
            return found
        if type.dynamic:
            source = self.value(replace(type, dynamic=frozenset()))
            return self.op(type, f"tensor.cast {source} : {source.type} to {type}")
        if type.kind != "scalar" and type.count <= 12 and self.chance(0.5):
            elements = [self.value(Type(type.element)) for _ in range(type.count)]
            return self.op(type, f"{type.kind}.from_elements {commas(elements)} : {type}")
        shape = type.shape if self.chance(0.7) else ()
        return self.constant(type, self.elements(type.element, shape))

    def index(self, number: int) -> Value:
        value = self.constant(INDEX, number)
        value.bound = number + 1 if number >= 0 else None
        return value

    def hidden_index(self, number: int) -> Value:
        """An index with this value, which folding may or may not find out."""
        if self.chance(0.5):
            return self.index(number)
        return self.op(INDEX, f"arith.addi %zero, {self.index(number)} : index")

    def index_below(self, bound: int) -> Value:
        found = self.find(lambda value: value.bound is not None and value.bound <= bound)
        if found and self.chance(0.7):
            return found
        if self.chance(0.6):
            return self.index(self.between(0, bound - 1))
        value = self.op(INDEX, f"arith.remui {self.value(INDEX)}, {self.index(bound)} : index")
        value.bound = bound
        return value

    def position(self, shape: Shape) -> str:
        return f"[{commas([self.index_below(size) for size in shape])}]"

    def show(self, value: Value) -> None:
        """Prints the value. One function serves all tensors, or all memrefs, of a rank."""
        type = value.type
        if type.kind in ("tensor", "memref"):
            type = most_general(type)
            value = self.op(type, f"{type.kind}.cast {value} : {value.type} to {type}")
            self.scope.pop()
        self.shown.add(type)
        self.line(f"func.call {show_function(type)}({value}) : ({type}) -> ()")


def most_general(type: Type) -> Type:
    layout = f", strided<[{commas('?' * type.rank)}], offset: ?>" if type.kind == "memref" else ""
    return Type(type.element, type.kind, (0,) * type.rank, frozenset(range(type.rank)), layout)


def show_function(type: Type) -> str:
    return "_".join(["@show", type.kind, *map(str, type.shape), type.element])
