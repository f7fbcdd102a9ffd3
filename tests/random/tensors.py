"""Statements on tensors, whose elements are all i32."""

import math
from collections.abc import Iterable
from dataclasses import dataclass, replace

from builder import I32, INDEX, Builder, Shape, Statement, Type, Value, commas


def tensor(shape: Iterable[int], dynamic: Iterable[int] = ()) -> Type:
    return Type("i32", "tensor", tuple(shape), frozenset(dynamic))


def some_dimensions(b: Builder, rank: int) -> frozenset[int]:
    return frozenset(i for i in range(rank) if b.chance(0.3))


def some_tensor(b: Builder) -> Value:
    found = b.find(lambda value: value.type.kind == "tensor" and value.type.count <= 24)
    return found or b.value(tensor(b.shape(3)))


def mixed(b: Builder, numbers: Iterable[int], dynamic: frozenset[int]) -> str:
    return f"[{commas([b.hidden_index(n) if i in dynamic else n for i, n in enumerate(numbers)])}]"


def dynamic_sizes(b: Builder, type: Type) -> str:
    return commas([b.hidden_index(type.shape[i]) for i in sorted(type.dynamic)])


@dataclass
class Slice:
    text: str
    # The slice's own type, without a layout. It may lack a first dimension of size 1.
    type: Type


def some_slice(b: Builder, whole: Type) -> Slice:
    is_all = b.chance(0.2)
    sizes = [size if is_all else b.between(1, size) for size in whole.shape]
    strides = [b.between(1, 2) if 2 * size - 1 <= n else 1 for size, n in zip(sizes, whole.shape)]
    offsets = [b.between(0, n - 1 - (size - 1) * stride)
               for n, size, stride in zip(whole.shape, sizes, strides)]
    dynamic = some_dimensions(b, whole.rank)
    text = " ".join([mixed(b, offsets, some_dimensions(b, whole.rank)), mixed(b, sizes, dynamic),
                     mixed(b, strides, some_dimensions(b, whole.rank))])
    # mlir-opt can crash on a subview if there is a choice of the dimension to leave out.
    if whole.rank > 1 and sizes[0] == 1 and 1 not in sizes[1:] and 0 not in dynamic:
        sizes, dynamic = sizes[1:], frozenset(i - 1 for i in dynamic)
    return Slice(text, Type("i32", whole.kind, tuple(sizes), dynamic))


def cast(b: Builder) -> None:
    source = some_tensor(b)
    type = replace(source.type, dynamic=some_dimensions(b, source.type.rank))
    b.op(type, f"tensor.cast {source} : {source.type} to {type}")


def dim(b: Builder) -> None:
    source = some_tensor(b)
    which = b.index(b.between(0, source.type.rank - 1))
    b.op(INDEX, f"tensor.dim {source}, {which} : {source.type}")


def extract(b: Builder) -> None:
    source = some_tensor(b)
    b.op(I32, f"tensor.extract {source}{b.position(source.type.shape)} : {source.type}")


def insert(b: Builder) -> None:
    target = some_tensor(b)
    position = b.position(target.type.shape)
    b.op(target.type, f"tensor.insert {b.value(I32)} into {target}{position} : {target.type}")


def slices(b: Builder) -> None:
    """One slice is often taken or replaced several times, which is what the folds look for."""
    whole = some_tensor(b)
    part = some_slice(b, whole.type)
    for _ in range(b.between(1, 3)):
        if b.chance(0.5):
            b.op(part.type,
                 f"tensor.extract_slice {whole}{part.text} : {whole.type} to {part.type}")
        else:
            b.op(whole.type, f"tensor.insert_slice {b.value(part.type)} into {whole}{part.text} : "
                             f"{part.type} into {whole.type}")
        whole = b.value(whole.type)


def collapsed(type: Type, first: int) -> tuple[Type, list[list[int]]]:
    """The type with the dimensions `first` and `first + 1` as one, and the groups that say so."""
    groups = [[i] for i in range(type.rank)]
    groups[first:first + 2] = [[first, first + 1]]
    shape = tuple(math.prod(type.shape[i] for i in group) for group in groups)
    dynamic = frozenset(i for i, group in enumerate(groups) if type.dynamic.intersection(group))
    return replace(type, shape=shape, dynamic=dynamic), groups


