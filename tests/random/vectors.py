"""Statements of the vector dialect."""

from builder import I32, Builder, Shape, Statement, Type, Value, commas
from memrefs import some_memref
from tensors import some_tensor

REDUCTIONS = "add mul minsi maxui and or xor"


def vector(shape: Shape, element: str = "i32") -> Type:
    return Type(element, "vector", shape) if shape else Type(element)


def some_vector(b: Builder, most_rank: int = 3) -> Value:
    found = b.find(lambda value: value.type == vector(value.type.shape)
                   and 0 < value.type.rank <= most_rank and value.type.count <= 16)
    return found or b.value(vector(b.shape(most_rank)))


def mixed_position(b: Builder, shape: Shape, may_vary: bool) -> str:
    return commas([b.index_below(size) if may_vary and b.chance(0.3) else b.between(0, size - 1)
                   for size in shape])


def broadcast(b: Builder) -> None:
    source = some_vector(b, 2) if b.chance(0.6) else b.value(I32)
    stretched = tuple(b.between(1, 3) if size == 1 else size for size in source.type.shape)
    type = vector(b.shape(1) + stretched if b.chance(0.6) or not stretched else stretched)
    b.op(type, f"vector.broadcast {source} : {source.type} to {type}")


def extract(b: Builder, source: Value | None = None) -> None:
    source = source or some_vector(b)
    shape, depth = source.type.shape, b.between(1, source.type.rank)
    position = mixed_position(b, shape[:depth], len(shape) == 1)
    type = vector(shape[depth:], source.type.element)
    b.op(type, f"vector.extract {source}[{position}] : {type} from {source.type}")


def insert(b: Builder) -> None:
    target = some_vector(b)
    shape, depth = target.type.shape, b.between(1, target.type.rank)
    position = mixed_position(b, shape[:depth], len(shape) == 1)
    part = b.value(vector(shape[depth:]))
    b.op(target.type,
         f"vector.insert {part}, {target}[{position}] : {part.type} into {target.type}")


def shuffle(b: Builder) -> None:
    lhs = some_vector(b, 2)
    rows, *rest = lhs.type.shape
    rhs = b.value(vector((b.one_of([rows, rows, 2]), *rest)))
    mask = [b.between(0, rows + rhs.type.shape[0] - 1) for _ in range(b.between(1, 4))]
    b.op(vector((len(mask), *rest)),
         f"vector.shuffle {lhs}, {rhs} {mask} : {lhs.type}, {rhs.type}")


def transpose(b: Builder, source: Value | None = None) -> None:
    source = source or some_vector(b)
    order = b.random.sample(range(source.type.rank), source.type.rank)
    type = vector(tuple(source.type.shape[i] for i in order), source.type.element)
    b.op(type, f"vector.transpose {source}, {order} : {source.type} to {type}")


def shape_cast(b: Builder, source: Value | None = None) -> None:
    source = source or some_vector(b)
    rest, shape = source.type.count, []
    for _ in range(b.between(0, 2)):
        shape.append(b.one_of([size for size in range(1, rest + 1) if rest % size == 0]))
        rest //= shape[-1]
    type = vector((*shape, rest), source.type.element)
    b.op(type, f"vector.shape_cast {source} : {source.type} to {type}")


def extract_slice(b: Builder, source: Value | None = None) -> None:
    source = source or some_vector(b)
    shape, depth = source.type.shape, b.between(1, source.type.rank)
    sizes = [b.between(1, size) for size in shape[:depth]]
    offsets = [b.between(0, whole - size) for whole, size in zip(shape, sizes)]
    type = vector((*sizes, *shape[depth:]), source.type.element)
    b.op(type, f"vector.extract_strided_slice {source} {{offsets = {offsets}, sizes = {sizes}, "
               f"strides = {[1] * depth}}} : {source.type} to {type}")


def insert_slice(b: Builder) -> None:
    target = some_vector(b)
    shape, dropped = target.type.shape, b.between(0, target.type.rank - 1)
    sizes = [1 if i < dropped else b.between(1, size) for i, size in enumerate(shape)]
    offsets = [b.between(0, whole - size) for whole, size in zip(shape, sizes)]
    part = b.value(vector(tuple(sizes[dropped:])))
    b.op(target.type, f"vector.insert_strided_slice {part}, {target} {{offsets = {offsets}, "
                      f"strides = {[1] * part.type.rank}}} : {part.type} into {target.type}")


