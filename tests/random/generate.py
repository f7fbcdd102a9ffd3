#!/usr/bin/env python3
"""Writes a module of well-defined random programs: `generate.py SEED...`.

Its `main` runs each program twice, after a line with the program's seed. A program depends on its
seed alone, and not on the others in the module.
"""

import sys
from collections.abc import Iterable, Iterator, Sequence

import arithmetic
import control
import memrefs
import tensors
import vectors
from builder import BOOL, F32, I32, INDEX, Builder, Statement, Type, Value, commas, show_function

Themes = Sequence[Sequence[Statement]]
THEMES: Themes = [
    arithmetic.STATEMENTS,
    arithmetic.STATEMENTS + control.STATEMENTS * 2,
    vectors.STATEMENTS,
    tensors.STATEMENTS + [vectors.transfer, control.scf_for, control.scf_if],
    memrefs.STATEMENTS + control.STATEMENTS,
    arithmetic.STATEMENTS + control.STATEMENTS + vectors.STATEMENTS + tensors.STATEMENTS
    + memrefs.STATEMENTS,
]
ARGUMENT_TYPES = [BOOL, BOOL, Type("i8"), Type("i64"), F32, INDEX, I32, I32]
# `main` prints this number, and then the seed, before each program.
MARKER = 7777777777


def program(seed: int, shown: set[Type], themes: Themes) -> Iterator[str]:
    """@program_SEED, and @run_SEED, which calls it. %zero and %small are what their names say."""
    b = Builder(seed, themes[seed % len(themes)])
    small = Value("%small", INDEX, bound=4, is_affine=True)
    b.scope = [Value("%zero", INDEX, bound=1), small, *map(b.fresh, ARGUMENT_TYPES)]
    arguments = list(b.scope)
    for _ in range(b.between(2, 4)):
        b.fill(6)
        if b.chance(0.2):
            b.one_of([control.add_blocks, control.add_block_loop])(b)
    for value in b.scope[len(arguments):]:
        if b.chance(0.1 if value.is_used and value.type.kind != "memref" else 0.9):
            b.show(value)
    shown |= b.shown
    yield f"func.func @program_{seed}({commas(f'{a.name}: {a.type}' for a in arguments)}) {{"
    yield from b.lines
    yield "  return\n}"

    b.lines = []
    b.line(f"func.call @announce({b.constant(Type('i64'), seed)}) : (i64) -> ()")
    for _ in range(2):
        values = [b.index(0), b.index(b.between(0, 3)),
                  *(b.constant(type, b.literal(type.element)) for type in ARGUMENT_TYPES)]
        types = commas(value.type for value in values)
        b.line(f"func.call @program_{seed}({commas(values)}) : ({types}) -> ()")
    yield f"func.func @run_{seed}() attributes {{no_inline}} {{"
    yield from b.lines
    yield "  return\n}"


def show_float() -> Iterator[str]:
    """Its bits, with one pattern for every NaN."""
    yield "  %is_nan = arith.cmpf uno, %x, %x : f32"
    yield "  %bits = arith.bitcast %x : f32 to i32"
    yield "  %all_ones = arith.constant -1 : i32"
    yield "  %shown = arith.select %is_nan, %all_ones, %bits : i32"
    yield "  vector.print %shown : i32"


def show_elements(type: Type) -> Iterator[str]:
    yield "  %zero = arith.constant 0 : index"
    yield "  %one = arith.constant 1 : index"
    for i in range(type.rank):
        yield f"  %which{i} = arith.constant {i} : index"
        yield f"  %size{i} = {type.kind}.dim %x, %which{i} : {type}"
        yield f"  vector.print %size{i} : index"
        yield f"  scf.for %i{i} = %zero to %size{i} step %one {{"
    read = "tensor.extract" if type.kind == "tensor" else "memref.load"
    yield f"  %element = {read} %x[{commas(f'%i{i}' for i in range(type.rank))}] : {type}"
    yield "  vector.print %element : i32"
    yield "  }" * type.rank


def show_vector(type: Type) -> Iterator[str]:
    """As one row of i64, so that all widths and ranks print alike."""
    flat, wide = (Type(element, "vector", (type.count,)) for element in (type.element, "i64"))
    yield f"  %flat = vector.shape_cast %x : {type} to {flat}"
    widen = {"i64": "arith.bitcast", "index": "arith.index_cast"}.get(type.element, "arith.extsi")
    yield f"  %wide = {widen} %flat : {flat} to {wide}"
    yield f"  vector.print %wide : {wide}"


def show(type: Type) -> Iterator[str]:
    yield f"func.func {show_function(type)}(%x: {type}) attributes {{no_inline}} {{"
    if type.kind in ("tensor", "memref"):
        yield from show_elements(type)
    elif type.kind == "vector":
        yield from show_vector(type)
    elif type == F32:
        yield from show_float()
    else:
        yield f"  vector.print %x : {type}"
    yield "  return\n}"


def module(seeds: Iterable[int], themes: Themes = THEMES) -> str:
    seeds = list(seeds)
    shown: set[Type] = set()
    lines = [line for seed in seeds for line in program(seed, shown, themes)]
    for type in sorted(shown, key=str):
        lines += show(type)
    lines += [
        "func.func @announce(%seed: i64) attributes {no_inline} {",
        f"  %marker = arith.constant {MARKER} : i64",
        "  vector.print %marker : i64",
        "  vector.print %seed : i64",
        "  return\n}",
        "func.func @main() {",
        *(f"  call @run_{seed}() : () -> ()" for seed in seeds),
        "  return\n}\n",
    ]
    return "\n".join(lines)


if __name__ == "__main__":
    sys.stdout.write(module(map(int, sys.argv[1:])))
