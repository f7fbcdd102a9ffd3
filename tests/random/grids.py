#!/usr/bin/env python3
"""Random linalg.generic ops give the same bits in three ways: compiled to rows, interpreted at each
point, and run as plain loops here. The sums are of floats, so any other order shows."""

import itertools
import math
import random
import re
import struct
import subprocess
import sys
from dataclasses import dataclass
from pathlib import Path

CASES = 150
MOST_POINTS = 3000
# Rows end at 512 lanes, and kernels take 8.
TRIP_COUNTS = [1, 2, 3, 5, 8, 16, 19, 520]


def rounded(number):
    return struct.unpack("f", struct.pack("f", number))[0]


@dataclass
class Operand:
    """Each index is a sum of loops."""
    indices: list[list[int]]
    shape: list[int]
    elements: list[float]

    def place(self, point):
        place = 0
        for loops, size in zip(self.indices, self.shape):
            place = place * size + sum(point[loop] for loop in loops)
        return place

    def type(self):
        return "tensor<" + "".join(f"{size}x" for size in self.shape) + "f32>"

    def map(self, loop_count):
        results = (" + ".join(f"d{loop}" for loop in loops) for loops in self.indices)
        loops = ", ".join(f"d{i}" for i in range(loop_count))
        return f"affine_map<({loops}) -> ({', '.join(results)})>"

    def hex(self):
        return struct.pack(f"<{len(self.elements)}f", *self.elements).hex().upper()


def random_operand(rng, trips, indices):
    shape = [sum(trips[loop] - 1 for loop in loops) + 1 for loops in indices]
    count = math.prod(shape)
    elements = [rounded(rng.uniform(-1, 1) * 10**rng.randint(0, 4)) for _ in range(count)]
    return Operand(indices, shape, elements[:1] * count if rng.random() < 0.2 else elements)


def random_case(rng):
    trips = [MOST_POINTS + 1]
    while math.prod(trips) > MOST_POINTS:
        trips = rng.choices(TRIP_COUNTS, k=rng.randint(1, 4))

    def some_loops(count):
        return [[loop] for loop in rng.sample(range(len(trips)), count)]

    window, output = (some_loops(rng.randint(0, len(trips))) for _ in range(2))
    for indices in (window, output):
        if len(indices) > 1 and rng.random() < 0.3:
            indices[0] += indices.pop()
    return trips, [random_operand(rng, trips, indices)
                   for indices in (some_loops(len(trips)), window, output)]


def expected_bits(trips, operands):
    a, b, total = operands
    result = Operand(total.indices, total.shape, list(total.elements))
    for point in itertools.product(*map(range, trips)):
        product = rounded(a.elements[a.place(point)] * b.elements[b.place(point)])
        place = total.place(point)
        result.elements[place] = rounded(result.elements[place] + product)
    return result.hex()


def function(name, trips, operands, product):
    a, b, total = (operand.type() for operand in operands)
    constants = "\n".join(f'%c{i} = arith.constant dense<"0x{operand.hex()}"> : {operand.type()}'
                          for i, operand in enumerate(operands))
    maps = ", ".join(operand.map(len(trips)) for operand in operands)
    kinds = ", ".join('"parallel"' if [loop] in operands[-1].indices else '"reduction"'
                      for loop in range(len(trips)))
    return f"""
        func.func @{name}() -> {total} {{
          {constants}
          %r = linalg.generic {{indexing_maps = [{maps}], iterator_types = [{kinds}]}}
              ins(%c0, %c1 : {a}, {b}) outs(%c2 : {total}) {{
          ^bb0(%a: f32, %b: f32, %total: f32):
            %product = {product}
            %sum = arith.addf %total, %product : f32
            linalg.yield %sum : f32
          }} -> {total}
          return %r : {total}
        }}"""


COMPILED = "arith.mulf %a, %b : f32"
INTERPRETED = f"scf.execute_region -> f32 {{ %p = {COMPILED}\n scf.yield %p : f32 }}"


def constants_after(pleat_opt, functions, *flags):
    command = [pleat_opt, *flags]
    output = subprocess.check_output(command, input="".join(functions), text=True)
    return re.findall(r"arith.constant (.*)", output)


def main(build):
    pleat_opt = Path(build) / "pleat-opt"
    cases = [random_case(random.Random(seed)) for seed in range(CASES)]
    expected = constants_after(pleat_opt, (
        f'%c{seed} = arith.constant dense<"0x{expected_bits(*case)}"> : {case[1][-1].type()}\n'
        for seed, case in enumerate(cases)))
    assert len(expected) == CASES
    for product in (COMPILED, INTERPRETED):
        functions = [function(f"f{seed}", *case, product) for seed, case in enumerate(cases)]
        actual = constants_after(pleat_opt, functions, "--evaluate-constants=max-growth=-1")
        for seed, (wanted, got) in enumerate(zip(expected, actual, strict=True)):
            if wanted != got:
                return f"seed {seed} gives {got[:200]}, not {wanted[:200]}, with {product}"
    return 0


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
