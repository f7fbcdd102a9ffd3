#!/usr/bin/env python3
"""Writes random programs whose tensors share buffers if they can: `aliasing.py SEED...`.

They have few types, so that most values meet, and they read old values long after updating them.
"""

import sys
from collections.abc import Iterable

import control
import generate
import tensors
from builder import BOOL, I32, INDEX, Builder, Statement, Value, commas, typed

ROW, HALF, ANY_ROW = tensors.tensor([4]), tensors.tensor([2]), tensors.tensor([4], [0])
WHOLE = "affine_map<(i) -> (i)>"
MIRROR = "affine_map<(i) -> (3 - i)>"

# Each takes two rows and a condition, and gives two rows.
CALLEES = {
    "swap": "return %b, %a : T, T",
    "twice": "%x = linalg.add ins(%a, %b : T, T) outs(%a : T) -> T\n  return %x, %x : T, T",
    "fixed": "%x = arith.constant dense<[5, 6, 7, 8]> : T\n  return %x, %a : T, T",
    "either": "%x = arith.select %c, %a, %b : T\n  return %x, %b : T, T",
    "overwrite": """%one = arith.constant 1 : i32
  %two = arith.constant 2 : i32
  %x = linalg.fill ins(%one : i32) outs(%a : T) -> T
  %y = linalg.fill ins(%two : i32) outs(%b : T) -> T
  %empty = tensor.empty() : T
  %z = linalg.sub ins(%x, %y : T, T) outs(%empty : T) -> T
  return %z, %z : T, T""",
    "recursive": """%no = arith.constant false
  %r:2 = scf.if %c -> (T, T) {
    %x = linalg.add ins(%a, %b : T, T) outs(%b : T) -> T
    %s:2 = func.call @recursive(%x, %a, %no) : (T, T, i1) -> (T, T)
    scf.yield %s#0, %s#1 : T, T
  } else {
    %x = arith.constant dense<3> : T
    scf.yield %x, %a : T, T
  }
  return %r#0, %r#1 : T, T""",
}


def row(b: Builder) -> Value:
    found = [value for value in b.scope if value.type == ROW]
    return b.one_of(found[-5:]) if found and b.chance(0.9) else b.value(ROW)


def call(b: Builder) -> None:
    arguments = commas([row(b), row(b), b.value(BOOL)])
    b.scope += b.start([ROW, ROW], f"func.call @{b.one_of(list(CALLEES))}({arguments}) : "
                                   f"({ROW}, {ROW}, i1) -> ({ROW}, {ROW})")


def destination(b: Builder) -> str:
    return tensors.empty(b, ROW) if b.chance(0.4) else f"outs({row(b)} : {ROW})"


def update(b: Builder) -> None:
    kind = b.between(0, 3)
    if kind == 0:
        b.op(ROW, f"tensor.insert {b.value(I32)} into {row(b)}{b.position(ROW.shape)} : {ROW}")
    elif kind == 1:
        b.op(ROW, f"linalg.fill ins({b.value(I32)} : i32) {destination(b)} -> {ROW}")
    elif kind == 2:
        b.op(ROW, f"arith.{b.word('addi subi xori')} {row(b)}, {row(b)} : {ROW}")
    else:
        b.op(ROW, f"linalg.sub ins({typed([row(b), row(b)])}) {destination(b)} -> {ROW}")


def generic(b: Builder) -> None:
    reads_init = b.chance(0.4)
    init = f"outs({row(b)} : {ROW})" if reads_init else destination(b)
    maps = commas([b.one_of([WHOLE, WHOLE, MIRROR]), WHOLE])
    results = b.start([ROW], f'linalg.generic {{indexing_maps = [{maps}], iterator_types = '
                             f'["parallel"]}} ins({row(b)} : {ROW}) {init} {{')
    element, old = b.fresh(I32), b.fresh(I32)
    b.line(control.label("^each", [element, old]))
    with b.region([element], f"}} -> {ROW}"):
        if b.chance(0.3) and any(value.type == ROW for value in b.scope):
            b.op(I32, f"tensor.extract {row(b)}{b.position(ROW.shape)} : {ROW}")
        other = old if reads_init else b.value(I32)
        b.line(f"linalg.yield {b.op(I32, f'arith.addi {element}, {other} : i32')} : i32")
    b.scope += results