def elements(b: Builder) -> None:
    source = some_vector(b, 2)
    parts = b.start([I32] * source.type.count, f"vector.to_elements {source} : {source.type}")
    b.scope += parts
    if b.chance(0.7):
        first = b.between(0, len(parts) - 1) if b.chance(0.5) else 0
        type = vector((len(parts) - first,))
        b.op(type, f"vector.from_elements {commas(parts[first:])} : {type}")


def reduce(b: Builder) -> None:
    source = some_vector(b)
    kind = b.word(REDUCTIONS)
    if source.type.rank == 1:
        start = f", {b.value(I32)}" if b.chance(0.5) else ""
        b.op(I32, f"vector.reduction <{kind}>, {source}{start} : {source.type} into i32")
        return
    reduced = sorted(b.random.sample(range(source.type.rank), b.between(1, source.type.rank)))
    type = vector(tuple(size for i, size in enumerate(source.type.shape) if i not in reduced))
    b.op(type, f"vector.multi_reduction <{kind}>, {source}, {b.value(type)} {reduced} : "
               f"{source.type} to {type}")


def multiply_matrices(b: Builder) -> None:
    m, n, k = (b.between(1, 3) for _ in range(3))
    lhs, rhs, start = (b.value(vector(shape)) for shape in [(m, k), (k, n), (m, n)])
    maps = commas(f"affine_map<(m, n, k) -> ({each})>" for each in ["m, k", "k, n", "m, n"])
    b.op(start.type, f'vector.contract {{indexing_maps = [{maps}], iterator_types = ["parallel", '
                     f'"parallel", "reduction"]}} {lhs}, {rhs}, {start} : {lhs.type}, {rhs.type} '
                     f"into {start.type}")


def mask(b: Builder, shape: Shape) -> Value:
    type = vector(shape, "i1")
    if b.chance(0.3):
        return b.op(type, f"vector.constant_mask {[b.between(1, n) for n in shape]} : {type}")
    bounds = commas([b.index_below(n + 2) for n in shape])
    return b.op(type, f"vector.create_mask {bounds} : {type}")


def select_by_mask(b: Builder) -> None:
    """The mask may be a part of another, or another one transposed."""
    condition = mask(b, b.shape(3))
    if b.chance(0.7):
        b.one_of([extract, extract_slice, transpose, shape_cast])(b, condition)
        condition = b.scope[-1]
    lhs = b.value(condition.type.of("i32"))
    b.op(lhs.type,
         f"arith.select {condition}, {lhs}, {b.value(lhs.type)} : {condition.type}, {lhs.type}")


def transfer(b: Builder) -> None:
    """It may reach past the end of the dimensions that it runs along."""
    memory = some_tensor(b) if b.chance(0.6) else some_memref(b)
    whole = memory.type.shape
    is_read = b.chance(0.3)
    # mlir-opt's bufferization can lose what a write with a mask, or of a lower rank, leaves.
    is_plain = not is_read and memory.type.kind == "tensor"
    rank = len(whole) if is_plain else b.between(1, min(2, len(whole)))
    is_whole = b.chance(0.5)
    type = vector(whole[-rank:] if is_whole else tuple(b.between(1, 3) for _ in range(rank)))
    position = b.position((1,) * len(whole) if is_whole else whole)
    # mlir-opt ignores the mask of a read of a whole tensor, if the vector is written to another.
    may_mask = memory.type.kind == "memref" or (is_read and type.shape != whole)
    masked = f", {mask(b, type.shape)}" if may_mask and b.chance(0.3) else ""
    promises = is_whole and b.chance(0.5)
    in_bounds = f" {{in_bounds = [{commas(['true'] * rank)}]}}" if promises else ""
    for step in range(b.between(1, 3)):
        if is_read or (step > 0 and b.chance(0.5)):
            b.op(type, f"vector.transfer_read {memory}{position}, {b.value(I32)}{masked}"
                       f"{in_bounds} : {memory.type}, {type}")
            continue
        text = f"vector.transfer_write {b.value(type)}, {memory}{position}{masked}{in_bounds}"
        results = b.start([memory.type] if is_plain else [], f"{text} : {type}, {memory.type}")
        b.scope += results
        memory = results[0] if results and b.chance(0.7) else memory


STATEMENTS: list[Statement] = [
    broadcast, extract, extract, insert, insert, shuffle, transpose, shape_cast, extract_slice,
    insert_slice, elements, reduce, multiply_matrices, select_by_mask, transfer, transfer,
]
