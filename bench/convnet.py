#!/usr/bin/env python3
"""Writes a convolutional network as exporters do: `convnet.py --megabytes 200 > model.mlir`.

Each layer is a padded convolution, a bias and a ReLU. No fold reads the weights, so the file
shows what it costs to carry them. The same arguments always give the same bytes.
"""

import argparse
import random
from collections.abc import Iterator

CHANNELS = 256
SIDE = 14
FLOAT_BYTES = 4
FILTER_BYTES = CHANNELS * CHANNELS * 3 * 3 * FLOAT_BYTES
BIAS_BYTES = CHANNELS * FLOAT_BYTES

IMAGE = f"tensor<1x{CHANNELS}x{SIDE}x{SIDE}xf32>"
PADDED = f"tensor<1x{CHANNELS}x{SIDE + 2}x{SIDE + 2}xf32>"
FILTER = f"tensor<{CHANNELS}x{CHANNELS}x3x3xf32>"
BIAS = f"tensor<{CHANNELS}xf32>"


def weights(name: str, size: int) -> str:
    """Random floats in hex. Their top bytes keep them between 1/32 and 1/8 in magnitude."""
    data = bytearray(random.Random(name).randbytes(size))
    top_bytes = slice(FLOAT_BYTES - 1, None, FLOAT_BYTES)
    data[top_bytes] = data[top_bytes].translate(bytes(0x3D | byte & 0x80 for byte in range(256)))
    return data.hex().upper()


def constant(name: str, size: int, as_resource: bool) -> str:
    return f"dense_resource<{name}>" if as_resource else f'dense<"0x{weights(name, size)}">'


def layer(i: int, as_resource: bool) -> str:
    return f"""\
  %filter{i} = arith.constant {constant(f"filter{i}", FILTER_BYTES, as_resource)} : {FILTER}
  %bias{i} = arith.constant {constant(f"bias{i}", BIAS_BYTES, as_resource)} : {BIAS}
  %zero{i} = arith.constant 0.0 : f32
  %padded{i} = tensor.pad %x{i} low[0, 0, 1, 1] high[0, 0, 1, 1] {{
  ^bb0(%n: index, %c: index, %h: index, %w: index):
    tensor.yield %zero{i} : f32
  }} : {IMAGE} to {PADDED}
  %empty{i} = tensor.empty() : {IMAGE}
  %start{i} = linalg.broadcast ins(%bias{i} : {BIAS}) outs(%empty{i} : {IMAGE})
      dimensions = [0, 2, 3]
  %sum{i} = linalg.conv_2d_nchw_fchw ins(%padded{i}, %filter{i} : {PADDED}, {FILTER})
      outs(%start{i} : {IMAGE}) -> {IMAGE}
  %x{i + 1} = linalg.generic {{
        indexing_maps = [#each, #each],
        iterator_types = ["parallel", "parallel", "parallel", "parallel"]}}
      ins(%sum{i} : {IMAGE}) outs(%empty{i} : {IMAGE}) {{
  ^bb0(%in: f32, %out: f32):
    %floor = arith.constant 0.0 : f32
    %relu = arith.maximumf %in, %floor : f32
    linalg.yield %relu : f32
  }} -> {IMAGE}"""


def resource_section(layers: int) -> Iterator[str]:
    alignment = FLOAT_BYTES.to_bytes(4, "little").hex()
    yield "{-# dialect_resources: { builtin: {"
    for i in range(layers):
        comma = "," if i + 1 < layers else ""
        yield f'  filter{i}: "0x{alignment}{weights(f"filter{i}", FILTER_BYTES)}",'
        yield f'  bias{i}: "0x{alignment}{weights(f"bias{i}", BIAS_BYTES)}"{comma}'
    yield "} } #-}"


def convnet(megabytes: float, as_resource: bool = False) -> Iterator[str]:
    """The lines of a network with about this many megabytes of weights, and twice that of text."""
    layers = max(1, round(megabytes * 1e6 / (FILTER_BYTES + BIAS_BYTES)))
    yield "#each = affine_map<(n, c, h, w) -> (n, c, h, w)>"
    yield f"func.func @forward(%x0: {IMAGE}) -> {IMAGE} {{"
    for i in range(layers):
        yield layer(i, as_resource)
    yield f"  return %x{layers} : {IMAGE}"
    yield "}"
    if as_resource:
        yield from resource_section(layers)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--megabytes", type=float, default=200, help="of weights")
    parser.add_argument("--resources", action="store_true", help="put them in dense_resource blobs")
    arguments = parser.parse_args()
    for line in convnet(arguments.megabytes, arguments.resources):
        print(line)


if __name__ == "__main__":
    main()
