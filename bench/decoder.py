#!/usr/bin/env python3
"""Writes one step of a language model's decoder, on tensors: `decoder.py --layers 28 > model.mlir`.

It is one function, as exporters leave it, and takes its weights and caches as arguments.
"""

import argparse
import math
from dataclasses import dataclass

HEADS = 12
HEAD_SIZE = 128
WIDTH = HEADS * HEAD_SIZE
HIDDEN = 8960
CONTEXT = 1024

Shape = tuple[int, ...]


@dataclass
class Tensor:
    name: str
    shape: Shape

    @property
    def type(self) -> str:
        return f"tensor<{''.join(f'{size}x' for size in self.shape)}f32>"


def operands(*tensors: Tensor) -> str:
    return f"{', '.join(t.name for t in tensors)} : {', '.join(t.type for t in tensors)}"


def one_group(shape: Shape) -> str:
    return str([list(range(len(shape)))])


def indexing_map(shape: Shape, loops: Shape) -> str:
    """A size of one is broadcast."""
    dims = [f"d{i}" for i in range(len(loops))]
    indices = (dim if size == trips else "0" for dim, size, trips in zip(dims, shape, loops))
    return f"affine_map<({', '.join(dims)}) -> ({', '.join(indices)})>"


class Function:
    def __init__(self) -> None:
        self.arguments: list[Tensor] = []
        self.lines: list[str] = []

    def argument(self, *shape: int) -> Tensor:
        self.arguments.append(Tensor(f"%arg{len(self.arguments)}", shape))
        return self.arguments[-1]

    def add(self, shape: Shape, op: str) -> Tensor:
        """`RESULT` in the op stands for its type."""
        result = Tensor(f"%t{len(self.lines)}", shape)
        self.lines.append(f"  {result.name} = {op.replace('RESULT', result.type)}")
        return result

    def empty(self, shape: Shape) -> Tensor:
        return self.add(shape, "tensor.empty() : RESULT")

    def splat(self, shape: Shape, number: str) -> Tensor:
        return self.add(shape, f"arith.constant dense<{number}> : RESULT")

    def map(self, op: str, *inputs: Tensor) -> Tensor:
        shape = tuple(max(sizes) for sizes in zip(*(tensor.shape for tensor in inputs)))
        out = self.empty(shape)
        maps = ", ".join(indexing_map(tensor.shape, shape) for tensor in (*inputs, out))
        iterators = ", ".join('"parallel"' for _ in shape)
        names = [f"%x{i}" for i in range(len(inputs))]
        return self.add(shape, f"""\
linalg.generic {{indexing_maps = [{maps}], iterator_types = [{iterators}]}}
      ins({operands(*inputs)}) outs({operands(out)}) {{
  ^bb0({", ".join(f"{name}: f32" for name in names)}, %out: f32):
    %y = {op} {", ".join(names)} : f32
    linalg.yield %y : f32
  }} -> RESULT""")

    def reshape(self, x: Tensor, *shape: int) -> Tensor:
        if len(x.shape) > 1:
            collapse = f"tensor.collapse_shape {x.name} {one_group(x.shape)} : {x.type} into RESULT"
            x = self.add((math.prod(shape),), collapse)
        return self.add(shape, f"tensor.expand_shape {x.name} {one_group(shape)} "
                               f"output_shape {list(shape)} : {x.type} into RESULT")

    def reduce_rows(self, op: str, start: str, x: Tensor) -> Tensor:
        """Leaves the last dimension with a size of one."""
        out = self.splat(x.shape[:-1], start)
        reduced = self.add(out.shape, f"linalg.reduce {{ {op} }} ins({operands(x)}) "
                                      f"outs({operands(out)}) dimensions = [{len(out.shape)}]")
        return self.reshape(reduced, *out.shape, 1)

    def product(self, lhs: Tensor, rhs: Tensor) -> Tensor:
        out = self.splat((*lhs.shape[:-1], rhs.shape[-1]), "0.0")
        op = "batch_matmul" if len(out.shape) == 3 else "matmul"
        return self.add(out.shape,
                        f"linalg.{op} ins({operands(lhs, rhs)}) outs({operands(out)}) -> RESULT")

    def text(self, result: Tensor) -> str:
        arguments = ", ".join(f"{tensor.name}: {tensor.type}" for tensor in self.arguments)
        return "\n".join([f"func.func @decode({arguments}) -> {result.type} {{", *self.lines,
                          f"  return {operands(result)}", "}\n"])


def project(f: Function, x: Tensor, width: int) -> Tensor:
    return f.product(x, f.argument(x.shape[-1], width))


def normalize(f: Function, x: Tensor) -> Tensor:
    squares = f.reduce_rows("arith.addf", "0.0", f.map("arith.mulf", x, x))
    mean = f.map("arith.divf", squares, f.splat(squares.shape, f"{WIDTH}.0"))
    scale = f.map("math.rsqrt", f.map("arith.addf", mean, f.splat(mean.shape, "1.0e-6")))
    return f.map("arith.mulf", f.map("arith.mulf", x, scale), f.argument(*x.shape))


def softmax(f: Function, x: Tensor) -> Tensor:
    largest = f.reduce_rows("arith.maximumf", "0xFF800000", x)
    powers = f.map("math.exp", f.map("arith.subf", x, largest))
    return f.map("arith.divf", powers, f.reduce_rows("arith.addf", "0.0", powers))


def heads_of(f: Function, x: Tensor) -> Tensor:
    biased = f.map("arith.addf", project(f, x, WIDTH), f.argument(1, WIDTH))
    return f.reshape(biased, HEADS, 1, HEAD_SIZE)


def remember(f: Function, row: Tensor) -> Tensor:
    cache = f.argument(HEADS, CONTEXT, HEAD_SIZE)
    return f.add(cache.shape,
                 f"tensor.insert_slice {row.name} into {cache.name}[0, {CONTEXT - 1}, 0] "
                 f"{list(row.shape)} [1, 1, 1] : {row.type} into RESULT")


def attend(f: Function, x: Tensor) -> Tensor:
    queries = heads_of(f, x)
    keys, values = remember(f, heads_of(f, x)), remember(f, heads_of(f, x))
    out = f.empty((HEADS, HEAD_SIZE, CONTEXT))
    columns = f.add(out.shape, f"linalg.transpose ins({operands(keys)}) outs({operands(out)}) "
                               "permutation = [0, 2, 1]")
    scores = f.product(queries, columns)
    scaled = f.map("arith.mulf", scores, f.splat(scores.shape, f"{HEAD_SIZE ** -0.5:.6f}"))
    return project(f, f.reshape(f.product(softmax(f, scaled), values), 1, WIDTH), WIDTH)


def feed_forward(f: Function, x: Tensor) -> Tensor:
    gate = project(f, x, HIDDEN)
    power = f.map("math.exp", f.map("arith.negf", gate))
    opened = f.map("arith.divf", gate, f.map("arith.addf", power, f.splat(gate.shape, "1.0")))
    return project(f, f.map("arith.mulf", opened, project(f, x, HIDDEN)), WIDTH)


def decoder(layers: int) -> str:
    f = Function()
    x = f.argument(1, WIDTH)
    for _ in range(layers):
        x = f.map("arith.addf", x, attend(f, normalize(f, x)))
        x = f.map("arith.addf", x, feed_forward(f, normalize(f, x)))
    return f.text(normalize(f, x))


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--layers", type=int, default=28)
    print(decoder(parser.parse_args().layers), end="")
