"""Statements on memrefs of i32. Each is filled when it is allocated, and none is freed."""

from dataclasses import replace

from arithmetic import affine_dimension
from builder import BOOL, I32, INDEX, Builder, Statement, Type, Value, commas, most_general
from tensors import dynamic_sizes, reshape, some_dimensions, some_slice


def allocate(b: Builder, type: Type) -> Value:
    return b.op(type, f"memref.alloc({dynamic_sizes(b, type)}) : {type}")


def some_memref(b: Builder) -> Value:
    found = b.find(lambda value: value.type.kind == "memref")
    if found:
        return found
    shape = b.shape(2)
    memory = allocate(b, Type("i32", "memref", shape, some_dimensions(b, len(shape))))
    b.line(f"linalg.fill ins({b.value(I32)} : i32) outs({memory} : {memory.type})")
    for _ in range(b.between(0, 3)):
        store_in(b, memory)
    return memory


def store_in(b: Builder, memory: Value) -> None:
    b.line(f"memref.store {b.value(I32)}, {memory}{b.position(memory.type.shape)} : {memory.type}")


def store(b: Builder) -> None:
    store_in(b, some_memref(b))


def load(b: Builder) -> None:
    """The same place may be read again after another statement, for CSE to get right."""
    memory = some_memref(b)
    text = f"memref.load {memory}{b.position(memory.type.shape)} : {memory.type}"
    b.op(I32, text)
    if b.chance(0.5):
        b.one_of([store, *b.statements])(b)
        b.op(I32, text)


def affine_access(b: Builder) -> None:
    memory = some_memref(b)
    subscripts = commas([f"({affine_dimension(b)} * {b.between(1, 3)} + {affine_dimension(b)}) "
                         f"mod {size}" for size in memory.type.shape])
    if b.chance(0.5):
        b.op(I32, f"affine.load {memory}[{subscripts}] : {memory.type}")
    else:
        b.line(f"affine.store {b.value(I32)}, {memory}[{subscripts}] : {memory.type}")


def dim(b: Builder) -> None:
    memory = some_memref(b)
    which = b.index(b.between(0, memory.type.rank - 1))
    b.op(INDEX, f"memref.dim {memory}, {which} : {memory.type}")


def with_unknown_layout(b: Builder, memory: Value) -> Value:
    type = replace(memory.type, layout=most_general(memory.type).layout)
    return b.op(type, f"memref.cast {memory} : {memory.type} to {type}")


def cast(b: Builder) -> None:
    memory = some_memref(b)
    type = replace(memory.type, dynamic=some_dimensions(b, memory.type.rank))
    b.op(type, f"memref.cast {memory} : {memory.type} to {type}")


def subview(b: Builder) -> None:
    """Canonicalization is left to work out the strides."""
    memory = with_unknown_layout(b, some_memref(b))
    part = some_slice(b, memory.type)
    type = replace(part.type, layout=most_general(part.type).layout)
    b.op(type, f"memref.subview {memory}{part.text} : {memory.type} to {type}")


def copy(b: Builder) -> Value:
    source = some_memref(b)
    target = allocate(b, replace(source.type, layout=""))
    b.line(f"memref.copy {source}, {target} : {source.type} to {target.type}")
    return target


def reshape_memref(b: Builder) -> None:
    memory = some_memref(b)
    if not memory.type.layout:
        reshape(b, memory)


def metadata(b: Builder) -> None:
    memory = some_memref(b)
    types = [Type("i32", "memref"), *[INDEX] * (1 + 2 * memory.type.rank)]
    text = f"memref.extract_strided_metadata {memory} : {memory.type} -> {commas(types)}"
    # The stride of a dimension of size 1 may be anything, so only offset and sizes are used.
    b.scope += b.start(types, text)[1:2 + memory.type.rank]


def transpose(b: Builder) -> None:
    memory = with_unknown_layout(b, some_memref(b))
    for _ in range(b.between(1, 2)):
        old = memory.type
        order = b.random.sample(range(old.rank), old.rank)
        type = replace(old, shape=tuple(old.shape[i] for i in order),
                       dynamic=frozenset(map(order.index, old.dynamic)))
        dims, turned = (commas(f"d{i}" for i in each) for each in (range(old.rank), order))
        memory = b.op(type, f"memref.transpose {memory} ({dims}) -> ({turned}) : {old} to {type}")


def variables(b: Builder) -> None:
    """A stack slot that is written around other statements, for sroa and mem2reg to take."""
    size = b.between(1, 3)
    type = Type("i32", "memref", (size,))
    slot, = b.start([type], f"memref.alloca() : {type}")
    for at in range(size):
        b.line(f"memref.store {b.value(I32)}, {slot}[{b.index(at)}] : {type}")
    for _ in range(b.between(1, 3)):
        place = f"{slot}[{b.index(b.between(0, size - 1))}] : {type}"
        if b.chance(0.2):
            b.start([], f"scf.if {b.value(BOOL)} {{")
            with b.region([]):
                b.line(f"memref.store {b.value(I32)}, {place}")
        else:
            b.line(f"memref.store {b.value(I32)}, {place}")
        b.op(I32, f"memref.load {slot}[{b.index(b.between(0, size - 1))}] : {type}")


STATEMENTS: list[Statement] = [
    store, load, load, affine_access, dim, cast, subview, subview, copy, reshape_memref, metadata,
    transpose, variables,
]
