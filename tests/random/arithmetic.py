"""Statements of arith, math, index and affine arithmetic. None can be poison or undefined."""

import math

from builder import BOOL, F32, INDEX, WIDTHS, Builder, Shape, Statement, Type, Value, commas

PREDICATES = "eq ne slt sle sgt sge ult ule ugt uge"


def some_integer(b: Builder) -> Value:
    """A scalar or a vector, of more than one bit."""
    found = b.find(lambda value: value.type.kind in ("scalar", "vector")
                   and WIDTHS.get(value.type.element, 1) > 1)
    return found or b.value(Type(b.word("i8 i32 i64 index")))


def binary(b: Builder, name: str, lhs: Value, rhs: Value) -> Value:
    return b.op(lhs.type, f"arith.{name} {lhs}, {rhs} : {lhs.type}")


def cast(b: Builder, name: str, source: Value, element: str) -> Value:
    type = source.type.of(element)
    return b.op(type, f"arith.{name} {source} : {source.type} to {type}")


def total(b: Builder) -> None:
    lhs = some_integer(b)
    name = b.word("addi addi subi subi muli andi ori xori maxsi maxui minsi minui")
    binary(b, name, lhs, b.value(lhs.type))


def partial(b: Builder) -> None:
    """A division or a shift, by a number from 1 to 7."""
    lhs = some_integer(b)
    if b.chance(0.6):
        rhs = b.constant(lhs.type, b.between(1, 7))
    else:
        low_bits = binary(b, "andi", b.value(lhs.type), b.constant(lhs.type, 7))
        rhs = binary(b, "ori", low_bits, b.constant(lhs.type, 1))
    binary(b, b.word("divsi divui remsi remui floordivsi ceildivui shli shrsi shrui"), lhs, rhs)


def without_overflow(b: Builder) -> None:
    value = cast(b, "extsi", b.value(Type("i8")), "i32")
    for _ in range(b.between(1, 3)):
        operands = [value, b.constant(value.type, b.between(-9, 9))]
        b.random.shuffle(operands)
        name = b.word("addi subi muli")
        value = b.op(value.type, f"arith.{name} {commas(operands)} overflow<nsw> : i32")


def extended(b: Builder) -> None:
    type = Type(b.word("i8 i32 i64"))
    operands = commas([b.value(type), b.value(type)])
    if b.chance(0.3):
        b.scope += b.start([type, BOOL], f"arith.addui_extended {operands} : {type}, i1")
    else:
        name = b.word("mulsi mului")
        b.scope += b.start([type, type], f"arith.{name}_extended {operands} : {type}")


def resize(b: Builder) -> None:
    source = some_integer(b)
    old = source.type.element
    new = b.one_of([element for element in ("i8", "i32", "i64", "index") if element != old])
    if "index" in (old, new):
        cast(b, b.word("index_cast index_castui"), source, new)
    else:
        cast(b, "trunci" if WIDTHS[new] < WIDTHS[old] else b.word("extsi extui"), source, new)


def compare(b: Builder) -> Value:
    lhs = some_integer(b)
    text = f"arith.cmpi {b.word(PREDICATES)}, {lhs}, {b.value(lhs.type)} : {lhs.type}"
    return b.op(lhs.type.of("i1"), text)


def choose(b: Builder) -> None:
    condition = compare(b) if b.chance(0.6) else b.value(BOOL)
    type = condition.type.of(b.word("i1 i8 i32 i32 index"))
    operands = commas([condition, b.value(type), b.value(type)])
    b.op(type, f"arith.select {operands} : {condition.type}, {type}")


def logic(b: Builder) -> None:
    value = binary(b, b.word("andi ori xori"), b.value(BOOL), b.value(BOOL))
    if b.chance(0.3):
        cast(b, b.word("extsi extui"), value, "i32")


def bits(b: Builder) -> None:
    type = Type(b.word("i8 i32 i64"))
    b.op(type, f"math.{b.word('absi ctlz cttz ctpop')} {b.value(type)} : {type}")


