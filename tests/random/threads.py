#!/usr/bin/env python3
"""Output and diagnostics do not depend on the number of threads: `threads.py BUILD`.

The module is long enough to be read, transformed and printed in pieces. Under ThreadSanitizer this
is the search for races.
"""

import subprocess
import sys
import unittest
from pathlib import Path

from compare import BUFFERIZE, LOWER, MLIR_OPT, PASSES, pipe
from generate import module

PLEAT_OPT = str(Path(sys.argv[1]) / "pleat-opt")
SOURCE = module(range(16))


def large_constants(count: int) -> str:
    """Threads build, share and free the same counted constants."""
    vector = "vector<20000xi32>"
    return "".join(f"""
        func.func @large{i}() -> {vector} {{
          %ones = arith.constant dense<1> : {vector}
          %x = arith.constant 7 : i32
          %a = vector.insert %x, %ones[{i % 3}] : i32 into {vector}
          %b = arith.addi %a, %a : {vector}
          return %b : {vector}
        }}""" for i in range(count))


# Large enough for both the transpose and the product to be split into tasks.
LARGE_PRODUCT = """
    !wide = tensor<16x40000xf32>
    !tall = tensor<40000x16xf32>
    func.func @f() -> (!tall, tensor<16x16xf32>) {
      %a = tensor.generate {
      ^bb0(%i: index, %j: index):
        %n = affine.apply affine_map<(i, j) -> ((i * 31 + j * 7) mod 1001 + 1)>(%i, %j)
        %whole = arith.index_cast %n : index to i32
        %real = arith.sitofp %whole : i32 to f32
        %x = math.rsqrt %real : f32
        tensor.yield %x : f32
      } : !wide
      %empty = tensor.empty() : !tall
      %b = linalg.transpose ins(%a : !wide) outs(%empty : !tall) permutation = [1, 0]
      %zero = arith.constant dense<0.0> : tensor<16x16xf32>
      %c = linalg.matmul ins(%a, %b : !wide, !tall) outs(%zero : tensor<16x16xf32>)
          -> tensor<16x16xf32>
      return %b, %c : !tall, tensor<16x16xf32>
    }"""


def long_function(block_count: int) -> str:
    """Threads verify and print runs of its blocks."""
    blocks = "".join(f"""
        ^b{i}(%x{i}: i32):
          %y{i} = func.call @long(%x{i}) : (i32) -> i32
          %z{i} = arith.muli %y{i}, %x{i // 2} : i32
          cf.br ^b{i + 1}(%z{i} : i32)""" for i in range(block_count))
    return f"""func.func @long(%x: i32) -> i32 {{
          cf.br ^b0(%x : i32){blocks}
        ^b{block_count}(%last: i32):
          return %last : i32
        }}"""


class Threads(unittest.TestCase):
    def check(self, text: str, *flags: str, status: int = 0) -> None:
        alone, together = (subprocess.run([PLEAT_OPT, f"--threads={count}", *flags], input=text,
                                          capture_output=True, text=True) for count in (1, 4))
        self.assertEqual(together.returncode, status, together.stderr[:8000])
        self.assertTrue(together.stderr == alone.stderr, together.stderr[:8000])
        self.assertTrue(together.stdout == alone.stdout, flags)

    def test_printing(self) -> None:
        self.check(SOURCE, "--mlir-print-debuginfo")
        self.check(SOURCE, "--mlir-print-op-generic")

    def test_many_aliases(self) -> None:
        text = "".join(f"""
            func.func @f{i}() attributes {{id = distinct[{i}]<{i % 7}>}} {{
              return loc(callsite(#place{i} at fused<affine_map<(d) -> (d + {i % 9})>>[#place0]))
            }} loc(#late{i})""" for i in range(1500))
        before, after = ("".join(f'\n#{stem}{i} = loc("{stem}":{i}:1)' for i in range(1500))
                         for stem in ("place", "late"))
        self.check(before + text + after, "--mlir-print-debuginfo")

    def test_addresses_of_blocks_in_functions_that_other_threads_change(self) -> None:
        text = "".join(f"""
            llvm.func @f{i}(%x: i32) -> !llvm.ptr {{
              %dead = llvm.add %x, %x : i32
              llvm.br ^tagged
            ^tagged:
              llvm.blocktag <id = 0>
              %next = llvm.blockaddress <function = @f{(i + 1) % 200}, tag = <id = 0>> : !llvm.ptr
              llvm.return %next : !llvm.ptr
            }}""" for i in range(200))
        self.check(text, "--canonicalize")

    def test_passes(self) -> None:
        for passes in PASSES:
            self.check(SOURCE, *passes.split())
        self.check(SOURCE, "--pass-pipeline=builtin.module(func.func(sccp,canonicalize,cse))")

    def test_one_long_function(self) -> None:
        text = long_function(4000)
        self.check(text, "--cse")
        self.check(text.replace("%y3000, %x1500", "%y3000, %x3500"), status=1)
        self.check(text.replace("@long(%x3000)", "@short(%x3000)"), status=1)
        self.check(text.replace("arith.muli %y3", "arith.mulf %y3"), status=1)

    def test_lowering(self) -> None:
        self.check(pipe(SOURCE, [MLIR_OPT, *BUFFERIZE]), *LOWER, "--emit-llvm")

    def test_large_constants(self) -> None:
        self.check(large_constants(24), "--canonicalize", "--cse")

    def test_evaluation(self) -> None:
        self.check(LARGE_PRODUCT, "--evaluate-constants=max-growth=-1")

    def test_errors(self) -> None:
        self.check(SOURCE.replace("arith.muli", "arith.mulf"), status=1)
        self.check(SOURCE.replace("call @announce", "call @missing"), status=1)


if __name__ == "__main__":
    unittest.main(argv=sys.argv[:1])