def reshape(b: Builder, source: Value) -> None:
    """Also for a memref without a layout."""
    old = source.type
    if old.rank == 3 or (old.rank == 2 and b.chance(0.6)):
        type, groups = collapsed(old, b.between(0, old.rank - 2))
        b.op(type, f"{old.kind}.collapse_shape {source} {groups} : {old} into {type}")
        return
    split = b.between(0, old.rank - 1)
    size = old.shape[split]
    outer = b.one_of([n for n in range(1, size + 1) if size % n == 0])
    shape: Shape = (*old.shape[:split], outer, size // outer, *old.shape[split + 1:])
    dynamic = frozenset(i + (b.between(0, 1) if i == split else i > split) for i in old.dynamic)
    type = replace(old, shape=shape, dynamic=dynamic)
    b.op(type, f"{old.kind}.expand_shape {source} {collapsed(type, split)[1]} output_shape "
               f"{mixed(b, shape, dynamic)} : {old} into {type}")


def reshape_tensor(b: Builder) -> None:
    reshape(b, some_tensor(b))
    for _ in range(b.between(0, 2)):
        reshape(b, b.scope[-1])


def index_region(b: Builder, rank: int, closing: str) -> None:
    indices = [b.fresh(INDEX) for _ in range(rank)]
    b.line(f"^each({commas(f'{index.name}: index' for index in indices)}):")
    with b.region(indices, closing):
        if b.chance(0.5):
            b.op(I32, f"arith.index_cast {b.one_of(indices)} : index to i32")
        b.line(f"tensor.yield {b.value(I32)} : i32")


def pad(b: Builder) -> None:
    source = some_tensor(b)
    rank = source.type.rank
    low, high = ([b.one_of([0, 0, 1]) for _ in range(rank)] for _ in range(2))
    dynamic = some_dimensions(b, rank)
    type = tensor(map(sum, zip(source.type.shape, low, high)), source.type.dynamic | dynamic)
    results = b.start([type], f"tensor.pad {source} low{mixed(b, low, dynamic)} high{high} {{")
    index_region(b, rank, f"}} : {source.type} to {type}")
    b.scope += results


def generate(b: Builder) -> None:
    shape = b.shape(2)
    type = tensor(shape, some_dimensions(b, len(shape)))
    results = b.start([type], f"tensor.generate {dynamic_sizes(b, type)} {{")
    index_region(b, type.rank, f"}} : {type}")
    b.scope += results


def concat(b: Builder) -> None:
    first = some_tensor(b)
    along = b.between(0, first.type.rank - 1)
    parts = [first] + [b.value(first.type) for _ in range(b.between(0, 2))]
    shape = [size * len(parts) if i == along else size for i, size in enumerate(first.type.shape)]
    type = tensor(shape, first.type.dynamic)
    types = commas(part.type for part in parts)
    b.op(type, f"tensor.concat dim({along}) {commas(parts)} : ({types}) -> {type}")


def empty(b: Builder, type: Type) -> str:
    """An operand for `outs`. It stays out of scope, since its elements are undefined."""
    value = b.op(type, f"tensor.empty({dynamic_sizes(b, type)}) : {type}")
    b.scope.pop()
    return f"outs({value} : {type})"


def linalg(b: Builder) -> None:
    source = some_tensor(b)
    type = source.type
    kind = b.between(0, 4)
    if kind == 0:
        b.op(type, f"linalg.fill ins({b.value(I32)} : i32) {empty(b, type)} -> {type}")
    elif kind == 1:
        inputs = f"ins({source}, {b.value(type)} : {type}, {type})"
        b.op(type, f"linalg.{b.word('add sub mul max')} {inputs} {empty(b, type)} -> {type}")
    elif kind == 2 and type.rank < 3:
        added = b.between(0, type.rank)
        wider = tensor((*type.shape[:added], 2, *type.shape[added:]),
                       (i + (i >= added) for i in type.dynamic))
        b.op(wider,
             f"linalg.broadcast ins({source} : {type}) {empty(b, wider)} dimensions = [{added}]")
    else:
        order = b.random.sample(range(type.rank), type.rank)
        turned = tensor((type.shape[i] for i in order), map(order.index, type.dynamic))
        b.op(turned,
             f"linalg.transpose ins({source} : {type}) {empty(b, turned)} permutation = {order}")


STATEMENTS: list[Statement] = [
    cast, dim, extract, insert, slices, slices, reshape_tensor, reshape_tensor, pad, generate,
    concat, linalg, linalg,
]