def floats(b: Builder) -> None:
    lhs, rhs = b.value(F32), b.value(F32)
    kind = b.between(0, 5)
    if kind == 0:
        cast(b, b.word("sitofp uitofp"), b.value(Type(b.word("i8 i32 i64"))), "f32")
    elif kind == 1:
        b.op(F32, f"{b.word('arith.negf math.absf math.floor math.ceil')} {lhs} : f32")
    elif kind == 2:
        predicate = b.word("oeq one olt ole ogt oge ord ueq une ult ule ugt uge uno")
        b.op(BOOL, f"arith.cmpf {predicate}, {lhs}, {rhs} : f32")
    else:
        binary(b, b.word("addf subf mulf divf maximumf minimumf"), lhs, rhs)


def indices(b: Builder) -> None:
    operands = commas([b.value(INDEX), b.value(INDEX)])
    if b.chance(0.3):
        b.op(BOOL, f"index.cmp {b.word(PREDICATES)}({operands})")
    else:
        b.op(INDEX, f"index.{b.word('add sub mul maxs maxu mins minu and or xor')} {operands}")


# Affine maps have the dimensions d0 and d1 and the symbol s0.


def affine_expression(b: Builder, depth: int = 2) -> str:
    if depth == 0 or b.chance(0.15):
        return b.one_of(["d0", "d0", "d1", "s0", str(b.between(-6, 6))])
    lhs = affine_expression(b, depth - 1)
    symbol = b.word("+ + - * floordiv ceildiv mod")
    if symbol in "+-":
        return f"({lhs} {symbol} {affine_expression(b, depth - 1)})"
    return f"({lhs} {symbol} {b.one_of([1, 2, 2, 3, 4, 6, -2 if symbol == '*' else 8])})"


def affine_dimension(b: Builder) -> Value:
    return b.find(lambda value: value.is_affine) or b.index(b.between(-4, 9))


def affine_operands(b: Builder) -> str:
    symbol = b.one_of(["%small", "%zero", b.index(b.between(-3, 5))])
    return f"({affine_dimension(b)}, {affine_dimension(b)})[{symbol}]"


def affine_map(b: Builder, results: list[str]) -> str:
    return f"affine_map<(d0, d1)[s0] -> ({commas(results)})>{affine_operands(b)}"


def affine_apply(b: Builder) -> None:
    value = b.op(INDEX, f"affine.apply {affine_map(b, [affine_expression(b, 3)])}")
    # Each step may multiply by some hundreds, so a chain must be short not to overflow.
    value.is_affine = sum(other.is_affine for other in b.scope) < 7


def affine_bound(b: Builder) -> None:
    results = [affine_expression(b) for _ in range(b.between(1, 3))]
    b.op(INDEX, f"affine.{b.word('min max')} {affine_map(b, results)}")


def basis(b: Builder, shape: Shape) -> str:
    return commas([b.index(size) if b.chance(0.2) else size for size in shape])


def join_digits(b: Builder, digits: list[Value], shape: Shape) -> Value:
    disjoint = b.one_of(["", "disjoint "])
    text = f"affine.linearize_index {disjoint}[{commas(digits)}] by ({basis(b, shape)}) : index"
    number = b.op(INDEX, text)
    number.bound = math.prod(shape)
    return number


def split_digits(b: Builder, number: Value, shape: Shape) -> list[Value]:
    types = [INDEX] * len(shape)
    text = f"affine.delinearize_index {number} into ({basis(b, shape)}) : {commas(types)}"
    digits = b.start(types, text)
    for digit, size in zip(digits, shape):
        digit.bound = size
    b.scope += digits
    return digits


def linearize(b: Builder) -> None:
    """A number is split and joined in turn, in bases that may share a part."""
    shape = b.shape(3)
    digits = [b.index_below(size) for size in shape]
    for _ in range(b.between(1, 2)):
        if b.chance(0.3):
            shape, digits = (*shape, 3), [*digits, b.index_below(3)]
        number = join_digits(b, digits, shape)
        shape = b.one_of([shape, shape[::-1], (math.prod(shape[:2]), *shape[2:]),
                          (*shape[:-1], 2, 2) if shape[-1] == 4 else shape])
        digits = split_digits(b, number, shape)


STATEMENTS: list[Statement] = [
    total, total, total, partial, without_overflow, extended, resize, compare, choose, logic, bits,
    floats, indices, affine_apply, affine_apply, affine_bound, linearize,
]