def half_of_row(b: Builder) -> str:
    return f"[{b.index_below(3) if b.chance(0.5) else b.between(0, 2)}] [2] [1]"


def update_half(b: Builder) -> None:
    whole, where = row(b), half_of_row(b)
    half = b.op(HALF, f"tensor.extract_slice {whole}{where} : {ROW} to {HALF}")
    if b.chance(0.3):
        b.fill(2)
    init = tensors.empty(b, HALF) if b.chance(0.3) else f"outs({half} : {HALF})"
    half = b.op(HALF, f"linalg.add ins({typed([half, b.value(HALF)])}) {init} -> {HALF}")
    if b.chance(0.3):
        b.fill(2)
    whole, where = whole if b.chance(0.8) else row(b), where if b.chance(0.8) else half_of_row(b)
    b.op(ROW, f"tensor.insert_slice {half} into {whole}{where} : {HALF} into {ROW}")


def rename(b: Builder) -> None:
    if b.chance(0.6):
        b.op(ROW, f"arith.select {b.value(BOOL)}, {row(b)}, {row(b)} : {ROW}")
    else:
        hidden = b.op(ANY_ROW, f"tensor.cast {row(b)} : {ROW} to {ANY_ROW}")
        b.op(ROW, f"tensor.cast {hidden} : {ANY_ROW} to {ROW}")


def forall(b: Builder) -> None:
    """Each trip has one half of the output."""
    counter, shared = b.fresh(INDEX), b.fresh(ROW)
    other = row(b)
    results = b.start([ROW], f"scf.forall ({counter}) = (0) to (4) step (2) "
                             f"shared_outs({shared} = {row(b)}) -> ({ROW}) {{")
    with b.region([]):
        where = f"[{counter}] [2] [1]"
        own, part = (b.op(HALF, f"tensor.extract_slice {whole}{where} : {ROW} to {HALF}")
                     for whole in (shared, other))
        init = b.one_of([own, part])
        half = b.op(HALF, f"linalg.sub ins({typed([own, part])}) outs({init} : {HALF}) -> {HALF}")
        b.line(f"scf.forall.in_parallel {{ tensor.parallel_insert_slice {half} into "
               f"{shared}{where} : {HALF} into {ROW} }}")
    b.scope += results


def block_loop(b: Builder) -> None:
    """A loop of blocks that carries two rows."""
    limit, start = b.index_below(4), [b.index(0), row(b), row(b)]
    carried = [b.fresh(value.type) for value in start]
    results = b.start([ROW, ROW], f"scf.execute_region -> ({ROW}, {ROW}) {{")
    head, body, end = (f"^{name}{b.name_count}" for name in ("head", "body", "end"))
    with b.region(carried):
        b.line(f"cf.br {head}({typed(start)})")
        b.line(control.label(head, carried))
        b.fill(2)
        goes_on = b.op(BOOL, f"arith.cmpi slt, {carried[0]}, {limit} : index")
        b.line(f"cf.cond_br {goes_on}, {body}, {end}")
        with b.region([], f"{end}:"):
            b.line(f"{body}:")
            b.fill(3)
            stepped = b.op(INDEX, f"arith.addi {carried[0]}, {b.index(1)} : index")
            b.line(f"cf.br {head}({typed([stepped, row(b), row(b)])})")
        b.line(f"scf.yield {typed([row(b), row(b)])}")
    b.scope += results


def show(b: Builder) -> None:
    b.show(row(b))


ON_ROWS: list[Statement] = [call, update, update, update, generic, update_half, rename, show]
REGIONS: list[Statement] = [control.scf_for, control.scf_for, control.scf_if, control.scf_while,
                            control.affine_for, control.affine_if, control.switch]
THEMES = [
    ON_ROWS * 2 + [forall],
    ON_ROWS + REGIONS,
    ON_ROWS * 2 + REGIONS + [forall],
    ON_ROWS + [block_loop],
    ON_ROWS + tensors.STATEMENTS + REGIONS,
]


def module(seeds: Iterable[int]) -> str:
    callees = (f"func.func private @{name}(%a: T, %b: T, %c: i1) -> (T, T) {{\n  {body}\n}}\n"
               for name, body in CALLEES.items())
    return "".join(callees).replace("T", str(ROW)) + generate.module(seeds, THEMES)


if __name__ == "__main__":
    sys.stdout.write(module(map(int, sys.argv[1:])))
